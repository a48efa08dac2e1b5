#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/columns/block.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {
namespace {

using Grid = std::vector<std::vector<std::string>>;

/// The headings and the rows, all equally long, with each verdict in a last cell.
Grid gridOf(const Table& table, std::string (Text::*form)() const) {
  std::size_t width = table.headings.size();
  for (const Table::Row& row : table.rows) width = std::max(width, row.cells.size());
  const bool hasVerdicts =
      std::ranges::any_of(table.rows, [](const Table::Row& row) { return row.verdict != Table::Row::Verdict::none; });
  Grid grid;
  const auto add = [&](const std::vector<Text>& cells, const char* verdict) {
    auto& line = grid.emplace_back(width);
    std::ranges::transform(cells, line.begin(), form);
    if (hasVerdicts) line.emplace_back(verdict);
  };
  add(table.headings, "");
  constexpr std::array marks{"", "✗", "✓"};
  for (const Table::Row& row : table.rows) add(row.cells, marks[static_cast<std::size_t>(row.verdict)]);
  return grid;
}

}  // namespace

std::string plainTable(const Table& table, int indent) {
  Grid grid = gridOf(table, &Text::plain);
  std::vector<std::size_t> widths(grid.front().size());
  // A row's last cell, which may be a long reason, runs on into the columns that the row leaves empty.
  for (std::size_t row = 0; row < grid.size(); ++row) {
    const std::size_t cells = row == 0 ? table.headings.size() : table.rows[row - 1].cells.size();
    const std::string verdict = cells < grid[row].size() ? grid[row].back() : "";
    grid[row].resize(cells);
    if (!verdict.empty()) grid[row].back() += " " + verdict;
    for (std::size_t at = 0; at + 1 < cells; ++at) widths[at] = std::max(widths[at], terminalWidth(grid[row][at]));
  }
  std::string text;
  for (const auto& line : grid) {
    text.append(static_cast<std::size_t>(indent), ' ');
    for (std::size_t at = 0; at < line.size(); ++at)
      text += at + 1 == line.size() ? line[at] : line[at] + std::string(widths[at] + 3 - terminalWidth(line[at]), ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    text += "\n";
  }
  return text;
}

std::string markdownTable(const Table& table, int indent) {
  Grid grid = gridOf(table, &Text::markdown);
  grid.emplace(grid.begin() + 1, grid.front().size(), "---");
  std::string text = "\n";
  for (const auto& line : grid) text += fmt::format("{:{}}| {} |\n", "", indent, fmt::join(line, " | "));
  return text + "\n";
}

}  // namespace alphametic
