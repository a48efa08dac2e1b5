#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <utility>

#include "alphametic/game/deal.hpp"

namespace alphametic {

/// Deals every level, for the window and the command line alike. One seed gives the same deals on any machine.
class Dealer {
 public:
  /// `met` holds the spellings of the word puzzles that are not to be dealt again.
  Dealer(Folders folders, std::uint64_t seed, std::set<std::string> met = {})
      : folders_(std::move(folders)), random_(seed), met_(std::move(met)) {}

  /// At any level but Level::chosen. A Words level deals one of the library's easiest sums that have not been met and,
  /// when none is left, a new sum of the bundled words. Throws InputError.
  Deal next(Level level, Day day, const std::stop_token& stop = {});

  MissingDigits missing;

 private:
  const Library& library();
  Deal nextWords(Level level, const std::stop_token& stop);

  Folders folders_;
  Random random_;
  std::set<std::string> met_;
  std::optional<Library> library_;
};

}  // namespace alphametic
