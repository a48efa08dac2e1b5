#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include <set>

#include "alphametic/base/files.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/study/session.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

template <class Value>
Value sample(const char* name) {
  Value value;
  decode(contentsOf(sourceFolder() / "tests/formats" / name), value);
  return value;
}

void addEasyGame(Statistics& statistics) { ++statistics[Level::easy].played; }

/// One window's statistics, which waits for each save.
struct Saver {
  Saver(Desk& shared, const std::filesystem::path& path)
      : desk(shared), fileQueue(desk.post(), desk.notify()), statistics(path, fileQueue, desk.notify()) {}

  void addGame() {
    statistics.change(addEasyGame);
    desk.settle(fileQueue);
  }
  int played() const { return (*statistics)[Level::easy].played; }

  Desk& desk;
  FileQueue fileQueue;
  Stored<Statistics> statistics;
};

/// Runs `work` in a child process, which exits with what it returns.
pid_t forked(const std::function<int()>& work) {
  // A thread that is still ending may hold the sanitizer's allocator, which the child would then wait for for ever.
  const auto threads = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}); };
  for (int patience = 200; patience > 0 && threads() > 1; --patience) usleep(1000);
  const pid_t child = fork();
  if (child == 0) _exit(work());
  return child;
}

int statusOf(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

TEST_CASE("Auto keeps its meaning from version 1 of the settings") {
  const auto levelOf = [](const std::string& fields) {
    Settings settings;
    decode(R"({"format": "alphametic-settings", )" + fields + "}", settings);
    return settings.autoLevel;
  };
  CHECK(levelOf(R"("version": 1)") == AutoLevel::off);
  CHECK(levelOf(R"("version": 1, "auto": false, "auto_ceiling": "what-if")") == AutoLevel::off);
  CHECK(levelOf(R"("version": 1, "auto": true, "auto_ceiling": "digit-taken")") == AutoLevel::tidy);
  CHECK(levelOf(R"("version": 1, "auto": true)") == AutoLevel::everything);
  CHECK(levelOf(R"("version": 2)") == AutoLevel::tidy);
  CHECK_THROWS_AS(levelOf(R"("version": 2, "auto": "most")"), InputError);
  CHECK(sample<Settings>("settings-1.json").autoLevel == AutoLevel::everything);
  const auto second = sample<Settings>("settings-2.json");
  CHECK((second.autoLevel == AutoLevel::everything && second.theme == ThemeChoice::dark));
  CHECK(second.window == WindowSettings{900, 700, false, 120});
}

TEST_CASE("The sample of each format's version 1 opens whole") {
  const auto settings = sample<Settings>("settings-1.json");
  CHECK((settings.theme == ThemeChoice::dark && !settings.showClock && settings.level == Level::words2 &&
         settings.speed == RunSpeed::fast));
  CHECK((!settings.techniques.contains(technique::nines) && settings.techniques.contains(technique::bounds)));

  const auto statistics = sample<Statistics>("statistics-1.json");
  CHECK((statistics[Level::medium].played == 3 &&
         statistics[Level::medium].bestTime == std::chrono::milliseconds(41500)));
  CHECK(statistics.solved == std::set<std::string>{sendMoreMoney});

  const RunState run = sample<Games>("run-1.json").all.at(0).state;
  CHECK(spell(run.deal.puzzle) == "TCE + GXF = CFF");
  CHECK((run.letters.at(0).locked && run.hintsUsed == 1 && run.selected == 1 &&
         run.elapsed == std::chrono::milliseconds(12000)));

  Session work = restore(sample<SavedWork>("work-1.alphametic"));
  const auto candidates = [&](const char* name) {
    return work.engine.board()[work.structure().findVariable(name).value_or(Variable{})];
  };
  CHECK((work.model->puzzle().title == "A telegram" && candidates("M") == Candidates{1} &&
         candidates("E") == Candidates{5}));
  CHECK(work.engine.steps()[1].source->technique() == technique::leadingCarry);
  work.engine.redo();
  CHECK_FALSE(candidates("α").contains(0));

  CHECK(sample<SavedWork>("work-1.alphametic").account.empty());

  const auto problem = sample<SavedWork>("work-2.alphametic");
  work = restore(problem);
  CHECK((spell(work.model->puzzle()) == "AB + BA = CDC; A < B; D is odd; find A + B" && work.structure().base() == 8));
  CHECK((candidates("A") == Candidates::range(1, 6) && problem.account.text.starts_with("Base 8: AB")));
  CHECK((problem.account.firstGap() == 3 && problem.account.entries.at(4).isByUser));
  CHECK((capture(work).moves == problem.moves && problem.drafts.undoLeaves(1)));
  CHECK(decoded<SavedWork>(encode(problem)) == problem);
  work.engine.redo();
  CHECK((!candidates("D").contains(2) && capture(work).moves.at(1).front().abandoned.size() == 1));

  CHECK(sample<MakerForm>("maker-1.json") == MakerForm{"Week 12:\nrain, train, snail", "snail", 2, 4, 1, 2, true});

  const Library library = libraryOf(contentsOf(sourceFolder() / "tests/formats/collection-1.txt"));
  REQUIRE((library.entries.size() == 2 && library.problems.empty()));
  CHECK((library.entries[0].collection == "Week 3" && library.entries[0].author == "Henry Dudeney" &&
         library.entries[1].grade == 1 && library.entries[0].isStale));
  const Library later = libraryOf(contentsOf(sourceFolder() / "tests/formats/collection-2.txt"));
  REQUIRE((later.entries.size() == 2 && later.problems.empty()));
  CHECK((later.entries[0].author == "Henry Dudeney" && later.entries[0].lines == 9 && later.entries[1].isStale));
}

TEST_CASE("The samples of Play's and the course's later formats open whole") {
  CHECK(sample<Settings>("settings-2.json").courseDeclined);
  const auto settings = sample<Settings>("settings-3.json");
  CHECK(
      (settings.courseDeclined && settings.level == Level::starter && decoded<Settings>(encode(settings)) == settings));
  CHECK((settings.worksheetDifficulty == 4 && settings.worksheetExample));
  CHECK(decoded<Settings>(R"({"format": "alphametic-settings", "version": 1, "worksheet_for_beginners": true})")
            .worksheetDifficulty == 1);
  CHECK(sample<Statistics>("statistics-2.json")[Level::starter].bestTime == std::chrono::seconds(9));

  const RunState run = decoded<Games>(encode(sample<Games>("run-2.json"))).all.at(0).state;
  CHECK((run.letters.at(0).mustChange && run.lastHint.value_or(RunState::LastHint{}).letter == 1));

  const auto dailies = sample<Dailies>("daily-1.json");
  const Day last = parseDate("2030-01-31");
  CHECK((dailies.formerlyOpen == "2030-01-31" && dailies.streak(last) == 2 &&
         dailies.formerGames.at(0).letters.at(0).digit == 2));
  CHECK(dailies.results.begin()->second == DailyResult{std::chrono::seconds(252), 1, true, false});
  CHECK(decoded<CourseProgress>(encode(sample<CourseProgress>("course-1.json"))).done.at("carries").size() == 2);
}

TEST_CASE("The samples of the formats of version 1.1 open whole") {
  const auto settings = decoded<Settings>(encode(sample<Settings>("settings-4.json")));
  CHECK((settings.paper == PaperSize::a4 && settings.folder == "/home/teacher/Week 3"));
  const auto paperOf = [](const std::string& name) {
    return decoded<Settings>(R"({"format": "alphametic-settings", "version": 3, "paper": ")" + name + "\"}").paper;
  };
  CHECK((paperOf("letter") == PaperSize::letter && !paperOf("a4")));
  CHECK_FALSE(decoded<Statistics>(encode(sample<Statistics>("statistics-3.json"))).isNews("2030-01-29 won"));
  CHECK(decoded<Dailies>(encode(sample<Dailies>("daily-2.json"))).results.begin()->second.hints == 1);
  const auto games = decoded<Games>(encode(sample<Games>("run-3.json")));
  CHECK((games.all.at(0).isLeft && Run(games.all.at(0).state).hintsLeft() == 2 && games.all.at(1).state.deal.daily));
}

