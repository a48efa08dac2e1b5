#include <algorithm>
#include <string>
#include <vector>

#include "alphametic/library/library.hpp"
#include "alphametic/reading/completion.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

using ui::FigureDraft;

struct Copying : Studying {
  Copying() { assistant.editor.open(); }

  /// A comma goes on to the next number, and > and < move its row.
  void copy(FigureDraft::Kind kind, std::string_view keys) {
    editor.turnTo(static_cast<std::size_t>(kind));
    editor.clear();
    type(keys);
  }
  void type(std::string_view keys) {
    editor.changeFigure([&](FigureDraft& figure) {
      for (const char key : keys) {
        if (key == ',') figure.goToNext();
        if (key == '>' || key == '<') figure.shift(key == '<' ? 1 : -1);
        figure.write({key});
      }
    });
    desk.settle(assistant);
  }
  void setClauses(const std::string& text) {
    editor.change([&](ui::ProblemDraft& draft) { draft.clauses = text; });
    desk.settle(assistant);
  }
  std::string finish() {
    editor.finish();
    desk.settle(assistant);
    return spell(assistant.model().puzzle());
  }

  ui::PuzzleEditor& editor = assistant.editor;
};

TEST_CASE_METHOD(Copying, "Each kind of figure is copied without any notation") {
  using Kind = FigureDraft::Kind;
  const auto [kind, keys, spelling] = GENERATE(table<Kind, const char*, const char*>(
      {{Kind::sum, "TO,GO,OUT", "TO + GO = OUT"},
       {Kind::difference, "7?2,?48,36?", "7?2 - ?48 = 36?"},
       {Kind::multiplication, "ABCD,4,DCBA", "ABCD * 4 = DCBA"},
       {Kind::multiplication, "AB,CD,,,EFGH", "AB * CD = EFGH"},
       {Kind::multiplication, "KLL,MK,MNPR,KLL,SLTR", "KLL * MK = [MNPR, KLL] = SLTR"},
       {Kind::multiplication, "?3,102,4?,2?,2346", "?3 * 102 = [4?, 0, 2?] = 2346"},
       {Kind::division, "7,ABC,CB,,,,1", "ABC / 7 = CB [1]"},
       {Kind::division, "?,54?,?0?,?,45,??,0", "54? / ? = ?0? [?, 45, -, ??, 0]"},
       {Kind::division, "SALT,TASTES,SHE,TPBH,STTES,>SIOAT,OISB",
        "TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]"}}));
  copy(kind, keys);
  CHECK(finish() == spelling);
  CHECK_FALSE(editor.isOpen());
}

TEST_CASE("Every puzzle of the library goes onto squared paper and comes back the same") {
  const Scratch scratch;
  for (const LibraryEntry& entry : Library::loadBundled(scratch.folders()).entries) {
    const Puzzle puzzle = puzzleOf(entry);
    const auto draft = FigureDraft::of(puzzle);
    if (!draft && !mentions(entry.spelling, "[")) continue;
    INFO(entry.spelling);
    CHECK(draft.value_or(FigureDraft()).spelling() == spellFigures(puzzle, asWritten(puzzle)));
  }
}

TEST_CASE_METHOD(Copying, "The count follows the typing, and a slip is pointed at and typed over") {
  copy(FigureDraft::Kind::division, "TR,AREPN");
  CHECK(editor.check().message.text == "The quotient is still empty.");
  editor.finish();
  CHECK(editor.isOpen());
  type(",NET,ADF,TFP,THT,EN,IE,TA");
  REQUIRE(mentions(editor.check().message.text, "No solution"));
  const FigureDraft::Square slip{8, 1};
  CHECK(std::ranges::count(editor.check().suspects, slip) == 1);
  editor.changeFigure([&](FigureDraft& figure) { figure.goTo(slip); });
  type("E");
  CHECK(editor.check().message.text == "One solution.");
}

TEST_CASE_METHOD(Copying, "Conditions keep the moves, another figure keeps the old work, and nothing typed is lost") {
  editor.close();
  strike("E=2");
  editor.open();
  setClauses("E is luckier");
  CHECK(mentions(editor.check().message.text, "not understood"));
  editor.close();
  editor.open();
  CHECK(editor.draft().clauses == "E is luckier");
  setClauses("E is odd\n\nWhat is MONEY?");
  CHECK(finish() == "SEND + MORE = MONEY; E is odd; find MONEY");
  CHECK_FALSE(candidates("E").contains(2));
  editor.open();
  copy(FigureDraft::Kind::sum, "TO,GO,OUT");
  finish();
  desk.settle(profile.fileQueue);
  load("SEND + MORE = MONEY; E is odd; find MONEY");
  CHECK(mentions(says(), "worked on this before"));
}

TEST_CASE("Completions are in the puzzle's letters, and are all understood") {
  const Puzzle puzzle = readPuzzle("TWO + TWO = FOUR");
  CHECK(completionsOf(puzzle, "w is e", 4) == std::vector<std::string>{"W is even"});
  CHECK(completionsOf(puzzle, "find the largest FO", 4) == std::vector<std::string>{"find the largest FOUR"});
  CHECK(completionsOf(puzzle, "repeat", 4) == std::vector<std::string>{"letters may repeat"});
  CHECK(completionsOf(puzzle, "the sum of the bl", 4).empty());
  CHECK(completionsOf(puzzle, "", 99).size() >= 20);
}

TEST_CASE_METHOD(Copying, "A copied puzzle is recent work before any move") {
  copy(FigureDraft::Kind::sum, "TO,GO,OUT");
  finish();
  load("A + A = B");
  const auto pieces = profile.work.reader().all().pieces;
  REQUIRE(pieces.size() == 1);
  CHECK(pieces.front().work.puzzle == "TO + GO = OUT");
}

TEST_CASE_METHOD(Studying, "A digit typed over a supposed one replaces it, and is not counted as found") {
  load("?1? * 3?2 = [?3?, 3?2?, ?2?5] = 1?8?30");
  const Variable blank = assistant.structure().unknowns[2];
  for (const int digit : {7, 6}) {
    perform([&](Assistant& it) { it.moves.fill(blank, digit); });
    CHECK(assistant.board()[blank] == Candidates{digit});
    CHECK(assistant.guessing.open().size() == 1);
  }
  CHECK(progressOf(assistant.work.document().saved()).found == 0);
}

TEST_CASE_METHOD(Studying, "A dead end says where its column's carry came from") {
  setAuto(AutoLevel::tidy);
  load("?1? * 3?2 = [?3?, 3?2?, ?2?5] = 1?8?30");
  for (const char* move : {"?5=0", "?2=5", "?3=7"}) choose(move);
  CHECK(mentions(assistant.card().text.plain(), "+ 50"));
  CHECK(mentions(assistant.card().aside.plain(), "5 is carried in"));
}

}  // namespace
}  // namespace alphametic::test
