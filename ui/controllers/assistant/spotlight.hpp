#pragma once

#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// What the board lights up.
struct Spotlight {
  const Step* step = nullptr;
  bool showsStrikes = false;
  std::vector<const CaseStory*> cases{};  ///< The assumptions under which the board is shown.
  bool isOnEarlierBoard = false;
  std::vector<Values> tried{};  ///< What a row of a table supposes.

  bool isAbout(Variable variable) const;
  /// The values that a case or a row only supposes.
  Candidates supposed(Variable variable) const;
  bool operator==(const Spotlight&) const = default;
};

}  // namespace alphametic::ui
