// Worked solutions that reason in whole numbers, and that argue a question.

#include <regex>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/checker.hpp"
#include "tests/support/claim_checker.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

constexpr const char* solitarySeven = "???????? / ??? = ?7??? [????, ???, ???, ????, ???, ????, -, ????, 0]";

/// The JSON of a worked solution that both checkers accept.
nlohmann::json checkedWorking(const Puzzle& puzzle) {
  const Model model(puzzle);
  const Explanation worked = workedSolution(model);
  nlohmann::json told = nlohmann::json::parse(toJson(model, worked));
  INFO(spell(puzzle) << " in base " << puzzle.options.base);
  int claims = 0;
  for (const std::string& fault : {faultIn(told, puzzle.options.zeros), faultInSentences(model, worked, claims)}) {
    if (!fault.empty()) FAIL_CHECK(fault);
  }
  return told;
}

std::string wholeText(const std::string& puzzle) {
  const Model model(readPuzzle(puzzle));
  return toPlainText(model, workedSolution(model));
}

TEST_CASE("Famous puzzles are argued by their ideas, in few lines", "[slow]") {
  struct Famous {
    const char* puzzle;
    int mostLines;
    const char* words;
  };
  for (const auto& [puzzle, mostLines, words] : std::initializer_list<Famous>{
           {"ABA * CD = CDCD", 2, "CDCD is 101 × CD"},
           {"YE * ME = TTT; find E + M + T + Y", 6, "TTT is 3 × 37 × T"},
           {"AB + CD + EF = GHI; find the largest GHI", 8, "GHI is at most 255"},
           {"BASE + BALL = GAMES", 12, "cancels S and E"},
           {"AB + BA = CDC; find A + B", 4, "A + B = 11"},
           {"ABC * DA = [ABC, BEE] = BABC", 10, "Solved: 175 × 41"},
           {"????? / ?? = ?8? [???, ???, ??, ???, ???, 0]", 5, "Row 3 is the divisor times 8"},
           {solitarySeven, 12, "Solved: 12128316 / 124"}}) {
    INFO(wholeText(puzzle));
    const Model model(readPuzzle(puzzle));
    CHECK(std::cmp_less_equal(workedSolution(model).lineCount(), mostLines));
    if (!isSanitized) checkedWorking(model.puzzle());
    CHECK(mentions(wholeText(puzzle), words));
  }
}

TEST_CASE("A skeleton's worked solution calls no blank by a number") {
  const std::regex numbered(R"(\?[0-9])");
  for (const char* puzzle :
       {solitarySeven, "?? * ?7 = [?1?, 9?] = ????", "5?? / ? = ?? [??, 3?, ??, 0]", "?4? * ?? = [??8, ?7?] = ???8"}) {
    const std::string text = wholeText(puzzle);
    INFO(text);
    CHECK_FALSE(std::regex_search(text.substr(text.find('\n')), numbered));
  }
}

TEST_CASE("The division with seven 7s is explained to its end", "[slow]") {
  if (isSanitized) {
    WARN("skipped: it is too slow under the sanitizers");
    return;
  }
  const Model model(readPuzzle(
      "??7??????? / ????7? = ??7?? [??????, ?????7?, ???????, ?7????, ?7????, ???????, ????7??, ??????, ??????, 0]"));
  const Explanation worked = workedSolution(model);
  CHECK((worked.status == Status::solved && worked.lineCount() < 300));
}

TEST_CASE("A question is answered without finding what nobody asked for") {
  const nlohmann::json told = checkedWorking(readPuzzle("AB + BA = CDC; find A + B"));
  CHECK((told["status"] == "solved" && told["answer"] == "11" && told["candidates"]["A"].size() > 1));
}

TEST_CASE("The largest has an example, and nothing that beats it") {
  const nlohmann::json steps = checkedWorking(readPuzzle("ABC + DE = 453; find the largest DE"))["steps"];
  const nlohmann::json example = steps.at(steps.size() - 2).at("witness");
  CHECK((example["D"] == 9 && example["E"] == 7));
  CHECK((steps.back()["shows"] == "at-most" && steps.back()["value"] == 97));
}

