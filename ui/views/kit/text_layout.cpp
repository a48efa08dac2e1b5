#include "ui/views/kit/text_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

using Style = Paragraph::Style;

Font fontOf(Style style) {
  const std::array<Font, 5> fonts{
      {type().body(), type().title(), type().strong(), type().small(), {textSize(), Font::Face::fixed}}};
  return fonts[static_cast<std::size_t>(style)];
}

/// A verdict is not told by its colour alone.
std::vector<Text> markedCellsOf(const Table::Row& row) {
  std::vector<Text> cells = row.cells;
  if (row.verdict != Table::Row::Verdict::none && !cells.empty())
    cells.back() += row.verdict == Table::Row::Verdict::fails ? "\u00A0✗" : "\u00A0✓";
  return cells;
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
  for (const Table::Row& row : table.rows) widen(markedCellsOf(row), fontOf(Style::small));
  while (totalOf(widths) > space) --*std::ranges::max_element(widths);
  return widths;
}

}  // namespace

std::vector<Paragraph> paragraphsOf(Card card) {
  std::vector<Paragraph> text;
  if (!card.title.empty()) text.push_back({card.title, Paragraph::Style::heading, card.tone});
  if (!card.excerpt.empty()) text.push_back({card.excerpt, Paragraph::Style::fixed});
  if (!card.text.empty()) text.push_back({card.text});
  for (ToldLine& line : card.lines) text.push_back({.text = std::move(line.text), .table = std::move(line.table)});
  for (const Card::Quote& quote : card.quotes) {
    const bool isStacked = quote.text.find('\n') != std::string::npos;
    text.push_back({quote.text, isStacked ? Paragraph::Style::fixed : Paragraph::Style::body, Tone::plain, quote.mark});
    text.push_back({quote.remark, Paragraph::Style::small, quote.tone, " "});
  }
  if (!card.aside.empty() || !card.table.rows.empty())
    text.push_back({card.aside, Paragraph::Style::small, Tone::plain, {}, std::move(card.table)});
  return text;
}

std::string spokenTextOf(const std::vector<Paragraph>& paragraphs) {
  constexpr std::size_t longest = 6000;
  std::string spoken;
  for (const Paragraph& paragraph : paragraphs) {
    spoken += fmt::format("{}\n", Text(paragraph.lead).then(paragraph.text));
    if (!paragraph.table.headings.empty()) spoken += fmt::format("{}\n", joined(paragraph.table.headings, ", "));
    for (const Table::Row& row : paragraph.table.rows) spoken += fmt::format("{}\n", joined(markedCellsOf(row), ", "));
  }
  return shortened(spoken, longest);
}

double TextLayout::add(Piece piece) {
  piece.place.height = lettering().measure(piece.text, piece.font, piece.place.width).height;
  return pieces_.emplace_back(std::move(piece)).place.bottom();
}

double TextLayout::addTable(const Table& table, const Rect& space) {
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
        top = std::max(top, add({cells[column], place, font, tone}) + textSize() * 0.3);
      }
    };
    addRow(table.headings, bold(fontOf(Style::small).size), std::nullopt);
    rules_.push_back({left, std::round(top) - 1, totalOf(widths) - gap, 1});
    for (std::size_t row = first; row < std::min(first + rowsPerPart, table.rows.size()); ++row)
      addRow(markedCellsOf(table.rows[row]), fontOf(Style::small),
             tones[static_cast<std::size_t>(table.rows[row].verdict)]);
    bottom = std::max(bottom, top);
  }
  return bottom;
}

TextLayout::TextLayout(const std::vector<Paragraph>& paragraphs, const Rect& space) : bottom_(space.y) {
  for (const Paragraph& paragraph : paragraphs) {
    if (!paragraph.lead.empty())
      leadWidth_ = std::max(leadWidth_, lettering().measure(paragraph.lead, type().strong()).width + textSize() * 0.8);
  }
  leadWidth_ = std::min(leadWidth_, space.width * 0.45);
  for (const auto& [text, style, tone, lead, table] : paragraphs) {
    const double indent = lead.empty() ? 0 : leadWidth_;
    if (!pieces_.empty()) bottom_ += type().gap() * (style == Style::heading ? 2 : 1);
    Rect place{space.x + indent, bottom_, std::max(10.0, space.width - indent), 0};
    const bool isTinted = tone != Tone::plain || style == Style::small;
    if (!text.empty()) bottom_ = add({text, place, fontOf(style), isTinted ? std::optional(tone) : std::nullopt, lead});
    place.y = bottom_ + (text.empty() ? 0 : type().gap());
    if (!table.rows.empty()) bottom_ = addTable(table, place);
  }
  bottom_ = std::ceil(bottom_);
}

std::optional<framework::Technique> TextLayout::linkAt(Point point) const {
  const auto hit = std::ranges::find_if(pieces_, [&](const Piece& piece) { return piece.place.contains(point); });
  if (hit == pieces_.end()) return std::nullopt;
  return lettering().linkAt(hit->text, hit->font, hit->place.width, {point.x - hit->place.x, point.y - hit->place.y});
}

void TextLayout::draw(Canvas& canvas, const Rect& area) const {
  for (const Rect& rule : rules_) canvas.fill(rule, palette().outline);
  for (const auto& [text, place, font, tone, lead] : pieces_) {
    if (place.bottom() < area.y || place.y > area.bottom()) continue;
    canvas.paragraph(text, {place.x, place.y}, place.width, font, tone ? colourOf(*tone) : palette().text);
    if (!lead.empty())
      canvas.text(lead, {place.x - leadWidth_, place.y, leadWidth_ - 4, lettering().measure("A", font).height},
                  type().strong(), palette().muted, Align::left);
  }
}

}  // namespace alphametic::ui
