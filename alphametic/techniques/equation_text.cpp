#include "alphametic/techniques/equation_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

// Always with a times sign: in a cryptarithm, "2D" would be a two-digit number.
std::string multiple(std::int64_t factor, const std::string& name) {
  if (factor == 1) return name;
  return factor == 2 ? name + " + " + name : fmt::format("{} × {}", factor, name);
}

std::string sumText(const std::vector<std::string>& terms) {
  return terms.empty() ? "0" : fmt::format("{}", fmt::join(terms, " + "));
}

}  // namespace

std::string EquationText::name(const Unknown& unknown) const {
  if (unknown.role == Unknown::Role::spareDigit) return spareDigitName;
  if (unknown.isOnBoard()) return structure_.nameOf(unknown.variable);
  std::vector<std::string> carries;
  for (const Unknown& open : source_.open(board_).unknowns) {
    if (!open.isDigit()) carries.insert(carries.begin(), structure_.nameOf(open.variable));
  }
  return sumText(carries);
}

std::vector<std::string> EquationText::names(const OpenEquation& equation) const {
  std::vector<std::string> all;
  all.reserve(equation.unknowns.size());
  for (const Unknown& unknown : equation.unknowns) all.push_back(name(unknown));
  return all;
}

std::string EquationText::term(const Unknown& unknown) const {
  const std::int64_t factor = std::abs(unknown.weight);
  return multiple(factor,
                  unknown.role == Unknown::Role::carryTotal && factor > 1 ? "(" + name(unknown) + ")" : name(unknown));
}

std::optional<std::int64_t> EquationText::valueOf(const Term& term) const {
  std::int64_t value = term.factor;
  for (const auto& variable : {term.variable, term.multiplier}) {
    if (variable && !board_[*variable].solved()) return std::nullopt;
    if (variable) value *= board_[*variable].min();
  }
  return value;
}

std::string EquationText::side(const std::vector<Term>& terms) const {
  const auto shown = [&](Variable variable) {
    return board_[variable].solved() ? numberText(board_[variable].min()) : structure_.nameOf(variable);
  };
  constexpr std::size_t mostKeptApart = 4;
  std::vector<std::string> parts;
  std::int64_t known = 0;
  for (const Term& term : terms) {
    const auto value = valueOf(term);
    const bool isCarry = term.variable && structure_.isCarry(*term.variable);
    if (value && (terms.size() > mostKeptApart || (isCarry && *value == 0))) {
      known += *value;
    } else if (term.variable && term.multiplier) {
      parts.push_back(shown(*term.variable) + " × " + shown(*term.multiplier));
    } else if (term.variable && !(isCarry && value)) {
      parts.push_back(multiple(term.factor, shown(*term.variable)));
    } else {
      parts.push_back(numberText(value.value_or(0)));
    }
  }
  if (known != 0) parts.push_back(numberText(known));
  std::string text = sumText(parts);
  constexpr std::string_view plusMinus = "+ −";  // A negative carry.
  for (auto at = text.find(plusMinus); at != std::string::npos; at = text.find(plusMinus))
    text.replace(at, plusMinus.size(), "− ");
  return text;
}

std::string EquationText::column(std::size_t index) const {
  return side(structure_.columns[index].left) + " = " + side(structure_.columns[index].right);
}

std::int64_t EquationText::knownOnLeft(std::size_t index) const {
  std::int64_t known = 0;
  for (const Term& term : structure_.columns[index].left) known += valueOf(term).value_or(0);
  return known;
}

bool EquationText::needsCollecting(std::size_t index) const {
  const Column& column = structure_.columns[index];
  const auto isOnTheLeft = [&](const Term& right) {
    return right.variable && !board_[*right.variable].solved() &&
           std::any_of(column.left.begin(), column.left.end(), [&](const Term& left) {
             return left.variable == right.variable || left.multiplier == right.variable;
           });
  };
  return source_.open(board_, true).hasIdle() || std::any_of(column.right.begin(), column.right.end(), isOnTheLeft);
}

std::string EquationText::collected(const OpenEquation& equation, bool keepSides) const {
  std::vector<std::string> left;
  std::vector<std::string> right;
  if (equation.product) {
    left.push_back(name(equation.unknowns[equation.product->first]) + " × " +
                   name(equation.unknowns[equation.product->second]));
  }
  for (const Unknown& unknown : equation.unknowns) {
    if (unknown.weight != 0) (unknown.weight > 0 ? left : right).push_back(term(unknown));
  }
  const bool onlyNumbersLeft = left.empty();
  if (equation.constant != 0) (equation.constant > 0 ? left : right).push_back(numberText(std::abs(equation.constant)));
  // "N = E + 1" and "A + B = 9" read better than their mirror images.
  const bool isBackwards = isRelation(equation) && left.size() == 2 && right.size() == 1 && equation.constant > 0;
  if (!keepSides && (onlyNumbersLeft || isBackwards)) left.swap(right);
  return sumText(left) + " = " + sumText(right);
}

std::string EquationText::signedSum(const std::vector<Unknown>& unknowns) const {
  std::vector<std::string> added;
  std::string taken;
  for (const Unknown& unknown : unknowns) {
    if (unknown.weight > 0) added.push_back(term(unknown));
    if (unknown.weight < 0) taken += " − " + (unknown.weight == -2 ? "2 × " + name(unknown) : term(unknown));
  }
  return sumText(added) + taken;
}

}  // namespace alphametic
