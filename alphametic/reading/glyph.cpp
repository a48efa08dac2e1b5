#include "alphametic/reading/glyph.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/shapes.hpp"

namespace alphametic {
namespace {

char asciiTwin(char32_t point) {
  constexpr std::array<std::pair<std::u32string_view, char>, 9> twins{{
      {U"‐‑‒–—―−➖﹣⁃─━═‾¯▬⎯╌┄", '-'},
      {U"×✕✖⨯·⋅∙∗", '*'},
      {U"÷∕⁄➗", '/'},
      {U"➕", '+'},
      {U"🟰", '='},
      {U"□■☐▢◻◼⬜⬛▯▫❓❔", '?'},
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
  if (!isAnyLetter(first)) return {Glyph::Kind::sign, toUtf8(grapheme), false, column};
  // One code point at a time, so that ß stays one letter; through lower case, so that all forms of a letter meet.
  const auto upper = first == U'İ' ? first : static_cast<char32_t>(utf8proc_toupper(utf8proc_tolower(asPoint(first))));
  grapheme.front() = upper;
  return {Glyph::Kind::letter, toUtf8(normalised(grapheme)), upper != first, column, first == U'ı'};
}

void appendGlyphs(std::u32string_view grapheme, int column, std::vector<Glyph>& glyphs) {
  if (const char twin = asciiTwin(grapheme.front())) {
    glyphs.push_back(asciiGlyph(twin, column));
    return;
  }
  const bool raised = utf8proc_get_property(asPoint(grapheme.front()))->decomp_type == UTF8PROC_DECOMP_TYPE_SUPER;
  const std::u32string plain = normalised(grapheme);
  if (raised && plain.size() == 1 && plain.front() >= U'0' && plain.front() <= U'9') {
    glyphs.push_back({Glyph::Kind::superscript, toUtf8(plain), false, column});
    return;
  }
  // Flattening ½, ⁿ or ₂ would silently change the number that they belong to.
  if (raised || isIn(grapheme.front(), UTF8PROC_CATEGORY_NO, UTF8PROC_CATEGORY_NO)) {
    glyphs.push_back({Glyph::Kind::sign, toUtf8(grapheme), false, column});
    return;
  }
  for (std::size_t start = 0; start < plain.size();) {  // A ligature becomes several glyphs.
    const std::size_t end = graphemeEnd(plain, start);
    glyphs.push_back(glyphOf(plain.substr(start, end - start), column));
    start = end;
  }
}

/// `points` holds no shape, and the first of them is in the column after `column`.
void appendVisible(std::u32string_view points, int column, std::vector<Glyph>& glyphs) {
  std::u32string visible;
  std::vector<int> columns;
  for (const char32_t point : points) {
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
}

}  // namespace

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
  const std::u32string decoded = codePointsOf(line);
  const std::u32string_view points = decoded;
  std::size_t done = 0;
  for (std::size_t at = 0; at < points.size(); at = std::max(at + 1, done)) {
    const Shape shape = leadingShape(points.substr(at));
    if (shape.length == 0) continue;
    appendVisible(points.substr(done, at - done), static_cast<int>(done), glyphs);
    glyphs.push_back({Glyph::Kind::letter, toUtf8(shape.points), false, static_cast<int>(at) + 1, false, true});
    done = at + shape.length;
  }
  appendVisible(points.substr(done), static_cast<int>(done), glyphs);
  return glyphs;
}

std::string lettersAndDigitsOf(std::string_view text) {
  std::string kept;
  for (const Glyph& glyph : glyphsOf(text)) {
    if (isLetterOrDigit(glyph) && !glyph.isShape) kept += glyph.text;
  }
  return kept;
}

std::string unfolded(const Glyph& glyph) {
  if (!glyph.wasLowerCase || glyph.text != "I") return glyph.text;
  return glyph.wasDotless ? "ı" : "i";
}

std::string folded(const std::string& letter, Folding folding) {
  if (letter == "i" && folding == Folding::turkish) return "İ";
  if (letter == "i" || letter == "ı") return "I";
  if (folding == Folding::caseOnly || !isGreek(letter)) return letter;
  const char32_t bare = withoutMarks(codePointsOf(letter).front());
  return toUtf8(std::u32string{static_cast<char32_t>(utf8proc_toupper(asPoint(bare)))});
}

bool isGreek(std::string_view letter) {
  if (isAscii(letter)) return false;
  const char32_t first = codePointsOf(letter).front();
  return ((first >= 0x370 && first <= 0x3FF) || (first >= 0x1F00 && first <= 0x1FFF)) && isAnyLetter(first);
}

std::vector<std::string> lettersOf(std::string_view word, Folding folding) {
  std::vector<std::string> letters;
  for (const Glyph& glyph : glyphsOf(word)) {
    if (glyph.kind != Glyph::Kind::letter) return {};
    letters.push_back(folded(unfolded(glyph), folding));
  }
  return letters;
}

std::optional<std::size_t> findTyped(std::span<const std::string> letters, std::string_view typed) {
  // The most particular reading first: İ before I, and Έ before Ε.
  for (const Folding folding : {typed == "i" ? Folding::turkish : Folding::caseOnly, Folding::usual}) {
    const std::vector<std::string> read = lettersOf(typed, folding);
    if (read.size() != 1) break;
    if (const auto found = std::ranges::find(letters, read.front()); found != letters.end())
      return static_cast<std::size_t>(found - letters.begin());
  }
  return std::nullopt;
}

}  // namespace alphametic
