#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "framework/board.hpp"

namespace framework {

/// A way of reasoning, numbered from 0 to 63 by the puzzle. Lower numbers are easier for a person and are tried first.
enum class Technique : std::uint8_t {};

class TechniqueSet {
 public:
  constexpr TechniqueSet() = default;
  constexpr TechniqueSet(std::initializer_list<Technique> techniques) {
    for (const Technique technique : techniques) set(technique, true);
  }
  static constexpr TechniqueSet all() { return TechniqueSet(~std::uint64_t{0}); }
  /// The technique and all easier ones.
  static constexpr TechniqueSet upTo(Technique hardest) { return TechniqueSet(bit(hardest) | (bit(hardest) - 1)); }

  constexpr bool contains(Technique technique) const { return (bits_ & bit(technique)) != 0; }
  constexpr void set(Technique technique, bool on) { bits_ = on ? bits_ | bit(technique) : bits_ & ~bit(technique); }
  constexpr TechniqueSet operator&(TechniqueSet other) const { return TechniqueSet(bits_ & other.bits_); }
  constexpr TechniqueSet operator|(TechniqueSet other) const { return TechniqueSet(bits_ | other.bits_); }
  constexpr bool operator==(const TechniqueSet&) const = default;

 private:
  constexpr explicit TechniqueSet(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t bit(Technique technique) { return std::uint64_t{1} << static_cast<int>(technique); }
  std::uint64_t bits_ = 0;
};

class Constraint;
struct Deduction;

/// An assumption and what follows from it. In a what-if, the last step is the contradiction.
struct Case {
  Values assumption;
  std::vector<Deduction> steps;
  std::vector<Values> further{};  ///< In a table, what the row assumes of other variables.

  std::vector<Values> assumed() const {
    std::vector<Values> all{assumption};
    all.insert(all.end(), further.begin(), further.end());
    return all;
  }
};

/// One step of reasoning, or one move of the user's.
struct Deduction {
  /// The constraint that found it, owned by the rulebook. Null for a move of the user's.
  const Constraint* source = nullptr;
  /// Only candidates that were standing.
  std::vector<Values> removals;
  /// The board has no solution. A contradiction removes nothing.
  bool contradiction = false;
  /// The premises, as a type that the source chooses. Wording them is the puzzle's job.
  std::any reason;
  /// A what-if's cases, whose failure justifies the removals, or the rows of a table.
  std::vector<Case> cases;
};

/// The reason of a table: its cases are every way to meet its source or, if that is what-if, every candidate of
/// `variable`. A case that survives has no steps. Any other has one, a table in turn. With no cases it is a dead end.
struct EveryWay {
  Variable variable{};
  /// The variables of each group can be swapped, so the cases have their values in rising order only.
  std::vector<std::vector<Variable>> swappable{};
};

inline bool isTable(const Deduction& step) { return std::any_cast<EveryWay>(&step.reason) != nullptr; }

/// The reason of a move made by selection().
struct Selected {
  int value = 0;
};

/// The user's move that leaves a variable with `value` alone, or with nothing if that value has already gone.
inline Deduction selection(const Board& board, Variable variable, int value) {
  Deduction move;
  move.removals.push_back({variable, board[variable] - Candidates{value}});
  move.reason = Selected{value};
  return move;
}

/// The reason of a move made by supposition().
struct Supposed {
  std::vector<Values> kept;
};

/// The user's move that leaves each of several variables with some values alone.
inline Deduction supposition(const Board& board, std::vector<Values> kept) {
  Deduction move;
  for (const Values& some : kept) move.removals.push_back({some.variable, board[some.variable] - some.values});
  move.reason = Supposed{std::move(kept)};
  return move;
}

/// What a selection or a supposition keeps. Nothing for any other step.
inline std::vector<Values> supposedBy(const Deduction& step) {
  if (step.source != nullptr) return {};
  if (const auto* chosen = std::any_cast<Selected>(&step.reason))
    return {{step.removals.front().variable, {chosen->value}}};
  const auto* supposed = std::any_cast<Supposed>(&step.reason);
  return supposed != nullptr ? supposed->kept : std::vector<Values>{};
}

/// A user's move on another board. One that keeps some values strikes all the others that stand there.
inline Deduction madeOn(const Board& board, Deduction move) {
  if (std::vector<Values> kept = supposedBy(move); !kept.empty())
    move.removals = supposition(board, std::move(kept)).removals;
  for (Values& gone : move.removals) gone.values = gone.values & board[gone.variable];
  return move;
}

inline bool strikesNothing(const Deduction& step) {
  return std::ranges::all_of(step.removals, [](const Values& gone) { return gone.values.empty(); });
}

/// The user's move that takes `value` from a variable.
inline Deduction discard(const Board& board, Variable variable, int value) {
  Deduction move;
  move.removals.push_back({variable, board[variable] & Candidates{value}});
  return move;
}

}  // namespace framework
