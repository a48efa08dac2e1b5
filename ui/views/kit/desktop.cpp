#include "ui/views/kit/desktop.hpp"

#include <gtk/gtk.h>

#include <memory>

namespace alphametic::ui {
namespace {

using OwnedText = std::unique_ptr<gchar, void (*)(void*)>;

}  // namespace

void copyToClipboard(std::string_view text) {
  gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text.data(), static_cast<gint>(text.size()));
}

std::string clipboardText() {
  const OwnedText text(gtk_clipboard_wait_for_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD)), g_free);
  return text ? text.get() : "";
}

std::optional<std::filesystem::path> chosenPath(const wxFileDialog& dialog) {
  const OwnedText bytes(gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(dialog.GetHandle())), g_free);
  if (!bytes) return std::nullopt;
  return bytes.get();
}

void launchViewer(const std::filesystem::path& path, std::function<void(const std::string&)> failed) {
  using Failed = decltype(failed);
  const OwnedText address(g_filename_to_uri(path.c_str(), nullptr, nullptr), g_free);
  const auto launched = [](GObject* /*source*/, GAsyncResult* result, gpointer data) {
    const std::unique_ptr<Failed> handler(static_cast<Failed*>(data));
    GError* error = nullptr;
    if (g_app_info_launch_default_for_uri_finish(result, &error) == FALSE) (*handler)(error->message);
    g_clear_error(&error);
  };
  g_app_info_launch_default_for_uri_async(address.get(), nullptr, nullptr, launched, new Failed(std::move(failed)));
}

}  // namespace alphametic::ui
