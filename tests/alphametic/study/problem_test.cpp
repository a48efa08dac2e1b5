// Explanations of whole problems: conditions, rules for digits and the answer.
#include <nlohmann/json.hpp>

#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/study/progress.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/clauses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/checker.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::string replyFor(const std::string& problem) {
  return wordedAnswerTo(readSpelling(problem)).value_or(WordedAnswer{}).text.plain();
}

nlohmann::json traceJsonOf(const std::string& problem, const std::stop_token& stop = {}) {
  const Model model(readSpelling(problem));
  return nlohmann::json::parse(toJson(model, explain(model, reason(model), stop)));
}

TEST_CASE("The answer comes with its arithmetic") {
  CHECK(replyFor("TO + GO = OUT; find O + U + T") == "Answer: O + U + T = 1 + 0 + 2 = 3.");
  CHECK(replyFor("TO + GO = OUT; decode 812 102") == "Answer: 812 102 spells GOT OUT.");
  CHECK(replyFor("AB + BA = CDC; find A + B").starts_with("All the solutions give the same answer."));
  CHECK(mentions(replyFor("AB + BA = CDC; find the largest AB"), "AB can be 38, 47, 56, 65, 74 or 83."));
  CHECK(mentions(replyFor("AB + BA = CDC; A < B; find the sum of all values of A"), "3 + 4 + 5 = 12"));
  CHECK(replyFor("AB + AB = ABC; find A").empty());
}

TEST_CASE("A question about blanks asks for them by name") {
  CHECK(clausesOf(readSpelling("?7 + 2? = 61; find the sum of the blanks")).back().words ==
        "What is the sum of the blanks?");
}

TEST_CASE("JSON has one answer, or the values on which the solutions differ, or says that it was stopped") {
  CHECK(traceJsonOf("AB + BA = CDC; find A + B")["answer"] == "11");
  const nlohmann::json open = traceJsonOf("AB + BA = CDC; A < B; find A");
  CHECK((open["question"] == "find A" && !open.contains("answer")));
  CHECK(open["answers"] == std::vector<std::string>{"3", "4", "5"});

  std::stop_source stop;
  stop.request_stop();
  const nlohmann::json stopped = traceJsonOf("TO + GO = OUT; find T", stop.get_token());
  CHECK((stopped["complete"] == false && !stopped.contains("answer")));
}

TEST_CASE("A way that gets stuck does not give the answer away") {
  const Model model(readSpelling("SEND + MORE = MONEY; find MONEY"));
  CHECK(mentions(toMarkdown(model, workedSolution(model)), "10652**."));
  CHECK_FALSE(mentions(toPlainText(model, workedSolution(model, {}, {classicTechniques})), "10652"));
}

TEST_CASE("The independent checker accepts problems in base ten, and refuses a condition that says too much") {
  for (const char* text : {"TEN is a square; NET is a square; TEN is a multiple of 13", "A679B is a multiple of 72",
                           "AB + BA = CDC; AB is prime; A < B", "A + B + C = DE; only digits 1 to 5"}) {
    const Model model(readSpelling(text));
    INFO(text);
    CHECK(faultIn(traceJsonOf(text)).empty());
    CHECK(faultIn(nlohmann::json::parse(toJson(model, workedSolution(model)))).empty());
  }
  nlohmann::json greedy = traceJsonOf("A679B is a multiple of 72");
  greedy["steps"][0]["removed"]["B"].push_back(2);
  CHECK(mentions(faultIn(greedy), "does not follow"));
}

TEST_CASE("Why-not and the student's own reasons can rest on a condition") {
  const Model model(readSpelling("AB + BA = CDC; A is odd"));
  const Variable letter = model.structure().letters.front();
  CHECK(explainWhyNot(model, reason(model), letter, 4).steps.back().condition == 0);
  const Board& start = model.rules().start();
  const Means byCondition{Means::Depth::looks, {technique::condition}};
  CHECK(justify(model, start, {{{letter, {4}}}}, byCondition).reachesGoal);
  CHECK_FALSE(justify(model, start, {{{letter, {3}}}}, byCondition).reachesGoal);
  Board even = model.rules().start();
  even[letter] = {4};
  CHECK(plainContradiction(model, even).has_value());
}

TEST_CASE("Letters that may repeat can be many more than the digits") {
  constexpr int letters = 70;
  Puzzle puzzle{.digitRules = {.sharing = DigitRules::Sharing::mayRepeat}};
  Word word;
  for (int letter = 0; letter < letters; ++letter) {
    puzzle.letters.push_back("L" + std::to_string(letter));
    word.push_back({Cell::Kind::letter, letter});
  }
  const Node twice{Operation::word, word};
  puzzle.figures = {
      Equation{{{twice, twice, {Operation::add, {}}}, {{Operation::word, Word(letters, {Cell::Kind::digit, 4})}}}}};
  const Model model(puzzle);
  CHECK(reason(model).status == Status::solved);
  CHECK(workedSolution(model).status == Status::solved);
}

}  // namespace
}  // namespace alphametic::test
