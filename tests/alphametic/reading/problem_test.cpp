#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/study/worked_solution.hpp"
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
      "A note from home. E is odd.\n SEND\n+MORE\n-----\nMONEY\nThe vowels rhyme with 2, or are odd. What is "
      "Y?\n(A) 1 (B) 2 (C) 3");
  CHECK(accountOf(reading) ==
        decltype(accountOf(reading)){{"A note from home.", Verdict::irrelevant},
                                     {"E is odd.", Verdict::understood},
                                     {" SEND\n+MORE\n-----\nMONEY", Verdict::understood},
                                     {"The vowels rhyme with 2, or are odd.", Verdict::notUnderstood},
                                     {"What is Y?", Verdict::understood},
                                     {"(A) 1 (B) 2 (C) 3", Verdict::understood}});
  CHECK(spell(reading.puzzle) == "SEND + MORE = MONEY; E is odd; find Y");
  CHECK(reading.puzzle.title == "A note from home.");
  CHECK(readProblem(" SEND\n+MORE\n-----\nMONEY").account.empty());
}

TEST_CASE("A sentence that is not understood is quoted, and none of it is used") {
  const std::string text = "TWO + TWO = FOUR\nW is odd, and U is lucky.";
  CHECK(spell(readProblem(text).puzzle) == "TWO + TWO = FOUR");
  CHECK(mentions(complaintOf([&] { readPuzzle(text); }),
                 "line 2, column 1: this is not understood: “W is odd, and U is lucky.”"));
}

TEST_CASE("Where a text can be read in two ways, the one that a person means is taken") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"12 + 34 = 4?", "12 + 34 = 4?"},
      {"AB + BA = CC; A + B = ?", "AB + BA = CC; find A + B"},
      {"□○ + ○ = ○□", "□○ + ○ = ○□"},
      {"Solve\n SEND\n+MORE\n-----\nMONEY", sendMoreMoney},
      {"Q7\n+PP\n---\nR35", "Q7 + PP = R35"},
      {"1A4 / 12 = 1? [12, B4, B4, 0]; find A", "1A4 / 12 = 1? [12, B4, B4, 0]; find A"},
      {"Forty\nTen\nTen\n---\nSixty", "FORTY + TEN + TEN = SIXTY"},
      {"no gun no hunt", "NO + GUN + NO = HUNT"},
      {"AB + BA = CDC and A + B = 11", "AB + BA = CDC; A + B = 11"},
      {"TO + GO = OUT where X = 4", "TO + GO = OUT; X = 4"},
  }));
  CHECK(spell(readPuzzle(text)) == spelling);
}

TEST_CASE("Where both readings make sense, the error spells them") {
  const auto [text, advice] = GENERATE(table<std::string, std::string>({
      {"A + B = C?", "A + B = C or A + B = (C?)"},
      {"BUN + BUN = EGG. Find half of G plus E.", "G / 2 + E or (G + E) / 2"},
      {"TWO + TWO = FOUR. What is the sum of T and W squared?", "(T + W)^2 or T + W^2"},
      {"TWO + TWO = FOUR. Find T plus W times O.", "T + W * O or (T + W) * O"},
      {"The number 2A4B is divisible by 9. How many solutions are there?", "letters may repeat"},
      {"SEND + MORE = MONEY\nTO + GO = OUT", "separate puzzles"},
      {"1) A + A = B\n2) B + B = C", "separate puzzles"},
  }));
  CHECK(mentions(complaintOf([&, &problem = text] { readPuzzle(problem); }), advice));
}

TEST_CASE("Only a passage that cannot change a unique solution is passed over") {
  const auto verdictOn = [](const std::string& figure, const std::string& passage) {
    return readProblem(passage + "\n" + figure).account.front().verdict;
  };
  CHECK(verdictOn(sendMoreMoney, "Ein Student schrieb nach Hause.") == Verdict::irrelevant);
  CHECK(mentions(readProblem(std::string("A plea\n") + sendMoreMoney).notes.at(0), "“A plea” is passed over"));
  CHECK(verdictOn("TWO + TWO = FOUR", "A plea") == Verdict::notUnderstood);
  for (const char* passage :
       {"He had 3 wishes.", "Nobody likes MONEY.", "Zeros are welcome anywhere.", "Führende Nullen sind erlaubt.",
        "Feel free to reuse things.", "How much did he need?", "Wie viel braucht er?"}) {
    INFO(passage);
    CHECK(verdictOn(sendMoreMoney, passage) == Verdict::notUnderstood);
  }
}

