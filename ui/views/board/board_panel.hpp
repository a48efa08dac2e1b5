#pragma once

#include <wx/panel.h>

#include <functional>

#include "ui/views/board/sum_drawing.hpp"

namespace alphametic::ui {

/// Shares its space between a figure, its candidates and its conditions, so that the figure is as large as can be.
/// Only the puzzle and the size decide how: nothing that happens while solving moves any of them.
class BoardPanel final : public wxPanel {
 public:
  struct Parts {
    SumDrawing* sum = nullptr;
    wxWindow* table = nullptr;
    wxWindow* conditions = nullptr;
    std::function<Size()> conditionsSize{};  ///< What they would like; nothing while there are none.
  };

  BoardPanel(wxWindow* parent, BoardSource& source);
  /// They are its children.
  void hold(Parts parts);
  void showTable(bool isShown);
  bool Layout() override;

 private:
  struct Places {
    Rect sum;
    Rect table;
    Rect conditions;
  };

  Places stacked(Size whole, Size conditions) const;
  Places sideBySide(Size whole, Size conditions) const;

  BoardSource& source_;
  Parts parts_;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