TEST_CASE("Saved work comes back with its board, reasons and undo history") {
  Random random(17);
  for (int round = 0; round < rounds(200); ++round) {
    Session session(round % 4 == 0 ? readPuzzle(randomSum(random, 9, 2, 6), {9})
                                   : (round % 2 == 0 ? randomPuzzle(random) : randomProblem(random)));
    framework::Inquiry inquiry{session.model->rules()};
    for (const Variable unknown : session.structure().unknowns) {
      if (random.below(4) == 0) session.engine.play(framework::discard(session.engine.board(), unknown, 1));
    }
    // Earlier releases saved each deduction as a step of its own.
    const bool joinsLooks = random.below(2) == 0;
    for (framework::Deducer ahead = session.engine.deducer();;) {
      auto step = joinsLooks ? nextLook(ahead, inquiry) : ahead.next(inquiry);
      if (!step || step->contradiction) break;
      ahead.remove(step->removals);
      session.engine.play(std::move(*step));
    }
    session.engine.undo();
    SavedWork saved;
    decode(encode(capture(session)), saved);
    const Session reopened = restore(saved);
    INFO(saved.puzzle);
    REQUIRE(reopened.engine.board() == session.engine.board());
    REQUIRE(capture(reopened) == capture(session));
  }
}

TEST_CASE("A saved step that no technique gives is kept as the user's own") {
  SavedWork work{sendMoreMoney, "", {}, {{{"column", {{"E", {5}}}}}, {{"of-the-future", {{"D", {3}}}}}}, 2};
  const Session session = restore(work);
  REQUIRE(session.engine.steps().size() == 3);
  CHECK((session.engine.steps()[1].source == nullptr && session.engine.steps()[2].source == nullptr));
  CHECK_FALSE(session.engine.board()[session.structure().letters[1]].contains(5));
}

