#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/folders.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

/// A puzzle as a collection holds it.
struct LibraryEntry {
  std::string spelling;
  int grade = 0;
  TechniqueSet techniques;  ///< Those of its worked solution.
  std::string author{};
  std::string collection{};
  bool isOwn = false;       ///< From a collection of the user's.
  bool isShortSum = false;  ///< A plain sum small enough to be dealt in Play.
  int lines = 0;            ///< Of its worked solution.
  bool isStale = false;     ///< An earlier release gave the grade, and it is still to be renewed.

  bool operator==(const LibraryEntry&) const = default;
};

/// How the lines of a collection that have no grade, or a stale one, get a new one, which can take seconds each.
struct Grading {
  std::stop_token stop{};                       ///< From then on, lines with no grade are left out.
  std::map<std::string, LibraryEntry> known{};  ///< By spelling: those that have been rated already.
  /// If set, the user's collections with other titles are not read at all.
  std::function<bool(const std::string& title)> isWanted{};
};

/// The bundled collections and the user's own.
struct Library {
  std::vector<LibraryEntry> entries;
  std::vector<std::string> calendar;  ///< The spellings of the first Daily puzzles, in turn,
  std::vector<std::string> weeks;     ///< and of those since, from a Monday on.
  std::vector<std::string> problems;  ///< A sentence for each line or file that could not be used.

  std::size_t ungraded = 0;  ///< Lines that were left out because grading was stopped.

  static Library load(const Folders& folders, const Grading& grading = {});
  /// Without the user's collections, whose ungraded lines take time to rate.
  static Library loadBundled(const Folders& folders);
  /// The user's own come first.
  std::vector<std::string> collections() const;
};

// Collection files: docs/formats.md describes them.

/// With its author, if it has one, as the title.
Puzzle puzzleOf(const LibraryEntry& entry);
LibraryEntry entryOf(const Puzzle& puzzle, const Rating& rating);
/// An entry as a line of a collection file.
std::string collectionLine(const LibraryEntry& entry);

/// The titles of the user's collections.
std::vector<std::string> ownCollectionNames(const Folders& folders);
/// Appends the puzzles that one of the user's collections does not have yet, and returns how many that was.
/// Throws InputError or std::system_error.
std::size_t addToCollection(const Folders& folders, const std::string& name, const std::vector<LibraryEntry>& entries,
                            const std::stop_token& hurry = {});

/// Turns the lines of these puzzles into comments in the user's collections that they are from, and returns how many
/// that was. Throws InputError or std::system_error.
std::size_t removeFromCollections(const Folders& folders, const std::vector<LibraryEntry>& entries,
                                  const std::stop_token& hurry = {});

/// Throws InputError if the name is taken, or std::system_error.
void renameCollection(const Folders& folders, const std::string& name, const std::string& newName,
                      const std::stop_token& hurry = {});

/// Takes one of the user's collections out of the Library. Its file stays, with ".deleted" after its name.
/// Throws InputError or std::system_error.
void deleteCollection(const Folders& folders, const std::string& name, const std::stop_token& hurry = {});

/// Gives every puzzle of a collection file its grade anew, and returns whether that changed the file.
/// Throws InputError or std::system_error.
bool regradeFile(const std::filesystem::path& path, const std::stop_token& stop = {});

/// What follows "# Title: " in a collection or a word list, or else `fallback`.
std::string titleOf(std::string_view text, const std::string& fallback);

}  // namespace alphametic
