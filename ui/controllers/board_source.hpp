#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/assistant/highlight.hpp"

namespace alphametic::ui {

/// What a sum and its candidates are drawn from: the Assistant's work, or a lesson.
class BoardSource {
 public:
  BoardSource() = default;
  BoardSource(const BoardSource&) = delete;
  BoardSource& operator=(const BoardSource&) = delete;
  virtual ~BoardSource() = default;

  virtual bool hasPuzzle() const = 0;
  // These need a puzzle.
  virtual const SharedModel& sharedModel() const = 0;
  const Model& model() const { return *sharedModel(); }
  const Structure& structure() const { return model().structure(); }
  virtual const Paper& paper() const = 0;
  virtual const Board& board() const = 0;
  /// What to draw for a variable, which may be a preview.
  virtual const Candidates& candidatesOf(Variable variable) const { return board()[variable]; }
  virtual Highlight highlight() const = 0;
  /// Those that the user has selected.
  virtual std::span<const std::size_t> framedColumns() const { return {}; }
  [[nodiscard]] virtual framework::Subscription observe(Variable variable, std::function<void()> observer) = 0;

  std::optional<Variable> hovered() const { return hovered_; }
  void hover(std::optional<Variable> variable) {
    if (variable == hovered_) return;
    if (const auto left = std::exchange(hovered_, variable)) hoverChanged.notify(*left);
    if (variable) hoverChanged.notify(*variable);
  }

  /// The blank or carry whose candidates are on show. Only letters have rows of their own.
  std::optional<Variable> inHand() const { return inHand_; }
  void takeInHand(std::optional<Variable> variable) {
    if (std::exchange(inHand_, variable) != variable) handChanged.notify();
  }

  framework::Signal<> handChanged;
  framework::Signal<> puzzleChanged;
  framework::Signal<> changed;               ///< The card, the highlight or the list of steps.
  framework::Signal<Variable> hoverChanged;  ///< For the variable left, and for the one entered.

 protected:
  /// For a new puzzle, which may not have those variables.
  void forgetPointers() {
    hovered_.reset();
    inHand_.reset();
  }

 private:
  std::optional<Variable> hovered_;
  std::optional<Variable> inHand_;
};

}  // namespace alphametic::ui
