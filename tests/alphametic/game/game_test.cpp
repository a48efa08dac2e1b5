#include <numeric>
#include <tuple>

#include <set>

#include "alphametic/game/deal.hpp"
#include "alphametic/game/dealer.hpp"
#include "alphametic/game/messages.hpp"
#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/game/statistics.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

/// The letters are D, J, F, G, H, C, A, B; the hidden sum is 662 + 837 = 1499.
Run sketchRun() { return Run(Deal{Level::hard, readPuzzle("DDJ + FGH = CABB"), {6, 2, 8, 3, 7, 1, 4, 9}, ""}); }

Hint takeHint(Run& run) {
  Hint hint = run.hintFor(run.state().selected);
  run.take(hint);
  return hint;
}

void enter(Run& run, int letter, int digit) {
  run.select(letter);
  REQUIRE_FALSE(run.place(digit, false));
}

TEST_CASE("Deals keep to their level, and their letters give nothing away") {
  Random random(14);
  const std::array<int, 4> fewestLetters{4, 6, 7, 9};
  std::set<std::string> lettersForOne;
  for (int round = 0; round < rounds(2400); ++round) {
    const auto level = static_cast<Level>(round % 4);
    const Deal deal = generatedDeal(level, random);
    const PlainSum sum = asPlainSum(deal.puzzle).value_or(PlainSum{});
    INFO(spell(deal.puzzle));
    REQUIRE(isSolution(deal.puzzle, deal.hidden));
    REQUIRE(sum.addends.size() == 2);
    for (const Word& addend : sum.addends) REQUIRE(addend.size() == (level == Level::easy ? 2 : 3));
    REQUIRE(deal.puzzle.letterCount() >= fewestLetters[round % 4]);
    REQUIRE((level != Level::expert || sum.result.size() == 4));
    REQUIRE(spell(deal.puzzle).find_first_of("IO") == std::string::npos);
    std::map<int, std::string> byDigit;
    for (int letter = 0; letter < deal.puzzle.letterCount(); ++letter)
      byDigit[deal.hidden[letter]] = deal.puzzle.letters[letter];
    REQUIRE_FALSE(std::is_sorted(byDigit.begin(), byDigit.end(), [](auto& a, auto& b) { return a.second < b.second; }));
    if (byDigit.contains(1)) lettersForOne.insert(byDigit[1]);
    const Deal again = dealFromCode({}, deal.code);
    REQUIRE((again.puzzle == deal.puzzle && again.hidden == deal.hidden && again.level == level));
  }
  CHECK(lettersForOne.size() > 20);
}

TEST_CASE("A code gives the same deal in every release, and a slip in it is caught") {
  CHECK(spell(dealFromCode({}, "M-XPGV-V8R").puzzle) == "TCE + GXF = CFF");
  CHECK(spell(dealFromCode({}, " mxpgv v8r").puzzle) == "TCE + GXF = CFF");
  CHECK(mentions(complaintOf([] { DealCode::parse("M-XPGW-V8R"); }), "typing mistake"));
  CHECK(mentions(complaintOf([] { DealCode::parse("hello"); }), "eight"));
}

TEST_CASE("Word puzzles do not repeat until the supply is used up, and a date has one puzzle") {
  const Library library = Library::loadBundled(Scratch().folders());
  const auto supply = std::count_if(library.entries.begin(), library.entries.end(),
                                    [](auto& entry) { return entry.grade == 2 && entry.isShortSum; });
  REQUIRE(supply >= 50);
  Dealer dealer(Scratch().folders(), 15);
  std::set<std::string> seen;
  for (int count = 0; count < supply; ++count) {
    const Deal next = dealer.next(Level::words2, {});
    REQUIRE((seen.insert(spell(next.puzzle)).second && dealFromCode(library, next.code).puzzle == next.puzzle));
  }
}

TEST_CASE("Each day has a sum of the calendar, which a new sum in the library does not change") {
  const Library library = Library::loadBundled(Scratch().folders());
  Library grown = library;
  grown.entries.insert(grown.entries.begin(), {.spelling = "I + BB = ILL", .grade = 1, .isShortSum = true});
  std::set<std::string> codes;
  for (std::size_t days = 0; days < library.weeks.size(); ++days) {
    const Day day = parseDate("2030-01-31") + std::chrono::days(days);
    REQUIRE(*codes.insert(dailyDeal(library, day).code).first == dailyDeal(grown, day).code);
  }
  CHECK(codes.size() == 52 * 7);
  for (Day monday = parseDate("2027-01-04"); monday < parseDate("2028-01-04"); monday += std::chrono::weeks(1)) {
    std::vector<int> grades(7);
    for (int day = 0; day < 7; ++day)
      grades[day] = dailyDeal(library, monday + std::chrono::days(day)).daily.value_or(DailyTag{}).grade;
    REQUIRE(grades == std::vector{1, 1, 1, 2, 2, 3, 3});
  }
  // A day that an earlier release dealt from its own calendar.
  CHECK(spell(solvedDailyDeal(library, parseDate("2028-02-29"), "").puzzle) == "NOTE + WALTZ = CORNET");
  CHECK_THROWS_AS(parseDate("2030-02-30"), InputError);
}

