#include <algorithm>
#include <string>
#include <vector>

#include "alphametic/study/idea.hpp"
#include "alphametic/study/tidying.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

using Gists = std::vector<std::string>;

TEST_CASE_METHOD(Studying, "The notes have conclusions, fold tidying, and indent a supposition") {
  setAuto(AutoLevel::tidy);
  CHECK(gists().empty());
  choose("M=1");
  choose("O=0");
  CHECK(gists() == Gists{"M = 1", "O = 0"});
  CHECK((mentions(says(), "You worked this out") && !assistant.guessing.isSupposing()));
  CHECK(assistant.history().size() > 4);
  choose("E=2");
  CHECK((gists().back() == ">Suppose E = 2" && !mentions(says(), "You worked this out")));
  perform([](Assistant& it) { it.steps.step(); });
  CHECK(gists().back().starts_with(">"));
}

TEST_CASE_METHOD(Studying, "The board lights the present line") {
  setAuto(GENERATE(AutoLevel::tidy, AutoLevel::off));
  load(GENERATE("SEND + MORE = MONEY", "EAT + THAT = APPLE", "ABCD * 4 = DCBA"));
  for (int turn = 0; turn < 200 && !assistant.document().isSolved(); ++turn) {
    perform([](Assistant& it) { it.steps.step(); });
    if (assistant.document().isSolved()) break;
    const auto row = assistant.presentRow();
    REQUIRE(row == assistant.steps.list()->latestRow());
    const ui::StepList::Row& line = assistant.steps.list()->rows().at(row.value_or(0));
    const Step& latest = assistant.history().back();
    CHECK((line.step == &latest || &line.tidying.back() == &latest));
  }
  CHECK(assistant.document().isSolved());
}

TEST_CASE_METHOD(Studying, "A hint says suppose only when no idea is left") {
  load(GENERATE("CROSS + ROADS = DANGER", "DONALD + GERALD = ROBERT", "LEMON + PLUM = ORANGE"));
  Board board = assistant.board();
  const TechniqueSet ideas = techniquesIn({Role::stated, Role::tidying, Role::idea});
  while (const auto idea = nextIdea(assistant.model(), board, allTechniques)) {
    if (idea->toTry) {
      CHECK_FALSE(nextIdea(assistant.model(), tidied(assistant.model(), board), ideas));
      return;
    }
    for (const Deduction& step : idea->steps) board.remove(step.removals);
  }
  CHECK(assistant.model().isSolved(board));
}

TEST_CASE_METHOD(Studying, "No sentence calls a blank by its number") {
  load(GENERATE("?7? + 3?8 = 1?13", "?1? * 3?2 = [?3?, 3?2?, ?2?5] = 1?8?30", "8??? / ?6 = ??? [?6, ???, -, 1??, 0]",
                "7?2 - ?48 = 36?"));
  const auto hasNumber = [](const Text& text) {
    return std::ranges::any_of(text.spans,
                               [](const Span& span) { return span.variable && span.text.starts_with('?'); });
  };
  strike("?1=1");
  runToEnd();
  for (const Step& step : assistant.history()) CHECK_FALSE(hasNumber(step.text));
  for (const std::string& gist : gists()) CHECK_FALSE(mentions(gist, "?"));
  CHECK(gists().size() > 1);
}

TEST_CASE_METHOD(Studying, "A note may name a carry, and comes back with the work") {
  const std::string sentence = GENERATE("N = E + β", "N = E + beta");
  perform([&](Assistant& it) { CHECK_FALSE(it.marks.note(sentence)); });
  CHECK(gists().back() == "N = E + β");
  perform([](Assistant& it) { it.opener.load(it.document().saved()); });
  REQUIRE(assistant.marks.notes().size() == 1);
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(mentions(says(), "Right so far"));
  assistant.work.changeSettings([](Settings& all) { all.techniques = {technique::condition}; });
  choose("E=5");
  choose("β=1");
  runToEnd();
  CHECK(candidates("N") == Candidates{6});
  CHECK(mentions(assistant.marks.note("Eβ > N").value_or("").plain(), "digit of a word"));
}

TEST_CASE_METHOD(Studying, "A false note about a carry is caught") {
  perform([](Assistant& it) { CHECK_FALSE(it.marks.note("γ > β")); });
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(mentions(says(), "Not quite"));
}

}  // namespace
}  // namespace alphametic::test
