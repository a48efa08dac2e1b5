#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// Left and Right select a column, and with Shift a second one. Returns whether the key was one of these.
bool selectColumnByKey(ColumnInspector& inspector, const wxKeyEvent& event);

/// What the selected columns say, and the table of the ways to fill them.
class InspectorView final : public DrawnView {
 public:
  InspectorView(wxWindow* parent, ColumnInspector& inspector);

  void update();
  Rect rowRect(std::size_t row) const;

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;

  std::size_t rowCount() const { return ways_ ? ways_->table.rows.size() : 0; }
  std::optional<std::size_t> rowAt(Point point) const;
  void drawCells(Canvas& canvas, const std::vector<Text>& cells, const Rect& row, Font font) const;

  ColumnInspector& inspector_;
  std::shared_ptr<const ColumnWays> ways_;
  Text advice_;
  Text opening_;
  std::optional<std::size_t> row_;
  double textWidth_ = 0;
  double cellWidth_ = 0;
  double adviceTop_ = 0;
  double tallyTop_ = 0;
  Rect headings_;
};

}  // namespace alphametic::ui
