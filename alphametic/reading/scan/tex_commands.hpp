#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace alphametic::tex {

// While a text is translated, what is not yet plain is held as characters that Unicode keeps for such use.
constexpr char32_t thinGap = 0xFDD0;    ///< Takes no room, and joins what is on either side into one word.
constexpr char32_t digitEdge = 0xFDD1;  ///< Takes no room, and joins single digits.
constexpr char32_t softGap = 0xFDD2;    ///< A space, unless it is between single digits.
constexpr char32_t wideGap = 0xFDD3;    ///< A space, which may part two equations.
constexpr char32_t fixedGap = 0xFDD4;   ///< A space that always stays.
constexpr char32_t cellEnd = 0xFDD5;
constexpr char32_t rowEnd = 0xFDD6;
constexpr char32_t ruleMark = 0xFDD7;
constexpr char32_t underlineMark = 0xFDD8;
constexpr char32_t lineBreak = 0xFDD9;  ///< Ends the line, unless it is empty.

struct Command {
  enum class Action : std::uint8_t {
    symbol,     ///< Stands for `text`.
    digit,      ///< The same, for a shape, box or letter, which joins the word beside it.
    maths,      ///< Shows its argument.
    prose,      ///< Shows its argument, with its spaces as they are.
    box,        ///< Shows its argument as one digit, or a blank if it is empty.
    underline,  ///< The same, or a rule under a row.
    overline,
    phantom,
    fraction,
    root,
    modulus,
    delimiter,  ///< Sizes the bracket that follows.
    begin,
  };

  Action action = Action::symbol;
  std::u32string_view text{};
  int hiddenArguments = 0;  ///< These come first, and are dropped.
};

/// `name` has no backslash.
std::optional<Command> commandNamed(std::string_view name);

}  // namespace alphametic::tex
