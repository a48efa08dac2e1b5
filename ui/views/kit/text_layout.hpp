#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/controllers/card.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

struct Paragraph {
  enum class Style : std::uint8_t { body, title, heading, small, fixed };

  Text text;
  Style style = Style::body;
  Tone tone = Tone::plain;
  std::string lead{};  ///< Stands in a margin at the left: a number, or a key.
  Table table{};       ///< Below the text.
};

/// All of a card but its buttons.
std::vector<Paragraph> paragraphsOf(Card card);
/// For a screen reader.
std::string spokenTextOf(const std::vector<Paragraph>& paragraphs);

/// Paragraphs and tables, wrapped to a width.
class TextLayout {
 public:
  TextLayout() = default;
  /// The height of `space` does not matter.
  TextLayout(const std::vector<Paragraph>& paragraphs, const Rect& space);

  double bottom() const { return bottom_; }
  void draw(Canvas& canvas, const Rect& area) const;
  std::optional<framework::Technique> linkAt(Point point) const;

 private:
  /// A paragraph or a cell, in its place.
  struct Piece {
    Text text;
    Rect place;
    Font font;
    std::optional<Tone> tone;  ///< Nothing for the colour of ordinary text.
    std::string lead{};
  };

  // These return the bottom of what they add.
  double add(Piece piece);
  double addTable(const Table& table, const Rect& space);

  std::vector<Piece> pieces_;
  std::vector<Rect> rules_;
  double leadWidth_ = 0;
  double bottom_ = 0;
};

}  // namespace alphametic::ui
