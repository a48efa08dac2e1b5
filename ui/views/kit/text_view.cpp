#include "ui/views/kit/text_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {
namespace {

using Style = TextView::Paragraph::Style;

Font fontOf(Style style) {
  const double size = textSize();
  const std::array<Font, 5> fonts{
      {{size * 1.08}, bold(size * 1.5), bold(size * 1.05), {size * 0.92}, {size * 1.08, Font::Face::fixed}}};
  return fonts[static_cast<std::size_t>(style)];
}

double totalOf(const std::vector<double>& widths) { return std::accumulate(widths.begin(), widths.end(), 0.0); }

/// Each column is as wide as its widest cell and a gap. If they do not fit, the widest give way, and their cells wrap.
std::vector<double> columnWidths(const Table& table, double space, double gap) {
  std::vector<double> widths;
  const auto widen = [&](const std::vector<Text>& cells, Font font) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], std::ceil(lettering().measure(cells[column], font).width) + 1 + gap);
  };
  widen(table.headings, bold(fontOf(Style::small).size));
  for (const Table::Row& row : table.rows) widen(row.cells, fontOf(Style::small));
  while (totalOf(widths) > space) --*std::ranges::max_element(widths);
  return widths;
}

}  // namespace

void TextView::show(std::vector<Paragraph> paragraphs) {
  std::string spoken;
  for (Paragraph& paragraph : paragraphs) {
    for (Table::Row& row : paragraph.table.rows) {  // A verdict is not told by its colour alone.
      if (row.verdict != Table::Row::Verdict::none && !row.cells.empty())
        row.cells.back() += row.verdict == Table::Row::Verdict::fails ? "\u00A0✗" : "\u00A0✓";
    }
    spoken += fmt::format("{}\n", Text(paragraph.lead).then(paragraph.text));
    if (!paragraph.table.headings.empty()) spoken += fmt::format("{}\n", joined(paragraph.table.headings, ", "));
    for (const Table::Row& row : paragraph.table.rows) spoken += fmt::format("{}\n", joined(row.cells, ", "));
  }
  if (std::exchange(spoken_, spoken) == spoken) return;
  paragraphs_ = std::move(paragraphs);
  constexpr std::size_t longestSpoken = 6000;
  setAccessibleName(this, name_ + ": " + shortened(spoken_, longestSpoken));
  rearrange();
  reveal({});
}

double TextView::add(Piece piece) {
  piece.place.height = lettering().measure(*piece.text, piece.font, piece.place.width).height;
  return pieces_.emplace_back(piece).place.bottom();
}

double TextView::addTable(const Table& table, const Rect& space) {
  constexpr std::array tones{Tone::plain, Tone::bad, Tone::good};  // By a row's verdict.
  const double gap = std::round(textSize() * 0.7);
  const std::vector<double> widths = columnWidths(table, space.width + gap, gap);
  const double partWidth = totalOf(widths) + textSize();
  // A long and narrow table is cut into parts that stand side by side.
  const auto parts = static_cast<std::size_t>(std::max(1.0, (space.width + gap + textSize()) / partWidth));
  const std::size_t rowsPerPart = (table.rows.size() + parts - 1) / parts;
  double bottom = space.y;
  for (std::size_t first = 0, part = 0; first < table.rows.size(); first += rowsPerPart, ++part) {
    const double left = space.x + static_cast<double>(part) * partWidth;
    double top = space.y;
    const auto addRow = [&](const std::vector<Text>& cells, Font font, std::optional<Tone> tone) {
      Rect place{left, top, 0, 0};
      for (std::size_t column = 0; column < cells.size(); place.x += widths[column++]) {
        place.width = std::max(1.0, widths[column] - gap);
        top = std::max(top, add({&cells[column], place, font, tone}) + textSize() * 0.3);
      }
    };
    addRow(table.headings, bold(fontOf(Style::small).size), std::nullopt);
    rules_.push_back({left, std::round(top) - 1, totalOf(widths) - gap, 1});
    for (std::size_t row = first; row < std::min(first + rowsPerPart, table.rows.size()); ++row)
      addRow(table.rows[row].cells, fontOf(Style::small), tones[static_cast<std::size_t>(table.rows[row].verdict)]);
    bottom = std::max(bottom, top);
  }
  return bottom;
}

Size TextView::arrange(Size space) {
  constexpr double margin = 7;
  leadWidth_ = 0;
  for (const Paragraph& paragraph : paragraphs_) {
    if (!paragraph.lead.empty())
      leadWidth_ = std::max(leadWidth_, lettering().measure(paragraph.lead, bold(textSize())).width + textSize() * 0.8);
  }
  leadWidth_ = std::min(leadWidth_, space.width * 0.45);
  pieces_.clear();
  rules_.clear();
  bottom_ = margin / 2;
  for (const auto& [text, style, tone, lead, table] : paragraphs_) {
    const double indent = lead.empty() ? 0 : leadWidth_;
    if (style == Style::heading && !pieces_.empty()) bottom_ += textSize() * 0.6;
    Rect place{margin + indent, bottom_, std::max(10.0, space.width - 2 * margin - indent), 0};
    const bool isTinted = tone != Tone::plain || style == Style::small;
    place.y =
        add({&text, place, fontOf(style), isTinted ? std::optional(tone) : std::nullopt, lead}) + textSize() * 0.5;
    bottom_ = table.rows.empty() ? place.y : addTable(table, place) + textSize() * 0.5;
  }
  return {0, bottom_ - textSize() * 0.4};
}

std::optional<framework::Technique> TextView::linkAt(Point point) const {
  const auto hit = std::ranges::find_if(pieces_, [&](const Piece& piece) { return piece.place.contains(point); });
  if (hit == pieces_.end()) return std::nullopt;
  return lettering().linkAt(*hit->text, hit->font, hit->place.width, {point.x - hit->place.x, point.y - hit->place.y});
}

void TextView::draw(Canvas& canvas, const Rect& area) {
  for (const Rect& rule : rules_) canvas.fill(rule, palette().outline);
  for (const auto& [text, place, font, tone, lead] : pieces_) {
    if (place.bottom() < area.y || place.y > area.bottom()) continue;
    canvas.paragraph(*text, {place.x, place.y}, place.width, font, tone ? colourOf(*tone) : palette().text);
    if (!lead.empty())
      canvas.text(lead, {place.x - leadWidth_, place.y, leadWidth_ - 4, lettering().measure("A", font).height},
                  bold(textSize()), palette().muted, Align::left);
  }
}

}  // namespace alphametic::ui
