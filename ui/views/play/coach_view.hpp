#pragma once

#include "ui/controllers/card.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The line under the board. Its size does not depend on its words, so that the board never moves.
class CoachView final : public DrawnView {
 public:
  explicit CoachView(wxWindow* parent);

  void show(Text text, Tone tone);
  bool AcceptsFocus() const override { return false; }

 private:
  Size arrange(Size /*space*/) override { return {}; }
  void draw(Canvas& canvas, const Rect& area) override;

  Text text_;
  Tone tone_ = Tone::plain;
};

}  // namespace alphametic::ui
