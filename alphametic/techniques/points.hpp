#pragma once

#include "alphametic/columns/extremes.hpp"

namespace alphametic {

/// The most fillings that a sentence lists. More are a table.
constexpr std::size_t mostSaid = 4;

/// One thing that a pupil can see in an equation, and what it strikes. An argument is a few of these in a row.
struct Point {
  enum class Kind : std::uint8_t {
    workOut,   ///< At most one letter is open, and few digits would fit it.
    parity,    ///< Everything but the subject is even or known.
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
  double effort = 0;  ///< For a reader; 1 is a line of plain arithmetic.

  /// Whether the two are told in one clause.
  bool joins(const Point& other) const {
    return kind == other.kind && subject == other.subject && kind >= Kind::forced && kind <= Kind::noFit;
  }
};

/// Every point that strikes something. Those about single values come one a value.
std::vector<Point> pointsAbout(const Structure& structure, const ColumnSum& source, const Board& board);

/// Points that strike exactly `removals`, which no filling has, each on the board that those before it leave.
std::vector<Point> argumentFor(const Structure& structure, const ColumnSum& source, Board board,
                               std::vector<Values> removals);
std::size_t clauseCount(const std::vector<Point>& argument);

/// The left side of an equation less its right side.
std::int64_t balanceOf(const OpenEquation& equation, const Filling& values);

/// The digits that would make an equation true for one unknown, whatever its candidates are and the others have taken.
Candidates digitsNeeded(OpenEquation equation, std::size_t unknown, int base);

/// The values with which all unknowns but one push an equation furthest; letters on one side differ.
std::optional<Filling> mostFavourable(const OpenEquation& equation, std::size_t except, Push push);

/// One filling for each set that differ only in the order of the digits that they add.
std::vector<Filling> withoutReorderings(const OpenEquation& equation, const std::vector<Filling>& fillings);

}  // namespace alphametic
