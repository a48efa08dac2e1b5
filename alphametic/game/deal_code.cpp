#include "alphametic/game/deal_code.hpp"

#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic {
namespace {

constexpr std::string_view levelMarks = "EMHX12345DP";
constexpr std::string_view symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";  // Crockford's base 32.
constexpr std::size_t numberSymbols = 6;

/// The weights are odd, so any one wrong symbol changes the check.
char checkSymbol(const DealCode& code) {
  std::size_t sum = static_cast<std::size_t>(code.level);
  for (std::size_t at = 0; at < numberSymbols; ++at) sum += (2 * at + 3) * (code.number >> (5 * at) & 31U);
  return symbols[sum % symbols.size()];
}

}  // namespace

std::string DealCode::text() const {
  std::string code{levelMarks[static_cast<std::size_t>(level)], '-'};
  for (std::size_t at = numberSymbols; at-- > 0;) code += symbols[number >> (5 * at) & 31U];
  code += checkSymbol(*this);
  return code.insert(6, "-");
}

DealCode DealCode::parse(std::string_view text) {
  std::string plain = lettersAndDigitsOf(text);
  for (char& symbol : plain) symbol = symbol == 'O' ? '0' : (symbol == 'I' || symbol == 'L' ? '1' : symbol);
  if (plain.size() != numberSymbols + 2 || plain.find_first_not_of(symbols) != std::string::npos ||
      levelMarks.find(plain.front()) == std::string_view::npos) {
    throw InputError("a code has eight letters and digits, like " + DealCode{Level::medium, 123456789}.text());
  }
  DealCode code{static_cast<Level>(levelMarks.find(plain.front()))};
  for (std::size_t at = 1; at <= numberSymbols; ++at)
    code.number = code.number << 5U | static_cast<std::uint32_t>(symbols.find(plain[at]));
  if (checkSymbol(code) != plain.back()) throw InputError("that code has a typing mistake in it");
  return code;
}

}  // namespace alphametic
