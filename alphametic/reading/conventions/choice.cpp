#include "alphametic/reading/conventions/choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/conventions/respellings.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic::conventions {
namespace {

struct Convention {
  Respellings (*respell)(const Draft&);
  /// Empty if there is nothing to say. Otherwise `subject` "is read as" `meaning`, or "if it is" that.
  std::string_view subject;
  std::string_view meaning;
  /// Said if the literal reading is kept although this one has a solution too.
  std::string_view caveat{};
};

/// In the order in which they are applied, and preferred.
constexpr std::array<Convention, 20> table{{
    {withoutEnclosure, "", ""},
    {withoutBullets, "the mark that opens the line", "a bullet",
     "the mark that opens the line is read as part of the puzzle; leave it out if it is a bullet"},
    {withoutNumbering, "the label that opens the line", "numbering"},
    {withoutEmphasis, "the mark at each end", "emphasis"},
    {withoutQuestionMark, "the closing “?”", "a question mark",
     "the closing “?” is read as a blank; leave it out if it is a question mark"},
    {withoutExclamationMark, "the closing “!”", "an exclamation mark"},
    {unflattened, "the line", "a stack that has lost its line breaks"},
    {withoutThousandsCommas, "a comma before three digits", "a thousands separator"},
    {colonAsDivision, "“:”", "a division sign"},
    {starsAsBlanks, "“*”", "a blank"},
    {underscoresAsBlanks, "“_”", "a blank"},
    {dotsAsBlanks, "“.”", "a blank"},
    {dashesAsBlanks, "“-”", "a blank"},
    {smallXAsTimes, "“x”", "a times sign"},
    {xAsBlanks, "each “x”", "a blank"},
    {shapesAsFirstRow, "the first line", "a row",
     "the first line is read as a title; put “+” before it if it is a row"},
    {sumAsPartialProducts, "the sum in the middle", "the rows of a long multiplication"},
    {withTimesSign, "the stack", "a long multiplication"},
    {withUnitsRowFirst, "the first partial product", "that of the multiplier’s first digit"},
    {withoutPaddingLetter, "the letter that ends a shifted row", "a 0 that pads it"},
}};

constexpr std::size_t mostBytes = 8000;
constexpr std::size_t mostAttempts = 32;
constexpr std::uint64_t mostNodes = 2'000'000;

/// Whether a line that can be read literally has nothing that a convention could change. One pass over the bytes, as
/// batches hold millions of lines.
bool isPlain(std::string_view text) {
  while (text.ends_with('\n') || text.ends_with(' ')) text.remove_suffix(1);
  text = trimmed(text);
  std::array<bool, 256> seen{};
  bool hasCapital = false;
  bool hasSmall = false;
  bool hasAttachedStar = false;
  int equalsSigns = 0;
  char previous = ' ';
  for (const char byte : text) {
    seen[static_cast<unsigned char>(byte)] = true;
    hasCapital = hasCapital || (byte >= 'A' && byte <= 'Z' && byte != 'X') || (byte & 0x80) != 0;
    hasSmall = hasSmall || (byte >= 'a' && byte <= 'z' && byte != 'x');
    hasAttachedStar = hasAttachedStar || (byte == '*' && previous != ' ');
    equalsSigns += byte == '=' && previous != '=' ? 1 : 0;
    previous = byte;
  }
  const bool hasFullWidth = seen[0xEF];
  const bool mayHaveTimes = seen['*'] || seen['x'] || seen[0xC2] || seen[0xC3];  // The first bytes of · and ×.
  const bool mayAsk = seen['?'] && text.find_first_of("=+-*/", text.find('?')) == nowhere;
  if (text.empty() || seen['\n'] || hasFullWidth || mayAsk || (seen['x'] && !hasSmall)) return false;
  if (!hasCapital && !hasSmall) return !seen['*'] && !seen['X'] && text.front() != '-';
  const bool opensWithSign =
      (text.front() & 0x80) == 0 ? text.front() == '-' : !isAnyLetter(codePointsOf(text.substr(0, 4)).front());
  if (opensWithSign) return false;
  if (hasAttachedStar && (text.find(" + ") != nowhere || text.find(" - ") != nowhere)) return false;
  if (equalsSigns > 1 && seen['+'] && mayHaveTimes) return false;
  return !hasSmall || seen['+'] || !namesRoot(text);
}

/// A text after some conventions.
struct Attempt {
  Draft draft;
  Fit fit = Fit::evident;
  std::vector<const Convention*> used{};
};

/// Every combination of the conventions that apply: the fewest first, and guesses last.
std::vector<Attempt> attemptsAt(const Draft& draft) {
  std::vector<Attempt> attempts{{draft}};
  for (const Convention& convention : table) {
    for (std::size_t at = 0, count = attempts.size(); at < count && attempts.size() <= mostAttempts; ++at) {
      for (Respelling& way : convention.respell(attempts[at].draft)) {
        Attempt next{std::move(way.draft), std::min(way.fit, attempts[at].fit), attempts[at].used};
        next.used.push_back(&convention);
        attempts.push_back(std::move(next));
      }
    }
  }
  attempts.erase(attempts.begin());
  std::ranges::stable_sort(attempts, {},
                           [](const Attempt& each) { return std::pair(each.fit == Fit::guess, each.used.size()); });
  return attempts;
}

/// An attempt that can be read.
struct Candidate {
  Puzzle puzzle;
  Fit fit;
  std::vector<const Convention*> used;

