#pragma once

#include <optional>
#include <vector>

#include "framework/propagator.hpp"
#include "framework/what_if.hpp"

namespace framework {

/// Plans what-if steps by trying splits without reasons. Private to the framework.
class Lookahead {
 public:
  Lookahead(const Inquiry& inquiry, const WhatIf::Options& options)
      : inquiry_(inquiry), options_(options), quick_(inquiry, options.quick), full_(inquiry, TechniqueSet::all()) {}

  /// For each variable, the values that some solution gives it. Nothing if that takes more than `mostSplits`.
  std::optional<Board> usedValues(const Board& board, int mostSplits);

  /// The assumption that promises the fewest cases in all. It avoids `used`, which is null if there is no solution.
  std::optional<Values> choose(const Board& board, const Board* used);

 private:
  struct Split;

  bool collectUsed(const Board& board, Board& used, int& splitsLeft);
  std::vector<Values> assumptionsFor(const Board& board, const Board* used) const;
  double effort(const Board& board, const Board* used) const;

  Inquiry inquiry_;
  const WhatIf::Options& options_;
  Propagator quick_;
  Propagator full_;
};

}  // namespace framework
