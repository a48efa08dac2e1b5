#include "ui/views/kit/sheet.hpp"

#include <wx/sizer.h>

#include <utility>

#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

Sheet::Sheet(wxWindow* parent)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE) {
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void Sheet::setTone(Tone tone) {
  if (std::exchange(tone_, tone) != tone) Refresh();
}

void Sheet::paint() {
  wxPaintDC context(this);
  const Colour edge = tone_ == Tone::plain ? palette().hairline : colourOf(tone_);
  const wxSize size = GetClientSize();
  canvasOn(context).box({0, 0, static_cast<double>(size.x), static_cast<double>(size.y)},
                        washed_ ? washOf(tone_) : palette().surface, edge, 11, 1);
}

}  // namespace alphametic::ui
