#include "alphametic/library/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {
namespace {

constexpr std::string_view formatMark = "# Alphametic collection, format ";
constexpr std::string_view titleMark = "# Title: ";
constexpr int collectionFormat = 1;
constexpr std::size_t mostCollectionBytes = std::size_t{64} << 20U;

int numberAt(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

void checkFormat(std::string_view text) {
  if (text.starts_with(formatMark) && numberAt(text.substr(formatMark.size())) > collectionFormat) throw NewerFormat();
}

/// The value of "name: value" among the notes after a line's #, which semicolons separate.
std::string_view noteOf(std::string_view line, std::string_view name) {
  const std::size_t start = line.find(name, line.find('#'));
  if (start == std::string_view::npos) return {};
  line.remove_prefix(start + name.size());
  return line.substr(0, line.find(';'));
}

/// A line with a grade was written by the program, and the grade is that of its letters as they stand.
Puzzle puzzleOn(std::string_view line) {
  try {
    if (!noteOf(line, "grade: ").empty()) return readSpelling(line.substr(0, line.find('#')));
  } catch (const InputError&) {
    // Someone has edited it.
  }
  Puzzle puzzle = readPuzzle(line);
  // An entry is a spelling, which does not hold these.
  if (puzzle.options != Options{}) throw InputError("a collection has only base ten and the usual zero rule");
  return puzzle;
}

/// Nothing for a comment, or for a line that cannot be read.
std::string spellingOn(std::string_view line) {
  try {
    return saysNothing(line) ? "" : spell(puzzleOn(line));
  } catch (const InputError&) {
    return {};
  }
}

/// Nothing if grading has been stopped.
std::optional<LibraryEntry> graded(const Puzzle& puzzle, const Grading& grading) {
  if (const auto known = grading.known.find(spell(puzzle)); known != grading.known.end()) return known->second;
  if (grading.stop.stop_requested()) return std::nullopt;
  const SearchOptions glance{.stopAfter = 2, .mostNodes = 10'000'000, .stop = grading.stop};
  if (!search(puzzle, glance).isUnique() && !grading.stop.stop_requested())
    throw InputError("it does not have exactly one solution");
  const Rating rating = rate(reason(Model(puzzle), {allTechniques, {}, grading.stop}));
  if (grading.stop.stop_requested()) return std::nullopt;
  return LibraryEntry{spell(puzzle), rating.grade, rating.techniques};
}

std::optional<LibraryEntry> readEntry(std::string_view line, const Grading& grading) {
  const Puzzle puzzle = puzzleOn(line);
  LibraryEntry entry{spell(puzzle), numberAt(noteOf(line, "grade: ")), {}};
  if (entry.grade < easiestGrade || entry.grade > hardestGrade) {
    const auto rated = graded(puzzle, grading);
    if (!rated) return std::nullopt;
    entry = *rated;
  } else {
    for (const std::string_view id : split(noteOf(line, "uses: "), " ")) {
      if (const auto technique = findTechnique(id)) entry.techniques.set(*technique, true);
    }
  }
  entry.author = printable(noteOf(line, "by: "));
  entry.lines = numberAt(noteOf(line, "lines: "));
  const auto sum = asPlainSum(puzzle);
  entry.isShortSum = sum && sum->addends.size() <= 4 && sum->result.size() <= 9 && puzzle.blankCount == 0;
  return entry;
}

void readCollection(const std::filesystem::path& path, bool isOwn, const Grading& grading, Library& library) {
  const std::string text = readText(LineReader::open(path), mostCollectionBytes);
  checkFormat(text);
  const std::string title = titleOf(text, path.stem().string());
  if (grading.isWanted && !grading.isWanted(title)) return;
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

std::vector<std::string> calendarIn(const Folders& folders) {
  const std::string text = readBytes(folders.puzzles / "daily/calendar.txt").value_or("");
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

std::string collectionLine(const LibraryEntry& entry) {
  return fmt::format("{}  # grade: {}; {}uses: {}", entry.spelling, entry.grade,
                     entry.author.empty() ? "" : "by: " + entry.author + "; ", fmt::join(idsOf(entry.techniques), " "));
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
  std::string text = old ? decodeText(*old, mostCollectionBytes)
                         : fmt::format("{}{}\n# Title: {}\n", formatMark, collectionFormat, title);
  checkFormat(text);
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
    checkFormat(text);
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
    checkFormat(text);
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

Library Library::loadBundled(const Folders& folders) {
  Library library;
  readFolder(folders.puzzles, false, {}, library);
  library.calendar = calendarIn(folders);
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