  bool hasSolution() const { return search(puzzle, {.stopAfter = 1, .mostNodes = mostNodes}).count > 0; }

  std::vector<std::string> clauses(std::string_view verb) const {
    std::vector<std::string> said;
    for (const Convention* convention : used) {
      if (!convention->subject.empty())
        said.push_back(fmt::format("{} {} {}", convention->subject, verb, convention->meaning));
    }
    return said;
  }
  Figures adopted() const { return {puzzle, clauses("is read as")}; }
  std::string suggestion() const {
    return fmt::format("{}, write {}", fmt::join(clauses("is"), " and "), spell(puzzle));
  }
};

using Candidates = std::vector<Candidate>;

Candidates candidatesFor(const Draft& draft, const Setting& setting) {
  Candidates candidates;
  for (Attempt& attempt : attemptsAt(draft)) {
    try {
      candidates.push_back({readLiterally(textOf(attempt.draft), setting), attempt.fit, std::move(attempt.used)});
    } catch (const InputError&) {
      continue;  // Then that is not what was meant.
    }
  }
  return candidates;
}

/// Null if there is none. Throws InputError if its conventions leave a choice that a solution does not settle.
const Candidate* firstWithSolution(const Candidates& candidates) {
  const auto found = std::ranges::find_if(candidates, &Candidate::hasSolution);
  if (found == candidates.end()) return nullptr;
  for (auto other = found + 1; other != candidates.end(); ++other) {
    if (other->used == found->used && other->hasSolution())
      throw InputError(fmt::format("this is ambiguous: write {} or {}", spell(found->puzzle), spell(other->puzzle)));
  }
  return &*found;
}

/// A literal reading that has a solution stands, unless a convention is evident, or makes a row of its title.
Figures besideSolution(Puzzle literal, const Candidates& candidates) {
  std::vector<std::string> notes;
  for (const Candidate& candidate : candidates) {
    if (candidate.used.size() > 1 || candidate.fit == Fit::guess) continue;
    const std::string_view caveat = candidate.used.front()->caveat;
    const bool recoversRow = !literal.title.empty() && candidate.puzzle.title.empty();
    if ((caveat.empty() && !recoversRow) || !candidate.hasSolution()) continue;
    if (caveat.empty() || candidate.fit == Fit::evident) return candidate.adopted();
    notes.emplace_back(caveat);
  }
  return {std::move(literal), std::move(notes)};
}

Figures improvedOn(Puzzle literal, const Draft& draft, const Setting& setting) {
  const Candidates candidates = candidatesFor(draft, setting);
  if (candidates.empty() && !namesRoot(textOf(draft))) return {std::move(literal)};
  if (mayHaveSolution(literal, mostNodes)) return besideSolution(std::move(literal), candidates);
  refuseRoots(draft);
  const Candidate* better = firstWithSolution(candidates);
  if (better == nullptr) return {std::move(literal)};
  if (better->fit != Fit::guess) return better->adopted();
  return {std::move(literal), {"if " + better->suggestion()}};
}

Figures rescued(const InputError& failure, const Draft& draft, const Setting& setting) {
  refuseRoots(draft);
  const Candidates candidates = candidatesFor(draft, setting);
  const Candidate* solved = firstWithSolution(candidates);
  if (solved != nullptr && solved->fit != Fit::guess) return solved->adopted();
  const auto certain = std::ranges::find_if(candidates, [](const Candidate& each) { return each.fit >= Fit::certain; });
  if (certain != candidates.end()) {
    Figures figures = certain->adopted();
    if (solved != nullptr) figures.notes.push_back("if " + solved->suggestion());
    return figures;
  }
  try {
    refuseDecimals(draft);
    refuseFactorials(draft);
    throw failure;
  } catch (const InputError& error) {
    if (solved == nullptr && (candidates.empty() || candidates.front().fit == Fit::guess)) throw;
    const Candidate& nearest = solved != nullptr ? *solved : candidates.front();
    throw InputError(fmt::format("{}. If {}", error.cause(), nearest.suggestion()), error.place());
  }
}

}  // namespace

Figures bestReading(std::string_view text, const Setting& setting) {
  if (text.size() > mostBytes) return {readLiterally(text, setting)};
  // Read literally, a grid can lose its columns and still have solutions.
  if (std::ranges::count(text, '\n') >= 3) {
    if (const auto equations = gridAsEquations(draftOf(text)))
      return {readLiterally(*equations, setting), {"each row and each column of the grid is read as an equation"}};
  }
  Puzzle literal;
  try {
    literal = readLiterally(text, setting);
  } catch (const InputError& failure) {
    return rescued(failure, draftOf(text), setting);
  }
  if (isPlain(text)) return {std::move(literal)};
  return improvedOn(std::move(literal), draftOf(text), setting);
}

}  // namespace alphametic::conventions
