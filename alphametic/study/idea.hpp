#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/study/user_move.hpp"
#include "alphametic/techniques/model.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// What a hint points at.
struct Idea {
  Step line;
  /// The tidying before it, and then the line itself or the steps that lead to its dead end.
  std::vector<Deduction> steps{};
  /// Where only trying will do: the first thing to suppose, after the steps.
  std::optional<Values> toTry{};
};

/// "Look at the tens column." Like methodOf(), it names no digit.
Text whereToLook(const Structure& structure, const Step& step);

/// What sort of thinking finds a step.
Text methodOf(const Step& step);

/// The next line of the worked solution from a board or, where that would try cases, any idea that is left.
/// Nothing if the techniques find no more.
std::optional<Idea> nextIdea(const Model& model, const Board& board, TechniqueSet techniques,
                             const std::stop_token& stop = {});

/// The easiest technique's way to show a move on this board without supposing anything, if there is one.
std::optional<Idea> ideaBehind(const Model& model, const Board& board, UserMove move, const std::stop_token& stop = {});

}  // namespace alphametic
