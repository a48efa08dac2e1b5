#pragma once

#include <map>
#include <stop_token>

#include "alphametic/base/folders.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

/// A puzzle as a collection holds it.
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

/// How the lines of a collection that have no grade get one, which can take seconds each.
struct Grading {
  std::stop_token stop{};                       ///< From then on, such lines are left out.
  std::map<std::string, LibraryEntry> known{};  ///< By spelling: those that have been rated already.
};

/// The bundled collections and the user's own.
struct Library {
  std::vector<LibraryEntry> entries;
  std::vector<std::string> problems;  ///< A sentence for each line or file that could not be used.

  std::size_t ungraded = 0;  ///< Lines that were left out because grading was stopped.

  static Library load(const Folders& folders, const Grading& grading = {});
  /// Without the user's collections, whose ungraded lines take time to rate.
  static Library loadBundled(const Folders& folders);
  /// The user's own come first.
  std::vector<std::string> collections() const;
};

}  // namespace alphametic
