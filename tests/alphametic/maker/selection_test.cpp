#include "alphametic/maker/selection.hpp"

#include <algorithm>

#include <set>

#include "alphametic/base/text.hpp"
#include "alphametic/maker/secret.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

bool hasWrittenTotal(const RatedPuzzle& one) { return std::isdigit(wordsOf(spell(one.puzzle)).back().front()) != 0; }

TEST_CASE("Spelling words are all used, from easy to hard, with short fillers on one theme", "[slow]") {
  const WordList list(isSanitized ? "friend, said"
                                  : "because, believe, island, friend, people, school, their, February");
  const std::vector<Theme> fillers = loadFillers(Scratch().folders());
  const WordSums found = findWordSums(list, fillers);
  const int difficulty = GENERATE(1, 3);
  const std::vector<RatedPuzzle> puzzles = Selection(found, {.difficulty = difficulty}).pick(24);
  const auto chosen = std::ranges::find(fillers, found.theme, &Theme::name);
  REQUIRE(chosen != fillers.end());
  const WordList theme(chosen->words);

  CHECK(wordsLeftOut(list, puzzles).empty());
  CHECK(std::ranges::is_sorted(puzzles, {}, [](const RatedPuzzle& one) { return one.rating.grade; }));
  CHECK(std::ranges::count_if(puzzles, hasWrittenTotal) <= 1);
  for (const RatedPuzzle& one : puzzles) {
    const std::string spelling = spell(one.puzzle);
    INFO(spelling);
    const Model model(one.puzzle);
    CHECK(
        (search(one.puzzle).isUnique() && kindOf(spelling) == PuzzleKind::addition && rate(model).grade <= difficulty));
    for (const std::string_view word : wordsOf(spelling)) {
      const auto isIn = [&](const WordList& some) {
        return std::ranges::count(some.words(), word, &WordList::Entry::text) > 0;
      };
      CHECK((isIn(list) || isIn(theme) || std::isdigit(word.front()) != 0));
    }
  }
}

TEST_CASE("Fillers have no countries, peoples or names") {
  for (const Theme& theme : loadFillers(Scratch().folders())) {
    for (const char* word : {"iran", "turkey", "kiwi", "venus"})
      CHECK(std::ranges::count(split(theme.words, "\n"), word) == 0);
  }
}

TEST_CASE("With no fillers, long words get written totals, and a word that fits nothing is named") {
  const WordList list("necessary separate lumberjack");
  const std::vector<RatedPuzzle> puzzles = Selection(findWordSums(list, {}), {}).pick(24);
  CHECK((puzzles.size() == 1 && std::ranges::all_of(puzzles, hasWrittenTotal)));
  CHECK(wordsLeftOut(list, puzzles) == std::vector<std::string>{"LUMBERJACK"});
}

TEST_CASE("A selection from a list keeps to the kinds, passes over near copies, and offers no puzzle twice") {
  const std::vector<LibraryEntry> entries{
      {"TO + GO = OUT", 1}, {"GO + TO = OUT", 1}, {"ABCD * 4 = DCBA", 1}, {"I + BB = ILL", 1}};
  Selection selection(entries, {});
  const std::vector<RatedPuzzle> puzzles = selection.pick(2);
  std::set<std::string> spellings;
  for (const RatedPuzzle& one : puzzles) spellings.insert(spell(one.puzzle));
  CHECK(spellings == std::set<std::string>{"I + BB = ILL", "TO + GO = OUT"});
  CHECK(spell(selection.replacementFor(puzzles, 0).value_or(RatedPuzzle{}).puzzle) == "GO + TO = OUT");
  CHECK_FALSE(selection.replacementFor(puzzles, 0));
}

TEST_CASE("Given digits bring a puzzle down to a grade") {
  const RatedPuzzle eased = easedTo(readPuzzle("CROSS + ROADS = DANGER"), 1);
  CHECK((eased.rating.grade == 1 && workedSolution(Model(eased.puzzle)).lineCount() <= 8 &&
         !eased.puzzle.givens.empty()));
  CHECK(easedTo(readPuzzle(sendMoreMoney), 3).puzzle.givens.empty());
  CHECK(easedTo(readPuzzle("TWO + TWO = FOUR; count the solutions"), 1).puzzle.givens.empty());
}

TEST_CASE("A secret's clues decode to its letters, and no digit follows from them") {
  const std::vector<Puzzle> puzzles{readPuzzle("TO + GO = OUT; O = 1"), readPuzzle(sendMoreMoney),
                                    readPuzzle("AB + CD = EF")};
  const Secret secret = encodeSecret(" Good day, Zoë!", puzzles);
  std::string decoded;
  std::map<std::pair<std::size_t, int>, int> partners;
  for (const auto& [text, clue] : secret.places) {
    if (!clue) {
      decoded += "[" + text + "]";
      continue;
    }
    const Assignment digits = firstSolution(puzzles[clue->puzzle]).value_or(Assignment{});
    decoded += secret.alphabet.at(digits[clue->first] + digits[clue->second] + clue->offset - 1);
    CHECK((clue->puzzle < 2 && clue->first != clue->second));
    CHECK(partners.try_emplace({clue->puzzle, clue->first}, clue->second).first->second == clue->second);
    CHECK(partners.try_emplace({clue->puzzle, clue->second}, clue->first).first->second == clue->first);
  }
  CHECK((decoded == "GOOD[ ]DAY[,][ ]ZOË[!]" && !partners.contains({0, 1})));
  CHECK(mentions(complaintOf([&] { encodeSecret("Hi", std::span(puzzles).last(1)); }), "one solution"));
  CHECK(mentions(complaintOf([&] { encodeSecret(std::string(81, 'a'), puzzles); }), "at most 80"));
}

TEST_CASE("Only an English list gets fillers unasked, and an accent makes no new letter unless it is asked to") {
  const Folders folders = Scratch().folders();
  const WordList french("école, élève, chat, table, maison, cahier, stylo, pain, livre, fenêtre");
  CHECK(french.words().at(1).text == "ELEVE");
  CHECK(WordList("élève", WordList::Accents::kept).words().at(0).text == "ÉLÈVE");
  CHECK(WordList("йод").words().at(0).text == "ЙОД");
  CHECK((fillersFor(french, Fillers::ifEnglish, folders).empty() &&
         !fillersFor(french, Fillers::always, folders).empty()));
  const WordList english("colour, favorite, February, don't, because, necessary, Zorblax");
  CHECK((!fillersFor(english, Fillers::ifEnglish, folders).empty() &&
         fillersFor(english, Fillers::never, folders).empty()));
}

}  // namespace
}  // namespace alphametic::test
