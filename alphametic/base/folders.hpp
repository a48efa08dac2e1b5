#pragma once

#include <filesystem>

namespace alphametic {

/// Where things are kept. None of the user's folders need exist yet.
struct Folders {
  std::filesystem::path data;     ///< The run, statistics, work in progress and own collections.
  std::filesystem::path config;   ///< Settings.
  std::filesystem::path state;    ///< The log.
  std::filesystem::path puzzles;  ///< The bundled library and word lists.

  /// By the XDG variables and their usual defaults, with the bundled data beside the running program.
  static Folders standard();

  std::filesystem::path collections() const { return data / "collections"; }
};

/// The folder of the running program, with links followed.
std::filesystem::path programFolder();

}  // namespace alphametic
