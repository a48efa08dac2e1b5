#include "tests/support/formula.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace alphametic::test {
namespace {

struct FormulaReader {
  std::string text;
  int& blanks;
  std::size_t at = 0;

  bool take(char sign) {
    if (text[at] != sign) return false;
    ++at;
    return true;
  }

  static Formula joined(char sign, Formula left, Formula right) {
    Formula both{sign};
    both.parts.push_back(std::move(left));
    both.parts.push_back(std::move(right));
    return both;
  }

  Formula sum() {
    Formula left = product();
    for (char sign = text[at]; take('+') || take('-'); sign = text[at]) left = joined(sign, std::move(left), product());
    return left;
  }

  Formula product() {
    Formula left = power();
    for (char sign = text[at]; take('*') || take('/'); sign = text[at]) left = joined(sign, std::move(left), power());
    return left;
  }

  Formula power() {
    if (take('-')) return {'-', {power()}};
    Formula left = take('(') ? bracketed() : (take('|') ? Formula{'|', {bracketed()}} : word());
    if (take('!')) left = {'!', {left}};
    return take('^') ? joined('^', std::move(left), power()) : left;
  }

  Formula bracketed() {
    Formula inner = sum();
    if (!take(')')) take('|');
    return inner;
  }

  Formula word() {
    Formula word;
    for (; text[at] == '?' || std::isalnum(static_cast<unsigned char>(text[at])) != 0; ++at)
      word.cells.insert(word.cells.begin(), text[at] == '?' ? "?" + std::to_string(++blanks) : text.substr(at, 1));
    if (word.cells.empty()) throw std::logic_error("the checker cannot read " + text);
    return word;
  }
};

struct Extent {
  long double least = -HUGE_VALL;
  long double most = HUGE_VALL;
};

Extent extentOf(const Formula& formula, const Names& candidates, int base) {
  if (formula.isWord()) {
    Extent word{0, 0};
    for (std::size_t place = formula.cells.size(); place-- > 0;) {
      const auto& cell = formula.cells[place];
      const auto digit = writtenDigit(cell);
      word = {word.least * base + (digit ? *digit : *candidates.at(cell).begin()),
              word.most * base + (digit ? *digit : *candidates.at(cell).rbegin())};
    }
    return word;
  }
  const Extent a = extentOf(formula.parts.front(), candidates, base);
  if (formula.sign == '|') return {std::max({0.0L, a.least, -a.most}), std::max(a.most, -a.least)};
  if (formula.sign == '!') return {std::tgamma(std::max(a.least, 1.0L) + 1), std::tgamma(std::max(a.most, 1.0L) + 1)};
  if (formula.parts.size() == 1) return {-a.most, -a.least};
  const Extent b = extentOf(formula.parts.back(), candidates, base);
  if (formula.sign == '+') return {a.least + b.least, a.most + b.most};
  if (formula.sign == '-') return {a.least - b.most, a.most - b.least};
  if (!std::isfinite(a.most - a.least + b.most - b.least)) return {};
  if (formula.sign == '/' && b.least <= 0 && b.most >= 0) return {};
  if (formula.sign == '^' && (a.least < 0 || b.least < 0)) return {};
  const auto corner = [&](long double x, long double y) {
    return formula.sign == '*' ? x * y : (formula.sign == '/' ? x / y : std::pow(x, y));
  };
  const auto [least, most] =
      std::minmax({corner(a.least, b.least), corner(a.least, b.most), corner(a.most, b.least), corner(a.most, b.most)});
  return {least, most};
}

/// Exact for the numbers of tests, which fit in 64 bits.
struct Fraction {
  std::int64_t top = 0;
  std::int64_t bottom = 1;  ///< 0 if it has no value.
};

std::int64_t timesChecked(std::int64_t a, std::int64_t b) {
  if (std::abs(static_cast<double>(a) * static_cast<double>(b)) > 4e18)
    throw std::logic_error("a number is too large for the checker");
  return a * b;
}

Fraction workedOut(char sign, Fraction a, Fraction b) {
  if (sign == '*') return {timesChecked(a.top, b.top), timesChecked(a.bottom, b.bottom)};
  if (sign == '/') return workedOut('*', a, {b.bottom, b.top});
  if (sign != '^') {
    return {timesChecked(a.top, b.bottom) + timesChecked(sign == '+' ? b.top : -b.top, a.bottom),
            timesChecked(a.bottom, b.bottom)};
  }
  if (b.bottom != 1 || b.top < 0) throw std::logic_error("the checker takes only whole powers");
  Fraction power{1, 1};
  for (std::int64_t times = 0; times < b.top; ++times) power = workedOut('*', power, a);
  return power;
}

/// With `places`, only so many digits of each word count, except in an exponent.
Fraction fractionOf(const Formula& formula, const Names& digits, int base, int places) {
  if (formula.isWord()) {
    std::int64_t value = 0;
    const int length = static_cast<int>(formula.cells.size());
    for (int place = places == 0 ? length : std::min(places, length); place-- > 0;) {
      const auto digit = writtenDigit(formula.cells[place]);
      value = timesChecked(value, base) + (digit ? *digit : *digits.at(formula.cells[place]).begin());
    }
    return {value, 1};
  }
  const Fraction first = fractionOf(formula.parts.front(), digits, base, places);
  if (formula.sign == '|') return {std::abs(first.top), std::abs(first.bottom)};
  if (formula.sign == '!') return {std::llround(std::tgamma(static_cast<double>(first.top) + 1)), 1};  // Of a word.
  if (formula.parts.size() == 1) return {-first.top, first.bottom};
  const Fraction second = fractionOf(formula.parts.back(), digits, base, formula.sign == '^' ? 0 : places);
  if (places == 0 && (first.bottom == 0 || second.bottom == 0)) return {0, 0};
  return workedOut(formula.sign, first, second);
}

/// The last digits of quotients are compared after multiplying across.
bool agrees(const Balance& balance, const Names& digits, int places) {
  const Fraction gap = workedOut('-', fractionOf(balance.left, digits, balance.base, places),
                                 fractionOf(balance.right, digits, balance.base, places));
  if (places == 0) return gap.bottom != 0 && gap.top == 0;
  return gap.top % std::llround(std::pow(balance.base, places)) == 0;
}

}  // namespace

