#pragma once

#include <wx/sizer.h>

#include <vector>

#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {

/// A window or a sizer in a row or column. Those with a `share` divide the spare length among them.
struct Slot {
  template <class Content>
  Slot(Content* content, int share = 0, int alignment = wxEXPAND)
      : item(new wxSizerItem(content, share, alignment, 0, nullptr)) {}
  /// Empty space.
  explicit Slot(int share) : item(new wxSizerItem(0, 0, share, 0, 0, nullptr)) {}

  wxSizerItem* item;
};

/// The gap before a slot goes when the slot is hidden.
inline wxBoxSizer* makeBox(wxOrientation orientation, const std::vector<Slot>& slots, int gap) {
  auto* box = new wxBoxSizer(orientation);
  for (const Slot& slot : slots) {
    slot.item->SetFlag(slot.item->GetFlag() | (orientation == wxHORIZONTAL ? wxLEFT : wxTOP));
    slot.item->SetBorder(box->IsEmpty() ? 0 : gap);
    box->Add(slot.item);
  }
  return box;
}
inline wxBoxSizer* makeRow(const std::vector<Slot>& slots, int gap = spacing) {
  return makeBox(wxHORIZONTAL, slots, gap);
}
inline wxSizer* makeColumn(const std::vector<Slot>& slots, int gap = spacing) {
  return makeBox(wxVERTICAL, slots, gap);
}

template <class Content>
wxSizer* padded(Content* content, int margin = spacing, int sides = wxALL) {
  auto* box = new wxBoxSizer(wxVERTICAL);
  box->Add(content, 1, wxEXPAND | sides, margin);
  return box;
}

}  // namespace alphametic::ui
