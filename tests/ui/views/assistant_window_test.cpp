#include "alphametic/puzzle/spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/views/driver.hpp"
#include "tests/ui/views/spoken.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/form.hpp"

namespace alphametic::test {
namespace {

struct AtAssistant : Driver {
  AtAssistant() : Driver(ui::Opening{sendMoreMoney}) {}

  ui::Assistant& assistant() const { return window().controllers().assistant; }
  Variable variable(std::string_view name) const {
    return assistant().structure().findVariable(name).value_or(Variable{});
  }
  Candidates candidates(std::string_view name) const { return assistant().board()[variable(name)]; }
  void clickCandidate(std::string_view name, int value, int button) {
    ui::CandidateView& view = window().showAssistant().candidates();
    if (!assistant().structure().isLetter(variable(name))) view.goTo(variable(name));
    const ui::Rect cell = view.slotOf(variable(name), value).value_or(ui::CandidateView::Slot{}).rect;
    view.reveal(cell);
    pause();
    click(view.onScreen(cell.centre()), button);
  }
  /// Clicks the lowest place where a letter stands in the sum.
  void clickInSum(std::string_view name) {
    const auto& sum = dynamic_cast<ui::BoardView&>(*find("Sum"));
    for (int y = sum.GetSize().y; y > 0; y -= 4) {
      for (int x = 0; x < sum.GetSize().x; x += 4) {
        if (sum.variableAt({x + 0.0, y + 0.0}) == variable(name)) return click(sum.onScreen({x + 4.0, y - 4.0}));
      }
    }
    FAIL("the sum has no " << name);
  }
  void runToEnd() {
    assistant().work.changeSettings([](Settings& settings) { settings.speed = RunSpeed::instant; });
    click("Run");
  }
  std::string cardText() const { return spokenName(find("Notes")); }
};

TEST_CASE_METHOD(AtAssistant, "A column is inspected and a row supposed, with real clicks and keys") {
  clickInSum("Y");
  settle();
  CHECK(mentions(spokenName(find("Ways")), "D + E = Y"));
  const auto& ways = dynamic_cast<ui::InspectorView&>(*find("Ways"));
  click(ways.onScreen(ways.rowRect(0).centre()));
  CHECK(candidates("Y").solved());
  key('Z', wxMOD_CONTROL);
  key(WXK_LEFT, wxMOD_SHIFT);
  settle();
  CHECK(mentions(spokenName(find("Ways")), "cancels"));
  key(WXK_ESCAPE);
  CHECK(find("Ways") == nullptr);
  key('4', wxMOD_ALT);
  CHECK(!mentions(cardText(), "9567"));
  click("Show the solutions");
  CHECK(mentions(cardText(), "9567"));
}

TEST_CASE_METHOD(AtAssistant, "SEND + MORE = MONEY is solved with real left and right clicks") {
  CHECK(mentions(labelOf("Solution count"), "One solution"));
  key('U', wxMOD_CONTROL);
  assistant().work.changeSettings([](Settings& settings) { settings.techniques = classicTechniques; });
  CHECK(assistant().settings().autoLevel == AutoLevel::everything);
  clickCandidate("M", 1, wxMOUSE_BTN_LEFT);
  CHECK(candidates("E") == Candidates::range(2, 6));
  CHECK(assistant().hovered() == variable("M"));
  for (const int wrong : {2, 3, 4, 6}) {
    if (candidates("E").contains(wrong)) clickCandidate("E", wrong, wxMOUSE_BTN_RIGHT);
  }
  CHECK(mentions(cardText(), "Solved"));
  key('Z', wxMOD_CONTROL);
  CHECK_FALSE(candidates("Y").solved());
  key('Z', wxMOD_CONTROL | wxMOD_SHIFT);
  CHECK(candidates("Y") == Candidates{2});

  open();
  CHECK((window().page() == ui::Page::assistant && candidates("Y") == Candidates{2} && assistant().engine().canUndo()));
}

TEST_CASE_METHOD(AtAssistant, "A run is marked and struck by keyboard, and a right-click brings one of it back") {
  window().showAssistant().candidates().goTo(variable("E"), 2);
  key(WXK_RIGHT, wxMOD_SHIFT);
  key(WXK_DOWN, wxMOD_SHIFT);
  CHECK(spokenName(&window().showAssistant().candidates()) == "Delete discards 2 and 3 from E and 2 and 3 from N.");
  key(WXK_DELETE);
  CHECK((candidates("E").size() == 8 && candidates("N").size() == 8 && assistant().engine().movesDone() == 1));
  clickCandidate("E", 3, wxMOUSE_BTN_RIGHT);
  CHECK(mentions(cardText(), "E can be 3 again"));
  key('Z', wxMOD_CONTROL);
  CHECK(candidates("E").size() == 8);
}

TEST_CASE_METHOD(AtAssistant, "A whole problem is pasted, restated and answered") {
  ui::copyToClipboard("TWO + TWO = FOUR. W is luckier than R. What is FOUR?");
  key('V', wxMOD_CONTROL);
  settle();
  CHECK((mentions(cardText(), "Not understood") && mentions(labelOf("Solution count"), "Not counted")));

  // The form runs a loop of its own, so it is filled in from a timer.
  std::string kept;
  wxTimer typist;
  typist.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
    auto* form = dynamic_cast<ui::Form*>(openDialog());
    if (form == nullptr) return;
    typist.Stop();
    auto& entry = dynamic_cast<wxTextCtrl&>(*form->FindWindow("Condition"));
    form->accept();
    if (!form->FindWindow("Trouble")->GetLabel().empty()) kept = entry.GetValue().utf8_string();
    entry.ChangeValue("W = 6");
    form->accept();
  });
  typist.Start(50);
  click("Restate it…");
  REQUIRE(await([&] { return !assistant().document().hasGap(); }));
  settle();
  CHECK((mentions(kept, "W is luckier than R") && mentions(cardText(), "You restated it as W = 6")));
  CHECK(mentions(spokenName(find("Conditions")), "W = 6. What is FOUR? The answer is hidden."));

