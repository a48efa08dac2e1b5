#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/game/run.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

// Play's nudges and hints. They rest on what the board shows and on nothing else, so they need no candidates.

/// Something to read under the board.
struct Guidance {
  Text text{};
  std::vector<std::size_t> columns{};   ///< To light up.
  std::optional<int> place{};           ///< The letter or blank that it is about.
  Technique idea = technique::workOut;  ///< Its lesson helps.
  bool isMistake = false;
};

/// Questions about one place, each going a step further than the last: about a digit that cannot be right, or else
/// the easiest to find. The run must not be won.
std::vector<Guidance> nudgesFor(const Run& run, const std::stop_token& stop = {});
/// Those about one place, in a position that can be won. None if no column or two settle it.
std::vector<Guidance> nudgesAbout(const Structure& structure, const PlacedDigits& position, int place);
/// Why a position, whose digits some true sum has together, forces a digit. It gives away no other.
Guidance hintReason(const Structure& structure, const PlacedDigits& position, Given hint);
/// The letter or blank that a hint helps most with, if the position has an open one.
std::optional<int> easiestPlace(const Structure& structure, const PlacedDigits& position);

/// For a run that is won.
struct OwnSum {
  std::vector<Text> columns;  ///< How each works out, from the right.
  std::vector<Text> forced;   ///< The digits that every true sum has, and why; and then how much was free.
};
OwnSum explainOwnSum(const Run& run);

}  // namespace alphametic
