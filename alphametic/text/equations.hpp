#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

// Columns and equations in words, with the digits that are known put in.
namespace alphametic {

/// "A", "A + A" or "10 × α", whatever the weight's sign.
Text termText(const Scene& scene, const Unknown& unknown);
/// With like terms collected and nothing negative: "N = E + 1".
Text collectedText(const Scene& scene, const OpenEquation& equation);
/// A column with its carries named: "9 + 1 + γ = O + 10".
Text equationText(const Scene& scene, std::size_t column);

/// The open letter that stands on both sides of a column, if there is one.
std::optional<Variable> cancellingLetter(const Scene& scene, std::size_t column);
/// "A + B ends in C"; "A + B cannot end in C"; and after "make", "A + B end in C".
enum class Mood : std::uint8_t { stated, denied, wished };
/// A column as a pupil reads it: "S + 1, with any carry, ends in O".
Text columnText(const Scene& scene, std::size_t column, Mood mood = Mood::stated);
/// What a column comes to, if that is known and it adds nothing but an open carry.
std::optional<std::int64_t> carriedAlone(const Scene& scene, std::size_t column);
/// Whether all that a column adds, takes away or multiplies is known.
bool canBeWorkedOut(const Scene& scene, std::size_t column);
/// For such a column: "7 + 5 = 12", "12 − 5 = 7" or "8 × 4 + 3 = 35".
Text arithmeticText(const Scene& scene, std::size_t column);
/// "D = 7, E = 5". A carry is left out unless the scene names carries, or there is nothing else.
Text fillingText(const Scene& scene, const std::vector<Variable>& variables, const Filling& filling);
/// Marks a list of fillings, or a phrase that points at their table, as saying that there are no others.
Text asAllWays(Text list, const std::vector<Variable>& variables, const std::vector<Filling>& fillings);
Table fillingsTable(const Scene& scene, const std::vector<Variable>& variables, const std::vector<Filling>& fillings);

/// Known digits in place of their letters.
CellSpeller asKnown(const Scene& scene);
/// A side of an equation, or `fallback` if it is too long for a sentence.
Text sideText(const Expression& side, const CellSpeller& cell, std::string_view fallback);

/// A side with only its last places (all, for 0), and its value once that is known: "13^2 = 169".
Text endingText(const Scene& scene, Expression side, int places, std::string_view fallback);

}  // namespace alphametic
