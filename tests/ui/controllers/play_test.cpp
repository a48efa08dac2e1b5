#include "ui/controllers/play/play.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/play/play_cards.hpp"

namespace alphametic::test {
namespace {

using std::chrono::seconds;

struct Playing {
  Playing() { play.setShown(true); }

  void nextGame() {
    play.nextGame();
    desk.settle(play);
  }
  void newGame(Level level) {
    play.newGame(level);
    desk.settle(play);
  }
  void hint() {
    play.hint();
    desk.settle(play);
  }
  void answer(std::size_t choice) const { play.question().value_or(ui::Card{}).actions.at(choice).perform(); }
  std::string winText() const { return ui::winText(play).plain(); }
  std::string says() { return ui::coachCard(play, {}).text.plain(); }
  std::string code() const { return play.run().state().deal.code; }
  void win() {
    for (int letter = 0; letter < play.run().placeCount(); ++letter) {
      play.select(framework::variableAt(letter));
      play.pressDigit(play.run().state().deal.hidden[letter], true);
    }
    REQUIRE(play.run().isWon());
  }
  const LevelStatistics& medium() const { return play.statistics()[Level::medium]; }

  Desk desk;
  std::chrono::steady_clock::time_point now;
  Day day = parseDate("2030-01-31");
  Profile profile{desk.scratch.folders(), desk.post(), desk.notify()};
  ui::Play play{profile, desk.post(), {Level::medium, 1}, [this] { return now; }, [this] { return day; }};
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
  CHECK(winText() == "Time 0:15 · no hints · Your first time at this level · Streak: 1 win");
  CHECK((medium().played == 1 && medium().won == 1 && medium().bestTime == seconds(15)));
  nextGame();
  now += seconds(11);
  win();
  CHECK(winText() == "Time 0:11 · no hints · 0:04 faster than your average of 0:15 · A new best! · Streak: 2 wins");
}

TEST_CASE_METHOD(Playing, "A replay or an assisted run sets no record") {
  if (GENERATE(true, false)) {
    play.restart();
  } else {
    play.study([](const std::vector<Given>&) {});
    CHECK(play.run().setsRecord());
    answer(1);
  }
  win();
  CHECK((mentions(winText(), "no record") && medium().won == 1 && !medium().bestTime));
}

TEST_CASE_METHOD(Playing, "Leaving a game that was begun ends the streak") {
  win();
  nextGame();
  nextGame();
  CHECK(medium().streak == 1);
  hint();
  nextGame();
  CHECK((medium().streak == 0 && medium().played == 2 && medium().hints == 1));
}

TEST_CASE_METHOD(Playing, "A run comes back after a kill") {
  hint();
  now += seconds(20);
  play.tick();
  desk.settle(profile.fileQueue);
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
  newGame(Level::words2);
  play.nudge();
  desk.settle(play);
  CHECK((play.coach().shown() != nullptr && play.run().hintsLeft() == hintsPerRun));
  hint();
  REQUIRE((mentions(says(), " is ") && play.coach().showsReason()));
  const std::string reason = says();
  play.nudge();
  desk.settle(play);
  play.rereadHint();
  desk.settle(play);
  CHECK(says() == reason);
  play.setPencilling(true);
  const Variable carry = play.run().model()->structure().carries.front();
  play.select(carry);
  play.pressDigit(1, true);
  play.pressDigit(9, true);
  CHECK(play.run().state().pencilMarks[indexOf(carry)] == digitBit(1));
  CHECK(play.statistics().dealt.size() == 1);
}

TEST_CASE_METHOD(Playing, "A hint goes to a letter that the player chose, but not to one that typing moved on to") {
  play.playPuzzle(readPuzzle(sendMoreMoney));
  desk.settle(play);
  play.pressDigit(9, true);
  hint();
  CHECK(mentions(says(), "M is 1"));
  play.select(Variable{1});
  hint();
  CHECK(mentions(says(), "E is 5"));
}

TEST_CASE_METHOD(Playing, "A nudge selects the place that it asks about, and hints point to a lesson") {
  play.playPuzzle(readPuzzle(sendMoreMoney));
  desk.settle(play);
  const std::vector<Lesson> lessons = loadCourse(profile.folders);
  CHECK_FALSE(ui::mostHintedLesson(play.statistics(), lessons));
  hint();
  CHECK(lessons.at(ui::mostHintedLesson(play.statistics(), lessons).value_or(0)).title == "The digit in front");
  play.nudge();
  desk.settle(play);
  const std::string first = says();
  play.nudge();
  CHECK(says() != first);
  play.pressDigit(0, false);
  CHECK((play.run().holderOf(0) == 5 && play.coach().shown() == nullptr));
}

TEST_CASE_METHOD(Playing, "Missing digits are dealt at the chosen width, are kept, and are mastered by three wins") {
  play.changeSettings([](Settings& all) { all.missingWidth = 3; });
  newGame(Level::missingSubtract);
  CHECK(play.run().placeCount() == 3);
  hint();
  desk.settle(profile.fileQueue);
  Profile later(desk.scratch.folders(), desk.post(), desk.notify());
  CHECK(ui::Play(later, desk.post()).run().placed() == play.run().placed());
  for (int wins = 1; wins <= winsToMoveOn; ++wins) {
    win();
    CHECK(mentions(says(), "mastered") == (wins == winsToMoveOn));
    nextGame();
  }
  hint();
  newGame(Level::easy);
  play.changeSettings([](Settings& all) { all.missingWidth = 4; });
  newGame(Level::missingSubtract);
  CHECK(play.run().placeCount() == 4);
}

TEST_CASE_METHOD(Playing, "A Daily that is finished after its day is not solved on the day") {
  newGame(Level::daily);
  day += std::chrono::days(1);
  win();
  CHECK_FALSE(play.book().dailies().results.begin()->second.isOnTheDay);
}

TEST_CASE_METHOD(Playing, "The Daily keeps its board, hints and clock, and reopens solved") {
  newGame(Level::daily);
  hint();
  now += seconds(30);
  const auto letters = play.run().state().letters;
  const std::string daily = code();
  newGame(Level::daily);
  play.restart();
  newGame(Level::easy);
  play.playCode(daily);
  desk.settle(play);
  CHECK((play.run().state().letters == letters && play.run().hintsLeft() == 2 && play.elapsed() == seconds(30)));
  win();
  nextGame();
  CHECK(play.run().state().deal.level == Level::starter);
  newGame(Level::daily);
  CHECK((play.run().isWon() && mentions(winText(), "Time 0:30 · 1 hint") && play.statistics()[Level::daily].won == 1));
}

TEST_CASE_METHOD(Playing,
                 "The Daily counts though its sum was met before, and only days solved on the day make a streak") {
  play.playPuzzle(dailyDeal(Library::loadBundled(profile.folders), day).puzzle);
  desk.settle(play);
  win();
  for (int days = 0; days < 2; ++days) {
    day += std::chrono::days(days);
    newGame(Level::daily);
    win();
    CHECK(play.run().setsRecord());
  }
  play.playDay(day - std::chrono::days(2));
  desk.settle(play);
  win();
  const Dailies& dailies = play.book().dailies();
  CHECK((dailies.results.size() == 3 && dailies.streak(day + std::chrono::days(1)) == 2 &&
         dailies.streak(day + std::chrono::days(2)) == 0));
  CHECK(dailies.shareText({day, 3}, day) ==
        "Alphametic Daily 2030-02-01 · Clever\nSolved in 0:00 with no hints\n2 days in a row");
}

TEST_CASE_METHOD(Playing, "After the Daily, Next puzzle goes back to the game that waits") {
  const std::string waiting = code();
  play.pressDigit(5, true);
  newGame(Level::daily);
  win();
  nextGame();
  CHECK((code() == waiting && play.run().holderOf(5)));
}

TEST_CASE_METHOD(Playing, "A Daily that was stored as the ordinary game finds its day") {
  Deal deal = dailyDeal(Library::loadBundled(profile.folders), day - std::chrono::days(3));
  deal.daily.reset();
  Run old(deal);
  old.take(old.hintFor({}));
  old.markCounted(false);
  profile.games.change([state = old.state()](Games& games) { games.all = {{state}}; });
  const ui::Play again(
      profile, desk.post(), {}, [this] { return now; }, [this] { return day; });
  CHECK(again.run().state().letters == old.state().letters);
  CHECK((again.book().isBegun(day - std::chrono::days(3)) && profile.games->all.size() == 1));
}

TEST_CASE_METHOD(Playing, "The complaint about a code goes when the right one loads") {
  play.playCode("M-XPGW-V8R");
  desk.settle(play);
  CHECK(mentions(play.message().text, "typing mistake"));
  play.playCode("M-XPGV-V8R");
  desk.settle(play);
  CHECK_FALSE(mentions(play.message().text, "typing mistake"));
}

TEST_CASE("Play goes on, with a message, when nothing can be saved") {
  Desk desk;
  writeFile(desk.scratch / "data", "a file where a folder should be");
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  ui::Play play(profile, desk.post());
  desk.settle(profile.fileQueue);
  REQUIRE(desk.notices.size() == 1);
  for (const int digit : Assignment(play.run().state().deal.hidden)) play.pressDigit(digit, true);
  CHECK((play.statistics()[Level::starter].won == 1 && mentions(desk.notices.front(), "Could not save")));
}

}  // namespace
}  // namespace alphametic::test
