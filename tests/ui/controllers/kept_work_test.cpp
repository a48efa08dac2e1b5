#include <sys/resource.h>

#include <csignal>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/controllers.hpp"

namespace alphametic::test {
namespace {

/// All that is behind one window.
struct Window {
  explicit Window(Desk& shared) : desk(shared) { settle(); }

  void settle() { desk.settle(all); }
  void load(const std::string& text) {
    all.assistant.opener.load(text);
    settle();
  }
  void open(const std::string& name, const std::string& content) {
    writeFile(desk.scratch / name, content);
    all.openFile(desk.scratch / name);
    settle();
  }
  void strike(std::string_view move) {
    all.assistant.moves.press(parseUserMove(all.assistant.structure(), UserMove::Kind::discard, move));
    settle();
    all.keep();
    settle();
  }
  bool hasStruck(std::string_view move) const {
    const UserMove click = parseUserMove(all.assistant.structure(), UserMove::Kind::discard, move);
    return !all.assistant.board()[click.variable].contains(click.value);
  }
  void press(std::size_t button) {
    all.assistant.card().actions.at(button).perform();
    settle();
  }
  void play(Level level) {
    all.play.newGame(level);
    settle();
  }
  void place(int letter) {
    all.play.select(framework::variableAt(letter));
    all.play.pressDigit(all.play.run().state().deal.hidden[letter], true);
    settle();
  }
  void win() {
    for (int letter = 0; letter < all.play.run().placeCount(); ++letter) place(letter);
  }
  std::vector<ui::RecentWork::Item> recent() {
    all.recent.refresh();
    settle();
    return all.recent.items();
  }
  std::string title() { return all.assistant.card().title.plain(); }

  Desk& desk;
  ui::Controllers all{desk.scratch.folders(), desk.post(), {}};
};

/// While it lives, no file can grow.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) { limitTo(0); }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    limitTo(RLIM_INFINITY);
    static_cast<void>(std::signal(SIGXFSZ, handler_));
  }

 private:
  static void limitTo(rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  void (*handler_)(int);
};

TEST_CASE("Work on any number of puzzles comes back, from the list or by opening the puzzle again") {
  const std::array puzzles{sendMoreMoney, "TO + GO = OUT", "BASE + BALL = GAMES", "TWO + TWO = FOUR"};
  const std::array moves{"E=3", "T=3", "E=4", "T=5"};
  Desk desk;
  {
    Window first(desk);
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      first.load(puzzles[at]);
      first.strike(moves[at]);
    }
    first.load("A + A = B");
  }
  Window later(desk);
  const auto listed = later.recent();
  REQUIRE(listed.size() == puzzles.size());
  CHECK((listed[0].spelling == puzzles[3] && listed[0].progress == "0 of 6 digits found, 1 move"));
  later.all.goOnWith(listed[3]);
  later.settle();
  CHECK(later.hasStruck(moves[0]));

  later.load("to + go = out");
  CHECK((mentions(later.title(), "worked on this before") && !later.hasStruck(moves[1])));
  const bool goesOn = GENERATE(true, false);
  later.press(goesOn ? 0 : 1);
  CHECK(later.hasStruck(moves[1]) == goesOn);
  later.strike("G=4");
  CHECK(later.recent().size() == puzzles.size() + (goesOn ? 0 : 1));
  later.all.recent.drop(later.recent().back());
  CHECK(later.recent().size() == puzzles.size() - (goesOn ? 1 : 0));
}

TEST_CASE("A game that is deleted leaves the board, and a Daily keeps its count of hints") {
  Desk desk;
  Window window(desk);
  const Level level = GENERATE(Level::expert, Level::daily);
  window.play(level);
  window.all.play.hint();
  window.settle();
  window.place(0);
  const int hints = window.all.play.run().state().hintsUsed;
  window.all.recent.drop(window.recent().at(0));
  const int kept = level == Level::daily ? 1 : 0;
  const RunState& state = window.all.play.run().state();
  CHECK(std::ranges::count_if(state.letters, [](const auto& letter) { return letter.digit.has_value(); }) == kept);
  CHECK((hints == 1 && state.hintsUsed == kept && std::ssize(window.recent()) == kept));
}

TEST_CASE("If two windows change the same work or game, both versions stay") {
  Desk desk;
  Window one(desk);
  one.load(sendMoreMoney);
  one.strike("E=3");
  one.play(Level::expert);
  one.place(0);
  Window two(desk);
  two.all.assistant.opener.resume();
  two.settle();
  one.strike("E=4");
  one.place(1);
  two.all.keep();
  CHECK(two.recent().size() == 2);
  two.strike("N=4");
  two.place(2);
  one.strike("E=6");
  CHECK((one.recent().size() == 4 && two.recent().size() == 4));
}

