#include "alphametic/game/deal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "alphametic/columns/structure.hpp"
#include "alphametic/game/starter.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

constexpr std::string_view levelMarks = "EMHX12345DPS";
constexpr std::string_view symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";  // Crockford's base 32.
constexpr std::size_t numberSymbols = 6;

/// The weights are odd, so any one wrong symbol changes the check.
char checkSymbol(const DealCode& code) {
  std::size_t sum = static_cast<std::size_t>(code.level);
  for (std::size_t at = 0; at < numberSymbols; ++at) sum += (2 * at + 3) * (code.number >> (5 * at) & 31U);
  return symbols[sum % symbols.size()];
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

Deal solved(Level level, Puzzle puzzle, bool hasCode) {
  if (const auto reason = whyNotPlayable(puzzle)) throw InputError(*reason + "; open this puzzle in the Assistant");
  auto solution = firstSolution(puzzle);
  if (!solution) throw InputError("this puzzle has no solution");
  const std::string code = hasCode ? DealCode{level, numberOf(spell(puzzle))}.text() : "";
  return {level, std::move(puzzle), std::move(*solution), code};
}

Deal starterDeal(std::uint32_t number) {
  Puzzle puzzle = starterCandidate(number);
  const SearchResult found = search(puzzle, {.keep = 1, .stopAfter = 2});
  if (!found.isUnique()) throw InputError("that code has a typing mistake in it");
  return {Level::starter, std::move(puzzle), found.solutions.front(), DealCode{Level::starter, number}.text()};
}

std::uint32_t drawNumber(Random& random) { return static_cast<std::uint32_t>(random.below(DealCode::numbers)); }

Deal dealStarter(Random& random) {
  // Many candidates suit, so this ends at once.
  std::uint32_t number = drawNumber(random);
  while (!suitsStarter(starterCandidate(number))) number = drawNumber(random);
  return starterDeal(number);
}

const std::string& dailySpelling(const Library& library, Day day) {
  if (library.calendar.empty()) throw InputError("the Daily's calendar is missing; install the program again");
  return library.calendar[static_cast<std::size_t>(std::abs(day.time_since_epoch().count())) % library.calendar.size()];
}

const LibraryEntry& dailyEntry(const Library& library, Day day) {
  const auto entry = std::ranges::find(library.entries, dailySpelling(library, day), &LibraryEntry::spelling);
  if (entry == library.entries.end()) throw InputError("the Daily's puzzle is missing; install the program again");
  return *entry;
}

}  // namespace

Deal libraryDeal(Level level, const LibraryEntry& entry) { return solved(level, readSpelling(entry.spelling), true); }

Deal dailyDeal(const Library& library, Day day) {
  const LibraryEntry& entry = dailyEntry(library, day);
  Deal deal = libraryDeal(Level::daily, entry);
  deal.daily = {day, entry.grade};
  return deal;
}

std::optional<DailyTag> dailyTagOf(const Library& library, const Puzzle& puzzle, Day latest) {
  const std::string spelling = spell(puzzle);
  for (Day day = latest; day > latest - std::chrono::days(library.calendar.size()); day -= std::chrono::days(1)) {
    if (dailySpelling(library, day) == spelling) return DailyTag{day, dailyEntry(library, day).grade};
  }
  return std::nullopt;
}

std::string DealCode::text() const {
  std::string code{levelMarks[static_cast<std::size_t>(level)], '-'};
  for (std::size_t at = numberSymbols; at-- > 0;) code += symbols[number >> (5 * at) & 31U];
  code += checkSymbol(*this);
  return code.insert(6, "-");
}

DealCode DealCode::parse(std::string_view text) {
  std::string plain = lettersAndDigitsOf(text);
  for (char& symbol : plain) symbol = symbol == 'O' ? '0' : (symbol == 'I' || symbol == 'L' ? '1' : symbol);
  if (plain.size() != numberSymbols + 2 || plain.find_first_not_of(symbols) != std::string::npos ||
      levelMarks.find(plain.front()) == std::string_view::npos) {
    throw InputError("a code has eight letters and digits, like " + DealCode{Level::medium, 123456789}.text());
  }
  DealCode code{static_cast<Level>(levelMarks.find(plain.front()))};
  for (std::size_t at = 1; at <= numberSymbols; ++at)
    code.number = code.number << 5U | static_cast<std::uint32_t>(symbols.find(plain[at]));
  if (checkSymbol(code) != plain.back()) throw InputError("that code has a typing mistake in it");
  return code;
}

Deal generatedDeal(Level level, Random& random) {
  return level == Level::starter ? dealStarter(random) : invent({level, drawNumber(random)});
}

Deal chosenDeal(const Library& library, Puzzle puzzle) {
  const std::string spelling = spell(puzzle);
  const bool isBundled = std::ranges::any_of(
      library.entries, [&](const LibraryEntry& entry) { return !entry.isOwn && entry.spelling == spelling; });
  return solved(Level::chosen, std::move(puzzle), isBundled);
}

Deal dealFromCode(const Library& library, std::string_view text) {
  const DealCode code = DealCode::parse(text);
  if (isInvented(code.level)) return invent(code);
  if (code.level == Level::starter) return starterDeal(code.number);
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
  if (puzzle.blankCount > 0) return "Play has no blanks";
  if (puzzle.letters.empty() || puzzle.figures.size() != 1) return wrongShape;
  framework::Rulebook rules;
  const Structure structure(puzzle, rules);
  const Block& block = structure.blocks.front();
  const bool fits = divisionsOf(puzzle).empty() && structure.blocks.size() == 1 && block.kind != Block::Kind::other &&
                    block.kind != Block::Kind::mixed && block.above.size() <= mostRows &&
                    block.columnCount <= mostColumns;
  return fits ? std::nullopt : std::optional<std::string>(wrongShape);
}

Level parseLevel(std::string_view id) {
  std::string lower(id);
  for (char& character : lower)
    character = character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  const auto level = findLevel(lower);
  if (!level || level == Level::chosen) {
    throw InputError(fmt::format(
        "there is no level “{}”. Choose starter, words-1 to words-5, easy, medium, hard, expert or daily", id));
  }
  return *level;
}

}  // namespace alphametic
