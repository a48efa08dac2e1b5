#pragma once

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>

#include "ui/controllers/assistant.hpp"

namespace alphametic::ui {

/// The Assistant's entry, its count of solutions and its buttons.
class Toolbar : public wxPanel {
 public:
  Toolbar(wxWindow* parent, Assistant& assistant);

  std::string enteredText() const { return entry_->GetValue().utf8_string(); }
  void focusEntry();
  bool entryHasFocus() const { return entry_->HasFocus(); }

 private:
  wxSizer* makeEntryRow();
  wxSizer* makeButtonRow();
  void paste(wxClipboardTextEvent& event);
  void pointAt(Place place);
  void showPuzzle();
  void showCensus();
  void showState();

  Assistant& assistant_;
  wxTextCtrl* entry_ = nullptr;
  wxButton* rules_ = nullptr;
  wxStaticText* census_ = nullptr;
  wxButton* stopCounting_ = nullptr;
  wxButton* undo_ = nullptr;
  wxButton* redo_ = nullptr;
  wxButton* restart_ = nullptr;
  wxButton* run_ = nullptr;
  wxButton* speed_ = nullptr;
  wxButton* techniques_ = nullptr;
  wxToggleButton* auto_ = nullptr;
  wxToggleButton* practice_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
