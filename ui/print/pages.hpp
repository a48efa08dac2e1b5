#pragma once

#include <memory>
#include <string>
#include <vector>

#include "alphametic/profile/settings.hpp"
#include "alphametic/text/sentence.hpp"
#include "ui/drawing/canvas.hpp"
#include "ui/drawing/type_scale.hpp"

namespace alphametic::ui {

/// In points.
constexpr TypeScale pageType{10.5};

/// The paper that is usual in the country of the user's locale.
PaperSize localPaper();

/// Finished pages, as recordings: the preview, the PDF and the printer all get the same. One thread at a time may use
/// them. Lengths are in points.
struct Booklet {
  PaperSize paper = PaperSize::a4;
  Size size;
  std::vector<std::shared_ptr<_cairo_surface>> pages{};

  std::string pdf() const;
};

/// Where a puzzle stands.
struct Placement {
  std::size_t page = 0;
  Rect place;
};

/// Pages that are filled from top to bottom, each with a heading and a number.
class Pages {
 public:
  Pages(PaperSize paper, std::string title);

  /// That of the present page.
  Canvas& canvas() { return canvas_; }
  PaperSize paper() const { return booklet_.paper; }
  double width() const;
  /// The height that a page has below its heading.
  double fullHeight() const;
  double heightLeft() const;
  int pageNumber() const { return static_cast<int>(booklet_.pages.size()); }

  /// Starts a new page. `note` stands at the right of the heading on each page of the section.
  void beginSection(std::string note);
  /// Turns the page unless this much is left on it, and tells whether it did.
  bool keepTogether(double height);
  /// The next stretch of the page, or the first of a new one.
  Rect take(double height);
  /// Returns where its last part begins, at the margin.
  Point paragraph(const Text& words, Font font, Colour colour, double indent = 0);

  const Booklet& booklet() const { return booklet_; }

 private:
  void turnPage();

  Booklet booklet_;
  std::string title_;
  std::string note_;
  std::unique_ptr<_cairo, void (*)(_cairo*)> cairo_;
  Lettering lettering_;
  Canvas canvas_;
  double top_ = 0;
};

}  // namespace alphametic::ui
