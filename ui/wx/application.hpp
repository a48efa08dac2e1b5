#pragma once

#include "alphametic/game/level.hpp"
#include "alphametic/options.hpp"
#include "alphametic/storage/folders.hpp"

namespace alphametic::ui {

/// What the window opens on. With nothing set, it goes on where it was closed.
struct Opening {
  std::string puzzle;
  std::filesystem::path file;
  Options options;
  std::optional<Level> level;
  std::optional<std::uint64_t> seed;
  std::string code;
};

/// Starts wxWidgets, shows the window, and returns the exit status when it has closed.
int runApplication(const Folders& folders, const Opening& opening);

}  // namespace alphametic::ui
