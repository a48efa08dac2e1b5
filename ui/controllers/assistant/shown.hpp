#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "framework/proof.hpp"
#include "ui/controllers/assistant/solver.hpp"
#include "ui/controllers/assistant/walkthrough.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// What the list of steps holds.
enum class Listed : std::uint8_t { history, available };

namespace shown {

struct Present {};

struct Hint {
  enum class Stage : std::uint8_t { where, technique, whole };
  Stage stage = Stage::where;
  Step next;
  std::vector<WordedStep> steps{};  ///< What applying it plays, tidying and all.
  std::optional<Values> toTry{};    ///< What applying it supposes, where only trying will do.
  Text preface{};
};

struct Answer {
  Card card;
};

/// In practice, a strike or a choice that waits for its grounds.
struct Strike {
  UserMove click;
};

/// A list of steps with one row selected.
struct Listing {
  Listed kind = Listed::history;
  std::shared_ptr<StepList> list;
  std::vector<WordedStep> offered{};  ///< The available steps, ready to be applied.
  std::size_t row = 0;
  std::optional<Board> board{};  ///< The one that the row's step was made on, unless that is the present one.

  const StepList::Row& selected() const { return list->rows()[row]; }
  Text title() const;
  void select(std::size_t newRow, const Document& document);
  /// The row on the way to the selected one that struck a candidate, if the history itself cannot say why it went.
  std::optional<std::size_t> rowThatStruck(Variable variable, int value, const Board& present) const;
};

/// A worked solution, or the answer to "why not?".
struct Worked {
  std::shared_ptr<Walkthrough> walkthrough;
};

}  // namespace shown

/// What the Assistant has on show. It is one of these at a time, so showing one leaves nothing of another behind.
using Shown = std::variant<shown::Present, shown::Hint, shown::Answer, shown::Strike, shown::Listing, shown::Worked>;

Card stepCard(const Step& step, Tone tone, const Text& title);
/// The puzzle in digits, cut short if it is long.
Text filledIn(const Puzzle& puzzle, const Assignment& digits);

Highlight highlightFor(const Document& document, const std::optional<Forecast>& forecast, const Shown& onShow);

}  // namespace alphametic::ui