TEST_CASE("A count lists one order of the letters that can be swapped, and multiplies") {
  const std::string puzzle = "AB + CD = 51; count the solutions";
  const nlohmann::json told = checkedWorking(readPuzzle(puzzle));
  const std::size_t solutions = bruteForce(readPuzzle(puzzle)).size();
  CHECK((told["status"] == "solved" && told["answer"] == std::to_string(solutions)));
  CHECK(mentions(wholeText(puzzle), "The ticked rows make " + std::to_string(solutions) + " solutions."));
  CHECK(mentions(wholeText(puzzle), "in any order"));
}

TEST_CASE("The checker refuses an answer or a range that is not shown", "[slow]") {
  const nlohmann::json told = checkedWorking(readPuzzle("AB + CD = EFG; find the largest EFG"));
  nlohmann::json falseExample = told;
  for (nlohmann::json& step : falseExample["steps"]) {
    if (step.contains("witness")) step["witness"]["G"] = step["witness"]["F"];
  }
  CHECK(mentions(faultIn(falseExample), "its example is no solution"));
  nlohmann::json tooLow = told;
  for (nlohmann::json& step : tooLow["steps"]) {
    if (step.contains("value")) step["value"] = 150;
  }
  CHECK_FALSE(faultIn(tooLow).empty());
  const Model division(readPuzzle(solitarySeven));
  nlohmann::json tooTight = nlohmann::json::parse(toJson(division, workedSolution(division)));
  const auto ranged =
      std::ranges::find_if(tooTight["steps"], [](const nlohmann::json& step) { return step.contains("numbers"); });
  REQUIRE(ranged != tooTight["steps"].end());
  (*ranged)["numbers"][0]["removed"][0] = {0, 9999};
  CHECK(mentions(faultIn(tooTight), "it does not follow for a number"));
}

TEST_CASE("The answer that is argued is that of brute force", "[slow]") {
  Random random(24);
  int argued = 0;
  for (int round = 0; round < rounds(500); ++round) {
    const int base = random.between(4, 7);
    const std::string sum = randomSum(random, base, random.between(2, 3), 3);
    const std::string first = sum.substr(0, sum.find(' '));
    const std::string result = sum.substr(sum.rfind(' ') + 1);
    const std::array<std::string, 5> questions{
        "find the largest " + result, "find the smallest " + first, "count the solutions",
        "find " + first.substr(0, 1) + " + " + result.back(), "find the largest " + first + " - " + result.back()};
    const Puzzle puzzle = readPuzzle(sum + "; " + questions[round % questions.size()], {base});
    const nlohmann::json told = checkedWorking(puzzle);
    const auto shown =
        std::ranges::find_if(told["steps"], [](const nlohmann::json& step) { return step.contains("value"); });
    if (shown == told["steps"].end()) continue;
    std::set<std::int64_t> values;
    for (const Assignment& digits : bruteForce(puzzle))
      values.insert(smallValueOf(puzzle, puzzle.question.value().subject, digits).value());
    INFO(spell(puzzle) << " in base " << base);
    CHECK((*shown)["value"] == ((*shown)["shows"] == "at-most" ? *values.rbegin() : *values.begin()));
    CHECK(((*shown)["shows"] != "equals" || values.size() == 1));
    ++argued;
  }
  CHECK(argued > rounds(500) / 20);
}

TEST_CASE("Each kind of puzzle is solved, with the stated answer", "[slow]") {
  const auto lines = linesOf(contentsOf(sourceFolder() / "../shared/cases/kinds.tsv"));
  if (lines.empty()) WARN("skipped: the cases are not beside the project");
  for (std::size_t at = 1; at < lines.size(); at += isSanitized ? 20 : 1) {
    const std::size_t start = lines[at].find('\t') + 1;
    const std::size_t end = std::min(lines[at].find('\t', start), lines[at].size());
    const Model model(readPuzzle(lines[at].substr(start, end - start)));
    const nlohmann::json told = nlohmann::json::parse(toJson(model, workedSolution(model)));
    INFO(lines[at]);
    CHECK((told["status"] == "solved" &&
           told.value("answer", "") == lines[at].substr(std::min(end + 1, lines[at].size()))));
  }
}

}  // namespace
}  // namespace alphametic::test
