#include "alphametic/base/encoding.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <uchardet.h>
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

std::shared_ptr<void> converterFrom(const char* encoding) { return {iconv_open("UTF-8", encoding), iconv_close}; }

/// Nothing unless uchardet names an encoding that editors and spreadsheets write. When a few words are not enough for
/// it, it tends to name one of the others.
std::optional<std::string> encodingOf(std::string_view bytes) {
  constexpr std::array<std::string_view, 22> written{
      "UTF-16",       "UTF-32",       "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252", "WINDOWS-1253",
      "WINDOWS-1255", "WINDOWS-1256", "WINDOWS-1257", "WINDOWS-1258", "ISO-8859-1",   "ISO-8859-2",
      "ISO-8859-7",   "ISO-8859-8",   "ISO-8859-9",   "KOI8-R",       "TIS-620",      "SHIFT_JIS",
      "EUC-JP",       "GB18030",      "BIG5",         "UHC"};
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return std::ranges::count(written, name) > 0 ? std::optional(name) : std::nullopt;
}

[[noreturn]] void failToRead(const std::filesystem::path& path) {
  throw InputError(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
}

}  // namespace

LineReader::LineReader(Source source) : source_(std::move(source)), converter_(converterFrom("UTF-8")) {}

LineReader LineReader::over(std::string_view bytes) {
  return LineReader([bytes](char* buffer, std::size_t size) mutable {
    const std::size_t count = bytes.copy(buffer, size);
    bytes.remove_prefix(count);
    return count;
  });
}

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

/// Converts as much as is whole, and keeps the rest for the next time.
void LineReader::decode() {
  decoded_.assign(undecoded_.size() * 4, '\0');
  char* input = undecoded_.data();
  char* output = decoded_.data();
  std::size_t inputLeft = undecoded_.size();
  std::size_t outputLeft = decoded_.size();
  while (iconv(converter_.get(), &input, &inputLeft, &output, &outputLeft) == SIZE_MAX && errno == EILSEQ) {
    if (const auto other = std::exchange(isEncodingKnown_, true) ? std::nullopt : encodingOf(undecoded_)) {
      converter_ = converterFrom(other->c_str());
      return decode();
    }
    ++input;
    --inputLeft;
    ++output;
    --outputLeft;
  }
  undecoded_.erase(0, undecoded_.size() - inputLeft);
  decoded_.resize(decoded_.size() - outputLeft);
  isEncodingKnown_ = isEncodingKnown_ || !isAscii(decoded_);
}

bool LineReader::refill() {
  constexpr std::size_t chunk = 16384;
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kept + chunk);
  undecoded_.resize(kept + source_(undecoded_.data() + kept, chunk));
  if (undecoded_.empty()) return false;
  // A last line without its end could pass for the start of a character.
  const bool isLast = undecoded_.size() == kept;
  if (isLast) undecoded_ += '\n';
  decode();
  if (isLast && !std::exchange(undecoded_, {}).empty()) decoded_ += '\0';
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
    if (line.fault.empty()) line.text.append(decoded_, at_, end - at_);
    if (line.text.size() > limits::puzzleBytes) line = {{}, "the line is too long: the limit is 1 MB"};
    ended = end < decoded_.size();
    at_ = end + 1;
  }
  if (!ended && line.text.empty() && line.fault.empty()) return std::nullopt;
  if (line.text.find('\0') != std::string::npos)
    return Line{{}, "the text's encoding cannot be told: save the file as UTF-8"};
  if (line.text.starts_with("\uFEFF")) line.text.erase(0, 3);
  return line;
}

std::string readText(LineReader reader, std::size_t mostBytes) {
  std::string text;
  while (const auto line = reader.next()) {
    if (!line->fault.empty()) throw InputError(line->fault);
    if (text.size() + line->text.size() > mostBytes) {
      throw InputError(
          fmt::format("the text is too long: the limit is {} MB", std::max<std::size_t>(1, mostBytes >> 20U)));
    }
    text += line->text + '\n';
  }
  return text;
}

}  // namespace alphametic
