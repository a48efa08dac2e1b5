#pragma once

#include "alphametic/study/reasoning.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// Reasoning in words.
struct Explanation {
  Status status = Status::stuck;
  std::vector<Step> steps;
  std::optional<Step> deadEnd;
  Board board;
  Text ending;  ///< One or two sentences on how it ends.
  bool tooLong = false;
  bool stopped = false;

  std::size_t caseCount() const;
};

Explanation explain(const Model& model, const Reasoning& reasoning);
/// Only the steps that remove one candidate. If none does, the explanation is empty and its ending says so.
Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop = {});

}  // namespace alphametic
