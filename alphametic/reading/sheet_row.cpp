#include "alphametic/reading/sheet_row.hpp"

#include <utility>

namespace alphametic {

std::optional<SheetCells> rowCellsOf(std::string_view row, char separator, bool hasQuotes) {
  SheetCells cells(1);
  bool isQuoted = false;
  bool isAtStart = true;
  for (std::size_t at = 0; at < row.size(); ++at) {
    const char next = row[at];
    if (isQuoted && row.substr(at).starts_with("\"\"")) {
      cells.back() += row[at++];
    } else if (next == '"' && hasQuotes && (isQuoted || isAtStart)) {
      isQuoted = !isQuoted;
    } else if (next == separator && !isQuoted) {
      cells.emplace_back();
    } else {
      cells.back() += next;
    }
    isAtStart = !isQuoted && (next == separator || (isAtStart && next == ' '));
  }
  return isQuoted ? std::nullopt : std::optional(std::move(cells));
}

}  // namespace alphametic
