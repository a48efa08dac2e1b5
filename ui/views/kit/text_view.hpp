#pragma once

#include "ui/controllers/card.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

/// Paragraphs to read, which wrap and scroll. A screen reader gets them as the view's name.
class TextView : public DrawnView {
 public:
  struct Paragraph {
    enum class Style : std::uint8_t { body, strong, title, heading, small, fixed };
    std::string text;
    Style style = Style::body;
    Tone tone = Tone::plain;
    std::string lead{};  ///< Stands in a margin at the left: a number, or a key.
    std::optional<Table> table{};
  };

  TextView(wxWindow* parent, std::string_view name) : DrawnView(parent, name), name_(name) {}
  /// Goes back to the top if the text is new.
  void show(std::vector<Paragraph> paragraphs);
  int contentHeight() const {
    return places_.empty() ? 0 : static_cast<int>(places_.back().bottom() + textSize() * 0.6);
  }
  const std::string& plainText() const { return plainText_; }

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;

  std::string name_;
  std::vector<Paragraph> paragraphs_;
  std::string plainText_;
  std::vector<Rect> places_;
  double leadWidth_ = 0;
};

}  // namespace alphametic::ui
