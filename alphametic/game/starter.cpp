#include "alphametic/game/starter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "alphametic/base/random.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {

Puzzle starterCandidate(std::uint32_t number) {
  constexpr std::array<std::pair<int, int>, 6> smallestAddends{
      {{10, 10}, {10, 10}, {100, 10}, {100, 10}, {100, 100}, {100, 100}}};
  Random random(number);
  const auto [upper, lower] = smallestAddends[random.below(smallestAddends.size())];
  const int first = random.between(upper, upper * 10 - 1);
  const int second = random.between(lower, lower * 10 - 1);
  std::string sum = fmt::format("{}+{}={}", first, second, first + second);

  // A digit is hidden wherever it stands, so a written digit is never also a letter's.
  std::set<char> used(sum.begin(), sum.end());
  std::erase_if(used, [](char character) { return character == '+' || character == '='; });
  std::string hidden(used.begin(), used.end());
  random.shuffle(hidden);
  constexpr std::array<std::size_t, 8> letterCounts{2, 3, 3, 4, 4, 4, 5, 5};  // More letters suit less often.
  hidden.resize(std::min(hidden.size(), letterCounts[random.below(letterCounts.size())]));
  char letter = 'A';
  for (const char character : std::string(sum)) {
    if (hidden.find(character) != std::string::npos && sum.find(character) != std::string::npos)
      std::ranges::replace(sum, character, letter++);
  }
  return readPuzzle(sum);
}

bool suitsStarter(const Puzzle& puzzle) {
  constexpr std::size_t mostLines = 6;
  constexpr TechniqueSet firstIdeas{technique::leadingZero, technique::digitTaken, technique::leadingCarry,
                                    technique::workOut,     technique::sameLetter, technique::parity};
  const Model model(puzzle);
  return puzzle.letterCount() > 1 && reason(model, {firstIdeas}).status == Status::solved &&
         rate(model).lines <= mostLines;
}

}  // namespace alphametic
