#include "alphametic/base/text.hpp"

#include <algorithm>

#include "alphametic/base/unicode.hpp"

namespace alphametic {
namespace {

constexpr char32_t leftToRightMark = 0x200E;
constexpr char32_t nonJoiner = 0x200C;

bool runsLeftwards(char32_t point) {
  const auto direction = utf8proc_get_property(asPoint(point))->bidi_class;
  return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool continuesPhrase(char32_t point) {
  return runsLeftwards(point) || isIn(point, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME) || point == nonJoiner;
}

/// The right-to-left words that `text` starts with, and the spaces and commas between them.
std::u32string_view leadingPhrase(std::u32string_view text) {
  std::size_t length = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (continuesPhrase(text[at])) {
      length = at + 1;
    } else if (std::u32string_view(U" ,،'’").find(text[at]) == std::u32string_view::npos) {
      break;
    }
  }
  return text.substr(0, length);
}

/// Several words in a row, as opposed to one word, a list of words or a row of single letters.
bool isRunningText(std::u32string_view phrase) {
  bool hasWord = false;
  bool hasGap = false;
  for (std::size_t at = 1; at < phrase.size(); ++at) {
    if (!continuesPhrase(phrase[at - 1])) continue;
    hasWord = hasWord || runsLeftwards(phrase[at]);
    hasGap = hasGap || phrase[at] == U' ';
  }
  return hasWord && hasGap;
}

void appendLetterByLetter(std::u32string_view phrase, std::u32string& marked) {
  for (std::size_t start = 0; start < phrase.size();) {
    const std::size_t end = graphemeEnd(phrase, start);
    marked += phrase.substr(start, end - start);
    if (runsLeftwards(phrase[start])) marked += {nonJoiner, leftToRightMark};
    start = end;
  }
}

}  // namespace

std::string printable(std::string_view text) {
  std::u32string points = codePointsOf(text);
  for (char32_t& point : points) {
    if (isIn(point, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_CC)) point = U' ';
  }
  std::erase_if(points, isInvisible);
  return toUtf8(points);
}

std::size_t countCodePoints(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

std::size_t terminalWidth(std::string_view text) {
  if (isAscii(text)) return text.size();
  const std::u32string points = codePointsOf(text);
  int width = 0;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const bool isJoined = (at > 0 && points[at - 1] == U'\u200D') || (points[at] >= 0x1F3FB && points[at] <= 0x1F3FF);
    width += isJoined ? 0 : utf8proc_charwidth(asPoint(points[at]));
  }
  return static_cast<std::size_t>(width);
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

std::string inReadingOrder(std::string_view text) {
  // The first bytes of the blocks that hold right-to-left scripts.
  const auto mayRunLeftwards = [](unsigned char byte) { return (byte >= 0xD6 && byte <= 0xE0) || byte >= 0xEF; };
  const auto isLatinOrEquals = [](char byte) {
    return byte == '=' || (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
  };
  if (std::ranges::none_of(text, mayRunLeftwards) || std::ranges::none_of(text, isLatinOrEquals))
    return std::string(text);
  const std::u32string points = codePointsOf(text);
  if (std::ranges::none_of(points, runsLeftwards)) return std::string(text);

  std::u32string marked{leftToRightMark};
  for (std::size_t at = 0; at < points.size();) {
    if (!runsLeftwards(points[at])) {
      marked += points[at++];
      continue;
    }
    const std::u32string_view phrase = leadingPhrase(std::u32string_view(points).substr(at));
    at += phrase.size();
    const bool isQuoted = marked.back() == U'“' && points[at] == U'”';
    if (isQuoted || isRunningText(phrase)) {
      marked.append(phrase).push_back(leftToRightMark);
    } else {
      appendLetterByLetter(phrase, marked);
    }
  }
  return toUtf8(marked);
}

}  // namespace alphametic
