#include "ui/controllers/play/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using std::chrono::seconds;

struct Playing {
  Playing() { play.setShown(true); }

  void nextGame() {
    play.nextGame();
    desk.settle(play);
  }
  void win() {
    for (const int digit : Assignment(play.run().state().deal.hidden)) play.pressDigit(digit, true);
    REQUIRE(play.run().isWon());
  }
  const LevelStatistics& medium() const { return play.statistics()[Level::medium]; }

  Desk desk;
  std::chrono::steady_clock::time_point now;
  Profile profile{desk.scratch.folders(), desk.post(), desk.notify()};
  ui::Play play{profile, desk.post(), {Level::medium, 1}, [this] { return now; }};
};

TEST_CASE_METHOD(Playing, "The clock stops while paused or hidden, and a win sets the record") {
  now += seconds(10);
  play.setPaused(true);
  play.pressDigit(5, true);
  now += seconds(100);
  play.setPaused(false);
  play.setShown(false);
  now += seconds(100);
  play.setShown(true);
  now += seconds(5);
  win();
  CHECK(play.winSummary() == "Time 0:15 · no hints");
  CHECK((medium().played == 1 && medium().won == 1 && medium().bestTime == seconds(15)));
}

TEST_CASE_METHOD(Playing, "A replay or an assisted run sets no record") {
  GENERATE(true, false) ? play.restart() : static_cast<void>(play.study());
  win();
  CHECK((mentions(play.winSummary(), "no record") && medium().won == 1 && !medium().bestTime));
}

TEST_CASE_METHOD(Playing, "Leaving a game that was begun ends the streak") {
  win();
  nextGame();
  nextGame();
  CHECK(medium().streak == 1);
  play.hint();
  nextGame();
  CHECK((medium().streak == 0 && medium().played == 2 && medium().hints == 1));
}

TEST_CASE_METHOD(Playing, "A run comes back after a kill") {
  play.hint();
  now += seconds(20);
  play.tick();
  desk.settle(profile.errands);
  Profile later(desk.scratch.folders(), desk.post(), desk.notify());
  ui::Play again(later, desk.post(), {}, [this] { return now; });
  CHECK((again.run().state().letters == play.run().state().letters && again.run().hintsLeft() == 2 &&
         again.elapsed() == seconds(20)));
}

TEST_CASE_METHOD(Playing, "A false sum says so and marks its first false column") {
  for (const int digit : {1, 2, 3, 4, 5, 6}) play.pressDigit(digit, true);
  CHECK(mentions(play.message().text, "the units column"));
  CHECK(play.markedColumns() == std::vector{1});
  play.clear(true);
  CHECK((play.markedColumns().empty() && play.message().text.empty()));
}

TEST_CASE_METHOD(Playing, "Word puzzles have explained hints and pencil marks") {
  play.newGame(Level::words2);
  desk.settle(play);
  play.hint();
  desk.settle(play);
  CHECK((mentions(play.message().text, "must be") && play.reasons().size() > 1));
  play.setPencilling(true);
  const Variable carry = play.run().model()->structure().carries.front();
  play.select(carry);
  play.pressDigit(1, true);
  play.pressDigit(9, true);
  CHECK(play.run().state().pencilMarks[indexOf(carry)] == digitBit(1));
  CHECK(play.statistics().dealt.size() == 1);
}

TEST_CASE("Play goes on, with a message, when nothing can be saved") {
  Desk desk;
  writeFile(desk.scratch / "data", "a file where a folder should be");
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  ui::Play play(profile, desk.post());
  desk.settle(profile.errands);
  REQUIRE(desk.notices.size() == 1);
  for (const int digit : Assignment(play.run().state().deal.hidden)) play.pressDigit(digit, true);
  CHECK((play.statistics()[Level::easy].won == 1 && mentions(desk.notices.front(), "Could not save")));
}

}  // namespace
}  // namespace alphametic::test
