#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/ui/controllers/studying.hpp"

namespace alphametic::test {
namespace {

struct Pencilling : Studying {
  Pencilling() { useClassicRules(false); }

  Variable letter(std::string_view name) const { return assistant.structure().findVariable(name).value_or(Variable{}); }
  void toggle(std::string_view name, int value) {
    perform([&](Assistant& it) { it.marks.toggle(letter(name), value); });
  }
  void strikeRun(std::string_view name, int first, int last) {
    perform([&](Assistant& it) { it.marks.strike({{letter(name), Candidates::range(first, last)}}); });
  }
  void keep(std::string_view name, DigitSort sort) {
    perform([&](Assistant& it) { it.marks.keep(letter(name), sort); });
  }
  /// The refusal, if any.
  std::string note(const std::string& sentence) {
    Text refusal;
    perform([&](Assistant& it) { refusal = it.marks.note(sentence).value_or(Text()); });
    return refusal.plain();
  }
  void useAllTechniques() {
    perform([](Assistant& it) { it.work.changeSettings([](Settings& all) { all.techniques = allTechniques; }); });
  }
  void saveAndReopen() {
    SavedWork work;
    decode(encode(assistant.document().saved()), work);
    perform([&](Assistant& it) { it.opener.load(work); });
  }
  bool mentions(std::string_view words) { return says().find(words) != std::string::npos; }
};

TEST_CASE_METHOD(Pencilling, "a run of strikes, or keeping one sort of digit, is one move") {
  strikeRun("S", 0, 4);
  CHECK(candidates("S") == Candidates::range(5, 9));
  keep("E", DigitSort::odd);
  keep("D", DigitSort::high);
  saveAndReopen();
  CHECK(assistant.engine().movesDone() == 3);
  CHECK(assistant.history().back().text.plain() == "You kept only the high digits (5 to 9) for D.");
  CHECK(candidates("E") == Candidates{1, 3, 5, 7, 9});
  CHECK((!assistant.marks.canKeep(letter("E"), DigitSort::even) &&
         !assistant.marks.canKeep(letter("E"), DigitSort::odd)));
  toggle("D", 2);
  CHECK(assistant.history().back().text.plain() == "You discarded 0, 1, 3 and 4 from D.");
}

TEST_CASE_METHOD(Pencilling, "a digit comes back with what depended on it, and that can be undone after saving") {
  strikeRun("S", 1, 8);
  perform([](Assistant& it) { it.steps.step(); });
  strike("D=3");
  REQUIRE(!candidates("E").contains(9));
  toggle("S", 8);
  CHECK(mentions("S can be 8 again. What depended on it is back: E can be 9;"));
  CHECK((candidates("S") == Candidates{8, 9} && candidates("E").contains(9) && !candidates("D").contains(3)));
  CHECK(!(profile.work.reader().all().pieces.size() > 1));
  strike("Y=4");
  saveAndReopen();
  perform([](Assistant& it) { it.moves.undo(); });
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK((candidates("S") == Candidates{9} && !candidates("E").contains(9) && !candidates("D").contains(3)));
  saveAndReopen();
  perform([](Assistant& it) { it.moves.redo(); });
  perform([](Assistant& it) { it.moves.redo(); });
  CHECK((candidates("S") == Candidates{8, 9} && !candidates("Y").contains(4) && !assistant.document().canRedo()));
}

TEST_CASE_METHOD(Pencilling, "bringing back the only strike can be undone, and the solver's strikes ask why") {
  toggle("E", 3);
  toggle("E", 3);
  CHECK((candidates("E").contains(3) && assistant.document().canUndo()));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK((!candidates("E").contains(3) && assistant.document().canRedo()));
  toggle("E", 4);
  CHECK(!assistant.document().canRedo());
  toggle("S", 0);
  CHECK(mentions("Why not S = 0?"));
}

TEST_CASE_METHOD(Pencilling, "once a wrong strike is brought back, no step that rested on it is left") {
  useAllTechniques();
  for (const char* text :
       {"TO + GO = OUT", "A679B is a multiple of 72", "ABCD * 4 = DCBA", "AB + BA = CDC; base 8; A < B"}) {
    CAPTURE(text);
    load(text);
    const Assignment solution = assistant.work.count.result().value_or(SearchResult{}).solutions.at(0);
    const std::vector<std::string> names = assistant.model().puzzle().letters;
    for (std::size_t at = 0; at < names.size(); ++at) {
      toggle(names[at], solution[at]);
      runToEnd();
      toggle(names[at], solution[at]);
      for (std::size_t other = 0; other < names.size(); ++other)
        CHECK(candidates(names[other]).contains(solution[other]));
      perform([](Assistant& it) { it.moves.restart(); });
    }
  }
}

TEST_CASE_METHOD(Pencilling, "a note is a move that the solver uses, and no part of the puzzle") {
  useAllTechniques();
  const Puzzle puzzle = assistant.model().puzzle();
  REQUIRE(note("N = E + 1").empty());
  saveAndReopen();
  CHECK((assistant.model().puzzle() == puzzle && gists() == std::vector<std::string>{"N = E + 1"}));
  for (int steps = 0; steps < 9 && candidates("N").contains(0); ++steps)
    perform([](Assistant& it) { it.steps.step(); });
  CHECK(assistant.history().back().text.plain().starts_with("You noted that N = E + 1"));
  toggle("N", 0);
  CHECK(assistant.work.walkthrough()->subject().explanation->steps.front().text.plain() == "You noted that N = E + 1.");
  perform([](Assistant& it) { it.work.backToNow(); });
  perform([](Assistant& it) { it.marks.takeBack(it.marks.notes().at(0)); });
  CHECK((candidates("N").contains(0) && assistant.marks.notes().empty()));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK((!candidates("N").contains(0) && assistant.marks.notes().size() == 1));
  perform([](Assistant& it) { it.moves.restart(); });
  CHECK(assistant.marks.notes().empty());
}

TEST_CASE_METHOD(Pencilling, "a note that went with a refuted supposition is saved, and undo brings it back") {
  choose("S=2");
  REQUIRE(note("E < N").empty());
  runToEnd();
  REQUIRE(assistant.guessing.canRefute());
  perform([](Assistant& it) { it.guessing.refute(); });
  saveAndReopen();
  CHECK((!candidates("S").contains(2) && assistant.marks.notes().empty()));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK((candidates("S") == Candidates{2} && assistant.marks.notes().size() == 1));
}

TEST_CASE_METHOD(Pencilling, "a false note is caught, and named as the culprit") {
  useAllTechniques();
  strike("D=3");
  REQUIRE(note("N < E").empty());
  perform([](Assistant& it) { it.hints.checkProgress(); });
  CHECK(mentions("Not quite"));
  runToEnd();
  CHECK((mentions("One move of yours causes it") && mentions("You noted that N < E.")));
  perform([](Assistant& it) { it.explainer.toggleWorkedSolution(); });
  CHECK(assistant.work.walkthrough()->subject().explanation->status == Status::solved);
}

TEST_CASE_METHOD(Pencilling, "with a note, Run leaves just the digits of the solutions that keep it") {
  useAllTechniques();
  load("TWO + TWO = FOUR");
  SearchOptions all;
  all.keep = 100;
  const std::vector<Assignment> solutions = search(assistant.model().puzzle(), all).solutions;
  const auto checkRun = [&] {
    runToEnd();
    for (const Variable unknown : assistant.structure().unknowns) {
      Candidates used;
      for (const Assignment& digits : solutions) {
        const auto isKept = [&](const Condition& one) { return holds(assistant.model().puzzle(), one, digits); };
        if (std::ranges::all_of(assistant.marks.notes(), isKept)) used.insert(digits[indexOf(unknown)]);
      }
      CHECK(assistant.board()[unknown] == used);
    }
    perform([](Assistant& it) { it.moves.restart(); });
  };
  for (const char* sentence : {"W < O", "T + W = 10", "U + R > T + W", "WO is prime"}) {
    CAPTURE(sentence);
    REQUIRE(note(sentence).empty());
    checkRun();
    checkRun();  // The note is now off.
  }
}

TEST_CASE_METHOD(Pencilling, "a bad note is refused with its cause, and Practice takes no move without a reason") {
  for (const char* sentence : {"", "N is lucky", "Q < E", "E = 5", "find E", "only digits 0 to 8", "1 < 2"}) {
    CAPTURE(sentence);
    CHECK(!note(sentence).empty());
  }
  CHECK(note("Q < E") == "This puzzle has no letter Q.");
  perform([](Assistant& it) { it.practice.setOn(true); });
  CHECK(note("E < N").starts_with("In Practice"));
  strikeRun("S", 1, 4);
  CHECK(mentions("One digit at a time"));
  keep("S", DigitSort::odd);
  CHECK(!assistant.document().canUndo());
}

}  // namespace
}  // namespace alphametic::test
