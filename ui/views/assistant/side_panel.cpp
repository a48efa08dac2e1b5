#include "ui/views/assistant/side_panel.hpp"

#include <map>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/layout.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

using Paragraph = TextView::Paragraph;

SidePanel::SidePanel(wxWindow* parent, Assistant& assistant) : Sheet(parent), assistant_(assistant) {
  auto* tabs = new wxBoxSizer(wxHORIZONTAL);
  for (std::size_t index = 0; index < tabNames.size(); ++index) {
    buttons_[index] = makeToggle(
        this, tabNames[index], [this, index](bool) { showTab(static_cast<Tab>(index), false); }, "flat");
    keepFocusOnClick(buttons_[index]);
    tabs->Add(buttons_[index]);
  }
  steps_ = new StepsView(this, assistant);
  chart_ = new ChartView(this, assistant);
  text_ = new TextView(this, "List");
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(tabs, 0, wxLEFT | wxRIGHT | wxTOP, padding - 3);
  for (wxWindow* view : std::initializer_list<wxWindow*>{steps_, chart_, text_})
    column->Add(view, 1, wxEXPAND | wxALL, padding - 2);
  SetSizer(column);
  showTab(Tab::steps, false);

  subscriptions_.push_back(assistant.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.solutionCount().changed.subscribe([this] { update(); }));
  // The next puzzle's answer is not shown unasked.
  subscriptions_.push_back(assistant.puzzleChanged.subscribe([this] {
    if (tab_ == Tab::solutions) showTab(Tab::steps, false);
  }));
}

void SidePanel::showTab(Tab tab, bool takeFocus) {
  if (tab != Tab::steps && assistant_.listed() != Listed::history) assistant_.backToNow();
  tab_ = tab;
  for (std::size_t index = 0; index < buttons_.size(); ++index)
    buttons_[index]->SetValue(index == static_cast<std::size_t>(tab));
  wxWindow* shown = std::array<wxWindow*, 4>{steps_, text_, chart_, text_}[static_cast<std::size_t>(tab)];
  shown->Show();
  for (wxWindow* view : std::initializer_list<wxWindow*>{steps_, chart_, text_}) {
    if (view->HasFocus() || takeFocus) shown->SetFocus();
    view->Show(view == shown);
  }
  Layout();
  update();
}

void SidePanel::update() {
  if (!assistant_.hasPuzzle()) return;
  if (tab_ != Tab::steps && assistant_.listed() != Listed::history) return showTab(Tab::steps, false);
  if (tab_ == Tab::chart) chart_->update();
  if (tab_ == Tab::pending) text_->show(pendingText());
  if (tab_ == Tab::solutions) text_->show(solutionsText());
}

std::vector<Paragraph> SidePanel::pendingText() const {
  constexpr std::size_t mostNamed = 8;
  std::map<Technique, std::vector<framework::ConstraintIndex>> waiting;
  for (const framework::Command command : assistant_.engine().deducer().pending().list())
    waiting[command.technique].push_back(command.constraint);
  std::vector<Paragraph> text{
      {waiting.empty() ? "Nothing is waiting: the solver has looked at everything since it last changed."
                       : "How many checks of each kind the solver has waiting, easiest first. Column 1 is the units.",
       Paragraph::Style::small}};
  for (const auto& [technique, constraints] : waiting) {
    std::vector<Text> places;
    for (std::size_t at = 0; at < std::min(mostNamed, constraints.size()); ++at) {
      const auto columns = assistant_.model().rules().constraint(constraints[at]).parts();
      if (columns.size() != 1) break;
      places.emplace_back(assistant_.structure().columns[columns.front()].number);
    }
    if (!places.empty() && constraints.size() > mostNamed) places.emplace_back("…");
    constexpr std::array patterns{"{technique}", "{technique}: column {places}", "{technique}: columns {places}"};
    Text line = say(patterns[std::min<std::size_t>(places.size(), 2)],
                    {{"technique", infoOf(technique).name}, {"places", joined(places, ", ")}});
    const bool isOn = assistant_.settings().techniques.contains(technique);
    text.push_back({isOn ? line : line.then("(switched off)"), isOn ? Paragraph::Style::body : Paragraph::Style::small,
                    Tone::plain, std::to_string(constraints.size()) + " ×"});
  }
  return text;
}

std::vector<Paragraph> SidePanel::solutionsText() const {
  constexpr std::size_t longest = 400;
  const auto& result = assistant_.solutionCount().result();
  std::vector<Paragraph> text{{assistant_.solutionCount().summary().text, Paragraph::Style::heading}};
  if (assistant_.document().isProvisional())
    text.push_back({provisionalText(assistant_.document().account()), Paragraph::Style::small, Tone::warning});
  if (!result) return text;
  if (result->solutions.size() < result->count)
    text.push_back(
        {say("These are the first {count}.", {{"count", result->solutions.size()}}), Paragraph::Style::small});
  int number = 0;
  for (const Assignment& digits : result->solutions) {
    text.push_back({shortened(typeset(spell(assistant_.model().puzzle(), digits)), longest), Paragraph::Style::body,
                    Tone::plain, std::to_string(++number)});
  }
  return text;
}

}  // namespace alphametic::ui
