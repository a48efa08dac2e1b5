#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "alphametic/game/run.hpp"

namespace alphametic {

/// Every game that is not won yet, the Daily's included.
struct Games {
  struct Kept {
    RunState state;
    std::chrono::sys_seconds changed{};
    bool isLeft = false;  ///< The player took a new game of its level instead, so it no longer comes back unasked.
  };

  std::vector<Kept> all;  ///< The one that was on the board last is last.

  /// For a game that comes onto the board. It replaces one of its level that was only looked at.
  void add(const Kept& game, Day today);
  /// If another window has changed the game since `before`, and this one has too, both versions stay.
  void update(const RunState& before, const Kept& now);
  void leave(const RunState& state);
  void drop(const RunState& state);
  /// Drops every version of a game that has been won.
  void finish(const std::string& id);

  /// Null if there is none.
  const Kept* latest(auto fits) const {
    const auto found = std::find_if(all.rbegin(), all.rend(), fits);
    return found == all.rend() ? nullptr : &*found;
  }
};

}  // namespace alphametic
