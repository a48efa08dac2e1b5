#pragma once

#include <cstdint>
#include <memory>

#include "alphametic/techniques/asked.hpp"
#include "alphametic/techniques/model.hpp"

namespace alphametic {

/// The lines that end the worked solution of a question. They strike nothing.
struct AnswerReason {
  std::shared_ptr<const Asked> asked;
  Assignment example{};  ///< If it is set, the line shows this solution.
  std::shared_ptr<const Deduction>
      table{};  ///< If it is set, the line goes through all that could go against the answer.
};

Deduction answering(const Model& model, AnswerReason reason);

/// The table of tries that a step is or has. Null if there is none.
const Deduction* tableIn(const Deduction& step);

/// How many solutions the rows of a table stand for, if each that does not fail is one.
std::int64_t solutionsIn(const Deduction& table);

}  // namespace alphametic
