#include "alphametic/base/random.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/study/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

struct Guesser : Studying {
  Variable variable(std::string_view name) const {
    return assistant.structure().findVariable(name).value_or(Variable{});
  }
  std::string firstButton() { return assistant.card().actions.at(0).label; }
  void reopen() {
    SavedWork work;
    decode(encode(assistant.document().saved()), work);
    perform([&](Assistant& it) { it.opener.load(work); });
  }
  void reachDeadEndOfCross() {
    load("CROSS + ROADS = DANGER");
    choose("S=2");
    runToEnd();
  }
};

TEST_CASE_METHOD(Guesser, "A choice is proved if one idea forces it, and else supposed, even when it is right") {
  choose("M=1");
  CHECK((!assistant.guessing.isSupposing() && mentions(says(), "carry at most 1") && !assistant.highlight().proven));
  choose("E=5");
  CHECK((mentions(says(), "Suppose E = 5") && firstButton() == "Abandon E = 5"));
  const ui::Highlight lit = assistant.highlight();
  CHECK((lit.isUnproven(assistant.board(), variable("E"), 5) && lit.isUnproven(assistant.board(), variable("E"), 4)));
  CHECK((!lit.doubts(variable("M")) && !lit.isUnproven(assistant.board(), variable("M"), 4)));
  for (int steps = 0; steps < 5; ++steps) perform([](Assistant& it) { it.steps.step(); });
  CHECK(mentions(assistant.steps.list()->rows().back().spoken().plain(), "under a supposition"));
  perform([](Assistant& it) { it.guessing.abandon(); });
  CHECK(candidates("E").size() == 10);
  choose("E=5");
  runToEnd();
  CHECK((mentions(says(), "Solved") && !assistant.guessing.isSupposing() && !assistant.highlight().proven));
}

TEST_CASE_METHOD(Guesser, "A dead end strikes its supposition, keeps the case, and comes back with Undo") {
  setAuto(GENERATE(AutoLevel::off, AutoLevel::everything));
  reachDeadEndOfCross();
  const Board dead = assistant.board();
  REQUIRE(firstButton() == "So S is not 2");
  pressFirstButton();
  const Board after = assistant.board();
  const std::size_t lines = assistant.history()[1].lineCount();
  CHECK((!candidates("S").contains(2) && lines > 2 && !assistant.guessing.isSupposing()));
  reopen();
  CHECK((assistant.board() == after && assistant.history()[1].lineCount() == lines));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK((assistant.board() == dead && firstButton() == "So S is not 2"));
  perform([](Assistant& it) { it.moves.undo(); });
  perform([](Assistant& it) { it.moves.redo(); });
  perform([](Assistant& it) { it.moves.redo(); });
  CHECK((assistant.board() == after && !assistant.document().canRedo()));
}

TEST_CASE_METHOD(Guesser, "A refutation answers Why not, opens the worked solution, and outlives a new condition") {
  reachDeadEndOfCross();
  pressFirstButton();
  choose("S=2");
  REQUIRE(assistant.work.walkthrough());
  CHECK(mentions(assistant.work.walkthrough()->subject().explanation->steps.back().text.plain(), "Suppose S = 2"));
  perform([](Assistant& it) { it.explainer.showWorkedSolution(true); });
  CHECK_THAT(assistant.work.walkthrough()->subject().explanation->steps.front().text.plain(),
             Catch::Contains("You showed that S is not 2"));
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(mentions(says(), "Right so far"));
  perform([](Assistant& it) { it.problem.addSentence("C > R"); });
  CHECK((!candidates("S").contains(2) && assistant.history().back().caseCount() > 0));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK(candidates("S") == Candidates{2});
}

TEST_CASE_METHOD(Guesser, "A refutation goes with the condition that it needs") {
  load("TWO + TWO = FOUR; O < 6");
  choose("O=7");
  REQUIRE(firstButton() == "So O is not 7");
  pressFirstButton();
  perform([](Assistant& it) { it.problem.remove(clausesOf(it.model().puzzle()).back()); });
  CHECK((candidates("O").contains(7) && !assistant.engine().canUndo()));
}

TEST_CASE_METHOD(Guesser, "A dead end says what it really needs") {
  SECTION("not the innermost supposition") {
    choose("D=0");
    choose("R=4");
    runToEnd();
    CHECK((firstButton() == "So D is not 0" && mentions(says(), "even without R = 4")));
  }
  SECTION("a discard inside the supposition, which nothing proves") {
    choose("E=5");
    strike("M=1");
    CHECK((!assistant.guessing.canRefute() && firstButton() == "Take it back"));
  }
  SECTION("a discard from before") {
    strike("Y=2");
    choose("D=7");
    choose("E=5");
    CHECK((firstButton() == "Trust my discards: E is not 5" && mentions(says(), "2 from Y")));
  }
}

