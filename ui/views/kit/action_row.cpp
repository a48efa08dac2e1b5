#include "ui/views/kit/action_row.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/menus.hpp"

namespace alphametic::ui {

ActionRow::ActionRow(wxWindow* parent, wxBoxSizer* sizer, std::size_t mostActions, const char* style)
    : parent_(parent) {
  for (std::size_t index = 0; index < mostActions; ++index) {
    wxButton* button = buttons_.emplace_back(makeButton(
        parent, "", [this, index] { perform(index); }, style));
    keepFocusOnClick(button);
    if (sizer != nullptr)
      sizer->Add(button, 0, sizer->IsVertical() ? wxEXPAND | wxTOP : wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
    button->Hide();
  }
}

void ActionRow::show(std::vector<Action> actions, wxWindow* heir) {
  actions_ = std::move(actions);
  bool moved = false;
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    const bool wanted = index < actions_.size();
    if (!wanted && buttons_[index]->HasFocus() && heir != nullptr) heir->SetFocus();
    moved = buttons_[index]->Show(wanted) || moved;
    if (!wanted) continue;
    const Action& action = actions_[index];
    moved = setStyle(buttons_[index], "primary", index == 0 && !action.isWayOut) || moved;
    moved = setText(buttons_[index], action.label + (action.choices.empty() ? "" : " ▾")) || moved;
  }
  if (moved) parent_->Layout();
}

std::vector<wxRect> ActionRow::placesWithin(int width) const {
  std::vector<wxRect> places;
  for (std::size_t index = 0; index < std::min(buttons_.size(), actions_.size()); ++index) {
    const wxSize best = buttons_[index]->GetBestSize();
    wxRect place(0, 0, std::min(width, best.x), best.y);
    if (index > 0) place.SetPosition({places.back().GetRight() + spacing, places.back().y});
    if (place.GetRight() >= width) place.SetPosition({0, places.back().GetBottom() + spacing});
    places.push_back(place);
  }
  return places;
}

int ActionRow::heightWithin(int width) const {
  return actions_.empty() ? 0 : placesWithin(width).back().GetBottom() + 1;
}

void ActionRow::flowInto(wxPoint corner, int width) const {
  const std::vector<wxRect> places = placesWithin(width);
  for (std::size_t index = 0; index < places.size(); ++index)
    buttons_[index]->SetSize({places[index].GetPosition() + corner, places[index].GetSize()});
}

void ActionRow::perform(std::size_t index) {
  if (index >= actions_.size()) return;
  const Action action = actions_[index];  // Performing it replaces the actions.
  if (action.choices.empty()) return action.perform();
  MenuItems items;
  for (const Action& choice : action.choices) items.push_back({choice.label, {}, choice.perform});
  popUp(buttons_[index], items);
}

}  // namespace alphametic::ui
