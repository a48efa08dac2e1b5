#include <cmath>

#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "ui/drawing/palette.hpp"
#include "ui/print/puzzle_panel.hpp"

namespace alphametic::test {
namespace {

using ui::Colour;

/// As WCAG 2 defines it.
double contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    auto channels = colour.channels();
    for (double& channel : channels)
      channel = channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05;
  };
  return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TEST_CASE("Both themes meet WCAG AA: 4.5 for text, and 3 for the edges of controls") {
  REQUIRE(std::abs(contrast({0x000000}, {0xFFFFFF}) - 21) < 1e-6);
  const ui::Palette p = GENERATE(ui::lightPalette, ui::darkPalette);
  const auto require = [](double least, const std::vector<Colour>& inks, const std::vector<Colour>& grounds) {
    for (const Colour ink : inks) {
      for (const Colour ground : grounds) {
        INFO(std::hex << ink.rgb << " on " << ground.rgb);
        CHECK(contrast(ink, ground) >= least);
      }
    }
  };
  require(4.5, {p.text, p.muted, p.accent, p.good, p.bad, p.warning},
          {p.window, p.surface, p.accentWash, p.goodWash, p.badWash, p.warningWash});
  require(4.5, {p.letters.begin(), p.letters.end()}, {p.surface, p.badWash});
  require(4.5, {p.onAccent}, {p.accent});
  require(4.5, {p.onGood}, {p.good});
  require(4.5, {p.onOpen}, {p.open});
  require(4.5, {p.text}, {p.hairline});
  require(3, {p.outline, p.openEdge, p.pointer}, {p.window, p.surface});
}

TEST_CASE("A worksheet never lists letters in the order of their digits") {
  const Puzzle puzzle = readPuzzle("AB + C = DE");
  for (const Assignment& digits : {Assignment{1, 2, 3, 4, 5}, {9, 7, 5, 3, 1}, {1, 9, 5, 2, 4}}) {
    Assignment listed;
    for (const int letter : ui::listingOrder(puzzle, {digits})) listed.push_back(digits[letter]);
    CHECK(std::is_permutation(listed.begin(), listed.end(), digits.begin(), digits.end()));
    CHECK_FALSE((std::is_sorted(listed.begin(), listed.end()) || std::is_sorted(listed.rbegin(), listed.rend())));
  }
}

}  // namespace
}  // namespace alphametic::test
