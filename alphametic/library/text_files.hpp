#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "alphametic/base/text.hpp"

// What collections and word lists share as files.

namespace alphametic {

/// The .txt files of a folder, by name. None if it cannot be read.
inline std::vector<std::filesystem::path> textFilesIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".txt") paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// What follows "# Title: " in a text, or else `fallback`.
inline std::string titleOf(std::string_view text, const std::string& fallback) {
  constexpr std::string_view mark = "# Title: ";
  const std::size_t start = text.find(mark);
  if (start == std::string_view::npos) return printable(fallback);
  text.remove_prefix(start + mark.size());
  return printable(trimmed(text.substr(0, text.find('\n'))));
}

}  // namespace alphametic
