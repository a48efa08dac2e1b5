#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "alphametic/library/library.hpp"

// The text of a collection, as docs/formats.md describes it.
namespace alphametic {

constexpr std::size_t mostCollectionBytes = std::size_t{64} << 20U;
constexpr std::string_view titleMark = "# Title: ";

/// The first lines of a new file.
std::string collectionHeading(const std::string& title);
/// Throws NewerFormat.
void checkCollectionFormat(std::string_view text);

/// Throws InputError.
Puzzle puzzleOn(std::string_view line);
/// What a line's notes say. The grade is 0 if they give none.
LibraryEntry entryOn(std::string_view line, const Puzzle& puzzle);

/// Nothing if it is stopped. Throws InputError unless the puzzle has exactly one solution.
std::optional<LibraryEntry> gradedEntry(const Puzzle& puzzle, const std::stop_token& stop);

/// The text with new grades, found on all cores. Every other note and line stays, and so does a line that is reached
/// only after a stop.
std::string regraded(std::string_view text, bool onlyStale, const std::stop_token& stop);

}  // namespace alphametic
