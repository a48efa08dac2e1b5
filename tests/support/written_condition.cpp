#include "tests/support/written_condition.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace alphametic::test {
namespace {

/// In a condition a plain number is decimal.
void turnIntoBase(Formula& formula, int base) {
  for (Formula& part : formula.parts) turnIntoBase(part, base);
  if (!formula.isWord() ||
      !std::ranges::all_of(formula.cells, [](auto& cell) { return writtenDigit(cell).has_value(); }))
    return;
  int value = 0;
  for (; !formula.cells.empty(); formula.cells.pop_back()) value = value * 10 + std::stoi(formula.cells.back());
  for (; value > 0 || formula.cells.empty(); value /= base)
    formula.cells.emplace_back(1, "0123456789abcdefghijklmnopqrstuvwxyz"[value % base]);
}

bool hasQuality(char test, std::int64_t number) {
  for (std::int64_t n = 0; n * n <= std::abs(number); ++n) {
    if (test == 'p' && n > 1 && number % n == 0) return false;
    if ((test == 's' && n * n == number) || (test == 'c' && n * n * n == std::abs(number))) return true;
  }
  return test == 'p' && number > 1;
}

}  // namespace

Formula quantityIn(const std::string& text, int base) {
  int blanks = 0;
  Formula formula = Formula::read(text, blanks);
  turnIntoBase(formula, base);
  return formula;
}

std::optional<WrittenCondition> WrittenCondition::read(const std::string& clause, int base) {
  struct Form {
    std::string words;
    char test;
    const char* other = nullptr;  ///< If the words are not followed by it.
    int rest = 0;
  };
  static const std::array<Form, 13> forms{{{" % ", '%'},
                                           {" < ", '<'},
                                           {" >= ", '<'},
                                           {" > ", '>'},
                                           {" <= ", '>'},
                                           {" equals ", '='},
                                           {" != ", '='},
                                           {" is a multiple of ", '%'},
                                           {" is even", '%', "2"},
                                           {" is odd", '%', "2", 1},
                                           {" is prime", 'p', "0"},
                                           {" is a square", 's', "0"},
                                           {" is a cube", 'c', "0"}}};
  if (const std::size_t at = clause.find(" or "); at != std::string::npos) {
    WrittenCondition either;
    for (const std::string& part : {clause.substr(0, at), clause.substr(at + 4)}) {
      const auto option = read(part, base);
      if (!option) return std::nullopt;
      either.options_.push_back(*option);
    }
    const auto both = [](const Balance& sides) { return Formula{'+', {sides.left, sides.right}}; };
    either.sides_ = {both(either.options_[0].sides_), both(either.options_[1].sides_), base};
    return either;
  }
  WrittenCondition condition;
  std::string text = clause;
  if (const auto denial = text.find(" not "); denial != std::string::npos) text.erase(denial, 4);
  condition.isDenied_ = text != clause || std::ranges::any_of(std::array{">=", "<=", "!="}, [&](const char* sign) {
                          return text.find(sign) != std::string::npos;
                        });
  for (const Form& form : forms) {
    const std::size_t at = text.find(form.words);
    if (at == std::string::npos) continue;
    std::string other = form.other != nullptr ? form.other : text.substr(at + form.words.size());
    condition.rest_ = form.words == " % " ? std::stoi(other.substr(other.rfind(' '))) : form.rest;
    other = other.substr(0, std::min(other.find(" !="), other.find(" =")));
    condition.test_ = form.test;
    condition.sides_ = {quantityIn(text.substr(0, at), base), quantityIn(other, base), base};
    return condition;
  }
  return std::nullopt;
}

bool WrittenCondition::holdsFor(const Names& digits, int places) const {
  if (!options_.empty()) return options_[0].holdsFor(digits) || options_[1].holdsFor(digits);
  const auto left = exactValueOf(sides_.left, digits, sides_.base, places);
  const auto right = exactValueOf(sides_.right, digits, sides_.base);
  if (!left || !right) return false;
  const std::int64_t gap = left->first * right->second - right->first * left->second;
  if (test_ == '<' || test_ == '>' || test_ == '=')
    return (test_ == '<' ? gap < 0 : (test_ == '>' ? gap > 0 : gap == 0)) != isDenied_;
  if (left->first % left->second != 0 || right->first % right->second != 0) return isDenied_;
  const std::int64_t number = left->first / left->second;
  if (test_ != '%') return hasQuality(test_, number) != isDenied_;

  const std::int64_t divisor = std::abs(right->first / right->second);
  const std::int64_t shown = places == 0 ? divisor : std::gcd(divisor, std::llround(std::pow(sides_.base, places)));
  if (isDenied_ && shown != divisor) return true;
  return (rest_ < divisor && (number - rest_) % shown == 0) != isDenied_;
}

Ways WrittenCondition::ways(const Names& candidates, int places, std::size_t most) const {
  return waysFor(
      sides_.unknowns(places), candidates,
      [&](const Names& narrowed, bool isFull) { return !isFull || holdsFor(narrowed, places); }, most);
}

}  // namespace alphametic::test
