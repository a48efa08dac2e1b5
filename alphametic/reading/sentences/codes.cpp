// Questions that turn digits into letters.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "alphametic/base/unicode.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/sentences/clauses.hpp"

namespace alphametic::reading {
namespace {

/// As it is written, but with single digits joined. A digit above 9 is a small letter, and ";" would end a spelling.
std::string codeIn(Run tokens) {
  const bool isSpacedOut = std::ranges::all_of(tokens, [](const Token& token) { return token.cells.size() <= 1; });
  std::string code;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool isGap = token.text == "/" || (!isSpacedOut && at > 0 && !token.isAttached);
    if (isGap && !code.ends_with(' ')) code += ' ';
    if (token.text == "/" || (isSpacedOut && token.isAmong(", -"))) continue;
    const bool isAsTyped = token.isWord() && isAscii(token.source) && token.source.find('_') == std::string_view::npos;
    code += isAsTyped ? std::string(token.source) : (token.text == ";" ? "," : (token.text == "—" ? "-" : token.text));
  }
  return code;
}

}  // namespace

std::optional<Meaning> decodingMeaning(Run sentence, Marks marks, const Terms& terms) {
  const auto codes = std::ranges::count(marks, "$code", &Grammar::Mark::name);
  const bool decodes =
      hasMark(marks, "@decode") || hasMark(marks, "@secret") || (hasMark(marks, "@word") && hasMark(marks, "@ask"));
  // With no code of its own, it may only ask about one that the text has elsewhere.
  if (codes != 1) return codes == 0 && decodes && !hasMark(marks, "@amount") ? std::optional(Meaning{}) : std::nullopt;
  const Grammar::Mark& code = *std::ranges::find(marks, "$code", &Grammar::Mark::name);
  const Run groups = sentence.subspan(code.first, code.end - code.first);
  const bool standsAlone = terms.expectsCode && groups.size() + 2 >= sentence.size() && marks.size() == 1;
  const bool isLabel =
      groups.size() == 1 && groups.front().cells.size() < 3 && !hasMark(marks, "@decode") && !hasMark(marks, "@ask");
  if ((!decodes && !standsAlone) || isLabel || terms.puzzle().letters.empty()) return std::nullopt;
  return Meaning{.question = Question{Question::Kind::decode, {}, codeIn(groups)}};
}

std::optional<Meaning> keywordMeaning(Run sentence, Marks marks, const Terms& terms) {
  const auto order = std::ranges::find(marks, "$order", &Grammar::Mark::name);
  const bool isOrdered = order != marks.end() || hasMark(marks, "@order");
  if (!hasMark(marks, "@keyword") && !(hasMark(marks, "@word") && isOrdered)) return std::nullopt;
  if (order != marks.end() && order->end == order->first + 1)
    return Meaning{.question = Question{Question::Kind::keyword, {}, sentence[order->first].text}};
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

}  // namespace alphametic::reading
