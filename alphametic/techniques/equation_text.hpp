#pragma once

#include "alphametic/columns/open_equation.hpp"

namespace alphametic {

/// Writes equations with the digits that are known on a board put in.
class EquationText {
 public:
  /// `source` is where the equations come from; it names a total of carries.
  EquationText(const Structure& structure, const Board& board, const ColumnSum& source)
      : structure_(structure), board_(board), source_(source) {}

  std::string name(const Unknown& unknown) const;
  std::vector<std::string> names(const OpenEquation& equation) const;
  /// "A", "A + A" or "10 × α", whatever the weight's sign.
  std::string term(const Unknown& unknown) const;

  /// A column as it stands on paper: "9 + 1 + γ = O + 10".
  std::string column(std::size_t index) const;
  /// The known numbers on the left side of column().
  std::int64_t knownOnLeft(std::size_t index) const;
  /// Whether the sides of column() change when like terms are collected.
  bool needsCollecting(std::size_t index) const;
  /// With like terms collected and nothing negative: "N = E + 1". A text that speaks of the left or right side must
  /// ask to `keepSides`.
  std::string collected(const OpenEquation& equation, bool keepSides = false) const;
  /// "A + B − C", for unknowns of which at least one has a positive weight.
  std::string signedSum(const std::vector<Unknown>& unknowns) const;

 private:
  std::string side(const std::vector<Term>& terms) const;
  std::optional<std::int64_t> valueOf(const Term& term) const;

  const Structure& structure_;
  const Board& board_;
  const ColumnSum& source_;
};

/// The name that explanations give the one digit that no letter uses.
constexpr const char* spareDigitName = "u";

}  // namespace alphametic
