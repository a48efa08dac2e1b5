#pragma once

#include <wx/frame.h>
#include <wx/notebook.h>
#include <wx/timer.h>

#include <array>
#include <chrono>
#include <vector>

#include "ui/controllers/controllers.hpp"
#include "ui/views/assistant/assistant_screen.hpp"
#include "ui/views/footer.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/play/play_screen.hpp"
#include "ui/views/window_shape.hpp"

namespace alphametic::ui {

/// The window: five screens above a footer.
class MainWindow final : public wxFrame {
 public:
  MainWindow(const Folders& folders, const Opening& opening);
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  ~MainWindow() override;

  Controllers& controllers() { return controllers_; }
  WindowShape& shape() { return shape_; }
  Page page() const { return controllers_.page(); }
  Screen& current() const { return *current_; }
  // Each brings its screen to the front.
  Screen& show(Page page);
  PlayScreen& showPlay() { return static_cast<PlayScreen&>(show(Page::play)); }
  AssistantScreen& showAssistant() { return static_cast<AssistantScreen&>(show(Page::assistant)); }
  /// Stores everything, for the end of the program.
  void saveWithin(std::chrono::milliseconds patience);

 private:
  void enterPage();
  void showFooter();
  void showProjection();

  Controllers controllers_;
  WindowShape shape_{*this, controllers_};
  wxNotebook* notebook_ = nullptr;
  std::array<Screen*, pageNames.size()> screens_{};
  Screen* current_ = nullptr;
  Footer* footer_ = nullptr;
  std::string tip_;  ///< Small news takes its place until it changes.
  wxTimer retryTimer_;
  std::vector<framework::Subscription> subscriptions_;
};

/// The menu bar, which holds every command and its key.
MenuItems menuBarOf(MainWindow& window);
/// The Assistant's commands that have no button.
MenuItems moreMenuOf(MainWindow& window);

}  // namespace alphametic::ui
