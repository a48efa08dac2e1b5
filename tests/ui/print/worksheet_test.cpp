#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"
#include "ui/print/printed_table.hpp"
#include "ui/print/puzzle_panel.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::test {
namespace {

std::string textOfPdf(const std::string& pdf) {
  const Scratch scratch;
  return shell(scratch, "pdftotext -layout - -", pdf).out;
}

std::string printedText(const Table& table) {
  ui::Pages pages(PaperSize::a4, "Title");
  pages.beginSection("");
  ui::printTable(pages, table, {9}, 0);
  return textOfPdf(pages.finish());
}

TEST_CASE("A worksheet's solution has its table of tries, and a long one is abridged") {
  const std::string text =
      textOfPdf(ui::makeWorksheet({readPuzzle("DONALD + GERALD = ROBERT"), readPuzzle("SHADES + HORRID = DISMAL")}, {})
                    .value_or(""));
  CHECK((mentions(text, "✓") && mentions(text, "✗") && mentions(text, "Solved: 526485 + 197485 = 723970.")));
  CHECK(mentions(text, "trial and error"));
  CHECK(std::ranges::count(text, '\f') <= 5);
}

TEST_CASE("A worksheet puts a problem's conditions and question to the pupil, and keeps the answer for the key") {
  const std::vector<Puzzle> problems{
      readPuzzle("TWO + TWO = FOUR; W is even; only digits 1 to 9; find the largest FOUR"),
      readPuzzle("SEND + MORE = MONEY; decode 1085 15"), readPuzzle("AB is a square; BA is prime; find AB")};
  const std::string text = textOfPdf(ui::makeWorksheet(problems, {.forBeginners = GENERATE(false, true)}).value_or(""));
  const auto pages = split(text, "\f");
  REQUIRE(pages.size() >= 3);
  const std::string pupil(pages[0]);
  for (const char* words : {"W is even", "Only digits 1 to 9", "How large can FOUR be?", "Decode this", "BA is prime"})
    CHECK(mentions(pupil, words));
  const std::string solutions = text.substr(text.find("Worked solutions"));
  for (const std::string answer : {"1856", "MORE ME", "16"}) {
    CHECK((!mentions(pupil, answer) && mentions(std::string(pages[1]), "Answer: " + answer)));
    CHECK(mentions(solutions, answer + "."));
  }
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
