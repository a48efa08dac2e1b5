// Questions that turn digits into letters.

#include <algorithm>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/english/clauses.hpp"

namespace alphametic {
namespace {

/// Groups with a space between them, unless each is one digit. A digit above 9 is a small letter.
std::string codeIn(Pieces pieces) {
  const bool isSpacedOut =
      std::all_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.cells.size() <= 1; });
  std::string code;
  for (const Piece& piece : pieces) {
    if (!code.empty() && code.back() != ' ' && (!isSpacedOut || piece.english == "/")) code += ' ';
    for (const std::string& cell : piece.cells) code += cell;
    if (piece.hasLowerCase && !piece.hasCapital)
      code.replace(code.size() - piece.english.size(), piece.english.size(), piece.english);
  }
  return code;
}

}  // namespace

std::optional<Meaning> decodingMeaning(Pieces sentence, Marks marks, Terms& terms) {
  const auto codes = std::ranges::count(marks, "$code", &Grammar::Mark::name);
  const bool decodes =
      hasMark(marks, "@decode") || hasMark(marks, "@secret") || (hasMark(marks, "@word") && hasMark(marks, "@ask"));
  // Any words may go with one that says plainly what is asked.
  const bool isLoose = hasMark(marks, "$word");
  if (isLoose && (codes != 1 || !(hasMark(marks, "@decode") || hasMark(marks, "@secret")))) return std::nullopt;
  if (codes != 1) return codes == 0 && decodes ? std::optional(Meaning{}) : std::nullopt;
  const Grammar::Mark& code = *std::ranges::find(marks, "$code", &Grammar::Mark::name);
  const Pieces pieces = sentence.subspan(code.first, code.end - code.first);
  const bool standsAlone = terms.expectsCode && pieces.size() + 2 >= sentence.size() && marks.size() == 1;
  const bool isShort = pieces.size() == 1 && pieces.front().cells.size() < 3;
  const bool isAsked = hasMark(marks, "@decode") || hasMark(marks, "@ask");
  const bool isLabel = (isShort && (isLoose || !isAsked)) || (isLoose && !isAsked);
  if ((!decodes && !standsAlone) || isLabel || terms.puzzle().letters.empty()) return std::nullopt;
  return Meaning{.question = Question{Question::Kind::decode, {}, codeIn(pieces)}};
}

std::optional<Meaning> keywordMeaning(Pieces sentence, Marks marks, Terms& terms) {
  const auto order = std::ranges::find(marks, "$order", &Grammar::Mark::name);
  const bool isOrdered = order != marks.end() || hasMark(marks, "@order");
  if (!hasMark(marks, "@keyword") && !(hasMark(marks, "@word") && isOrdered)) return std::nullopt;
  if (order != marks.end() && order->end == order->first + 1)
    return Meaning{.question = Question{Question::Kind::keyword, {}, sentence[order->first].english}};
  const int base = terms.puzzle().options.base;
  const bool isDown = hasMark(marks, "@down");
  const int first = order != marks.end() ? numberIn(sentence[order->first]).value_or(0) : (isDown ? base - 1 : 0);
  const int last = order != marks.end() ? numberIn(sentence[order->end - 1]).value_or(0) : (isDown ? 0 : base - 1);
  if (first >= base || last >= base || terms.puzzle().letters.empty()) return std::nullopt;
  // Solvers of divisions write "1-0" for 1234567890, and "0-1" for its reverse.
  const bool wraps = base > 2 && first + last == 1;
  const int step = (first < last) != wraps ? 1 : base - 1;
  std::string code = spellDigit(first);
  for (int digit = first; digit != last;) code += spellDigit(digit = (digit + step) % base);
  return Meaning{.question = Question{Question::Kind::keyword, {}, code}};
}

}  // namespace alphametic
