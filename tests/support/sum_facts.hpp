#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

// The checker's own arithmetic.

namespace alphametic::test {

inline bool isLetterName(const std::string& name) { return name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z'; }

/// Which unknowns are different digits.
struct Differing {
  bool letters = true;
  bool blanks = false;
};

struct Names : std::map<std::string, std::set<int>> {
  using map::map;
  bool mustDiffer(const std::string& name) const {
    return isLetterName(name) ? differing.letters
                              : differing.blanks && name.starts_with('?') && name.find('*') == std::string::npos;
  }
  Differing differing;
  /// For words, units first, the runs of values that steps about whole numbers have ruled out.
  std::map<std::vector<std::string>, std::set<std::pair<std::int64_t, std::int64_t>>> ruledOut;
};
/// Σ weight × term = 0. A term is a variable, "1", or a product of two variables.
using Weights = std::map<std::string, std::int64_t>;
using Way = std::map<std::string, int>;
using Ways = std::set<Way>;

inline std::string productName(const std::string& first, const std::string& second) { return first + "*" + second; }
std::vector<std::string> variablesIn(const Weights& equation);

/// Whether the candidates allow the equation, with different digits for all letters.
bool canHold(const Weights& equation, const Names& candidates);
/// Whether even the most favourable different digits leave an equation without a product too large or too small.
bool isOutOfBounds(const Weights& equation, const Names& candidates);
/// The least and the most that the terms add up to, if letters may share digits.
std::pair<std::int64_t, std::int64_t> reachOf(const Weights& equation, const Names& candidates);

/// The values for some variables that `fits` accepts. It is also asked on the way, before all of them have one value.
/// A letter's digit differs from those of the others and of all solved letters.
Ways waysFor(const std::vector<std::string>& names, const Names& candidates,
             const std::function<bool(const Names& narrowed, bool isFull)>& fits, std::size_t most = SIZE_MAX);

}  // namespace alphametic::test
