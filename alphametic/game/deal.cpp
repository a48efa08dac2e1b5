#include "alphametic/game/deal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "alphametic/columns/structure.hpp"
#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/game/starter.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

constexpr std::string_view levelMarks = "EMHX12345DPSABC";
constexpr std::size_t numberSymbols = 6;

/// The weights are odd, so any one wrong symbol changes the check.
char checkSymbol(const DealCode& code) {
  std::size_t sum = static_cast<std::size_t>(code.level);
  for (std::size_t at = 0; at < numberSymbols; ++at) sum += (2 * at + 3) * (code.number >> (5 * at) & 31U);
  return codeSymbols[sum % codeSymbols.size()];
}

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
  while (std::ranges::is_sorted(inDigitOrder) || std::is_sorted(inDigitOrder.rbegin(), inDigitOrder.rend())) {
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

Deal solved(Level level, Puzzle puzzle, bool isBundled) {
  if (const auto reason = whyNotPlayable(puzzle)) throw InputError(*reason + "; open this puzzle in the Assistant");
  auto solution = firstSolution(puzzle);
  if (!solution) throw InputError("this puzzle has no solution");
  const std::string code = isBundled ? DealCode{level, numberOf(spell(puzzle))}.text() : codeOf(puzzle);
  return {level, std::move(puzzle), std::move(*solution), code};
}

/// For Starter and the missing digits.
Deal candidateDeal(DealCode code) {
  Puzzle puzzle =
      code.level == Level::starter ? starterCandidate(code.number) : missingDigitsCandidate(code.level, code.number);
  const SearchResult found = search(puzzle, {.keep = 1, .stopAfter = 2});
  if (!found.isUnique()) throw InputError("that code has a typing mistake in it");
  return {code.level, std::move(puzzle), found.solutions.front(), code.text()};
}

std::uint32_t drawNumber(Random& random) { return static_cast<std::uint32_t>(random.below(DealCode::numbers)); }

/// The weeks began on this Monday. Earlier days keep the first calendar's puzzles.
constexpr Day firstDayOfWeeks = std::chrono::year(2027) / 1 / 4;

const std::string& spellingAt(const std::vector<std::string>& calendar, std::chrono::days days) {
  if (calendar.empty()) throw InputError("the Daily's calendar is missing; install the program again");
  return calendar[static_cast<std::size_t>(std::abs(days.count())) % calendar.size()];
}

const std::string& dailySpelling(const Library& library, Day day) {
  return day < firstDayOfWeeks ? spellingAt(library.calendar, day.time_since_epoch())
                               : spellingAt(library.weeks, day - firstDayOfWeeks);
}

Deal dailyDealOf(const Library& library, Day day, const std::string& spelling) {
  const auto entry = std::ranges::find(library.entries, spelling, &LibraryEntry::spelling);
  if (entry == library.entries.end()) throw InputError("the Daily's puzzle is missing; install the program again");
  Deal deal = libraryDeal(Level::daily, *entry);
  deal.daily = {day, entry->grade};
  return deal;
}

}  // namespace

Deal libraryDeal(Level level, const LibraryEntry& entry) { return solved(level, readSpelling(entry.spelling), true); }

Deal dailyDeal(const Library& library, Day day) { return dailyDealOf(library, day, dailySpelling(library, day)); }

Deal solvedDailyDeal(const Library& library, Day day, const std::string& spelling) {
  return dailyDealOf(library, day, spelling.empty() ? spellingAt(library.calendar, day.time_since_epoch()) : spelling);
}

std::optional<DailyTag> dailyTagOf(const Library& library, const Puzzle& puzzle, Day latest) {
  const std::string spelling = spell(puzzle);
  for (Day day = latest; day > latest - std::chrono::days(library.calendar.size()); day -= std::chrono::days(1)) {
    if (dailySpelling(library, day) == spelling) return dailyDeal(library, day).daily;
  }
  return std::nullopt;
}

std::string DealCode::text() const {
  std::string code{levelMarks[static_cast<std::size_t>(level)], '-'};
  for (std::size_t at = numberSymbols; at-- > 0;) code += codeSymbols[number >> (5 * at) & 31U];
  code += checkSymbol(*this);
  return code.insert(6, "-");
}

