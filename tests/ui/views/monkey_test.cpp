// Random clicks, keys and resizes. MONKEY_EVENTS and MONKEY_SEED choose the run.

#include <gtk/gtk.h>
#include <wx/filedlg.h>

#include <cstdlib>

#include <set>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/views/driver.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/menus.hpp"

namespace alphametic::test {
namespace {

int numberFromEnvironment(const char* name, int usual) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : usual;
}

/// Random keys in a file chooser could write anywhere, so a dialog is only ever accepted or cancelled.
class DialogAnswerer {
 public:
  explicit DialogAnswerer(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void answer(wxDialog& dialog) {
    constexpr int mostTurns = 400;
    if (!dialog.IsModal()) return;  // A key that was on its way has closed it.
    const bool isChooser = dynamic_cast<wxFileDialog*>(&dialog) != nullptr;
    if (answered_ % 3 == 2 || ++turns_ > mostTurns) {
      dialog.EndModal(wxID_CANCEL);
    } else if (auto* entry = dynamic_cast<wxTextCtrl*>(dialog.FindWindow("Condition"))) {
      // One that is refused leaves the form open, and the next turn tries another.
      constexpr std::array sentences{"E is odd", "S > M",  "O = 0",       "only digits 0 to 8", "letters may repeat",
                                     "find E",   "<b>&%s", "decode 10 2", "count the solutions"};
      entry->ChangeValue(sentences[sentencesTried_++ % sentences.size()]);
      dynamic_cast<ui::Form&>(dialog).accept();
      if (dialog.IsModal()) return;
    } else if (!isChooser) {
      dialog.EndModal(wxID_OK);
    } else if (turns_ % 4 != 0 || !acceptFileDialog(dialog, folder_, nameFor(dialog))) {
      return;
    }
    turns_ = 0;
    ++answered_;
  }

 private:
  /// Never that of a file which is there, as the question whether to replace it is GTK's own dialog.
  std::string nameFor(const wxDialog& dialog) const {
    if (dialog.HasFlag(wxFD_SAVE)) return "saved " + std::to_string(answered_);
    writeFile(folder_ / "opened.txt", "TWO + TWO = FOUR");
    return "opened.txt";
  }

  std::filesystem::path folder_;
  int answered_ = 0;
  int turns_ = 0;
  std::size_t sentencesTried_ = 0;
};

/// The board is what its steps leave, and steps have lost no solution that the user's own moves allow.
std::string faultOnBoard(ui::Assistant& assistant) {
  if (!assistant.hasPuzzle()) return {};
  Board replayed = assistant.model().rules().start();
  Board allowed = replayed;
  for (const Step& step : assistant.history()) {
    replayed.remove(step.removed);
    if (!step.technique) allowed.remove(step.removed);
  }
  const auto& unknowns = assistant.model().rules().unknowns();
  const Board& board = assistant.engine().board();
  if (std::any_of(unknowns.begin(), unknowns.end(), [&](Variable v) { return replayed[v] != board[v]; }))
    return "the list of steps and the board differ";
  for (const Assignment& solution : assistant.work.count.result().value_or(SearchResult{}).solutions) {
    const std::vector<int> values = assistant.structure().withCarries(solution);
    const auto fits = [&](const Board& on) {
      return std::all_of(unknowns.begin(), unknowns.end(),
                         [&](Variable v) { return on[v].contains(values[indexOf(v)]); });
    };
    if (fits(allowed) && assistant.structure().keepsNotes(board, solution) && !fits(board))
      return "a solution was lost in " + spell(assistant.model().puzzle());
  }
  return {};
}

class Monkey {
 public:
  Monkey(ui::MainWindow& window, int seed) : window_(window), random_(static_cast<std::uint64_t>(seed)) {}

