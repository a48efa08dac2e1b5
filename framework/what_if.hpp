#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "framework/rulebook.hpp"

namespace framework {

/// Assume, follow the other constraints to a contradiction, strike the assumption. It looks ahead for the split with
/// the fewest cases, and never assumes a value that some solution uses. Add it last, as the hardest technique.
class WhatIf final : public Constraint {
 public:
  struct Options {
    /// Cheap techniques that reject every full board that is no solution. Look-ahead tries them first.
    TechniqueSet quick = TechniqueSet::all();
    /// It gives up (Inquiry::gaveUp) on a board whose plain search needs more splits than this.
    int mostSplits = 2000;
    /// Optional: all solutions of the rulebook's start, each a value for every unknown in order, if the puzzle has a
    /// faster way to find them. They replace the plain search, and `mostSplits` then limits the cases of one step.
    std::function<std::optional<std::vector<std::vector<int>>>(const std::stop_token&)> solutions{};
    /// Optional: notes that switch constraints on, and so change which solutions a board has.
    std::vector<Variable> switches{};
    /// Whether one of `solutions` keeps the constraints that are switched on on a board.
    std::function<bool(const Board&, const std::vector<int>&)> keepsSwitchedOn{};
    /// How many of the best-looking splits get a second look with every technique.
    std::size_t finalists = 6;
  };

  WhatIf(Technique technique, const Rulebook& rules, Options options)
      : Constraint(technique, rules.unknowns()), options_(std::move(options)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override;
  bool heedsOtherTechniques() const override { return true; }

  /// The step that refutes one given assumption, if it is false and the inquiry's techniques can show that.
  std::optional<Deduction> refute(const Board& board, const Values& assumption, Inquiry& inquiry) const;

  /// Whether every candidate on the board belongs to some solution, so that nothing more can be struck.
  bool isExhausted(const Board& board, Inquiry& inquiry) const;

 private:
  struct Survey {
    Board board;
    Board used;  ///< For each variable, the values that some solution of `board` gives it.
  };
  std::optional<Survey> survey(const Board& board, Inquiry& inquiry) const;

  Options options_;
  // Sound steps never change a board's solutions, so one survey serves a whole explanation.
  mutable std::mutex surveyMutex_;
  mutable std::optional<Survey> lastSurvey_;
};

}  // namespace framework
