#include "ui/views/assistant/side_panel.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

SidePanel::SidePanel(wxWindow* parent, Assistant& assistant)
    : Sheet(parent), assistant_(assistant), solutions_(assistant.work) {
  auto* tabs = new wxBoxSizer(wxHORIZONTAL);
  for (std::size_t index = 0; index < tabNames.size(); ++index) {
    buttons_[index] = makeToggle(
        this, tabNames[index], [this, index](bool) { showTab(static_cast<Tab>(index), false); }, "flat");
    keepFocusOnClick(buttons_[index]);
    tabs->Add(buttons_[index]);
  }
  steps_ = new StepsView(this, assistant);
  pending_ = new PendingView(this, assistant.pending);
  chart_ = new ChartView(this, assistant);
  text_ = new TextView(this, "List");
  ways_ = new InspectorView(this, assistant.inspector);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(tabs, 0, wxLEFT | wxRIGHT | wxTOP, padding - 3);
  for (wxWindow* view : std::initializer_list<wxWindow*>{steps_, pending_, chart_, text_, ways_})
    column->Add(view, 1, wxEXPAND | wxALL, padding - 2);
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  actions_ = std::make_unique<ActionRow>(this, buttons, 1);
  column->Add(buttons, 0, wxLEFT | wxBOTTOM, padding);
  SetSizer(column);
  showTab(Tab::steps, false);

  subscriptions_.push_back(assistant.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.work.count.changed.subscribe([this] { update(); }));
}

void SidePanel::showTab(Tab tab, bool takeFocus) {
  if (tab != Tab::steps && assistant_.work.listed() != Listed::history) assistant_.work.backToNow();
  tab_ = tab;
  const std::array<wxWindow*, tabNames.size()> views{steps_, pending_, chart_, text_, ways_};
  wxWindow* shown = views[static_cast<std::size_t>(tab)];
  shown->Show();
  for (std::size_t index = 0; index < views.size(); ++index) {
    buttons_[index]->SetValue(views[index] == shown);
    if (views[index]->HasFocus() || takeFocus) shown->SetFocus();
    views[index]->Show(views[index] == shown);
  }
  if (tab != Tab::solutions) actions_->show({}, shown);
  Layout();
  tab == Tab::column ? assistant_.inspector.open() : assistant_.inspector.close();
  assistant_.pending.setWatched(tab == Tab::pending);
  update();
}

void SidePanel::update() {
  if (!assistant_.hasPuzzle()) return;
  // Selecting a column brings its tab, and letting go of it brings the steps back.
  const bool isInspecting = assistant_.inspector.isOpen();
  if (std::exchange(wasInspecting_, isInspecting) != isInspecting && isInspecting != (tab_ == Tab::column))
    return showTab(isInspecting ? Tab::column : Tab::steps, false);
  if (tab_ != Tab::steps && assistant_.work.listed() != Listed::history) return showTab(Tab::steps, false);
  if (tab_ == Tab::pending) pending_->update();
  if (tab_ == Tab::chart) chart_->update();
  if (tab_ == Tab::solutions) showSolutions();
  if (tab_ == Tab::column) ways_->update();
}

void SidePanel::showSolutions() {
  using Style = TextView::Paragraph::Style;
  Card card = solutions_.card();
  std::vector<TextView::Paragraph> text{{card.title, Style::heading}};
  if (!card.text.empty()) text.push_back({card.text, Style::small});
  text.reserve(text.size() + card.quotes.size());
  for (const Card::Quote& solution : card.quotes)
    text.push_back({solution.text, Style::body, Tone::plain, solution.mark});
  actions_->show(std::move(card.actions), text_);
  text_->show(std::move(text));
}

}  // namespace alphametic::ui
