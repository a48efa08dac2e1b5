#include "ui/views/kit/card_view.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

CardView::CardView(wxWindow* parent, std::string_view name, std::size_t mostActions)
    : Sheet(parent), text_(new TextView(this, name)) {
  auto* buttonBox = new wxBoxSizer(wxHORIZONTAL);
  actions_ = std::make_unique<ActionRow>(this, buttonBox, mostActions);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(text_, 1, wxEXPAND | wxALL, padding);
  column->Add(buttonBox, 0, wxLEFT | wxBOTTOM, padding);
  SetSizer(column);
  SetMinSize({100, 100});  // Its buttons must not push its neighbours about.
}

void CardView::show(const Card& card, wxWindow* heir) {
  setTone(card.tone);
  actions_->show(card.actions, heir);
  text_->show(paragraphsOf(card));
  if (!std::exchange(tookFocus_, card.takesFocus) && card.takesFocus) actions_->first()->SetFocus();
}

}  // namespace alphametic::ui
