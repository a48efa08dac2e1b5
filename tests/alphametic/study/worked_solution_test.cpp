#include "alphametic/study/worked_solution.hpp"

#include <regex>

#include "alphametic/alphametic.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/checker.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using nlohmann::json;

json workedJson(const Model& model, const ExplainOptions& options = {}) {
  return json::parse(toJson(model, workedSolution(model, {}, options)));
}

/// One time in three, a move or two on letters or carries.
ExplainOptions someMoves(const Model& model, Random& random) {
  ExplainOptions options;
  const std::size_t variables = model.structure().names.size();
  for (int left = variables > 0 && random.below(3) == 0 ? random.between(1, 2) : 0; left > 0; --left) {
    const Variable variable = framework::variableAt(random.below(variables));
    const Candidates& values = model.rules().start()[variable];
    options.moves.push_back(
        {static_cast<UserMove::Kind>(random.below(2)), variable, random.between(values.min(), values.max())});
  }
  return options;
}

/// How an explanation must end, by a search that does not reason.
std::string trueStatus(const Model& model, const ExplainOptions& options) {
  SearchOptions all;
  all.keep = SIZE_MAX;
  const auto count = std::ranges::count_if(search(model.puzzle(), all).solutions, [&](const Assignment& solution) {
    const std::vector<int> values = model.structure().withCarries(solution);
    return std::ranges::all_of(options.moves, [&](const UserMove& move) {
      return (values[indexOf(move.variable)] == move.value) == (move.kind == UserMove::Kind::select);
    });
  });
  return count == 0 ? "contradiction" : (count == 1 ? "solved" : "ambiguous");
}

/// Returns how it ends.
std::string requireProved(const Model& model, const ExplainOptions& options, const Explanation& explanation) {
  const json result = json::parse(toJson(model, explanation));
  const Options& rules = model.puzzle().options;
  INFO(spell(model.puzzle()) << " in base " << rules.base << ", zero rule " << static_cast<int>(rules.zeros) << ", "
                             << options.moves.size() << " moves");
  const std::string fault = faultIn(result, rules.zeros);
  if (!fault.empty()) FAIL(fault);
  const bool isAnswered = explanation.isWorked && result.contains("answer") && result["status"] == "solved";
  REQUIRE(
      (result["status"] == trueStatus(model, options) || (isAnswered && trueStatus(model, options) == "ambiguous")));
  return result["status"];
}

TEST_CASE("The independent checker accepts worked solutions and traces of every kind of puzzle", "[slow]") {
  Random random(31);
  std::map<std::string, int> endings;
  for (int round = 0; round < rounds(2000); ++round) {
    const Model model(randomPuzzle(random));
    const ExplainOptions options = someMoves(model, random);
    requireProved(model, options, explain(model, reason(model, options)));
    ++endings[requireProved(model, options, workedSolution(model, {}, options))];
  }
  for (const char* ending : {"contradiction", "solved", "ambiguous"}) CHECK(endings[ending] > rounds(100));
}

TEST_CASE("The independent checker accepts explanations with conditions and rules for digits", "[slow]") {
  Random random(36);
  std::map<std::string, int> endings;
  for (int round = 0; round < rounds(1000); ++round) {
    const Model model(randomProblem(random));
    const ExplainOptions options = someMoves(model, random);
    requireProved(model, options, explain(model, reason(model, options)));
    ++endings[requireProved(model, options, workedSolution(model, {}, options))];
  }
  for (const char* ending : {"contradiction", "solved", "ambiguous"}) CHECK(endings[ending] > rounds(100));
}

TEST_CASE("The independent checker accepts worked solutions of sums in larger bases", "[slow]") {
  Random random(32);
  for (int round = 0; round < rounds(24); ++round) {
    const int base = round % 3 == 0 ? 10 : random.between(7, 11);
    const int addends = random.between(2, 4);
    const Model model(readPuzzle(randomSum(random, base, addends, random.between(4, 7)), {base}));
    const ExplainOptions options = someMoves(model, random);
    requireProved(model, options, workedSolution(model, {}, options));
  }
}

TEST_CASE("The independent checker accepts differences and products in base ten") {
  for (const char* text : {"COUNT - COIN = SNUB", "7Q2ST - P3R96 = 22222", "ABCD * 4 = DCBA", "ABCDE * F = GGGGGG",
                           "KLL * MK = [MNPR, KLL] = SLTR", "TWO * TWO = THREE", "ME^2 = YOU"}) {
    const Model model(readPuzzle(text));
    requireProved(model, {}, workedSolution(model));
    requireProved(model, {}, explain(model, reason(model)));
  }
}

json& firstTableStep(json& worked) {
  const auto step = std::ranges::find_if(worked["steps"], [](const json& one) { return one.contains("tries"); });
  REQUIRE(step != worked["steps"].end());
  return *step;
}

TEST_CASE("The independent checker refuses a table that is incomplete, padded or says too much") {
  const json sound = workedJson(Model(readPuzzle("CROSS + ROADS = DANGER")));
  REQUIRE(faultIn(sound).empty());
  const auto faultAfter = [&](auto corrupt) {
    json corrupted = sound;
    corrupt(firstTableStep(corrupted));
    return faultIn(corrupted);
  };
  CHECK(mentions(faultAfter([](json& step) { step["tries"]["rows"].erase(0); }), "a row is missing"));
  CHECK(mentions(faultAfter([](json& step) { step["tries"]["rows"].push_back(json(step["tries"]["rows"][0])); }),
                 "comes twice"));
  CHECK(mentions(faultAfter([](json& step) { step["tries"]["rows"][0]["set"].front() = 11; }), "no way to fill"));
  CHECK(mentions(faultAfter([&](json& step) {
                   const std::string name = step["removed"].begin().key();
                   step["removed"][name].push_back(sound["candidates"][name][0]);
                 }),
                 "does not follow"));
  json miscounted = sound;
  miscounted["lines"] = sound["lines"].get<int>() - 1;
  CHECK(mentions(faultIn(miscounted), "miscounted"));
  json headStart = sound;
  headStart["start"]["S"] = sound["candidates"]["S"];
  CHECK(mentions(faultIn(headStart), "starts wrong"));
}

