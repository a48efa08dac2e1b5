#include "alphametic/reading/choice.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic::reading {
namespace {

using Use = Standing::Use;

/// One reading of each figure.
struct Combination {
  std::vector<const Rival*> parts;
  int rank = 0;
  Use use = Use::always;

  Puzzle in(Puzzle frame) const {
    for (const Rival* part : parts) {
      // A text may give its puzzle twice, in a sentence and in rows.
      if (parts.size() == 2 && part == parts[1] && part->figures == parts[0]->figures &&
          parts[0]->figures.size() == 1 && spell(frame).find('?') == std::string::npos)
        continue;
      frame.figures.insert(frame.figures.end(), part->figures.begin(), part->figures.end());
      frame.givens.insert(frame.givens.end(), part->givens.begin(), part->givens.end());
    }
    return numbered(std::move(frame));
  }

  std::vector<std::string> notes() const {
    std::vector<std::string> all;
    for (const Rival* part : parts) {
      std::ranges::copy_if(part->standing.notes, std::back_inserter(all),
                           [&](auto& note) { return std::ranges::count(all, note) == 0; });
    }
    return all;
  }
};

/// The most likely first, and suggestions last. Never empty.
std::vector<Combination> combinationsOf(std::span<const Rivals> figures) {
  const std::size_t most = figures.size() > 8 ? 8 : 512;
  std::vector<Combination> all(1);
  for (const Rivals& figure : figures) {
    if (figure.all.empty()) throw InputError(figure.fault.value_or(InputError("this figure cannot be read")));
    std::vector<Combination> longer;
    for (const Combination& start : all) {
      for (const Rival& rival : figure.all) {
        longer.push_back({start.parts, start.rank + rival.standing.rank, std::max(start.use, rival.standing.use)});
        longer.back().parts.push_back(&rival);
      }
    }
    std::ranges::stable_sort(longer, {},
                             [](const Combination& each) { return std::pair(each.use == Use::suggested, each.rank); });
    longer.resize(std::min(longer.size(), most));
    all = std::move(longer);
  }
  return all;
}

bool isSolvable(Puzzle puzzle, const Usage& usage, std::size_t rivalCount) {
  constexpr std::uint64_t allNodes = 40'000'000;
  addMeaning(puzzle, {.usage = usage});
  return puzzle.distinctCount() <= puzzle.options.base &&
         mayHaveSolution(puzzle, allNodes / std::max<std::size_t>(rivalCount, 8));
}

std::string briefly(const Puzzle& puzzle) { return shortened(spellFigures(puzzle, asWritten(puzzle)), 200); }

}  // namespace

Puzzle numbered(Puzzle puzzle) {
  const DigitRules rules = std::exchange(puzzle.digitRules, {.sharing = DigitRules::Sharing::mayRepeat});
  const std::string spelling = spell(puzzle);
  Puzzle read = readSpelling(spelling, puzzle.options);
  if (puzzle.blankCount > 0 && (read.blankCount != puzzle.blankCount || spell(read) != spelling))
    throw InputError(
        "blanks have no names, so it is not clear which are meant: write a letter for each that the sentences speak "
        "of");
  read.digitRules = rules;
  return read;
}

Puzzle firstReading(const std::vector<Rivals>& figures, const Puzzle& frame) {
  return combinationsOf(figures).front().in(frame);
}

