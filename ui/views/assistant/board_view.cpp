#include "ui/views/assistant/board_view.hpp"

namespace alphametic::ui {

BoardView::BoardView(wxWindow* parent, std::string_view name, Assistant& assistant)
    : DrawnView(parent, name), assistant_(assistant) {
  signals_.push_back(assistant.puzzleChanged.subscribe([this] { observePuzzle(); }));
  signals_.push_back(assistant.hoverChanged.subscribe([this](Variable variable) { redrawVariable(variable); }));
  signals_.push_back(assistant.changed.subscribe([this] {
    if (!assistant_.hasPuzzle()) return;
    const std::pair now{assistant_.spotlight(), assistant_.relations()};
    if (std::exchange(drawn_, now) != now) spotlightMoved();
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

}  // namespace alphametic::ui
