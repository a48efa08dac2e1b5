#include "ui/views/assistant/drawer.hpp"

#include <wx/statline.h>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

Drawer::Drawer(wxWindow* parent, Assistant& assistant)
    : wxPanel(parent), assistant_(assistant), title_(makeNote(this, 1)) {
  SetThemeEnabled(false);
  setStyle(title_, "muted");
  const auto shut = [&assistant] {
    assistant.inspector.isOpen() ? assistant.inspector.close() : assistant.pending.setWatched(false);
  };
  wxButton* close = makeButton(this, "Hide", shut, "link");
  keepFocusOnClick(close);
  ways_ = new InspectorView(this, assistant.inspector);
  queue_ = new PendingView(this, assistant.pending);
  SetSizer(makeColumn({new wxStaticLine(this),
                       makeRow({Slot(0), {title_, 1, wxALIGN_CENTER_VERTICAL}, close}),
                       {ways_, 1},
                       {queue_, 1}},
                      2));
}

void Drawer::update() {
  const bool isColumn = assistant_.inspector.isOpen();
  const bool hadFocus = ways_->HasFocus() || queue_->HasFocus();
  setText(title_, isColumn ? "Ways to fill the column" : "The solver's queue");
  ways_->Show(isColumn);
  if (queue_->Show(!isColumn)) {
    Layout();
    if (hadFocus) focus();
  }
  isColumn ? ways_->update() : queue_->update();
}

}  // namespace alphametic::ui