Chosen choose(const std::vector<Rivals>& figures, const Puzzle& frame, const Usage& usage, Place place) {
  const std::vector<Combination> all = combinationsOf(figures);
  if (all.size() == 1 && all[0].use == Use::always) return {all[0].in(frame), all[0].notes()};
  const Combination* best = nullptr;
  std::vector<std::string> spellings;
  for (const Combination& each : all) {
    if (best != nullptr && (each.rank > best->rank || each.use == Use::suggested || spellings.size() == 3)) break;
    const Puzzle puzzle = each.in(frame);
    if (std::ranges::count(spellings, briefly(puzzle)) > 0 || !isSolvable(puzzle, usage, all.size())) continue;
    if (best == nullptr) best = &each;
    spellings.push_back(briefly(puzzle));
  }
  if (spellings.size() > 1)
    throw InputError(fmt::format("this is ambiguous: write {}", fmt::join(spellings, " or ")), place);
  if (best != nullptr && best->use != Use::suggested) return {best->in(frame), best->notes()};

  const std::string advice =
      best == nullptr ? "" : fmt::format("{}, write {}", fmt::join(best->notes(), " and "), spellings.front());
  const auto plain = std::ranges::find(all, Use::always, &Combination::use);
  if (plain == all.end()) {
    const auto faulty = std::ranges::find_if(figures, [](const Rivals& each) { return each.fault.has_value(); });
    const InputError fault = (faulty == figures.end() ? std::nullopt : faulty->fault)
                                 .value_or(InputError("no way to read this has a solution", place));
    throw InputError(advice.empty() ? fault.cause() : fmt::format("{}. If {}", fault.cause(), advice), fault.place());
  }
  Chosen chosen{plain->in(frame), plain->notes()};
  if (!advice.empty()) chosen.notes.push_back("if " + advice);
  return chosen;
}

void refuseSeparateExercises(const Outline& outline, const std::vector<Rivals>& figures, const Puzzle& frame,
                             const Meaning& said) {
  constexpr std::size_t mostCompared = 50;
  // Equations that are listed on one line belong together.
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    if (at == 0 || !outline.figures[at].isListed ||
        outline.figures[at].place.line != outline.figures[at - 1].place.line ||
        outline.figures[at].exercise != outline.figures[at - 1].exercise)
      starts.push_back(at);
  }
  if (starts.size() < 2) return;
  starts.resize(std::min(starts.size(), mostCompared));
  std::vector<Puzzle> alone;
  for (std::size_t at = 0; at < starts.size(); ++at)
    alone.push_back(
        combinationsOf(std::span(figures).subspan(
                           starts[at], (at + 1 < starts.size() ? starts[at + 1] : figures.size()) - starts[at]))
            .front()
            .in(frame));
  if (alone.size() == 2 && alone[0] == alone[1] && alone[0].blankCount == 0) return;

  const bool isSystem = std::ranges::any_of(outline.parts, [](const Part& part) {
    return hasAmong(part.tokens, "both equations satisfies satisfy simultaneous simultaneously system together");
  });
  const bool areNumbered = outline.figures.front().exercise != outline.figures.back().exercise;
  const auto sharesNoLetter = [&](const Puzzle& one) {
    return std::ranges::none_of(alone, [&](const Puzzle& other) {
      return &other != &one && std::ranges::find_first_of(one.letters, other.letters) != one.letters.end();
    });
  };
  const auto standsAlone = [&](const Puzzle& one) {
    const auto isLong = [](const Word& word) { return word.size() > 1 && !std::ranges::all_of(word, &Cell::isDigit); };
    return std::ranges::count_if(wordsOf(one), isLong) > 0;
  };
  const auto hasSolution = [&](const Puzzle& puzzle) { return isSolvable(puzzle, said.usage, alone.size()); };
  const bool areApart = (!said.question && std::ranges::all_of(alone, sharesNoLetter)) ||
                        (std::ranges::all_of(alone, standsAlone) && !hasSolution(firstReading(figures, frame)) &&
                         std::ranges::any_of(alone, hasSolution));
  if (areNumbered ? outline.namesExercises || !isSystem : areApart && !isSystem) {
    throw InputError(fmt::format("{} and {} look like separate puzzles. Give one at a time or, if they belong "
                                 "together, put them on one line with “;” between them",
                                 briefly(alone[0]), briefly(alone[1])),
                     outline.figures[starts[1]].place);
  }
}

}  // namespace alphametic::reading
