#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace alphametic {

/// Reads lines as UTF-8, with any line ends, in constant memory. Bytes that are no UTF-8 are left to uchardet.
class LineReader {
 public:
  /// Fills a buffer with as many bytes as are at hand, and returns how many; 0 at the end.
  using Source = std::function<std::size_t(char* buffer, std::size_t size)>;
  struct Line {
    std::string text;
    std::string fault{};  ///< Why it cannot be used, as a clause. `text` is then empty.
  };

  explicit LineReader(Source source);
  /// The path "-" is standard input. Throws InputError if the file cannot be read.
  static LineReader open(const std::filesystem::path& path);
  /// Keeps a view of the bytes.
  static LineReader over(std::string_view bytes);

  std::optional<Line> next();
  /// Whether next() can go on without waiting for the source.
  bool hasBuffered() const { return at_ < decoded_.size(); }

 private:
  bool refill();
  void decode();

  Source source_;
  std::shared_ptr<void> converter_;
  bool isEncodingKnown_ = false;  ///< Until then, all has been ASCII.
  std::string undecoded_;
  std::string decoded_;  ///< With "\n" line ends, and a zero for each byte that has no meaning.
  std::size_t at_ = 0;
  bool afterReturn_ = false;
};

/// A whole text as UTF-8 with "\n" line ends. Throws InputError if it is longer than `mostBytes`, or if its encoding
/// cannot be told.
std::string readText(LineReader reader, std::size_t mostBytes);
inline std::string decodeText(std::string_view bytes, std::size_t mostBytes) {
  return readText(LineReader::over(bytes), mostBytes);
}

}  // namespace alphametic
