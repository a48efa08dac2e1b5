#include "alphametic/game/level.hpp"

#include <fmt/format.h>

#include <string>

#include "alphametic/input_error.hpp"

namespace alphametic {

Level parseLevel(std::string_view id) {
  std::string lower(id);
  for (char& character : lower)
    character = character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  const auto level = findLevel(lower);
  if (!level || level == Level::chosen) {
    throw InputError(
        fmt::format("there is no level “{}”. Choose easy, medium, hard, expert, words-1 to words-5, or daily", id));
  }
  return *level;
}

}  // namespace alphametic
