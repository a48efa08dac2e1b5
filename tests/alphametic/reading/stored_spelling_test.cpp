#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("A stored spelling is taken as it stands, however else it might be read") {
  for (const char* spelling :
       {"A = 5", "A = 5; B = 3", "AB is prime; A = 1", "X * X = XY", "AB + C = DE; 2A > B",
        "?? + ?? = 1?; find the sum of the blanks", "??? / ?7 = ?? [??, ??, ??, 0]; find the quotient",
        "(-A)^(B - 1) = C / (D * E)", "(A + B) % (C - 1) != 2; AB is not a square; only digits 1 to 4, 7",
        "ΈΕ + ß = 👍🏽△; decode 10 2"}) {
    CHECK(spell(readSpelling(spelling)) == spelling);
  }
  CHECK(spell(readSpelling("-A + B = C?; A + B = ?")) == "-A + B = (C?); A + B = (?)");
  CHECK(spell(readSpelling("AB + 1b = CD; AB > 20", {12})) == "AB + 1b = CD; AB > 20");
}

TEST_CASE("Every problem that is read comes back from its spelling") {
  Random random(41);
  for (int round = 0; round < rounds(600); ++round) {
    const Puzzle problem = randomProblem(random);
    INFO(spell(problem));
    REQUIRE(readSpelling(spell(problem), problem.options) == problem);
  }
}

TEST_CASE("What is no spelling is refused, and not guessed at") {
  for (const char* text : {"", "SEND MORE MONEY", "send + more = money", "A + B", "A + = B", "AB * C = [A, B] = D",
                           "A + A = B; A is lucky", "A + A = B; A = 12", "A + A = B; find the sum of the blanks"}) {
    INFO(text);
    CHECK_FALSE(complaintOf([&] { readSpelling(text); }).empty());
  }
}

}  // namespace
}  // namespace alphametic::test
