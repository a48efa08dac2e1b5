#pragma once

#include "alphametic/study/reasoning.hpp"
#include "alphametic/techniques/step.hpp"
#include "framework/deducer.hpp"

// What the Assistant works out in the background.

namespace alphametic::ui {

struct WordedStep {
  Deduction deduction;
  Step step;
};

/// What the solver would do next on a board.
struct Outlook {
  std::optional<WordedStep> next;
  Status status = Status::stuck;  ///< When there is no next step.
  bool tooLong = false;
  std::optional<Step> deadEnd;
  std::vector<std::size_t> culprits;  ///< The places in the history of the user's moves that cause the dead end.
};

/// `deducer` is advanced past the examinations that found nothing. `history` is the steps that led to its board.
Outlook lookAhead(const Model& model, framework::Deducer& deducer, std::vector<Deduction> history,
                  TechniqueSet techniques, const std::stop_token& stop);

/// Steps from the deducer's board until none is left, or until the next is a contradiction.
std::vector<WordedStep> runAhead(const Model& model, framework::Deducer& deducer, TechniqueSet techniques,
                                 const std::stop_token& stop);

/// Every step that is available now, easiest first, each with different strikes.
std::vector<WordedStep> availableSteps(const Model& model, const framework::Deducer& deducer, TechniqueSet techniques,
                                       const std::stop_token& stop);

/// Steps that follow one another from `board`, in words.
std::vector<WordedStep> worded(const Model& model, Board board, std::span<const Deduction> steps);

}  // namespace alphametic::ui
