#pragma once

#include <wx/frame.h>
#include <wx/menu.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace alphametic::ui {

/// A menu item as data, so that the menu bar, pop-up menus and the list of keys share one description.
struct MenuItem {
  std::string label;  ///< Empty for a separator.
  std::string key{};
  std::function<void()> perform{};
  std::function<bool()> isEnabled{};
  std::function<bool()> isChecked{};
  std::vector<MenuItem> items{};
  std::string secondKey{};
};
using MenuItems = std::vector<MenuItem>;

inline MenuItem submenu(std::string label, MenuItems items) {
  return {std::move(label), {}, {}, {}, {}, std::move(items)};
}
inline MenuItem checkItem(std::string label, std::function<bool()> isChecked, std::function<void()> perform,
                          std::string key = {}) {
  return {std::move(label), std::move(key), std::move(perform), {}, std::move(isChecked)};
}

/// Gives a window a menu bar whose ticks and greyed items are brought up to date whenever a menu or its key is used.
void setMenuBar(wxFrame& frame, const MenuItems& menus);
bool isMenuOpen();
/// Below `anchor`, or at a point in it.
void popUp(wxWindow* anchor, const MenuItems& items, std::optional<wxPoint> point = std::nullopt);

}  // namespace alphametic::ui
