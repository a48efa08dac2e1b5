#include "ui/views/kit/focus.hpp"

#include <gtk/gtk.h>

#include <algorithm>
#include <climits>
#include <vector>

namespace alphametic::ui {
namespace {

void collectFocusable(wxWindow* window, std::vector<wxWindow*>& found) {
  for (wxWindow* child : window->GetChildren()) {
    if (!child->IsShown() || !child->IsEnabled() || child->IsTopLevel()) continue;
    if (!child->GetChildren().empty()) {
      collectFocusable(child, found);
    } else if (child->AcceptsFocus()) {
      found.push_back(child);
    }
  }
}

/// Far to the side counts for more than far ahead. Nothing if `to` does not lie in the direction.
std::optional<int> distanceAlong(Direction direction, wxRect from, wxRect to) {
  if (direction == Direction::left || direction == Direction::right) {
    for (wxRect* rect : {&from, &to}) *rect = {rect->y, rect->x, rect->height, rect->width};
  }
  const bool forwards = direction == Direction::down || direction == Direction::right;
  const int ahead = forwards ? to.GetTop() - from.GetBottom() : from.GetTop() - to.GetBottom();
  if (ahead < -2) return std::nullopt;
  const int apart = std::max({0, to.GetLeft() - from.GetRight(), from.GetLeft() - to.GetRight()});
  const int offCentre = std::abs(to.GetLeft() + to.GetRight() - from.GetLeft() - from.GetRight());
  return 16 * ahead + 48 * apart + offCentre / 2;
}

}  // namespace

void moveFocus(wxWindow* root, Direction direction) {
  std::vector<wxWindow*> controls;
  collectFocusable(root, controls);
  wxWindow* focused = wxWindow::FindFocus();
  if (controls.empty()) return;
  if (std::find(controls.begin(), controls.end(), focused) == controls.end()) return controls.front()->SetFocus();
  wxWindow* nearest = focused;
  int shortest = INT_MAX;
  for (wxWindow* control : controls) {
    const auto distance = distanceAlong(direction, focused->GetScreenRect(), control->GetScreenRect());
    if (!distance || *distance >= shortest) continue;
    nearest = control;
    shortest = *distance;
  }
  nearest->SetFocus();
}

void pressFocused() {
  const wxWindow* focused = wxWindow::FindFocus();
  if (focused == nullptr) return;
  if (GTK_IS_BUTTON(focused->GetHandle())) {
    gtk_button_clicked(GTK_BUTTON(focused->GetHandle()));
  } else {
    gtk_widget_activate(focused->GetHandle());
  }
}

void showFocusRing(wxWindow* window) {
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_toplevel(window->GetHandle())), TRUE);
}

}  // namespace alphametic::ui
