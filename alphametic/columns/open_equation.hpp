#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// A variable of an equation that still has a choice.
struct Unknown {
  enum class Role : std::uint8_t {
    letter,  ///< Any unknown that must differ from the others like it.
    blank,   ///< Any unknown that need not.
    carry,
    spareDigit,  ///< The one digit that the open letters leave over; not a variable of the board.
  };
  Variable variable{};
  Role role = Role::letter;
  std::int64_t weight = 0;  ///< Positive on the left side, negative on the right.
  Candidates values;

  bool isDistinct() const { return role == Role::letter || role == Role::spareDigit; }
  bool isDigit() const { return isDistinct() || role == Role::blank; }
  bool isOnBoard() const { return role <= Role::carry; }
  std::int64_t least() const { return weight * (weight > 0 ? values.min() : values.max()); }
  std::int64_t most() const { return weight * (weight > 0 ? values.max() : values.min()); }
};

/// An equation with the solved variables put in: Σ weight × unknown (+ one product) + constant = 0.
struct OpenEquation {
  struct Product {
    std::size_t first = 0;
    std::size_t second = 0;
  };
  std::vector<Unknown> unknowns;
  std::optional<Product> product;
  std::int64_t constant = 0;

  int digitCount() const;
  bool hasEmptyUnknown() const;
  /// Whether two unknowns can swap their values in any filling.
  bool areAlike(std::size_t first, std::size_t second) const {
    return !product && unknowns[first].isDigit() == unknowns[second].isDigit() &&
           unknowns[first].weight == unknowns[second].weight;
  }
  /// Takes digits from the unknowns that must differ.
  OpenEquation without(const Candidates& taken) &&;
  bool isIdle(std::size_t index) const;
  /// Whether a letter stands on both sides and cancels.
  bool hasIdle() const;
  OpenEquation withoutIdle() const;
  /// Divides by the largest factor of all its terms, and returns that.
  std::int64_t divideOut();
  std::vector<Variable> variables() const;
  /// The place among the unknowns of a variable that is one of them.
  std::size_t placeOf(Variable variable) const {
    return static_cast<std::size_t>(std::ranges::find(unknowns, variable, &Unknown::variable) - unknowns.begin());
  }
};

/// Whether an equation ties just two letters together, as N = E + 1 or B = 2 × A does.
inline bool isRelation(const OpenEquation& equation) {
  const auto& unknowns = equation.unknowns;
  return !equation.product && unknowns.size() == 2 && unknowns[0].role == Unknown::Role::letter &&
         unknowns[1].role == Unknown::Role::letter && unknowns[0].weight != 0 && unknowns[1].weight != 0;
}

/// Columns, each taken some number of times and added up. One column alone is the simplest case.
class ColumnSum {
 public:
  struct Part {
    std::size_t column = 0;
    std::int64_t times = 1;
    bool operator<(const Part& other) const { return std::pair(column, times) < std::pair(other.column, other.times); }
  };
  struct NetTerm {
    Variable variable{};
    Unknown::Role role = Unknown::Role::letter;
    std::int64_t weight = 0;
  };

  /// Only a sum of one column may hold a product of two variables.
  ColumnSum(const Structure& structure, std::vector<Part> parts);
  /// Some adjacent columns, read as whole numbers. Its equations are divided by any factor that all their terms have.
  static ColumnSum byPlaceValue(const Structure& structure, std::size_t first, std::size_t count);

  const Structure& structure() const { return *structure_; }
  const std::vector<Part>& parts() const { return parts_; }
  /// Every variable of the columns, with the weight 0 if it cancels.
  const std::vector<NetTerm>& terms() const { return terms_; }
  std::vector<Variable> variables() const;
  std::vector<std::size_t> columns() const;
  const std::optional<std::pair<Variable, Variable>>& product() const { return product_; }
  std::int64_t constant() const { return constant_; }

  /// Letters that cancel stay among the unknowns only if `keepIdle`.
  OpenEquation open(const Board& board, bool keepIdle = false) const;
  /// The same, where the open letters have lost the digits of the solved ones. Nothing if two of those clash.
  std::optional<OpenEquation> openWithFreeDigits(const Board& board, bool keepIdle = false) const;

 private:
  const Structure* structure_;
  std::vector<Part> parts_;
  std::vector<NetTerm> terms_;
  std::optional<std::pair<Variable, Variable>> product_;
  std::int64_t constant_ = 0;
  bool dividesOut_ = false;
};

}  // namespace alphametic
