#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using nlohmann::json;

json solvedAsJson(const Scratch& scratch, const std::string& options, const std::string& text) {
  return json::parse(shell(scratch, "alphametic solve --json --file - " + options, text).out);
}

void checkProblem(const Scratch& scratch, const json& entry) {
  std::string options;
  for (const auto& argument : entry.value("args", std::vector<std::string>{})) options.append(" ").append(argument);
  const Outcome outcome =
      shell(scratch, "alphametic solve --json --file -" + options, entry["text"].get<std::string>());
  INFO(entry["text"].get<std::string>() << "\n" << outcome.out << outcome.err);
  if (!entry.contains("count") || (outcome.status == 2 && entry.contains("may_refuse"))) {
    CHECK((outcome.status == 2 && mentions(outcome.err, entry.value("error_mentions", "alphametic: "))));
    return;
  }
  REQUIRE(outcome.status < 2);
  const json result = json::parse(outcome.out);
  CHECK(result["count"] == entry["count"]);
  CHECK(result.value("answer", "none") == entry.value("answer", "none"));
  CHECK(mentions(result.value("note", ""), entry.value("note_mentions", "")));
  const json again = solvedAsJson(scratch, "--base " + result["base"].dump(), result["puzzle"].get<std::string>());
  CHECK((again["puzzle"] == result["puzzle"] && again["count"] == result["count"]));
}

TEST_CASE("Every listed problem gives its stated result, and its spelling reads back") {
  const Scratch scratch;
  for (const char* file : {"problems.json", "reading.json", "wordings.json", "exercises.json"}) {
    const json entries = json::parse(contentsOf(sourceFolder() / "tests/cases" / file));
    REQUIRE(entries.size() > 70);
    for (std::size_t at = 0; at < entries.size(); at += isSanitized ? 6 : 1) checkProblem(scratch, entries[at]);
  }
}

TEST_CASE("Half of the published problems are answered, and none is misread") {
  const std::filesystem::path file = sourceFolder() / "../shared/corpus/problems.json";
  if (!std::filesystem::exists(file)) {
    WARN("skipped: the published problems are not beside the project");
    return;
  }
  const Scratch scratch;
  const json entries = json::parse(contentsOf(file));
  std::size_t answered = 0;
  for (const json& entry : entries) {
    const Outcome outcome = shell(scratch, "alphametic solve --json --file -", entry["text"].get<std::string>());
    if (outcome.status == 2) continue;
    INFO(entry["text"].get<std::string>());
    CHECK(json::parse(outcome.out).value("answer", "none") == entry["answer"]);
    ++answered;
  }
  CHECK(answered * 2 >= entries.size());
}

TEST_CASE("Where the solutions disagree, the values are listed and there is no answer") {
  const Scratch scratch;
  const json result = solvedAsJson(scratch, "", "TWO + TWO = FOUR. What is T?");
  CHECK((result["question"] == "find T" && !result.contains("answer")));
  CHECK(result["answers"] == json{"7", "8", "9"});
  CHECK(mentions(shell(scratch, "alphametic solve 'TO + GO = OUT, what is OUT?'").out, "\nAnswer: 102\n"));
  CHECK(solvedAsJson(scratch, "", "TO + GO = OUT. What is G? (A) 7 (B) 8")["choice"] == "B");
  CHECK(json::parse(shell(scratch, "alphametic rate --json 'TO + GO = OUT, what is OUT?'").out)["answer"] == "102");
}

TEST_CASE("Options for digits are checked") {
  const Scratch scratch;
  CHECK(mentions(shell(scratch, "alphametic solve --digits 9-1 A+A=B").err, "--digits takes"));
  CHECK(mentions(shell(scratch, "alphametic solve --digits 1-12 A+A=B").err, "base 10 does not have"));
  CHECK(shell(scratch, "alphametic solve --count --digits 1,2,4 A+A=B").out == "2\n");
}

}  // namespace
}  // namespace alphametic::test
