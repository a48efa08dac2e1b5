#pragma once

#include "alphametic/library/library.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

// Collection files: docs/formats.md describes them.

constexpr std::size_t mostCollectionBytes = std::size_t{64} << 20U;

/// Reads a collection file's text into a library. `name` is the collection's if the text has no title.
void readCollection(std::string_view text, const std::string& name, bool isOwn, Library& library,
                    const Grading& grading = {});

/// Rates a puzzle for a collection.
LibraryEntry entryFor(const Puzzle& puzzle, const std::stop_token& stop = {});
/// With its author, if it has one, as the title.
Puzzle puzzleOf(const LibraryEntry& entry);
/// An entry as a line of a collection file.
std::string collectionLine(const LibraryEntry& entry);

/// The names under which addToCollection() finds the collections that the user has.
std::vector<std::string> ownCollectionNames(const Folders& folders);
/// Appends the puzzles that one of the user's collections does not have yet, and returns how many that was.
/// Throws InputError or std::system_error.
std::size_t addToCollection(const Folders& folders, const std::string& name, const std::vector<LibraryEntry>& entries,
                            const std::stop_token& hurry = {});

/// Turns the lines of these puzzles into comments in the user's collections that they are from, and returns how many
/// that was. Throws InputError or std::system_error.
std::size_t removeFromCollections(const Folders& folders, const std::vector<LibraryEntry>& entries,
                                  const std::stop_token& hurry = {});

}  // namespace alphametic
