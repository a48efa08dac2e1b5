#pragma once

#include <wx/event.h>
#include <wx/window.h>

#include <cstdint>
#include <optional>
#include <string>

namespace alphametic::ui {

/// The character that a key press types in the user's layout, in UTF-8; empty if none, or if Ctrl or Alt is held.
std::string typedCharacter(const wxKeyEvent& event);
std::optional<int> typedDigit(const wxKeyEvent& event);

/// Ctrl+V in any layout, or Shift+Insert.
bool isPasteKey(const wxKeyEvent& event);

/// Offers the key being pressed to a window's menus. GTK's lists would otherwise keep Ctrl+P and Ctrl+N for themselves.
bool offerKeyToMenus(wxWindow* frame);

enum class Direction : std::uint8_t { up, down, left, right };
std::optional<Direction> arrowOf(const wxKeyEvent& event);
/// Where Up, Down, Home or End leads in a list that is not empty. Nothing for another key.
std::optional<std::size_t> rowAfterKey(const wxKeyEvent& event, std::optional<std::size_t> row, std::size_t count);

}  // namespace alphametic::ui
