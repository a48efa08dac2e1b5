#pragma once

#include <wx/button.h>

#include <map>

#include "ui/controllers/play.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// The pause menu and its pages. It lies over the middle of its parent.
class PauseMenu : public Sheet {
 public:
  enum class Page : std::uint8_t { menu, rules, tips, difficulty, settings, statistics };

  PauseMenu(wxWindow* parent, Play& play, Host& host);

  void open(Page page);
  /// A page that was not reached through the menu closes straight to the game.
  void openFromGame(Page page);
  Page page() const { return page_; }
  /// Esc: from a page to the menu, and from the menu to the game.
  void back();
  void fitToParent();

 private:
  struct Built {
    wxWindow* window = nullptr;
    wxWindow* firstFocus = nullptr;
    std::function<void()> refresh{};
  };

  Built build(Page page);
  Built buildMenu(wxWindow* window, wxSizer* column);
  Built buildHelp(wxWindow* window, wxSizer* column, Page page);
  Built buildDifficulty(wxWindow* window, wxSizer* column);
  Built buildSettings(wxWindow* window, wxSizer* column);
  Built buildStatistics(wxWindow* window, wxSizer* column);
  wxButton* addClose(wxWindow* window, wxSizer* column, wxButton* beside = nullptr);

  Play& play_;
  Host& host_;
  Page page_ = Page::menu;
  bool skipsMenu_ = false;
  std::map<Page, Built> pages_;
  framework::Subscription refusals_;
  framework::Subscription statistics_;
};

}  // namespace alphametic::ui
