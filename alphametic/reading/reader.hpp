#pragma once

#include <filesystem>
#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Reads one puzzle in any layout and encoding. Throws InputError.
Puzzle readPuzzle(std::string_view text, Options options = {});
/// Reads a spelling that the program stored, whose letters all stay apart, even Έ and Ε. Throws InputError.
Puzzle readSpelling(std::string_view stored, Options options = {});
/// The text of a file that holds one puzzle; "-" is standard input. Throws InputError.
std::string readPuzzleFile(const std::filesystem::path& path);
/// Whether a line of a batch is empty or only a comment.
bool saysNothing(std::string_view line);

}  // namespace alphametic
