#include "alphametic/reading/letters.hpp"

#include <algorithm>

#include "alphametic/base/unicode.hpp"

namespace alphametic {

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
