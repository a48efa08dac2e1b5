#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/encoding.hpp"

namespace alphametic {

/// The lines of a batch, one puzzle to each. A row of a spreadsheet gives only its puzzle, with its base and
/// conditions. A title, a header and each further line of a row come as empty lines, so lines keep their numbers.
class BatchReader {
 public:
  explicit BatchReader(LineReader reader) : reader_(std::move(reader)) {}

  std::optional<LineReader::Line> next();
  /// Whether next() can go on without waiting for the source.
  bool hasBuffered() const { return !ahead_.empty() || reader_.hasBuffered(); }
  /// Whether a header or a numbered row has shown that this is a spreadsheet.
  bool isSheet() const { return columns_ || hasRowNumbers_; }

 private:
  struct Columns {
    char separator = ',';
    std::size_t count = 0;
    std::size_t puzzle = 0;
    std::optional<std::size_t> base{};
    std::vector<std::size_t> conditions{};
    std::string fault{};  ///< Why no row can be read with certainty.
  };
  struct Row {
    std::vector<std::string> cells;
    std::size_t furtherLines = 0;
  };

  /// The line that is `count` lines after the next, or null.
  const LineReader::Line* peek(std::size_t count);
  /// The row that starts with `text` and goes on, while a quote is open, at peek(`following`).
  Row rowOf(std::string text, char separator, std::size_t following);
  /// Whether a line above the first puzzle is a title or a header. A header sets the columns.
  bool takeTop(const std::string& line);
  bool isHeaderAhead();
  std::optional<Columns> columnsUnder(const std::string& header);
  std::string puzzleIn(const std::string& line, const Columns& columns);
  std::string puzzleWithoutHeader(const std::string& line);

  LineReader reader_;
  std::deque<LineReader::Line> ahead_;
  bool isAtTop_ = true;
  bool hasRowNumbers_ = false;
  std::optional<Columns> columns_;
};

}  // namespace alphametic
