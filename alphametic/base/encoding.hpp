#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace alphametic {

/// Reads lines as UTF-8 from bytes in UTF-8, UTF-16 or Windows-1252, with any line ends, in constant memory.
class LineReader {
 public:
  /// Fills a buffer with as many bytes as are at hand, and returns how many; 0 at the end.
  using Source = std::function<std::size_t(char* buffer, std::size_t size)>;

  struct Line {
    std::string text;
    bool tooLong = false;  ///< It passed the size limit of a puzzle, and `text` is empty.
  };

  explicit LineReader(Source source) : source_(std::move(source)) {}
  /// The path "-" is standard input. Throws InputError if the file cannot be read.
  static LineReader open(const std::filesystem::path& path);

  std::optional<Line> next();
  /// Whether next() can go on without waiting for the source.
  bool hasBuffered() const { return at_ < decoded_.size(); }

 private:
  bool refill();

  Source source_;
  std::optional<std::string> wideEncoding_;  ///< Known from the first bytes on; empty unless they are UTF-16.
  std::string undecoded_;
  std::string decoded_;  ///< With "\n" line ends.
  std::size_t at_ = 0;
  bool afterReturn_ = false;
};

/// A whole text as UTF-8 with "\n" line ends. Throws InputError if it is longer than `mostBytes`.
std::string readText(LineReader reader, std::size_t mostBytes);
std::string decodeText(std::string_view bytes, std::size_t mostBytes);

}  // namespace alphametic
