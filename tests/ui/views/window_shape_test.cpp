#include <gtk/gtk.h>
#include <wx/app.h>
#include "tests/support/catch.hpp"

#include "tests/support/text.hpp"
#include "tests/ui/views/driver.hpp"
#include "ui/views/assistant/assistant_screen.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("The window keeps its size and zoom for next time") {
  Driver driver(ui::Opening{sendMoreMoney});
  driver.window().SetSize(900, 640);
  Driver::pause();
  const double usual = ui::textSize();
  driver.key('=', wxMOD_CONTROL);
  driver.key('=', wxMOD_CONTROL);
  driver.key('-', wxMOD_CONTROL);
  CHECK(ui::textSize() == usual * 1.1);
  driver.open();
  CHECK((driver.window().GetSize() == wxSize(900, 640) && ui::textSize() == usual * 1.1));
  driver.key('0', wxMOD_CONTROL);
  CHECK(ui::textSize() == usual);
}

TEST_CASE("The window does not grow from one start to the next") {
  Driver driver(ui::Opening{sendMoreMoney});
  const wxSize first = driver.window().GetClientSize();
  driver.open();
  driver.open();
  CHECK(driver.window().GetClientSize() == first);
  CHECK(driver.window().controllers().profile.settings->window.height == first.y);
}

TEST_CASE("Keys that are typed before the first puzzle has come stay in the entry") {
  Driver driver;
  driver.window().show(ui::Page::learn);
  ui::PuzzleBar& toolbar = driver.window().showAssistant().bar();
  toolbar.focusEntry();
  auto* entry = dynamic_cast<wxTextCtrl*>(driver.find("Puzzle"));
  entry->ChangeValue("TO + G");
  entry->MarkDirty();
  driver.settle();
  CHECK((driver.window().controllers().assistant.hasPuzzle() && toolbar.enteredText() == "TO + G"));
}

TEST_CASE("The Daily's buttons have room for their labels") {
  Driver driver;
  driver.click("Daily");
  for (const char* label : {"Play today's puzzle", "Close"}) {
    int needed = 0;
    gtk_widget_get_preferred_width(driver.find(label)->GetHandle(), &needed, nullptr);
    CHECK(driver.find(label)->GetSize().x >= needed);
  }
}

TEST_CASE("The Maker keeps words as they are typed, and asks before a file replaces them") {
  Driver driver;
  driver.window().show(ui::Page::maker).entered();
  driver.type("cat");
  ui::Maker& maker = driver.window().controllers().maker;
  CHECK(driver.window().controllers().profile.maker->words == "cat");
  for (const int answer : {wxID_CANCEL, wxID_OK}) {
    wxTheApp->CallAfter([answer] { openDialog()->EndModal(answer); });
    maker.listRead.notify("dog");
    CHECK(maker.form().words == (answer == wxID_OK ? "dog" : "cat"));
  }
}

TEST_CASE("In the smallest window, the board of two words or twenty needs no scrolling") {
  const Driver driver(ui::Opening{sendMoreMoney});
  driver.window().SetSize(800, 600);
  const ui::AssistantScreen& screen = driver.window().showAssistant();
  std::string twenty = "ONE";
  for (int word = 1; word < 19; ++word) twenty += " + TEN";
  for (const std::string& puzzle : {std::string("A + A = B"), twenty + " = FORTY",
                                    std::string("TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]")}) {
    driver.window().controllers().assistant.opener.load(puzzle);
    driver.settle();
    for (const wxWindow* view : std::initializer_list<const wxWindow*>{&screen.sum(), &screen.candidates()}) {
      INFO(puzzle << ": " << view->GetName());
      CHECK(view->GetVirtualSize() == view->GetClientSize());
    }
  }
}

TEST_CASE("The projector view has only the sum and the step, and Space goes on") {
  Driver driver(ui::Opening{sendMoreMoney});
  const ui::AssistantScreen& screen = driver.window().showAssistant();
  driver.key(WXK_F11);
  CHECK((driver.find("Sum") != nullptr && driver.find("Notes") != nullptr && driver.find("Step") == nullptr));
  CHECK_FALSE(screen.candidates().IsShownOnScreen());
  driver.key(WXK_SPACE);
  CHECK(driver.window().controllers().assistant.engine().movesDone() == 1);
  driver.key(WXK_ESCAPE);
  CHECK((screen.candidates().IsShownOnScreen() && driver.find("Step") != nullptr));
}

}  // namespace
}  // namespace alphametic::test
