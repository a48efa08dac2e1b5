#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/game/run.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

// The reasoning behind Play's nudges and hints. `position` holds digits that some true sum has together.

/// Something to read beside the board.
struct Guidance {
  Text title;
  std::vector<ToldLine> lines{};
  std::vector<std::size_t> columns{};  ///< To light up.
  std::optional<Technique> idea{};
  std::vector<Values> carries{};  ///< Those that the lines take as known.

  /// Whether the board has to show a carry's name, for the lines to make sense.
  bool names(Variable carry) const;
};

/// A hint's reason has at most this many lines, with the rows of its tables.
constexpr std::size_t mostHintLines = 5;

/// The open letter with the shortest reason, or else with the fewest digits to try. Nothing if none is open.
std::optional<int> easiestLetter(const Model& model, const PlacedDigits& position, const std::stop_token& stop = {});

/// Why the position forces a letter's digit. It gives away no other letter's.
Guidance hintReason(const Model& model, const PlacedDigits& position, Given hint, const std::stop_token& stop = {});

/// Where to look and with which idea, for each line on the way to the easiest letter. There is one at least, and none
/// names a digit.
std::vector<Guidance> nudgesFor(const Model& model, const PlacedDigits& position, const std::stop_token& stop = {});

}  // namespace alphametic
