#include "alphametic/alphametic.hpp"

#include <utility>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"

namespace alphametic {

std::string_view version() { return ALPHAMETIC_VERSION; }

std::string normalise(std::string_view puzzle, Options options) { return spell(readPuzzle(puzzle, options)); }

Solutions solve(std::string_view puzzle, Options options, std::size_t limit, std::stop_token stop) {
  const Puzzle read = readPuzzle(puzzle, options);
  SearchOptions searchOptions;
  searchOptions.keep = limit;
  searchOptions.stop = std::move(stop);
  const SearchResult result = search(read, searchOptions);
  Solutions solutions{result.count, result.complete, {}};
  for (const Assignment& digits : result.solutions) {
    auto& named = solutions.listed.emplace_back();
    for (int unknown = 0; unknown < read.unknownCount(); ++unknown) named[read.nameOf(unknown)] = digits[unknown];
  }
  return solutions;
}

std::string explainAsJson(std::string_view puzzle, Options options, std::string_view techniques, std::stop_token stop) {
  const Model model(readPuzzle(puzzle, options));
  const ExplainOptions asked{parseTechniques(techniques), {}, std::move(stop)};
  return toJson(model, explain(model, reason(model, asked), asked.stop));
}

int gradeOf(std::string_view puzzle, Options options) { return rate(Model(readPuzzle(puzzle, options))).grade; }

}  // namespace alphametic
