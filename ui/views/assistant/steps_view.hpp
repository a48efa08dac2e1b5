#pragma once

#include <unordered_map>

#include "ui/controllers/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The timeline: select a step to see the board as it was, and fold cases open.
class StepsView final : public DrawnView {
 public:
  StepsView(wxWindow* parent, Assistant& assistant);

  /// Where a row is on the screen, once scrolled into view.
  wxPoint pointOfRow(std::size_t row);

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;

  void update();
  /// Scrolls to the selected step, or else to the latest.
  void revealCurrent();
  void click(const wxMouseEvent& event);
  void foldOrLeave(std::size_t row);
  void drawRow(Canvas& canvas, const Timeline::Row& row, const Rect& place, bool isSelected) const;

  Assistant& assistant_;
  framework::Subscription subscription_;
  std::vector<Rect> places_;
  double headingHeight_ = 0;
  std::string shownKey_;
  /// By the hash of a text, its width and its size. Measuring hundreds of steps again at each new one would be slow.
  std::unordered_map<std::size_t, double> textHeights_;
};

}  // namespace alphametic::ui
