#include "alphametic/game/missing_digits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/techniques/model.hpp"

namespace alphametic {
namespace {

struct Calculation {
  std::array<int, 3> numbers{};
  int width = 0;
  bool carries = false;
};

Calculation drawCalculation(Level level, Random& random) {
  const int width = random.between(MissingDigits::narrowest, MissingDigits::widest);
  const int least = std::array{10, 100, 1000}[width - MissingDigits::narrowest];
  const int first = random.between(least, least * 10 - 1);
  const int shorter = width > 2 && random.below(4) == 0 ? least / 10 : least;
  const int second = level == Level::missingMultiply ? random.between(2, 9) : random.between(shorter, shorter * 10 - 1);
  Calculation drawn{{first, second, level == Level::missingAdd ? first + second : first * second}, width};
  if (level == Level::missingSubtract)
    drawn.numbers = {std::max(first, second), std::min(first, second), std::abs(first - second)};
  for (int above = drawn.numbers[0], below = drawn.numbers[1]; above > 0; above /= 10, below /= 10) {
    const int added = level == Level::missingAdd ? above % 10 + below % 10 : above % 10 * second;
    drawn.carries = drawn.carries || (level == Level::missingSubtract ? above % 10 < below % 10 : added > 9);
  }
  return drawn;
}

}  // namespace

Puzzle missingDigitsCandidate(Level level, std::uint32_t number) {
  Random random(number);
  const Calculation drawn = drawCalculation(level, random);
  std::array<std::string, 3> rows;
  std::ranges::transform(drawn.numbers, rows.begin(), [](int value) { return std::to_string(value); });
  // One blank in each column, so that each can be worked out in its turn.
  for (std::size_t place = 0; place < static_cast<std::size_t>(drawn.width); ++place) {
    std::size_t row = random.below(rows.size());
    if (place >= rows[row].size()) row = 0;
    rows[row].rbegin()[static_cast<std::ptrdiff_t>(place)] = '?';
  }
  const char sign = level == Level::missingAdd ? '+' : (level == Level::missingSubtract ? '-' : '*');
  return readSpelling(fmt::format("{} {} {} = {}", rows[0], sign, rows[1], rows[2]));
}

bool suitsMissingDigits(Level level, std::uint32_t number, const MissingDigits& wanted) {
  constexpr std::size_t mostLines = 8;
  Random random(number);
  const Calculation drawn = drawCalculation(level, random);
  if (drawn.width != wanted.width || wanted.carries.value_or(drawn.carries) != drawn.carries || drawn.numbers[2] == 0)
    return false;
  const Puzzle puzzle = missingDigitsCandidate(level, number);
  // With blanks only below the rule, it would be an ordinary calculation.
  const std::string spelling = spell(puzzle);
  if (spelling.find('?') > spelling.find('=') || !search(puzzle, {.stopAfter = 2}).isUnique()) return false;
  const auto rating = rateUpTo(Model(puzzle), 2);
  return rating && rating->lines <= mostLines;
}

}  // namespace alphametic
