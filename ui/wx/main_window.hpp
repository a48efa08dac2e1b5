#pragma once

#include <wx/frame.h>
#include <wx/notebook.h>

#include <deque>

#include "ui/wx/application.hpp"
#include "ui/wx/assistant/assistant_screen.hpp"
#include "ui/wx/help_window.hpp"
#include "ui/wx/kit/bar.hpp"
#include "ui/wx/lists/library_screen.hpp"
#include "ui/wx/lists/maker_screen.hpp"
#include "ui/wx/play/play_screen.hpp"

namespace alphametic::ui {

/// The window: four screens, the menus, and the controllers behind them. Its menus are in main_menus.cpp, and what
/// they do with files is in main_files.cpp.
class MainWindow final : public wxFrame, private Host {
 public:
  enum class Page : std::uint8_t { play, assistant, library, maker };
  static constexpr std::array<const char*, 4> pageNames{"Play", "Assistant", "Library", "Maker"};

  MainWindow(const Folders& folders, const Opening& opening);
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  ~MainWindow() override;

  Page page() const { return page_; }
  // Each brings its screen to the front.
  PlayScreen& showPlay() { return static_cast<PlayScreen&>(show(Page::play)); }
  AssistantScreen& showAssistant() { return static_cast<AssistantScreen&>(show(Page::assistant)); }
  LibraryScreen& showLibrary() { return static_cast<LibraryScreen&>(show(Page::library)); }
  MakerScreen& showMaker() { return static_cast<MakerScreen&>(show(Page::maker)); }

  Play& play() { return play_; }
  Assistant& assistant() { return assistant_; }
  Browser& browser() { return browser_; }
  Workshop& workshop() { return workshop_; }
  bool isBusy() const {
    return play_.isBusy() || assistant_.isBusy() || browser_.isBusy() || workshop_.isBusy() || printing_.isRunning();
  }
  /// A word list in the Maker; anywhere else, a puzzle or saved work.
  void openFile(const std::filesystem::path& path);

 private:
  void playPuzzle(const Puzzle& puzzle) override;
  void studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) override;
  void makeWorksheet() override;
  void collect(const std::vector<LibraryEntry>& entries) override;
  void removeFromCollections(const std::vector<LibraryEntry>& entries) override;
  void say(const std::string& text) override;
  void setTheme(ThemeChoice theme) override;
  void quit() override { Close(); }

  Screen& show(Page page);
  Screen* makeScreen(Page page, wxWindow* parent);
  Screen& current() const { return *screens_[static_cast<std::size_t>(page_)]; }
  void open(const Opening& opening);
  void onClose(wxCloseEvent& event);
  /// Queues a message for the bar at the bottom, where it stays until it is dismissed.
  void notify(std::string text, Tone tone, std::vector<Action> actions = {});
  Notify warnings() {
    return [this](const std::string& message) { notify(message, Tone::warning); };
  }
  void showNotice();
  HelpWindow& help();

  MenuItems menuBar();
  MenuItems fileMenu();
  MenuItems gameMenu();
  MenuItems solveMenu();
  MenuItems viewMenu();
  MenuItems helpMenu();
  /// An item that works only on the Assistant's screen, and only with a puzzle.
  MenuItem assistantItem(std::string label, std::string key, std::function<void()> perform);

  void chooseFile();
  void saveWork();
  void exportSolution();
  void restoreToCollections(const std::vector<LibraryEntry>& entries);
  /// Reports how writing went.
  void write(const std::filesystem::path& path, const std::function<void()>& writer, bool offerToOpen);

  std::deque<Card> notices_;
  Bar* noticeBar_ = nullptr;
  Profile profile_;
  Play play_;
  Assistant assistant_;
  Browser browser_;
  Workshop workshop_;
  Task printing_;
  wxNotebook* notebook_ = nullptr;
  std::array<Screen*, 4> screens_{};
  Page page_ = Page::play;
  bool hasEntered_ = false;
  wxStaticText* tip_ = nullptr;
  wxStaticText* progress_ = nullptr;
  HelpWindow* help_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
