#pragma once

#include <cstdint>
#include <span>
#include <stop_token>

#include "alphametic/techniques/model.hpp"

namespace alphametic {

/// "Am I right so far?"
struct Progress {
  enum class Verdict : std::uint8_t { onTrack, astray, noSolution, unknown };
  Verdict verdict = Verdict::unknown;
  std::size_t firstWrongStep = 0;  ///< When astray: the user's move after which no solution was left.
};
/// `steps` is the history so far.
Progress checkProgress(const Model& model, std::span<const Deduction> steps, const std::stop_token& stop = {});

}  // namespace alphametic