TEST_CASE("Each kind of condition and question is spelled, stored, answered and explained") {
  const auto [text, spelling, answer] = GENERATE(table<std::string, std::string, std::string>({
      {"63□25 is divisible by 5 and 9. What is the missing digit?",
       "63?25 is a multiple of 5; 63?25 is a multiple of 9; find the blank", "2"},
      {"The number ?4? is a multiple of 45 and odd. Find the sum of the missing digits.",
       "?4? is a multiple of 45; ?4? is odd; ?4? >= 100; find the sum of the blanks", "14"},
      {"1? + 2? = 4?. The total is a multiple of 8 and more than 40. Find the total.",
       "1? + 2? = 4?; the result is a multiple of 8; the result > 40; find the result", "48"},
      {"TWO + TWO = FOUR. W is 2 or 4. Find the largest T.",
       "TWO + TWO = FOUR; W equals 2 or W equals 4; find the largest T", "9"},
      {"ABC = A! + B! + C!. Find ABC.", "ABC = A! + B! + C!; find ABC", "145"},
      {"A.B × 3 = 7.B. What is A.B?", "AB / 10 * 3 = 7B / 10; find AB / 10", "2.5"},
      {"1 / A = 0.1(A). Find A.", "1 / A = 1 / 10 + 0A / 90; find A", "6"},
      {"TO + GO = OUT. What is the difference between T and G?", "TO + GO = OUT; find |T - G|", "6"},
      {"TWO + TWO = FOUR. Find the product of all possible values of T.",
       "TWO + TWO = FOUR; find the product of all values of T", "504"},
      {"A + B = C. Use the digits 1, 2, 3 and 7. Which digit is not used?",
       "A + B = C; only digits 1 to 3, 7; find the unused digit", "7"},
      {"In base 7, TO + GO = OUT. Find T + G in base 7.", "TO + GO = OUT; find T + G in base 7", "10"},
      {"TO + GO = OUT. Decode \"81, 81: 102!\"", "TO + GO = OUT; decode 81, 81: 102!", "GO, GO: OUT!"},
      {" 2?\n+15\n---\n ?2\n+1?\n---\n 61", "2? + 15 = ?2 = 61 - 1?", "1"},
  }));
  INFO(text);
  const Puzzle puzzle = readPuzzle(text);
  CHECK(spell(puzzle) == spelling);
  CHECK(readSpelling(spelling, puzzle.options) == puzzle);
  CHECK(answersTo(puzzle).values == std::vector{answer});

  const Model model(puzzle);
  const Reasoning reasoning = reason(model);
  CHECK_FALSE(workedSolution(model, {}, {}).steps.empty());
  for (const Assignment& solution : search(puzzle, {.keep = 100}).solutions) {
    for (std::size_t unknown = 0; unknown < solution.size(); ++unknown)
      CHECK(reasoning.board[framework::variableAt(unknown)].contains(solution[unknown]));
  }
}

TEST_CASE("The choice that matches the answer is named") {
  const auto [choices, label] = GENERATE(table<std::string, std::string>({{"(A) 7 (B) 8 (C) 9", "B"},
                                                                          {"\na) 1\nb) 2\nc) none of these", "c"},
                                                                          {"\n- 6\n- 7\n- 8", "C"},
                                                                          {"\n**A** 8\n**B** 2\n**C** 5\n**D** 7", "A"},
                                                                          {"(A) 1 (B) 2", ""}}));
  CHECK(matchingChoice(readWholeProblem("TO + GO = OUT. What is G? " + choices, {}, {}).account, "8") == label);
}

TEST_CASE("Words are taken for what they say") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"Solve:\n SEND\n+MORE\n-----\nMONEY", sendMoreMoney},
      {"Now solve TO + GO = OUT!", "TO + GO = OUT"},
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
