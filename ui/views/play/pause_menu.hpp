#pragma once

#include <wx/button.h>

#include <cstdint>
#include <vector>

#include "ui/controllers/controllers.hpp"
#include "ui/controllers/play/play.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// The pause menu and its pages. It lies over the middle of its parent.
class PauseMenu : public Sheet {
 public:
  enum class Page : std::uint8_t { menu, rules, tips, levels, daily, settings, statistics, ownSum, question };

  PauseMenu(wxWindow* parent, Controllers& controllers);

  void open(Page page);
  /// A page that was not reached through the menu closes straight to the game.
  void openFromGame(Page page);
  void reopen() { open(page_); }
  /// Comes and goes with the pause, and puts the game's question if it has one.
  void follow();
  /// Esc: from a page to the menu, and from the menu to the game.
  void back();
  void fitToParent();

 private:
  // Each adds a page's controls to the column, and returns the one that gets the focus.
  wxWindow* fill(wxSizer& column);
  wxWindow* fillMenu(wxSizer& column);
  wxWindow* fillHelp(wxSizer& column);
  wxWindow* fillOwnSum(wxSizer& column);
  wxWindow* fillLevels(wxSizer& column);
  wxWindow* fillQuestion(wxSizer& column);
  wxWindow* fillSettings(wxSizer& column);
  wxWindow* addClose(wxSizer& column, std::vector<Slot> beside = {});

  Controllers& controllers_;
  Play& play_;
  Page page_ = Page::menu;
  bool skipsMenu_ = false;
  wxPanel* panel_ = nullptr;  ///< Built anew for each page, so that it is never out of date.
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
