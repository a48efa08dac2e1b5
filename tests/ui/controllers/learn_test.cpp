#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/controllers/learn/lesson_cards.hpp"

namespace alphametic::test {
namespace {

struct Learning {
  void pressFirstButton() { ui::lessonCard(all.learn).actions.at(0).perform(); }

  Desk desk;
  ui::Controllers all{desk.scratch.folders(), desk.post(), {}};
};

TEST_CASE_METHOD(Learning, "The first button of each card leads through the whole course, and progress is kept") {
  all.courseOffer().value_or(ui::Card{}).actions.at(0).perform();
  REQUIRE(all.page() == ui::Page::learn);
  if (isSanitized) all.learn.openLesson(all.learn.lessons().size() - 1);
  for (int presses = 0; all.learn.lessonIndex(); ++presses) {
    REQUIRE(presses < 1000);
    pressFirstButton();
  }
  CHECK((all.learn.suggestedLesson().has_value() == isSanitized && !all.courseOffer()));
  desk.settle(all);
  const Profile later(desk.scratch.folders(), desk.post(), desk.notify());
  CHECK(later.course->hasFinished(all.learn.lessons().back()));
}

TEST_CASE_METHOD(Learning, "A lesson opens where it was left, and a wrong move is explained and changes nothing") {
  all.learn.openLesson(1);
  all.learn.openPart(2);
  all.learn.press({UserMove::Kind::select, Variable{}, 4});
  const ui::Card reply = ui::lessonCard(all.learn);
  CHECK((reply.tone == ui::Tone::bad && mentions(reply.lines.at(1).text.plain(), "4 + 8 cannot be 13")));
  CHECK(all.learn.progress().done.empty());
  all.learn.press({UserMove::Kind::select, Variable{}, 5});
  CHECK(all.learn.progress().countIn(all.learn.lesson()) == 1);

  all.learn.openPart(0);
  pressFirstButton();
  all.learn.openLesson(1);
  CHECK(all.learn.part().kind == Lesson::Part::Kind::example);
}

TEST_CASE_METHOD(Learning, "A step's technique leads to its lesson") {
  all.assistant.opener.load(sendMoreMoney);
  all.show(ui::Page::assistant);
  desk.settle(all);
  all.assistant.steps.step();
  desk.settle(all);
  CHECK(all.assistant.highlight().step->linkedTitle().spans.back().technique == technique::leadingCarry);
  all.openLessonOnShown();
  CHECK((all.page() == ui::Page::learn && all.learn.lesson().id == "leading-carry"));
  all.openLessonOn(technique::bounds);
  CHECK(ui::lessonCard(all.learn).title.plain() == infoOf(technique::bounds).name);
}

}  // namespace
}  // namespace alphametic::test
