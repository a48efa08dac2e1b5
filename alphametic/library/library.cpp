#include "alphametic/library/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/library/collection.hpp"
#include "alphametic/library/text_files.hpp"

namespace alphametic {
namespace {

void readFolder(const std::filesystem::path& folder, bool isOwn, const Grading& grading, Library& library) {
  for (const std::filesystem::path& path : textFilesIn(folder)) {
    try {
      readCollection(readText(LineReader::open(path), mostCollectionBytes), path.stem().string(), isOwn, library,
                     grading);
    } catch (const InputError& error) {
      library.problems.push_back(
          printable(fmt::format("{} was left out: {}.", path.filename().string(), error.cause())));
    }
  }
}

}  // namespace

Library Library::loadBundled(const Folders& folders) {
  Library library;
  readFolder(folders.puzzles, false, {}, library);
  if (library.entries.empty())
    library.problems.push_back("The bundled puzzles were not found in " + folders.puzzles.string() + ".");
  return library;
}

Library Library::load(const Folders& folders, const Grading& grading) {
  Library library = loadBundled(folders);
  readFolder(folders.collections(), true, grading, library);
  return library;
}

std::vector<std::string> Library::collections() const {
  std::vector<std::string> names;
  for (const bool own : {true, false}) {
    for (const LibraryEntry& entry : entries) {
      if (entry.isOwn == own && std::find(names.begin(), names.end(), entry.collection) == names.end())
        names.push_back(entry.collection);
    }
  }
  return names;
}

}  // namespace alphametic
