#include "ui/views/assistant/problem_sheet.hpp"

#include <algorithm>
#include <iterator>

#include "ui/views/assistant/condition_commands.hpp"
#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {

ProblemSheet::ProblemSheet(wxWindow* parent, Assistant& assistant)
    : Sheet(parent),
      assistant_(assistant),
      sum_(new SumView(this, assistant)),
      button_(makeButton(
          this, "Conditions ▾", [this] { offerCommands(); }, "flat")),
      conditions_(new ConditionsView(this, assistant)) {
  keepFocusOnClick(withTip("Add or remove a condition or a question", button_));
  SetMinSize({100, 54});
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { place(); });
  subscriptions_ = {conditions_->reshaped.subscribe([this] { place(); }),
                    assistant.puzzleChanged.subscribe([this] { place(); }),
                    // The card's button is still being pressed.
                    assistant.work.restatementWanted.subscribe(
                        [this] { CallAfter([this] { askForRestatement(this, assistant_); }); })};
  place();
}

void ProblemSheet::offerRemovals() { popUp(button_, removalMenu(assistant_)); }

void ProblemSheet::offerCommands() {
  if (!assistant_.hasPuzzle()) return;
  const auto add = [this] { CallAfter([this] { askForCondition(this, assistant_); }); };
  MenuItems items{{"Add a condition or question…", {}, add},
                  {"Show the answer",
                   {},
                   [this] { assistant_.answers.reveal(); },
                   [this] { return assistant_.model().puzzle().question.has_value(); }},
                  {"How the text was read",
                   {},
                   [this] { assistant_.problem.showAccount(); },
                   [this] { return !assistant_.document().account().empty(); }},
                  {}};
  std::ranges::move(removalMenu(assistant_), std::back_inserter(items));
  popUp(button_, items);
}

void ProblemSheet::placeBelow(const wxRect& whole, const wxSize& button) {
  const int listed = conditions_->isEmpty() ? 0 : whole.height / 5;
  const int below = whole.y + whole.height - listed;
  sum_->SetSize(whole.x, whole.y, whole.width, whole.height - listed - button.y);
  button_->SetSize(whole.x, below - button.y, button.x, button.y);
  conditions_->SetSize(whole.x, below, whole.width, std::max(listed, 1));
}

void ProblemSheet::place() {
  const bool hasSum = !assistant_.hasPuzzle() || !assistant_.model().puzzle().figures.empty();
  const wxRect whole = wxRect(GetClientSize()).Deflate(padding);
  const wxSize button = button_->GetBestSize();
  if ((conditions_->isEmpty() && conditions_->HasFocus()) || (!hasSum && sum_->HasFocus())) button_->SetFocus();
  sum_->Show(hasSum);
  conditions_->Show(!conditions_->isEmpty());
  if (whole.width <= button.x + 20 || whole.height <= button.y) return;

  const bool buttonCrowdsSum = assistant_.hasPuzzle() && conditions_->isEmpty() &&
                               sum_->leastWidth() > whole.width - button.x - spacing &&
                               sum_->leastWidth() <= whole.width;
  if (hasSum && (whole.height > whole.width || buttonCrowdsSum)) return placeBelow(whole, button);
  // Beside the sum they cost it no height, which is what a small window lacks.
  int wanted = 0;
  if (hasSum && !conditions_->isEmpty()) {
    const double spare = std::max(whole.width - spacing - sum_->leastWidth(), whole.width * 0.3);
    wanted = static_cast<int>(std::min(conditions_->naturalWidth(), spare));
  }
  const int side = std::max(button.x, std::min(wanted, whole.width * 9 / 20));
  const int sideStart = whole.x + whole.width - side;
  const wxRect left(whole.x, whole.y, whole.width - side - spacing, whole.height);
  sum_->SetSize(left);
  button_->SetSize(sideStart, whole.y, button.x, button.y);
  conditions_->SetSize(hasSum ? wxRect(sideStart, whole.y + button.y, side, whole.height - button.y) : left);
}

}  // namespace alphametic::ui
