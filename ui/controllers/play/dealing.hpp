#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "alphametic/profile/profile.hpp"

namespace alphametic::ui {

/// Finds a deal, on any thread: it owns all that it reads. Throws InputError.
using Dealing = std::function<Deal(const std::stop_token&)>;

/// With a seed, the deal that `alphametic generate` prints first.
Dealing dealingAt(const Profile& profile, Level level, std::optional<std::uint64_t> seed, Day day);

/// A Daily's code gives that day's own game.
Dealing dealingCode(const Profile& profile, std::string code, Day today);

Dealing dealingPuzzle(const Profile& profile, Puzzle puzzle);

}  // namespace alphametic::ui
