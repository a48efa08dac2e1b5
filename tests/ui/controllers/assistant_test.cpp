#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

TEST_CASE_METHOD(Studying, "A puzzle opens with only the zero rule applied, and its count gives nothing away") {
  CHECK(assistant.history().size() == 1);
  CHECK((candidates("M") == Candidates::range(1, 9) && !assistant.engine().canUndo()));
  CHECK(assistant.work.count.summary().text == "One solution · Clever");
  load("TWO + TWO = FOUR");
  CHECK(mentions(assistant.work.count.summary().text, "7 solutions"));
  runToEnd();
  CHECK(mentions(says(), "Several solutions"));
}

TEST_CASE_METHOD(Studying, "The classic rules get stuck, and a prod with what Auto draws from it is one move") {
  useClassicRules(true);
  runToEnd();
  CHECK(mentions(says(), "Stuck"));
  const Board stuck = assistant.board();
  choose("E=5");
  CHECK(mentions(says(), "9567 + 1085 = 10652"));
  CHECK(profile.statistics->solved.contains(sendMoreMoney));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK(assistant.board() == stuck);
  perform([](Assistant& it) { it.moves.redo(); });
  CHECK(candidates("Y") == Candidates{2});
  perform([](Assistant& it) { it.moves.restart(); });
  CHECK(assistant.history().size() == 1);
}

TEST_CASE_METHOD(Studying, "A contradiction names the fewest moves that cause it, and can be taken back") {
  choose("D=5");
  strike("R=3");
  choose("N=5");
  CHECK(mentions(says(), "would share the 5"));
  CHECK((mentions(says(), "So N is not 5, as long as D = 5") && !mentions(says(), "from R")));
  pressFirstButton();
  CHECK((candidates("N").size() == 9 && candidates("D").solved()));
  strike("D=5");
  CHECK(mentions(says(), "D has no candidate left"));
}

TEST_CASE_METHOD(Studying, "Am I right so far rewinds to the first wrong move") {
  choose("O=0");
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(mentions(says(), "Right so far"));
  choose("α=0");
  strike("E=2");
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(assistant.card().text.plain().find_first_of("0123456789") == std::string::npos);
  pressFirstButton();
  CHECK((candidates("α").size() == 2 && candidates("O").solved()));
}

TEST_CASE_METHOD(Studying, "Hints come in three stages, and another step can be taken instead") {
  perform([](Assistant& it) { it.hints.give(); });
  CHECK((mentions(says(), "ten-thousands column") && !assistant.highlight().showsStrikes));
  perform([](Assistant& it) { it.hints.give(); });
  CHECK((mentions(says(), "Leading carry") && !mentions(says(), "M = 1")));
  perform([](Assistant& it) { it.hints.give(); });
  CHECK((mentions(says(), "M = 1") && assistant.highlight().showsStrikes && !candidates("M").solved()));
  pressFirstButton();
  perform([](Assistant& it) { it.steps.listAvailable(); });
  REQUIRE(assistant.steps.list()->rows().size() > 1);
  assistant.steps.selectRow(1);
  const Text chosen = assistant.highlight().step->text;
  pressFirstButton();
  CHECK(assistant.history().back().text == chosen);
}

TEST_CASE_METHOD(Studying, "The list of steps shows earlier boards, the inside of cases, and why a digit went") {
  load("MOOSE + PUPPY = WEASEL");
  runToEnd();
  assistant.steps.selectRow(0);
  CHECK(candidates("W").size() == 9);
  const auto& rows = assistant.steps.list()->rows();
  const auto whatIf = static_cast<std::size_t>(
      std::find_if(rows.begin(), rows.end(), [](auto& row) { return !row.step->cases.empty(); }) - rows.begin());
  const Values assumed = rows.at(whatIf).step->cases.front().assumption;
  assistant.steps.setRowOpen(whatIf, true);
  assistant.steps.selectRow(whatIf + 1);
  CHECK((assistant.board()[assumed.variable] == assumed.values && assistant.highlight().cases.size() == 1));
  const Candidates outside = assistant.model().rules().start()[assumed.variable] - assumed.values;
  assistant.moves.press(
      {UserMove::Kind::select, assumed.variable, (outside & assistant.engine().board()[assumed.variable]).min()});
  CHECK(assistant.work.listing()->row == whatIf);
  perform([](Assistant& it) { it.escape(); });
  choose("W=5");
  REQUIRE(assistant.work.isShowing(ui::Walkthrough::Kind::whyNot));
  CHECK((assistant.work.walkthrough()->revealed().size() == 1 && mentions(says(), "Why not W = 5?")));
}

TEST_CASE_METHOD(Studying, "An export finishes whatever is done meanwhile, unless it is cancelled") {
  std::vector<std::string> exported;
  const auto startExport = [&] {
    assistant.explainer.exportMarkdown([&](const std::string& text) { exported.push_back(text); });
  };
  startExport();
  perform([](Assistant& it) { it.steps.step(); });
  REQUIRE((exported.size() == 1 && candidates("M").solved()));
  CHECK(mentions(exported[0], "10652"));

  startExport();
  startExport();
  assistant.hints.checkProgress();
  load("TO + GO = OUT");
  REQUIRE(exported.size() == 3);
  CHECK((mentions(exported[1], "10652") && exported[2] == exported[1]));

  startExport();
  perform([](Assistant& it) { it.escape(); });
  CHECK(exported.size() == 3);
}

TEST_CASE_METHOD(Studying, "Bad text keeps the work, and replaced work can be reopened") {
  choose("E=5");
  load("SEND + MO@RE = MONEY");
  CHECK((mentions(says(), "column 10") && candidates("E").solved()));
  load("TO + GO = OUT");
  load(sendMoreMoney);
  pressFirstButton();
  CHECK(candidates("E") == Candidates{5});
}

TEST_CASE_METHOD(Studying, "Work comes back next time and from a file, with its rules and undo history") {
  perform([](Assistant& it) { it.problem.changeOptions({16, ZeroRule::loneZero}); });
  choose("E=12");
  strike("N=1");
  perform([](Assistant& it) { it.moves.undo(); });
  assistant.work.keep();
  desk.settle(profile.fileQueue);
  writeFile(desk.scratch / "mine.alphametic", encode(assistant.document().saved()));

  Profile later(desk.scratch.folders(), desk.post(), desk.notify());
  Assistant again(later, desk.post());
  GENERATE(true, false) ? again.opener.resume() : again.opener.openFile(desk.scratch / "mine.alphametic");
  desk.settle(again);
  CHECK((again.board() == assistant.board() && again.problem.options() == assistant.problem.options() &&
         again.engine().canRedo()));
}

TEST_CASE_METHOD(Studying, "A view may ask for the spotlight during the first move of a puzzle with no opening step") {
  perform([](Assistant& it) { it.opener.load("AB is a square; BA is prime"); });
  REQUIRE(assistant.history().empty());
  std::vector<const Step*> lit;
  const auto watching = assistant.observe(Variable{}, [&] { lit.push_back(assistant.highlight().step); });
  perform([](Assistant& it) { it.moves.press({UserMove::Kind::discard, Variable{}, 7}); });
  CHECK(lit.at(0) == nullptr);
}

TEST_CASE_METHOD(Studying, "An endless count can be cancelled, and is then marked as partial") {
  assistant.opener.load("????????? + ????????? = ??????????");
  const auto cancel = assistant.work.count.changed.subscribe([&] { assistant.work.count.stopCounting(); });
  desk.settle(assistant);
  CHECK(mentions(assistant.work.count.summary().text, "partial"));
}

}  // namespace
}  // namespace alphametic::test
