#include "ui/print/printed_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace alphametic::ui {
namespace {

using Verdict = Table::Row::Verdict;

constexpr const Palette& tableInk = lightPalette;
constexpr Size cellPadding{4, 2};
constexpr double verdictWidth = 16;

double totalOf(std::span<const double> widths) { return std::accumulate(widths.begin(), widths.end(), 0.0); }

/// The widest word or equation.
double widestPiece(Lettering& lettering, const Text& text, Font font) {
  std::vector<Text> pieces(1);
  for (Span span : text.spans) {
    for (std::size_t space = 0; span.mark != Span::Mark::maths && (space = span.text.find(' ')) != std::string::npos;) {
      pieces.back().spans.push_back({span.text.substr(0, space), span.mark, span.role});
      pieces.emplace_back();
      span.text.erase(0, space + 1);
    }
    pieces.back().spans.push_back(std::move(span));
  }
  double widest = 0;
  for (const Text& piece : pieces) widest = std::max(widest, lettering.measure(piece, font).width);
  return widest;
}

enum class Wrapping : std::uint8_t { none, utmost };

/// The last width is that of the verdicts. A row's last cell runs on into the columns that the row leaves empty.
std::vector<double> columnWidths(Lettering& lettering, const Table& table, Font font, Wrapping wrapping) {
  const auto widthOf = [&](const Text& cell, Font face) {
    const double width =
        wrapping == Wrapping::none ? lettering.measure(cell, face).width : widestPiece(lettering, cell, face);
    return std::ceil(width) + 2 * cellPadding.width + 1;
  };
  std::vector<double> widths;
  widths.reserve(table.headings.size() + 1);
  for (const Text& heading : table.headings) widths.push_back(widthOf(heading, bold(font.size)));
  for (const Table::Row& row : table.rows) {
    widths.resize(std::max(widths.size(), row.cells.size()));
    for (std::size_t at = 0; at + 1 < row.cells.size(); ++at)
      widths[at] = std::max(widths[at], widthOf(row.cells[at], font));
  }
  for (const Table::Row& row : table.rows) {
    if (row.cells.empty()) continue;
    const double room = totalOf(std::span(widths).subspan(row.cells.size() - 1));
    widths.back() += std::max(0.0, widthOf(row.cells.back(), font) - room);
  }
  const auto hasVerdict = [](const Table::Row& row) { return row.verdict != Verdict::none; };
  widths.push_back(std::ranges::any_of(table.rows, hasVerdict) ? verdictWidth : 0);
  return widths;
}

/// Empty if the table cannot be made to fit.
std::vector<double> widthsWithin(double room, Lettering& lettering, const Table& table, Font font) {
  std::vector<double> wide = columnWidths(lettering, table, font, Wrapping::none);
  if (totalOf(wide) <= room) return wide;
  std::vector<double> widths = columnWidths(lettering, table, font, Wrapping::utmost);
  if (totalOf(widths) > room) return {};
  const double share = (room - totalOf(widths)) / (totalOf(wide) - totalOf(widths));
  for (std::size_t at = 0; at < widths.size(); ++at) widths[at] = std::lerp(widths[at], wide[at], share);
  return widths;
}

const char* markOf(Verdict verdict) {
  if (verdict == Verdict::none) return "";
  return verdict == Verdict::fails ? "✗" : "✓";
}

class GridPrinter {
 public:
  GridPrinter(Pages& pages, const Table& table, Font font, double indent, std::vector<double> widths)
      : pages_(pages), table_(table), font_(font), indent_(indent), widths_(std::move(widths)) {}

