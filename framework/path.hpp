#pragma once

#include <stop_token>

#include "framework/constraint.hpp"

// The search for a way through a puzzle that is easy to follow. Private to this project.
namespace framework {

/// One thing that a constraint can say about a board.
struct Remark {
  Deduction deduction;
  std::uint64_t name = 0;          ///< Tells it from the constraint's other remarks, and is the same on other boards.
  double effort = 0;               ///< For a reader.
  double turning = 0;              ///< The further effort if the remark before it is about something else.
  std::vector<Variable> asides{};  ///< What it says about these may be left out, if nothing needs it.
};

/// What a puzzle knows about its readers.
class Teacher {
 public:
  virtual ~Teacher() = default;

  /// They may depend only on the variables that the constraint watches.
  virtual std::vector<Remark> remarksOf(const Constraint& constraint, const Board& board) = 0;
  /// Removes what goes without saying.
  virtual void settle(Board& board) const = 0;
  virtual bool isDone(const Board& board) const = 0;
  /// The effort of finishing by other means, such as trial and error. Any figure above `limit` may be wrong.
  virtual double effortLeft(const Board& board, double limit) = 0;
  /// Whether the search has had its share of work. It must not depend on the clock.
  virtual bool isTired() const = 0;
  /// So much more than that has been done that even the path in hand is left as it is.
  virtual bool isSpent() const { return false; }
};

/// The remarks that take a settled board to its end, or to where other means are easier, with the least effort that
/// the search finds. None can be left out without adding effort. The same input gives the same path.
std::vector<Remark> easiestPath(Teacher& teacher, const std::vector<const Constraint*>& constraints, const Board& start,
                                const std::stop_token& stop);

}  // namespace framework
