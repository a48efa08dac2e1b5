#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/game/dealer.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/easing.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"
#include "ui/print/instructions.hpp"
#include "ui/print/printed_table.hpp"
#include "ui/print/puzzle_panel.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::test {
namespace {

std::string textOfPdf(const std::string& pdf) {
  const Scratch scratch;
  return shell(scratch, "pdftotext -layout - -", pdf).out;
}

std::string textOfSheet(const std::vector<Puzzle>& puzzles, const ui::WorksheetOptions& options) {
  return textOfPdf(ui::makeWorksheet(puzzles, options).value_or(ui::Worksheet{}).booklet.pdf());
}

std::string printedText(const Table& table) {
  ui::Pages pages(PaperSize::a4, "Title");
  pages.beginSection("");
  ui::printTable(pages, table, {9}, 0);
  return textOfPdf(pages.booklet().pdf());
}

TEST_CASE("A worksheet's solution has its table of tries, and a long one is abridged") {
  const std::string text =
      textOfSheet({readPuzzle("DONALD + GERALD = ROBERT"), readPuzzle("SHADES + HORRID = DISMAL")}, {});
  CHECK((mentions(text, "✓") && mentions(text, "✗") && mentions(text, "Solved: 526485 + 197485 = 723970.")));
  CHECK(mentions(text, "trial and error"));
  CHECK(std::ranges::count(text, '\f') <= 5);
}

TEST_CASE("A worksheet puts a problem's conditions and question to the pupil, and keeps the answer for the key") {
  std::vector<Puzzle> problems{readPuzzle("TWO + TWO = FOUR; W is even; only digits 1 to 9; find the largest FOUR"),
                               readPuzzle("SEND + MORE = MONEY; decode 1085 15"),
                               readPuzzle("AB is a square; BA is prime; find AB")};
  if (GENERATE(false, true))
    std::ranges::transform(problems, problems.begin(), [](const Puzzle& one) { return easedTo(one, 1).puzzle; });
  const std::string text = textOfSheet(problems, {});
  const std::string pupil = text.substr(0, text.find("Answers"));
  for (const char* words : {"W is even", "Only digits 1 to 9", "How large can FOUR be?", "Decode this", "BA is prime"})
    CHECK(mentions(pupil, words));
  const std::string solutions = text.substr(text.find("Worked solutions"));
  for (const std::string answer : {"1856", "MORE ME", "16"}) {
    CHECK((!mentions(pupil, answer) &&
           mentions(text.substr(pupil.size(), text.size() - pupil.size() - solutions.size()), "Answer: " + answer)));
    CHECK(mentions(solutions, answer + "."));
  }
}

TEST_CASE("Digits to cross out go below a wide sum, whose givens are stated once") {
  const auto heightOf = [](const char* puzzle, bool grid) {
    return ui::makeWorksheet({readPuzzle(puzzle)}, {.grid = grid})
        .value_or(ui::Worksheet{})
        .placements.at(0)
        .place.height;
  };
  const char* wide = "NECESSARY + ANT = 912134176; N = 9";
  CHECK(heightOf(wide, true) > heightOf(wide, false) + 100);
  CHECK(heightOf(sendMoreMoney, true) == heightOf(sendMoreMoney, false));
  const std::string text = textOfSheet({readPuzzle(wide)}, {.grid = true, .answers = false, .workedSolutions = false});
  CHECK((mentions(text, "Given: N = 9") && !mentions(text, "; N = 9")));
}

TEST_CASE("The key follows the pupil's boxes, and the secret message stays off the pupil's page") {
  const std::string text = textOfSheet({readPuzzle(sendMoreMoney)}, {.example = true, .secret = "Dozen <b>"});
  const std::string pupil = text.substr(0, text.find("Answers"));
  CHECK((mentions(pupil, "An example") && mentions(pupil, "puzzle 1") && !mentions(pupil, "Dozen")));
  CHECK((mentions(text, "D = 7, E = 5, M = 1, N = 6, O = 0, R = 8, S = 9, Y = 2") &&
         mentions(text, "Secret message: Dozen <b>")));
}

TEST_CASE("A sheet says which puzzles have several solutions, and takes none that has no solution") {
  for (const char* puzzle : {"TWO + TWO = FOUR", "TWO + TWO = FOUR; find F"})
    CHECK(
        mentions(textOfSheet({readPuzzle(puzzle)}, {.answers = false, .workedSolutions = false}), "Several solutions"));
  CHECK_FALSE(mentions(textOfSheet({readPuzzle(sendMoreMoney)}, {}), "Several solutions"));
  CHECK_THROWS_AS(textOfSheet({readPuzzle(sendMoreMoney), readPuzzle("AB + CD = EFGH")}, {}), InputError);
}

TEST_CASE("A printed solution takes at most two pages, and names no carry that the pupil's page does not") {
  const std::vector<LibraryEntry> entries = Library::loadBundled(Scratch().folders()).entries;
  int withNames = 0;
  for (std::size_t at = 7; at < entries.size(); at += isSanitized ? 240 : 40) {
    INFO(entries[at].spelling);
    const std::string text = textOfSheet({puzzleOf(entries[at])}, {.answers = false});
    const std::size_t start = text.rfind('\f', text.find("Worked solutions"));
    const std::string solution = text.substr(start + 1);
    CHECK(std::ranges::count(solution, '\f') <= 2);
    for (const char* name : {"α", "β", "γ", "δ", "ε"})
      CHECK((!mentions(solution, name) || mentions(text.substr(0, start), name)));
    withNames += mentions(solution, "α") ? 1 : 0;
  }
  CHECK((withNames > 0 || isSanitized));
}

TEST_CASE("Twelve two-digit puzzles take one page, with their answers in a strip and instructions that fit") {
  Dealer dealer({}, 3);
  std::vector<Puzzle> puzzles(12);
  for (std::size_t at = 0; at < puzzles.size(); ++at) puzzles[at] = dealer.next(missingDigitLevels[at % 3], {}).puzzle;
  const std::string text =
      textOfSheet(puzzles, {.paper = GENERATE(PaperSize::a4, PaperSize::letter), .workedSolutions = false});
  CHECK((std::ranges::count(text, '\f') == 1 && mentions(text, "strip") && !mentions(text, "letter") &&
         !mentions(text, "?")));
  for (const Puzzle& puzzle : puzzles)
    CHECK(mentions(text, typeset(spell(puzzle, firstSolution(puzzle).value_or(Assignment{})))));
  CHECK_FALSE(mentions(textOfSheet(puzzles, {.answers = false, .workedSolutions = false}), "="));

  puzzles.resize(60, puzzles.front());
  const std::string longer = textOfSheet(puzzles, {.workedSolutions = false, .instructions = "Fill <b>them</b> in."});
  CHECK((mentions(longer, "Fill <b>them</b> in.") && !mentions(longer, "empty box")));
  for (const std::string_view page : split(longer, "\f")) CHECK(mentions(page, "strip"));
}

TEST_CASE("The instructions tell written digits from given ones") {
  const auto instructions = [](const char* puzzle) {
    return ui::instructionsFor(std::vector{readPuzzle(puzzle)}).plain();
  };
  CHECK((mentions(instructions("A4 + AB = BCA"), "not used up") && !mentions(instructions("A4 + AB = BCA"), "given")));
  CHECK((mentions(instructions("TO + GO = OUT; T = 2"), "given") &&
         !mentions(instructions("TO + GO = OUT; T = 2"), "not used up")));
}

TEST_CASE("On each page, a table has its headings and a first row in full") {
  Table table{{"units", "tens"}, {}};
  for (int row = 0; row < 100; ++row)
    table.rows.push_back({{row == 0 ? "first" : "", row}, Table::Row::Verdict::fails});
  const std::string text = printedText(table);
  const auto pages = split(text, "\f");
  REQUIRE(pages.size() > 1);
  for (const std::string_view page : pages) CHECK((mentions(page, "units") && mentions(page, "first")));
}

TEST_CASE("A printed table breaks no equation, however many columns it has") {
  for (const std::size_t columns : {3, 5, 20}) {
    const Text cell = say("some words before $A + B + C = 17$ and some more words after it");
    const std::string text = printedText(
        {std::vector<Text>(columns, "units"), {{std::vector(columns, cell), Table::Row::Verdict::survives}}});
    std::size_t whole = 0;
    for (std::size_t at = 0; (at = text.find("A + B + C = 17", at)) != std::string::npos; ++at) ++whole;
    CHECK((whole == columns && mentions(text, "✓")));
  }
}

TEST_CASE("A worksheet never lists letters in the order of their digits") {
  const Puzzle puzzle = readPuzzle("AB + C = DE");
  for (const Assignment& digits : {Assignment{1, 2, 3, 4, 5}, {9, 7, 5, 3, 1}, {1, 9, 5, 2, 4}}) {
    Assignment listed;
    for (const int letter : ui::listingOrder(puzzle, {digits})) listed.push_back(digits[letter]);
    CHECK(std::is_permutation(listed.begin(), listed.end(), digits.begin(), digits.end()));
    CHECK_FALSE((std::is_sorted(listed.begin(), listed.end()) || std::is_sorted(listed.rbegin(), listed.rend())));
  }
}

}  // namespace
}  // namespace alphametic::test
