#include "ui/views/assistant/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace alphametic::ui {

BoardView::BoardView(wxWindow* parent, std::string_view name, Assistant& assistant)
    : DrawnView(parent, name), assistant_(assistant) {
  signals_.push_back(assistant.puzzleChanged.subscribe([this] { observePuzzle(); }));
  signals_.push_back(assistant.hoverChanged.subscribe([this](Variable variable) { redrawVariable(variable); }));
  signals_.push_back(assistant.changed.subscribe([this] {
    if (!assistant_.hasPuzzle()) return;
    const Spotlight spotlight = assistant_.spotlight();
    const Timeline::Row* row = assistant_.timeline().selectedRow();
    std::string key =
        fmt::format("{} {} {} {}", spotlight.showsStrikes, row != nullptr ? row->number() : "",
                    assistant_.relations().size(), spotlight.step != nullptr ? spotlight.step->text.plain() : "");
    if (std::exchange(spotlightKey_, key) != key) spotlightMoved();
  }));
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    assistant_.hover(assistant_.hasPuzzle() ? variableAt(pointOf(event)) : std::nullopt);
  });
  Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { assistant_.hover(std::nullopt); });
}

void BoardView::observePuzzle() {
  if (!assistant_.hasPuzzle()) return;
  variables_.clear();
  for (std::size_t index = 0; index < assistant_.structure().names.size(); ++index) {
    const Variable variable = framework::variableAt(index);
    variables_.push_back(assistant_.observe(variable, [this, variable] { redrawVariable(variable); }));
  }
  rearrange();
  reveal({});
}

bool BoardView::isSubject(const Spotlight& spotlight, Variable variable) {
  const Step* step = spotlight.step;
  if (step == nullptr) return false;
  if (spotlight.showsStrikes && !step->removed.empty() && step->technique != technique::digitTaken) {
    return std::any_of(step->removed.begin(), step->removed.end(),
                       [&](const Values& gone) { return gone.variable == variable; });
  }
  const bool hasColumns = !step->columns.empty() && !step->contradiction;
  return !hasColumns && std::find(step->subjects.begin(), step->subjects.end(), variable) != step->subjects.end();
}

}  // namespace alphametic::ui
