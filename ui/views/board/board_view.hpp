#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/controllers/board_source.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The base of the views that show letters and carries. Each place where one stands observes its variable, and
/// redraws only itself when that changes or is hovered.
class BoardView : public DrawnView {
 public:
  BoardView(wxWindow* parent, std::string_view name, BoardSource& source);

  virtual std::optional<Variable> variableAt(Point point) const = 0;

 protected:
  BoardSource& source() const { return source_; }

  virtual void redrawVariable(Variable variable) = 0;
  /// Something other than candidates has changed: the step in the highlight, or which board is shown.
  virtual void highlightMoved() = 0;

  /// For the end of a derived constructor.
  void observePuzzle();

 private:
  BoardSource& source_;
  std::vector<framework::Subscription> signals_;
  std::vector<framework::Subscription> variables_;
  Highlight drawn_;  ///< Only compared: its step may have gone.
};

}  // namespace alphametic::ui