TEST_CASE("Studying a game twice keeps the work of the first time") {
  Desk desk;
  Window window(desk);
  const auto study = [&] {
    window.all.studyPuzzle(readPuzzle(sendMoreMoney), {{0, 9}});
    window.settle();
  };
  study();
  window.strike("E=3");
  study();
  window.press(0);
  CHECK((window.hasStruck("E=3") && window.recent().size() == 1));
}

TEST_CASE("The two slots of version 1.0 join the recent work, and the current one opens") {
  Desk desk;
  const auto samples = sourceFolder() / "tests/formats";
  const auto data = desk.scratch.folders().data;
  writeFile(data / "previous.alphametic", contentsOf(samples / "work-2.alphametic"));
  writeFile(data / "current.alphametic", contentsOf(samples / "work-1.alphametic"));
  writeFile(data / "daily.json", contentsOf(samples / "daily-1.json"));
  writeFile(data / "run.json", contentsOf(samples / "run-2.json"));
  for (int visit = 0; visit < 2; ++visit) {
    Window window(desk);
    window.all.assistant.opener.resume();
    window.settle();
    CHECK((window.hasStruck("E=4") && window.all.play.run().state().id == "2030-01-31"));
    window.all.keep();
    CHECK((window.recent().size() == 4 && !std::filesystem::exists(data / "current.alphametic")));
  }
}

TEST_CASE("A game waits at its level, whichever way the player leaves it and comes back") {
  Desk desk;
  Window window(desk);
  const std::array visited{Level::expert, Level::daily, Level::words1, Level::starter, Level::easy};
  std::map<Level, RunState> left;
  for (const Level level : visited) {
    window.play(level);
    window.place(0);
    left[level] = window.all.play.run().state();
  }
  window.all.playPuzzle(readPuzzle("NO + SO = OWN"));
  window.settle();
  window.place(0);
  Window later(desk);
  for (const Level level : visited) {
    later.play(level);
    CHECK((later.all.play.run().state().id == left[level].id &&
           later.all.play.run().state().letters == left[level].letters));
  }
  later.all.play.nextGame();
  CHECK((later.recent().size() == visited.size() + 1 && later.all.play.run().state().id != left[Level::easy].id));
  later.all.playPuzzle(readPuzzle("NO + SO = OWN"));
  later.settle();
  CHECK(later.all.play.run().holderOf(2) == 0);
  later.win();
  CHECK(later.recent().size() == visited.size());
}

TEST_CASE("A game that two windows win is counted once") {
  const Level level = GENERATE(Level::daily, Level::easy);
  Desk desk;
  Window one(desk);
  one.play(level);
  Window two(desk);
  one.win();
  two.win();
  const LevelStatistics counted = Window(desk).all.play.statistics()[level];
  CHECK((counted.played == 1 && counted.won == 1 && counted.timedWins == 1));
}

TEST_CASE("A win and work on a full disk are saved once there is room") {
  Desk desk;
  Window window(desk);
  {
    const FullDisk full;
    window.win();
    window.load(sendMoreMoney);
    window.strike("E=3");
    window.load("TO + GO = OUT");
  }
  CHECK((window.recent().size() == 1 && window.all.profile.retry()));
  window.settle();
  CHECK_FALSE(window.all.profile.retry());
  Window later(desk);
  CHECK((later.all.play.statistics()[Level::starter].won == 1 && later.recent().size() == 1));
}

TEST_CASE("Words that two windows type into the Maker are all kept") {
  Desk desk;
  Window one(desk);
  Window two(desk);
  for (const auto& [window, words] : {std::pair{&one, "ca"}, {&two, "dog"}, {&one, "cat"}}) {
    window->all.maker.keep({words});
    window->settle();
  }
  CHECK(Window(desk).all.maker.form().words == "cat\ndog\n");
}

TEST_CASE("An exported solution and a spreadsheet of puzzles open") {
  Desk desk;
  Window window(desk);
  window.load("AB * C = DE; A <= 3; base 9; find the largest DE");
  const Puzzle puzzle = window.all.assistant.model().puzzle();
  std::string exported;
  window.all.assistant.explainer.exportMarkdown([&](const std::string& text) { exported = text; });
  window.load(sendMoreMoney);
  window.open("solution.md", exported);
  CHECK(window.all.assistant.model().puzzle() == puzzle);

  window.open("week.csv", GENERATE("id,puzzle,base\n1,A+A=B,\n2,TO+GO=OUT,7\n", "A+A=B\nTO+GO=OUT; base 7\n"));
  CHECK(window.title() == "week.csv has 2 puzzles");
  window.all.assistant.card().actions.at(0).choices.at(1).perform();
  window.settle();
  CHECK(window.all.assistant.problem.spelling() == "TO + GO = OUT; base 7");
}

}  // namespace
}  // namespace alphametic::test