  void print() {
    std::vector<Text> inFull;
    for (const Table::Row& row : table_.rows) {
      const bool isFirst = &row == &table_.rows.front();
      inFull.resize(row.cells.size());
      for (std::size_t at = 0; at < inFull.size(); ++at) {
        if (!row.cells[at].empty()) inFull[at] = row.cells[at];
      }
      const double headings = isFirst ? heightOf(table_.headings, bold(font_.size)) : 0;
      const bool isAtTop = pages_.keepTogether(headings + heightOf(row.cells, font_)) || isFirst;
      if (isAtTop) printRow(table_.headings, bold(font_.size), tableInk.window);
      const bool survives = row.verdict == Verdict::survives;
      const Rect area =
          printRow(isAtTop ? inFull : row.cells, font_, survives ? std::optional(tableInk.goodWash) : std::nullopt);
      pages_.canvas().text(markOf(row.verdict), {area.right() - verdictWidth, area.y, verdictWidth, area.height},
                           bold(font_.size + 1), survives ? tableInk.good : tableInk.bad);
    }
    const Rect foot = pages_.take(std::min(7.0, pages_.heightLeft()));
    pages_.canvas().line({foot.x + indent_, foot.y}, {foot.x + indent_ + totalOf(widths_), foot.y}, tableInk.outline,
                         0.5);
  }

 private:
  double textWidth(const std::vector<Text>& cells, std::size_t at) const {
    const std::size_t columns = at + 1 == cells.size() ? widths_.size() - 1 - at : 1;
    return totalOf(std::span(widths_).subspan(at, columns)) - 2 * cellPadding.width;
  }

  double heightOf(const std::vector<Text>& cells, Font font) const {
    double height = 0;
    for (std::size_t at = 0; at < cells.size(); ++at)
      height = std::max(height, pages_.canvas().lettering().measure(cells[at], font, textWidth(cells, at)).height);
    return height + 2 * cellPadding.height;
  }

  /// Its wash and the line above it start at its first cell with words, so an empty cell is part of the one above.
  Rect printRow(const std::vector<Text>& cells, Font font, std::optional<Colour> wash) {
    Canvas& canvas = pages_.canvas();
    Rect area = pages_.take(heightOf(cells, font));
    const auto first = static_cast<std::size_t>(std::ranges::find_if_not(cells, &Text::empty) - cells.begin());
    area.x += indent_ + totalOf(std::span(widths_).first(first));
    area.width = totalOf(std::span(widths_).subspan(first));
    if (wash) canvas.fill(area, *wash);
    canvas.line({area.x, area.y}, {area.right(), area.y}, tableInk.outline, first == 0 ? 0.5 : 0.25);
    Point corner{area.x + cellPadding.width, area.y + cellPadding.height};
    for (std::size_t at = first; at < cells.size(); corner.x += widths_[at++])
      canvas.paragraph(cells[at], corner, textWidth(cells, at), font, tableInk.text);
    return area;
  }

  Pages& pages_;
  const Table& table_;
  Font font_;
  double indent_;
  std::vector<double> widths_;
};

void printAsList(Pages& pages, const Table& table, Font font, double indent) {
  const double step = std::min(10.0, pages.width() / 2 / static_cast<double>(table.headings.size() + 1));
  for (const Table::Row& row : table.rows) {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (row.cells[at].empty()) continue;
      const bool isHeaded = at < table.headings.size() && !table.headings[at].empty();
      const Text line =
          say("{heading}: {cell} {verdict}", {{"heading", isHeaded ? table.headings[at] : "then"},
                                              {"cell", row.cells[at]},
                                              {"verdict", at + 1 == row.cells.size() ? markOf(row.verdict) : ""}});
      pages.paragraph(line, font, tableInk.text, indent + step * static_cast<double>(at));
    }
  }
}

}  // namespace

double unwrappedWidth(Lettering& lettering, const Table& table, Font font) {
  return totalOf(columnWidths(lettering, table, font, Wrapping::none));
}

void printTable(Pages& pages, const Table& table, Font font, double indent) {
  Lettering& lettering = pages.canvas().lettering();
  const double room = pages.width() - indent;
  if (unwrappedWidth(lettering, table, font) > room) font.size -= 1;
  std::vector<double> widths = widthsWithin(room, lettering, table, font);
  if (widths.empty()) {
    printAsList(pages, table, font, indent);
  } else {
    GridPrinter(pages, table, font, indent, std::move(widths)).print();
  }
  if (!table.whole) pages.paragraph("There are more rows than these.", font, tableInk.muted, indent);
}

}  // namespace alphametic::ui
