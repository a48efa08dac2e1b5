#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "alphametic/study/user_move.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"

namespace alphametic {

/// Where reasoning has come to.
enum class Status : std::uint8_t {
  solved,
  stuck,          ///< The techniques that are on find nothing more.
  contradiction,  ///< The board has no solution.
  ambiguous,      ///< Every candidate left belongs to some solution.
};
std::string_view nameOf(Status status);

struct ExplainOptions {
  TechniqueSet techniques = allTechniques;
  std::vector<UserMove> moves;  ///< Made after the givens and the zero rule, before all else.
  std::stop_token stop;
};

/// A puzzle reasoned through as far as it goes, not yet put into words.
struct Reasoning {
  Status status = Status::stuck;
  bool tooLong = false;  ///< Stuck because a proof would run to thousands of steps.
  bool stopped = false;  ///< Stuck because it was told to stop.
  std::vector<Deduction> steps;
  std::optional<Deduction> deadEnd;
  Board board;  ///< After the last step.

  /// Whether any step is a move of the user's.
  bool hasUserMoves() const;
};

Reasoning reason(const Model& model, const ExplainOptions& options = {});
/// Goes on from steps that have been made already.
Reasoning reasonOn(const Model& model, std::span<const Deduction> steps, const ExplainOptions& options);

/// How things stand on a board where the inquiry has found no step.
Status statusWhenIdle(const Model& model, const Board& board, const framework::Inquiry& inquiry);

/// Those of the steps that are needed to remove some candidates. None if the steps leave any of them.
std::vector<Deduction> stepsThatRemove(const Model& model, std::span<const Deduction> steps, const Values& candidates,
                                       const std::stop_token& stop);

}  // namespace alphametic
