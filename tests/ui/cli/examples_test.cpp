#include "alphametic/base/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

/// A full grid whose rows are shifts of one another, with the digits renamed at random.
std::string solvedSudoku(Random& random) {
  std::string digits = "123456789";
  random.shuffle(digits);
  std::string grid;
  for (std::size_t cell = 0; cell < 81; ++cell) grid += digits[(cell / 9 * 3 + cell / 27 + cell) % 9];
  return grid;
}

TEST_CASE("Sudoku never contradicts the grid that a puzzle was made from, and ends with the solved grid") {
  const Scratch scratch;
  Random random(19);
  int solved = 0;
  for (int round = 0; round < 12; ++round) {
    const std::string full = solvedSudoku(random);
    std::string puzzle = full;
    for (char& cell : puzzle) cell = random.below(100) < 48 ? '.' : cell;
    Outcome outcome = shell(scratch, "sudoku " + puzzle);
    std::erase(outcome.out, '\n');
    const std::string last = outcome.out.substr(outcome.out.size() - 81);
    CHECK(std::equal(last.begin(), last.end(), full.begin(),
                     [](char found, char truth) { return found == '.' || found == truth; }));
    CHECK((outcome.status == 0) == (last == full));
    solved += last == full ? 1 : 0;
  }
  CHECK(solved > 0);
  CHECK(shell(scratch, "sudoku 11" + std::string(79, '.')).status == 1);
  CHECK(shell(scratch, "sudoku 123").status == 2);
}

TEST_CASE("Kakuro explains its steps, takes prods and undoes them") {
  const Scratch scratch;
  const std::string path = (sourceFolder() / "framework/examples/kakuro.txt").string();
  const Outcome whole = shell(scratch, "kakuro '" + path + "'");
  CHECK((whole.status == 0 && mentions(whole.out, "the total 17 fits only as 8+9")));
  const Outcome prodded =
      shell(scratch, "kakuro -i '" + path + "'", "set r2c2 1\nrun\nundo\nundo\nshow r2c2\nrun\nwhy r2c2 1\n");
  CHECK(
      (prodded.status == 0 && mentions(prodded.out, "a contradiction") && mentions(prodded.out, "r2c2 can be: 1 2 3")));
}

}  // namespace
}  // namespace alphametic::test
