#include "ui/views/footer.hpp"

#include <wx/sizer.h>

#include <optional>
#include <string>
#include <vector>

namespace alphametic::ui {

Footer::Footer(wxWindow* parent)
    : wxPanel(parent),
      status_(makeNote(this, 1)),
      progress_(makeLabel(this, "", "muted")),
      bar_(new Sheet(this)),
      barText_(makeNote(bar_, 2)) {
  constexpr int inset = 2;
  status_->SetName("Status");
  barText_->SetName("Notice");
  bar_->setWashed(true);
  wxBoxSizer* barRow = makeRow({Slot(0), {barText_, 1, wxALIGN_CENTER_VERTICAL}}, spacing + 4);
  actions_ = std::make_unique<ActionRow>(bar_, barRow, 2);
  barRow->AddSpacer(spacing - 2);
  bar_->SetSizer(barRow);
  bar_->Hide();

  SetSizer(makeRow({{padded(status_, inset, wxLEFT), 1}, padded(progress_, spacing, wxLEFT), {bar_, 1}}, 0));
  SetMinSize({100, barText_->GetMinSize().y + inset});
}

void Footer::showProgress(std::string_view text) {
  if (setText(progress_, text)) Layout();
}

void Footer::showCard(const std::optional<Card>& card, wxWindow* heir) {
  if (card) {
    constexpr std::size_t surelyShown = 120;
    bar_->setTone(card->tone);
    const std::string text = card->text.plain();
    barText_->SetToolTip(text.size() > surelyShown ? toWx(text) : wxString());
    if (setText(barText_, text) || !bar_->IsShown()) announce(this, text);
  }
  status_->Show(!card);
  progress_->Show(!card);
  const bool toggled = bar_->Show(card.has_value());
  actions_->show(card ? card->actions : std::vector<Action>{}, heir);
  if (toggled) Layout();
}

}  // namespace alphametic::ui
