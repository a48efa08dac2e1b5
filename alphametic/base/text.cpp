#include "alphametic/base/text.hpp"

#include <algorithm>

#include "alphametic/base/unicode.hpp"

namespace alphametic {

std::string printable(std::string_view text) {
  std::u32string points = codePointsOf(text);
  for (char32_t& point : points) {
    if (isIn(point, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_CC)) point = U' ';
  }
  std::erase_if(points, isInvisible);
  return toUtf8(points);
}

std::size_t countCodePoints(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(
      text.begin(), text.end(), [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

std::string shortened(std::string_view text, std::size_t most) {
  if (countCodePoints(text) <= most) return std::string(text);
  return toUtf8(codePointsOf(text.substr(0, 4 * most)).substr(0, most - 1)) + "…";
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

}  // namespace alphametic
