#include "ui/views/kit/text_view.hpp"

#include <cmath>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {
namespace {

using Style = TextView::Paragraph::Style;

Font fontOf(Style style) {
  const double size = textSize();
  return std::array<Font, 6>{{{size * 1.08},
                              bold(size * 1.08),
                              bold(size * 1.5),
                              bold(size * 1.05),
                              {size * 0.92},
                              {size * 1.08, Font::Face::fixed}}}[static_cast<std::size_t>(style)];
}

/// A long table is cut into parts that stand side by side.
struct TableShape {
  TableShape(const Table& table, double width) : rowHeight(std::round(textSize() * 1.35)) {
    for (const Text& heading : table.headings)
      cellWidth = std::max(cellWidth, lettering().measure(heading.plain(), bold(textSize() * 0.92)).width + 6);
    cellWidth = std::min(cellWidth, width / static_cast<double>(std::max<std::size_t>(1, table.headings.size())));
    partWidth = cellWidth * static_cast<double>(table.headings.size()) + textSize();
    const auto parts = static_cast<std::size_t>(std::max(1.0, (width + textSize()) / partWidth));
    rowsPerPart = std::max<std::size_t>(1, (table.rows.size() + parts - 1) / parts);
  }
  double height() const { return rowHeight * static_cast<double>(rowsPerPart + 1); }

  double rowHeight;
  double cellWidth = textSize() * 1.55;
  double partWidth = 0;
  std::size_t rowsPerPart = 1;
};

void drawTable(Canvas& canvas, const Table& table, const Rect& place, const Rect& area) {
  const TableShape shape(table, place.width);
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const std::size_t part = row / shape.rowsPerPart;
    const std::size_t line = row % shape.rowsPerPart;
    Rect cell{place.x + static_cast<double>(part) * shape.partWidth,
              place.y + static_cast<double>(line + 1) * shape.rowHeight, shape.cellWidth, shape.rowHeight};
    if (cell.y > area.bottom() + shape.rowHeight || cell.bottom() < area.y) continue;
    if (line == 0) canvas.fill({cell.x, cell.y - 1, shape.partWidth - textSize(), 1}, palette().outline);
    for (std::size_t column = 0; column < table.headings.size(); ++column, cell.x += shape.cellWidth) {
      if (line == 0)
        canvas.text(table.headings[column].plain(), cell.moved(0, -shape.rowHeight), bold(textSize() * 0.92),
                    palette().text);
      canvas.text(table.rows[row].cells[column].plain(), cell, fontOf(Style::small), palette().muted);
    }
  }
}

}  // namespace

void TextView::show(std::vector<Paragraph> paragraphs) {
  std::string text;
  for (const Paragraph& paragraph : paragraphs)
    text += (paragraph.lead.empty() ? "" : paragraph.lead + " ") + paragraph.text + "\n";
  if (text == plainText_) return;
  plainText_ = std::move(text);
  paragraphs_ = std::move(paragraphs);
  for (Paragraph& paragraph : paragraphs_) paragraph.text = withWholeEquations(paragraph.text);
  constexpr std::size_t longestSpoken = 6000;
  setAccessibleName(this, name_ + ": " + shortened(plainText_, longestSpoken));
  rearrange();
  reveal({});
}

Size TextView::arrange(Size space) {
  constexpr double margin = 7;
  leadWidth_ = 0;
  for (const Paragraph& paragraph : paragraphs_) {
    if (!paragraph.lead.empty())
      leadWidth_ = std::max(leadWidth_, lettering().measure(paragraph.lead, bold(textSize())).width + textSize() * 0.8);
  }
  leadWidth_ = std::min(leadWidth_, space.width * 0.45);
  places_.clear();
  double top = margin / 2;
  for (const Paragraph& paragraph : paragraphs_) {
    const double indent = paragraph.lead.empty() ? 0 : leadWidth_;
    const double width = std::max(10.0, space.width - 2 * margin - indent);
    if (paragraph.style == Style::heading && !places_.empty()) top += textSize() * 0.6;
    const double height = paragraph.table ? TableShape(*paragraph.table, width).height()
                                          : lettering().measure(paragraph.text, fontOf(paragraph.style), width).height;
    places_.push_back({margin + indent, top, width, height});
    top += height + textSize() * 0.5;
  }
  return {0, top - textSize() * 0.4};
}

void TextView::draw(Canvas& canvas, const Rect& area) {
  for (std::size_t index = 0; index < places_.size(); ++index) {
    const Paragraph& paragraph = paragraphs_[index];
    const Rect& place = places_[index];
    if (place.bottom() < area.y || place.y > area.bottom()) continue;
    if (paragraph.table) {
      drawTable(canvas, *paragraph.table, place, area);
      continue;
    }
    const Colour colour =
        paragraph.tone != Tone::plain || paragraph.style == Style::small ? colourOf(paragraph.tone) : palette().text;
    canvas.paragraph(paragraph.text, {place.x, place.y}, place.width, fontOf(paragraph.style), colour);
    if (!paragraph.lead.empty()) {
      const double lineHeight = lettering().measure("A", fontOf(paragraph.style)).height;
      canvas.text(paragraph.lead, {place.x - leadWidth_, place.y, leadWidth_ - 4, lineHeight}, bold(textSize()),
                  palette().muted, Align::left);
    }
  }
}

}  // namespace alphametic::ui
