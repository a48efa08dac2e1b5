#pragma once

#include <any>
#include <optional>
#include <vector>

#include "alphametic/columns/number_ways.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/text/numbers.hpp"

namespace alphametic {

/// The base of the constraints that reason about one equation of whole numbers.
class NumberRule : public framework::Constraint {
 public:
  NumberRule(Technique technique, const Structure& structure, const NumberEquation& equation)
      : Constraint(technique, variablesOf(structure, equation.numbers)), structure_(structure), equation_(equation) {}

  /// The first of its offers.
  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const final;
  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const override = 0;
  std::vector<std::size_t> parts() const override;
  const NumberEquation& equation() const { return equation_; }
  const Number& number(std::size_t at) const { return structure_.numbers[equation_.numbers[at]]; }
  std::vector<Variable> openUnknowns(const Board& board) const;
  std::optional<NumberWays> waysOn(const Board& board, std::size_t most, FactorSieve sieve = {}) const;

 protected:
  const Structure& structure() const { return structure_; }
  /// Keeps only what is in some of the ways.
  std::optional<Deduction> keepWays(const Board& board, const NumberWays& ways, std::any reason) const;
  static double effortOf(const NumberWays& ways);

 private:
  const Structure& structure_;
  const NumberEquation& equation_;
};

/// The rule behind a deduction. Points the step at its numbers.
const NumberRule& numberRuleBehind(const Deduction& deduction, Step& step);

/// "Only 26 × 6 = 156 and 76 × 6 = 456 fit, so …", with its premises.
Text onlyTheseWays(const Scene& scene, const NumberRule& rule, FactorSieve sieve, const Step& step);
/// The letters that a step solves. Empty if there are none.
Text solvedLettersText(const Scene& scene, const Step& step);

}  // namespace alphametic
