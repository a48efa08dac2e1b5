#pragma once

#include <optional>
#include <span>
#include <vector>

#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// What the board lights up.
struct Highlight {
  const Step* step = nullptr;
  bool showsStrikes = false;
  std::vector<const CaseStory*> cases{};  ///< The assumptions under which the board is shown.
  bool isOnEarlierBoard = false;
  std::vector<Values> tried{};  ///< What a row of a table supposes.

  std::optional<Board> proven{};  ///< The board before the user's first supposition.

  /// Notes the suppositions among the steps that led to the board.
  void noteSuppositions(Board start, std::span<const Step> steps);
  /// Whether a value has gone from a board, or is alone there, only because of the user's suppositions.
  bool isUnproven(const Board& board, Variable variable, int value) const;
  /// Whether the variable's digit, if it has one, is only supposed.
  bool doubts(Variable variable) const {
    return !supposed(variable).empty() || (proven && !(*proven)[variable].solved());
  }
  bool isAbout(Variable variable) const;
  /// The values that a case or a row only supposes.
  Candidates supposed(Variable variable) const;
  bool operator==(const Highlight&) const = default;
};

}  // namespace alphametic::ui
