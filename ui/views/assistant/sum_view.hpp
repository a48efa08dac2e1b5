#pragma once

#include <cstddef>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/board/sum_drawing.hpp"

namespace alphametic::ui {

/// The Assistant's sum. Its columns can be selected, its blanks picked, and its carries take both clicks.
class SumView final : public SumDrawing {
 public:
  SumView(wxWindow* parent, Assistant& assistant);

  /// A letter, blank or carry was clicked.
  framework::Signal<Variable> picked;

 private:
  bool onKey(const wxKeyEvent& event) override;
  void click(const wxMouseEvent& event);
  void followSelection();

  Assistant& assistant_;
  std::vector<std::size_t> selection_;
  framework::Subscription selecting_;
};

}  // namespace alphametic::ui
