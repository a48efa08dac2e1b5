#pragma once

#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

/// A short guided solve. It only watches the Assistant and says what to try next, so it never blocks anything.
class Tour {
 public:
  static constexpr std::string_view puzzle = "SEND + MORE = MONEY";

  explicit Tour(Assistant& assistant);

  void start();
  /// What the bar says, or nothing if it is not shown.
  std::optional<Card> bar();

  /// The candidate that the bar asks to be clicked, if any.
  std::optional<Values> target() const;

  framework::Signal<> changed;

 private:
  enum class Stage : std::uint8_t { closed, offered, loading, step, select, discard, whyNot, hint, run, done };
  void begin();
  void close();
  void advance();
  bool isPassed(Stage stage) const;
  Variable letter(std::string_view name) const;

  Assistant& assistant_;
  Stage stage_;
  bool isAstray_ = false;
  std::size_t movesBeforeHint_ = 0;
  framework::Subscription onMove_ = assistant_.changed.subscribe([this] { advance(); });
  framework::Subscription onPuzzle_ = assistant_.puzzleChanged.subscribe([this] { begin(); });
};

}  // namespace alphametic::ui
