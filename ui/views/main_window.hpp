#pragma once

#include <wx/frame.h>
#include <wx/notebook.h>

#include "ui/controllers/controllers.hpp"
#include "ui/views/assistant/assistant_screen.hpp"
#include "ui/views/footer.hpp"
#include "ui/views/help_window.hpp"
#include "ui/views/lists/library_screen.hpp"
#include "ui/views/lists/maker_screen.hpp"
#include "ui/views/play/play_screen.hpp"

namespace alphametic::ui {

/// The window: four screens above a footer.
class MainWindow final : public wxFrame, public Host {
 public:
  MainWindow(const Folders& folders, const Opening& opening);
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  ~MainWindow() override;

  Controllers& controllers() { return controllers_; }
  Page page() const { return page_; }

  // Each brings its screen to the front.
  Screen& show(Page page);
  PlayScreen& showPlay() { return static_cast<PlayScreen&>(show(Page::play)); }
  AssistantScreen& showAssistant() { return static_cast<AssistantScreen&>(show(Page::assistant)); }
  LibraryScreen& showLibrary() { return static_cast<LibraryScreen&>(show(Page::library)); }
  MakerScreen& showMaker() { return static_cast<MakerScreen&>(show(Page::maker)); }
  HelpWindow& help();

  /// A word list in the Maker; anywhere else, a puzzle or saved work.
  void openFile(const std::filesystem::path& path);
  /// Stores everything, for the end of the program.
  void saveWithin(std::chrono::milliseconds patience);

  void playPuzzle(const Puzzle& puzzle) override;
  void studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) override;
  void makeWorksheet() override;
  void collect(const std::vector<LibraryEntry>& entries) override;
  void removeFromCollections(const std::vector<LibraryEntry>& entries) override;
  void readOut(const std::string& text) override;
  void setTheme(ThemeChoice theme) override;
  void quit() override { Close(); }

 private:
  Screen* makeScreen(Page page, wxWindow* parent);
  Screen& current() const { return *screens_[static_cast<std::size_t>(page_)]; }
  void enter(Page page);
  void showFooter();

  Controllers controllers_;
  wxNotebook* notebook_ = nullptr;
  std::array<Screen*, 4> screens_{};
  Page page_ = Page::play;
  Footer* footer_ = nullptr;
  HelpWindow* help_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
