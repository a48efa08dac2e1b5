#include "alphametic/library/collection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <map>
#include <set>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/library/text_files.hpp"
#include "alphametic/profile/stored.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {
namespace {

constexpr std::string_view formatMark = "# Alphametic collection, format ";
constexpr int collectionFormat = 1;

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
  return noteOf(line, "grade: ").empty() ? readPuzzle(line) : readSpelling(line);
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
  SearchOptions glance;
  glance.stopAfter = 2;
  glance.mostNodes = 10'000'000;
  glance.stop = grading.stop;
  if (!search(puzzle, glance).isUnique() && !grading.stop.stop_requested())
    throw InputError("it does not have exactly one solution");
  LibraryEntry entry = entryFor(puzzle, grading.stop);
  if (grading.stop.stop_requested()) return std::nullopt;
  return entry;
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
  const auto sum = asPlainSum(puzzle);
  entry.isShortSum = sum && sum->addends.size() <= 4 && sum->result.size() <= 9 && puzzle.blankCount == 0;
  return entry;
}

}  // namespace

void readCollection(std::string_view text, const std::string& name, bool isOwn, Library& library,
                    const Grading& grading) {
  checkFormat(text);
  const std::string title = titleOf(text, name);
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (saysNothing(line)) continue;
    try {
      auto read = readEntry(line, grading);
      if (!read) {
        ++library.ungraded;
        continue;
      }
      LibraryEntry& entry = library.entries.emplace_back(std::move(*read));
      entry.collection = title;
      entry.isOwn = isOwn;
    } catch (const InputError& error) {
      library.problems.push_back(fmt::format("Line {} of {} was left out: {}.", number, title, error.cause()));
    }
  }
}

LibraryEntry entryFor(const Puzzle& puzzle, const std::stop_token& stop) {
  const Rating rating = rate(reason(Model(puzzle), {allTechniques, {}, stop}));
  return {spell(puzzle), rating.grade, rating.techniques};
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
  for (const std::filesystem::path& path : textFilesIn(folders.collections()))
    names.push_back(printable(path.stem().string()));
  return names;
}

std::size_t addToCollection(const Folders& folders, const std::string& name, const std::vector<LibraryEntry>& entries,
                            const std::stop_token& hurry) {
  constexpr std::size_t longestName = 200;
  const std::string title(trimmed(printable(name)));
  if (title.empty() || title.size() > longestName) throw InputError("give the collection a short name");
  const FolderLock lock(folders.collections(), hurry);
  const std::filesystem::path path = folders.collections() / (safeFileName(title) + ".txt");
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
    const std::string text = decodeText(readBytes(path).value_or(""), mostCollectionBytes);
    const auto spellings = unwanted.find(titleOf(text, path.stem().string()));
    if (spellings == unwanted.end()) continue;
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

}  // namespace alphametic
