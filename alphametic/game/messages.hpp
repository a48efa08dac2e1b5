#pragma once

#include <stop_token>

#include "alphametic/game/run.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

// What Play tells the player.

/// For a run with every digit in: why its sum is false.
std::string falseSumText(const Run& run);

/// One line: what the hint did, and whether its digit was forced or one of several choices.
std::string hintHeadline(const Puzzle& puzzle, const Hint& hint);

struct HintReason {
  Text text;
  Table table{};
};
/// For a forced hint, the few lines that lead to its digit from those of the player's digits that it needs.
std::vector<HintReason> hintReasons(const Model& model, const Hint& hint, const std::stop_token& stop = {});

}  // namespace alphametic