Formula Formula::read(const std::string& text, int& blanks) {
  FormulaReader reader{text, blanks};
  std::erase(reader.text, ' ');
  Formula formula = reader.sum();
  if (reader.at != reader.text.size()) throw std::logic_error("the checker cannot read " + text);
  return formula;
}

std::vector<const Formula*> Formula::words() const {
  if (isWord()) return {this};
  std::vector<const Formula*> all;
  for (const Formula& part : parts) std::ranges::copy(part.words(), std::back_inserter(all));
  return all;
}

std::optional<int> writtenDigit(const std::string& cell) {
  const char first = cell.front();
  if (first >= '0' && first <= '9') return first - '0';
  return first >= 'a' && first <= 'z' ? std::optional(first - 'a' + 10) : std::nullopt;
}

std::optional<std::pair<std::int64_t, std::int64_t>> exactValueOf(const Formula& formula, const Names& digits, int base,
                                                                  int places) {
  const auto [top, bottom] = fractionOf(formula, digits, base, places);
  if (bottom == 0) return std::nullopt;
  return bottom > 0 ? std::pair(top, bottom) : std::pair(-top, -bottom);
}

std::pair<long double, long double> reachOf(const Formula& formula, const Names& candidates, int base) {
  const Extent extent = extentOf(formula, candidates, base);
  return {extent.least, extent.most};
}

bool wordsHaveRoom(const Names& candidates, int base) {
  return std::ranges::all_of(candidates.ruledOut, [&](const auto& word) {
    Extent left = extentOf({0, {}, word.first}, candidates, base);
    for (const auto& [first, last] : word.second)
      left.least = first <= left.least && left.least <= last ? last + 1.0L : left.least;
    return left.least <= left.most;
  });
}

Ways Balance::waysOfNumbers(const Names& candidates, std::size_t most) const {
  const auto fits = [&](const Names& narrowed, bool isFull) {
    return wordsHaveRoom(narrowed, base) && (isFull ? agrees(*this, narrowed, 0) : !sidesLieApart(narrowed));
  };
  return waysFor(unknowns(), candidates, fits, most);
}

std::vector<std::string> Balance::unknowns(int places) const {
  std::vector<std::string> names;
  for (const Formula* side : {&left, &right}) {
    for (const Formula* word : side->words()) {
      const int length = static_cast<int>(word->cells.size());
      for (int place = places == 0 ? length : std::min(places, length); place-- > 0;) {
        const std::string& cell = word->cells[place];
        if (!writtenDigit(cell) && std::ranges::count(names, cell) == 0) names.push_back(cell);
      }
    }
  }
  return names;
}

bool Balance::sidesLieApart(const Names& candidates) const {
  constexpr long double rounding = 1e-12L;
  const Extent a = extentOf(left, candidates, base);
  const Extent b = extentOf(right, candidates, base);
  return a.least > b.most + rounding || b.least > a.most + rounding;
}

Ways Balance::ways(const Names& candidates, int places, std::size_t most) const {
  return waysFor(
      unknowns(places), candidates,
      [&](const Names& narrowed, bool isFull) {
        return isFull ? agrees(*this, narrowed, places) : places != 0 || !sidesLieApart(narrowed);
      },
      most);
}

}  // namespace alphametic::test
