#include "ui/controllers/assistant/ending.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic::ui {
namespace {

/// Leaves out what the puzzle states, and the striking of taken digits.
Text techniquesUsedIn(std::span<const Step> history) {
  std::vector<Text> names;
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    const auto uses = [&](const Step& step) { return step.technique == info.technique; };
    if (info.role > Role::tidying && std::ranges::any_of(history, uses))
      names.push_back(linked(info.name, info.technique));
  }
  return names.empty() ? Text() : say("Techniques: {names}", {{"names", joined(names, " · ")}});
}

/// It goes on from the present puzzle's place in the library, so that puzzles which are passed over do not come again.
std::optional<Puzzle> nextUnsolved(std::vector<LibraryEntry> entries, const std::string& present,
                                   std::optional<int> grade, bool isHarder, const std::set<std::string>& solved) {
  const auto own = std::ranges::find(entries, present, &LibraryEntry::spelling);
  const int presentGrade = own != entries.end() ? own->grade : grade.value_or(easiestGrade);
  std::rotate(entries.begin(), own, entries.end());
  for (int wanted = std::min(presentGrade + (isHarder ? 1 : 0), hardestGrade); wanted <= hardestGrade; ++wanted) {
    for (const LibraryEntry& entry : entries) {
      if (entry.grade == wanted && entry.spelling != present && !solved.contains(entry.spelling))
        return puzzleOf(entry);
    }
  }
  return std::nullopt;
}

}  // namespace

Card Ending::card() {
  constexpr std::size_t longestTitle = 600;
  const Document& document = work_.document();
  const Puzzle& puzzle = work_.model().puzzle();
  const Assignment digits = work_.structure().digitsOn(document.engine().board());
  const auto hints = static_cast<std::uint64_t>(document.hintsUsed());
  const Text help = say("Help from hints and the solver: {times}.",
                        {{"times", hints == 0 ? "none" : (hints == 1 ? "once" : counted(hints, "time"))}})
                        .then(techniquesUsedIn(work_.history()));
  // The title of work that was saved with no question may ask for something that the digits now give.
  const Text title = puzzle.question ? "" : shortened(puzzle.title, longestTitle);
  return {Tone::good,
          "✓ Solved",
          joined({filledIn(puzzle, digits), solutionText(puzzle, digits)}, "\n"),
          {{"Next puzzle", [this] { openNextPuzzle(false); }},
           {"Worked solution", [this] { explainer_.toggleWorkedSolution(); }}},
          joined({help, title}, "\n")};
}

void Ending::openNextPuzzle(bool isHarder) {
  const auto find = [folders = work_.profile.folders, solved = work_.profile.statistics->solved, isHarder,
                     grade = work_.count.knownGrade()](const Position& now, const std::stop_token&) {
    return nextUnsolved(Library::loadBundled(folders).entries, spell(now.model->puzzle()), grade, isHarder, solved);
  };
  work_.ask(find, [this](const std::optional<Puzzle>& next) {
    if (next) return opener_.load(*next);
    work_.answer({Tone::notice, "No next puzzle",
                  "The library has no unsolved puzzle that is as hard as this. The Maker finds new ones."});
  });
}

}  // namespace alphametic::ui
