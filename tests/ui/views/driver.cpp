#include "tests/ui/views/driver.hpp"

#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/evtloop.h>

#include <wx/modalhook.h>
#include <cstdlib>
#include <iostream>

namespace alphametic::test {
namespace {

void handleEvents() {
  gdk_display_sync(gdk_display_get_default());
  for (int turns = 0; turns < 100 && gtk_events_pending() != FALSE; ++turns) gtk_main_iteration_do(FALSE);
  wxTheApp->ProcessPendingEvents();
  wxTheApp->ProcessIdle();
}

wxWindow* findIn(wxWindow* root, const wxString& wanted) {
  for (wxWindow* child : root->GetChildren()) {
    if (!child->IsShownOnScreen() || gtk_widget_get_mapped(child->GetHandle()) == FALSE) continue;
    const bool isButton = dynamic_cast<wxAnyButton*>(child) != nullptr || dynamic_cast<wxCheckBox*>(child) != nullptr;
    if (child->GetName() == wanted || (isButton && child->GetLabel() == wanted)) return child;
    if (wxWindow* inner = findIn(child, wanted)) return inner;
  }
  return nullptr;
}

/// GTK's file dialogs are not among wxTopLevelWindows.
struct ModalDialogs : wxModalDialogHook {
  int Enter(wxDialog* dialog) override {
    open.push_back(dialog);
    return wxID_NONE;
  }
  void Exit(wxDialog* dialog) override { std::erase(open, dialog); }

  std::vector<wxDialog*> open;
};
ModalDialogs* modalDialogs = nullptr;

}  // namespace

void startToolkit() {
  if (wxTheApp != nullptr) return;
  modalDialogs = new ModalDialogs;
  modalDialogs->Register();
  wxApp::SetInstance(new wxApp);
  int count = 0;
  if (!wxEntryStart(count, static_cast<char**>(nullptr))) throw std::runtime_error("there is no display");
  wxTheApp->SetExitOnFrameDelete(false);
  wxEventLoopBase::SetActive(new wxEventLoop);
  wxSetAssertHandler(
      [](const wxString& file, int line, const wxString&, const wxString& condition, const wxString& message) {
        std::cerr << file << ":" << line << ": " << condition << ": " << message << '\n';
        std::abort();
      });
}

wxDialog* openDialog() { return modalDialogs->open.empty() ? nullptr : modalDialogs->open.back(); }

bool acceptFileDialog(wxDialog& dialog, const std::filesystem::path& folder, const std::string& name) {
  GtkFileChooser* chooser = GTK_FILE_CHOOSER(dialog.GetHandle());
  const std::unique_ptr<gchar, void (*)(void*)> chosen(gtk_file_chooser_get_filename(chooser), g_free);
  if (chosen && chosen.get() == folder / name) {
    dialog.EndModal(wxID_OK);
    return true;
  }
  if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_OPEN) {
    gtk_file_chooser_set_filename(chooser, (folder / name).c_str());
  } else {
    gtk_file_chooser_set_current_folder(chooser, folder.c_str());
    gtk_file_chooser_set_current_name(chooser, name.c_str());
  }
  return false;
}

Driver::~Driver() { close(); }

void Driver::close() {
  if (window_ == nullptr) return;
  window_->Close(true);
  await([this] { return window_ == nullptr; });
}

void Driver::open(const ui::Opening& opening) {
  startToolkit();
  close();
  input_ = std::make_unique<wxUIActionSimulator>();
  window_ = new ui::MainWindow(scratch_.folders(), opening);
  window_->Show();
  // Without a window manager, keys go to the window under the pointer.
  await([this] {
    input_->MouseMove(window_->ClientToScreen({700, 12}));
    pause();
    return gtk_window_has_toplevel_focus(GTK_WINDOW(window_->GetHandle())) != FALSE;
  });
  settle();
}

bool Driver::await(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  do {
    handleEvents();
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

void Driver::pause(int milliseconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
  int turns = 0;  // On a busy machine the time may pass with no turn at all.
  await([&] { return ++turns > 4 && std::chrono::steady_clock::now() >= end; });
}

void Driver::settle() const {
  pause();
  if (!await([this] { return window_ == nullptr || !window_->controllers().isBusy(); }))
    throw std::runtime_error("the window is still busy");
  pause();
}

void Driver::click(wxPoint point, int button) {
  input_->MouseMove(point);
  pause(10);
  input_->MouseClick(button);
  settle();
}

void Driver::click(std::string_view label) {
  if (!await([&] { return find(label) != nullptr; }))
    throw std::runtime_error("no control is called " + std::string(label));
  pause();
  const wxRect rect = find(label)->GetScreenRect();
  click(rect.GetPosition() + wxPoint(std::min(rect.width / 2, 40), rect.height / 2));
}

void Driver::key(int code, int modifiers) {
  input_->Char(code, modifiers);
  settle();
}

void Driver::type(std::string_view text) {
  for (const char character : text) {
    input_->Char(character, character == '+' || character == '*' ? wxMOD_SHIFT : wxMOD_NONE);
    pause(5);
  }
  settle();
}

wxWindow* Driver::find(std::string_view labelOrName) const { return findIn(window_, ui::toWx(labelOrName)); }

std::string Driver::labelOf(std::string_view name) const {
  const wxWindow* found = find(name);
  return found != nullptr ? found->GetLabel().utf8_string() : "";
}

}  // namespace alphametic::test
