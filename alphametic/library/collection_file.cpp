#include "alphametic/library/collection_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "alphametic/base/files.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

constexpr std::string_view formatMark = "# Alphametic collection, format ";
constexpr int collectionFormat = 2;
/// Grades with any other scale, or with none, are stale. It goes up with each release that changes grades.
constexpr int gradeScale = 2;

int numberAt(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The value of "name: value" among the notes after a line's #, which semicolons separate.
std::string_view noteOf(std::string_view line, std::string_view name) {
  const std::size_t start = line.find(name, line.find('#'));
  if (start == std::string_view::npos) return {};
  line.remove_prefix(start + name.size());
  return line.substr(0, line.find(';'));
}

std::string regradedLine(std::string_view line, bool onlyStale, const std::stop_token& stop) try {
  if (saysNothing(line) || stop.stop_requested() || (onlyStale && noteOf(line, "grade: ").empty()))
    return std::string(line);
  const Puzzle puzzle = puzzleOn(line);
  const LibraryEntry stored = entryOn(line, puzzle);
  if (onlyStale && !stored.isStale) return std::string(line);
  const auto entry = stored.grade > 0 ? entryOf(puzzle, rate(Model(puzzle), stop)) : gradedEntry(puzzle, stop);
  if (!entry || stop.stop_requested()) return std::string(line);
  std::string renewed = collectionLine(*entry);
  constexpr std::array<std::string_view, 4> ours{"grade: ", "scale: ", "lines: ", "uses:"};
  for (const std::string_view note : split(line.substr(std::min(line.find('#'), line.size() - 1) + 1), ";")) {
    const auto isThat = [&](std::string_view name) { return trimmed(note).starts_with(name); };
    if (!trimmed(note).empty() && std::ranges::none_of(ours, isThat)) renewed += fmt::format("; {}", trimmed(note));
  }
  return renewed;
} catch (const InputError&) {
  return std::string(line);
}

}  // namespace

std::string collectionHeading(const std::string& title) {
  return fmt::format("{}{}\n{}{}\n", formatMark, collectionFormat, titleMark, title);
}

void checkCollectionFormat(std::string_view text) {
  if (text.starts_with(formatMark) && numberAt(text.substr(formatMark.size())) > collectionFormat) throw NewerFormat();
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

LibraryEntry entryOn(std::string_view line, const Puzzle& puzzle) {
  LibraryEntry entry{
      .spelling = spell(puzzle), .grade = numberAt(noteOf(line, "grade: ")), .author = printable(noteOf(line, "by: "))};
  const auto sum = asPlainSum(puzzle);
  entry.isShortSum = sum && sum->addends.size() <= 4 && sum->result.size() <= 9 && puzzle.blankCount == 0 &&
                     writtenDigitsOf(puzzle) == 0 && puzzle.conditions.empty() && !puzzle.question &&
                     puzzle.digitRules == DigitRules{};
  if (entry.grade < easiestGrade || entry.grade > hardestGrade) entry.grade = 0;
  entry.isStale = entry.grade > 0 && numberAt(noteOf(line, "scale: ")) != gradeScale;
  entry.lines = numberAt(noteOf(line, "lines: "));
  for (const std::string_view id : split(noteOf(line, "uses: "), " ")) {
    if (const auto technique = findTechnique(id)) entry.techniques.set(*technique, true);
  }
  return entry;
}

std::string collectionLine(const LibraryEntry& entry) {
  return fmt::format("{}  # grade: {}; {}lines: {}; uses: {}{}", entry.spelling, entry.grade,
                     entry.isStale ? "" : fmt::format("scale: {}; ", gradeScale), entry.lines,
                     fmt::join(idsOf(entry.techniques), " "), entry.author.empty() ? "" : "; by: " + entry.author);
}

std::optional<LibraryEntry> gradedEntry(const Puzzle& puzzle, const std::stop_token& stop) {
  if (stop.stop_requested()) return std::nullopt;
  if (!search(puzzle, {.stopAfter = 2, .mostNodes = 10'000'000, .stop = stop}).isUnique() && !stop.stop_requested())
    throw InputError("it does not have exactly one solution");
  const Rating rating = rate(Model(puzzle), stop);
  return stop.stop_requested() ? std::nullopt : std::optional(entryOf(puzzle, rating));
}

std::string regraded(std::string_view text, bool onlyStale, const std::stop_token& stop) {
  std::string renewed;
  std::size_t next = 0;
  const auto takeLine = [&]() -> std::optional<std::string_view> {
    if (next == text.size()) return std::nullopt;
    const std::size_t start = std::exchange(next, std::min(text.find('\n', next), text.size() - 1) + 1);
    return text.substr(start, next - start);
  };
  const auto renew = [&](std::string_view line) {
    const bool isEnded = line.ends_with('\n');
    return regradedLine(line.substr(0, line.size() - (isEnded ? 1 : 0)), onlyStale, stop) + (isEnded ? "\n" : "");
  };
  runInOrder(coreCount(), takeLine, renew, [&](const std::string& line) { renewed += line; });
  return renewed;
}

}  // namespace alphametic
