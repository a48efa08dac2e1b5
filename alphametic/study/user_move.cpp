#include "alphametic/study/user_move.hpp"

#include <fmt/format.h>

#include <charconv>
#include <string_view>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {

UserMove parseUserMove(const Structure& structure, UserMove::Kind kind, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  const std::string_view number = equals == std::string_view::npos ? "" : trimmed(text.substr(equals + 1));
  UserMove move{kind, {}, 0};
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), move.value);
  if (error != std::errc{} || end != number.data() + number.size()) {
    throw InputError(fmt::format("“{}” should be a letter, = and a number, as in S=9", printable(text)));
  }
  auto variable = structure.findVariable(name);
  if (!variable) variable = structure.findLetter(name);
  if (!variable) throw InputError(fmt::format("this puzzle has no letter or carry “{}”", printable(name)));
  move.variable = *variable;
  if (structure.isUnknown(*variable) && (move.value < 0 || move.value >= structure.base())) {
    throw InputError(fmt::format("{} is no digit in base {}", move.value, structure.base()));
  }
  return move;
}

}  // namespace alphametic
