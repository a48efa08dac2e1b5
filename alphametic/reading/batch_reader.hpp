#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/base/encoding.hpp"

namespace alphametic {

/// The lines of a batch, one puzzle to each. If the batch was saved from a spreadsheet and has a header, a row gives
/// only its puzzle and base. The header, and each further line of a row, comes as an empty line, so lines keep their
/// numbers.
class BatchReader {
 public:
  explicit BatchReader(LineReader reader) : reader_(std::move(reader)) {}

  std::optional<LineReader::Line> next();
  /// Whether next() can go on without waiting for the source.
  bool hasBuffered() const { return !ahead_.empty() || reader_.hasBuffered(); }

 private:
  struct Columns {
    char separator = ',';
    std::size_t count = 0;
    std::size_t puzzle = 0;
    std::optional<std::size_t> base;
  };
  struct Row {
    std::vector<std::string> cells;
    std::size_t furtherLines = 0;
  };

  /// The line that is `count` lines after the next, or null.
  const LineReader::Line* peek(std::size_t count);
  /// The row that starts with `text` and goes on, while a quote is open, at peek(`following`).
  Row rowOf(std::string text, char separator, std::size_t following);
  std::optional<Columns> columnsUnder(const std::string& header);
  std::string puzzleIn(const std::string& line, const Columns& columns);

  LineReader reader_;
  std::deque<LineReader::Line> ahead_;
  bool mayMeetHeader_ = true;
  std::optional<Columns> columns_;
};

}  // namespace alphametic
