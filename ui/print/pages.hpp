#pragma once

#include "alphametic/profile/settings.hpp"
#include "alphametic/text/sentence.hpp"
#include "ui/drawing/canvas.hpp"

struct _cairo_surface;  // NOLINT(bugprone-reserved-identifier): Cairo's own name.

namespace alphametic::ui {

/// A PDF that is filled from top to bottom, with a heading and a number on each page. Lengths are in points.
class Pages {
 public:
  Pages(PaperSize paper, std::string title);

  Canvas& canvas() { return canvas_; }
  double width() const;
  /// The height that a page has below its heading.
  double fullHeight() const;
  double heightLeft() const;
  int pageNumber() const { return pageNumber_; }

  /// Starts a new page. `note` stands at the right of the heading on each page of the section.
  void beginSection(std::string note);
  /// Turns the page unless this much is left on it, and tells whether it did.
  bool keepTogether(double height);
  /// The next stretch of the page, or the first of a new one.
  Rect take(double height);
  /// Returns where its last part begins, at the margin.
  Point paragraph(const Text& words, Font font, Colour colour, double indent = 0);

  std::string finish();

 private:
  void turnPage();

  Size size_;
  std::string title_;
  std::string note_;
  std::string bytes_;
  std::unique_ptr<_cairo_surface, void (*)(_cairo_surface*)> surface_;
  std::unique_ptr<_cairo, void (*)(_cairo*)> cairo_;
  Lettering lettering_;
  Canvas canvas_;
  int pageNumber_ = 0;
  double top_ = 0;
};

}  // namespace alphametic::ui
