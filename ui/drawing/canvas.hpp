#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "alphametic/columns/paper.hpp"
#include "alphametic/text/sentence.hpp"
#include "ui/drawing/geometry.hpp"
#include "ui/drawing/palette.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): Cairo's and Pango's own names, so that their headers stay out of ours.
struct _cairo;
struct _cairo_surface;
struct _PangoContext;
struct _PangoLayout;
// NOLINTEND(bugprone-reserved-identifier)

namespace alphametic::ui {

/// With these features its 0 has a stroke and its I has serifs, so that neither can be taken for O or 1.
constexpr const char* typeface = "Inter";
inline constexpr std::array typefaceFeatures{"zero", "cv08"};

struct Font {
  enum class Face : std::uint8_t { regular, bold, fixed };
  double size = 14;
  Face face = Face::regular;
};
constexpr Font bold(double size) { return {size, Font::Face::bold}; }

enum class Align : std::uint8_t { left, centre, right };

/// Lays out text, never as markup, and remembers the result: laying out costs far more than drawing. A conclusion is
/// bold, and a line breaks inside maths only if that is wider than a line. One per thread.
class Lettering {
 public:
  Lettering();

  /// A `width` above 0 wraps the text.
  Size measure(const Text& text, Font font, double width = 0);
  _PangoLayout* layOut(const Text& text, Font font, double width);
  /// The technique whose underlined name is at a point, counted from the text's corner.
  std::optional<framework::Technique> linkAt(const Text& text, Font font, double width, Point point);

  /// Called during layout, with all the characters so far that no font has, whenever there is a new one.
  std::function<void(const std::string& characters)> onMissingGlyphs;

 private:
  void setText(_PangoLayout* layout, const Text& text, Font font, double width);
  void noteMissingGlyphs(_PangoLayout* layout);

  using Owner = std::unique_ptr<void, void (*)(void*)>;
  Owner context_;
  std::unordered_map<std::string, Owner> layouts_;
  std::string missing_;
};

/// Says that no font has these characters, and which fonts to install.
std::string missingGlyphsWarning(const std::string& characters);

/// Draws on a window or on a page alike.
class Canvas {
 public:
  Canvas(_cairo* cairo, Lettering& lettering) : cairo_(cairo), lettering_(&lettering) {}

  Lettering& lettering() const { return *lettering_; }

  void fill(const Rect& rect, Colour colour, double radius = 0, double opacity = 1);
  /// The line lies inside the rectangle.
  void outline(const Rect& rect, Colour colour, double radius = 0, double thickness = 1);
  void dashed(const Rect& rect, Colour colour, double radius, double thickness);
  void box(const Rect& rect, Colour inside, Colour edge, double radius, double thickness = 1);
  void line(Point from, Point to, Colour colour, double thickness = 1);
  /// Draws again what a recording holds, at any size.
  void replay(_cairo_surface* recording, Point corner, double scale);

  /// One line, centred from top to bottom, and set smaller if it would be wider than the rectangle.
  void text(const Text& text, const Rect& rect, Font font, Colour colour, Align align = Align::centre);
  /// Wraps, and returns the height that it took.
  double paragraph(const Text& text, Point corner, double width, Font font, Colour colour);

 private:
  void trace(const Rect& rect, double radius);
  void use(Colour colour, double opacity = 1);
  void show(_PangoLayout* layout, Point corner, Colour colour);

  _cairo* cairo_;
  Lettering* lettering_;
};

}  // namespace alphametic::ui
