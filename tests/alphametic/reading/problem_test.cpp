#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using Verdict = Passage::Verdict;

std::vector<std::pair<std::string, Verdict>> accountOf(const Reading& reading) {
  std::vector<std::pair<std::string, Verdict>> account;
  account.reserve(reading.account.size());
  for (const Passage& passage : reading.account) account.emplace_back(passage.text, passage.verdict);
  return account;
}

TEST_CASE("Every sentence is accounted for, in order") {
  const Reading reading = readProblem(
      "A note from home. E is odd.\n SEND\n+MORE\n-----\nMONEY\nThe vowels rhyme with even digits, or are odd. What is "
      "Y?\n(A) 1 (B) 2 (C) 3");
  CHECK(accountOf(reading) ==
        decltype(accountOf(reading)){{"A note from home.", Verdict::noBearing},
                                     {"E is odd.", Verdict::understood},
                                     {" SEND\n+MORE\n-----\nMONEY", Verdict::understood},
                                     {"The vowels rhyme with even digits, or are odd.", Verdict::notUnderstood},
                                     {"What is Y?", Verdict::understood},
                                     {"(A) 1 (B) 2 (C) 3", Verdict::noBearing}});
  CHECK(spell(reading.puzzle) == "SEND + MORE = MONEY; E is odd; find Y");
  CHECK(reading.puzzle.title == "A note from home.");
  CHECK(readProblem(" SEND\n+MORE\n-----\nMONEY").account.empty());
}

TEST_CASE("A sentence that is not understood is quoted, and none of it is used") {
  const std::string text = "TWO + TWO = FOUR\nW is odd or U is odd.";
  CHECK(spell(readProblem(text).puzzle) == "TWO + TWO = FOUR");
  CHECK(mentions(complaintOf([&] { readPuzzle(text); }),
                 "line 2, column 1: this seems to bear on the puzzle, and is not understood: “W is odd or U is odd.”"));
}

TEST_CASE("A text that has a solution as it stands keeps that reading") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"12 + 34 = 4?", "12 + 34 = 4?"},
      {"A + B = C; A + B = ?", "A + B = C; A + B = ?"},
      {"Forty\nTen\nTen\n---\nSixty", "FORTY + TEN + TEN = SIXTY"},
      {"no gun no hunt", "NO + GUN + NO = HUNT"},
      {"AB + BA = CDC and A + B = 11", "AB + BA = CDC; A + B = 11"},
      {"The MONEY puzzle\nSEND + MORE = MONEY", sendMoreMoney},
      {"TO + GO = OUT where X = 4", "TO + GO = OUT; X = 4"},
  }));
  CHECK(spell(readPuzzle(text)) == spelling);
}

TEST_CASE("A heading that also reads as a row is pointed out") {
  CHECK(mentions(readProblem("Solve\n SEND\n+MORE\n-----\nMONEY").notes.at(0), "write “SEND + MORE = MONEY”"));
}

TEST_CASE("Words are taken for what they say") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"Solve:\n SEND\n+MORE\n-----\nMONEY", sendMoreMoney},
      {"For example, 12 + 34 = 46. Now solve TO + GO = OUT!", "TO + GO = OUT"},
      {"AB + CD = EF. The digits A, B and C are odd.", "AB + CD = EF; A is odd; B is odd; C is odd"},
      {"AB + CD = EF where C = 2A + 1", "AB + CD = EF; C equals 2 * A + 1"},
      {"SEND MORE MONEY\nE is odd", "SEND + MORE = MONEY; E is odd"},
      {"In base 8, AB + BA = CDC and AB > 20", "AB + BA = CDC; AB > 20"},
      {"AB + CD = EF. Each digit is at least 2 and at most 8.", "AB + CD = EF; only digits 2 to 8"},
  }));
  CHECK(spell(readPuzzle(text)) == spelling);
}

TEST_CASE("A sentence can be added to a puzzle") {
  const Puzzle puzzle = readPuzzle("TWO + TWO = FOUR; W < O");
  CHECK(spell(withSentence(puzzle, "two is even, and t is 7. What is four?")) ==
        "TWO + TWO = FOUR; W < O; TWO is even; T = 7; find FOUR");
  const auto complaint = [&](const char* sentence) { return complaintOf([&] { withSentence(puzzle, sentence); }); };
  CHECK(mentions(complaint("Z is even"), "not understood"));
  CHECK(mentions(complaint("W < O"), "adds nothing"));
  CHECK(mentions(complaint("in base 8"), "base"));
}

}  // namespace
}  // namespace alphametic::test
