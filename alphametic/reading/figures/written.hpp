#pragma once

// Figures as they stand in a text, and how each kind is found there. A finder throws InputError if what it finds is
// malformed.

#include <optional>
#include <variant>
#include <vector>

#include "alphametic/reading/scan/scan.hpp"

namespace alphametic::reading {

/// A formula on one line.
struct WrittenLine {
  Tokens tokens;
  Tokens closing{};  ///< A "?" or "!" that may belong to it.
};

struct WrittenStack {
  std::vector<Tokens> rows;  ///< An empty one is a rule.
};

struct WrittenGrid {
  std::vector<Tokens> equations;
};

/// A part that the text leaves out has no cells.
struct WrittenDivision {
  Token dividend;
  Token divisor;
  Token quotient{};
  Token remainder{};
  Tokens rows{};
  bool isStacked = false;
};

using Layout = std::variant<WrittenLine, WrittenStack, WrittenGrid, WrittenDivision>;

/// All its tokens.
std::vector<const Token*> tokensOf(const Layout& layout);

/// A figure with lines of its own.
struct Block {
  Layout layout;
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t asideLength = 0;  ///< The tokens of a remark in brackets that ends its last line.
};

/// The grid whose first row is at `first`.
std::optional<Block> gridAt(Lines lines, std::size_t first);
/// The division whose bracket is at `head`. It takes no line before `floor`.
std::optional<Block> divisionAt(Lines lines, std::size_t head, std::size_t floor);
/// The stacks among some lines. Rows with neither signs nor a rule count only if `takesBareRows`.
std::vector<Block> stacksIn(Lines lines, bool takesBareRows);

/// With "r 1", "(remainder 1)" or "……1" after a quotient turned into "[1]".
Tokens withRemainderListed(Run tokens, std::size_t quotient);

}  // namespace alphametic::reading
