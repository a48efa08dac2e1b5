#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "alphametic/techniques/model.hpp"

// What a dead end proves about the user's suppositions. Every step of a case is made again on the case's own board, and
// a move of the user's counts there only as far as it is in plain sight, so the result is as sound as any deduction.

namespace alphametic {

/// The what-if step against `kept`, if `line` still ends in a contradiction when only that is supposed on `board`.
/// Against the values of one variable, it strikes them. Against a row of several, it strikes nothing.
std::optional<Deduction> refuteAlong(const Model& model, const Board& board, std::vector<Values> kept,
                                     std::span<const Deduction> line, const std::stop_token& stop = {});

struct Refutation {
  std::size_t supposition = 0;  ///< Its place among the steps.
  Board board;                  ///< Before it.
  Deduction step;               ///< To be made in its place.
  bool trustsStrikes = false;   ///< It needs strikes that the user made before, and that nothing in sight proves.
};

/// For a history that ends in a contradiction or with a variable empty: refutes the earliest supposition that fails
/// without the later ones. `culprits` are the places of moves that suffice for the dead end.
std::optional<Refutation> refutationOf(const Model& model, std::span<const Deduction> steps,
                                       std::span<const std::size_t> culprits, const std::stop_token& stop = {});

}  // namespace alphametic
