#include "ui/views/window_shape.hpp"

#include <wx/display.h>

#include <algorithm>

#include "alphametic/text/sentence.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

wxSize withinScreen(wxSize size) {
  size.DecTo(wxDisplay().GetClientArea().GetSize());
  return size;
}

}  // namespace

WindowShape::WindowShape(wxFrame& frame, Controllers& controllers)
    : frame_(frame), controllers_(controllers), now_(controllers.profile.settings->window) {}

void WindowShape::restore() {
  const wxSize least(800, 600);
  frame_.SetMinSize(withinScreen(least));
  // The whole size would include a frame and a shadow that the desktop may add again, as it does under Wayland.
  frame_.SetClientSize(now_.width, now_.height);
  if (const wxSize whole = frame_.GetSize(); withinScreen(whole) != whole) frame_.SetSize(withinScreen(whole));
  if (now_.isMaximised) frame_.Maximize();
  frame_.Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    if (!isProjecting_ && !frame_.IsMaximized()) frame_.GetClientSize(&now_.width, &now_.height);
    rescale();
    event.Skip();
  });
  rescale();
}

void WindowShape::zoom(int steps) {
  constexpr int step = 10;
  now_.zoom =
      steps == 0 ? 100 : std::clamp(now_.zoom + steps * step, WindowSettings::leastZoom, WindowSettings::mostZoom);
  remember();
  rescale();
  frame_.Refresh();
  controllers_.notices.readOut.notify(say("Zoom {percent}%.", {{"percent", now_.zoom}}).plain());
}

void WindowShape::setProjecting(bool projecting) {
  if (projecting == isProjecting_) return;
  remember();
  isProjecting_ = projecting;
  frame_.ShowFullScreen(projecting);
  rescale();
  projectingChanged.notify();
  frame_.Refresh();
  controllers_.notices.readOut.notify(
      projecting ? "Projector view. Space makes a step, Backspace takes one back, and Esc leaves."
                 : "The projector view is off.");
}

void WindowShape::remember() {
  if (!isProjecting_) now_.isMaximised = frame_.IsMaximized();
  if (now_ != controllers_.profile.settings->window)
    controllers_.profile.settings.change([window = now_](Settings& all) { all.window = window; });
}

void WindowShape::rescale() {
  constexpr double forTheBackRow = 1.8;
  const wxSize size = frame_.GetSize();
  scaleText({static_cast<double>(size.x), static_cast<double>(size.y)},
            now_.zoom / 100.0 * (isProjecting_ ? forTheBackRow : 1));
}

}  // namespace alphametic::ui
