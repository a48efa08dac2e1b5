#pragma once

#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/board/sum_drawing.hpp"

namespace alphametic::ui {

/// The Assistant's sum, whose columns can be selected.
class SumView final : public SumDrawing {
 public:
  SumView(wxWindow* parent, Assistant& assistant);

  /// A letter or carry was clicked.
  framework::Signal<Variable> picked;

 private:
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  void click(Point point, bool addsColumn);
  /// Frames the columns that are inspected, or those of the selected pending look.
  void followSelection();
  void drawSelection(Canvas& canvas) const;

  Assistant& assistant_;
  std::vector<std::size_t> selection_;
  framework::Subscription selecting_;
};

}  // namespace alphametic::ui
