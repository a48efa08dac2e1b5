#include "ui/views/kit/action_row.hpp"

#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/menus.hpp"

namespace alphametic::ui {

ActionRow::ActionRow(wxWindow* parent, wxBoxSizer* sizer, std::size_t mostActions) : parent_(parent) {
  for (std::size_t index = 0; index < mostActions; ++index) {
    wxButton* button = buttons_.emplace_back(makeButton(parent, "", [this, index] { perform(index); }));
    keepFocusOnClick(button);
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

void ActionRow::perform(std::size_t index) {
  if (index >= actions_.size()) return;
  const Action action = actions_[index];  // Performing it replaces the actions.
  if (action.choices.empty()) return action.perform();
  MenuItems items;
  for (const Action& choice : action.choices) items.push_back({choice.label, {}, choice.perform});
  popUp(buttons_[index], items);
}

}  // namespace alphametic::ui
