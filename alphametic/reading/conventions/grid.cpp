// Equations that cross: each row is one, and so is each column.

#include <algorithm>

#include "alphametic/input_error.hpp"
#include "alphametic/reading/conventions/respellings.hpp"

namespace alphametic::conventions {
namespace {

constexpr std::string_view gridSigns = "+-*T/:xX";

struct GridRow {
  enum class Kind : std::uint8_t { equation, signs, results, divider, other };

  Kind kind = Kind::other;
  std::size_t line = 0;
  std::vector<std::string> words{};
  std::vector<std::string> signs{};  ///< Of an equation, those between its words.
};

std::string signFor(char mark) { return isAmong(mark, "*TxX") ? "×" : (mark == ':' ? "/" : std::string{mark}); }

/// The words and signs of a line, without the borders of its cells.
std::vector<Run> piecesOf(const Line& line) {
  std::vector<Run> pieces;
  for (std::size_t at = 0; at < line.outline().size(); ++at) {
    if (isAmong(line.at(at), " |,;\"")) continue;
    if (isAmong(line.at(at), cellMarks) && isAmong(line.at(at - 1), cellMarks)) {
      ++pieces.back().size;
    } else {
      pieces.push_back({at, 1});
    }
  }
  return pieces;
}

/// Bars, double bars and the lines of a drawn box become their ASCII twins.
Line withPlainBorders(Line line) {
  for (std::size_t at = 0; at < line.outline().size(); ++at) {
    if (line.at(at) != '@') continue;
    const std::string mark = line.text({at, 1});
    if (std::string_view("│┃").find(mark) != nowhere) line.replace({at, 1}, "|");
    if (std::string_view("‖∥║").find(mark) != nowhere) line.replace({at, 1}, "=");
    if (std::string_view("┌┬┐├┼┤└┴┘").find(mark) != nowhere) line.replace({at, 1}, "+");
  }
  return line;
}

GridRow gridRowOf(const Line& line, std::size_t place) {
  GridRow row{GridRow::Kind::other, place};
  const bool isSolid = line.outline().find("--") != nowhere || line.has("_");
  if (line.hasOnly("=| ,;\"") || (isSolid && line.hasOnly("-_=+|: "))) return {GridRow::Kind::divider, place};
  const std::vector<Run> pieces = piecesOf(line);
  const auto isSign = [&](Run piece) { return piece.size == 1 && isAmong(line.at(piece.start), gridSigns); };
  if (std::ranges::all_of(pieces, isSign)) {
    row.kind = GridRow::Kind::signs;
    for (const Run piece : pieces) row.signs.push_back(signFor(line.at(piece.start)));
    return row;
  }
  const bool isEquation = line.count("=") == 1;
  const bool isSpaced = isEquation && std::ranges::all_of(pieces, [](Run piece) { return piece.size == 1; });
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const char mark = line.at(pieces[at].start);
    const bool followsWord = row.words.size() > row.signs.size();
    const bool precedesWord = at + 1 < pieces.size() && isAmong(line.at(pieces[at + 1].start), cellMarks);
    const bool isLetterX = mark == 'X' && isSpaced && line.has("+-*T/:x");
    if (isEquation && followsWord && precedesWord && (mark == '=' || (isSign(pieces[at]) && !isLetterX))) {
      row.signs.push_back(signFor(mark));
    } else if (!isAmong(mark, cellMarks) || (isEquation && followsWord && !isSpaced)) {
      return row;
    } else if (isEquation && followsWord) {
      row.words.back() += line.text(pieces[at]);
    } else {
      row.words.push_back(line.text(pieces[at]));
    }
  }
  if (!isEquation) row.kind = GridRow::Kind::results;
  if (isEquation && row.words.size() > 2) row.kind = GridRow::Kind::equation;
  return row;
}

std::string equationOf(const GridRow& row) {
  std::string text = row.words.front();
  for (std::size_t at = 1; at < row.words.size(); ++at) text += ' ' + row.signs[at - 1] + ' ' + row.words[at];
  return text + '\n';
}

/// The equations of rows that alternate between equations and signs, above a last row of results. Nothing unless every
/// sign is under a word.
std::optional<std::string> equationsOf(const std::vector<GridRow>& rows) {
  const std::size_t width = rows[0].words.size();
  const std::size_t columnCount = rows[1].signs.size();
  const GridRow& last = rows.back();
  if (columnCount != width && columnCount + 1 != width) return std::nullopt;
  if (last.words.size() != (last.kind == GridRow::Kind::equation ? width : columnCount)) return std::nullopt;
  if (columnCount != width && last.kind == GridRow::Kind::equation) return std::nullopt;
  std::string text;
  std::vector<GridRow> columns(columnCount);
  for (const GridRow& row : rows) {
    const bool isSigns = row.kind == GridRow::Kind::signs;
    if (&row != &last && (isSigns ? row.signs.size() != columnCount : row.words.size() != width)) return std::nullopt;
    if (row.kind == GridRow::Kind::equation) text += equationOf(row);
    for (std::size_t at = 0; at < columnCount; ++at)
      (isSigns ? columns[at].signs : columns[at].words).push_back((isSigns ? row.signs : row.words)[at]);
  }
  for (GridRow& column : columns) {
    column.signs.emplace_back("=");
    text += equationOf(column);
  }
  return text;
}

}  // namespace

std::optional<std::string> gridAsEquations(const Draft& draft) {
  using Kind = GridRow::Kind;
  std::vector<GridRow> rows;
  bool isDivided = false;
  for (const std::size_t at : figureLines(draft)) {
    GridRow row = gridRowOf(withPlainBorders(draft[at]), at);
    const Kind kind = row.kind;
    const bool wantsEquation = rows.size() % 2 == 0;
    const bool isLast = !wantsEquation && rows.size() > 1 && (kind == Kind::equation || kind == Kind::results);
    if (isLast || kind == (wantsEquation ? Kind::equation : Kind::signs)) {
      rows.push_back(std::move(row));
    } else if (kind != Kind::divider) {
      rows.assign(kind == Kind::equation ? 1 : 0, row);
    }
    // Without a divider above the results, "- - -" could be one.
    if (isLast && !isDivided && draft[rows[1].line].isRule()) return std::nullopt;
    isDivided = kind == Kind::divider;
    if (!isLast) continue;

    const Place place{static_cast<int>(rows.front().line) + 1, 1};
    const auto equations = equationsOf(rows);
    if (!equations && draft[rows[1].line].isRule()) return std::nullopt;
    if (!equations) throw InputError("this grid does not have a sign and a result for each of its columns", place);
    if (Line(*equations).has("?")) {
      throw InputError("blanks in a grid are not supported, as each would be in two equations: write a letter for each",
                       place);
    }
    Draft above(draft.begin(), draft.begin() + static_cast<std::ptrdiff_t>(rows.front().line));
    Draft below(draft.begin() + static_cast<std::ptrdiff_t>(at) + 1, draft.end());
    for (Draft* rest : {&above, &below})
      std::erase_if(*rest, [](const Line& line) { return gridRowOf(withPlainBorders(line), 0).kind == Kind::divider; });
    return textOf(above) + *equations + textOf(below);
  }
  return std::nullopt;
}

}  // namespace alphametic::conventions
