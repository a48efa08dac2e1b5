#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

// The checker's own arithmetic.

namespace alphametic::test {

using Names = std::map<std::string, std::set<int>>;
/// Σ weight × variable = 0.
using Weights = std::map<std::string, std::int64_t>;

inline bool isLetterName(const std::string& name) { return name.size() == 1; }

/// Whether the candidates allow all the equations at once, with different digits for all letters.
bool canHold(const std::vector<Weights>& equations, const Names& candidates);
/// Whether even the most favourable different digits leave an equation too large or too small.
bool isOutOfBounds(const Weights& equation, const Names& candidates);

}  // namespace alphametic::test
