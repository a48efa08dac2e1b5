#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "alphametic/columns/extremes.hpp"

namespace alphametic {

/// One thing that a pupil can see in an equation, and what it strikes. An argument is a few of these in a row.
struct Observation {
  enum class Kind : std::uint8_t {
    workOut,   ///< At most one letter is open, and few digits would fit it.
    parity,    ///< Everything but the subject is even or known.
    multiple,  ///< The same with another factor.
    timesOne,  ///< A product is one of its own factors, which is the subject.
    tooSmall,  ///< With the others as favourable as they can be, the left side is still too small,
    tooLarge,  ///< or still too large.
    follows,   ///< The other letter's digits give the subject's.
    forced,    ///< A value would give the other letter a digit that it cannot have.
    clash,     ///< A value would give the two other letters one digit.
    noFit,     ///< With a value, no digits fit the others. The reader has to search.
    ways,      ///< The fillings are few enough to list.
  };

  Kind kind = Kind::noFit;
  Variable subject{};
  std::vector<Values> struck;
  double effort = 0;
  double hiddenTries = 0;

  /// Whether the two are told in one clause.
  bool joins(const Observation& other) const {
    return kind == other.kind && subject == other.subject && kind >= Kind::forced && kind <= Kind::noFit;
  }
};

/// Every observation that strikes something. Those about single values come one a value.
std::vector<Observation> observationsAbout(const ColumnSum& source, const Board& board);

/// Points that strike exactly `removals`, which no filling has, each on the board that those before it leave.
std::vector<Observation> argumentFor(const ColumnSum& source, Board board, std::vector<Values> removals);
/// The easiest argument that leaves some unknown of an equation without a filling with nothing.
std::vector<Observation> deadEndArgument(const ColumnSum& source, const Board& board);
std::size_t clauseCount(const std::vector<Observation>& argument);

/// The largest factor of the weights of all unknowns but one. 0 if there are no others.
std::int64_t factorOfOthers(const OpenEquation& equation, std::size_t except);

/// The left side of an equation less its right side.
std::int64_t balanceOf(const OpenEquation& equation, const Filling& values);

/// The digits that would make an equation true for one unknown, whatever its candidates are and the others have taken.
Candidates digitsNeeded(OpenEquation equation, std::size_t unknown, int base);

/// The values with which all unknowns but one push an equation furthest; letters on one side differ.
std::optional<Filling> mostFavourable(const OpenEquation& equation, std::size_t except, Push push);

/// How many choices a reader goes through to see that an equation has only these fillings.
double triesToFind(OpenEquation equation, const std::vector<Filling>& fillings);

/// Whether the equation has fillings only if two of its letters, at these places, are the same digit.
bool wouldClash(OpenEquation equation, const std::vector<std::size_t>& pair, int base);

/// The fillings that are still among `fillings` in every order of the digits that they add.
std::vector<Filling> trueInAnyOrder(const OpenEquation& equation, std::vector<Filling> fillings);
/// One filling for each set that differ only in the order of the digits that they add.
std::vector<Filling> withoutReorderings(const OpenEquation& equation, const std::vector<Filling>& fillings);

}  // namespace alphametic
