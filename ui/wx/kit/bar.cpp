#include "ui/wx/kit/bar.hpp"

namespace alphametic::ui {

Bar::Bar(wxWindow* parent) : Sheet(parent), text_(makeNote(this, 2)) {
  setWashed(true);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(text_, 1, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing);
  actions_ = std::make_unique<ActionRow>(this, row, 2);
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(row, 1, wxEXPAND | wxALL, 4);
  SetSizer(padded);
  Hide();
}

void Bar::show(const std::optional<Card>& card, wxWindow* heir) {
  if (card) {
    setTone(card->tone);
    constexpr std::size_t surelyShown = 150;
    text_->SetToolTip(card->text.size() > surelyShown ? toWx(card->text) : wxString());
    if (setText(text_, card->text)) announce(this, card->text);
  }
  const bool toggled = Show(card.has_value());
  actions_->show(card ? card->actions : std::vector<Action>{}, heir);
  if (toggled) GetParent()->Layout();
}

}  // namespace alphametic::ui
