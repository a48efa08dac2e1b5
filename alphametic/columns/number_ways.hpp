#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/columns/number_board.hpp"

namespace alphametic {

/// Whether the most that one number of an equation can be comes from the most that another can be, not the least.
bool risesWith(const NumberEquation& equation, std::size_t one, std::size_t other);

/// What the ranges of the others allow one number of an equation. None of them is empty.
Range boundFor(const NumberEquation& equation, std::size_t at, std::span<const Range> ranges);

/// The ways to make an equation of numbers true.
struct NumberWays {
  std::vector<std::vector<std::int64_t>> values{};  ///< Of its numbers, way after way.
  std::vector<Filling> fillings{};                  ///< The same ways, as digits of the open unknowns.
  double tries = 0;                                 ///< How many a reader works out, after sizes and last digits.
};

/// What narrows the search for the factors of a product.
struct FactorSieve {
  std::int64_t prime = 1;    ///< One of the factors is a multiple of it.
  std::int64_t product = 0;  ///< If it is known, only its divisors are tried.
};

struct WaysWanted {
  std::vector<Variable> open;
  std::size_t most = 0;
  double mostHiddenTries = 0;
  FactorSieve sieve{};
  DigitMask taken = 0;
};

/// Nothing if there are more ways or tries than are wanted.
std::optional<NumberWays> waysOf(const Structure& structure, const NumberEquation& equation, const Board& board,
                                 const WaysWanted& wanted);

}  // namespace alphametic
