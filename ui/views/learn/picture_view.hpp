#pragma once

#include <vector>

#include "alphametic/course/lesson.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// A lesson's picture, as large as there is room for, above its caption.
class PictureView final : public DrawnView {
 public:
  explicit PictureView(wxWindow* parent) : DrawnView(parent, "Picture") {}
  void show(const Picture& picture);

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  void drawCell(Canvas& canvas, const Picture::Cell& cell, const Rect& place) const;

  Picture picture_;
  std::vector<double> widths_;  ///< Of the columns, in heights of a row.
  double unit_ = 1;
  Point corner_;
  Rect caption_;
};

}  // namespace alphametic::ui
