#pragma once

#include "alphametic/game/statistics.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// A row of figures for each level, and a small chart of its recent times.
class StatisticsView final : public DrawnView {
 public:
  explicit StatisticsView(wxWindow* parent) : DrawnView(parent, "Statistics") {}
  void show(Statistics statistics);

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;

  Statistics statistics_;
  Size row_;
};

}  // namespace alphametic::ui
