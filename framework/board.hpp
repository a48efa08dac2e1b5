#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "framework/candidates.hpp"

namespace framework {

/// Names one unknown of a puzzle. Variables are numbered from 0, in the order they were added.
enum class Variable : std::uint32_t {};

constexpr std::size_t indexOf(Variable variable) { return static_cast<std::size_t>(variable); }
constexpr Variable variableAt(std::size_t index) { return static_cast<Variable>(index); }

/// Some values of one variable: those that a step removes, or that a case assumes.
struct Values {
  Variable variable{};
  Candidates values;
  bool operator==(const Values&) const = default;
};

inline std::vector<Variable> variablesOf(const std::vector<Values>& all) {
  std::vector<Variable> variables;
  variables.reserve(all.size());
  for (const Values& some : all) variables.push_back(some.variable);
  return variables;
}

/// Adds further removals to a list that names each variable once.
inline void addRemovals(std::vector<Values>& removals, const std::vector<Values>& further) {
  for (const Values& gone : further) {
    const auto same = std::ranges::find(removals, gone.variable, &Values::variable);
    if (same == removals.end()) {
      removals.push_back(gone);
    } else {
      same->values = same->values | gone.values;
    }
  }
}

/// The candidates of every variable at one moment.
class Board {
 public:
  Variable add(Candidates candidates) {
    candidates_.push_back(std::move(candidates));
    return variableAt(candidates_.size() - 1);
  }
  std::size_t size() const { return candidates_.size(); }
  const Candidates& operator[](Variable variable) const { return candidates_[indexOf(variable)]; }
  Candidates& operator[](Variable variable) { return candidates_[indexOf(variable)]; }

  void remove(const Values& gone) { (*this)[gone.variable] = (*this)[gone.variable] - gone.values; }
  void remove(const std::vector<Values>& removals) {
    for (const Values& gone : removals) remove(gone);
  }
  void keepOnly(const Values& kept) { (*this)[kept.variable] = (*this)[kept.variable] & kept.values; }
  void restore(const Values& back) { (*this)[back.variable] = (*this)[back.variable] | back.values; }

  /// A variable with no candidates. Only a user's move can leave one: a constraint reports a contradiction instead.
  std::optional<Variable> emptyVariable() const {
    const auto found = std::find_if(candidates_.begin(), candidates_.end(), [](const auto& c) { return c.empty(); });
    if (found == candidates_.end()) return std::nullopt;
    return variableAt(static_cast<std::size_t>(found - candidates_.begin()));
  }

  bool operator==(const Board&) const = default;

 private:
  std::vector<Candidates> candidates_;
};

}  // namespace framework
