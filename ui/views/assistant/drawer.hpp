#pragma once

#include <wx/panel.h>
#include <wx/stattext.h>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/assistant/inspector_view.hpp"
#include "ui/views/assistant/pending_view.hpp"

namespace alphametic::ui {

/// The foot of the panel, for what one asks to see: the ways to fill a column, or the solver's queue.
class Drawer final : public wxPanel {
 public:
  Drawer(wxWindow* parent, Assistant& assistant);

  bool isWanted() const { return assistant_.inspector.isOpen() || assistant_.pending.isWatched(); }
  void update();
  void focus() { (assistant_.inspector.isOpen() ? static_cast<wxWindow*>(ways_) : queue_)->SetFocus(); }

 private:
  Assistant& assistant_;
  wxStaticText* title_;
  InspectorView* ways_ = nullptr;
  PendingView* queue_ = nullptr;
};

}  // namespace alphametic::ui
