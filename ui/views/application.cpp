#include "ui/views/application.hpp"

#include <glib-unix.h>
#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/log.h>
#include <wx/weakref.h>

#include <csignal>
#include <cstdlib>

#include "ui/views/main_window.hpp"

namespace alphametic::ui {
namespace {

constexpr const char* desktopName = "alphametic";

class Application final : public wxApp {
 public:
  Application(Folders folders, Opening opening) : folders_(std::move(folders)), opening_(std::move(opening)) {}

  bool OnInit() override {
    SetAppName(desktopName);
    delete wxLog::SetActiveTarget(new wxLogStderr);  // The toolkit's own complaints are not for message boxes.
    gtk_icon_theme_append_search_path(gtk_icon_theme_get_default(),
                                      (folders_.puzzles / "../../icons").lexically_normal().c_str());
    gtk_window_set_default_icon_name(desktopName);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) g_unix_signal_add(signal, saveAndExit, this);
    auto* window = new MainWindow(folders_, opening_);
    window_ = window;
    // Under a window manager, wxWidgets would first lay the menu bar out in one pixel, which makes GTK complain.
    const GtkAllocation whole{0, 0, window->GetSize().x, window->GetSize().y};
    gtk_widget_set_allocation(window->GetHandle(), &whole);
    window->Show();
    return true;
  }

 private:
  /// For logging out and Ctrl+C. A dialog or a menu may be running a loop of its own further up the stack, and
  /// wxWidgets cannot take the window down under it, so the process simply ends.
  static gboolean saveAndExit(gpointer application) {
    constexpr std::chrono::milliseconds patience(800);
    if (MainWindow* window = static_cast<Application*>(application)->window_) window->saveWithin(patience);
    std::_Exit(0);
  }

  wxWeakRef<MainWindow> window_;
  Folders folders_;
  Opening opening_;
};

}  // namespace

int runApplication(const Folders& folders, const Opening& opening) {
  wxDisableAsserts();
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A file size limit is then an error to report, like a full disk.
  wxApp::SetInstance(new Application(folders, opening));
  std::string name = desktopName;
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  return wxEntry(count, arguments.data()) == 0 ? 0 : 2;
}

}  // namespace alphametic::ui
