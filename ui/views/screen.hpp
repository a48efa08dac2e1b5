#pragma once

#include <wx/panel.h>

#include <optional>
#include <string>

#include "alphametic/library/library.hpp"
#include "alphametic/profile/settings.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/worksheet_editor.hpp"

namespace alphametic::ui {

/// One of the window's pages.
class Screen : public wxPanel {
 public:
  explicit Screen(wxWindow* parent) : wxPanel(parent) {}

  /// It has come to the front, and should put the focus where work starts.
  virtual void entered() = 0;
  virtual void left() {}
  /// Sees each key before the focused control does. Returns whether it used the key.
  virtual bool onKey(const wxKeyEvent& /*event*/) { return false; }
  virtual WorksheetSource worksheetSource() const = 0;
  /// A line on how to use it.
  virtual std::string tip() const = 0;
  /// How far the work on it has come.
  virtual std::string progress() const { return {}; }
  /// Something to say in the footer, when no notice is there.
  virtual std::optional<Card> guidance() { return std::nullopt; }

  /// The progress or the guidance has changed.
  framework::Signal<> footerChanged;
};

struct Controllers;
Screen* makeLibraryScreen(wxWindow* parent, Controllers& controllers);
Screen* makeLearnScreen(wxWindow* parent, Controllers& controllers);
Screen* makeMakerScreen(wxWindow* parent, Controllers& controllers);

}  // namespace alphametic::ui
