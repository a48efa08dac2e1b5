#include "alphametic/game/puzzle_code.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/random.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {
namespace {

constexpr char wholePuzzleMark = 'Z';
constexpr std::size_t checkLength = 4;
constexpr std::size_t groupLength = 5;

// A piece of a spelling takes one symbol if it is in the first page. Any other has a symbol for its page before it.
// Codes that people keep depend on these, so they must never change.
constexpr std::array<std::string_view, 29> commonPieces{"A", "B", "C", "D", "E", "F", "G",   "H",   "I", "J",
                                                        "K", "L", "M", "N", "O", "P", "Q",   "R",   "S", "T",
                                                        "U", "V", "W", "X", "Y", "Z", " + ", " = ", "?"};
constexpr std::array<std::string_view, 32> rarerPieces{
    "0",    "1", "2", "3", "4", "5", "6", "7", "8", "9", " - ", " * ", " / ", "; find ", "; ", ", ",
    " is ", " ", "[", "]", "(", ")", "^", "<", ">", "=", "-",   "+",   "*",   "!",       "|",  "/"};
constexpr std::size_t rarerPage = 29;
constexpr std::size_t lowerCasePage = 30;
constexpr std::size_t bytePage = 31;  ///< Two symbols follow.

std::string packed(std::string_view text) {
  std::string code;
  const auto put = [&](std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values) code += codeSymbols[value];
  };
  const auto takeFrom = [&](const auto& pieces) -> std::optional<std::size_t> {
    const auto piece = std::ranges::find_if(pieces, [&](std::string_view one) { return text.starts_with(one); });
    if (piece == pieces.end()) return std::nullopt;
    text.remove_prefix(piece->size());
    return piece - pieces.begin();
  };
  while (!text.empty()) {
    if (const auto common = takeFrom(commonPieces)) {
      put({*common});
    } else if (const auto rarer = takeFrom(rarerPieces)) {
      put({rarerPage, *rarer});
    } else {
      const std::size_t byte = static_cast<unsigned char>(text.front());
      byte >= 'a' && byte <= 'z' ? put({lowerCasePage, byte - 'a'}) : put({bytePage, byte / 32, byte % 32});
      text.remove_prefix(1);
    }
  }
  return code;
}

std::string unpacked(std::string_view code) {
  const auto take = [&] {
    if (code.empty()) throw InputError("that code has a typing mistake in it");
    const std::size_t value = codeSymbols.find(code.front());
    code.remove_prefix(1);
    return value;
  };
  std::string text;
  while (!code.empty()) {
    const std::size_t page = take();
    if (page < rarerPage) text += commonPieces[page];
    if (page == rarerPage) text += rarerPieces[take()];
    if (page == lowerCasePage) text += static_cast<char>('a' + take());
    if (page == bytePage) {
      const std::size_t high = take();
      text += static_cast<char>(high * 32 + take());
    }
  }
  return text;
}

std::string checkOf(std::string_view body) {
  std::string check;
  for (std::uint64_t hash = stableHash(body); check.size() < checkLength; hash /= 32) check += codeSymbols[hash % 32];
  return check;
}

}  // namespace

std::string plainCode(std::string_view typed) {
  std::string plain = lettersAndDigitsOf(typed);
  for (char& symbol : plain) symbol = symbol == 'O' ? '0' : (symbol == 'I' || symbol == 'L' ? '1' : symbol);
  return plain;
}

std::string codeOf(const Puzzle& puzzle) {
  // No spelling starts with "!", so that announces a byte for unusual options.
  const int options = 128 + puzzle.options.base * 3 + static_cast<int>(puzzle.options.zeros);
  const std::string body =
      packed((puzzle.options == Options{} ? "" : std::string{'!', static_cast<char>(options)}) + spell(puzzle));
  std::string code{wholePuzzleMark};
  std::size_t count = 0;
  for (const char symbol : body + checkOf(body))
    code += count++ % groupLength == 0 ? std::string{'-', symbol} : std::string{symbol};
  return code;
}

std::optional<Puzzle> puzzleOfCode(std::string_view typed) {
  const std::string plain = plainCode(typed);
  if (!plain.starts_with(wholePuzzleMark)) return std::nullopt;
  const std::string body = plain.size() > checkLength ? plain.substr(1, plain.size() - 1 - checkLength) : "";
  if (body.empty() || plain.find_first_not_of(codeSymbols) != std::string::npos || !plain.ends_with(checkOf(body)))
    throw InputError("that code has a typing mistake in it");
  const std::string text = unpacked(body);
  if (text.size() < 2 || text.front() != '!') return readSpelling(text);
  const int options = static_cast<unsigned char>(text[1]) - 128;
  if (options / 3 < limits::lowestBase || options / 3 > limits::highestBase)
    throw InputError("that code has a typing mistake in it");
  return readSpelling(text.substr(2), {options / 3, static_cast<ZeroRule>(options % 3)});
}

}  // namespace alphametic
