#pragma once

#include <vector>

#include "alphametic/techniques/observations.hpp"
#include "alphametic/techniques/step.hpp"

// The words of the steps that look at one equation, which most techniques share.
namespace alphametic {

/// Where an equation comes from: "Tens: N + R, with any carry, is E + 10". It is a sentence without its full stop.
struct Premise {
  Scene scene;  ///< Says what the rest of the step calls the carries.
  Text text;
  Text brief;                   ///< For when the text leaves no room for the argument.
  bool hasConsequence = false;  ///< It has a "so" of its own, so a conclusion needs a new sentence.
};

Premise columnPremise(const Scene& scene, std::size_t column);

/// How many clauses a step about this equation has room for.
inline std::size_t mostClauses(const ColumnSum& source) { return source.parts().size() == 1 ? 3 : 2; }

/// Gives a step the premise and the observations that lead to its removals or its dead end. It finds the observations
/// if there are none.
void tellArgument(const Premise& premise, const ColumnSum& source, std::vector<Observation> observations, Step& step);

/// "7 + 5 = 12 or 7 + 6 = 13", or "the ways in the table", which the step then cites.
Text waysText(const Scene& scene, const OpenEquation& equation, const std::vector<Filling>& fillings, Step& step);

}  // namespace alphametic
