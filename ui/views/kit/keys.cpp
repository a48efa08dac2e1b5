#include "ui/views/kit/keys.hpp"

#include <gtk/gtk.h>

#include <algorithm>
#include <array>
#include <memory>

namespace alphametic::ui {

std::string typedCharacter(const wxKeyEvent& event) {
  const gunichar character = gdk_keyval_to_unicode(event.GetRawKeyCode());
  if (event.ControlDown() || event.AltDown() || g_unichar_isgraph(character) == FALSE) return {};
  std::array<gchar, 6> bytes{};
  return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(character, bytes.data()))};
}

std::optional<int> typedDigit(const wxKeyEvent& event) {
  const std::string typed = typedCharacter(event);
  if (typed.size() != 1 || typed.front() < '0' || typed.front() > '9') return std::nullopt;
  return typed.front() - '0';
}

bool isPasteKey(const wxKeyEvent& event) {
  constexpr unsigned placeOfV = 55;  // On a PC's keyboard, for layouts that have no Latin letters.
  if (event.GetModifiers() == wxMOD_SHIFT) return event.GetKeyCode() == WXK_INSERT;
  const bool isLatin = gdk_keyval_to_unicode(event.GetRawKeyCode()) < 0x250;
  return event.GetModifiers() == wxMOD_CONTROL &&
         (isLatin ? event.GetKeyCode() == 'V' : event.GetRawKeyFlags() == placeOfV);
}

bool offerKeyToMenus(wxWindow* frame) {
  const std::unique_ptr<GdkEvent, void (*)(GdkEvent*)> event(gtk_get_current_event(), gdk_event_free);
  return event && event->type == GDK_KEY_PRESS &&
         gtk_window_activate_key(GTK_WINDOW(frame->GetHandle()), &event->key) != FALSE;
}

std::optional<Direction> arrowOf(const wxKeyEvent& event) {
  if (event.HasModifiers()) return std::nullopt;
  switch (event.GetKeyCode()) {
    case WXK_UP:
    case WXK_NUMPAD_UP: return Direction::up;
    case WXK_DOWN:
    case WXK_NUMPAD_DOWN: return Direction::down;
    case WXK_LEFT:
    case WXK_NUMPAD_LEFT: return Direction::left;
    case WXK_RIGHT:
    case WXK_NUMPAD_RIGHT: return Direction::right;
    default: return std::nullopt;
  }
}

std::optional<std::size_t> rowAfterKey(const wxKeyEvent& event, std::optional<std::size_t> row, std::size_t count) {
  if (event.GetKeyCode() == WXK_HOME) return 0;
  if (event.GetKeyCode() == WXK_END) return count - 1;
  if (arrowOf(event) == Direction::down) return row ? std::min(*row + 1, count - 1) : 0;
  if (arrowOf(event) == Direction::up) return std::max<std::size_t>(row.value_or(count), 1) - 1;
  return std::nullopt;
}

}  // namespace alphametic::ui