TEST_CASE("A damaged file is set aside with a message, and never overwritten") {
  Desk desk;
  const auto path = desk.scratch / "statistics.json";
  for (const std::string damage :
       {"{\"format\": \"alpha", "", R"({"format": "alphametic-statistics", "version": 1, "levels": 7})"}) {
    writeFile(path, damage);
    Saver(desk, path).addGame();
    CHECK(mentions(desk.notices.back(), "set aside"));
    CHECK(std::filesystem::file_size(path.string() + ".damaged-" + std::to_string(desk.notices.size())) ==
          damage.size());
  }
  CHECK(Saver(desk, path).played() == 1);
}

TEST_CASE("A file from a newer version is left alone") {
  Desk desk;
  const std::string newer = R"({"format": "alphametic-statistics", "version": 99})";
  writeFile(desk.scratch / "statistics.json", newer);
  Saver statistics(desk, desk.scratch / "statistics.json");
  statistics.addGame();
  statistics.addGame();
  CHECK(statistics.played() == 2);
  CHECK(contentsOf(desk.scratch / "statistics.json") == newer);
  CHECK(desk.notices.size() == 1);
}

TEST_CASE("A full disk gives a message, keeps the old file, and loses nothing once there is room") {
  Desk desk;
  const auto path = desk.scratch / "statistics.json";
  const pid_t child = forked([&] {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    Saver statistics(desk, path);
    statistics.addGame();
    rlimit limit{100, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
    statistics.addGame();
    const bool survived = desk.notices.size() == 1 && Saver(desk, path).played() == 1;
    limit.rlim_cur = RLIM_INFINITY;
    setrlimit(RLIMIT_FSIZE, &limit);
    statistics.addGame();
    return survived ? 0 : 1;
  });
  CHECK(statusOf(child) == 0);
  CHECK(Saver(desk, path).played() == 3);
}

TEST_CASE("Two windows lose none of each other's results") {
  Desk desk;
  const auto path = desk.scratch / "statistics.json";
  const auto playMany = [&] {
    Saver statistics(desk, path);
    for (int game = 0; game < 40; ++game) statistics.addGame();
    return static_cast<int>(desk.notices.size());
  };
  for (const pid_t child : {forked(playMany), forked(playMany)}) CHECK(statusOf(child) == 0);
  CHECK(Saver(desk, path).played() == 80);
}

TEST_CASE("Changes hold at once while another program has the lock, and are saved in the end") {
  Desk desk;
  const auto path = desk.scratch / "statistics.json";
  const FolderLock held(desk.scratch.path(), {});
  Saver window(desk, path);
  for (int game = 0; game < 30; ++game) window.statistics.change(addEasyGame);
  CHECK((window.played() == 30 && !std::filesystem::exists(path)));
  window.fileQueue.finishBy(std::chrono::steady_clock::now() + std::chrono::seconds(30));
  CHECK(Saver(desk, path).played() == 30);
}

TEST_CASE("Killed 200 times while it saves, the data always opens whole") {
  Desk desk;
  Random random(18);
  const Games::Kept game{Run(generatedDeal(Level::hard, random)).state()};
  const auto work = sample<SavedWork>("work-1.alphametic");
  const auto saveAll = [&](Profile& profile) {
    profile.statistics.change(addEasyGame);
    profile.games.change([game](Games& all) { all.add(game, {}); });
    SavedWork helped = work;
    helped.hintsUsed = 1;
    profile.work.keep(work, helped);
    desk.settle(profile.fileQueue);
    profile.work.keep(helped, work);
    profile.settings.change([](Settings& settings) { settings.showClock = false; });
    desk.settle(profile.fileQueue);
  };
  REQUIRE(statusOf(forked([&] {
            Profile first(desk.scratch.folders(), desk.post(), desk.notify());
            saveAll(first);
            return 0;
          })) == 0);
  int played = 1;
  for (int kills = 0; kills < rounds(200); ++kills) {
    std::array<int, 2> ready{};
    REQUIRE(pipe(ready.data()) == 0);
    const pid_t child = forked([&] {
      Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
      for (close(ready[1]); desk.notices.empty();) saveAll(profile);
      return 1;
    });
    close(ready[1]);
    char nothing = 0;
    REQUIRE(read(ready[0], &nothing, 1) == 0);
    close(ready[0]);
    usleep(static_cast<useconds_t>(random.between(0, 12000)));
    kill(child, SIGKILL);
    REQUIRE(statusOf(child) == SIGKILL);
    const Profile after(desk.scratch.folders(), desk.post(), desk.notify());
    REQUIRE(desk.notices.empty());
    REQUIRE((after.games->all.size() == 1 && after.work.reader().all().pieces.at(0).work.moves == work.moves &&
             !after.settings->showClock));
    REQUIRE(std::exchange(played, (*after.statistics)[Level::easy].played) <= (*after.statistics)[Level::easy].played);
  }
  CHECK(played > 1);
}

}  // namespace
}  // namespace alphametic::test
