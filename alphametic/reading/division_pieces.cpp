#include "alphametic/reading/division_pieces.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "alphametic/reading/glyph.hpp"

namespace alphametic {
namespace {

using Runs = std::vector<WrittenNumber>;

char divisionSignOf(const Glyph& glyph) {
  constexpr std::array<std::pair<std::string_view, char>, 5> twins{{
      {"│┃║∣⎪⎟", '|'},
      {"┌┏╭╔└┗╰├┼┬┴┐┘┤⌐", '+'},
      {"⟌", ']'},
      {"•", '*'},
      {"↓⇓", ' '},
  }};
  if (glyph.kind == Glyph::Kind::space) return ' ';
  if (isLetterOrDigit(glyph)) return DivisionPiece::cells;
  if (asciiSign(glyph) != 0) return asciiSign(glyph);
  const auto* twin = std::ranges::find_if(
      twins, [&](const auto& each) { return each.first.find(glyph.text) != std::string_view::npos; });
  return twin == twins.end() ? '@' : twin->second;
}

/// How far from the margin each code point of a line stands, by column.
std::vector<int> distancesIn(std::string_view line) {
  std::vector<int> distances{0};
  int across = 0;
  for (const char byte : line) {
    if ((byte & 0xC0) == 0x80) continue;
    distances.push_back(across);
    across = byte == '\t' ? (across / 8 + 1) * 8 : across + 1;
  }
  return distances;
}

bool isAnyOf(const WrittenNumber& run, std::initializer_list<std::string_view> words) {
  std::string text = run.text();
  std::ranges::replace(text, 'i', 'I');
  return std::ranges::find(words, text) != words.end();
}

bool namesRemainder(const WrittenNumber& run) { return isAnyOf(run, {"REMAINDER", "REM", "REST", "R"}); }
bool leadsToRemainder(const WrittenNumber& run) { return isAnyOf(run, {"WITH", "AND", "LEAVING"}); }

/// Splits a small r off the cells around it, as in 12r3, or a capital from a last run, as in 12 R3.
Runs withLoneR(Runs runs) {
  const auto isSmall = [](const WrittenCell& cell) { return cell.wasLowerCase && cell.text != "X"; };
  const std::vector<WrittenCell> last = runs.back().cells;
  if (last.size() < 2 || std::ranges::any_of(runs, namesRemainder)) return runs;
  auto letter = std::ranges::count_if(last, isSmall) == 1 ? std::ranges::find_if(last, isSmall) : last.end();
  if (runs.size() > 1) letter = last.begin();
  if (letter >= last.end() - 1 || letter->text != "R") return runs;
  const Place place = runs.back().place;
  runs.pop_back();
  if (letter != last.begin()) runs.push_back({{last.begin(), letter}, place});
  runs.push_back({{*letter}, place});
  runs.push_back({{letter + 1, last.end()}, place});
  return runs;
}

std::optional<WrittenResult> resultOf(const Runs& written) {
  const Runs runs = withLoneR(written);
  // The last but one at the latest, and a quotient may itself spell R or REST.
  auto name = std::find_if(runs.begin() + (runs.size() > 2 ? 1 : 0), runs.end() - 1, namesRemainder);
  if (name == runs.end() - 1) {
    const WrittenNumber quotient = joinedNumber(written);
    return quotient.empty() ? std::nullopt : std::optional(WrittenResult{quotient});
  }
  const auto quotientEnd = std::find_if(std::min(runs.begin() + 1, name), name, leadsToRemainder);
  if (name + 2 < runs.end() && isAnyOf(name[1], {"OF", "IS"})) ++name;
  WrittenResult result{joinedNumber({runs.begin(), quotientEnd}), joinedNumber({name + 1, runs.end()}),
                       !joinedNumber(written).empty()};
  if (result.remainder.empty() || (result.quotient.empty() && quotientEnd != runs.begin())) return std::nullopt;
  return result;
}

}  // namespace

std::string WrittenNumber::text() const {
  std::string text;
  for (const WrittenCell& cell : cells) text += cell.text;
  return text;
}

DivisionPieces divisionPiecesOf(std::string_view line, int number, PieceOptions options) {
  DivisionPieces pieces;
  const std::vector<int> distances = distancesIn(line);
  bool isInRun = false;
  for (const Glyph& glyph : glyphsOf(line)) {
    const char sign = divisionSignOf(glyph);
    if (sign == '#') break;
    const int across = distances[static_cast<std::size_t>(glyph.column)];
    const bool isBlank = sign == '?' || sign == '*' || sign == '_' || (sign == '.' && options.dotsAreCells);
    const bool continuesRun = std::exchange(isInRun, false);
    if (sign == ' ' || across < options.from || across >= options.to) continue;
    const Place place{number, glyph.column};
    const char kind = isBlank ? DivisionPiece::cells : sign;
    if (kind != DivisionPiece::cells || pieces.empty() || pieces.back().sign != kind)
      pieces.push_back({kind, {}, place, 0, across});
    pieces.back().endColumn = glyph.column;
    if (kind != DivisionPiece::cells) continue;
    if (!continuesRun) pieces.back().runs.push_back({{}, place});
    pieces.back().runs.back().cells.push_back(
        {isBlank ? std::string{sign} : unfolded(glyph), glyph.wasLowerCase, across});
    isInRun = true;
  }
  return pieces;
}

std::string shapeOf(const DivisionPieces& pieces) {
  std::string shape;
  for (const DivisionPiece& piece : pieces) shape += piece.sign;
  return shape;
}

WrittenNumber joinedNumber(const Runs& runs) {
  if (runs.size() < 2) return runs.empty() ? WrittenNumber{} : runs.front();
  WrittenNumber number{{}, runs.front().place};
  for (const WrittenNumber& run : runs) {
    if (run.size() != 1) return {};
    number.cells.push_back(run.cells.front());
  }
  return number;
}

std::optional<WrittenResult> takeResult(const DivisionPieces& pieces, std::size_t& at) {
  const auto signAt = [&](std::size_t index) { return index < pieces.size() ? pieces[index].sign : '\0'; };
  if (signAt(at) != DivisionPiece::cells) return std::nullopt;
  Runs runs = pieces[at].runs;
  std::size_t end = at + 1;
  const auto takeRuns = [&](std::size_t index) {
    runs.insert(runs.end(), pieces[index].runs.begin(), pieces[index].runs.end());
    end = index + 1;
  };
  const bool isBracketed = signAt(end) == '(';
  if ((isBracketed || signAt(end) == ',') && signAt(end + 1) == DivisionPiece::cells) {
    const Runs& more = pieces[end + 1].runs;
    const bool isEquation = signAt(end + 2) == '=' && more.back().size() == 1;  // Such as "R = 4".
    if (!isEquation && (namesRemainder(more.front()) || (more.size() > 1 && leadsToRemainder(more.front()))))
      takeRuns(end + 1);
  }
  const bool isCutShort = runs.size() > 1 && namesRemainder(runs.back()) && joinedNumber(runs).empty();
  if (isCutShort && std::string_view(".=:").find(signAt(end)) != std::string_view::npos &&
      signAt(end + 1) == DivisionPiece::cells)
    takeRuns(end + 1);
  if (isBracketed && end > at + 1 && signAt(end) == ')') ++end;
  auto result = resultOf(runs);
  // In China and Japan, dots stand before a remainder.
  std::size_t dots = 0;
  while (signAt(end + dots) == '.') ++dots;
  if (result && result->remainder.empty() && dots >= 3 && signAt(end + dots) == DivisionPiece::cells) {
    result->remainder = joinedNumber(pieces[end + dots].runs);
    end += result->remainder.empty() ? 0 : dots + 1;
  }
  if (result) at = end;
  return result;
}

}  // namespace alphametic
