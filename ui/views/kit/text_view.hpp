#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/text_layout.hpp"

namespace alphametic::ui {

/// Paragraphs and tables to read, which wrap and scroll. A screen reader gets them as the view's name.
class TextView : public DrawnView {
 public:
  TextView(wxWindow* parent, std::string_view name) : DrawnView(parent, name), name_(name) {}

  /// Goes back to the top if the text is new.
  void show(std::vector<Paragraph> paragraphs);

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override { layout_.draw(canvas, area); }
  std::optional<framework::Technique> linkAt(Point point) const override { return layout_.linkAt(point); }

  std::string name_;
  std::vector<Paragraph> paragraphs_;
  std::string spoken_;
  TextLayout layout_;
};

}  // namespace alphametic::ui
