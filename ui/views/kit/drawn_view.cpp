#include "ui/views/kit/drawn_view.hpp"

#include <wx/graphics.h>

#include <gtk/gtk.h>
#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr int scrollStep = 12;

}  // namespace

const wxEventTypeTag<wxCommandEvent> linkEvent(wxNewEventType());

Canvas canvasOn(wxPaintDC& context) {
  return {static_cast<_cairo*>(context.GetGraphicsContext()->GetNativeContext()), lettering()};
}

DrawnView::DrawnView(wxWindow* parent, std::string_view name) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  // GTK complains that the scrollbars do not fit the default size, which a view has until it is first placed.
  Create(parent, wxID_ANY, wxDefaultPosition, {100, 100}, wxHSCROLL | wxVSCROLL | wxWANTS_CHARS | wxBORDER_NONE,
         toWx(name));
  // A scrollbar that stays visible shows that there is more to see.
  gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(GetHandle()), FALSE);
  SetMinSize({60, 40});
  SetScrollRate(scrollStep, scrollStep);
  EnableScrolling(false, false);  // Some views keep a part in place while the rest scrolls.
  setAccessibleName(this, name);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_SIZE, [this, last = wxSize()](wxSizeEvent& event) mutable {
    if (std::exchange(last, GetSize()) != GetSize()) rearrange();
    event.Skip();
  });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { event.Skip(!HandleAsNavigationKey(event) && !onKey(event)); });
  for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
    Bind(type, [this](wxFocusEvent& event) {
      Refresh();
      event.Skip();
    });
  }
}

bool DrawnView::TryBefore(wxEvent& event) {
  const bool isClick = event.GetEventType() == wxEVT_LEFT_DOWN;
  if (isClick || event.GetEventType() == wxEVT_KILL_FOCUS) wasClicked_ = isClick;
  if (isClick || event.GetEventType() == wxEVT_MOTION) {
    const auto link = linkAt(pointOf(static_cast<wxMouseEvent&>(event)));
    if (std::exchange(isOverLink_, link.has_value()) != link.has_value())
      SetCursor(link ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
    if (link && isClick) {
      wxCommandEvent followed(linkEvent);
      followed.SetInt(static_cast<int>(*link));
      wxPostEvent(GetParent(), followed);
      return true;
    }
  }
  return wxScrolledCanvas::TryBefore(event);
}

void DrawnView::rearrange() {
  arrangedTextSize_ = textSize();
  // Measured without the scrollbars, so that showing them cannot change the layout back and forth.
  const Size space{std::max(20.0, GetSize().x - 1.0), std::max(20.0, GetSize().y - 1.0)};
  Size content = arrange(space);
  const bool scrollsDown = content.height > space.height;
  const bool scrollsAcross = content.width > space.width;
  if (scrollsDown || scrollsAcross)
    content =
        arrange({space.width - (scrollsDown ? scrollbarRoom : 0), space.height - (scrollsAcross ? scrollbarRoom : 0)});
  const wxSize needed(content.width > space.width - (scrollsDown ? scrollbarRoom : 0)
                          ? static_cast<int>(content.width) + scrollStep
                          : 0,
                      scrollsDown || (scrollsAcross && content.height > space.height - scrollbarRoom)
                          ? static_cast<int>(content.height) + scrollStep
                          : 0);
  if (needed != m_virtualSize) SetVirtualSize(needed);
  Refresh();
}

Rect DrawnView::visible() const {
  const wxPoint corner = CalcUnscrolledPosition({0, 0});
  const wxSize size = GetClientSize();
  return {static_cast<double>(corner.x), static_cast<double>(corner.y), static_cast<double>(size.x),
          static_cast<double>(size.y)};
}

Point DrawnView::pointOf(const wxMouseEvent& event) const {
  return {visible().x + event.GetX(), visible().y + event.GetY()};
}

wxPoint DrawnView::onScreen(Point point) const {
  return ClientToScreen(CalcScrolledPosition({static_cast<int>(point.x), static_cast<int>(point.y)}));
}

void DrawnView::redraw(const Rect& rect) {
  if (!rect.meets(visible())) return;
  const Rect generous = rect.inset(-4).moved(-visible().x, -visible().y);
  RefreshRect({static_cast<int>(generous.x), static_cast<int>(generous.y), static_cast<int>(generous.width),
               static_cast<int>(generous.height)});
}

void DrawnView::reveal(const Rect& rect) {
  const Rect seen = visible();
  const auto along = [](double seenStart, double seenLength, double start, double length) {
    if (start < seenStart || length > seenLength) return static_cast<int>(std::max(0.0, start) / scrollStep);
    return static_cast<int>(std::ceil(std::max(seenStart, start + length - seenLength) / scrollStep));
  };
  const wxPoint target(along(seen.x, seen.width, rect.x, rect.width), along(seen.y, seen.height, rect.y, rect.height));
  if (target != GetViewStart()) Scroll(target);
}

void DrawnView::paint() {
  if (arrangedTextSize_ != textSize()) CallAfter(&DrawnView::rearrange);
  wxPaintDC context(this);
  const Rect seen = visible();
  const wxRect dirty = GetUpdateRegion().GetBox();
  context.GetGraphicsContext()->Translate(-seen.x, -seen.y);
  Canvas canvas = canvasOn(context);
  canvas.fill(seen.inset(-scrollbarRoom), isBare_ ? palette().window : palette().surface);
  draw(canvas,
       {seen.x + dirty.x, seen.y + dirty.y, static_cast<double>(dirty.width), static_cast<double>(dirty.height)});
  if (showsFocus() && !hasOwnCursor() && !wasClicked_) canvas.outline(seen, palette().accent, 6, 1);
}

void DrawnView::setBare() {
  isBare_ = true;
  setStyle(this, "bare");
}

bool DrawnView::showsFocus() const {
  return HasFocus() && gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_toplevel(GetHandle()))) != FALSE;
}

}  // namespace alphametic::ui
