#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

using SheetCells = std::vector<std::string>;

/// The cells of a spreadsheet's row. Nothing if a quote is left open. A quote counts only at the start of a cell.
std::optional<SheetCells> rowCellsOf(std::string_view row, char separator, bool hasQuotes = true);

}  // namespace alphametic
