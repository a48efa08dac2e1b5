#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "alphametic/text/phrases.hpp"

// A sentence must be true from the solved variables and from what it prints. These find what else it rests on.
namespace alphametic {

struct Premises {
  std::vector<Values> limits;  ///< What has to be recalled of the open variables.
  bool areTooMany = false;     ///< If so, the sentence points at the candidates instead.
  Board board;                 ///< With no more struck from those variables than the sentence needs.

  bool empty() const { return limits.empty() && !areTooMany; }
};

/// Gives each open variable in turn back the values that a reader of `said` would still allow it, as long as the
/// sentence `holds`.
Premises premisesFor(const Scene& scene, const std::vector<Variable>& variables, const Text& said,
                     const std::function<bool(const Board&)>& holds);

/// "since U is at most 5, {clause}". With no clause, the premises are one.
Text since(const Scene& scene, const Premises& premises, const Text& clause);
/// "the digits left", or "the candidates left" if the premises are too many to recall.
Text whatIsLeft(const Premises& premises);
/// since(), for a clause that has whatIsLeft() in it.
inline Text sinceFew(const Scene& scene, const Premises& premises, const Text& clause) {
  return premises.areTooMany ? clause : since(scene, premises, clause);
}

/// Those of `all` that a reader of `said` would still allow a variable.
Candidates valuesAfter(const Text& said, Variable variable, Candidates all);

/// What `facts` deny on a board of the one variable that a step removes from. Nothing for a dead end.
inline std::optional<Values> deniedBy(const Text& facts, const std::vector<Values>& removed, const Board& board) {
  if (removed.empty()) return std::nullopt;
  const Variable subject = removed.front().variable;
  return Values{subject, board[subject] - valuesAfter(facts, subject, board[subject])};
}

/// Adds to the last sentence of a step whatever its conclusions rest on that it has not said.
void recallUnsaid(const Scene& scene, const Deduction& deduction, Text& text);

}  // namespace alphametic
