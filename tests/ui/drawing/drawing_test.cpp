#include <pango/pango.h>

#include <cmath>

#include "tests/support/catch.hpp"
#include "ui/drawing/canvas.hpp"

// Fontconfig keeps its caches to the end. The leak checker looks for a function of this name.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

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
  require(4.5, {p.text}, {p.open, p.wideOpen});
  require(4.5, {p.text}, {p.hairline});
  require(3, {p.outline}, {p.window, p.surface});
}

TEST_CASE("A line breaks inside maths only if that is wider than a line") {
  ui::Lettering lettering;
  const Text text = say("It says $N = {letter} + 1$", {{"letter", "E"}});
  const auto secondLine = [&](const Text& wrapped, const Text& room) {
    PangoLayout* layout = lettering.layOut(wrapped, {}, lettering.measure(room, {}).width + 2);
    REQUIRE(pango_layout_get_line_count(layout) > 1);
    const PangoLayoutLine* line = pango_layout_get_line_readonly(layout, 1);
    return wrapped.plain().substr(line->start_index, line->length);
  };
  CHECK(secondLine(text.plain(), "It says N = E") == "+ 1");
  CHECK(secondLine(text, "It says N = E") == "N = E + 1");
  CHECK(secondLine(say("$A + B + C + D$"), "A + B + C") == "+ D");
}

TEST_CASE("Just the conclusion is bold, also after right-to-left letters, and nothing is taken for markup") {
  ui::Lettering lettering;
  const std::string word = GENERATE("AB", "אב", "<b>&", "\xFF");
  PangoLayout* layout = lettering.layOut(say("{word} = C, so *C is 5*.", {{"word", word}}), {}, 0);
  GSList* all = pango_attr_list_get_attributes(pango_layout_get_attributes(layout));
  REQUIRE(g_slist_length(all) == 2);  // The first has the typeface's features.
  const PangoAttribute found = *static_cast<PangoAttribute*>(all->next->data);
  g_slist_free_full(all, [](void* attribute) { pango_attribute_destroy(static_cast<PangoAttribute*>(attribute)); });
  const std::string drawn = pango_layout_get_text(layout);
  CHECK(found.klass->type == PANGO_ATTR_WEIGHT);
  CHECK(drawn.substr(found.start_index, found.end_index - found.start_index) == "C is 5");
  CHECK(drawn.starts_with("\u200E") == (word == "אב"));
}

}  // namespace
}  // namespace alphametic::test
