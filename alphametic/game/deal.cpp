#include "alphametic/game/deal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/columns/structure.hpp"
#include "alphametic/game/deal_code.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

struct Recipe {
  int lowest;
  int highest;
  std::size_t fewestLetters;
  int lowestResult;
};
constexpr std::array<Recipe, 4> recipes{{{10, 99, 4, 0}, {100, 999, 6, 0}, {100, 999, 7, 0}, {100, 999, 9, 1000}}};

Deal invent(DealCode code) {
  const Recipe& recipe = recipes[static_cast<std::size_t>(code.level)];
  Random random(std::uint64_t{code.number} * recipes.size() + static_cast<std::uint64_t>(code.level));
  std::string sum;
  std::set<char> digits;
  while (digits.size() < recipe.fewestLetters) {
    const int first = random.between(recipe.lowest, recipe.highest);
    const int second = random.between(recipe.lowest, recipe.highest);
    if (first + second < recipe.lowestResult) continue;
    sum = fmt::format("{}+{}={}", first, second, first + second);
    digits = {sum.begin(), sum.end()};
    std::erase_if(digits, [](char character) { return character == '+' || character == '='; });
  }
  std::string alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ";  // I and O look like digits.
  std::string inDigitOrder;
  while (std::is_sorted(inDigitOrder.begin(), inDigitOrder.end()) ||
         std::is_sorted(inDigitOrder.rbegin(), inDigitOrder.rend())) {
    random.shuffle(alphabet);
    inDigitOrder.clear();
    for (const char digit : digits) inDigitOrder += alphabet[digit - '0'];
  }
  for (char& character : sum) {
    if (digits.contains(character)) character = alphabet[character - '0'];
  }
  Deal deal{code.level, readPuzzle(sum), {}, code.text()};
  for (const std::string& letter : deal.puzzle.letters) deal.hidden.push_back(static_cast<int>(alphabet.find(letter)));
  return deal;
}

std::uint32_t numberOf(const std::string& spelling) {
  return static_cast<std::uint32_t>(stableHash(spelling) % DealCode::numbers);
}

Deal solved(Level level, Puzzle puzzle, bool hasCode) {
  if (!isPlayable(puzzle)) throw InputError("Play takes one sum in columns; open this puzzle in the Assistant");
  auto solution = firstSolution(puzzle);
  if (!solution) throw InputError("this puzzle has no solution");
  const std::string code = hasCode ? DealCode{level, numberOf(spell(puzzle))}.text() : "";
  return {level, std::move(puzzle), std::move(*solution), code};
}

std::vector<const LibraryEntry*> bundledSums(const Library& library, int lowestGrade, int highestGrade) {
  std::vector<const LibraryEntry*> sums;
  for (const LibraryEntry& entry : library.entries) {
    if (!entry.isOwn && entry.isShortSum && entry.grade >= lowestGrade && entry.grade <= highestGrade)
      sums.push_back(&entry);
  }
  if (sums.empty()) throw InputError("the library of word puzzles is missing; install the program again");
  return sums;
}

}  // namespace

Deal inventDeal(Level level, Random& random) {
  return invent({level, static_cast<std::uint32_t>(random.below(DealCode::numbers))});
}

Deal dealWords(const Library& library, int grade, Random& random, std::set<std::string>& dealt) {
  const std::vector<const LibraryEntry*> supply = bundledSums(library, grade, grade);
  std::vector<const LibraryEntry*> fresh = supply;
  std::erase_if(fresh, [&](const LibraryEntry* entry) { return dealt.contains(entry->spelling); });
  if (fresh.empty()) {
    for (const LibraryEntry* entry : supply) dealt.erase(entry->spelling);
    fresh = supply;
  }
  const LibraryEntry& entry = *fresh[random.below(fresh.size())];
  dealt.insert(entry.spelling);
  return solved(wordsLevel(grade), readSpelling(entry.spelling), true);
}

Deal dailyDeal(const Library& library, std::chrono::year_month_day date) {
  // The days walk through the puzzles that need no guess, in an order that has nothing to do with their themes.
  std::vector<const LibraryEntry*> sums = bundledSums(library, 1, 3);
  std::sort(sums.begin(), sums.end(),
            [](auto* a, auto* b) { return stableHash(a->spelling) < stableHash(b->spelling); });
  const auto day = static_cast<std::size_t>(std::abs(std::chrono::sys_days(date).time_since_epoch().count()));
  return solved(Level::daily, readSpelling(sums[day % sums.size()]->spelling), true);
}

Deal dealAt(Level level, const Library& library, Random& random, std::set<std::string>& dealt,
            std::chrono::year_month_day date) {
  if (isInvented(level)) return inventDeal(level, random);
  return wordsGrade(level) > 0 ? dealWords(library, wordsGrade(level), random, dealt) : dailyDeal(library, date);
}

Deal chosenDeal(const Library& library, Puzzle puzzle) {
  const std::string spelling = spell(puzzle);
  const bool isBundled = std::any_of(library.entries.begin(), library.entries.end(), [&](const LibraryEntry& entry) {
    return !entry.isOwn && entry.spelling == spelling;
  });
  return solved(Level::chosen, std::move(puzzle), isBundled);
}

Deal dealFromCode(const Library& library, std::string_view text) {
  const DealCode code = DealCode::parse(text);
  if (isInvented(code.level)) return invent(code);
  for (const LibraryEntry& entry : library.entries) {
    if (!entry.isOwn && numberOf(entry.spelling) == code.number)
      return solved(code.level, readSpelling(entry.spelling), true);
  }
  throw InputError("that code is for a word puzzle that this library does not have");
}

bool isPlayable(const Puzzle& puzzle) {
  constexpr std::size_t mostRows = 6;
  constexpr std::size_t mostColumns = 12;
  if (puzzle.options != Options{} || puzzle.blankCount > 0 || puzzle.letters.empty() || puzzle.figures.size() != 1)
    return false;
  framework::Rulebook rules;
  const Structure structure(puzzle, rules);
  const Block& block = structure.blocks.front();
  return structure.blocks.size() == 1 && block.kind != Block::Kind::other && block.kind != Block::Kind::mixed &&
         block.above.size() <= mostRows && block.columnCount <= mostColumns;
}

}  // namespace alphametic
