#pragma once

#include <filesystem>

#include "alphametic/notation/puzzle.hpp"
#include "alphametic/rules/techniques.hpp"
#include "alphametic/storage/folders.hpp"

namespace alphametic {

struct LibraryEntry {
  std::string spelling;
  int grade = 0;
  TechniqueSet techniques;  ///< Those that its explanation uses.
  std::string author{};
  std::string collection{};
  bool isOwn = false;       ///< From a collection of the user's.
  bool isShortSum = false;  ///< A plain sum small enough to be dealt in Play.

  bool operator==(const LibraryEntry&) const = default;
};

/// The bundled collections and the user's own.
struct Library {
  std::vector<LibraryEntry> entries;
  std::vector<std::string> problems;  ///< A sentence for each line or file that could not be used.

  static Library load(const Folders& folders);
  /// Without the user's collections, whose ungraded lines take time to rate.
  static Library loadBundled(const Folders& folders);
  std::vector<std::string> collections() const;
};

/// Reads a collection file's text into a library. `name` is the collection's if the text has no title.
void readCollection(std::string_view text, const std::string& name, bool isOwn, Library& library);

/// Rates a puzzle for a collection.
LibraryEntry entryFor(const Puzzle& puzzle);
/// An entry as a line of a collection file.
std::string collectionLine(const LibraryEntry& entry);

/// The names under which addToCollection() finds the collections that the user has.
std::vector<std::string> ownCollectionNames(const Folders& folders);
/// Appends the puzzles that one of the user's collections does not have yet, and returns how many that was.
/// Throws InputError or std::system_error.
std::size_t addToCollection(const Folders& folders, const std::string& name, const std::vector<LibraryEntry>& entries);

}  // namespace alphametic
