#include <set>

#include "alphametic/alphametic.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/study/working.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/checker.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/sum_facts.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

nlohmann::json explained(const std::string& text, int base = 10, std::string_view techniques = "all") {
  return nlohmann::json::parse(explainAsJson(text, {base}, techniques));
}

TEST_CASE("The classic rules stop where they should on SEND + MORE = MONEY") {
  const nlohmann::json result = explained(sendMoreMoney, 10, "classic");
  CHECK(result["status"] == "stuck");
  const std::set<int> twoToEight{2, 3, 4, 5, 6, 7, 8};
  CHECK(result["candidates"].get<Names>() == Names{{"S", {9}},
                                                   {"M", {1}},
                                                   {"O", {0}},
                                                   {"E", {2, 3, 4, 5, 6}},
                                                   {"N", {3, 4, 5, 6, 7}},
                                                   {"R", {4, 5, 6, 7, 8}},
                                                   {"D", twoToEight},
                                                   {"Y", twoToEight},
                                                   {"α", {0, 1}},
                                                   {"β", {1}},
                                                   {"γ", {0}},
                                                   {"δ", {1}}});
}

TEST_CASE("A part without a value is a contradiction, however many letters are open", "[scripts]") {
  for (const auto& [text, sentence] : {std::pair{"A/A = BCDE", "0 / 0 divides by 0, so it has no value."},
                                       {"BC/(A-A) = DE; A = 3", "BC / (3 − 3) divides by 0, so it has no value."},
                                       {"A^(0-1) + BC = DE; A = 0", "0^(0 − 1) has no exact value."},
                                       {"A^(1/2) + BC = DE; A = 2", "2^(1 / 2) has no exact value."}}) {
    const std::string result = explainAsJson(text, {10, ZeroRule::loneZero});
    INFO(result);
    CHECK(nlohmann::json::parse(result)["status"] == "contradiction");
    CHECK(result.find(sentence) != std::string::npos);
  }
}

TEST_CASE("The named patterns find nothing that the three classic rules do not") {
  Random random(10);
  for (int round = 0; round < rounds(400); ++round) {
    const std::string text = randomSum(random, 10, random.between(2, 4), 5);
    const nlohmann::json named = explained(text, 10, "classic");
    const nlohmann::json plain = explained(text, 10, "leading-zero,digit-taken,column");
    INFO(text);
    REQUIRE(named["status"] == plain["status"]);
    if (named["status"] != "contradiction") REQUIRE(named["candidates"] == plain["candidates"]);
  }
}

TEST_CASE("SEND + MORE = MONEY takes no case and at most 25 steps") {
  const Model model(readPuzzle(sendMoreMoney));
  const Explanation explanation = explain(model, reason(model));
  CHECK(explanation.status == Status::solved);
  CHECK(explanation.caseCount() == 0);
  CHECK(explanation.steps.size() <= 25);
  CHECK(std::any_of(explanation.steps.begin(), explanation.steps.end(),
                    [](const Step& step) { return step.relation == "N = E + 1"; }));
}

TEST_CASE("The independent checker accepts thousands of explanations", "[slow]") {
  Random random(11);
  std::map<std::string, int> endings;
  for (int round = 0; round < rounds(2000); ++round) {
    const int base = round % 6 == 0 ? 10 : random.between(4, 8);
    const int addends = random.between(2, round % 5 == 0 ? 5 : 3);
    const std::string text = randomSum(random, base, addends, random.between(base == 10 ? 5 : 2, 7));
    const nlohmann::json result = explained(text, base);
    INFO(text << " in base " << base);
    if (const std::string fault = faultIn(result); !fault.empty()) FAIL_CHECK(fault);
    const std::uint64_t count = solve(text, {base}, 0).count;
    REQUIRE(result["status"] == (count == 0 ? "contradiction" : (count == 1 ? "solved" : "ambiguous")));
    ++endings[result["status"]];
  }
  CHECK(endings.size() == 3);
}

