#pragma once

#include <wx/dialog.h>
#include <wx/uiaction.h>
#include <wx/weakref.h>

#include "tests/support/files.hpp"
#include "ui/views/main_window.hpp"

namespace alphametic::test {

/// Starts wxWidgets, once, with its assertions made fatal.
void startToolkit();

/// The modal dialog that is in front, if any.
wxDialog* openDialog();
/// Points a file dialog at a folder and gives it a name, or does nothing and returns false if it is not ready for that.
bool acceptFileDialog(wxDialog& dialog, const std::filesystem::path& folder, const std::string& name);

/// The real window on a real display, with real clicks and keys.
class Driver {
 public:
  explicit Driver(const ui::Opening& opening = {}) { open(opening); }
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  ui::MainWindow& window() const { return *window_; }
  const Scratch& scratch() const { return scratch_; }
  bool isOpen() const { return window_ != nullptr && window_->IsShown(); }
  /// Closes the window if it is open, and opens another on the same folders.
  void open(const ui::Opening& opening = {});

  /// Handles events until `condition` holds. False if it still does not after a generous time.
  static bool await(const std::function<bool()>& condition);
  /// Handles events for a moment, so that the display and the window catch up with each other.
  static void pause(int milliseconds = 40);
  /// Waits for all background work.
  void settle() const;

  void click(wxPoint point, int button = wxMOUSE_BTN_LEFT);
  /// Clicks the visible control that has this label or name.
  void click(std::string_view label);
  void key(int code, int modifiers = wxMOD_NONE);
  /// Letters, digits, spaces and the signs + = * -.
  void type(std::string_view text);

  /// Null if none is visible.
  wxWindow* find(std::string_view labelOrName) const;
  std::string labelOf(std::string_view name) const;

 private:
  void close();

  Scratch scratch_;
  wxWeakRef<ui::MainWindow> window_;
  std::unique_ptr<wxUIActionSimulator> input_;
};

}  // namespace alphametic::test
