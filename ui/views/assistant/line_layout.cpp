#include "ui/views/assistant/line_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr double linePadding = 6;
constexpr double cellPadding = 3;

double cellGap() { return std::round(textSize() * 0.8); }
double widthOfCell(const Text& text, Font font) {
  return std::ceil(lettering().measure(text, font).width) + 1 + cellGap();
}

/// How wide a cell has to be if it wraps, so that no word is cut.
double leastWidthOfCell(const Text& text, Font font) {
  double least = std::min(widthOfCell(text, font), font.size * 5);
  const std::string plain = text.plain();
  for (const std::string_view word : split(plain, " ")) least = std::max(least, widthOfCell(word, font));
  return least;
}

/// The left edge of each column, and then the table's right edge, from 0. `rows` begins with the headings. A row's last
/// cell runs on into the columns that the row leaves empty. If they do not fit, the widest give way.
std::vector<double> columnEdges(const std::vector<std::vector<Text>>& rows, double space) {
  const std::size_t count = std::ranges::max(rows, {}, &std::vector<Text>::size).size();
  std::vector<double> widths(count);
  std::vector<double> least(count);
  for (const std::vector<Text>& cells : rows) {
    const Font font = &cells == &rows.front() ? bold(LineLayout::cellFont().size) : LineLayout::cellFont();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at + 1 == cells.size() && at + 1 < count) break;
      widths[at] = std::max(widths[at], widthOfCell(cells[at], font));
      least[at] = std::max(least[at], leastWidthOfCell(cells[at], font));
    }
  }
  if (count > 0) least.back() = std::max(least.back(), std::min(widths.back(), textSize() * 8));
  for (double over = std::accumulate(widths.begin(), widths.end(), 0.0) - space; over > 0; over -= 1) {
    std::size_t roomiest = 0;
    for (std::size_t at = 0; at < count; ++at)
      roomiest = widths[at] - least[at] > widths[roomiest] - least[roomiest] ? at : roomiest;
    if (count == 0 || widths[roomiest] <= least[roomiest]) break;
    widths[roomiest] -= 1;
  }
  std::vector<double> edges(count + 1);
  std::partial_sum(widths.begin(), widths.end(), edges.begin() + 1);
  edges.back() = std::max(edges.back(), space);
  return edges;
}

/// For a table that is too wide: the cells one below another, each indented under those that it goes on from.
LineLayout::Row stackedRow(const std::vector<Text>& cells, const std::vector<Text>& headings, Rect place, double left) {
  LineLayout::Row row;
  place.height = cellPadding;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].empty()) continue;
    const bool isPlaced =
        at < headings.size() && std::ranges::count(headings[at].spans, Span::Mark::column, &Span::mark) > 0;
    const Text text = isPlaced ? joined({headings[at], cells[at]}, ": ") : cells[at];
    const double x = left + std::min(static_cast<double>(at) * textSize(), (place.right() - left) / 2);
    const double width = std::max(1.0, place.right() - x - cellPadding);
    const double height = std::ceil(lettering().measure(text, LineLayout::cellFont(), width).height);
    row.cells.push_back({text, {x, place.bottom(), width, height}});
    place.height += height + cellPadding;
  }
  row.place = place;
  return row;
}

}  // namespace

Font LineLayout::wordsFont() { return type().body(); }
Font LineLayout::cellFont() { return type().small(); }

LineLayout::LineLayout(const Walkthrough& walkthrough, std::size_t line, double width) {
  constexpr std::size_t deepestIndent = 5;
  const Walkthrough::Line& told = walkthrough.revealed()[line];
  const double indent = static_cast<double>(std::min(told.cases.size(), deepestIndent)) * textSize();
  const double left = indent + std::round(textSize() * 2.2);
  firstRow = told.firstRow;
  words = {left, linePadding, std::max(20.0, width - left - linePadding), 0};
  words.height = std::ceil(lettering().measure(told.step->text, wordsFont(), words.width).height);
  sentence = {indent, 0, width - indent, words.bottom() + linePadding};
  size = {width, sentence.bottom()};
  if (!told.table.rows.empty()) addTable(walkthrough, line);
}

void LineLayout::addTable(const Walkthrough& walkthrough, std::size_t line) {
  const Table& table = walkthrough.revealed()[line].table;
  std::vector<std::vector<Text>> page{table.headings, walkthrough.cellsOf(line, firstRow)};
  for (std::size_t row = firstRow + 1; row < std::min(table.rows.size(), firstRow + Walkthrough::rowsPerPage); ++row)
    page.push_back(table.rows[row].cells);
  std::size_t used = 0;  // Other pages may go deeper.
  for (std::size_t row = 1; row < page.size(); ++row) used = std::max(used, page[row].size());
  page.front().resize(used);

  const std::vector<double> edges = columnEdges(page, std::floor(size.width - words.x));
  const bool fits = words.x + edges.back() <= size.width + 1;
  for (std::vector<Text>& cells : page) {
    const bool isHeading = &cells == &page.front();
    if (!fits) {
      const Rect place{sentence.x, size.height, sentence.width, 0};
      if (isHeading) headings.place = place;
      if (!isHeading) size.height = rows.emplace_back(stackedRow(cells, table.headings, place, words.x)).place.bottom();
      continue;
    }
    Row& row = isHeading ? headings : rows.emplace_back();
    row.place = {sentence.x, size.height, size.width - sentence.x, 0};
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const double right = at + 1 == cells.size() ? edges.back() : edges[at + 1];
      Rect place{words.x + edges[at], size.height + cellPadding, std::max(1.0, right - edges[at] - cellGap()), 0};
      place.height = lettering().measure(cells[at], isHeading ? bold(cellFont().size) : cellFont(), place.width).height;
      row.place.height = std::max(row.place.height, std::ceil(place.height) + 2 * cellPadding);
      row.cells.push_back({std::move(cells[at]), place});
    }
    size.height = row.place.bottom();
  }
  if (table.rows.size() > Walkthrough::rowsPerPage) {
    pager = Rect{sentence.x, size.height, sentence.width, std::round(textSize() * 2.4)};
    size.height = pager->bottom();
  }
  size.height += linePadding;
}

}  // namespace alphametic::ui
