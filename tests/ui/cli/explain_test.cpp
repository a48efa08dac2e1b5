#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

/// Its worked solution has more lines than are printed unasked.
constexpr const char* longWorking = "SHADES+HORRID=DISMAL";

std::size_t rowsOfTries(const nlohmann::json& tries) {
  std::size_t rows = tries["rows"].empty() ? 1 : 0;
  for (const auto& row : tries["rows"]) rows += row.contains("then") ? rowsOfTries(row["then"]) : 1;
  return rows;
}

TEST_CASE("explain prints the worked solution, and --trace every elimination") {
  const Scratch scratch;
  const auto explain = [&](const std::string& options) {
    return shell(scratch, "alphametic explain SEND+MORE=MONEY " + options);
  };
  const Outcome worked = explain("");
  CHECK((worked.status == 0 && worked.err.empty() && worked.out.ends_with("Solved: 9567 + 1085 = 10652.\n")));
  CHECK(explain("--whole").out == worked.out);
  const std::string trace = explain("--trace").out;
  CHECK(trace.size() > worked.out.size());
  const nlohmann::json workedSteps = explain("--worked --json").json()["steps"];
  const nlohmann::json tracedSteps = explain("--json").json()["steps"];
  CHECK(workedSteps.size() < tracedSteps.size());
  for (const auto& step : workedSteps) CHECK(mentions(worked.out, step["text"].get<std::string>()));
  for (const auto& step : tracedSteps) CHECK(mentions(trace, step["text"].get<std::string>()));
  CHECK(explain("--trace --json").out == explain("--json").out);
  CHECK(mentions(explain("--markdown").out, "```"));
  CHECK(!mentions(explain("--markdown --trace").out, "```"));
  CHECK((explain("--trace --worked").status == 2 && explain("--trace --whole").status == 2));
}

TEST_CASE("A long worked solution is whole only on request, and its lines are those that rate gives") {
  const Scratch scratch;
  const Outcome brief = shell(scratch, std::string("alphametic explain ") + longWorking);
  CHECK((brief.status == 0 && mentions(brief.out, "Solved: ") && mentions(brief.err, "--whole")));
  CHECK(linesOf(brief.out).size() < 80);
  CHECK(linesOf(shell(scratch, std::string("alphametic explain --whole ") + longWorking).out).size() > 100);

  const nlohmann::json worked = shell(scratch, std::string("alphametic explain --worked --json ") + longWorking).json();
  std::size_t lines = 0;
  for (const auto& step : worked["steps"]) {
    CHECK(step.contains("tries") == (step["technique"] == "tries"));
    lines += 1 + (step.contains("tries") ? rowsOfTries(step["tries"]) : 0);
  }
  CHECK((lines > 150 && worked["lines"] == lines && worked["status"] == "solved"));
  CHECK(shell(scratch, std::string("alphametic rate --json ") + longWorking).json()["lines"] == lines);
}

TEST_CASE("A worked solution takes prods, techniques and batches, and its exit status tells how it ends") {
  const Scratch scratch;
  const Outcome wrong = shell(scratch, "alphametic explain --set E=4 SEND+MORE=MONEY");
  CHECK((wrong.status == 1 && mentions(wrong.out, "You chose E = 4") && wrong.err.empty()));
  const Outcome none = shell(scratch, "alphametic explain A+B=A");
  CHECK((none.status == 1 && mentions(none.err, "--lone-zero")));
  CHECK(shell(scratch, "alphametic explain --worked --json --techniques classic SEND+MORE=MONEY").json()["status"] ==
        "stuck");
  const std::string batch = "TO+GO=OUT\nA+B=A\nAB+BA=CDC\nI+BB=ILL\n";
  const Outcome single = shell(scratch, "alphametic explain --batch -", batch);
  CHECK((single.status == 0 && mentions(single.out, "Solved: 1 + 99 = 100.")));
  CHECK(shell(scratch, "alphametic explain --threads 3 --batch -", batch).out == single.out);
}

TEST_CASE("A why-not is worked in text, and part of the trace in JSON") {
  const Scratch scratch;
  const std::string why = "alphametic explain --why E=4 SEND+MORE=MONEY";
  const nlohmann::json traced = shell(scratch, why + " --json").json();
  const nlohmann::json worked = shell(scratch, why + " --json --worked").json();
  CHECK((!traced.contains("lines") && traced["start"]["M"].size() == 10));
  CHECK((worked.contains("lines") && worked["start"]["M"].size() == 9));
  for (const nlohmann::json& told : {traced, worked}) CHECK(!told["candidates"]["E"].get<std::set<int>>().contains(4));
  const std::string text = shell(scratch, why).out;
  CHECK(mentions(text, "That is why E is not 4."));
  for (const auto& step : worked["steps"]) CHECK(mentions(text, step["text"].get<std::string>()));
}

}  // namespace
}  // namespace alphametic::test
