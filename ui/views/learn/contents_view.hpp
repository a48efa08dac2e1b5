#pragma once

#include <vector>

#include "ui/controllers/learn/learn.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The lessons as tiles, each with a dot for every part. A click or Enter opens one.
class ContentsView final : public DrawnView {
 public:
  ContentsView(wxWindow* parent, Learn& learn);
  /// Puts the cursor on the lesson to take next.
  void update();

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  bool hasOwnCursor() const override { return true; }
  void drawTile(Canvas& canvas, std::size_t index) const;
  void moveCursor(std::size_t index);

  Learn& learn_;
  std::vector<Rect> tiles_;
  std::size_t perColumn_ = 1;
  std::size_t cursor_ = 0;
};

}  // namespace alphametic::ui
