#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

using ui::Walkthrough;

struct Walking : Studying {
  std::shared_ptr<Walkthrough> openSolution() {
    perform([](Assistant& it) { it.explainer.showWorkedSolution(true); });
    REQUIRE(assistant.work.isShowing(Walkthrough::Kind::solution));
    return assistant.work.walkthrough();
  }
  std::string exported() {
    std::string text;
    perform([&](Assistant& it) { it.explainer.exportMarkdown([&](const std::string& markdown) { text = markdown; }); });
    return text;
  }
};

TEST_CASE_METHOD(Walking, "A worked solution comes a line at a time, and leaves the user's work alone") {
  strike("R=3");
  const Board own = assistant.board();
  const auto moves = assistant.document().saved().moves;
  std::string heard;
  const auto listening = assistant.work.said.subscribe([&](const std::string& text) { heard = text; });
  const auto solution = openSolution();
  CHECK((solution->revealed().size() == 2 && solution->ending().empty() && mentions(heard, "3 from R")));
  CHECK((candidates("M") == Candidates{1} && !candidates("E").contains(1) && !candidates("R").contains(3)));
  CHECK(assistant.highlight().step->columns == std::vector<std::size_t>{4});
  const Board second = assistant.board();
  pressFirstButton();
  CHECK((assistant.board() != second && mentions(heard, "Line 3 of")));
  solution->previous();
  CHECK((assistant.board() == second && solution->revealed().size() == 3));
  solution->revealAll();
  CHECK((assistant.model().isSolved(assistant.board()) && mentions(heard, "10652")));
  choose("M=7");
  CHECK(assistant.board() == second);
  perform([](Assistant& it) { it.escape(); });
  CHECK((!assistant.work.walkthrough() && assistant.board() == own && assistant.document().saved().moves == moves));
  CHECK(profile.statistics->solved.empty());
}

TEST_CASE_METHOD(Walking, "A move or a new puzzle cancels a worked solution that has not come yet") {
  assistant.explainer.toggleWorkedSolution();
  CHECK(assistant.work.isKeepingUserWaiting());
  choose("E=5");
  CHECK_FALSE(assistant.work.walkthrough());
  assistant.explainer.toggleWorkedSolution();
  load("TO + GO = OUT");
  CHECK_FALSE(assistant.work.walkthrough());
}

TEST_CASE_METHOD(Walking, "The board shows what a row of a table supposes") {
  load("CHOIR + HORN = FIDDLE");
  const auto solution = openSolution();
  while (!solution->place().row && solution->hasNext()) solution->down();
  if (!solution->place().row) solution->down();
  const std::size_t line = solution->place().line;
  const Table& table = solution->revealed()[line].table;
  REQUIRE(table.rows.size() > 1);
  for (std::size_t row = 0; row < table.rows.size(); ++row, solution->down()) {
    REQUIRE(solution->place() == Walkthrough::Place{line, row});
    REQUIRE_FALSE(table.rows[row].tried.empty());
    for (const Values& tried : table.rows[row].tried)
      CHECK((assistant.board()[tried.variable] == tried.values &&
             assistant.highlight().supposed(tried.variable) == tried.values));
    const bool fails = table.rows[row].verdict == Table::Row::Verdict::fails;
    CHECK((assistant.highlight().step->contradiction == fails &&
           mentions(solution->spoken().plain(), fails ? "fails" : "works")));
    CHECK_FALSE(solution->cellsOf(line, row).front().empty());
  }
}

TEST_CASE_METHOD(Walking, "A long solution is brief until the whole is asked for, in the view and in an export") {
  load("SHADES + HORRID = DISMAL");
  const auto brief = openSolution();
  brief->revealAll();
  REQUIRE(brief->isAbridged());
  CHECK(exported() == toMarkdown(assistant.model(), abridged(*brief->subject().explanation)));
  pressFirstButton();
  const auto whole = assistant.work.walkthrough();
  REQUIRE((whole != brief && !whole->isAbridged()));
  CHECK(exported() == toMarkdown(assistant.model(), *brief->subject().explanation));
  whole->revealAll();
  const auto lines = whole->revealed();
  const auto longest = std::ranges::max_element(lines, {}, [](const auto& line) { return line.table.rows.size(); });
  whole->turnPage(static_cast<std::size_t>(longest - lines.begin()), true);
  CHECK((longest->firstRow == Walkthrough::rowsPerPage && whole->place().row == Walkthrough::rowsPerPage));
  whole->up();
  CHECK(longest->firstRow == 0);
}

TEST_CASE_METHOD(Walking, "A wrong move's worked solution ends in a dead end") {
  choose("E=4");
  const auto solution = openSolution();
  solution->revealAll();
  CHECK((assistant.highlight().step->contradiction && mentions(solution->ending().plain(), "with these moves")));
}

TEST_CASE_METHOD(Walking, "Why not is shown whole, and names only the moves that it needs") {
  strike("Y=9");
  runToEnd();
  choose("E=4");
  REQUIRE(assistant.work.isShowing(Walkthrough::Kind::whyNot));
  CHECK((!candidates("E").contains(4) && mentions(assistant.work.walkthrough()->ending().plain(), "E is not 4")));
  for (const auto& line : assistant.work.walkthrough()->revealed()) CHECK(line.step->technique);
}

TEST_CASE_METHOD(Walking, "Step and Run give the trace's steps, which come back from saved work with their reasons") {
  const std::string puzzle =
      GENERATE(as<std::string>(), sendMoreMoney, "CHOIR + HORN = FIDDLE", "CROSS + ROADS = DANGER");
  const RunSpeed speed = GENERATE(RunSpeed::fast, RunSpeed::instant);
  assistant.work.changeSettings([=](Settings& settings) { settings.speed = speed; });
  load(puzzle);
  runToEnd();
  const auto textsOf = [](std::span<const Step> steps) {
    std::vector<std::string> texts;
    for (const Step& step : steps) texts.push_back(step.text.plain());
    return texts;
  };
  const Reasoning reasoning = reason(assistant.model());
  const auto trace = textsOf(explain(assistant.model(), reasoning).steps);
  CHECK(textsOf(assistant.history()) == trace);
  writeFile(desk.scratch / "run.alphametic", encode(assistant.document().saved()));
  load("TO + GO = OUT");
  perform([&](Assistant& it) { it.opener.openFile(desk.scratch / "run.alphametic"); });
  CHECK(textsOf(assistant.history()) == trace);
}

}  // namespace
}  // namespace alphametic::test
