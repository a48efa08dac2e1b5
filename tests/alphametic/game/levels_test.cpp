#include <algorithm>

#include <set>

#include "alphametic/game/dealer.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("Starter deals are small, short and varied, and have one solution") {
  Random random(31);
  std::set<std::string> patterns;
  for (int round = 0; round < rounds(200); ++round) {
    const Deal deal = generatedDeal(Level::starter, random);
    std::string pattern = spell(deal.puzzle);
    INFO(pattern);
    REQUIRE(search(deal.puzzle, {.keep = 2}).solutions == std::vector<Assignment>{deal.hidden});
    REQUIRE(deal.puzzle.letterCount() <= 5);
    REQUIRE(workedSolution(Model(deal.puzzle)).lineCount() <= 6);
    REQUIRE(dealFromCode({}, deal.code).puzzle == deal.puzzle);
    std::ranges::replace_if(
        pattern, [](char character) { return character >= '0' && character <= '9'; }, '#');
    patterns.insert(pattern);
  }
  CHECK(std::ssize(patterns) >= rounds(100));
}

TEST_CASE("A Starter's seed and code give the same deal in every release") {
  Random random(1);
  const Deal deal = generatedDeal(Level::starter, random);
  CHECK(spell(deal.puzzle) + " " + deal.code == "2A5 + 22B = 4B4 S-HHHY-JEJ");
}

TEST_CASE("Words 1 has a median of at most six letters, and keeps the longer sums for last") {
  const Scratch scratch;
  const auto isGentle = [](const LibraryEntry& entry) { return entry.isShortSum && entry.grade == 1; };
  Dealer dealer(scratch.folders(), 5);
  std::vector<int> letters(std::ranges::count_if(Library::loadBundled(scratch.folders()).entries, isGentle));
  for (int& count : letters) count = dealer.next(Level::words1, {}).puzzle.letterCount();
  CHECK(*std::max_element(letters.begin(), letters.begin() + std::ssize(letters) / 2 + 1) <= 6);
}

TEST_CASE("Missing digits are dealt as asked, with one answer and at most eight lines") {
  const Level level = GENERATE(Level::missingAdd, Level::missingSubtract, Level::missingMultiply);
  const int width = GENERATE(2, 3, 4);
  const bool carries = GENERATE(false, true);
  Dealer dealer({}, 7);
  dealer.missing = {width, carries};
  std::set<std::string> seen;
  for (int round = 0; round < rounds(12); ++round) {
    const Deal deal = dealer.next(level, {});
    const Model model(deal.puzzle);
    const Structure& structure = model.structure();
    INFO(spell(deal.puzzle));
    REQUIRE((seen.insert(spell(deal.puzzle)).second && deal.puzzle.letters.empty() && search(deal.puzzle).isUnique()));
    REQUIRE(std::ssize(structure.blocks.at(0).above.at(0).word) == width);
    REQUIRE(workedSolution(model).lineCount() <= 8);
    const std::vector<int> all = structure.withCarries(deal.hidden);
    REQUIRE(std::any_of(all.begin() + deal.puzzle.blankCount, all.end(), [](int carry) { return carry > 0; }) ==
            carries);
    REQUIRE(dealFromCode({}, deal.code).puzzle == deal.puzzle);
  }
}

TEST_CASE("A Words level deals phrases first, and goes on to new puzzles of its grade") {
  const Scratch scratch;
  const Library library = Library::loadBundled(scratch.folders());
  const int grade = GENERATE(take(isSanitized ? 1 : 3, values({1, 3, 5})));
  std::vector<LibraryEntry> supply = library.entries;
  std::erase_if(supply, [&](const LibraryEntry& entry) { return !entry.isShortSum || entry.grade != grade; });
  const Puzzle first = Dealer(scratch.folders(), 1).next(wordsLevel(grade), {}).puzzle;
  CHECK(std::ranges::find(supply, spell(first), &LibraryEntry::spelling)->collection == "Phrases");
  Random random(32);
  random.shuffle(supply);
  std::set<std::string> met;
  constexpr std::size_t unmet = isSanitized ? 2 : 8;
  for (std::size_t at = unmet; at < supply.size(); ++at) met.insert(supply[at].spelling);

  Dealer dealer(scratch.folders(), 32, met);
  for (std::size_t round = 0; round < unmet + unmet / 2; ++round) {
    const Deal deal = dealer.next(wordsLevel(grade), {});
    REQUIRE(met.insert(spell(deal.puzzle)).second);
    const auto entry = std::ranges::find(library.entries, spell(deal.puzzle), &LibraryEntry::spelling);
    REQUIRE((entry != library.entries.end()) == (round < unmet));
    REQUIRE((search(deal.puzzle).isUnique() && rate(Model(deal.puzzle)).grade == grade));
  }
}

}  // namespace
}  // namespace alphametic::test
