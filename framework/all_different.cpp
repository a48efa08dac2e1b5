#include "framework/all_different.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace framework {
namespace {

std::vector<Values> takeFromOthers(const Board& board, const std::vector<Variable>& group, const Claim& claim) {
  std::vector<Values> removals;
  for (const Variable other : group) {
    const std::uint64_t lost = board[other].bits() & claim.values.bits();
    if (lost != 0 && std::find(claim.variables.begin(), claim.variables.end(), other) == claim.variables.end()) {
      removals.push_back({other, Candidates::fromBits(lost)});
    }
  }
  return removals;
}

class Taken final : public Constraint {
 public:
  // Others gain the value back only through undo, but that needs a new look too, so the whole group is watched.
  Taken(Technique technique, const std::vector<Variable>& group, Variable owner)
      : Constraint(technique, group), owner_(owner) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    std::vector<Values> removals;
    narrow(board, inquiry, removals);
    if (removals.empty()) return std::nullopt;
    return conclude(board, std::move(removals), Claim{{owner_}, board[owner_]});
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    if (!board[owner_].solved()) return true;
    for (const Variable other : watched()) {
      if (other != owner_ && (board[other].bits() & board[owner_].bits()) != 0) {
        removals.push_back({other, board[owner_]});
      }
    }
    return true;
  }

 private:
  Variable owner_;
};

class LastPlace final : public Constraint {
 public:
  LastPlace(Technique technique, const std::vector<Variable>& group, Candidates values)
      : Constraint(technique, group), values_(std::move(values)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    for (const Variable variable : watched()) {
      twice |= once & board[variable].bits();
      once |= board[variable].bits();
    }
    const Candidates homeless = values_ - Candidates::fromBits(once);
    if (!homeless.empty()) return contradiction(Claim{{}, {homeless.min()}});
    for (const Variable variable : watched()) {
      const Candidates alone = Candidates::fromBits(board[variable].bits() & ~twice & values_.bits());
      if (alone.empty() || board[variable].solved()) continue;
      const Candidates value{alone.min()};
      return conclude(board, {{variable, board[variable] - value}}, Claim{{variable}, value});
    }
    return std::nullopt;
  }

 private:
  Candidates values_;
};

class Subset final : public Constraint {
 public:
  using Constraint::Constraint;

  /// Tries each union of candidate sets as the pool, and takes the smallest pool that is used up.
  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    Search search;
    for (const Variable variable : watched()) {
      if (!board[variable].solved()) search.open.push_back(board[variable].bits());
    }
    search.bestSize = static_cast<int>(search.open.size());
    search.grow(0, 0);
    if (search.best == 0) return std::nullopt;

    Claim claim{{}, Candidates::fromBits(search.best)};
    for (const Variable variable : watched()) {
      if (!board[variable].solved() && claim.values.includes(board[variable])) claim.variables.push_back(variable);
    }
    if (static_cast<int>(claim.variables.size()) > search.bestSize) return contradiction(claim);
    std::vector<Values> removals = takeFromOthers(board, watched(), claim);
    // A solved variable's clash with the pool is the simpler "taken" step.
    std::erase_if(removals, [&](const Values& gone) { return board[gone.variable].solved(); });
    return conclude(board, std::move(removals), claim);
  }

 private:
  struct Search {
    std::vector<std::uint64_t> open;
    std::uint64_t best = 0;
    int bestSize = 0;
    int poolsLeft = 20000;  // Never reached with ten values; keeps groups of dozens quick.

    void grow(std::size_t from, std::uint64_t pool) {
      for (std::size_t index = from; index < open.size() && poolsLeft > 0; ++index) {
        const std::uint64_t grown = pool | open[index];
        if (grown == pool) continue;
        const int size = std::popcount(grown);
        if (size >= bestSize) continue;
        --poolsLeft;
        if (isUsedUp(grown, size)) {
          best = grown;
          bestSize = size;
        } else {
          grow(index + 1, grown);
        }
      }
    }

    bool isUsedUp(std::uint64_t pool, int size) const {
      int inside = 0;
      bool wantedOutside = false;
      for (const std::uint64_t candidates : open) {
        const bool within = (candidates & ~pool) == 0;
        inside += within ? 1 : 0;
        wantedOutside = wantedOutside || (!within && (candidates & pool) != 0);
      }
      return inside > size || (inside == size && wantedOutside);
    }
  };
};

}  // namespace

void addAllDifferent(Rulebook& rules, const std::vector<Variable>& group, AllDifferentTechniques techniques,
                     std::uint64_t usable) {
  Candidates values;
  for (const Variable variable : group) {
    rules.add<Taken>(techniques.taken, group, variable);
    values = values | (rules.start()[variable] & Candidates::fromBits(usable));
  }
  if (values.size() == static_cast<int>(group.size())) rules.add<LastPlace>(techniques.lastPlace, group, values);
  rules.add<Subset>(techniques.subset, group);
}

}  // namespace framework
