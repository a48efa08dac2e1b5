#include "alphametic/columns/open_equation.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"

namespace alphametic {

int OpenEquation::digitCount() const {
  return static_cast<int>(
      std::count_if(unknowns.begin(), unknowns.end(), [](const Unknown& u) { return u.isDigit(); }));
}

bool OpenEquation::hasEmptyUnknown() const {
  return std::ranges::any_of(unknowns, [](const Unknown& unknown) { return unknown.values.empty(); });
}

OpenEquation OpenEquation::without(const Candidates& taken) && {
  for (Unknown& unknown : unknowns) {
    if (unknown.isDistinct()) unknown.values = unknown.values - taken;
  }
  return std::move(*this);
}

bool OpenEquation::isIdle(std::size_t index) const {
  return unknowns[index].weight == 0 && !(product && (product->first == index || product->second == index));
}

bool OpenEquation::hasIdle() const {
  for (std::size_t index = 0; index < unknowns.size(); ++index) {
    if (isIdle(index)) return true;
  }
  return false;
}

OpenEquation OpenEquation::withoutIdle() const {
  OpenEquation rest{{}, product, constant};
  for (std::size_t index = 0; index < unknowns.size(); ++index) {
    if (isIdle(index)) continue;
    if (product && product->first == index) rest.product->first = rest.unknowns.size();
    if (product && product->second == index) rest.product->second = rest.unknowns.size();
    rest.unknowns.push_back(unknowns[index]);
  }
  return rest;
}

std::int64_t OpenEquation::divideOut() {
  std::int64_t factor = constant;
  for (const Unknown& unknown : unknowns) factor = std::gcd(factor, unknown.weight);
  if (unknowns.empty() || factor == 0) return 1;
  for (Unknown& unknown : unknowns) unknown.weight /= factor;
  constant /= factor;
  return factor;
}

std::vector<Variable> OpenEquation::variables() const {
  std::vector<Variable> variables;
  for (const Unknown& unknown : unknowns) {
    if (unknown.isOnBoard()) variables.push_back(unknown.variable);
  }
  return variables;
}

ColumnSum::ColumnSum(const Structure& structure, std::vector<Part> parts)
    : structure_(&structure), parts_(std::move(parts)) {
  const auto add = [&](Variable variable, std::int64_t weight) {
    // Only a multiplier's blank can come twice, and its columns are short; a sum may have thousands in one column.
    const bool isNew =
        terms_.size() > limits::highestBase && structure.isUnknown(variable) && !structure.isLetter(variable);
    const auto known =
        isNew ? terms_.end()
              : std::find_if(terms_.begin(), terms_.end(), [&](auto& term) { return term.variable == variable; });
    if (known != terms_.end()) {
      known->weight += weight;
      return;
    }
    using Role = Unknown::Role;
    terms_.push_back(
        {variable,
         structure.isDistinct(variable) ? Role::letter : (structure.isUnknown(variable) ? Role::blank : Role::carry),
         weight});
  };
  for (const Part& part : parts_) {
    const Column& column = structure.columns[part.column];
    for (const auto& [side, times] : {std::pair{&column.left, part.times}, {&column.right, -part.times}}) {
      for (const Term& term : *side) {
        if (!term.variable) {
          constant_ += term.factor * times;
        } else if (!term.multiplier) {
          add(*term.variable, term.factor * times);
        } else {
          product_ = {*term.variable, *term.multiplier};
          add(*term.variable, 0);
          add(*term.multiplier, 0);
        }
      }
    }
  }
  std::stable_partition(terms_.begin(), terms_.end(), [](auto& term) { return term.role != Unknown::Role::carry; });
}

ColumnSum ColumnSum::byPlaceValue(const Structure& structure, std::size_t first, std::size_t count) {
  std::vector<Part> parts;
  for (std::size_t at = 0; at < count; ++at)
    parts.insert(parts.begin(), {first + at, at == 0 ? 1 : parts.front().times * structure.base()});
  ColumnSum sum(structure, std::move(parts));
  sum.dividesOut_ = true;
  return sum;
}

std::vector<Variable> ColumnSum::variables() const {
  std::vector<Variable> variables;
  variables.reserve(terms_.size());
  for (const NetTerm& term : terms_) variables.push_back(term.variable);
  return variables;
}

std::vector<std::size_t> ColumnSum::columns() const {
  std::vector<std::size_t> columns;
  columns.reserve(parts_.size());
  for (const Part& part : parts_) columns.push_back(part.column);
  return columns;
}

OpenEquation ColumnSum::open(const Board& board, bool keepIdle) const {
  OpenEquation equation{{}, {}, constant_};
  equation.unknowns.reserve(terms_.size());
  // Once one factor is known, the product is a plain multiple of the other.
  std::optional<NetTerm> multiple;
  if (product_) {
    const auto [first, second] = *product_;
    if (board[first].solved()) {
      multiple = {second, {}, board[first].min()};
    } else if (board[second].solved()) {
      multiple = {first, {}, board[second].min()};
    } else {
      equation.product = OpenEquation::Product{};
    }
  }
  for (const NetTerm& term : terms_) {
    const std::int64_t weight = term.weight + (multiple && multiple->variable == term.variable ? multiple->weight : 0);
    const Candidates& values = board[term.variable];
    if (values.solved()) {
      equation.constant += weight * values.min();
      continue;
    }
    bool isFactor = false;
    if (equation.product && product_) {
      if (term.variable == product_->first) equation.product->first = equation.unknowns.size();
      if (term.variable == product_->second) equation.product->second = equation.unknowns.size();
      isFactor = term.variable == product_->first || term.variable == product_->second;
    }
    if (weight != 0 || isFactor || keepIdle) equation.unknowns.push_back({term.variable, term.role, weight, values});
  }
  if (dividesOut_) equation.divideOut();
  return equation;
}

std::optional<OpenEquation> ColumnSum::openWithFreeDigits(const Board& board, bool keepIdle) const {
  std::uint64_t digits = 0;
  for (const NetTerm& term : terms_) {
    if (term.role != Unknown::Role::letter || !board[term.variable].solved()) continue;
    if ((digits & board[term.variable].bits()) != 0) return std::nullopt;
    digits |= board[term.variable].bits();
  }
  return open(board, keepIdle).without(Candidates::fromBits(digits));
}

}  // namespace alphametic
