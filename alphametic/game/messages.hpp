#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "alphametic/game/run.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

// What Play tells the player.

/// For a run with every digit in: why its sum is false.
std::string falseSumText(const Run& run);

/// What the hint did, beyond giving a digit that was forced.
std::string hintHeadline(const Run& run, const Hint& hint);

/// The whole position as a screen reader should hear it, the selected letter or carry first.
std::string positionText(const Run& run, std::optional<Variable> selected);

}  // namespace alphametic
