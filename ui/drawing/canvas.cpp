#include "ui/drawing/canvas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "alphametic/base/text.hpp"

namespace alphametic::ui {

namespace {

bool isMaths(const Span& span) { return span.mark == Span::Mark::maths; }
bool isConclusion(const Span& span) { return span.role == Span::Role::conclusion; }

std::string validUtf8(const std::string& text) {
  return std::unique_ptr<gchar, void (*)(void*)>(g_utf8_make_valid(text.data(), std::ssize(text)), g_free).get();
}

/// Where a part that begins at `start` ends, in a text that has had direction marks put between its characters.
std::size_t endOfPart(const std::string& ordered, std::size_t start, const std::string& part) {
  for (const char* at = part.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    const std::string_view character(at, g_utf8_next_char(at));
    start = std::min(ordered.find(character, start), ordered.size()) + character.size();
  }
  return start;
}

}  // namespace

Lettering::Lettering() : context_(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref) {
  // Without hinted widths, one measurement holds at every scale and on paper.
  auto* context = static_cast<PangoContext*>(context_.get());
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
}

PangoLayout* Lettering::layOut(const Text& text, Font font, double width) {
  const double size = std::max(1.0, std::round(font.size * 2) / 2);  // Each new size loads a font.
  std::string key =
      fmt::format("{} {} {}", static_cast<int>(size * 2), static_cast<int>(font.face), static_cast<int>(width));
  for (const Span& span : text.spans)
    key += fmt::format(" {:d}{:d}{:d}{} {}", isMaths(span), isConclusion(span), span.technique.has_value(),
                       span.text.size(), span.text);
  if (const auto known = layouts_.find(key); known != layouts_.end())
    return static_cast<PangoLayout*>(known->second.get());
  constexpr std::size_t mostKept = 1500;
  if (layouts_.size() >= mostKept) layouts_.clear();

  PangoLayout* layout = pango_layout_new(static_cast<PangoContext*>(context_.get()));
  Owner owner(layout, g_object_unref);
  PangoFontDescription* description = pango_font_description_new();
  pango_font_description_set_family(description, font.face == Font::Face::fixed ? "Monospace" : typeface);
  pango_font_description_set_weight(description,
                                    font.face == Font::Face::bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
  pango_layout_set_auto_dir(layout, FALSE);  // Sums read from left to right in any script.
  if (width > 0) {
    pango_layout_set_width(layout, static_cast<int>(width) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, static_cast<int>(size * 0.18 * PANGO_SCALE));
  }
  setText(layout, text, font, width);
  if (onMissingGlyphs && pango_layout_get_unknown_glyphs_count(layout) > 0) noteMissingGlyphs(layout);
  layouts_.insert_or_assign(key, std::move(owner));
  return layout;
}

void Lettering::setText(PangoLayout* layout, const Text& text, Font font, double width) {
  const std::string ordered = inReadingOrder(validUtf8(text.plain()));
  pango_layout_set_text(layout, ordered.c_str(), -1);
  const std::unique_ptr<PangoAttrList, void (*)(PangoAttrList*)> attributes(pango_attr_list_new(),
                                                                            pango_attr_list_unref);
  pango_attr_list_insert(attributes.get(),
                         pango_attr_font_features_new(fmt::format("{}", fmt::join(typefaceFeatures, ",")).c_str()));
  std::size_t end = 0;
  const auto applyFrom = [&](std::size_t start, PangoAttribute* attribute) {
    attribute->start_index = static_cast<guint>(start);
    attribute->end_index = static_cast<guint>(end);
    pango_attr_list_insert(attributes.get(), attribute);
  };
  Text maths;  // Neighbouring spans of maths are one equation.
  std::size_t mathsStart = 0;
  for (auto span = text.spans.begin(); span != text.spans.end(); ++span) {
    const std::size_t start = std::exchange(end, endOfPart(ordered, end, validUtf8(span->text)));
    if (isConclusion(*span)) applyFrom(start, pango_attr_weight_new(PANGO_WEIGHT_SEMIBOLD));
    if (span->technique) applyFrom(start, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (width <= 0 || !isMaths(*span)) continue;
    if (maths.empty()) mathsStart = start;
    maths.spans.push_back(*span);
    const bool isLast = span + 1 == text.spans.end() || !isMaths(span[1]);
    if (isLast && measure(std::exchange(maths, {}), font).width <= std::floor(width))
      applyFrom(mathsStart, pango_attr_allow_breaks_new(FALSE));
  }
  pango_layout_set_attributes(layout, attributes.get());
}

std::optional<framework::Technique> Lettering::linkAt(const Text& text, Font font, double width, Point point) {
  if (std::ranges::none_of(text.spans, [](const Span& span) { return span.technique.has_value(); }))
    return std::nullopt;
  PangoLayout* layout = layOut(text, font, width);
  int index = 0;
  if (pango_layout_xy_to_index(layout, pango_units_from_double(point.x), pango_units_from_double(point.y), &index,
                               nullptr) == FALSE)
    return std::nullopt;
  const std::string ordered = pango_layout_get_text(layout);
  std::size_t end = 0;
  for (const Span& span : text.spans) {
    end = endOfPart(ordered, end, validUtf8(span.text));
    if (static_cast<std::size_t>(index) < end) return span.technique;
  }
  return std::nullopt;
}

void Lettering::noteMissingGlyphs(PangoLayout* layout) {
  const std::size_t known = missing_.size();
  const std::unique_ptr<PangoLayoutIter, void (*)(PangoLayoutIter*)> place(pango_layout_get_iter(layout),
                                                                           pango_layout_iter_free);
  do {
    const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(place.get());
    if (run == nullptr) continue;  // The end of a line.
    for (const PangoGlyphInfo& info :
         std::span(run->glyphs->glyphs, static_cast<std::size_t>(run->glyphs->num_glyphs))) {
      const gunichar point = info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
      if (point == info.glyph || g_unichar_isgraph(point) == FALSE) continue;
      std::string character(6, '\0');
      character.resize(static_cast<std::size_t>(g_unichar_to_utf8(point, character.data())));
      if (missing_.find(character) == std::string::npos) missing_ += character;
    }
  } while (pango_layout_iter_next_run(place.get()) != FALSE);
  if (missing_.size() > known) onMissingGlyphs(missing_);
}

std::string missingGlyphsWarning(const std::string& characters) {
  return fmt::format(
      "No installed font has “{}”, so boxes stand in their place. The packages fonts-noto-core and fonts-noto-cjk "
      "cover most scripts.",
      shortened(characters, 12));
}

Size Lettering::measure(const Text& text, Font font, double width) {
  int across = 0;
  int down = 0;
  pango_layout_get_size(layOut(text, font, width), &across, &down);
  return {pango_units_to_double(across), pango_units_to_double(down)};
}

void Canvas::use(Colour colour, double opacity) {
  const auto [red, green, blue] = colour.channels();
  cairo_set_source_rgba(cairo_, red, green, blue, opacity);
}

void Canvas::trace(const Rect& rect, double radius) {
  constexpr double quarter = std::numbers::pi / 2;
  radius = std::min({radius, rect.width / 2, rect.height / 2});
  cairo_new_path(cairo_);
  if (radius <= 0) return cairo_rectangle(cairo_, rect.x, rect.y, rect.width, rect.height);
  const Rect centres = rect.inset(radius);
  cairo_arc(cairo_, centres.right(), centres.y, radius, -quarter, 0);
  cairo_arc(cairo_, centres.right(), centres.bottom(), radius, 0, quarter);
  cairo_arc(cairo_, centres.x, centres.bottom(), radius, quarter, 2 * quarter);
  cairo_arc(cairo_, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
  cairo_close_path(cairo_);
}

void Canvas::fill(const Rect& rect, Colour colour, double radius, double opacity) {
  use(colour, opacity);
  trace(rect, radius);
  cairo_fill(cairo_);
}

void Canvas::outline(const Rect& rect, Colour colour, double radius, double thickness) {
  use(colour);
  trace(rect.inset(thickness / 2), radius - thickness / 2);
  cairo_set_line_width(cairo_, thickness);
  cairo_stroke(cairo_);
}

void Canvas::dashed(const Rect& rect, Colour colour, double radius, double thickness) {
  const std::array dashes{thickness * 3, thickness * 2};
  cairo_set_dash(cairo_, dashes.data(), dashes.size(), 0);
  outline(rect, colour, radius, thickness);
  cairo_set_dash(cairo_, nullptr, 0, 0);
}

void Canvas::box(const Rect& rect, Colour inside, Colour edge, double radius, double thickness) {
  fill(rect, edge, radius);
  fill(rect.inset(thickness), inside, radius - thickness);
}

void Canvas::line(Point from, Point to, Colour colour, double thickness) {
  use(colour);
  cairo_new_path(cairo_);
  cairo_move_to(cairo_, from.x, from.y);
  cairo_line_to(cairo_, to.x, to.y);
  cairo_set_line_width(cairo_, thickness);
  cairo_stroke(cairo_);
}

void Canvas::replay(cairo_surface_t* recording, Point corner, double scale) {
  cairo_save(cairo_);
  cairo_translate(cairo_, corner.x, corner.y);
  cairo_scale(cairo_, scale, scale);
  cairo_set_source_surface(cairo_, recording, 0, 0);
  cairo_paint(cairo_);
  cairo_restore(cairo_);
}

void Canvas::show(PangoLayout* layout, Point corner, Colour colour) {
  use(colour);
  cairo_move_to(cairo_, corner.x, corner.y);
  pango_cairo_show_layout(cairo_, layout);
}

void Canvas::text(const Text& text, const Rect& rect, Font font, Colour colour, Align align) {
  Size size = lettering_->measure(text, font);
  if (size.width > rect.width && rect.width > 0) {
    font.size = std::floor(font.size * rect.width / size.width * 2) / 2;
    size = lettering_->measure(text, font);
  }
  const double slack = rect.width - size.width;
  show(lettering_->layOut(text, font, 0),
       {rect.x + slack * static_cast<int>(align) / 2, rect.y + (rect.height - size.height) / 2}, colour);
}

double Canvas::paragraph(const Text& text, Point corner, double width, Font font, Colour colour) {
  show(lettering_->layOut(text, font, width), corner, colour);
  return lettering_->measure(text, font, width).height;
}

}  // namespace alphametic::ui
