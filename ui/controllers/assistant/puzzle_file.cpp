#include "ui/controllers/assistant/puzzle_file.hpp"

#include <algorithm>
#include <optional>
#include <system_error>
#include <utility>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/batch_reader.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"

namespace alphametic::ui {
namespace {

bool isOnePuzzle(const std::string& text) try {
  return readProblem(text).firstGap() == nullptr;
} catch (const InputError&) {
  return false;
}

/// A file of lines is a list if it says so, or if each line is a puzzle and all of them together are none.
std::vector<std::string> puzzlesIn(const std::string& text, bool isTable) {
  BatchReader reader(LineReader::over(text));
  std::vector<std::string> lines;
  std::optional<InputError> fault;
  int number = 0;
  while (auto line = reader.next()) {
    ++number;
    if (!line->fault.empty() && !fault) fault = InputError(line->fault, {number, 1});
    if (!saysNothing(line->text)) lines.push_back(std::move(line->text));
  }
  if (reader.isSheet() && fault) throw InputError(*fault);
  const bool saysSo = isTable || text.starts_with("# Alphametic collection");
  const bool isList =
      reader.isSheet() || (!fault && (saysSo || !isOnePuzzle(text)) && std::ranges::all_of(lines, isOnePuzzle));
  return isList && !lines.empty() ? lines : std::vector{text};
}

}  // namespace

FileContent contentOf(const std::filesystem::path& path) try {
  const std::optional<std::string> bytes = readBytes(path);
  if (!bytes) throw InputError("there is no such file");
  if (path.extension() == workExtension || looksLikeWork(*bytes)) return decoded<SavedWork>(*bytes);
  constexpr std::size_t mostBytes = 64 * limits::puzzleBytes;
  const std::string text = decodeText(*bytes, mostBytes);
  if (const auto puzzle = puzzleOfMarkdown(text)) return SavedWork{spell(*puzzle), puzzle->title, puzzle->options};
  return puzzlesIn(text, path.extension() == ".csv" || path.extension() == ".tsv");
} catch (const std::system_error& error) {
  throw InputError(error.code().message());
}

}  // namespace alphametic::ui
