#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "alphametic/columns/open_equation.hpp"

namespace alphametic {

/// A value for each unknown of an equation that makes it true, with different digits for different letters.
using Filling = std::vector<int>;

/// The values that the unknown at `index` has in some of the fillings.
inline Candidates valuesIn(const std::vector<Filling>& fillings, std::size_t index) {
  Candidates values;
  for (const Filling& filling : fillings) values.insert(filling[index]);
  return values;
}

/// How many choices a reader goes through to fill in letters that have so many digits each, where 0 stands for none.
/// The letter with the most is worked out, and two that are alike are tried in one order only.
double triesToFill(std::span<const int> choices, bool haveAlikePair);

/// For each unknown, the values that some filling gives it; nothing if there is no filling.
/// In a base above 16, a column of many letters may keep values that only fillings with repeated digits have.
std::optional<std::vector<Candidates>> supportedValues(const OpenEquation& equation);

/// Visits the fillings in any order, until the visitor gives false. False if it did, or if they are too hard to find.
bool forEachFilling(const OpenEquation& equation, const std::function<bool(const Filling&)>& visit);
/// All fillings in rising order; nothing if there are more than `most`, or if they are too hard to find.
std::optional<std::vector<Filling>> listFillings(const OpenEquation& equation, std::size_t most);
/// The first fillings that turn up, at most `most`, in rising order.
std::vector<Filling> someFillings(const OpenEquation& equation, std::size_t most);

inline Board filledWith(Board board, const std::vector<Variable>& open, const Filling& way) {
  for (std::size_t at = 0; at < open.size(); ++at) board[open[at]] = {way[at]};
  return board;
}

}  // namespace alphametic
