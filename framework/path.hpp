#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "framework/constraint.hpp"

// The search for a way to a goal that is easy to follow. Private to this project.
namespace framework {

/// What a puzzle has to say about a goal, and about its readers.
class PathProblem {
 public:
  virtual ~PathProblem() = default;

  /// Those that may be used, with their whole effort. They depend only on the variables that the constraint watches.
  virtual std::vector<Offer> offersOf(const Constraint& constraint, const Board& board) = 0;
  /// Removes what goes without saying.
  virtual void settle(Board& board) const = 0;
  virtual bool isDone(const Board& board) const = 0;
  /// The effort of finishing by other means, such as a table. Any figure above `limit` may be wrong.
  virtual double effortLeft(const Board& board, double limit) = 0;
  /// Grows with the time that all this has taken, but does not depend on the clock.
  virtual std::uint64_t work() const = 0;
};

struct PathLimits {
  int rounds = 1;
  std::uint64_t workForRounds = UINT64_MAX;  ///< After this much, no new round starts,
  std::uint64_t workInAll = UINT64_MAX;      ///< and after this much, even the path in hand is left as it is.
};

/// The offers that take a settled board to the goal, or to where other means are easier, with the least effort that
/// the search finds. None can be left out without adding effort. The same input gives the same path.
std::vector<Deduction> easiestPath(PathProblem& problem, const std::vector<const Constraint*>& constraints,
                                   const Board& start, PathLimits limits, const std::stop_token& stop);

}  // namespace framework
