#pragma once

#include <array>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "ui/controllers/assistant/cards.hpp"
#include "ui/controllers/board_source.hpp"

namespace alphametic::ui {

/// The tools as a screen sees them: with a board to draw, and a card.
class Assistant final : public Tools, public BoardSource {
 public:
  Assistant(Profile& profile, const Post& post);

  /// Opens a puzzle with its worked solution on show.
  void loadWorked(const Puzzle& puzzle) {
    opener.open(PuzzleWithChoices{puzzle, {}}, "That puzzle", {}, [this] { explainer.toggleWorkedSolution(); });
  }

  bool hasPuzzle() const override { return work.hasPuzzle(); }
  const Settings& settings() const { return work.settings(); }
  Card card() { return cardFor(*this); }
  bool isBusy() const {
    return work.loading.isRunning() || work.solver.owesAnswer() || work.solver.isThinking() || work.count.isBusy() ||
           inspector.isBusy() || pending.isBusy() || editor.isBusy();
  }

  // These need a puzzle.
  const Document& document() const { return work.document(); }
  const framework::Engine& engine() const { return work.engine(); }
  std::span<const Step> history() const { return work.history(); }
  const SharedModel& sharedModel() const override { return document().model(); }
  const Paper& paper() const override { return document().paper(); }
  const Board& board() const override { return work.board(); }
  const Candidates& candidatesOf(Variable variable) const override { return inspector.candidatesOf(variable); }
  Highlight highlight() const override;
  std::span<const std::size_t> framedColumns() const override;
  /// The line of the notes whose step the board lights, if it lights one of theirs.
  std::optional<std::size_t> presentRow() const;
  [[nodiscard]] framework::Subscription observe(Variable variable, std::function<void()> observer) override {
    return work.document().engine().observe(variable, std::move(observer));
  }

 private:
  std::array<framework::Subscription, 5> subscriptions_;
};

}  // namespace alphametic::ui