TEST_CASE_METHOD(Guesser, "A row that fails only as a whole strikes nothing, and its case is kept") {
  perform([&](Assistant& it) {
    it.guessing.suppose({{variable("D"), {7}}, {variable("E"), {5}}, {variable("Y"), {3}}});
  });
  reopen();
  REQUIRE(firstButton() == "So not this row");
  pressFirstButton();
  reopen();
  CHECK((candidates("D").size() == 10 && assistant.history().back().caseCount() == 1));
  CHECK(mentions(says(), "Suppose D = 7, E = 5 and Y = 3"));
  perform([&](Assistant& it) { it.guessing.suppose({{variable("D"), {7}}, {variable("M"), {5}}}); });
  CHECK(firstButton() == "So M is not 5");
}

TEST_CASE_METHOD(Guesser, "Work continues from an earlier board, even one in the middle of a move") {
  runToEnd();
  assistant.steps.selectRow(4);
  const Board earlier = assistant.board();
  perform([](Assistant& it) { it.card().actions.at(1).perform(); });
  CHECK((assistant.engine().board() == earlier && assistant.work.listing() == nullptr));
  perform([](Assistant& it) { it.moves.redo(); });
  CHECK(assistant.document().isSolved());
}

TEST_CASE_METHOD(Guesser, "Random guessing never strikes a true digit outside a supposition") {
  const std::string puzzle = GENERATE("SEND + MORE = MONEY", "TWO + TWO = FOUR; W < O", "AB * C = DEF; A is odd");
  load(puzzle);
  const auto solutions =
      solutionsOn(assistant.model(), assistant.board(), 1000, {}).value_or(std::vector<std::vector<int>>{});
  REQUIRE(!solutions.empty());
  const std::vector<Variable> unknowns = assistant.model().rules().unknowns();
  Random random(15);
  const auto anyValue = [&] {
    const Variable some = unknowns[random.below(unknowns.size())];
    const std::vector<int> values(assistant.board()[some].begin(), assistant.board()[some].end());
    return Values{some, {values[random.below(values.size())]}};
  };
  int refuted = 0;
  for (int turn = 0; turn < 120; ++turn) {
    const int roll = random.between(0, 9);
    if (assistant.guessing.canRefute()) {
      ++refuted;
      pressFirstButton();
    } else if (assistant.work.situation().forecast.value_or(ui::Forecast{}).deadEnd) {
      REQUIRE(assistant.guessing.isSupposing());
      perform([](Assistant& it) { it.guessing.abandon(); });
    } else if (assistant.document().isSolved()) {
      perform([](Assistant& it) { it.moves.restart(); });
    } else if (const Values one = anyValue(), other = anyValue(); roll < 4) {
      perform([&](Assistant& it) { it.moves.press({UserMove::Kind::select, one.variable, one.values.min()}); });
    } else if (roll < 6 && one.variable != other.variable) {
      perform([&](Assistant& it) { it.guessing.suppose({one, other}); });
    } else if (roll < 8 && assistant.guessing.isSupposing()) {
      perform([&](Assistant& it) { it.moves.press({UserMove::Kind::discard, one.variable, one.values.min()}); });
    } else {
      perform([](Assistant& it) { it.steps.step(); });
    }
    // Each solution stays until a move of the user's takes it, so no step loses one, inside a supposition or outside.
    for (const std::vector<int>& solution : solutions) {
      const auto loses = [&](const Deduction& step) {
        return std::ranges::any_of(step.removals, [&](const Values& gone) {
          return indexOf(gone.variable) < solution.size() && gone.values.contains(solution[indexOf(gone.variable)]);
        });
      };
      const auto steps = assistant.engine().steps();
      const auto first = std::ranges::find_if(steps, loses);
      REQUIRE((first == steps.end() || first->source == nullptr));
    }
    if (turn % 30 != 29) continue;
    const SavedWork saved = assistant.document().saved();
    SavedWork again = saved;
    again.moves = capture(restore(saved)).moves;
    REQUIRE(encode(again) == encode(saved));
  }
  CHECK(refuted > 5);
}

}  // namespace
}  // namespace alphametic::test
