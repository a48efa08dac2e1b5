#include "ui/views/kit/card_view.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

CardView::CardView(wxWindow* parent, std::string_view name, wxOrientation buttons, std::size_t mostActions)
    : Sheet(parent), text_(new TextView(this, name)) {
  auto* buttonBox = new wxBoxSizer(buttons);
  actions_ = std::make_unique<ActionRow>(this, buttonBox, mostActions);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(text_, 1, wxEXPAND | wxALL, padding);
  if (buttons == wxVERTICAL) {
    column->Add(buttonBox, 0, wxEXPAND | wxLEFT | wxRIGHT | wxBOTTOM, 2 * padding);
  } else {
    column->Add(buttonBox, 0, wxLEFT | wxBOTTOM, padding);
  }
  SetSizer(column);
  SetMinSize({100, 100});  // Its buttons must not push its neighbours about.
}

void CardView::show(Card card, wxWindow* heir) {
  using Paragraph = TextView::Paragraph;
  std::vector<Paragraph> text;
  if (!card.title.empty()) text.push_back({card.title, Paragraph::Style::heading, card.tone});
  if (!card.excerpt.empty()) text.push_back({card.excerpt, Paragraph::Style::fixed});
  if (!card.text.empty()) text.push_back({card.text});
  for (ToldLine& line : card.lines) text.push_back({.text = std::move(line.text), .table = std::move(line.table)});
  for (const Card::Quote& quote : card.quotes) {
    const bool isStacked = quote.text.find('\n') != std::string::npos;
    text.push_back({quote.text, isStacked ? Paragraph::Style::fixed : Paragraph::Style::body, Tone::plain, quote.mark});
    text.push_back({quote.remark, Paragraph::Style::small, quote.tone, " "});
  }
  if (!card.aside.empty() || !card.table.rows.empty())
    text.push_back({card.aside, Paragraph::Style::small, Tone::plain, {}, std::move(card.table)});
  setTone(card.tone);
  actions_->show(std::move(card.actions), heir);
  text_->show(std::move(text));
  if (!std::exchange(tookFocus_, card.takesFocus) && card.takesFocus) actions_->first()->SetFocus();
}

}  // namespace alphametic::ui
