#pragma once

#include <wx/panel.h>

#include "ui/controllers/card.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

/// A rounded sheet that other windows stand on. Its edge shows its tone.
class Sheet : public wxPanel {
 public:
  static constexpr int padding = 10;

  explicit Sheet(wxWindow* parent);
  void setTone(Tone tone);
  /// Fills the sheet with the tone's wash, for a bar.
  void setWashed(bool washed) { washed_ = washed; }
  /// Makes `view` the sheet's only content.
  template <class View>
  View* hold(View* view) {
    SetSizer(padded(view, padding));
    return view;
  }

 private:
  void paint();

  Tone tone_ = Tone::plain;
  bool washed_ = false;
};

}  // namespace alphametic::ui
