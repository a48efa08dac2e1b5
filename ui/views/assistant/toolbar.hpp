#pragma once

#include <wx/panel.h>
#include <wx/textctrl.h>

#include <functional>
#include <string>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

/// The Assistant's entry, its count of solutions and its buttons.
class Toolbar : public wxPanel {
 public:
  Toolbar(wxWindow* parent, Assistant& assistant);

  std::string enteredText() const { return entry_->GetValue().utf8_string(); }
  /// The entry holds keys that have not been entered yet, which a puzzle that arrives must not replace.
  bool isTyping() const;
  void focusEntry();
  bool entryHasFocus() const { return entry_->HasFocus(); }

 private:
  wxSizer* makeEntryRow();
  wxSizer* makeButtonRow();
  void paste(wxClipboardTextEvent& event);
  void pointAt(Place place);
  /// Calls `show` now, and again at each signal.
  void follow(framework::Signal<>& signal, const std::function<void()>& show);

  Assistant& assistant_;
  wxTextCtrl* entry_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
