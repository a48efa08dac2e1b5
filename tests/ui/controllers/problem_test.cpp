#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/controllers/studying.hpp"
#include "ui/controllers/controllers.hpp"

namespace alphametic::test {
namespace {

constexpr const char* withGap = "TWO + TWO = FOUR. W is luckier than R. What is FOUR?";

struct AtProblem : Studying {
  void add(const std::string& sentence) {
    perform([&](Assistant& it) { REQUIRE_FALSE(it.problem.addSentence(sentence)); });
  }
  void remove(std::string_view spelling) {
    const std::vector<Clause> clauses = clausesOf(assistant.model().puzzle());
    const auto clause = std::ranges::find(clauses, spelling, &Clause::spelling);
    REQUIRE(clause != clauses.end());
    perform([&](Assistant& it) { it.problem.remove(*clause); });
  }
  void press(std::size_t button) {
    perform([&](Assistant& it) { it.card().actions.at(button).perform(); });
  }
  std::string count() const { return assistant.answers.countSummary().text; }
  std::string answer() const { return assistant.answers.shown().value; }

  std::string heard;
  framework::Subscription listening = assistant.work.said.subscribe([this](const std::string& text) { heard += text; });
};

TEST_CASE_METHOD(AtProblem, "A passage that is not understood hides the count and the answer until it is dealt with") {
  load(withGap);
  const std::vector<ui::Card::Quote> quotes = assistant.card().quotes;
  REQUIRE(quotes.size() == 3);
  CHECK((mentions(quotes[1].text, "luckier") && quotes[1].remark.plain() == "Not understood"));
  CHECK((quotes[2].remark.plain() == "Read as find FOUR" && mentions(heard, "Not understood")));
  CHECK(count() == "Not counted yet");
  perform([](Assistant& it) { it.answers.reveal(); });
  CHECK(assistant.answers.shown().isHidden());
  perform([](Assistant& it) { it.explainer.toggleWorkedSolution(); });
  CHECK((!assistant.work.walkthrough() && assistant.card().quotes.size() == 3));

  SECTION("restated") {
    CHECK(mentions(assistant.problem.restateGap("W is luckier").value_or("").plain(), "luckier"));
    perform([](Assistant& it) { CHECK_FALSE(it.problem.restateGap("W > R")); });
    CHECK((assistant.card().quotes.at(1).remark.plain() == "You restated it as W > R" &&
           count().starts_with("4 solutions")));
  }
  SECTION("set aside") {
    press(1);
    CHECK(count().starts_with("7 solutions"));
  }
  SECTION("left for next time") {
    assistant.work.keep();
    Assistant again(profile, desk.post());
    again.opener.resume();
    desk.settle(again);
    CHECK((again.document().account().text.starts_with(withGap) && again.card().quotes.size() == 3));
    CHECK(mentions(again.answers.countSummary().text, "Not counted"));
  }
}

TEST_CASE_METHOD(AtProblem, "The answer names its choice, until the problem is changed") {
  load("TWO + TWO = FOUR. How large can W be? (A) 5 (B) 6");
  perform([](Assistant& it) { it.answers.reveal(); });
  CHECK(assistant.answers.shown().sentence().plain() == "The answer is 6, which is choice B.");
  add("T is odd");
  perform([](Assistant& it) { it.answers.reveal(); });
  CHECK((assistant.answers.shown().value == "6" && assistant.answers.shown().choice.empty()));
}

TEST_CASE_METHOD(AtProblem, "Adding a condition keeps every move, and removing it takes back what rested on it") {
  strike("D=2");
  for (int step = 0; step < 6; ++step) perform([](Assistant& it) { it.steps.step(); });
  const SavedWork before = assistant.document().saved();
  add("E is even");
  CHECK((assistant.document().saved().moves == before.moves && mentions(says(), "all the steps stay")));
  while (candidates("E").contains(5) && assistant.card().tone != ui::Tone::bad)
    perform([](Assistant& it) { it.steps.step(); });
  REQUIRE_FALSE(candidates("E").contains(5));

  remove("E is even");
  CHECK((candidates("E").contains(5) && !candidates("D").contains(2) && candidates("M") == Candidates{1}));
  CHECK((mentions(says(), "taken back") && assistant.document().account().removed.empty()));
  press(1);
  CHECK((assistant.model().puzzle().conditions.size() == 1 && !candidates("E").contains(5)));
}

TEST_CASE_METHOD(AtProblem, "No change of the problem leaves a step that strikes a true digit") {
  const std::string sentence = GENERATE("O is odd", "W < R", "T = 8", "only digits 1 to 9", "FOUR is a multiple of 4");
  load("TWO + TWO = FOUR; " + sentence);
  runToEnd();
  remove(sentence);
  const auto solutions = assistant.work.count.result().value_or(SearchResult{}).solutions;
  REQUIRE(solutions.size() == 7);
  for (const Assignment& digits : solutions) {
    for (std::size_t letter = 0; letter < digits.size(); ++letter)
      CHECK(assistant.board()[framework::variableAt(letter)].contains(digits[letter]));
  }
  CHECK((candidates("F") - Candidates{8} == Candidates{1}));  // Only the given had struck 8.
  CHECK(restore(assistant.document().saved()).engine.board() == assistant.board());
}

TEST_CASE_METHOD(AtProblem, "A change that would leave no puzzle is refused") {
  load("AB is a square");
  remove("AB is a square");
  CHECK((mentions(says(), "No puzzle would be left") && assistant.model().puzzle().conditions.size() == 1));
  CHECK(assistant.problem.addSentence("  ").has_value());

  load("AB is a square; C > A; find C");
  remove("C > A");
  CHECK((mentions(says(), "The question is about C") && assistant.model().puzzle().conditions.size() == 2));
}

TEST_CASE_METHOD(AtProblem, "An answer is hidden until the board forces it") {
  load("SEND + MORE = MONEY; find MONEY");
  while (!candidates("E").solved() || !candidates("N").solved() || !candidates("Y").solved()) {
    REQUIRE((assistant.answers.shown().isHidden() && !mentions(heard + says(), "10652")));
    perform([](Assistant& it) { it.steps.step(); });
  }
  CHECK((answer() == "10652" && assistant.answers.shown().isFinal && mentions(heard, "The answer is 10652")));
  perform([](Assistant& it) { it.moves.restart(); });
  CHECK(assistant.answers.shown().isHidden());

  load("SEND + MORE = MONEY; find D");
  choose("D=4");
  CHECK((answer() == "4" && !assistant.answers.shown().isFinal));
  perform([](Assistant& it) { it.answers.reveal(); });
  CHECK(answer() == "7");
  perform([](Assistant& it) { it.moves.restart(); });
  perform([](Assistant& it) { it.explainer.toggleWorkedSolution(); });
  assistant.work.walkthrough()->revealAll();
  CHECK(mentions(assistant.work.walkthrough()->ending().plain(), "Answer"));
}

TEST_CASE_METHOD(AtProblem, "A text to decode fills in as letters are solved") {
  load("SEND + MORE = MONEY; decode 1085 15");
  choose("M=1");
  CHECK(assistant.answers.shown().letters == std::vector<std::string>{"M", "", "", "", " ", "M", ""});
  CHECK(assistant.answers.shown().isHidden());
  runToEnd();
  CHECK(mentions(says(), "The answer is MORE ME."));
}

TEST_CASE_METHOD(AtProblem, "A question about all the solutions waits until the work can go no further") {
  load("TWO + TWO = FOUR; count the solutions");
  CHECK((count() == "The count is hidden" && assistant.answers.shown().isHidden()));
  GENERATE(true, false) ? runToEnd() : perform([](Assistant& it) { it.answers.reveal(); });
  CHECK((answer() == "7" && count().starts_with("7 solutions")));

  load("TWO + TWO = FOUR; find the largest FOUR");
  CHECK(assistant.answers.shown().isHidden());
  runToEnd();
  choose("T=7");
  CHECK(answer() == "1876");
}

TEST_CASE_METHOD(AtProblem, "A base and a zero rule belong to their puzzle") {
  const Options options{12, GENERATE(ZeroRule::none, ZeroRule::leading)};
  add("MORE > 20");
  perform([&](Assistant& it) { it.problem.changeOptions(options); });
  CHECK(assistant.problem.spelling().starts_with("SEND + MORE = MONEY; MORE > 20; base 12"));
  load(assistant.problem.spelling());
  CHECK((assistant.problem.options() == options && !assistant.document().hasGap()));
  perform([](Assistant& it) { it.problem.changeOptions({5}); });
  CHECK((mentions(says(), "only 5 digits") && assistant.problem.options() == options));
  load(sendMoreMoney);
  CHECK(assistant.problem.options() == Options{});

  perform([](Assistant& it) { it.opener.load("Base 8: AB + BA = CDC", {{16}, {.base = 16}}); });
  CHECK((assistant.card().tone == ui::Tone::bad && assistant.problem.options() == Options{}));
}

TEST_CASE_METHOD(AtProblem, "A text with too many letters is offered a base that has room for them") {
  load("ABCDEF + GHIJK = LLLLLL");
  REQUIRE(assistant.card().actions.at(0).label == "Use base 12");
  press(0);
  CHECK((assistant.problem.options().base == 12 && assistant.model().puzzle().letterCount() == 12));
}

TEST_CASE_METHOD(AtProblem, "Each rule that would give a solution is offered") {
  load("AB * C = DB; C equals 1 ; A < 9; D > 0");
  perform([](Assistant& it) { it.work.backToNow(); });
  REQUIRE(assistant.card().actions.at(0).label == "Allow that");
  press(0);
  CHECK(assistant.model().puzzle().digitRules.sharing == DigitRules::Sharing::mayRepeat);

  load("A * B = A; B > 0; A < 2");
  perform([](Assistant& it) { it.work.backToNow(); });
  const std::vector<ui::Action> choices = assistant.card().actions.at(0).choices;
  REQUIRE(choices.size() == 2);
  perform([&](Assistant&) { choices[0].perform(); });
  CHECK((assistant.problem.options().zeros == ZeroRule::loneZero && count().starts_with("9 solutions")));
}

TEST_CASE("Play sends a problem whose rules it cannot show to the Assistant, and says why") {
  const std::string clause = GENERATE("E is odd", "find MONEY", "letters may repeat");
  Desk desk;
  ui::Controllers controllers(desk.scratch.folders(), desk.post(), {});
  controllers.playPuzzle(readPuzzle("SEND + MORE = MONEY; " + clause));
  desk.settle(controllers);
  CHECK((controllers.page() == ui::Page::assistant && mentions(controllers.assistant.problem.spelling(), clause)));
  CHECK(controllers.notices.latest().value_or(ui::Card{}).text.plain().starts_with("Play "));
}

}  // namespace
}  // namespace alphametic::test
