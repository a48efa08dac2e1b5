#include "alphametic/base/encoding.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <utility>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {
namespace {

/// Converts as much as is whole and leaves the rest in `bytes`. What the encoding cannot hold becomes U+FFFD.
std::string convertToUtf8(std::string& bytes, const char* encoding, std::size_t unitSize) {
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding), iconv_close);
  std::string text(bytes.size() * 3, '\0');
  char* input = bytes.data();
  char* output = text.data();
  std::size_t inputLeft = bytes.size();
  std::size_t outputLeft = text.size();
  while (iconv(converter.get(), &input, &inputLeft, &output, &outputLeft) == SIZE_MAX && errno == EILSEQ) {
    output = std::copy_n("\uFFFD", 3, output);
    outputLeft -= 3;
    input += unitSize;
    inputLeft -= unitSize;
  }
  bytes.erase(0, bytes.size() - inputLeft);
  text.resize(text.size() - outputLeft);
  return text;
}

/// Without a byte order mark, UTF-16 shows in the zero bytes of its ASCII characters.
std::string wideEncodingOf(std::string_view start) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros[at % 2] += start[at] == 0 ? 1 : 0;
  const bool areCommon = std::ranges::max(zeros) >= 2 && std::ranges::max(zeros) * 16 >= start.size();
  if (start.starts_with("\xFE\xFF") || (areCommon && zeros[0] > zeros[1])) return "UTF-16BE";
  return start.starts_with("\xFF\xFE") || (areCommon && zeros[1] > zeros[0]) ? "UTF-16LE" : "";
}

[[noreturn]] void failToRead(const std::filesystem::path& path) {
  throw InputError(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
}

}  // namespace

LineReader LineReader::open(const std::filesystem::path& path) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) failToRead(path);
  const std::shared_ptr<void> closer(nullptr, [descriptor](void*) { close(descriptor); });
  return LineReader([descriptor, closer, path](char* buffer, std::size_t size) {
    const ssize_t count = read(descriptor, buffer, size);
    if (count < 0 && errno != EINTR) failToRead(path);
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
  });
}

bool LineReader::refill() {
  constexpr std::size_t chunk = 16384;
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kept + chunk);
  undecoded_.resize(kept + source_(undecoded_.data() + kept, chunk));
  if (undecoded_.size() == kept) return false;

  if (!wideEncoding_) wideEncoding_ = wideEncodingOf(undecoded_);
  decoded_ =
      wideEncoding_->empty() ? std::exchange(undecoded_, {}) : convertToUtf8(undecoded_, wideEncoding_->c_str(), 2);
  at_ = 0;
  if (afterReturn_ || decoded_.find('\r') != std::string::npos) {
    std::erase_if(decoded_, [&](char byte) { return std::exchange(afterReturn_, byte == '\r') && byte == '\n'; });
    std::ranges::replace(decoded_, '\r', '\n');
  }
  return true;
}

std::optional<LineReader::Line> LineReader::next() {
  Line line;
  bool ended = false;
  while (!ended && (hasBuffered() || refill())) {
    const std::size_t end = std::min(decoded_.find('\n', at_), decoded_.size());
    if (!line.tooLong) line.text.append(decoded_, at_, end - at_);
    if (line.text.size() > limits::puzzleBytes) line = {{}, true};
    ended = end < decoded_.size();
    at_ = end + 1;
  }
  if (!ended && line.text.empty() && !line.tooLong) return std::nullopt;
  if (!isUtf8(line.text)) line.text = convertToUtf8(line.text, "WINDOWS-1252", 1);
  if (line.text.starts_with("\uFEFF")) line.text.erase(0, 3);
  return line;
}

std::string readText(LineReader reader, std::size_t mostBytes) {
  std::string text;
  while (const auto line = reader.next()) {
    if (line->tooLong || text.size() + line->text.size() > mostBytes) {
      throw InputError(
          fmt::format("the text is too long: the limit is {} MB", std::max<std::size_t>(1, mostBytes >> 20U)));
    }
    text += line->text + '\n';
  }
  return text;
}

std::string decodeText(std::string_view bytes, std::size_t mostBytes) {
  const auto source = [&bytes](char* buffer, std::size_t size) {
    const std::size_t count = bytes.copy(buffer, size);
    bytes.remove_prefix(count);
    return count;
  };
  return readText(LineReader(source), mostBytes);
}

}  // namespace alphametic
