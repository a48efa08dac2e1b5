#include "alphametic/reading/shapes.hpp"

#include <algorithm>
#include <array>

#include "alphametic/base/unicode.hpp"

namespace alphametic {
namespace {

struct PointRange {
  char32_t first;
  char32_t last;
  constexpr bool holds(char32_t point) const { return point >= first && point <= last; }
};

constexpr std::array<PointRange, 18> shapeRanges{{
    {0x2206, 0x2206},    // ∆
    {0x2295, 0x229B},    // ⊕ to ⊛
    {0x231A, 0x231B},    // ⌚ ⌛
    {0x23F0, 0x23F3},    // Clocks.
    {0x25A0, 0x2767},    // Geometric shapes, symbols and dingbats.
    {0x27E1, 0x27E1},    // ⟡
    {0x29EB, 0x29EB},    // ⧫
    {0x2B12, 0x2B2F},    // Polygons.
    {0x2B50, 0x2B55},    // ⭐ to ⭕
    {0x3007, 0x3007},    // 〇
    {0x1F000, 0x1F0FF},  // Tiles and cards.
    {0x1F170, 0x1F171},  // 🅰 🅱
    {0x1F17E, 0x1F17F},  // 🅾 🅿
    {0x1F300, 0x1F3FA},  // Emoji, up to the skin tones.
    {0x1F400, 0x1F6FF},
    {0x1F780, 0x1F7EB},  // Coloured circles and squares.
    {0x1F90C, 0x1F9FF},
    {0x1FA70, 0x1FAFF},
}};
constexpr std::u32string_view otherwiseMeant = U"□■☐▢◻◼⬜⬛▯▫❓❔▬◦▪▸▹►▻✕✖✗✘❌❎✓✔✅☑☒❕❗❛❜❝❞❟❠";
constexpr PointRange flagHalves{0x1F1E6, 0x1F1FF};
constexpr PointRange skinTones{0x1F3FB, 0x1F3FF};
constexpr PointRange regionTags{0xE0020, 0xE007F};
constexpr PointRange variationSelectors{0xFE00, 0xFE0F};
constexpr char32_t emojiJoiner = 0x200D;
constexpr std::size_t longestShape = 16;

bool isPictograph(char32_t point) {
  return utf8proc_get_property(asPoint(point))->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

}  // namespace

Shape leadingShape(std::u32string_view text) {
  if (text.empty() || text.front() < shapeRanges.front().first) return {};
  const char32_t first = text.front();
  if (text.size() > 1 && flagHalves.holds(first) && flagHalves.holds(text[1])) return {{first, text[1]}, 2};
  if (std::ranges::none_of(shapeRanges, [&](PointRange range) { return range.holds(first); }) ||
      otherwiseMeant.find(first) != std::u32string_view::npos) {
    return {};
  }
  Shape shape{{first}, 1};
  for (std::size_t& at = shape.length; at < text.size() && shape.points.size() < longestShape; ++at) {
    if (skinTones.holds(text[at]) || regionTags.holds(text[at])) {
      shape.points += text[at];
    } else if (text[at] == emojiJoiner && at + 1 < text.size() && isPictograph(first) && isPictograph(text[at + 1])) {
      shape.points += text.substr(at++, 2);
    } else if (!variationSelectors.holds(text[at])) {
      break;
    }
  }
  return shape;
}

bool hasShape(std::string_view text) {
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0xE2; })) return false;
  const std::u32string points = codePointsOf(text);
  for (std::u32string_view rest = points; !rest.empty(); rest.remove_prefix(1)) {
    if (leadingShape(rest).length > 0) return true;
  }
  return false;
}

}  // namespace alphametic