TEST_CASE("The independent checker holds a worked solution to its stricter rules") {
  const Model model(readPuzzle(sendMoreMoney));
  json wide = workedJson(model);
  wide["steps"][0]["columns"] = {2, 3, 4, 5};
  CHECK(mentions(faultIn(wide), "more than three columns"));

  json nested = workedJson(model);
  json whatIf = json::parse(R"({"technique": "what-if", "text": "Suppose.", "columns": [], "removed": {"E": [2]},
                                "cases": [{"assume": {"E": [2]}, "steps": []}]})");
  whatIf["cases"][0]["steps"].push_back(json(whatIf));
  nested["steps"][0] = whatIf;
  CHECK(mentions(faultIn(nested), "holds another"));
}

TEST_CASE("The independent checker refuses an extra removal in a difference or a product") {
  for (const char* text : {"COUNT - COIN = SNUB", "ABCD * 4 = DCBA", "KLL * MK = [MNPR, KLL] = SLTR"}) {
    const json sound = workedJson(Model(readPuzzle(text)));
    for (std::size_t at = 0; at < sound["steps"].size(); ++at) {
      json greedy = sound;
      json& removed = greedy["steps"][at]["removed"];
      if (removed.empty()) continue;
      removed.front().push_back(sound["candidates"][removed.begin().key()][0]);
      INFO(text << ", step " << at + 1);
      CHECK(mentions(faultIn(greedy), "does not follow"));
    }
  }
}

TEST_CASE("A puzzle always gets the same worked solution") {
  Random random(33);
  for (int round = 0; round < rounds(24); ++round) {
    const Puzzle puzzle = round % 4 == 0 ? readPuzzle(randomSum(random, 10, 2, 6)) : randomPuzzle(random);
    const Model model(puzzle);
    const json first = workedJson(model);
    REQUIRE(workedJson(model) == first);
    REQUIRE(workedJson(Model(puzzle)) == first);
  }
}

TEST_CASE("A grade is that of the worked solution, however it is asked for", "[slow]") {
  Random random(34);
  std::set<int> seen;
  for (int round = 0; round < rounds(300); ++round) {
    const Model model(round % 4 == 0 ? readPuzzle(randomSum(random, 10, 2, 6)) : randomPuzzle(random));
    const Rating rating = rate(model);
    const Explanation solution = workedSolution(model);
    const std::string worked = toJson(model, solution);
    INFO(worked);
    seen.insert(rating.grade);
    TechniqueSet used;
    for (const OutlineLine& line : outlineOf(model.structure(), solution)) used.set(line.step->idea().value(), true);
    REQUIRE((rating.lines == solution.lineCount() && rating.techniques == used &&
             static_cast<int>(rating.score) == rating.grade));
    REQUIRE(rating.lines <= std::array<std::size_t, 5>{8, 14, 24, 50, SIZE_MAX}[rating.grade - 1]);
    REQUIRE((rating.grade > 2 || !(mentions(worked, "\"cases\":") || mentions(worked, "\"then\":"))));
    REQUIRE(rateUpTo(model, 2).value_or(Rating{3}).grade == std::min(rating.grade, 3));
  }
  CHECK((isSanitized || seen.size() == 5));
  CHECK((gradeOf("I + BB = ILL") == 1 && gradeOf(sendMoreMoney) == 3));
}

TEST_CASE("The lines of a worked solution are played, saved and opened like any other step", "[slow]") {
  Random random(37);
  for (int round = 0; round < rounds(200); ++round) {
    Session session(round % 4 == 0 ? readPuzzle(randomSum(random, 10, 2, 5)) : randomPuzzle(random));
    const Model& model = *session.model;
    INFO(spell(model.puzzle()) << " in base " << model.structure().base());
    for (const Deduction& line : workOn(model, opening(model, session.engine.board())).way.steps) {
      if (line.contradiction || ideaOf(line) == technique::whatIf) break;
      session.engine.play(line);
    }
    // A step that could not be found again would come back as the user's own.
    REQUIRE(capture(restore(capture(session))).moves == capture(session).moves);
  }
}

TEST_CASE("No sentence about a sum, a difference or a product has a tuple, a negative number or + 0", "[slow]") {
  const std::regex unspoken(R"(\(\d+, \d|−\d|\+ 0\b)");
  Random random(35);
  for (int round = 0; round < rounds(250); ++round) {
    const Model model(round % 20 == 0 ? readPuzzle(randomSum(random, 10, 3, 6)) : randomPuzzle(random));
    const auto isSigned = [](const Block& block) {
      return block.kind == Block::Kind::mixed || block.kind == Block::Kind::other;
    };
    if (std::ranges::any_of(model.structure().blocks, isSigned)) continue;
    for (const Explanation& explanation : {workedSolution(model), explain(model, reason(model))}) {
      for (const OutlineLine& line : outlineOf(model.structure(), explanation)) {
        const std::string text = line.step->text.plain();
        INFO(spell(model.puzzle()) << ": " << text);
        REQUIRE_FALSE(std::regex_search(text, unspoken));
      }
    }
  }
}

}  // namespace
}  // namespace alphametic::test
