#pragma once

#include <wx/panel.h>
#include <wx/textctrl.h>

#include <string>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

/// The board's heading: the puzzle on a line, where another can be typed, its count of solutions, Edit and Undo.
class PuzzleBar final : public wxPanel {
 public:
  PuzzleBar(wxWindow* parent, Assistant& assistant);

  std::string enteredText() const { return entry_->GetValue().utf8_string(); }
  /// The entry holds keys that have not been entered yet, which a puzzle that arrives must not replace.
  bool isTyping() const;
  void focusEntry();
  bool entryHasFocus() const { return entry_->HasFocus(); }

 private:
  void paste(wxClipboardTextEvent& event);
  void pointAt(Place place);

  Assistant& assistant_;
  wxTextCtrl* entry_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
