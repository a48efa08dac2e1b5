#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "ui/views/assistant/line_layout.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The lines of a walkthrough that are revealed, with their tables. A line or a row can be selected.
class LinesView final : public DrawnView {
 public:
  explicit LinesView(wxWindow* parent);

  /// Null for none.
  void show(std::shared_ptr<Walkthrough> walkthrough);
  const std::shared_ptr<Walkthrough>& walkthrough() const { return walkthrough_; }
  /// Empty for a place that is not on show.
  Rect rectOf(Walkthrough::Place place) const;

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;

  bool hasOwnCursor() const override { return true; }
  void follow();
  void revealSelected();
  void click(Point point);
  void drawLine(Canvas& canvas, std::size_t line, const Rect& area) const;
  void drawTable(Canvas& canvas, std::size_t line, const Rect& area) const;

  std::shared_ptr<Walkthrough> walkthrough_;
  framework::Subscription subscription_;
  std::vector<LineLayout> layouts_;
  std::vector<double> tops_;
  std::pair<double, double> laidOutFor_;  ///< The width and the size of text.
  Rect preface_;
  Rect ending_;
};

}  // namespace alphametic::ui
