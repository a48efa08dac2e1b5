#pragma once

#include <span>
#include <variant>

#include "alphametic/study/prod.hpp"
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

/// Steps by some of the constraints that strike all the targets, and as little else as can be. Empty if there are none.
std::vector<Deduction> stepsThatStrike(const Model& model, Board board, const std::vector<Values>& targets,
                                       const std::vector<const framework::Constraint*>& constraints,
                                       const std::stop_token& stop);

/// What a student gives as the reason for a move: a technique, or the structure's columns that stand at the place
/// that they point at. In a long multiplication or division, that is often more than one.
using Grounds = std::variant<std::vector<std::size_t>, Technique>;

/// The steps by which the grounds show a strike or a choice; empty if they do not. It never looks at the solutions, so
/// it cannot tell a wrong move from a true one that is not shown.
std::vector<Deduction> proofOfMove(const Model& model, const Board& board, Prod move, const Grounds& grounds,
                                   const std::stop_token& stop = {});

/// A contradiction that the classic rules can see at once, without a step in between.
std::optional<Deduction> plainContradiction(const Model& model, const Board& board, const std::stop_token& stop = {});

}  // namespace alphametic
