#include "alphametic/maker/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

using WordUses = std::map<std::string, int, std::less<>>;

WordUses usesIn(const std::vector<RatedPuzzle>& puzzles) {
  WordUses uses;
  for (const RatedPuzzle& one : puzzles) {
    const std::string spelling = spell(one.puzzle);
    for (const std::string_view word : wordsOf(spelling)) ++uses[std::string(word)];
  }
  return uses;
}

}  // namespace

PuzzleKind kindOf(std::string_view spelling) {
  constexpr std::string_view signs = "-*^/";
  constexpr std::array kinds{PuzzleKind::subtraction, PuzzleKind::multiplication, PuzzleKind::multiplication,
                             PuzzleKind::division};
  const std::size_t sign = spelling.substr(0, spelling.find(';')).find_first_of(signs);
  return sign == std::string_view::npos ? PuzzleKind::addition : kinds[signs.find(spelling[sign])];
}

Selection::Selection(WordSums found, Wishes wishes)
    : wishes_(std::move(wishes)), wanted_(found.words.begin(), found.words.end()) {
  for (PossibleSum& sum : found.sums) {
    const std::vector<std::string_view> words = wordsOf(sum.spelling);
    if (wishes_.kinds.contains(PuzzleKind::subtraction) && words.size() == 3)
      offers_.push_back({fmt::format("{} - {} = {}", words[2], words[1], words[0]), {}, sum.cost});
    if (wishes_.kinds.contains(PuzzleKind::addition)) offers_.push_back({std::move(sum.spelling), {}, sum.cost});
  }
}

Selection::Selection(const std::vector<LibraryEntry>& entries, Wishes wishes) : wishes_(std::move(wishes)) {
  constexpr double perCharacter = 0.05;
  for (const LibraryEntry& entry : entries) {
    if (!wishes_.kinds.contains(kindOf(entry.spelling))) continue;
    offers_.push_back({entry.spelling, entry.author.empty() ? "" : puzzleOf(entry).title,
                       perCharacter * static_cast<double>(entry.spelling.size()), entry.grade});
  }
}

std::optional<RatedPuzzle> Selection::next(const std::vector<RatedPuzzle>& others, int difficulty, bool needsNewWord,
                                           const std::stop_token& stop) {
  constexpr int mostTries = 30;
  constexpr double perNewWord = -4;
  constexpr double perUse = 1.5;
  constexpr double perNearCopy = 6;
  const WordUses uses = usesIn(others);
  std::map<PuzzleKind, int> kinds;
  std::vector<WordUses> wordsOfEach;
  for (const RatedPuzzle& other : others) {
    ++kinds[kindOf(spell(other.puzzle))];
    wordsOfEach.push_back(usesIn({other}));
  }
  const auto costOf = [&](const Offer& offer) {
    double cost = offer.cost + (offer.difficulty == 0 ? 0 : 2 * std::abs(offer.difficulty - difficulty)) +
                  perUse * kinds[kindOf(offer.spelling)];
    bool bringsWord = false;
    const std::vector<std::string_view> words = wordsOf(offer.spelling);
    for (const WordUses& other : wordsOfEach)
      cost += std::ranges::count_if(words, [&](std::string_view word) { return other.contains(word); }) > 1
                  ? perNearCopy
                  : 0;
    for (const std::string_view word : words) {
      const auto used = uses.find(word);
      const bool isNew = used == uses.end() && wanted_.contains(word);
      cost += isNew ? perNewWord : (used == uses.end() ? 0 : perUse * used->second);
      bringsWord = bringsWord || isNew;
    }
    return bringsWord || (!needsNewWord && offer.cost < writtenTotalCost) ? cost : INFINITY;
  };

  std::vector<double> costs(offers_.size());
  std::ranges::transform(offers_, costs.begin(), costOf);
  for (int tries = 0; tries < mostTries && !offers_.empty() && !stop.stop_requested(); ++tries) {
    const auto best = std::ranges::min_element(costs);
    if (std::isinf(*best)) break;
    const auto offer = offers_.begin() + (best - costs.begin());
    Puzzle puzzle = readSpelling(offer->spelling);
    puzzle.title = offer->title;
    offers_.erase(offer);
    costs.erase(best);
    RatedPuzzle eased = easedTo(std::move(puzzle), difficulty, stop);
    // With most of its letters given, a sum is no puzzle.
    const bool isLeftToSolve = 2 * std::ssize(eased.puzzle.givens) <= eased.puzzle.letterCount() + 1;
    if (eased.rating.grade <= difficulty && isLeftToSolve &&
        search(eased.puzzle, {.stopAfter = 2, .stop = stop}).isUnique())
      return eased;
  }
  return std::nullopt;
}

std::vector<RatedPuzzle> Selection::pick(std::size_t most, const std::stop_token& stop) {
  constexpr std::size_t twoPages = 6;
  std::vector<RatedPuzzle> puzzles;
  while (puzzles.size() < most) {
    // Every third one is a step easier, to start the sheet with.
    const int aim = std::max(easiestGrade, wishes_.difficulty - (puzzles.size() % 3 == 0 ? 1 : 0));
    auto found = next(puzzles, aim, !wanted_.empty(), stop);
    if (!found) found = next(puzzles, wishes_.difficulty, !wanted_.empty(), stop);
    if (!found && !wanted_.empty() && puzzles.size() < twoPages) found = next(puzzles, wishes_.difficulty, false, stop);
    if (!found) break;
    puzzles.push_back(std::move(*found));
  }
  sortEasyToHard(puzzles);
  return puzzles;
}

std::optional<RatedPuzzle> Selection::replacementFor(std::vector<RatedPuzzle> puzzles, std::size_t index,
                                                     const std::stop_token& stop) {
  const int difficulty = std::min(wishes_.difficulty, puzzles[index].rating.grade);
  puzzles.erase(puzzles.begin() + static_cast<std::ptrdiff_t>(index));
  const auto found = next(puzzles, difficulty, true, stop);
  return found ? found : next(puzzles, difficulty, false, stop);
}

void sortEasyToHard(std::vector<RatedPuzzle>& puzzles) {
  std::ranges::stable_sort(puzzles, {}, [](const RatedPuzzle& one) { return one.rating.score; });
}

std::vector<std::string> wordsLeftOut(const WordList& list, const std::vector<RatedPuzzle>& puzzles) {
  const WordUses uses = usesIn(puzzles);
  std::vector<std::string> words;
  for (const WordList::Entry& word : list.words()) {
    if (!uses.contains(word.text)) words.push_back(word.text);
  }
  return words;
}

}  // namespace alphametic
