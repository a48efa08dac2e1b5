#include <algorithm>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/divisions.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

constexpr const char* netDivision = "AREPN / TR = NET [ADF, TFP, THT, EN, IE, TE]";
constexpr const char* oneSeven = "???????? / ??? = ?7??? [????, ???, ???, ????, ???, ????, -, ????, 0]";

std::string divisionIn(const std::string& text) { return spell(readPuzzle(text)); }
std::uint64_t divisionCount(const std::string& text) { return search(readPuzzle(text)).count; }
std::string divisionComplaint(const std::string& text) {
  return complaintOf([&] { readPuzzle(text); });
}

TEST_CASE("One division is read from every layout") {
  const std::string rows = "   ADF\n    TFP\n    THT\n      EN\n      IE\n      TE\n";
  const std::string text =
      GENERATE_COPY(std::string(netDivision), "     NET\nTR)AREPN\n" + rows,
                    "Tuesday's puzzle\n```\n     NET\n  ┌─────\nTR│AREPN\n" + rows + "```", "TR)AREPN(NET\n" + rows,
                    "TR/AREPN\\NET\n" + rows, "TR⟌AREPN = NET\n" + rows, "   __NET\nTR)A̅R̅E̅P̅N̅\n" + rows,
                    std::string("net\ntr)arepn\nadf\ntfp\ntht\nen\nie\nte."),
                    std::string("AREPN : TR = NET r TE\n-ADF↓\n----\n TFP\n-(THT)\n   EN\n  -IE"),
                    std::string("AREPN | TR\nADF   |----\n TFP  | NET\n THT\n   EN\n   IE\n   TE"),
                    std::string("AREPN/TR=NET-ADF=TFP-THT=EN-IE=TE"),
                    std::string("AREPN ÷ TR = NET; − ADF = TFP; − THT = EN; − IE = TE."),
                    std::string("AREPN / TR = NET\n- ADF = TFP\n- THT = EN\n- IE = TE"));
  INFO(text);
  CHECK(divisionIn(text) == netDivision);
}

TEST_CASE("The listed divisions give their counts") {
  const auto cases = nlohmann::json::parse(contentsOf(sourceFolder() / "tests/cases/problems.json"));
  int found = 0;
  for (const auto& entry : cases) {
    if (!mentions(entry.at("name").get<std::string>(), "division")) continue;
    INFO(entry.at("name"));
    CHECK(search(readPuzzle(entry.at("text").get<std::string>())).count == entry.at("count"));
    ++found;
  }
  CHECK(found >= 8);
}

TEST_CASE("A skeleton's blanks may be any of several signs, and its indentation shows a 0") {
  std::string text =
      "      ?7???\n   ________\n??\?)????????\n    ????\n    ----\n      ???\n      ???\n      ---\n"
      "      ????\n       ???\n      ----\n        ????\n        ????\n        ----";
  const char blank = GENERATE('?', '*', '_', '.', 'x', 'X');
  std::ranges::replace(text, '?', blank);
  const Reading reading = readProblem(text);
  CHECK(spell(reading.puzzle) == oneSeven);
  CHECK(reading.notes.size() == (blank == '?' ? 0 : 1));
}

TEST_CASE("Without indentation, a division is read in the one way that has a solution") {
  CHECK(divisionIn("???\n12)12?4\n12\n24\n24\n0") == "12?4 / 12 = ??? [12, 24, -, 24, 0]");
  CHECK(divisionIn("12)1224\n12\n24\n24") == "1224 / 12 = ??? [12, 24, -, 24, 0]");
  CHECK(mentions(divisionComplaint("???\n12)1???\n12\n24\n24\n0"), "ambiguous"));
}

TEST_CASE("The one-line forms may have a 0 in the quotient") {
  // 5687 / 27 = 210 and 8275 / 27 = 306, with remainders.
  CHECK(divisionIn("FGIH/CH=CBA-FE=CI-CH=BH") == "FGIH / CH = CBA [FE, CI, CH, BH, -]");
  CHECK(divisionIn("ICHF / CH = DAG; - IB = BHF; - BGC = BD") == "ICHF / CH = DAG [IB, BHF, -, BGC, BD]");
  CHECK(readProblem("ICHF/CH=DAG-IB=BHF-BGC=BD", {}).notes.size() == 1);
}

TEST_CASE("A division without rows may have a remainder") {
  const std::string text =
      GENERATE("ABC / 7 = CB remainder 1", "ABC ÷ 7 = CB r 1", "ABC/7=CB R1", "ABC / 7 = CBr1", "ABC : 7 = CB rem. 1",
               "ABC / 7 = CB, with a remainder of 1.", "ABC / 7 = CB (remainder 1)", "ABC ÷ 7 = CB……1",
               "   CB r 1\n7)ABC", "7) ABC\n  ---\n    CB r1", "ABC / 7 = CB [1]");
  INFO(text);
  CHECK(divisionIn(text) == "ABC / 7 = CB [1]");
}

