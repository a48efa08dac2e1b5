#include <array>

#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::string workedText(const std::string& puzzle) {
  const Model model(readPuzzle(puzzle));
  return toPlainText(model, abridged(workedSolution(model)));
}

TEST_CASE("A column with a single number in it is still told as a sentence") {
  CHECK(mentions(workedText("A7 + B0 = A07"), "Units: the column comes to 7, so nothing is carried out."));
  CHECK(mentions(workedText("2A + 30 = 51"), "A = 1"));
  CHECK_FALSE(mentions(workedText("2A + 30 = 51"), "A = 1, so A = 1"));
}

TEST_CASE("A division ends with its remainder, if it has one") {
  CHECK(workedText("AB / 7 = 6 [42, 3]").ends_with("Solved: 45 / 7 = 6, remainder 3.\n"));
  CHECK(workedText("AB / 7 = 6 [42, 0]").ends_with("Solved: 42 / 7 = 6.\n"));
}

// To accept a change of wording, read it, and run this test with REWRITE_EXAMPLES=1.
TEST_CASE("The examples of worked solutions read as they did") {
  const std::array<std::pair<const char*, const char*>, 17> examples{{
      {"send-more-money", sendMoreMoney},
      {"choir-horn-fiddle", "CHOIR + HORN = FIDDLE"},
      {"donald-gerald-robert", "DONALD + GERALD = ROBERT"},
      {"forty-ten-ten-sixty", "FORTY + TEN + TEN = SIXTY"},
      {"to-go-out", "TO + GO = OUT"},
      {"written-digits", "3A + 25 = B2"},
      {"given", "CROSS + ROADS = DANGER; S = 3"},
      {"difference", "MUSSEL - CLAM = COAST"},
      {"times-four", "ABCD * 4 = DCBA"},
      {"long-multiplication", "ABC * DE = [FEC, DEC] = HGBC"},
      {"square", "TWO * TWO = THREE"},
      {"blanks", "?7? + 2?6 = ?041"},
      {"several-solutions", "AB + BA = CDC"},
      {"no-solution", "AB + AB = ABC"},
      {"multiple", "A679B is a multiple of 72; find A + B"},
      {"squares", "TEN is a square; NET is a square; TEN > NET; TEN is odd; NET is a multiple of 13; find TEN"},
      {"condition-and-question", "TWO + TWO = FOUR; W is odd; T > W; find the largest FOUR"},
  }};
  for (const auto& [name, puzzle] : examples) {
    const std::filesystem::path path = sourceFolder() / "tests/cases/worked" / (std::string(name) + ".txt");
    if (std::getenv("REWRITE_EXAMPLES") != nullptr) writeFile(path, workedText(puzzle));
    CHECK(workedText(puzzle) == contentsOf(path));
  }
}

TEST_CASE("The example of a long division reads as it did") {
  const std::string text = workedText("TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]");
  const std::filesystem::path path = sourceFolder() / "tests/cases/worked/long-division.txt";
  if (std::getenv("REWRITE_EXAMPLES") != nullptr) writeFile(path, text);
  CHECK(text == contentsOf(path));
}

TEST_CASE("SEND + MORE = MONEY is worked in at most ten lines of reasoning") {
  const Model model(readPuzzle(sendMoreMoney));
  const Explanation solution = workedSolution(model);
  CHECK(solution.lineCount() <= 10);
  CHECK(std::ranges::none_of(solution.steps, &Step::citesTable));
}

TEST_CASE("A long worked solution gives its opening, what is left and the answer") {
  const Model model(readPuzzle("SHADES + HORRID = DISMAL"));
  const Explanation whole = workedSolution(model);
  REQUIRE(whole.lineCount() > mostLinesUnasked);
  const Explanation brief = abridged(whole);
  CHECK(brief.lineCount() + brief.linesLeftOut == whole.lineCount());
  CHECK(mentions(brief.ending.plain(), std::to_string(brief.linesLeftOut)));
  CHECK(brief.answer == whole.ending);
}

TEST_CASE("Two letters that can swap are tried once") {
  const std::string text = workedText("ASSORT + PARENT = DOTTED");
  CHECK(mentions(text, "swapped"));
}

TEST_CASE("A worked solution starts from the user's moves") {
  const Model model(readPuzzle("CROSS + ROADS = DANGER"));
  const Structure& structure = model.structure();
  const Explanation right =
      workedSolution(model, {}, {allTechniques, {parseUserMove(structure, UserMove::Kind::select, "S=3")}});
  CHECK((right.status == Status::solved && !right.steps.front().technique));
  CHECK(right.lineCount() < workedSolution(model).lineCount());
  CHECK(workedSolution(model, {}, {allTechniques, {parseUserMove(structure, UserMove::Kind::select, "S=2")}}).status ==
        Status::contradiction);
}

TEST_CASE("With only the classic rules, a worked solution stops where they do") {
  const Model model(readPuzzle(sendMoreMoney));
  const Explanation solution = workedSolution(model, {}, {classicTechniques});
  const Board stuck = reason(model, {classicTechniques}).board;
  CHECK(solution.status == Status::stuck);
  for (const Variable variable : model.rules().unknowns()) CHECK(solution.board[variable] == stuck[variable]);
}

TEST_CASE("A product of two written digits is spelled out") {
  const Model model(readPuzzle("989 * 4 = A9BC"));
  CHECK(mentions(toPlainText(model, workedSolution(model, {}, {classicTechniques})), "Units: 9 × 4 = 36, so C = 6"));
}

}  // namespace
}  // namespace alphametic::test
