#include "alphametic/library/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/library/collection_file.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {
namespace {

/// Nothing for a comment, or for a line that cannot be read.
std::string spellingOn(std::string_view line) {
  try {
    return saysNothing(line) ? "" : spell(puzzleOn(line));
  } catch (const InputError&) {
    return {};
  }
}

std::optional<LibraryEntry> readEntry(std::string_view line, const Grading& grading) {
  const Puzzle puzzle = puzzleOn(line);
  LibraryEntry entry = entryOn(line, puzzle);
  if (entry.grade > 0) return entry;
  const auto known = grading.known.find(entry.spelling);
  const auto rated = known != grading.known.end() ? known->second : gradedEntry(puzzle, grading.stop);
  if (!rated) return std::nullopt;
  entry.grade = rated->grade;
  entry.techniques = rated->techniques;
  entry.lines = rated->lines;
  return entry;
}

/// Also in the file, if that can be written and nobody has changed it meanwhile, so that it is done only once.
std::string withGradesRenewed(const std::filesystem::path& path, const std::string& text, const std::stop_token& stop) {
  std::string renewed = stop.stop_requested() ? text : regraded(text, true, stop);
  if (renewed == text) return renewed;
  try {
    const FolderLock lock(path.parent_path(), stop);
    if (readText(LineReader::open(path), mostCollectionBytes) == text) writeAtomically(path, renewed);
  } catch (const std::runtime_error&) {
    // The new grades still hold for now.
  }
  return renewed;
}

void readCollection(const std::filesystem::path& path, bool isOwn, const Grading& grading, Library& library) {
  std::string text = readText(LineReader::open(path), mostCollectionBytes);
  checkCollectionFormat(text);
  const std::string title = titleOf(text, path.stem().string());
  if (grading.isWanted && !grading.isWanted(title)) return;
  if (isOwn) text = withGradesRenewed(path, text, grading.stop);
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (saysNothing(line)) continue;
    try {
      if (auto entry = readEntry(line, grading)) {
        entry->collection = title;
        entry->isOwn = isOwn;
        library.entries.push_back(std::move(*entry));
      } else {
        ++library.ungraded;
      }
    } catch (const InputError& error) {
      library.problems.push_back(fmt::format("Line {} of {} was left out: {}.", number, title, error.cause()));
    }
  }
}

void readFolder(const std::filesystem::path& folder, bool isOwn, const Grading& grading, Library& library) {
  for (const std::filesystem::path& path : textFilesIn(folder)) {
    try {
      readCollection(path, isOwn, grading, library);
    } catch (const InputError& error) {
      library.problems.push_back(
          printable(fmt::format("{} was left out: {}.", path.filename().string(), error.cause())));
    }
  }
}

std::string checkedTitle(const std::string& name) {
  constexpr std::size_t longestName = 200;
  std::string title(trimmed(printable(name)));
  if (title.empty() || title.size() > longestName) throw InputError("give the collection a short name");
  return title;
}

std::string collectionText(const std::filesystem::path& path) {
  return decodeText(readBytes(path).value_or(""), mostCollectionBytes);
}

/// Nothing if it cannot be read.
std::optional<std::string> titleOfFile(const std::filesystem::path& path) try {
  return titleOf(collectionText(path), path.stem().string());
} catch (const std::runtime_error&) {
  return std::nullopt;
}

/// A collection is known by its title. Its file's name is only like that, as not every title can be one.
std::vector<std::filesystem::path> filesTitled(const Folders& folders, const std::string& title) {
  std::vector<std::filesystem::path> paths = textFilesIn(folders.collections());
  std::erase_if(paths, [&](const std::filesystem::path& path) { return titleOfFile(path) != title; });
  return paths;
}

std::filesystem::path newFileFor(const Folders& folders, const std::string& title) {
  return unusedPath(folders.collections() / safeFileName(title), ".txt");
}

std::vector<std::string> calendarIn(const std::filesystem::path& path) {
  const std::string text = readBytes(path).value_or("");
  std::vector<std::string> spellings;
  for (const std::string_view line : split(text, "\n")) {
    if (!saysNothing(line)) spellings.emplace_back(line);
  }
  return spellings;
}

std::vector<std::filesystem::path> filesOfCollection(const Folders& folders, const std::string& name) {
  std::vector<std::filesystem::path> paths = filesTitled(folders, name);
  if (paths.empty()) throw InputError(fmt::format("you have no collection “{}”", name));
  return paths;
}

}  // namespace

std::string titleOf(std::string_view text, const std::string& fallback) {
  const std::size_t start = text.find(titleMark);
  if (start == std::string_view::npos) return printable(fallback);
  text.remove_prefix(start + titleMark.size());
  return printable(trimmed(text.substr(0, text.find('\n'))));
}

Puzzle puzzleOf(const LibraryEntry& entry) {
  Puzzle puzzle = readSpelling(entry.spelling);
  if (!entry.author.empty()) puzzle.title = "By " + entry.author;
  return puzzle;
}

