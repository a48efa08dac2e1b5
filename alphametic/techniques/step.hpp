#pragma once

#include <functional>
#include <span>

#include "alphametic/columns/structure.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

struct CaseStory;

/// A deduction or a user's move, in words.
struct Step {
  std::optional<framework::Technique> technique;  ///< Nothing for the user's own move.
  Text text;
  std::vector<std::size_t> columns;  ///< Among the structure's columns.
  std::optional<std::size_t> block;  ///< The equation that it rests on, if any.
  std::vector<Values> removed;
  bool contradiction = false;
  std::vector<CaseStory> cases;
  /// The letters and carries that its argument is about.
  std::vector<Variable> subjects;
  /// A relation between its two subjects that the step shows, such as "N = E + 1".
  std::string relation;
  /// Set if there are more fillings than the text lists. They are worked out only when someone looks.
  std::function<Table()> table;

  std::string_view id() const;
  std::string_view title() const;
  /// Cases at all depths.
  std::size_t caseCount() const;
};

struct CaseStory {
  Values assumption;
  std::string text;         ///< "Suppose γ = 1."
  std::vector<Step> steps;  ///< The last is the dead end.
};

/// Puts a deduction into words. `before` is the board that it was made on.
Step narrate(const Structure& structure, const Board& before, const Deduction& deduction);
/// The same for deductions that follow one another from `board`.
std::vector<Step> narrateInTurn(const Structure& structure, Board board, std::span<const Deduction> deductions);
/// The dead end of a board on which a user's move has left a variable empty.
Step narrateEmpty(const Structure& structure, Variable variable);

}  // namespace alphametic
