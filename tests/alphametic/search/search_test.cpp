#include "alphametic/search/search.hpp"
#include "alphametic/alphametic.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/column_search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

SearchResult listAll(const Puzzle& puzzle, unsigned threads = 1) {
  SearchOptions options;
  options.keep = SIZE_MAX;
  options.threads = threads;
  return search(puzzle, options);
}

TEST_CASE("The search agrees with brute force in small bases") {
  Random random(3);
  int solvable = 0;
  for (int round = 0; round < rounds(2500); ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    INFO(spell(puzzle) << " in base " << puzzle.options.base);
    std::vector<Assignment> found = listAll(puzzle).solutions;
    if (round % 8 == 0) REQUIRE(listAll(puzzle, 2).solutions == found);
    std::sort(found.begin(), found.end());
    REQUIRE(found == bruteForce(puzzle));
    REQUIRE(search(puzzle).count == found.size());
    solvable += found.empty() ? 0 : 1;
  }
  CHECK(solvable > rounds(2500) / 2);
}

TEST_CASE("The two searches agree on long sums, where totals pass 32 bits") {
  Random random(4);
  for (int round = 0; round < rounds(300); ++round) {
    const int base = random.between(9, 11);
    const Puzzle puzzle = readPuzzle(randomSum(random, base, random.between(2, 3), random.between(5, 14)), {base});
    INFO(spell(puzzle));
    REQUIRE(search(puzzle).count == ColumnSearch(puzzle, {}).run(startingDigits(puzzle), {}).count);
  }
}

TEST_CASE("Arithmetic is exact with fractions, roots and huge powers") {
  CHECK(solve("A / 3 + A / 6 = 2").count == 1);
  CHECK(solve("A^(1/2) = B").count == 2);
  CHECK(solve("2^(0 - A) = 1 / 8").count == 1);
  CHECK(solve("A^9000 + 1 = B^9000").count == 0);
  CHECK(solve("A^4000 * A^4000 = 4^8000").count == 1);
  CHECK(solve("A * 18446744073709551616 * B = 0").count == 0);
}

TEST_CASE("A stopped search says that its count is partial") {
  std::stop_source stop;
  stop.request_stop();
  for (const char* endless : {"????????? + ????????? = ??????????", "???????? * ???????? = ????????????????"}) {
    CHECK_FALSE(solve(endless, {}, 10, stop.get_token()).complete);
  }
}

TEST_CASE("The mildest zero rule that gives a solution is found") {
  CHECK(lenienciesThatHelp(readPuzzle("A + B = A")) == std::vector{Leniency::loneZero});
  CHECK(lenienciesThatHelp(readPuzzle("AB + AA + CD = CE")) == std::vector{Leniency::leadingZeros});
  CHECK(lenienciesThatHelp(readPuzzle("A = B")) == std::vector{Leniency::repeatDigits});
  CHECK(lenienciesThatHelp(readPuzzle("A + 1 = A")).empty());
}

TEST_CASE("Published puzzles get their counts under both zero rules") {
  const std::vector<PublishedPuzzle> published = publishedPuzzles();
  if (published.empty()) WARN("skipped: the published puzzles are not beside the project");
  for (std::size_t at = 0; at < published.size(); at += isSanitized ? 24 : 1) {
    INFO(published[at].text);
    CHECK(solve(published[at].text, {published[at].base}, 0).count == published[at].count);
    CHECK(solve(published[at].text, {published[at].base, ZeroRule::loneZero}, 0).count ==
          published[at].countWithLoneZero);
  }
}

}  // namespace
}  // namespace alphametic::test
