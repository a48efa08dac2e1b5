#pragma once

#include "alphametic/techniques/reasons.hpp"
#include "alphametic/techniques/techniques.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

/// The most fillings that a step lists in its text.
constexpr std::size_t mostListed = 8;
/// The most open letters whose values a step may try out in an equation made from several columns.
constexpr int mostTriedLetters = 3;

/// The base of the constraints that reason about one sum of columns.
class EquationRule : public framework::Constraint {
 public:
  /// Watches the variables of the columns, and those in `also`.
  EquationRule(Technique technique, ColumnSum source, const std::vector<Variable>& also = {});

  const ColumnSum& source() const { return source_; }
  std::vector<std::size_t> parts() const final { return source_.columns(); }

 protected:
  EquationReason reasonFor(OpenEquation equation, EquationReason::Argument argument) const {
    return {&source_, std::move(equation), std::move(argument)};
  }

  /// Keeps the values that are in the table of a reason.
  std::optional<Deduction> keepListed(const Board& board, EquationReason reason) const;
  /// Strikes values that no filling has: all of them if the fillings are few enough to list, else those of one unknown.
  std::optional<Deduction> tryOut(const Board& board, EquationReason reason) const;
  /// What repeated calls of tryOut() would strike.
  static bool narrowTo(const Board& board, const OpenEquation& equation, std::vector<Values>& removals);
  /// How many fillings of this equation fit in a step's text.
  static std::size_t listable(const OpenEquation& equation);

 private:
  ColumnSum source_;
};

}  // namespace alphametic
