#pragma once

#include <climits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"

// The numbers and signs of a written division, and where they stand.

namespace alphametic {

struct WrittenCell {
  std::string text;  ///< An unfolded letter, a digit, or one of the signs for a blank.
  bool wasLowerCase = false;
  int across = 0;  ///< Its distance from the margin, with a tab stop every eight characters.
};

struct WrittenNumber {
  std::vector<WrittenCell> cells{};
  Place place{};
  bool empty() const { return cells.empty(); }
  std::size_t size() const { return cells.size(); }
  std::string text() const;
};

/// A sign, or all the cells between two signs.
struct DivisionPiece {
  static constexpr char cells = 'w';
  char sign = cells;  ///< Bars of any kind are '|', corners of boxes '+', ⟌ is ']', and any other wide sign is '@'.
  std::vector<WrittenNumber> runs{};  ///< The cells, split at spaces.
  Place place{};
  int endColumn = 0;
  int across = 0;
};
using DivisionPieces = std::vector<DivisionPiece>;

struct PieceOptions {
  bool dotsAreCells = false;
  int from = 0;      ///< Only what stands from here,
  int to = INT_MAX;  ///< and before here.
};

DivisionPieces divisionPiecesOf(std::string_view line, int number, PieceOptions options = {});
/// The pieces' signs, such as "w)w".
std::string shapeOf(const DivisionPieces& pieces);
/// One run, or single cells with spaces between them. Empty for anything else.
WrittenNumber joinedNumber(const std::vector<WrittenNumber>& runs);

/// Such as "CB remainder 1" or "CB r1". Either part may be missing.
struct WrittenResult {
  WrittenNumber quotient{};
  WrittenNumber remainder{};
  bool isDoubtful = false;  ///< Its R could be a letter of the quotient.
};
/// Moves `at` past the result that starts there, if one does.
std::optional<WrittenResult> takeResult(const DivisionPieces& pieces, std::size_t& at);

/// A division as it stands in a text.
struct WrittenDivision {
  enum class Claim : std::uint8_t {
    certain,    ///< The text can be nothing else.
    likely,     ///< Unless the text has a solution as an equation.
    tentative,  ///< Only if the text has no solution as an equation, and has one as a division.
  };
  Claim claim = Claim::certain;
  WrittenNumber dividend{};
  WrittenNumber divisor{};
  WrittenResult result{};
  std::vector<WrittenNumber> rows{};
  bool isStacked = false;
  std::string_view source{};  ///< Its part of the text.
};

/// Each finds the first division of its kind. Throws InputError.
std::optional<WrittenDivision> findStackedDivision(std::string_view text);
std::optional<WrittenDivision> findDivisionOnOneLine(std::string_view text);

}  // namespace alphametic
