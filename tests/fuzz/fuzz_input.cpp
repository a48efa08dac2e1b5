// Feeds any bytes to everything that reads a user's text or a saved file. Only InputError may come out, and whatever
// is read must survive being written and read again.

#include <cstdlib>

#include "alphametic/base/encoding.hpp"
#include "alphametic/columns/paper.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/word_list.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/profile/settings.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/batch_reader.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/report.hpp"

namespace alphametic {
namespace {

void insist(bool condition) {
  if (!condition) std::abort();
}

template <class Read>
void attempt(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    insist(!error.cause().empty());
  }
}

bool isSmall(const Puzzle& puzzle) { return puzzle.unknownCount() <= 12 && spell(puzzle).size() <= 60; }

void fuzzPuzzle(std::string_view bytes) {
  const Options options{bytes.size() % 7 == 0 ? 16 : 10, static_cast<ZeroRule>(bytes.size() % 3)};
  Puzzle puzzle = readPuzzle(bytes, options);
  puzzle.title.clear();
  try {
    insist(readSpelling(spell(puzzle), puzzle.options) == puzzle);
  } catch (const InputError&) {
    std::abort();
  }
  if (!isSmall(puzzle) || stableHash(bytes) % 8 != 0) return;  // Reasoning is slow, and must not starve the reader.
  const SearchResult found = search(puzzle, {.keep = 1, .mostNodes = 500});
  if (puzzle.question) answersTo(puzzle, {.mostNodes = 500});
  const Model model(puzzle);
  layOut(model.structure());
  const Reasoning reasoning = reason(model, {techniquesUpToGrade(2)});
  toJson(model, explain(model, reasoning));
  for (const Assignment& solution : found.solutions) {
    insist(isSolution(puzzle, solution) && reasoning.status != Status::contradiction);
    const std::vector<int> values = model.structure().withCarries(solution);
    for (std::size_t index = 0; index < values.size(); ++index)
      insist(reasoning.board[framework::variableAt(index)].contains(values[index]));
  }
}

template <class Value>
Value fuzzFormat(std::string_view bytes) {
  auto first = decoded<Value>(bytes);
  insist(encode(decoded<Value>(encode(first))) == encode(first));
  return first;
}

/// However a sheet is quoted, its lines keep their numbers.
void fuzzBatch(std::string_view bytes) {
  LineReader lines = LineReader::over(bytes);
  BatchReader puzzles(LineReader::over(bytes));
  while (lines.next()) insist(puzzles.next().has_value());
  insist(!puzzles.next());
}

void fuzz(std::string_view bytes) {
  if (!bytes.starts_with('{')) {
    attempt([&] { fuzzPuzzle(bytes); });
    attempt([&] { readProblem(bytes, {}); });
    attempt([&] { WordList(decodeText(bytes, WordList::mostBytes)).unusableText(); });
    attempt([&] { readSpelling(bytes); });
    attempt([&] { DealCode::parse(bytes); });
    fuzzBatch(bytes);
    return;
  }
  attempt([&] { fuzzFormat<Settings>(bytes); });
  attempt([&] { fuzzFormat<Statistics>(bytes); });
  attempt([&] { fuzzFormat<Dailies>(bytes); });
  attempt([&] { fuzzFormat<CourseProgress>(bytes); });
  attempt([&] { fuzzFormat<MakerForm>(bytes); });
  attempt([&] {
    for (const Games::Kept& game : fuzzFormat<Games>(bytes).all) {
      Run run(game.state);
      run.take(run.hintFor({}));
    }
  });
  attempt([&] {
    const auto work = fuzzFormat<SavedWork>(bytes);
    if (isSmall(readSpelling(work.puzzle, work.options)))
      insist(capture(restore(work)).moves.size() == work.moves.size());
  });
}

}  // namespace
}  // namespace alphametic

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  alphametic::fuzz({data, size});
  return 0;
}