  key('K', wxMOD_CONTROL | wxMOD_SHIFT);
  CHECK(mentions(spokenName(find("Conditions")), "The answer is 1530 or 1734"));
}

TEST_CASE_METHOD(AtAssistant, "A wrong guess is ruled out, and Run finishes") {
  clickCandidate("M", 7, wxMOUSE_BTN_LEFT);
  CHECK(mentions(cardText(), "A dead end"));
  click("So M is not 7");
  key('Z', wxMOD_CONTROL);
  CHECK(mentions(cardText(), "A dead end"));
  key('G', wxMOD_CONTROL | wxMOD_SHIFT);
  CHECK_FALSE(candidates("M").contains(7));
  assistant().work.changeSettings([](Settings& settings) { settings.speed = RunSpeed::fast; });
  click("Run");
  REQUIRE(await([&] { return !assistant().work.isRunning(); }));
  CHECK(mentions(cardText(), "Solved"));
  clickCandidate("O", 5, wxMOUSE_BTN_LEFT);
  CHECK(mentions(spokenName(find("Lines")), "Why not O = 5?"));
  click("Back to my board");
  ui::NotesView& notes = window().showAssistant().panel().notes();
  notes.reveal({});
  pause();
  click(notes.onScreen(notes.rectOf(0).centre()));
  CHECK((assistant().presentRow() == 0 && candidates("M").size() == 9));
}

TEST_CASE_METHOD(AtAssistant, "The Assistant works by keyboard alone") {
  key('L', wxMOD_CONTROL);
  type("to+go=out");
  key(WXK_RETURN);
  REQUIRE(spell(assistant().model().puzzle()) == "TO + GO = OUT");
  type("g8");
  key(WXK_RETURN);
  key(WXK_DOWN);
  key(WXK_DELETE);
  CHECK((candidates("G") == Candidates{8} && !candidates("U").contains(8)));
  key(WXK_F8);
  CHECK_FALSE(candidates("O").contains(8));
}

