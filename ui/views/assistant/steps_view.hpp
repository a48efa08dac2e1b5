#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The list of steps: select a step to see the board as it was, and fold cases open.
class StepsView final : public DrawnView {
 public:
  StepsView(wxWindow* parent, Assistant& assistant);

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  std::optional<Technique> linkAt(Point point) const override;

  std::span<const StepList::Row> rows() const;
  std::optional<std::size_t> selection() const;
  void update();
  /// Scrolls to the selected step, or else to the latest.
  void revealCurrent();
  void click(const wxMouseEvent& event);
  void foldOrLeave(std::size_t row);
  void drawRow(Canvas& canvas, const StepList::Row& row, const Rect& place, bool isSelected) const;

  Assistant& assistant_;
  framework::Subscription subscription_;
  std::vector<Rect> places_;
  double headingHeight_ = 0;
  /// What was last arranged: the last row's step, how many rows, and the selection.
  std::tuple<const Step*, std::size_t, std::optional<std::size_t>> arranged_;
  /// By the hash of a text, its width and its size. Measuring hundreds of steps again at each new one would be slow.
  std::unordered_map<std::size_t, double> textHeights_;
};

}  // namespace alphametic::ui
