#include "alphametic/notation/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace alphametic {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool isAscii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

const utf8proc_uint8_t* asBytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}
utf8proc_int32_t asPoint(char32_t point) { return static_cast<utf8proc_int32_t>(point); }

std::u32string decode(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(asBytes(text), std::ssize(text), &point);
    points += length > 0 ? static_cast<char32_t>(point) : replacement;
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  return points;
}

std::string encode(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(asPoint(point), bytes.data()));
  }
  return text;
}

/// NFKC, which also turns full-width and mathematical letters into plain ones.
std::u32string normalised(std::u32string_view points) {
  const std::string text = encode(points);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(asBytes(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return {replacement};
  return decode({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)});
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
  while (end < points.size() &&
         !utf8proc_grapheme_break_stateful(asPoint(points[end - 1]), asPoint(points[end]), &state)) {
    ++end;
  }
  return end;
}

char asciiTwin(char32_t point) {
  constexpr std::array<std::pair<std::u32string_view, char>, 8> twins{{
      {U"‐‑‒–—―−➖﹣⁃─━═‾¯▬⎯╌┄", '-'},
      {U"×✕✖⨯·⋅∙∗", '*'},
      {U"÷∕⁄➗", '/'},
      {U"➕", '+'},
      {U"□■☐▢◻◼⬜⬛▯▫❓", '?'},
      {U"“”„‟«»「」", '"'},
      {U"‘’‚‹›´ʼ", '\''},
      {U"。", '.'},
  }};
  for (const auto& [variants, twin] : twins) {
    if (variants.find(point) != std::u32string_view::npos) return twin;
  }
  return 0;
}

Glyph asciiGlyph(char character, int column) {
  const bool lower = character >= 'a' && character <= 'z';
  Glyph glyph{Glyph::Kind::sign, {}, lower, column};
  glyph.text.push_back(lower ? static_cast<char>(character - 'a' + 'A') : character);
  if (lower || (character >= 'A' && character <= 'Z')) glyph.kind = Glyph::Kind::letter;
  if (character >= '0' && character <= '9') glyph.kind = Glyph::Kind::digit;
  if (character == ' ' || (character >= '\t' && character <= '\r')) glyph.kind = Glyph::Kind::space;
  return glyph;
}

/// Unicode keeps each script's decimal digits in one run from 0 to 9.
char digitValue(char32_t point) {
  char32_t zero = point;
  while (isIn(zero - 1, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_ND)) --zero;
  return static_cast<char>('0' + (point - zero) % 10);
}

Glyph glyphOf(std::u32string grapheme, int column) {
  const char32_t first = grapheme.front();
  if (grapheme.size() == 1 && first < 0x80) return asciiGlyph(static_cast<char>(first), column);
  if (const char twin = asciiTwin(first)) return asciiGlyph(twin, column);
  if (isIn(first, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP)) return asciiGlyph(' ', column);
  if (isIn(first, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_ND)) return asciiGlyph(digitValue(first), column);
  if (!isIn(first, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO))
    return {Glyph::Kind::sign, encode(grapheme), false, column};
  // One code point at a time, so that ß stays one letter; through lower case, so that all forms of a letter meet.
  const auto upper = first == U'İ' ? first : static_cast<char32_t>(utf8proc_toupper(utf8proc_tolower(asPoint(first))));
  grapheme.front() = upper;
  return {Glyph::Kind::letter, encode(normalised(grapheme)), upper != first, column};
}

void appendGlyphs(std::u32string_view grapheme, int column, std::vector<Glyph>& glyphs) {
  if (const char twin = asciiTwin(grapheme.front())) {
    glyphs.push_back(asciiGlyph(twin, column));
    return;
  }
  const bool raised = utf8proc_get_property(asPoint(grapheme.front()))->decomp_type == UTF8PROC_DECOMP_TYPE_SUPER;
  const std::u32string plain = normalised(grapheme);
  if (raised && plain.size() == 1 && plain.front() >= U'0' && plain.front() <= U'9') {
    glyphs.push_back({Glyph::Kind::superscript, encode(plain), false, column});
    return;
  }
  // Flattening ½, ⁿ or ₂ would silently change the number that they belong to.
  if (raised || isIn(grapheme.front(), UTF8PROC_CATEGORY_NO, UTF8PROC_CATEGORY_NO)) {
    glyphs.push_back({Glyph::Kind::sign, encode(grapheme), false, column});
    return;
  }
  for (std::size_t start = 0; start < plain.size();) {  // A ligature becomes several glyphs.
    const std::size_t end = graphemeEnd(plain, start);
    glyphs.push_back(glyphOf(plain.substr(start, end - start), column));
    start = end;
  }
}

}  // namespace

bool isUtf8(std::string_view bytes) { return isAscii(bytes) || encode(decode(bytes)) == bytes; }

std::vector<Glyph> glyphsOf(std::string_view line) {
  std::vector<Glyph> glyphs;
  glyphs.reserve(line.size());
  if (isAscii(line)) {
    int column = 0;
    for (const char character : line) {
      ++column;
      if (character != '\x1A') glyphs.push_back(asciiGlyph(character, column));
    }
    return glyphs;
  }
  std::u32string visible;
  std::vector<int> columns;
  int column = 0;
  for (const char32_t point : decode(line)) {
    ++column;
    if (isInvisible(point)) continue;
    visible += point;
    columns.push_back(column);
  }
  constexpr std::size_t longestGrapheme = 16;  // Normalising a pile of thousands of accents takes quadratic time.
  for (std::size_t start = 0; start < visible.size();) {
    const std::u32string_view ahead = std::u32string_view(visible).substr(start, longestGrapheme);
    const std::size_t length = graphemeEnd(ahead, 0);
    appendGlyphs(ahead.substr(0, length), columns[start], glyphs);
    start += length;
  }
  return glyphs;
}

std::vector<std::string> lettersOf(std::string_view word) {
  std::vector<std::string> letters;
  for (Glyph& glyph : glyphsOf(word)) {
    if (glyph.kind != Glyph::Kind::letter) return {};
    letters.push_back(std::move(glyph.text));
  }
  return letters;
}

std::string printable(std::string_view text) {
  std::u32string points = decode(text);
  for (char32_t& point : points) {
    if (isIn(point, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_CC)) point = U' ';
  }
  std::erase_if(points, isInvisible);
  return encode(points);
}

std::size_t countCodePoints(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(
      text.begin(), text.end(), [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

std::string shortened(std::string_view text, std::size_t most) {
  if (countCodePoints(text) <= most) return std::string(text);
  return encode(decode(text.substr(0, 4 * most)).substr(0, most - 1)) + "…";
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
