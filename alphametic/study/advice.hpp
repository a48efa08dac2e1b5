#pragma once

#include <span>
#include <variant>

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"

// Answers to a student's questions about work in progress. `steps` is always the history so far.

namespace alphametic {

/// "Am I right so far?"
struct Progress {
  enum class Verdict : std::uint8_t { onTrack, astray, noSolution, unknown };
  Verdict verdict = Verdict::unknown;
  std::size_t firstWrongStep = 0;  ///< When astray: the user's move after which no solution was left.
};
Progress checkProgress(const Model& model, std::span<const Deduction> steps, const std::stop_token& stop = {});

/// What a student gives as the reason for a strike: one of the structure's columns, or a technique.
using Grounds = std::variant<std::size_t, Technique>;

struct Judgement {
  enum class Verdict : std::uint8_t { follows, notShownYet, wrong, unknown };
  Verdict verdict = Verdict::unknown;
  std::vector<Deduction> proof;  ///< When it follows: the steps that strike it.
};
Judgement judgeStrike(const Model& model, std::span<const Deduction> steps, Variable variable, int value,
                      Grounds grounds, const std::stop_token& stop = {});

/// A contradiction that the classic rules can see at once, without a step in between.
std::optional<Deduction> plainContradiction(const Model& model, const Board& board, const std::stop_token& stop = {});

}  // namespace alphametic