  void act() {
    const int roll = random_.between(0, 99);
    const bool isInMenu = gtk_grab_get_current() != nullptr;
    if (!isInMenu && ++eventsOutsideMenus_ <= 6) {
      // Chance alone can miss the dialogs in a short run, so it starts by saving its work.
      input_.Char(eventsOutsideMenus_ <= 5 ? '2' : 'S', wxMOD_CONTROL);
    } else if (!isInMenu && eventsOutsideMenus_ % 25 == 0) {
      // Chance alone can miss a screen in a short run, so each takes its turn.
      input_.Char('1' + eventsOutsideMenus_ / 25 % static_cast<int>(ui::pageNames.size()), wxMOD_CONTROL);
    } else if (isInMenu && roll < 45) {
      input_.Char(roll < 25 ? WXK_ESCAPE : (roll < 38 ? WXK_DOWN : WXK_RETURN));
    } else if (roll < 50) {
      const wxRect area = window_.GetScreenRect();
      input_.MouseMove(area.x + random_.between(0, area.width - 1), area.y + random_.between(0, area.height - 1));
      input_.MouseClick(roll % 4 == 0 ? wxMOUSE_BTN_RIGHT : wxMOUSE_BTN_LEFT);
    } else if (roll < 53) {
      input_.Char(pick(std::string_view("1224455")), wxMOD_ALT);
    } else if (roll < 56) {
      input_.Char(pick(std::array{WXK_RIGHT, WXK_RIGHT, WXK_DOWN, WXK_F10}), wxMOD_SHIFT);
    } else if (roll < 74) {
      constexpr std::array keys{WXK_UP,  WXK_DOWN,  WXK_LEFT,   WXK_RIGHT, WXK_RETURN, WXK_DELETE, WXK_BACK,
                                WXK_TAB, WXK_SPACE, WXK_ESCAPE, WXK_F8,    WXK_F8,     WXK_F5,     WXK_F9};
      input_.Char(roll % 3 == 0 ? pick(std::string_view("0123456789SENDMORY")) : static_cast<int>(pick(keys)));
    } else if (roll < 78) {
      input_.Char(pick(std::string_view("AAXXKLRBGGJEENYHPPO")), wxMOD_CONTROL | wxMOD_SHIFT);
    } else if (roll < 93) {
      input_.Char(pick(std::string_view("111222223455MBHHHZZYRJKUTNEGDIPPSOLV")), wxMOD_CONTROL);
    } else if (roll < 96) {
      window_.SetSize(0, 0, random_.between(800, 1400), random_.between(600, 950));
    } else if (!isInMenu) {
      startSomethingNew();
    }
    if (wxWindow* help = wxWindow::FindWindowByLabel("Alphametic Help"); help != nullptr && roll % 5 == 0) help->Hide();
  }

 private:
  template <class Items>
  typename Items::value_type pick(const Items& items) {
    return items[random_.below(items.size())];
  }

  void startSomethingNew() {
    const std::array<std::string, 12> texts{spell(randomPuzzle(random_)),
                                            spell(randomPuzzle(random_)),
                                            randomSum(random_, 10, 2, 6),
                                            wideSum(random_, 40),
                                            "???????? + ???????? = ?????????",
                                            "GOLD * IRON = LEAD * TIN",
                                            "1 + 1 = 2",
                                            "A + @ = <b>&",
                                            "CROSS + ROADS = DANGER",
                                            "TWO + TWO = FOUR. W is luckier than R. O is even. What is FOUR?",
                                            "SEND + MORE = MONEY; S > E; decode 1085 15",
                                            "SEM is a square; S < M; find the largest SEM"};
    ui::copyToClipboard(pick(texts));
    if (window_.page() == ui::Page::maker) {
      window_.controllers().openFile(sourceFolder() / "puzzles/words/sea.txt");
      input_.Char(WXK_RETURN, wxMOD_CONTROL);
    } else {
      window_.controllers().assistant.opener.load(pick(texts));
    }
  }

  ui::MainWindow& window_;
  Random random_;
  wxUIActionSimulator input_;
  int eventsOutsideMenus_ = 0;
};

TEST_CASE("Random input never crashes the window, hangs it or leaves a wrong board", "[monkey]") {
  const int events = numberFromEnvironment("MONKEY_EVENTS", 500);
  const Driver driver(ui::Opening{sendMoreMoney});
  std::filesystem::create_directory(driver.scratch() / "files");
  DialogAnswerer dialogs(driver.scratch() / "files");
  ui::MainWindow& window = driver.window();
  window.Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent& event) { event.CanVeto() ? event.Veto() : event.Skip(); });
  Monkey monkey(window, numberFromEnvironment("MONKEY_SEED", 1));

  // A timer drives it, because a pop-up menu runs an event loop of its own.
  int done = 0;
  std::string fault;
  std::set<ui::Page> visited;
  bool isActing = false;
  wxTimer timer;
  timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
    visited.insert(window.page());
    if (fault.empty()) fault = faultOnBoard(window.controllers().assistant);
    const Run replayed(window.controllers().play.run().state());  // Throws if the game has broken its rules.
    if (wxDialog* dialog = openDialog()) {
      dialogs.answer(*dialog);
    } else if (isActing) {
      if (ui::isMenuOpen()) gtk_menu_shell_cancel(GTK_MENU_SHELL(gtk_grab_get_current()));
    } else {
      // The simulator handles events while it waits, so a dialog or a menu can open before it returns.
      timer.StartOnce(500);
      isActing = true;
      ++done <= events ? monkey.act() : static_cast<void>(wxUIActionSimulator().Char(WXK_ESCAPE));
      isActing = false;
    }
    timer.StartOnce(12);
  });
  timer.StartOnce(1);
  while (done <= events && fault.empty()) REQUIRE(Driver::await([&, before = done] { return done > before; }));
  timer.Stop();
  INFO(fault);
  CHECK(fault.empty());
  CHECK(visited.size() == ui::pageNames.size());
  const auto isSaved = [](const std::filesystem::path& file) { return file.stem() != "opened"; };
  CHECK(std::any_of(std::filesystem::directory_iterator(driver.scratch() / "files"), {}, isSaved));
}

}  // namespace
}  // namespace alphametic::test
