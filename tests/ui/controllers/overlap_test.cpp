// Moves that come while background work is still running. They matter most under ThreadSanitizer.

#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/controllers.hpp"

namespace alphametic::test {
namespace {

void actInAssistant(ui::Assistant& assistant, Random& random) {
  using ui::Assistant;
  constexpr std::array<void (*)(Assistant&), 11> acts{[](Assistant& it) { it.steps.step(); },
                                                      [](Assistant& it) { it.steps.step(); },
                                                      [](Assistant& it) { it.steps.toggleRun(); },
                                                      [](Assistant& it) { it.steps.tick(); },
                                                      [](Assistant& it) { it.moves.undo(); },
                                                      [](Assistant& it) { it.moves.redo(); },
                                                      [](Assistant& it) { it.hints.give(); },
                                                      [](Assistant& it) { it.steps.listAvailable(); },
                                                      [](Assistant& it) { it.hints.checkProgress(); },
                                                      [](Assistant& it) { it.escape(); },
                                                      [](Assistant& it) { it.work.keep(); }};
  const int roll = random.between(0, 19);
  if (roll == 0 || !assistant.hasPuzzle()) {
    assistant.opener.load(randomSum(random, 10, 2, 6));
  } else if (roll == 1) {
    assistant.work.changeSettings(
        [on = random.below(2) == 0](Settings& all) { all.techniques.set(technique::column, on); });
  } else if (roll < 7) {
    const auto& unknowns = assistant.structure().unknowns;
    assistant.moves.press(
        {static_cast<UserMove::Kind>(roll % 2), unknowns[random.below(unknowns.size())], random.between(0, 9)});
  } else {
    std::invoke(acts[random.below(acts.size())], assistant);
  }
}

void actElsewhere(ui::Controllers& all, Random& random) {
  switch (random.below(24)) {
    case 0: return all.play.newGame(static_cast<Level>(random.below(6)));
    case 1: return all.play.hint();
    case 2: return all.library.refresh();
    case 3: return all.maker.find({"send more money to go out base ball games"}, ui::Maker::Method::plain);
    case 4: return all.maker.cancel();
    case 5: return all.files.collect("Mine", {{sendMoreMoney, 3}}, {});
    default: return all.play.pressDigit(random.between(0, 9), true);
  }
}

TEST_CASE("Moves made during background work leave a true board, and all of it is saved") {
  Desk desk;
  Random random(22);
  ui::Controllers all(desk.scratch.folders(), desk.post(), {sendMoreMoney});
  all.assistant.work.changeSettings([](Settings& settings) { settings.autoLevel = AutoLevel::everything; });
  int overlapping = 0;
  for (int move = 0; move < 600; ++move) {
    overlapping += all.isBusy() ? 1 : 0;
    move % 3 == 0 ? actElsewhere(all, random) : actInAssistant(all.assistant, random);
    for (int calls = random.between(0, 3); calls > 0; --calls) desk.deliverOne(std::chrono::microseconds(500));
  }
  desk.settle(all);
  all.assistant.work.keep();
  desk.settle(all);
  CHECK(overlapping > 0);

  ui::Controllers later(desk.scratch.folders(), desk.post(), {});
  later.assistant.opener.resume();
  desk.settle(later);
  CHECK(encode(later.assistant.document().saved()) == encode(all.assistant.document().saved()));
  CHECK(later.play.statistics() == all.play.statistics());
  CHECK_FALSE(later.notices.latest());
}

}  // namespace
}  // namespace alphametic::test