TEST_CASE("The independent checker accepts the explanations of the teaching puzzles", "[slow]") {
  const auto lines = linesOf(contentsOf(sourceFolder() / "../shared/corpus/teaching.txt"));
  if (lines.empty()) WARN("skipped: the published puzzles are not beside the project");
  for (int at = 0; at < rounds(static_cast<int>(lines.size())); ++at) {
    const nlohmann::json result = explained(lines[at]);
    INFO(lines[at] << ": " << faultIn(result));
    CHECK((result["status"] == "solved" && faultIn(result).empty()));
  }
}

TEST_CASE("The independent checker refuses steps that are true but not proved") {
  const nlohmann::json sound = explained(sendMoreMoney);
  REQUIRE(faultIn(sound).empty());
  nlohmann::json greedy = sound;
  greedy["steps"][1]["removed"]["E"] = {7};
  CHECK(mentions(faultIn(greedy), "does not follow"));
  nlohmann::json miscited = sound;
  miscited["steps"][1]["columns"] = {1};
  CHECK(mentions(faultIn(miscited), "does not follow"));
  nlohmann::json hollow = explained("CROSS + ROADS = DANGER");
  for (auto& step : hollow["steps"]) {
    if (step.contains("cases")) step["cases"][0]["steps"].clear();
  }
  CHECK(mentions(faultIn(hollow), "no dead end"));
}

TEST_CASE("A sum of 199 words is explained, with carries of more than 64 values") {
  Random random(12);
  const nlohmann::json result = explained(wideSum(random, 199));
  CHECK(result["status"] == "solved");
  CHECK(result["start"]["β"].size() > 64);
}

TEST_CASE("Why-not keeps only the steps that are needed, and they stand on their own") {
  const Model model(readPuzzle("CROSS + ROADS = DANGER"));
  const Reasoning reasoning = reason(model);
  for (const Variable letter : model.structure().letters) {
    const int gone = (reasoning.board[letter].min() + 3) % 10;
    Explanation why = explainWhyNot(model, reasoning, letter, gone);
    why.status = Status::stuck;  // It has the status of the whole reasoning, which these steps do not reach.
    CHECK(why.steps.size() < reasoning.steps.size());
    CHECK_FALSE(why.board[letter].contains(gone));
    CHECK(faultIn(nlohmann::json::parse(toJson(model, why))).empty());
    CHECK(explainWhyNot(model, reasoning, letter, reasoning.board[letter].min()).steps.empty());
  }
}

TEST_CASE("A product whose proof would be endless says so") {
  const nlohmann::json result = explained("GOLD * IRON = LEAD * TIN");
  CHECK(result["status"] == "stuck");
  CHECK(result.value("too_long", false));
}

TEST_CASE("Each technique's example uses it") {
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    const Model model(readPuzzle(info.example));
    std::vector<Deduction> steps = reason(model).steps;
    std::ranges::copy(workOn(model, opening(model, model.rules().start())).way.steps, std::back_inserter(steps));
    INFO(info.id);
    CHECK(findTechnique(info.id) == info.technique);
    CHECK(std::ranges::any_of(steps, [&](auto& step) { return step.source->technique() == info.technique; }));
  }
}

TEST_CASE("Markdown shows a title as text") {
  const Model model(readPuzzle("<script>[a](b) *x* y\nTO + GO = OUT"));
  CHECK(mentions(toMarkdown(model, explain(model, reason(model))), R"(\<script\>\[a\](b) \*x\* y)"));
}

TEST_CASE("A carry that written digits rule out is struck by a step, not left out at the start") {
  const nlohmann::json result = explained("7Q2ST - P3R96 = 22222");
  CHECK(result["start"]["δ"] == std::vector{0, 1});
  CHECK(result["candidates"]["δ"] == std::vector{0});
  CHECK(mentions(result["steps"].dump(), "T − 6"));
}

}  // namespace
}  // namespace alphametic::test
