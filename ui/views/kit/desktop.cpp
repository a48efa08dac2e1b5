#include "ui/views/kit/desktop.hpp"

#include <wx/app.h>

#include <glib-unix.h>
#include <gtk/gtk.h>

#include <memory>
#include <utility>

#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

using OwnedText = std::unique_ptr<gchar, void (*)(void*)>;

}  // namespace

void postToWindow(const std::function<void()>& call) { wxTheApp->CallAfter(call); }

void useIcon(const std::filesystem::path& folder, const char* name) {
  gtk_icon_theme_append_search_path(gtk_icon_theme_get_default(), folder.c_str());
  gtk_window_set_default_icon_name(name);
}

void onSignalToEnd(std::function<void()> act) {
  static const std::function<void()> handler = std::move(act);
  const auto handle = [](gpointer /*data*/) -> gboolean {
    handler();
    return G_SOURCE_REMOVE;
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) g_unix_signal_add(signal, handle, nullptr);
}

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

std::optional<std::string> printBooklet(wxWindow* parent, const Booklet& booklet, const std::string& title) {
  const std::unique_ptr<GtkPrintOperation, void (*)(void*)> operation(gtk_print_operation_new(), g_object_unref);
  const std::unique_ptr<GtkPageSetup, void (*)(void*)> setup(gtk_page_setup_new(), g_object_unref);
  const std::unique_ptr<GtkPaperSize, void (*)(GtkPaperSize*)> paper(
      gtk_paper_size_new(booklet.paper == PaperSize::a4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER),
      gtk_paper_size_free);
  gtk_page_setup_set_paper_size(setup.get(), paper.get());
  gtk_print_operation_set_default_page_setup(operation.get(), setup.get());
  gtk_print_operation_set_job_name(operation.get(), title.c_str());
  gtk_print_operation_set_n_pages(operation.get(), static_cast<gint>(booklet.pages.size()));
  gtk_print_operation_set_unit(operation.get(), GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page(operation.get(), TRUE);  // The pages have margins of their own.
  Booklet pages = booklet;
  void (*const drawPage)(GtkPrintOperation*, GtkPrintContext*, gint, Booklet*) =
      [](GtkPrintOperation* /*operation*/, GtkPrintContext* context, gint page, Booklet* all) {
        Canvas(gtk_print_context_get_cairo_context(context), lettering()).replay(all->pages[page].get(), {}, 1);
      };
  g_signal_connect(operation.get(), "draw-page", G_CALLBACK(drawPage), &pages);
  GError* error = nullptr;
  gtk_print_operation_run(operation.get(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(parent->GetHandle()),
                          &error);
  const std::unique_ptr<GError, void (*)(GError*)> failure(error, g_error_free);
  return failure ? std::optional<std::string>(failure->message) : std::nullopt;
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

bool desktopAllowsMotion() {
  gboolean allows = TRUE;
  g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &allows, nullptr);
  return allows != FALSE;
}

}  // namespace alphametic::ui