LibraryEntry entryOf(const Puzzle& puzzle, const Rating& rating) {
  return {.spelling = spell(puzzle),
          .grade = rating.grade,
          .techniques = rating.techniques,
          .lines = static_cast<int>(rating.lines)};
}

std::vector<std::string> ownCollectionNames(const Folders& folders) {
  std::vector<std::string> names;
  for (const std::filesystem::path& path : textFilesIn(folders.collections())) {
    if (const auto title = titleOfFile(path); title && std::ranges::count(names, *title) == 0) names.push_back(*title);
  }
  return names;
}

std::size_t addToCollection(const Folders& folders, const std::string& name, const std::vector<LibraryEntry>& entries,
                            const std::stop_token& hurry) {
  const std::string title = checkedTitle(name);
  const FolderLock lock(folders.collections(), hurry);
  const std::vector<std::filesystem::path> titled = filesTitled(folders, title);
  const std::filesystem::path path = titled.empty() ? newFileFor(folders, title) : titled.front();
  const auto old = readBytes(path);
  std::string text = old ? decodeText(*old, mostCollectionBytes) : collectionHeading(title);
  checkCollectionFormat(text);
  std::set<std::string> spellings;
  for (const std::string_view line : split(text, "\n")) spellings.insert(spellingOn(line));
  const std::size_t before = spellings.size();
  for (const LibraryEntry& entry : entries) {
    if (spellings.insert(entry.spelling).second) text += collectionLine(entry) + "\n";
  }
  writeAtomically(path, text);
  return spellings.size() - before;
}

std::size_t removeFromCollections(const Folders& folders, const std::vector<LibraryEntry>& entries,
                                  const std::stop_token& hurry) {
  std::map<std::string, std::set<std::string>> unwanted;
  for (const LibraryEntry& entry : entries) {
    if (entry.isOwn) unwanted[entry.collection].insert(entry.spelling);
  }
  const FolderLock lock(folders.collections(), hurry);
  std::size_t removed = 0;
  for (const std::filesystem::path& path : textFilesIn(folders.collections())) {
    const auto spellings = unwanted.find(titleOfFile(path).value_or(""));
    if (spellings == unwanted.end()) continue;
    const std::string text = collectionText(path);
    checkCollectionFormat(text);
    std::string kept;
    for (const std::string_view line : split(text, "\n")) {
      const bool goes = spellings->second.contains(spellingOn(line));
      removed += goes ? 1 : 0;
      kept += fmt::format("{}{}\n", goes ? "# Removed: " : "", line);
    }
    writeAtomically(path, kept);
  }
  return removed;
}

void renameCollection(const Folders& folders, const std::string& name, const std::string& newName,
                      const std::stop_token& hurry) {
  const std::string title = checkedTitle(newName);
  if (title == name) return;
  const FolderLock lock(folders.collections(), hurry);
  const std::vector<std::filesystem::path> paths = filesOfCollection(folders, name);
  if (!filesTitled(folders, title).empty()) throw InputError(fmt::format("you have a collection “{}” already", title));
  if (std::ranges::count(Library::loadBundled(folders).collections(), title) > 0)
    throw InputError(fmt::format("“{}” is the name of a bundled collection", title));
  for (const std::filesystem::path& path : paths) {
    std::string text = collectionText(path);
    checkCollectionFormat(text);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    const std::size_t start = std::min(text.find(titleMark), text.size());
    const std::size_t end = start < text.size() ? text.find('\n', start) + 1 : start;
    writeAtomically(path, text.replace(start, end - start, fmt::format("{}{}\n", titleMark, title)));
  }
  std::filesystem::rename(paths.front(), newFileFor(folders, title));
}

void deleteCollection(const Folders& folders, const std::string& name, const std::stop_token& hurry) {
  const FolderLock lock(folders.collections(), hurry);
  for (const std::filesystem::path& path : filesOfCollection(folders, name))
    std::filesystem::rename(path, unusedPath(path, ".deleted"));
}

bool regradeFile(const std::filesystem::path& path, const std::stop_token& stop) {
  const std::string text = readText(LineReader::open(path), mostCollectionBytes);
  checkCollectionFormat(text);
  const std::string renewed = regraded(text, false, stop);
  if (renewed != text) writeAtomically(path, renewed);
  return renewed != text;
}

Library Library::loadBundled(const Folders& folders) {
  Library library;
  readFolder(folders.puzzles, false, {}, library);
  library.calendar = calendarIn(folders.puzzles / "daily/calendar.txt");
  library.weeks = calendarIn(folders.puzzles / "daily/weeks.txt");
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
      if (entry.isOwn == own && std::ranges::find(names, entry.collection) == names.end())
        names.push_back(entry.collection);
    }
  }
  return names;
}

}  // namespace alphametic
