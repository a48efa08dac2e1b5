#pragma once

#include <any>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "framework/deduction.hpp"

namespace framework {

class Rulebook;

/// The terms on which a board is examined. Most constraints ignore it; what-if reasons with the other constraints.
struct Inquiry {
  const Rulebook& rules;
  TechniqueSet techniques = TechniqueSet::all();
  std::stop_token stop{};
  /// Set by a constraint that found nothing because the proof would be too long to read.
  bool gaveUp = false;
};

/// One thing that a constraint can say about a board, and what it takes a reader to follow it.
struct Offer {
  Deduction deduction;
  double effort = 0;               ///< Beyond that of any step of its technique.
  double hiddenTries = 0;          ///< How many choices a reader has to try that its words do not show.
  std::uint64_t name = 0;          ///< Tells it from the constraint's other offers, and is the same on other boards.
  double turning = 0;              ///< The further effort if the step before it is another constraint's.
  std::vector<Variable> asides{};  ///< What it says about these may be left out, if nothing needs it.
};

/// One technique applied to one part of a puzzle. Its answers depend only on the board and, if it says so, on which
/// techniques are on. Threads share it.
class Constraint {
 public:
  Constraint(Technique technique, std::vector<Variable> watched)
      : technique_(technique), watched_(std::move(watched)) {}
  Constraint(const Constraint&) = delete;
  Constraint& operator=(const Constraint&) = delete;
  virtual ~Constraint() = default;

  Technique technique() const { return technique_; }
  /// Every variable that examine() reads.
  const std::vector<Variable>& watched() const { return watched_; }

  /// Nothing, a deduction or a contradiction. No variable on the board is empty.
  virtual std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const = 0;

  /// What examine() would remove, in one call or several, without the reasons; false on a contradiction.
  /// Look-ahead calls this very often, so a costly constraint should override it. It may then remove less, as long
  /// as it still rejects a full board that breaks the constraint.
  virtual bool narrow(const Board& board, Inquiry& inquiry, std::vector<Values>& removals) const;

  /// All that it can say, in the smallest parts, for a planner to choose from. By default, what examine() finds.
  virtual std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const;

  /// One of its own steps, made again on another board as far as it holds there. By default, what examine() finds.
  virtual std::optional<Deduction> repeat(const Board& board, const Deduction& /*step*/, Inquiry& inquiry) const {
    return examine(board, inquiry);
  }

  /// A technique that finds all that this constraint does. Look-ahead skips this one while that one is on.
  virtual std::optional<Technique> coveredBy() const { return std::nullopt; }

  /// The parts of the puzzle that it reads, such as columns, numbered as the puzzle likes.
  virtual std::vector<std::size_t> parts() const { return {}; }

  /// Whether examine() reads the inquiry's techniques. It is then examined again when they change.
  virtual bool heedsOtherTechniques() const { return false; }

 protected:
  /// The step that makes `removals`: nothing if none of them stands, a contradiction if they empty a variable.
  std::optional<Deduction> conclude(const Board& board, std::vector<Values> removals, std::any reason = {}) const;
  Deduction contradiction(std::any reason = {}) const;

 private:
  Technique technique_;
  std::vector<Variable> watched_;
};

}  // namespace framework
