#pragma once

#include <optional>
#include <vector>

#include "ui/controllers/assistant/pending_looks.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The solver's looks, easiest first. The selected one also says what its technique does.
class PendingView final : public DrawnView {
 public:
  PendingView(wxWindow* parent, PendingLooks& looks);

  void update();

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  std::optional<Technique> linkAt(Point point) const override;
  /// The selected look's is a link.
  Text nameOf(std::size_t item) const;

  Text textOf(std::size_t item) const;

  PendingLooks& looks_;
  PendingLooks::Items items_;
  Text summary_;
  std::optional<std::size_t> selected_;
  double width_ = 0;
  std::vector<Rect> places_;
};

}  // namespace alphametic::ui
