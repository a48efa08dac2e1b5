#include "alphametic/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace alphametic {
namespace {

constexpr char32_t replacement = 0xFFFD;

const utf8proc_uint8_t* asBytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

bool isAscii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::u32string codePointsOf(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(asBytes(text), std::ssize(text), &point);
    points += length > 0 ? static_cast<char32_t>(point) : replacement;
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  return points;
}

std::string toUtf8(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(asPoint(point), bytes.data()));
  }
  return text;
}

std::u32string normalised(std::u32string_view points) {
  const std::string text = toUtf8(points);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(asBytes(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return {replacement};
  return codePointsOf({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)});
}

char32_t withoutMarks(char32_t point) {
  std::array<utf8proc_int32_t, 4> parts{asPoint(point)};
  utf8proc_decompose_char(asPoint(point), parts.data(), std::ssize(parts), UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(parts.front());
}

bool isIn(char32_t point, utf8proc_category_t first, utf8proc_category_t last) {
  const auto category = utf8proc_category(asPoint(point));
  return category >= first && category <= last;
}

bool isInvisible(char32_t point) {
  return utf8proc_get_property(asPoint(point))->ignorable != 0 ||
         isIn(point, UTF8PROC_CATEGORY_CF, UTF8PROC_CATEGORY_CF) || point == 0x1A;  // The end-of-file mark of DOS.
}

std::size_t graphemeEnd(std::u32string_view points, std::size_t start) {
  utf8proc_int32_t state = 0;
  std::size_t end = start + 1;
  for (; end < points.size(); ++end) {
    const auto before = asPoint(points[end - 1]);
    const auto after = asPoint(points[end]);
    // With a state, newer versions of utf8proc join the consonants of क्ष, which would change a saved puzzle's letters.
    if (utf8proc_grapheme_break_stateful(before, after, isAnyLetter(points[end]) ? nullptr : &state)) break;
    if (isAnyLetter(points[end])) state = 0;
  }
  return end;
}

}  // namespace alphametic
