// Each sentence is checked from what it prints alone.
#include <algorithm>
#include <regex>
#include <set>
#include <string>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/techniques/observations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/claim_checker.hpp"
#include "tests/support/divisions.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::string printedSolutionOf(const std::string& puzzle) {
  const Model model(readPuzzle(puzzle));
  return toPlainText(model, abridged(workedSolution(model)));
}

template <typename Visit>
void forEachMatch(const std::string& text, const std::regex& pattern, Visit visit) {
  std::for_each(std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator(), visit);
}

void requireTrueSentences(const Puzzle& puzzle, bool tracesToo, int& checked) {
  const Model model(puzzle);
  INFO(spell(puzzle) << " in base " << puzzle.options.base << ", zero rule " << static_cast<int>(puzzle.options.zeros));
  std::string fault = faultInSentences(model, abridged(workedSolution(model)), checked);
  if (fault.empty() && tracesToo) fault = faultInSentences(model, explain(model, reason(model)), checked);
  if (!fault.empty()) FAIL_CHECK(fault);
}

TEST_CASE("Every sentence follows from the premises that it prints, for every kind of puzzle", "[slow]") {
  Random random(4);
  int checked = 0;
  for (int round = 0; round < rounds(900); ++round) {
    const Puzzle puzzle =
        round % 4 == 0 ? randomProblem(random) : (round % 8 == 1 ? randomDivision(random) : randomPuzzle(random));
    requireTrueSentences(puzzle, true, checked);
  }
  CHECK(checked > rounds(5000));
}

TEST_CASE("Every sentence follows from the premises that it prints, in larger bases", "[slow]") {
  Random random(5);
  int checked = 0;
  for (const char* text : {"YOUR + YOU = HEART", "HE + SEES + THE = LIGHT", "NUV * SHV = [HUJJ, SNSP, LELH] = LNSSVJ",
                           "ABC + BCA = 1398", "AA * BB = BCCB"})
    requireTrueSentences(readPuzzle(text), false, checked);
  for (int round = 0; round < rounds(60); ++round) {
    const int base = round % 3 == 0 ? random.between(7, 12) : 10;
    requireTrueSentences(readPuzzle(randomSum(random, base, random.between(2, 3), 5), {base}), round % 4 == 0, checked);
  }
  CHECK(checked > rounds(1000));
}

TEST_CASE("The check of sentences refuses one that has lost a premise") {
  const Model model(readPuzzle(sendMoreMoney));
  Explanation solution = workedSolution(model);
  int checked = 0;
  REQUIRE(faultInSentences(model, solution, checked).empty());
  for (Step& step : solution.steps) {
    for (Span& span : step.text.spans)
      span.claim = span.claim && span.claim->kind == Claim::Kind::premise ? nullptr : span.claim;
  }
  CHECK_FALSE(faultInSentences(model, solution, checked).empty());
}

TEST_CASE("The words of a fact mean what its claim holds") {
  const Model model(readPuzzle("AB + CD = EF"));
  const Variable letter = model.structure().letters[1];
  for (std::uint64_t digits = 1; digits < 1023; ++digits) {
    const Text text =
        premisesText({model.structure(), model.rules().start()}, {{letter, Candidates::fromBits(digits)}});
    const std::string words = text.plain();
    const std::set<int> named = numbersListedIn(words);
    Candidates meant;
    for (int digit = 0; digit < 10; ++digit) {
      const bool isMeant = mentions(words, "at most")
                               ? digit <= *named.begin()
                               : (mentions(words, "at least") ? digit >= *named.begin()
                                                              : named.contains(digit) != mentions(words, "not"));
      if (isMeant) meant.insert(digit);
    }
    INFO(words);
    REQUIRE((meant == Candidates::fromBits(digits) && text.claims().at(0)->cases.at(0).at(0).values == meant));
  }
}

TEST_CASE("A search over three letters is shown, and no line is empty") {
  const std::string product = printedSolutionOf("AA * BB = BCCB");
  CHECK((mentions(product, "✗") && !mentions(product, "only if A = 9, B = 5")));
  CHECK_FALSE(mentions(printedSolutionOf("ABC + BCA = 1398"), "the carry is 1, so"));
}

TEST_CASE("The largest total of a column carries no more than is concluded from it") {
  const std::regex limit(
      R"(total is at most [^,.]* = (\d+), so (?:nothing is carried out|the carry out is 0 or (1)\b))");
  Random random(6);
  int claims = 0;
  for (int round = 0; round < 30; ++round) {
    const std::string sum = round == 0 ? "HE + SEES + THE = LIGHT" : randomSum(random, 10, 3, 4);
    forEachMatch(printedSolutionOf(sum), limit, [&](const std::smatch& said) {
      INFO(sum << ": " << said.str());
      CHECK(std::stoi(said[1]) < (said[2].matched ? 20 : 10));
      ++claims;
    });
  }
  CHECK(claims >= 3);
}

TEST_CASE("Only digits that can be swapped are said to be") {
  const Model model(readPuzzle("ABC + BCA = 1398"));
  const OpenEquation units = ColumnSum(model.structure(), {{0, 1}}).open(tidied(model, model.rules().start()));
  const std::vector<Filling> fillings = listFillings(units, 20).value();
  const std::vector<Filling> swappable = trueInAnyOrder(units, fillings);
  const auto addsZero = [](const Filling& way) { return way[0] == 0 || way[1] == 0; };
  CHECK((std::ranges::count_if(fillings, addsZero) == 1 && swappable.size() + 1 == fillings.size() &&
         std::ranges::none_of(swappable, addsZero)));
}

TEST_CASE("The preface says which numbers are in the puzzle's base") {
  const std::string text = printedSolutionOf("?4 * ?0 = 1??0; base 5");
  CHECK(mentions(text, "Words and their values are in base 5"));
  CHECK(mentions(text, "14 × 30 = 1020"));
}

}  // namespace
}  // namespace alphametic::test