TEST_CASE_METHOD(AtAssistant, "A worked solution is read with buttons, keys and a click on a row") {
  assistant().opener.load("LEMON + PLUM = ORANGE");
  settle();
  const Board own = assistant().board();
  ui::LinesView& lines = window().showAssistant().panel().lines();
  click("Worked solution");
  CHECK((lines.HasFocus() && find("Notes") == nullptr && mentions(spokenName(&lines), "Line 1 of")));
  click("Next line");
  CHECK(mentions(spokenName(&lines), "Line 2 of"));
  key(WXK_BACK);
  CHECK((candidates("O") == Candidates{1} && !candidates("L").solved()));
  key(WXK_END);
  CHECK(assistant().model().isSolved(assistant().board()));

  const auto revealed = lines.walkthrough()->revealed();
  const auto table = std::ranges::find_if(revealed, [](const auto& line) { return line.table.rows.size() > 2; });
  REQUIRE(table != revealed.end());
  const ui::Walkthrough::Place row{static_cast<std::size_t>(table - revealed.begin()), 1};
  lines.reveal(lines.rectOf(row));
  pause();
  click(lines.onScreen({60, lines.rectOf(row).centre().y}));
  CHECK((lines.walkthrough()->place() == row && assistant().highlight().tried == table->table.rows[1].tried));
  key(WXK_DOWN);
  CHECK(mentions(spokenName(&lines), "Row 3 of"));
  key(WXK_F7);
  CHECK((assistant().board() == own && find("Notes") != nullptr && window().showAssistant().candidates().HasFocus()));
}

TEST_CASE_METHOD(AtAssistant, "Practice takes a click on a column as the reason") {
  key('T', wxMOD_CONTROL);
  clickCandidate("M", 4, wxMOUSE_BTN_RIGHT);
  clickInSum("M");
  CHECK(mentions(cardText(), "Yes, that follows"));
}

TEST_CASE_METHOD(AtAssistant, "A stacked paste, a file and a sum of 199 words all open") {
  ui::copyToClipboard("  KLL\r\nx  MK\r\n-----\r\n MNPR\r\n KLL\r\n-----\r\n SLTR\r\n");
  key('L', wxMOD_CONTROL);
  key('V', wxMOD_CONTROL);
  CHECK(window().showAssistant().bar().enteredText() == "KLL * MK = [MNPR, KLL] = SLTR");
  key(WXK_RETURN);
  CHECK_FALSE(assistant().engine().canUndo());

  Random random(20);
  writeFile(scratch() / "wide.txt", wideSum(random, 199));
  window().controllers().openFile(scratch() / "wide.txt");
  settle();
  const int most = candidates("β").max();
  clickCandidate("β", most, wxMOUSE_BTN_RIGHT);
  CHECK(candidates("β").max() == most - 1);
}

TEST_CASE_METHOD(AtAssistant, "The window closes during an endless search") {
  assistant().opener.load("????????? * ????????? = ??????????????????");
  REQUIRE(await([&] { return find("Cancel") != nullptr && assistant().work.count.isCounting(); }));
  key('Q', wxMOD_CONTROL);
  CHECK(await([&] { return !isOpen(); }));
}

TEST_CASE("A narrow table stands in parts side by side, and a wide cell wraps") {
  startToolkit();
  const auto heightWith = [&](std::size_t rows, const Text& last) {
    return ui::TextLayout({{.text = "Tries:", .table = {{"E", "Then"}, std::vector<Table::Row>(rows, {{7, last}})}}},
                          {0, 0, 400, 0})
        .bottom();
  };
  const double oneRow = heightWith(1, "no");
  CHECK(heightWith(2, "no") == oneRow);
  CHECK(heightWith(40, "no") > oneRow);
  CHECK(heightWith(1, joined(std::vector<Text>(30, "too big"), " ")) > oneRow);
}

TEST_CASE_METHOD(AtAssistant, "No candidate moves when a hint, a dead end, a drawer or the worked solution opens") {
  for (const char* puzzle :
       {"CROSS + ROADS = DANGER; S is odd; find D", "TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]"}) {
    assistant().opener.load(puzzle);
    settle();
    const ui::CandidateView& view = window().showAssistant().candidates();
    const auto places = [&] {
      std::vector<wxPoint> points{window().showAssistant().sum().GetScreenRect().GetBottomRight()};
      for (const Variable letter : assistant().structure().letters)
        points.push_back(view.onScreen(view.slotsOf(letter).back().rect.centre()));
      return points;
    };
    const std::vector<wxPoint> before = places();
    for (const auto& [code, modifiers] : {std::pair<int, int>{'H', wxMOD_CONTROL},
                                          {'H', wxMOD_CONTROL},
                                          {'5', wxMOD_ALT},
                                          {WXK_F7, 0},
                                          {WXK_END, 0},
                                          {WXK_ESCAPE, 0}}) {
      key(code, modifiers);
      CHECK(places() == before);
    }
    clickCandidate("S", 4, wxMOUSE_BTN_LEFT);
    runToEnd();
    CHECK((mentions(cardText(), "A dead end") && places() == before));
  }
}

