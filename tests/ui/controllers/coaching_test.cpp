#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

struct Coached : Studying {
  void pressButton(std::string_view label) {
    const std::vector<ui::Action> actions = assistant.card().actions;
    const auto action = std::ranges::find(actions, label, &ui::Action::label);
    INFO(says());
    REQUIRE(action != actions.end());
    perform([&](Assistant&) { action->perform(); });
  }
  void askWholeHint() {
    for (int stage = 0; stage < 3; ++stage) perform([](Assistant& it) { it.hints.give(); });
  }
  bool isAtDeadEnd() {
    const auto& forecast = assistant.work.situation().forecast;
    return forecast && forecast->deadEnd;
  }
  /// Applies hints, and takes the way out of each dead end if `goesOn`. Returns how many hints that was.
  int followHints(bool goesOn) {
    int hints = 0;
    for (int moves = 0; !assistant.document().isSolved() && (goesOn || !isAtDeadEnd()); ++moves) {
      REQUIRE(moves < 150);
      if (!isAtDeadEnd()) {
        askWholeHint();
        ++hints;
      }
      pressFirstButton();
    }
    return hints;
  }
  std::string replyTo(UserMove::Kind kind, std::string_view move, const Means& grounds) {
    click(kind, move);
    perform([&](Assistant& it) { it.practice.giveGrounds(grounds); });
    return says();
  }
};

TEST_CASE_METHOD(Coached, "Tidying up strikes taken digits and plain carries, and finds no letter") {
  setAuto(AutoLevel::tidy);
  choose("M=1");
  CHECK((candidates("S") == Candidates::range(2, 9) && candidates("δ") == Candidates{1} && !candidates("O").solved()));
  choose("D=7");
  choose("E=5");
  CHECK_FALSE(candidates("Y").solved());
  choose("Y=2");
  CHECK((candidates("α") == Candidates{1} && assistant.engine().movesDone() == 4));
}

TEST_CASE_METHOD(Coached, "A hint skips the chores, and applying it is one move") {
  perform([](Assistant& it) { it.steps.step(); });
  askWholeHint();
  CHECK((mentions(says(), "O = 0") && assistant.document().hintsUsed() == 2));
  pressButton("Apply");
  CHECK((candidates("O") == Candidates{0} && !candidates("E").contains(1) && assistant.engine().movesDone() == 2));
}

TEST_CASE_METHOD(Coached, "Hints alone solve a puzzle, and come back from saved work with their reasons") {
  const std::string puzzle =
      GENERATE(as<std::string>(), sendMoreMoney, "TO + GO = OUT", "IF * DR = DORI", "COUNT - COIN = SNUB",
               "TWO + TWO = FOUR; W = 6; R is 0", "A + B = 9; A - B = 3", "CROSS + ROADS = DANGER");
  INFO(puzzle);
  load(puzzle);
  const int hints = followHints(true);
  CHECK((hints > 0 && assistant.document().hintsUsed() == hints));
  const auto ownMoves = [&] {
    return std::ranges::count_if(assistant.history(), [](const Step& step) { return !step.technique; });
  };
  const auto before = ownMoves();
  const SavedWork work = assistant.document().saved();
  perform([&](Assistant& it) { it.opener.load(decoded<SavedWork>(encode(work))); });
  CHECK((assistant.document().isSolved() && ownMoves() == before && assistant.document().hintsUsed() == hints));
}

TEST_CASE_METHOD(Coached, "On a spoiled board, Hint offers to rewind or to follow the move to its dead end") {
  strike("E=5");
  perform([](Assistant& it) { it.hints.give(); });
  CHECK((mentions(says(), "gone wrong") &&
         assistant.card().text.plain().find_first_of("0123456789") == std::string::npos));
  if (GENERATE(true, false)) {
    pressButton("Rewind to it");
    CHECK(candidates("E").contains(5));
  } else {
    pressButton("Follow it");
    CHECK(mentions(says(), "Hint: "));
    followHints(false);
    CHECK(isAtDeadEnd());
  }
}

TEST_CASE_METHOD(Coached, "A false supposition is no mistake, and hints lead to its dead end") {
  choose("E=4");
  perform([](Assistant& it) { it.hints.give(); });
  CHECK(mentions(says(), "Hint: "));
  followHints(false);
  CHECK(isAtDeadEnd());
}

TEST_CASE_METHOD(Coached, "Why not keeps the user's board in view, and a move can be made on it") {
  setAuto(AutoLevel::tidy);
  perform([](Assistant& it) { it.steps.step(); });
  choose("O=0");
  choose("S=9");
  const Board own = assistant.board();
  choose("M=5");
  REQUIRE(assistant.work.isShowing(ui::Walkthrough::Kind::whyNot));
  CHECK((assistant.board() == own && assistant.highlight().showsStrikes));
  strike("E=2");
  CHECK_FALSE(candidates("E").contains(2));
}

