#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/controllers/card.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

/// Paragraphs and tables to read, which wrap and scroll. A screen reader gets them as the view's name.
class TextView : public DrawnView {
 public:
  struct Paragraph {
    enum class Style : std::uint8_t { body, title, heading, small, fixed };
    Text text;
    Style style = Style::body;
    Tone tone = Tone::plain;
    std::string lead{};  ///< Stands in a margin at the left: a number, or a key.
    Table table{};       ///< Below the text.
  };

  TextView(wxWindow* parent, std::string_view name) : DrawnView(parent, name), name_(name) {}
  /// Goes back to the top if the text is new.
  void show(std::vector<Paragraph> paragraphs);
  int contentHeight() const { return static_cast<int>(bottom_ + textSize() * 0.1); }

 private:
  /// A paragraph or a cell, in its place.
  struct Piece {
    const Text* text;
    Rect place;
    Font font;
    std::optional<Tone> tone;  ///< Nothing for the colour of ordinary text.
    std::string_view lead{};
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  std::optional<framework::Technique> linkAt(Point point) const override;
  /// These return the bottom of what they add.
  double add(Piece piece);
  double addTable(const Table& table, const Rect& space);

  std::string name_;
  std::vector<Paragraph> paragraphs_;
  std::string spoken_;
  std::vector<Piece> pieces_;
  std::vector<Rect> rules_;
  double leadWidth_ = 0;
  double bottom_ = 0;
};

}  // namespace alphametic::ui
