// The numbers that steer which reasoning is shown. None can make a step unsound. Each technique's own effort is in its
// entry. An effort of 1 is a line of plain arithmetic; the others were set by reading what the planner then chooses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace alphametic::tuning {

// What one step may hold.

/// More choices than this are too many to try with a pencil and take on trust, so they have to be shown.
constexpr double mostHiddenTries = 10;
/// More ways than this are easier to read as a table than in a sentence.
constexpr std::size_t mostWaysSaid = 4;
/// A step recalls this many earlier findings. Beyond that it points at the candidates.
constexpr std::size_t mostPremises = 4;
/// A wording with more numbers, names and places gives way to a briefer one, so that a step fits a card.
constexpr int mostQuantities = 42;

// The effort of an observation about one equation.

constexpr double plainObservation = 0.5;  ///< A parity, a limit or a forced digit: half a line.
constexpr double perDigitNamed = 0.2;     ///< Each letter or digit that it has to name is a little more to hold.
constexpr double perWay = 0.3;            ///< A way to fill a column is a small sum to check.
constexpr double perHiddenTry = 0.1;      ///< A try is quick, but the reader has to think of it.
constexpr double bareRefusal = 5;         ///< "Nothing fits" gives no insight, so nearly anything else is better.

// The effort of adding columns together, beyond the technique's own.

constexpr double perDoubling = 3;      ///< Doubling a whole column needs paper.
constexpr double perLargeFactor = 8;   ///< Any larger factor, of a column or of a letter, is algebra and not insight.
constexpr double heaviestAlgebra = 8;  ///< Above this, a table is always easier to trust.

constexpr double perTermCollected = 0.4;  ///< Each letter's place values have to be added up.
constexpr double perPartOfSum = 0.8;      ///< It takes more to think of reading only some columns as numbers.
/// More letters than this make a line of algebra that a pupil cannot take in.
constexpr int mostLettersCollected = 4;

// Whole numbers.

/// A range that strikes no digit must shrink to this share, or two rows could take turns for a hundred steps.
constexpr double leastNarrowing = 0.75;
constexpr double perFurtherLimit = 0.3;       ///< Both ends of a range are two sums to check.
constexpr double perLongProduct = 1.5;        ///< Bounds on two long factors take long multiplications.
constexpr std::size_t mostNumbersListed = 8;  ///< Multiples or values that one sentence names.

// Tables of tries, in which a row's effort is 1.

constexpr double perCombinedCell = 0.9;  ///< Adding up two columns has to save a row.
constexpr double perCell = 0.25;         ///< So that of two tables with the same rows, the narrower wins.
/// Ideas come first: a table alone is often shorter, and teaches nothing.
constexpr double perLetterLeftToTable = 1.5;
constexpr double rowWeight = 2;                  ///< Against a line of reasoning, for the same reason.
constexpr std::size_t mostRowsOfOneColumn = 10;  ///< A longer list is no longer taken in as one idea.
constexpr std::size_t mostSurvivors = 6;  ///< With more solutions, a table refutes digits and does not list solutions.
constexpr double mostRows = 60'000;       ///< A longer table takes seconds to write, and nobody reads it.

// How hard the planners look. Work is counted, not timed, so a puzzle always gets the same solution.

constexpr int pathRounds = 12;                     ///< Further rounds hardly shorten a solution.
constexpr std::uint64_t workForRounds = 250'000;   ///< Some milliseconds, so that grading keeps up with finding.
constexpr std::uint64_t workForPath = 10'000'000;  ///< About a second, which a hint may take.
constexpr std::size_t widestCheapColumn =
    6;  ///< With more terms in a column, what-if's second look costs more than it saves.

/// The most lines at grades 1 to 4. Each grade is about twice the work of the one before.
constexpr std::array<std::size_t, 4> mostLinesOfGrade{8, 14, 24, 48};

}  // namespace alphametic::tuning