TEST_CASE_METHOD(Coached, "Practice gives a wrong move and a true one that is not shown the same reply") {
  assistant.practice.setOn(true);
  const UserMove::Kind kind = GENERATE(UserMove::Kind::discard, UserMove::Kind::select);
  const Means grounds = GENERATE(Means{.columns = {0}}, Means{.techniques = {technique::whatIf}});
  const std::string reply = replyTo(kind, "E=5", grounds);
  CHECK((mentions(reply, "does not show it") && replyTo(kind, "E=6", grounds) == reply));
  pressButton("Show me");
  const std::string shown = says();
  replyTo(kind, "E=5", grounds);
  pressButton("Show me");
  CHECK((says() == shown && !assistant.engine().canUndo() && assistant.document().hintsUsed() == 1));
}

TEST_CASE_METHOD(Coached, "Practice takes reasons for choices and strikes, and counts help") {
  setAuto(AutoLevel::everything);
  assistant.practice.setOn(true);
  CHECK(mentions(replyTo(UserMove::Kind::select, "M=1", {.columns = {4}}), "Yes, that follows"));
  CHECK((candidates("M").solved() && !candidates("S").contains(1) && !candidates("O").solved()));
  CHECK(mentions(replyTo(UserMove::Kind::discard, "S=2", {.columns = {0}}), "does not show it"));
  pressButton("Show me");
  CHECK(mentions(says(), "housands"));
  pressButton("Apply");
  CHECK_FALSE(candidates("S").contains(2));
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(assistant.document().hintsUsed() == 2);
}

TEST_CASE_METHOD(Coached, "A puzzle that Run has solved does not pass as solved without help") {
  runToEnd();
  CHECK(mentions(assistant.card().aside.plain(), "solver: once."));
}

TEST_CASE_METHOD(Coached, "The worked solution starts from the beginning, and from the board names what it assumes") {
  choose("E=5");
  strike("R=3");
  std::string exported;
  const auto exportIt = [&](Assistant& it) {
    it.explainer.exportMarkdown([&](const std::string& text) { exported = text; });
  };
  perform([](Assistant& it) { it.explainer.toggleWorkedSolution(); });
  perform(exportIt);
  CHECK((!candidates("E").solved() && !mentions(exported, "You chose") && !mentions(exported, "assumes")));
  perform([](Assistant& it) { it.explainer.showWorkedSolution(true); });
  perform(exportIt);
  CHECK(mentions(assistant.work.walkthrough()->preface().plain(), "does not prove them: E = 5 and R is not 3."));
  CHECK((candidates("E").solved() && mentions(exported, "does not prove them")));
}

TEST_CASE("In a long division, each column that the solver uses is taken as a reason, among those at its place") {
  const Model model(readSpelling("TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]"));
  Board board = model.rules().start();
  int asked = 0;
  for (const Deduction& step : reason(model).steps) {
    if (step.source->parts().size() == 1 && step.cases.empty() &&
        model.structure().isShown(step.removals.at(0).variable)) {
      const UserMove move{UserMove::Kind::discard, step.removals[0].variable, step.removals[0].values.min()};
      const std::size_t column = step.source->parts()[0];
      CHECK(justify(model, board, {move.on(board).removals},
                    {Means::Depth::looks, allTechniques, {column == 0 ? std::size_t{1} : 0, column}})
                .reachesGoal);
      ++asked;
    }
    board.remove(step.removals);
  }
  CHECK(asked > 5);
}

TEST_CASE_METHOD(Coached, "The ending has the hints, the techniques, the solution from the start and a next puzzle") {
  askWholeHint();
  pressButton("Apply");
  setAuto(AutoLevel::everything);
  choose("E=5");
  const std::string aside = assistant.card().aside.plain();
  CHECK((mentions(says(), "10652") && mentions(aside, "solver: 2 times.") && mentions(aside, "Leading carry")));
  pressButton("Worked solution");
  CHECK((mentions(says(), "M = 1") && !candidates("E").solved()));
  perform([](Assistant& it) { it.escape(); });
  const int grade = assistant.work.count.knownGrade().value_or(0);
  pressButton("Next puzzle");
  const std::string next = spell(assistant.model().puzzle());
  CHECK((next != sendMoreMoney && assistant.work.count.knownGrade() == grade && assistant.document().hintsUsed() == 0));
  perform([](Assistant& it) { it.ending.openNextPuzzle(true); });
  CHECK(assistant.work.count.knownGrade() == grade + 1);
}

}  // namespace
}  // namespace alphametic::test
