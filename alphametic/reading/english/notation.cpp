#include "alphametic/reading/english/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "alphametic/base/text.hpp"
#include "alphametic/reading/english/terms.hpp"

namespace alphametic {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isAsciiLetter(char byte) { return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z'); }
bool isWordByte(char byte) { return isAsciiLetter(byte) || (byte >= '0' && byte <= '9'); }

std::size_t findLabel(std::string_view text, const std::string& label, std::size_t from) {
  for (std::size_t at = text.find(label, from); at != nowhere; at = text.find(label, at + 1)) {
    if (at == 0 || std::string_view(" \t\n?:,;*").find(text[at - 1]) != nowhere) return at;
  }
  return nowhere;
}

/// A number or a few words, and no statement about the puzzle.
bool isChoice(std::string_view content) {
  constexpr std::size_t longest = 40;
  if (content.size() > longest) return false;
  std::string line(content);
  std::ranges::replace(line, '\n', ' ');
  const std::vector<Piece> pieces = piecesOf(line);
  return !pieces.empty() && !hasPiece(pieces, Piece::Kind::equals) && !hasPiece(pieces, Piece::Kind::relation) &&
         !hasWordAmong(pieces, "are digit digits find is letter letters use what zero +");
}

/// Where a list with such labels ends if its first label is at `start`; `start` if there is no list.
std::size_t endOfChoices(std::string_view text, std::string label, std::size_t start) {
  const std::size_t counter = label.find_first_of("Aa1");
  std::size_t content = start + label.size();
  int count = 1;
  for (++label[counter];; ++label[counter], ++count) {
    const std::size_t next = findLabel(text.substr(0, content + 60), label, content);
    if (next == nowhere || !isChoice(text.substr(content, next - content))) break;
    content = next + label.size();
  }
  const std::size_t end = std::min({text.find('\n', content), text.find(". ", content), text.size()});
  const std::string_view last = text.substr(content, end - content);
  return count >= 3 && (isChoice(last) || last.find("etermined") != nowhere) ? end : start;
}

struct Subscript {
  std::size_t first = 0;
  std::size_t end = 0;
  int base = 0;
  bool isSure = false;  ///< An underscore before digits may also be a blank.
  bool followsLetters = false;
};

std::optional<Subscript> subscriptAt(std::string_view text, std::size_t first) {
  constexpr std::string_view lowDigitStart = "\xE2\x82";  // ₀ to ₉ go on with the bytes 0x80 to 0x89.
  Subscript found{first, first, 0, true};
  for (; text.substr(found.end).starts_with(lowDigitStart) && found.base < 100; found.end += 3) {
    const int digit = static_cast<unsigned char>(text[found.end + 2]) - 0x80;
    if (digit > 9) break;
    found.base = found.base * 10 + digit;
  }
  if (found.end > first) return found;
  if (text[first] != '_' || first + 1 == text.size()) return std::nullopt;
  const bool isBracketed = text[first + 1] == '{' || text[first + 1] == '(';
  const std::size_t start = first + (isBracketed ? 2 : 1);
  for (found.end = start; found.end < text.size() && isWordByte(text[found.end]);) ++found.end;
  const std::vector<Piece> number = piecesOf(text.substr(start, found.end - start));
  const std::optional<int> base = number.size() == 1 ? numberIn(number.front()) : std::nullopt;
  if (!base || *base < 2 || *base > 36 || text.substr(found.end).starts_with('_')) return std::nullopt;
  return Subscript{first, std::min(found.end + (isBracketed ? 1 : 0), text.size()), *base,
                   isBracketed || number.front().hasLetter()};
}

std::vector<Subscript> subscriptsIn(std::string_view text) {
  std::vector<Subscript> subscripts;
  bool hasLetters = false;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool endsWord = isWordByte(text[at - 1]) || text[at - 1] == ')';
    hasLetters = endsWord && (hasLetters || isAsciiLetter(text[at - 1]));
    if (std::optional<Subscript> subscript = endsWord ? subscriptAt(text, at) : std::nullopt) {
      subscript->followsLetters = hasLetters;
      subscripts.push_back(*subscript);
      at = subscript->end;
      hasLetters = false;
    }
  }
  return subscripts;
}

/// Whether a word of several places beside an "=" goes without a subscript.
bool hasBareSide(std::string_view text, const std::vector<Subscript>& subscripts) {
  for (std::size_t equals = text.find('='); equals != nowhere; equals = text.find('=', equals + 1)) {
    const std::size_t before = text.find_last_not_of(' ', equals - 1);
    const std::size_t start = std::min(text.find_first_not_of(' ', equals + 1), text.size());
    std::size_t end = start;
    while (end < text.size() && isWordByte(text[end])) ++end;
    const bool isLeftMarked = std::ranges::find(subscripts, before + 1, &Subscript::end) != subscripts.end();
    const bool isRightMarked = std::ranges::find(subscripts, end, &Subscript::first) != subscripts.end();
    const bool isLeftLong = before != nowhere && before > 0 && isWordByte(text[before]) && isWordByte(text[before - 1]);
    if (isLeftMarked ? !isRightMarked && end - start > 1 : isRightMarked && isLeftLong) return true;
  }
  return false;
}

}  // namespace

std::optional<Excerpt> takeChoices(std::string& text) {
  constexpr std::array<const char*, 9> firstLabels{"(A)", "(a)", "[A]", "A) ", "a) ", "A. ", "a. ", "A: ", "(1)"};
  for (const std::string label : firstLabels) {
    for (std::size_t start = findLabel(text, label, 0); start != nowhere; start = findLabel(text, label, start + 1)) {
      const auto first = text.begin() + static_cast<std::ptrdiff_t>(start);
      const auto end = text.begin() + static_cast<std::ptrdiff_t>(endOfChoices(text, label, start));
      if (end == first) continue;
      const auto lineStart = std::find(std::make_reverse_iterator(first), text.rend(), '\n').base();
      const Excerpt choices{
          {first, end},
          {1 + static_cast<int>(std::count(text.begin(), first, '\n')), 1 + static_cast<int>(first - lineStart)}};
      std::replace_if(
          first, end, [](char byte) { return byte != '\n'; }, ' ');
      return choices;
    }
  }
  return std::nullopt;
}

std::optional<int> takeSubscripts(std::string& text) {
  const std::vector<Subscript> subscripts = subscriptsIn(text);
  if (subscripts.empty()) return std::nullopt;
  const int base = subscripts.front().base;
  const auto other = std::ranges::find_if(subscripts, [&](const Subscript& each) { return each.base != base; });
  const bool areLettered = other == subscripts.end() ? std::ranges::any_of(subscripts, &Subscript::followsLetters)
                                                     : std::ranges::all_of(subscripts, &Subscript::followsLetters);
  if (std::ranges::none_of(subscripts, &Subscript::isSure) && (subscripts.size() < 2 || !areLettered))
    return std::nullopt;
  if (other != subscripts.end() || (base != 10 && hasBareSide(text, subscripts))) {
    throw InputError(fmt::format("the subscripts put these words in two bases, {} and {}, but a puzzle has one", base,
                                 other == subscripts.end() ? 10 : other->base));
  }
  for (std::size_t at = subscripts.size(); at-- > 0;)
    text.erase(subscripts[at].first, subscripts[at].end - subscripts[at].first);
  return base;
}

}  // namespace alphametic
