#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "alphametic/profile/work.hpp"

namespace alphametic::ui {

/// Saved work, or the text of each puzzle: a spreadsheet or a collection has several.
using FileContent = std::variant<SavedWork, std::vector<std::string>>;

/// Of an exported solution, it gives the puzzle. Throws InputError.
FileContent contentOf(const std::filesystem::path& path);

}  // namespace alphametic::ui