TEST_CASE_METHOD(AtAssistant, "A carry takes both clicks where it stands, and a blank is filled in place") {
  const ui::SumView& sum = window().showAssistant().sum();
  const auto placeOf = [&](int value) {
    for (int y = 0; y < sum.GetSize().y; y += 4) {
      for (int x = 0; x < sum.GetSize().x; x += 4) {
        const ui::Point point{x + 0.0, y + 0.0};
        const auto slot = sum.variableAt(point) == variable("α") ? sum.carrySlotAt(point) : std::nullopt;
        if (slot && slot->value == value) return sum.onScreen(slot->rect.centre());
      }
    }
    return wxPoint();
  };
  click(placeOf(0), wxMOUSE_BTN_RIGHT);
  CHECK(candidates("α") == Candidates{1});
  key('Z', wxMOD_CONTROL);
  click(placeOf(0));
  CHECK(candidates("α") == Candidates{0});

  assistant().opener.load("?7 + 3? = 91");
  settle();
  clickInSum("?2");
  key('4');
  CHECK((candidates("?2") == Candidates{4} && mentions(cardText(), "You worked this out")));
  key(WXK_BACK);
  CHECK_FALSE(candidates("?2").solved());
}

TEST_CASE_METHOD(AtAssistant, "A puzzle is typed onto squared paper, with a condition that Tab completes") {
  click("Edit");
  click("Clear");
  type("two+two=four");
  CHECK(labelOf("Draft count") == "7 solutions.");
  click("Conditions and question");
  type("w is o");
  key(WXK_TAB);
  CHECK(labelOf("Draft count") == "3 solutions.");
  click("Done");
  CHECK((spell(assistant().model().puzzle()) == "TWO + TWO = FOUR; W is odd" && find("Sum") != nullptr));
}

TEST_CASE_METHOD(AtAssistant, "The Library has recent work first, and is searched and walked by keyboard") {
  clickCandidate("M", 1, wxMOUSE_BTN_LEFT);
  key('3', wxMOD_CONTROL);
  const auto spoken = [&] { return spokenName(find("Puzzles")); };
  CHECK(await([&] { return mentions(spoken(), "SEND + MORE = MONEY. Assistant, 1 of 8 digits found"); }));
  key(WXK_DOWN);
  key(WXK_SPACE);
  CHECK((mentions(spoken(), "1 of") && find("‹ Shelves") != nullptr));
  key(WXK_ESCAPE);
  key('F', wxMOD_CONTROL);
  type("division");
  key(WXK_RETURN);
  key(WXK_RIGHT, wxMOD_SHIFT);
  CHECK((mentions(spoken(), " / ") && mentions(spoken(), "2 selected")));
}

TEST_CASE("Puzzles go from the Maker and the Library to Play and the Assistant") {
  Driver driver;
  driver.key('4', wxMOD_CONTROL);
  driver.type("send more money");
  driver.click("Find");
  driver.click("Study");
  CHECK(spell(driver.window().controllers().assistant.model().puzzle()) == sendMoreMoney);
  driver.key('3', wxMOD_CONTROL);
  driver.click("Play");
  CHECK(spell(driver.window().controllers().play.run().puzzle()) ==
        driver.window().controllers().library.puzzles().items().at(0).entry.spelling);
  CHECK(driver.window().page() == ui::Page::play);
  driver.key('3', wxMOD_CONTROL);
  driver.key('N', wxMOD_CONTROL);  // The list has the focus, and has a use of its own for this key.
  CHECK(driver.window().page() == ui::Page::play);
}

}  // namespace
}  // namespace alphametic::test
