#include "ui/print/pages.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace alphametic::ui {
namespace {

constexpr Size a4Sheet{595.276, 841.89};
constexpr Size letterSheet{612, 792};
constexpr double pageMargin = 44;
constexpr double headingHeight = 38;

cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(data, data + length);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

PaperSize localPaper() {
  // By the locale's name, since the C library knows only the locales that have been generated on this machine.
  constexpr std::array<std::string_view, 14> letterCountries{"_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                                             "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE"};
  for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    const auto isIt = [&](std::string_view country) { return locale.find(country) != std::string_view::npos; };
    return std::ranges::any_of(letterCountries, isIt) ? PaperSize::letter : PaperSize::a4;
  }
  return PaperSize::a4;
}

std::string Booklet::pdf() const {
  std::string bytes;
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
      cairo_pdf_surface_create_for_stream(appendBytes, &bytes, size.width, size.height), cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(surface.get()), cairo_destroy);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Alphametic");
  for (const auto& page : pages) {
    cairo_set_source_surface(cairo.get(), page.get(), 0, 0);
    cairo_paint(cairo.get());
    cairo_show_page(cairo.get());
  }
  cairo_surface_finish(surface.get());
  // Errors from drawing stay with the context, and those from writing the file with the surface.
  for (const auto status : {cairo_status(cairo.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
  }
  return bytes;
}

Pages::Pages(PaperSize paper, std::string title)
    : booklet_{paper, paper == PaperSize::a4 ? a4Sheet : letterSheet},
      title_(std::move(title)),
      cairo_(nullptr, cairo_destroy),
      canvas_(nullptr, lettering_) {}

double Pages::width() const { return booklet_.size.width - 2 * pageMargin; }
double Pages::fullHeight() const { return booklet_.size.height - 2 * pageMargin - headingHeight; }
double Pages::heightLeft() const { return booklet_.size.height - pageMargin - top_; }

void Pages::beginSection(std::string note) {
  note_ = std::move(note);
  turnPage();
}

void Pages::turnPage() {
  const cairo_rectangle_t sheet{0, 0, booklet_.size.width, booklet_.size.height};
  booklet_.pages.emplace_back(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &sheet), cairo_surface_destroy);
  cairo_.reset(cairo_create(booklet_.pages.back().get()));
  canvas_ = Canvas(cairo_.get(), lettering_);
  const Palette& ink = lightPalette;
  const double noteWidth = lettering_.measure(note_, pageType.body()).width;
  const Rect heading{pageMargin, pageMargin, width(), 24};
  canvas_.text(title_, {heading.x, heading.y, heading.width - noteWidth - 16, heading.height}, pageType.title(),
               ink.text, Align::left);
  canvas_.text(note_, heading, pageType.body(), ink.muted, Align::right);
  canvas_.line({heading.x, heading.bottom() + 4}, {heading.right(), heading.bottom() + 4}, ink.text, 0.8);
  canvas_.text(std::to_string(pageNumber()), {pageMargin, booklet_.size.height - pageMargin + 8, width(), 12},
               pageType.small(), ink.muted);
  top_ = pageMargin + headingHeight;
}

bool Pages::keepTogether(double height) {
  const bool turns = height > heightLeft() + 0.01 && heightLeft() < fullHeight() - 0.01;
  if (turns) turnPage();
  return turns;
}

Rect Pages::take(double height) {
  keepTogether(height);
  const Rect stretch{pageMargin, top_, width(), height};
  top_ += height;
  return stretch;
}

Point Pages::paragraph(const Text& words, Font font, Colour colour, double indent) {
  const std::string text = words.plain();
  const double height = lettering_.measure(words, font, width() - indent).height;
  // Text that is longer than a page is set in two halves.
  if (const std::size_t middle = text.find(' ', text.size() / 2);
      height > fullHeight() && middle != std::string::npos) {
    paragraph(text.substr(0, middle), font, colour, indent);
    return paragraph(text.substr(middle + 1), font, colour, indent);
  }
  const Rect stretch = take(height + font.size * 0.4);
  canvas_.paragraph(words, {stretch.x + indent, stretch.y}, width() - indent, font, colour);
  return {stretch.x, stretch.y};
}

}  // namespace alphametic::ui
