#pragma once

#include <variant>

#include "alphametic/columns/extremes.hpp"
#include "alphametic/puzzle/interval.hpp"
#include "framework/all_different.hpp"

// The premises that the alphametic constraints attach to their deductions. All-different steps carry a
// framework::Claim instead. A reason names what it would strike wherever its step may be a contradiction.

namespace alphametic {

/// The letters that the zero rule or a given speaks of.
struct StatedReason {
  std::vector<Values> struck;
};

/// An argument about one column, or about one equation made from columns.
struct EquationReason {
  /// All the fillings, which are few. None: a contradiction.
  struct Table {
    std::vector<Filling> fillings;
  };
  /// There are many fillings, but none has the struck values of this unknown.
  struct Misfit {
    std::size_t unknown = 0;
    Candidates struck;
  };
  /// Two letters of the column have one digit.
  struct Clash {};
  /// Everything but this unknown is even or known. With no such unknown, the sides differ in parity.
  struct Parity {
    std::optional<std::size_t> unknown;
    bool odd = false;
  };
  /// Pushed as far as the candidates go, the equation passes balance by only `spare`.
  struct Room {
    Push push = Push::up;
    std::int64_t spare = 0;
  };
  /// With the unknown, if any, at its struck values, even the most favourable digits fall short of balance.
  struct Shortfall {
    Push push = Push::up;
    std::optional<std::size_t> unknown;
    Candidates struck;
    Extreme best;
  };
  /// Two letters determine each other.
  struct Relation {
    bool isNew = false;
  };
  using Argument = std::variant<Table, Misfit, Clash, Parity, Room, Shortfall, Relation>;

  const ColumnSum* source = nullptr;
  OpenEquation equation;
  Argument argument;
  /// Crowding: outside letters, and the digits that they must share. Nines: the open letters, and their digits.
  framework::Claim others{};
  /// Nines: how many times the total of the open letters was taken off.
  std::int64_t totalTaken = 0;
};

/// A row of a multiplication is, or is not, a copy of the number above it, or is not 0.
struct MultiplierReason {
  enum class Finding : std::uint8_t { copy, noCopy, notZero, neither };
  std::size_t block = 0;
  Finding finding = Finding::copy;
};

/// With a variable, if any, at its struck values, the two sides of a block lie apart.
struct EstimateReason {
  std::size_t block = 0;
  std::optional<Values> struck;
  Interval left;
  Interval right;
};

/// The ways for a block's last `places` digits to agree, or, if `places` is 0, for the whole of it to be true.
struct TrialReason {
  std::size_t block = 0;
  int places = 0;
  std::vector<Variable> variables;
  std::vector<Filling> fillings;
  Expression valueless{};  ///< If not empty, nothing was tried: the known digits leave this part without a value.
};

}  // namespace alphametic