TEST_CASE("Two moves are refused, with their messages") {
  Run run = sketchRun();
  CHECK(messageOf(run.place(0, true).value_or(Refusal::locked)) == "The leading digit cannot be zero");
  CHECK_FALSE(run.place(6, true));
  CHECK(run.state().selected == 1);
  CHECK(messageOf(run.place(6, true).value_or(Refusal::locked)) == "Digit already used");
  CHECK_FALSE(run.place(0, false));
  CHECK_FALSE(run.clearSelected());
  CHECK_FALSE(run.holderOf(0));
}

TEST_CASE("Any true sum wins, and a false one shows its first false column") {
  SearchOptions all;
  all.keep = 100;
  const std::vector<Assignment> sums = search(sketchRun().puzzle(), all).solutions;
  REQUIRE(sums.size() == 92);
  for (const Assignment& sum : sums) {
    Run run = sketchRun();
    for (const int digit : sum) REQUIRE_FALSE((run.isWon() || run.place(digit, true)));
    REQUIRE(run.isWon());
  }
  Run run = sketchRun();
  for (const int digit : {6, 2, 8, 5, 7, 1, 4, 9}) run.place(digit, true);
  CHECK((run.isFull() && !run.isWon()));
  CHECK(run.falseColumns().at(0) == 2);
  CHECK(falseSumText(run) ==
        "That sum is not true yet. Look at the tens column: you have D as 6, G as 5 and B as 9. Here 6 + 5 makes 11, "
        "which "
        "does not end in 9.");
}

TEST_CASE("A hint keeps as many of the player's digits as any true sum could") {
  Random random(16);
  SearchOptions all;
  all.keep = SIZE_MAX;
  for (int round = 0; round < rounds(240); ++round) {
    Run run(generatedDeal(static_cast<Level>(round % 4), random));
    std::vector<Assignment> sums = search(run.puzzle(), all).solutions;
    for (int turn = 0; turn < hintsPerRun && !run.isWon(); ++turn) {
      for (int moves = random.between(0, 3); moves > 0; --moves) {
        run.select(random.between(0, run.placeCount() - 1));
        run.place(random.between(0, 9), false);
      }
      run.select(std::nullopt);
      const auto kept = [before = run.state().letters](const Assignment& sum) {
        return std::transform_reduce(sum.begin(), sum.end(), before.begin(), 0, std::plus{},
                                     [](int digit, auto letter) { return letter.digit == digit ? 1 : 0; });
      };
      const auto mostKept = [&] {
        return std::transform_reduce(
            sums.begin(), sums.end(), -1, [](int a, int b) { return std::max(a, b); }, kept);
      };
      const int best = mostKept();
      if (run.isWon()) break;
      const Hint hint = takeHint(run);
      REQUIRE(run.state().letters[hint.letter] == RunState::Letter{hint.digit, true});
      std::erase_if(sums, [&](const Assignment& sum) { return sum[hint.letter] != hint.digit; });
      REQUIRE(mostKept() == best);
    }
  }
}

TEST_CASE("Hints prefer the hidden sum, free a digit, lock, and are not wasted") {
  Run run = sketchRun();
  const Hint first = takeHint(run);
  CHECK(std::tuple(first.letter, first.digit, first.forced, run.state().selected) ==
        std::tuple(0, 6, false, std::optional<int>()));
  CHECK(mentions(hintHeadline(run, first), "one of several choices"));
  run.select(0);
  CHECK(run.clearSelected() == Refusal::locked);
  CHECK(takeHint(run).outcome == Hint::Outcome::alreadyRight);
  CHECK(run.hintsLeft() == 2);

  enter(run, 1, 1);  // But C, the carried digit, must be the 1.
  run.select(5);
  const Hint second = takeHint(run);
  CHECK(std::tuple(second.digit, second.freed, second.forced) == std::tuple(1, std::optional(1), true));

  takeHint(run);
  CHECK(takeHint(run).outcome == Hint::Outcome::noneLeft);
  run.restart();
  CHECK((run.hintsLeft() == hintsPerRun && !run.setsRecord() && !run.holderOf(6)));
}