DealCode DealCode::parse(std::string_view text) {
  const std::string plain = plainCode(text);
  if (plain.size() != numberSymbols + 2 || plain.find_first_not_of(codeSymbols) != std::string::npos ||
      levelMarks.find(plain.front()) == std::string_view::npos) {
    throw InputError("a code starts with Z, or has eight letters and digits like " +
                     DealCode{Level::medium, 123456789}.text());
  }
  DealCode code{static_cast<Level>(levelMarks.find(plain.front()))};
  for (std::size_t at = 1; at <= numberSymbols; ++at)
    code.number = code.number << 5U | static_cast<std::uint32_t>(codeSymbols.find(plain[at]));
  if (checkSymbol(code) != plain.back()) throw InputError("that code has a typing mistake in it");
  return code;
}

Deal generatedDeal(Level level, Random& random, const MissingDigits& missing) {
  if (isInvented(level)) return invent({level, drawNumber(random)});
  // Many candidates suit, so this ends at once.
  std::uint32_t number = drawNumber(random);
  while (
      !(level == Level::starter ? suitsStarter(starterCandidate(number)) : suitsMissingDigits(level, number, missing)))
    number = drawNumber(random);
  return candidateDeal({level, number});
}

Deal chosenDeal(const Library& library, Puzzle puzzle) {
  const std::string spelling = spell(puzzle);
  const bool isBundled = std::ranges::any_of(
      library.entries, [&](const LibraryEntry& entry) { return !entry.isOwn && entry.spelling == spelling; });
  return solved(Level::chosen, std::move(puzzle), isBundled);
}

Deal dealFromCode(const Library& library, std::string_view text) {
  if (auto puzzle = puzzleOfCode(text)) return chosenDeal(library, std::move(*puzzle));
  const DealCode code = DealCode::parse(text);
  if (isInvented(code.level)) return invent(code);
  if (code.level == Level::starter || hasMissingDigits(code.level)) return candidateDeal(code);
  for (const LibraryEntry& entry : library.entries) {
    if (!entry.isOwn && numberOf(entry.spelling) == code.number) return libraryDeal(code.level, entry);
  }
  throw InputError("that code is for a word puzzle that this library does not have");
}

std::optional<std::string> whyNotPlayable(const Puzzle& puzzle) {
  constexpr std::size_t mostRows = 6;
  constexpr std::size_t mostColumns = 12;
  constexpr const char* wrongShape = "Play takes one sum in columns";
  if (!puzzle.conditions.empty()) return "Play cannot show conditions";
  if (puzzle.question) return "Play cannot ask a question";
  if (puzzle.options != Options{} || puzzle.digitRules != DigitRules{})
    return "Play has only the usual rules for digits";

  if (puzzle.unknownCount() == 0 || puzzle.figures.size() != 1) return wrongShape;
  framework::Rulebook rules;
  const Structure structure(puzzle, rules);
  const Block& block = structure.blocks.front();
  const bool fits = divisionsOf(puzzle).empty() && structure.blocks.size() == 1 && block.kind != Block::Kind::other &&
                    block.kind != Block::Kind::mixed && block.above.size() <= mostRows &&
                    block.columnCount <= mostColumns;
  if (!fits) return wrongShape;
  // Blanks can have millions of answers, and a game holds them all.
  if (puzzle.blankCount > 0 && !search(puzzle, {.stopAfter = 2, .mostNodes = 100'000}).isUnique())
    return "Play takes blanks only where there is one answer";
  return std::nullopt;
}

Level parseLevel(std::string_view id) {
  std::string lower(id);
  for (char& character : lower)
    character = character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  const auto level = findLevel(lower);
  if (!level || level == Level::chosen) {
    throw InputError(
        fmt::format("there is no level “{}”. Choose starter, words-1 to words-5, easy, medium, hard, expert, daily, "
                    "missing-add, missing-subtract or missing-multiply",
                    id));
  }
  return *level;
}

}  // namespace alphametic
