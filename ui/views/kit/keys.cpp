#include "ui/views/kit/keys.hpp"

#include <gtk/gtk.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace alphametic::ui {
namespace {

/// For a letter of another script: the Latin one that a PC's keyboard has in that place. Otherwise 0.
char latinLetterAt(unsigned keyValue, unsigned place) {
  constexpr std::string_view keys = "qwertyuiop    asdfghjkl     zxcvbnm";
  constexpr unsigned placeOfQ = 24;
  constexpr gunichar afterLatin = 0x250;
  const bool isOther = gdk_keyval_to_unicode(keyValue) >= afterLatin && place - placeOfQ < keys.size();
  return isOther && keys[place - placeOfQ] != ' ' ? keys[place - placeOfQ] : '\0';
}

}  // namespace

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
  if (event.GetModifiers() == wxMOD_SHIFT) return event.GetKeyCode() == WXK_INSERT;
  return event.GetModifiers() == wxMOD_CONTROL &&
         (event.GetKeyCode() == 'V' || latinLetterAt(event.GetRawKeyCode(), event.GetRawKeyFlags()) == 'v');
}

bool offerKeyToMenus(wxWindow* frame) {
  const std::unique_ptr<GdkEvent, void (*)(GdkEvent*)> event(gtk_get_current_event(), gdk_event_free);
  if (!event || event->type != GDK_KEY_PRESS) return false;
  if (gtk_window_activate_key(GTK_WINDOW(frame->GetHandle()), &event->key) != FALSE) return true;
  const char letter = latinLetterAt(event->key.keyval, event->key.hardware_keycode);
  const auto modifiers = static_cast<GdkModifierType>(event->key.state & gtk_accelerator_get_default_mod_mask());
  return letter != 0 &&
         gtk_accel_groups_activate(G_OBJECT(frame->GetHandle()), static_cast<guint>(letter), modifiers) != FALSE;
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