TEST_CASE("Only wins that can set a record count towards times and streaks") {
  using std::chrono::seconds;
  LevelStatistics level;
  level.addWin(seconds(30));
  level.addWin(seconds(90));
  level.addWin(std::nullopt);
  CHECK(std::tuple(level.won, level.streak, level.recentTimes.size()) == std::tuple(3, 2, 2U));
  CHECK((level.bestTime == seconds(30) && level.averageTime() == seconds(60)));
  CHECK(clockText(seconds(3723)) == "1:02:03");
}

TEST_CASE("A hint says which digits cannot stay") {
  Run run(Deal{Level::easy, readPuzzle("SA + MM = AD"), {1, 7, 5, 2}, ""});
  enter(run, 0, 5);
  enter(run, 2, 6);
  run.select(0);
  CHECK(mentions(hintHeadline(run, takeHint(run)), "Another digit has to change"));
  run.select(3);
  CHECK(mentions(hintHeadline(run, takeHint(run)), "Now change the digits"));
  CHECK(run.state().letters[2].mustChange);
  enter(run, 2, 4);
  CHECK_FALSE(run.state().letters[2].mustChange);
}

TEST_CASE("Undo goes back through digits and pencil marks but never past a hint, and only where there is one answer") {
  Run run(Deal{Level::words1, readPuzzle("TO + GO = OUT"), {2, 1, 8, 0}, ""});
  enter(run, 0, 1);
  run.setPencilMarks(Variable{2}, digitBit(8));
  enter(run, 0, 5);
  run.take(run.hintFor(1));
  run.undo();
  CHECK((!run.state().letters[0].digit && run.state().letters[1] == RunState::Letter{1, true}));
  run.undo();
  CHECK(run.state().pencilMarks[2] == 0);
  run.redo();
  run.redo();
  CHECK((run.holderOf(5) == 0 && run.holderOf(1) == 1 && !run.canRedo()));

  Run invented = sketchRun();
  enter(invented, 0, 6);
  CHECK_FALSE(invented.canUndo());
}

TEST_CASE("A blank takes any digit, and takes it from no letter") {
  Run run(chosenDeal({}, readPuzzle("A? + 1A = 44")));
  enter(run, 1, 3);
  enter(run, 0, 3);
  CHECK((run.isFull() && !run.isWon() && run.holderOf(3) == 0));
  run.take(run.hintFor(1));
  CHECK(run.isWon());
  CHECK(whyNotPlayable(readPuzzle("???? + ???? = ????")) == "Play takes blanks only where there is one answer");
}

TEST_CASE("Any problem has a code that gives it back, and a slip in it is noticed") {
  Random random(17);
  const Puzzle puzzle =
      GENERATE(readPuzzle(sendMoreMoney), readPuzzle("3? + ?5 = 62"), readPuzzle("ОДИН + ОДИН = МНОГО"),
               readPuzzle("AB + BA = CC", {16, ZeroRule::leading}), readPuzzle("A + B = A", {36, ZeroRule::loneZero}),
               readPuzzle("TWO + TWO = FOUR; W is even; only digits 1 to 9; find the largest FOUR"),
               readPuzzle("54? / ? = ?0? [?, 45, -, ??, 0]"));
  const std::string code = codeOf(puzzle);
  CHECK(puzzleOfCode(code) == puzzle);
  CHECK(puzzleOfCode(" " + plainCode(code) + "\n") == puzzle);
  for (int round = 0; round < 300; ++round) {
    std::string slip = plainCode(code);
    const std::size_t at = random.below(slip.size() - 1);
    if (round % 3 == 0) slip[at] = codeSymbols[random.below(codeSymbols.size())];
    if (round % 3 == 1) std::swap(slip[at], slip[at + 1]);
    if (round % 3 == 2) slip.erase(at, 1);
    if (slip != plainCode(code)) REQUIRE_THROWS_AS(dealFromCode({}, slip), InputError);
  }
}

TEST_CASE("Each track suggests the level after the hardest with three wins") {
  Statistics statistics;
  CHECK(suggestedLevel(oneAnswerTrack, statistics) == Level::starter);
  statistics[Level::words2].won = 3;
  statistics[Level::words3].won = 2;
  statistics[Level::expert].won = 9;
  CHECK((suggestedLevel(oneAnswerTrack, statistics) == Level::words3 &&
         suggestedLevel(anyTrueSumTrack, statistics) == Level::expert));
}

}  // namespace
}  // namespace alphametic::test
