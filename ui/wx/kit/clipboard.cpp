#include "ui/wx/kit/clipboard.hpp"

#include <gtk/gtk.h>

#include <memory>

namespace alphametic::ui {

void copyToClipboard(std::string_view text) {
  gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text.data(), static_cast<gint>(text.size()));
}

std::string clipboardText() {
  const std::unique_ptr<gchar, void (*)(void*)> text(
      gtk_clipboard_wait_for_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD)), g_free);
  return text ? text.get() : "";
}

}  // namespace alphametic::ui
