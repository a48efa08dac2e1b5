#include "alphametic/maker/wrapping.hpp"

#include <algorithm>
#include <string_view>

namespace alphametic {
namespace {

using Glyphs = std::span<const Glyph>;

bool isSpace(const Glyph& glyph) { return glyph.kind == Glyph::Kind::space; }
bool isOneOf(const Glyph& glyph, std::string_view signs) {
  return asciiSign(glyph) != 0 && signs.find(asciiSign(glyph)) != std::string_view::npos;
}

bool spells(Glyphs glyphs, std::string_view signs) {
  return std::equal(glyphs.begin(), glyphs.end(), signs.begin(), signs.end(),
                    [](const Glyph& glyph, char sign) { return asciiSign(glyph) == sign; });
}

bool isWrappedIn(Glyphs line, std::string_view opening, std::string_view closing) {
  return line.size() > opening.size() + closing.size() && spells(line.first(opening.size()), opening) &&
         spells(line.last(closing.size()), closing);
}

/// ``` or ~~~, with the name of a language perhaps.
bool isFence(Glyphs line) {
  return line.size() >= 3 && (spells(line.first(3), "```") || spells(line.first(3), "~~~")) &&
         std::ranges::none_of(line, [](const Glyph& glyph) { return asciiSign(glyph) == '='; });
}

/// The length of a label such as "12. ", "Q1. " or "(b) " that numbers the puzzle on an exam sheet.
std::size_t labelLength(Glyphs line) {
  const std::size_t opening = isOneOf(line.front(), "(") ? 1 : 0;
  const bool isLettered = opening < line.size() && line[opening].kind == Glyph::Kind::letter && !line[opening].isShape;
  std::size_t length = opening + (isLettered ? 1 : 0);
  while (length < line.size() && line[length].kind == Glyph::Kind::digit) ++length;
  const bool labelled = length > opening && length + 2 < line.size() && isOneOf(line[length], ".)") &&
                        isSpace(line[length + 1]) && !isOneOf(line[length + 2], "+-*/^=") &&
                        line[length + 2].text != "X";
  return labelled ? length + 2 : 0;
}

Glyphs peeled(Glyphs line) {
  if (isSpace(line.front()) || isOneOf(line.front(), "\"'`$>") ||
      (line.front().text.size() > 1 && line.front().text == "•")) {
    return line.subspan(1);
  }
  if (isSpace(line.back()) || isOneOf(line.back(), "\"'`$.")) return line.first(line.size() - 1);
  if (isWrappedIn(line, "**", "**") || isWrappedIn(line, "\\(", "\\)") || isWrappedIn(line, "\\[", "\\]")) {
    return line.subspan(2, line.size() - 4);
  }
  return line.subspan(labelLength(line));
}

}  // namespace

Glyphs unwrapped(Glyphs line) {
  line = {line.begin(), std::ranges::find_if(line, [](const Glyph& glyph) { return asciiSign(glyph) == '#'; })};
  if (isFence({std::ranges::find_if_not(line, isSpace), line.end()})) return {};
  while (!line.empty()) {
    const Glyphs inner = peeled(line);
    if (inner.size() == line.size()) break;
    line = inner;
  }
  return line;
}

}  // namespace alphametic