TEST_CASE("A remainder is less than the divisor") {
  CHECK(divisionCount("?? / 4 = 5 remainder ?") == 4);
  CHECK(divisionCount("2? / 4 = 5 [20, ?]") == 4);
  CHECK(divisionCount("AB / 4 = 5 r 4") == 0);
}

TEST_CASE("A remainder that is left out is 0, unless the rows show that it is not") {
  CHECK(divisionIn("  2?\n4)??\n  8\n  1?\n  1?") == "?? / 4 = 2? [8, 1?, 1?, 0]");
  const Reading figures = readProblem("AREPN/TR=NET-ADF=TFP-THT=EN-IE", {});
  CHECK(spell(figures.puzzle) == "AREPN / TR = NET [ADF, TFP, THT, EN, IE, ??]");
  CHECK(mentions(figures.notes.back(), "remainder"));
}

TEST_CASE("A row starts with 0 only where the paper shows it") {
  CHECK(divisionCount("48 / 4 = 12 [4, Z8, 8, Z]") == 1);
  CHECK(divisionCount("4Z8 / 4 = 1Z2 [4, Z8, -, 8, Z]") == 1);
  CHECK(divisionCount("1224 / 12 = 1Z2 [12, Z2, ZZ, Z24, 24, Z]") == 1);
  CHECK(divisionCount("48 / 4 = 12 [4, ?8, 8, ?]") == 0);
  CHECK(divisionCount("52 / 4 = 13 [Z, 12, 12, 0]") == 1);
  CHECK(divisionCount("53 / 4 = 13 [4, 13, 12, Z1]") == 0);
}

TEST_CASE("A blank that is brought down is one digit") {
  const Puzzle puzzle = readPuzzle("5? / 4 = 1? [4, 1?, 1?, 0]");
  CHECK(puzzle.blankCount == 3);
  CHECK(search(puzzle).count == 2);
  CHECK(divisionCount("5? / 4 = 1? [4, 16, 1?, 0]") == 1);
}

TEST_CASE("A division that does not fit is an error that names the row") {
  const std::string head = "     NET\nTR)AREPN\n   ADF\n";
  CHECK(
      mentions(divisionComplaint(head + "    TFN\n    THT\n      EN\n      IE\n      TE"), "line 4, column 5: row 2 "));
  CHECK(mentions(divisionComplaint(head + "    TF P\n    THT\n      EN\n      IE\n      TE"), "row 2 "));
  CHECK(mentions(divisionComplaint(head + "    TFP\n   THTH\n      EN\n      IE\n      TE"), "row 3 "));
  CHECK(mentions(divisionComplaint(head + "TFP\nTHT\nEN\nIE\nTE\nTR\nT"), "row 7 "));
  CHECK(mentions(divisionComplaint(head + "    TFP"), "row 2"));
  CHECK(mentions(divisionComplaint("AREPN/TR=NET-ADF=TFP-THT=EP-IE=TE"), "row 4 "));
  CHECK(mentions(divisionComplaint("AREPN / TR = NET [ADF, TFP, THT]"), "row 4"));
  CHECK(mentions(divisionComplaint("  1.5\n2)A.0\n  2\n  10\n  10"), "decimals"));
}

TEST_CASE("What only resembles a division keeps its reading") {
  CHECK(divisionIn("1) SEND\nMORE\nMONEY") == "SEND + MORE = MONEY");
  CHECK(divisionIn("7) AB\n- CD\n--\nE") == "AB - CD = E");
  CHECK(divisionIn("ABC / D\n---\nEF") == "ABC / D = EF");
  CHECK(divisionIn("AB / C = D - E = F") == "AB / C = D - E = F");
  CHECK(divisionIn("AB / C = DE - FG = H - I") == "AB / C = DE - FG = H - I");
}

TEST_CASE("A division reads back from its spelling, and from paper") {
  Random random(41);
  for (int round = 0; round < rounds(400); ++round) {
    const WorkedDivision worked = workedDivision(random, 10, random.between(1, 3), random.between(2, 5),
                                                 random.between(0, 2) * 35, random.between(0, 1) * 25);
    const std::string text = worked.stacked(random);
    INFO(text);
    const Puzzle puzzle = readPuzzle(worked.spelling());
    REQUIRE(spell(puzzle) == worked.spelling());
    REQUIRE(mayHaveSolution(puzzle, UINT64_MAX));
    REQUIRE(readPuzzle(text) == puzzle);
  }
}

}  // namespace
}  // namespace alphametic::test
