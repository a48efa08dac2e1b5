#include "ui/views/assistant/walkthrough_panel.hpp"

#include <functional>

namespace alphametic::ui {
namespace {

std::function<void()> inWalkthrough(Assistant& assistant, void (Walkthrough::*act)()) {
  return [&assistant, act] {
    if (const auto walkthrough = assistant.work.walkthrough()) std::invoke(act, *walkthrough);
  };
}

void showMore(Assistant& assistant) {
  if (const auto walkthrough = assistant.work.walkthrough())
    walkthrough->isAllRevealed() ? assistant.explainer.showWhole() : walkthrough->revealAll();
}

}  // namespace

WalkthroughPanel::WalkthroughPanel(wxWindow* parent, Assistant& assistant)
    : Sheet(parent),
      assistant_(assistant),
      title_(makeNote(this, 1)),
      start_(makeButton(
          this, "", [this] { assistant_.explainer.showWorkedSolution(!isFromBoard()); }, "flat")),
      close_(withTip("Leave it (Esc)",
                     makeButton(
                         this, "Back to my board", [&assistant] { assistant.work.backToNow(); }, "flat"))),
      lines_(new LinesView(this)),
      previous_(withTip("The line before (Backspace)",
                        makeButton(this, "Previous", inWalkthrough(assistant, &Walkthrough::previous)))),
      next_(withTip("The next line (Space)",
                    makePrimaryButton(this, "Next line", inWalkthrough(assistant, &Walkthrough::next)))),
      all_(makeButton(this, "Show all", [&assistant] { showMore(assistant); })),
      progress_(makeNote(this, 1, wxALIGN_RIGHT)) {
  setStyle(title_, "strong");
  setStyle(title_, "notice");
  setStyle(progress_, "muted");
  for (wxButton* button : {start_, close_, previous_, next_, all_}) keepFocusOnClick(button);
  wxSizer* top = makeRow({{title_, 1, wxALIGN_CENTER_VERTICAL}, start_, close_}, 0);
  wxSizer* bottom = makeRow({previous_, next_, all_, {progress_, 1, wxALIGN_CENTER_VERTICAL}}, spacing - 2);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(padded(top, padding, wxLEFT), 0, wxEXPAND | wxLEFT | wxRIGHT | wxTOP, padding);
  column->Add(lines_, 1, wxEXPAND | wxALL, padding);
  column->Add(padded(bottom, padding, wxLEFT | wxRIGHT), 0, wxEXPAND | wxLEFT | wxRIGHT | wxBOTTOM, padding);
  SetSizer(column);
  SetMinSize({100, 100});
}

bool WalkthroughPanel::isFromBoard() const {
  return assistant_.work.walkthrough() && !assistant_.work.walkthrough()->subject().assumptions.empty();
}

void WalkthroughPanel::update() {
  const auto walkthrough = assistant_.work.walkthrough();
  lines_->show(walkthrough);
  if (!walkthrough) return;
  const auto enable = [this](wxButton* button, bool isUseful) {
    if (!isUseful && button->HasFocus()) lines_->SetFocus();
    button->Enable(isUseful);
  };
  enable(previous_, walkthrough->place().line > 0);
  enable(next_, walkthrough->hasNext());
  enable(all_, !walkthrough->isAllRevealed() || walkthrough->isAbridged());
  const bool isRelabelled = setText(start_, isFromBoard() ? "From the start" : "From my board");
  if (start_->Show(assistant_.work.isShowing(Walkthrough::Kind::solution) &&
                   !assistant_.document().assumptions().empty()) ||
      isRelabelled)
    Layout();
  setText(title_, walkthrough->subject().title.plain());
  setText(progress_, assistant_.work.isKeepingUserWaiting() ? "Thinking…" : walkthrough->progress().plain());
  if (setText(all_, walkthrough->isAllRevealed() && walkthrough->isAbridged() ? "Show the whole" : "Show all"))
    Layout();
}

}  // namespace alphametic::ui
