#include "alphametic/reading/conventions/draft.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic::conventions {
namespace {

char outlineOf(const Glyph& glyph, char32_t typed) {
  if (glyph.kind == Glyph::Kind::space) return ' ';
  if (glyph.kind == Glyph::Kind::digit) return '9';
  if (glyph.isShape) return 'S';
  if (glyph.kind == Glyph::Kind::letter) {
    if (glyph.text == "X" || glyph.text == "Х") return glyph.wasLowerCase ? 'x' : 'X';
    return glyph.wasLowerCase ? 'a' : 'A';
  }
  const char sign = asciiSign(glyph);
  if (sign == '*' && typed != U'*' && typed != U'＊' && typed != U'∗') return 'T';
  return sign == 0 ? '@' : sign;
}

template <class Belongs>
std::vector<Run> runsWhere(std::string_view outline, Belongs belongs) {
  std::vector<Run> runs;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    if (!belongs(outline[at])) continue;
    if (runs.empty() || runs.back().end() != at) runs.push_back({at, 0});
    ++runs.back().size;
  }
  return runs;
}

}  // namespace

Line::Line(std::string_view source) {
  const std::vector<Glyph> glyphs = glyphsOf(source);
  const std::u32string points = codePointsOf(source);
  const auto startOf = [&](std::size_t at) {
    return at < glyphs.size() ? static_cast<std::size_t>(glyphs[at].column - 1) : points.size();
  };
  for (std::size_t at = 0; at < glyphs.size() && asciiSign(glyphs[at]) != '#'; ++at) {
    const std::size_t start = startOf(at);
    const bool isOfLigature = startOf(at + 1) == start || (at > 0 && startOf(at - 1) == start);
    outline_ += outlineOf(glyphs[at], points[start]);
    typed_.push_back(isOfLigature ? glyphs[at].text : toUtf8(points.substr(start, startOf(at + 1) - start)));
  }
}

std::size_t Line::count(std::string_view marks) const {
  return static_cast<std::size_t>(std::ranges::count_if(outline_, [&](char mark) { return isAmong(mark, marks); }));
}

std::vector<Run> Line::runsOf(std::string_view marks) const {
  return runsWhere(outline_, [&](char mark) { return isAmong(mark, marks); });
}

std::vector<Run> Line::words() const {
  return runsWhere(outline_, [](char mark) { return mark != ' '; });
}

bool Line::isProse() const {
  const auto holds = [&](std::string_view part) { return outline_.find(part) != nowhere; };
  return (holds("Aaa") || holds("aa aa")) && !has("=") && !holds("--");
}

std::string Line::text(Run run) const {
  std::string text;
  for (std::size_t at = run.start; at < typed_.size() && at - run.start < run.size; ++at) text += typed_[at];
  return text;
}

void Line::replace(Run run, std::string_view text) {
  const Line part(text);
  const auto start = typed_.begin() + static_cast<std::ptrdiff_t>(run.start);
  typed_.insert(typed_.erase(start, start + static_cast<std::ptrdiff_t>(run.size)), part.typed_.begin(),
                part.typed_.end());
  outline_.replace(run.start, run.size, part.outline_);
}

Draft draftOf(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  return {lines.begin(), lines.end()};
}

std::string textOf(const Draft& draft) {
  std::string text;
  for (const Line& line : draft) text += line.text() + '\n';
  return text;
}

std::vector<std::size_t> figureLines(const Draft& draft) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < draft.size(); ++at) {
    const bool isFence = draft[at].outline().find("```") != nowhere && !draft[at].has("=");
    if (!draft[at].isEmpty() && !draft[at].isProse() && !isFence) places.push_back(at);
  }
  return places;
}

}  // namespace alphametic::conventions
