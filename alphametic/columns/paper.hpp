#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// A puzzle laid out as people write it: lines of cells on a grid, whose places count from the right.
struct Paper {
  struct Mark {
    int place = 0;
    std::string text;                  ///< A letter, digit, sign or carry's name.
    std::optional<Variable> variable;  ///< Nothing for a written digit or a sign.
    bool isSign = false;
    bool isBlank = false;
  };
  /// How a line takes part in a block: its column n is at the place n − 1 + shift, or always at `fixedPlace`.
  struct Share {
    std::size_t block = 0;
    int shift = 0;
    std::optional<int> fixedPlace{};
  };
  /// From the place `right` to the place `left`.
  struct Stretch {
    int right = 0;
    int left = 0;
  };
  struct Line {
    enum class Kind : std::uint8_t { word, carries, rule, gap };
    Kind kind = Kind::word;
    std::string label;  ///< The sign or factor at the left.
    std::vector<Mark> marks;
    std::vector<Share> shares;
    int width = 0;                       ///< Of the figure that it belongs to, in places.
    std::optional<Stretch> stretch{};    ///< For a rule that is shorter than the figure.
    std::optional<int> bracket{};        ///< The place of a division's bracket, which hangs from the rule above.
    std::vector<std::size_t> numbers{};  ///< Those of the structure's that are written on it.
    bool isOfRow = false;      ///< It has the carries of one row among several, which are shown only with that row.
    bool isCaptioned = false;  ///< The label is a name such as "row 1", and no part of the arithmetic.
  };

  std::vector<Line> lines;
  int width = 0;
};

Paper layOut(const Structure& structure);
/// Without the carries and the captions.
Paper asInABook(Paper paper);

/// Where a column crosses a line, if it does.
std::optional<int> placeOn(const Paper::Line& line, const Column& column);

}  // namespace alphametic
