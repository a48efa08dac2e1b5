#include "ui/views/board/board_view.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace alphametic::ui {

BoardView::BoardView(wxWindow* parent, std::string_view name, BoardSource& source)
    : DrawnView(parent, name), source_(source) {
  signals_.push_back(source.puzzleChanged.subscribe([this] { observePuzzle(); }));
  signals_.push_back(source.handChanged.subscribe([this] { Refresh(); }));
  signals_.push_back(source.hoverChanged.subscribe([this](Variable variable) {
    if (source_.hasPuzzle()) redrawVariable(variable);
  }));
  signals_.push_back(source.changed.subscribe([this] {
    if (!source_.hasPuzzle()) return;
    const Highlight now = source_.highlight();
    if (std::exchange(drawn_, now) != now) highlightMoved();
  }));
  Bind(wxEVT_MOTION,
       [this](wxMouseEvent& event) { source_.hover(source_.hasPuzzle() ? variableAt(pointOf(event)) : std::nullopt); });
  Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { source_.hover(std::nullopt); });
}

void BoardView::observePuzzle() {
  if (!source_.hasPuzzle()) return;
  variables_.clear();
  for (std::size_t index = 0; index < source_.structure().names.size(); ++index) {
    const Variable variable = framework::variableAt(index);
    variables_.push_back(source_.observe(variable, [this, variable] {
      if (source_.hasPuzzle()) redrawVariable(variable);
    }));
  }
  rearrange();
  reveal({});
}

}  // namespace alphametic::ui
