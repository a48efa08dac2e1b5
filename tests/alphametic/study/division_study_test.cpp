#include <algorithm>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/checker.hpp"
#include "tests/support/divisions.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("Searching a division finds what brute force does") {
  Random random(42);
  int solvable = 0;
  for (int round = 0; round < rounds(1500); ++round) {
    Puzzle puzzle = randomDivision(random);
    INFO(spell(puzzle) << " in base " << puzzle.options.base);
    std::vector<Assignment> found = search(puzzle, {.keep = SIZE_MAX}).solutions;
    std::ranges::sort(found);
    REQUIRE(found == bruteForce(puzzle));
    solvable += found.empty() ? 0 : 1;
  }
  CHECK(solvable > rounds(1500) / 2);
}

TEST_CASE("The classic skeletons have their known solutions") {
  const auto solved = [](const char* text) {
    const Puzzle puzzle = readPuzzle(text);
    const SearchResult result = search(puzzle, {.keep = 1});
    return result.isUnique() ? spell(puzzle, result.solutions.front()).substr(0, 28) : "";
  };
  CHECK(solved("???????? / ??? = ?7??? [????, ???, ???, ????, ???, ????, -, ????, 0]")
            .starts_with("12128316 / 124 = 97809"));
  CHECK(
      solved(
          "??7??????? / ????7? = ??7?? [??????, ?????7?, ???????, ?7????, ?7????, ???????, ????7??, ??????, ??????, 0]")
          .starts_with("7375428413 / 125473 = 58781"));
}

TEST_CASE("A division's trace and worked solution end with exactly the digits that solutions have") {
  Random random(43);
  for (int round = 0; round < rounds(400); ++round) {
    const Model model(randomDivision(random));
    INFO(spell(model.puzzle()) << " in base " << model.puzzle().options.base);
    const std::vector<Assignment> solutions = bruteForce(model.puzzle());
    const Status status =
        solutions.empty() ? Status::contradiction : (solutions.size() == 1 ? Status::solved : Status::ambiguous);
    const Reasoning trace = reason(model);
    const Explanation worked = workedSolution(model);
    INFO(toPlainText(model, worked));
    REQUIRE(trace.status == status);
    REQUIRE(worked.status == status);
    const Explanation checked = round % 2 == 0 ? worked : explain(model, trace);
    if (const std::string fault = faultIn(nlohmann::json::parse(toJson(model, checked)), model.puzzle().options.zeros);
        !fault.empty())
      FAIL(fault);
    for (const Variable unknown : solutions.empty() ? std::vector<Variable>{} : model.structure().unknowns) {
      Candidates used;
      for (const Assignment& solution : solutions) used.insert(solution[indexOf(unknown)]);
      REQUIRE(trace.board[unknown] == used);
      REQUIRE(worked.board[unknown] == used);
    }
  }
}

}  // namespace
}  // namespace alphametic::test
