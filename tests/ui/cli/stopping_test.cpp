#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

#include <set>

namespace alphametic::test {
namespace {

constexpr const char* endlessSum = "????????? + ????????? = ??????????";
/// Its answer needs every solution.
constexpr const char* endlessQuestion = "????????? + ????????? = ??????????; count the solutions";

/// The results of a run that timed out. The last must be marked, and have every field that the first has.
std::vector<nlohmann::json> partialResults(const Outcome& outcome) {
  CHECK((outcome.status == 3 && mentions(outcome.err, "the results are partial")));
  std::vector<nlohmann::json> results;
  for (const auto& line : linesOf(outcome.out)) results.push_back(nlohmann::json::parse(line));
  REQUIRE(!results.empty());
  CHECK(!results.back().value("complete", true));
  const std::set<std::string> occasional{"author", "question", "answer_text", "too_long"};
  for (const auto& field : results.front().items())
    CHECK((occasional.contains(field.key()) || results.back().contains(field.key())));
  return results;
}

TEST_CASE("A timeout, Ctrl+C or SIGTERM stops a search, and the count is marked as partial") {
  const Scratch scratch;
  CHECK(partialResults(shell(scratch, "alphametic solve --json --timeout 0.1 -", endlessSum)).size() == 1);
  for (const std::string signal : {"INT", "TERM"}) {
    const Outcome outcome =
        shell(scratch, "timeout --preserve-status -s " + signal + " 0.5 alphametic solve --count -", endlessSum);
    CHECK((outcome.status == 130 && outcome.out.ends_with("+ (partial)\n")));
  }
}

TEST_CASE("A batch that is stopped keeps its finished results in their places") {
  const Scratch scratch;
  for (const std::string command : {"explain", "rate --threads 3"}) {
    const auto results = partialResults(shell(scratch, "alphametic " + command + " --json --timeout 1 --batch -",
                                              std::string("A+A=B\nTO+GO=OUT\n") + endlessQuestion));
    REQUIRE(results.size() == 3);
    CHECK((!results[1].contains("complete") && results[2]["puzzle"].get<std::string>().ends_with("solutions")));
  }
  const auto overtaken = partialResults(shell(scratch, "alphametic explain --json --threads 2 --timeout 1 --batch -",
                                              endlessQuestion + std::string("\nTO+GO=OUT\n")));
  REQUIRE(overtaken.size() == 3);
  CHECK((overtaken[0]["complete"] == false && overtaken[1]["puzzle"] == "TO + GO = OUT"));
}

TEST_CASE("A worked solution that is stopped says so, and still has its lines") {
  const Scratch scratch;
  const std::string endless = "yes SEND+MORE=MONEY | alphametic explain --timeout 0.2 --batch -";
  CHECK(partialResults(shell(scratch, endless + " --worked --json")).back().contains("lines"));
  const Outcome text = shell(scratch, endless);
  CHECK((text.status == 3 && mentions(text.out, "Stopped before the end.")));
}

TEST_CASE("The answer to --why says that it was stopped") {
  const Scratch scratch;
  CHECK(mentions(shell(scratch, "yes SEND+MORE=MONEY | alphametic explain --why E=3 --timeout 0.2 --batch -").out,
                 "Stopped before the end."));
}

TEST_CASE("A command that is waiting for input ends in a marked result") {
  const Scratch scratch;
  // The command holds both ends of the pipe, so its input never ends.
  const std::string waiting = "rm -f pipe; mkfifo pipe; exec 3<>pipe; echo TO+GO=OUT >&3; alphametic ";
  for (const std::string command : {"solve", "explain --threads 2", "explain --worked", "rate"})
    CHECK(partialResults(shell(scratch, waiting + command + " --json --timeout 0.2 --batch - <&3")).size() == 2);
  for (const std::string command : {"rate -", "find --words -", "worksheet --output w.pdf --batch -"})
    CHECK(partialResults(shell(scratch, waiting + command + " --json --timeout 0.01 <&3")).size() == 1);
  CHECK(!std::filesystem::exists(scratch / "w.pdf"));
}

TEST_CASE("A list that is stopped marks its last line, which still reads as a puzzle") {
  const Scratch scratch;
  const std::string generate = "alphametic generate --count 999999999 --timeout 0.1";
  CHECK(partialResults(shell(scratch, generate + " --json")).back()["puzzle"].get<std::string>().size() > 1);
  const std::string last = shell(scratch, generate + " | tail -n 1").out;
  CHECK(last.ends_with("  # partial\n"));
  CHECK(shell(scratch, "alphametic solve --count --batch -", last).status == 0);
  partialResults(shell(scratch, "alphametic find --theme animals --addends 2-6 --json --timeout 0.1"));

  std::string ungraded;
  for (int line = 0; line < 20000; ++line) ungraded += "SEND + MORE = MONEY\n";
  std::filesystem::create_directories(scratch.folders().collections());
  writeFile(scratch.folders().collections() / "mine.txt", ungraded);
  partialResults(shell(scratch, "alphametic library --json --collection mine --timeout 0.1"));
}

TEST_CASE("A command that is blocked on a full pipe ends, and leaves whole results in it") {
  const Scratch scratch;
  const Outcome outcome = shell(
      scratch,
      "mkfifo ended; (alphametic generate --json --count 999999999 --timeout 0.3; echo $? >ended) | (cat ended; cat)");
  CHECK((outcome.out.starts_with("3\n") && outcome.out.ends_with("}\n") && mentions(outcome.err, "partial")));
}

}  // namespace
}  // namespace alphametic::test
