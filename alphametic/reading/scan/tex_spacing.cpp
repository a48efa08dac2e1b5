#include "alphametic/reading/scan/tex_spacing.hpp"

#include <algorithm>
#include <vector>

#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/scan/tex_commands.hpp"
#include "alphametic/reading/shapes.hpp"

namespace alphametic::tex {
namespace {

using View = std::u32string_view;

constexpr std::size_t widestPadded = 40;

bool isGap(char32_t point) { return point == U' ' || (point >= thinGap && point <= wideGap); }
bool holds(View text, char32_t point) { return text.find(point) != View::npos; }

/// What a run of gaps becomes between two texts.
std::u32string closed(View before, View gaps, View after) {
  if (gaps.find_first_not_of(U' ') == View::npos) return std::u32string(gaps);
  const auto isLone = [](char32_t digit, char32_t beyond) {
    return isDigitLike(digit) && !isDigitLike(beyond) && digit != U'x';
  };
  const bool isBetweenDigits =
      !before.empty() && !after.empty() && isDigitLike(before.back()) && isDigitLike(after.front());
  const auto isProse = [](View pair) {
    return pair.size() == 2 && std::ranges::all_of(pair, [](char32_t point) { return point >= U'a' && point <= U'z'; });
  };
  const bool isSpacedOut = holds(gaps, U' ') || holds(gaps, softGap);
  if (isSpacedOut && (isProse(after.substr(0, 2)) || (before.size() > 1 && isProse(before.substr(before.size() - 2)))))
    return U" ";
  if (isBetweenDigits && holds(gaps, wideGap)) {
    constexpr std::size_t reach = 200;
    const View left = before.substr(before.size() - std::min(before.size(), reach));
    const bool partsEquations = holds(left.substr(left.rfind(U'\n') + 1), U'=') &&
                                holds(after.substr(0, std::min(reach, after.substr(0, reach).find(U'\n'))), U'=');
    return partsEquations ? U"; " : U" ";
  }
  if ((isBetweenDigits || before.ends_with(U'*') || after.starts_with(U'*')) && holds(gaps, thinGap)) return {};
  if (isBetweenDigits && isLone(before.back(), before.size() > 1 ? before[before.size() - 2] : U' ') &&
      isLone(after.front(), after.size() > 1 ? after[1] : U' ')) {
    return {};
  }
  return std::ranges::all_of(gaps, [](char32_t gap) { return gap == thinGap || gap == digitEdge; }) ? U"" : U" ";
}

std::vector<View> partsOf(View text, char32_t separator) {
  std::vector<View> parts;
  for (std::size_t end = 0; end != View::npos; text.remove_prefix(end == View::npos ? 0 : end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

struct Row {
  std::vector<std::u32string> cells;
  bool hasRuleAbove = false;
  bool isUnderlined = false;
};

/// The last row is empty, and holds the rule below the others.
std::vector<Row> rowsOf(View body) {
  std::vector<Row> rows(1);
  for (const View written : partsOf(body, rowEnd)) {
    Row& row = rows.back();
    bool isEmpty = true;
    for (const View cell : partsOf(written, cellEnd)) {
      std::u32string text(cell);
      row.hasRuleAbove = row.hasRuleAbove || holds(text, ruleMark);
      row.isUnderlined = row.isUnderlined || holds(text, underlineMark);
      std::erase_if(text, [](char32_t point) { return point == ruleMark || point == underlineMark; });
      row.cells.push_back(spaced(withoutGaps(text)));
      isEmpty = isEmpty && row.cells.back().empty();
    }
    if (isEmpty) {
      row.cells.clear();
    } else {
      rows.emplace_back();
    }
  }
  return rows;
}

/// Leaves only the rules that belong to the arithmetic: not a table's borders, nor lines under every number.
void settleRules(std::vector<Row>& rows) {
  const bool isBordered = rows.size() > 3 && std::ranges::all_of(rows, &Row::hasRuleAbove);
  const bool underlinesAreRules = !rows.front().isUnderlined && std::ranges::none_of(rows, &Row::hasRuleAbove);
  for (std::size_t at = 1; at < rows.size(); ++at)
    rows[at].hasRuleAbove = underlinesAreRules ? rows[at - 1].isUnderlined : rows[at].hasRuleAbove && !isBordered;
  rows.front().hasRuleAbove = false;
}

}  // namespace

bool isDigitLike(char32_t point) {
  return isAnyLetter(point) || (point >= U'0' && point <= U'9') || point == U'□' ||
         leadingShape({&point, 1}).length > 0;
}

View withoutGaps(View text) {
  while (!text.empty() && isGap(text.front())) text.remove_prefix(1);
  while (!text.empty() && isGap(text.back())) text.remove_suffix(1);
  return text;
}

std::u32string spaced(View text) {
  std::u32string plain;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at;
    while (end < text.size() && isGap(text[end])) ++end;
    plain += end == at ? std::u32string{text[end++]}
                       : closed(text.substr(0, at), text.substr(at, end - at), text.substr(end));
    at = end;
  }
  return plain;
}

std::u32string tabulated(View body, View alignments) {
  std::vector<Row> rows = rowsOf(body);
  settleRules(rows);
  rows.pop_back();
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.cells.size()));
    for (std::size_t at = 0; at < row.cells.size(); ++at)
      widths[at] = std::clamp(row.cells[at].size(), widths[at], widestPadded);
  }
  std::u32string lines{lineBreak};
  for (const Row& row : rows) {
    if (row.hasRuleAbove) lines += ruleMark;
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      const std::u32string& cell = row.cells[at];
      const std::u32string padding(widths[at] - std::min(widths[at], cell.size()), fixedGap);
      lines += at < alignments.size() && alignments[at] == U'l' ? cell + padding : padding + cell;
      lines += at + 1 < row.cells.size() ? fixedGap : lineBreak;
    }
  }
  return lines;
}

std::u32string finished(View text) {
  std::u32string plain;
  bool isBreaking = false;
  const auto endLine = [&] {
    plain.erase(plain.find_last_not_of(U' ') + 1);
    if (!plain.empty() && plain.back() != U'\n') plain += U'\n';
  };
  for (const char32_t point : spaced(text)) {
    if (point == lineBreak || point == rowEnd || point == ruleMark) {
      endLine();
      if (point == ruleMark) plain += U"---\n";
      isBreaking = true;
    } else if (isBreaking && (point == U' ' || point == U'\n')) {
      isBreaking = point == U' ';
    } else if (point != underlineMark) {
      plain += point == fixedGap || point == cellEnd ? U' ' : point;
      isBreaking = false;
    }
  }
  return plain;
}

}  // namespace alphametic::tex
