#include "alphametic/study/survey.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/search/search.hpp"

namespace alphametic {

std::optional<std::vector<std::vector<int>>> solutionsOn(const Model& model, const Board& board, std::size_t most,
                                                         const std::stop_token& stop, std::uint64_t mostNodes) {
  const Structure& structure = model.structure();
  SearchOptions options;
  options.keep = options.stopAfter = most;
  options.mostNodes = mostNodes;
  options.stop = stop;
  for (const Variable unknown : structure.unknowns) options.allowed.push_back(board[unknown].bits());
  std::uint64_t refused = 0;
  options.accept = [&](const Assignment& solution) {
    const std::vector<int> values = structure.withCarries(solution);
    const bool fits =
        structure.keepsNotes(board, solution) && std::ranges::all_of(structure.carries, [&](Variable carry) {
          return board[carry].contains(values[indexOf(carry)]);
        });
    if (!fits && ++refused > mostNodes / 100) options.mostNodes = 0;
    return fits;
  };
  SearchResult result = search(model.puzzle(), options);
  if (!result.complete && result.count < most) return std::nullopt;
  for (Assignment& solution : result.solutions) solution = structure.withCarries(std::move(solution));
  return std::move(result.solutions);
}

std::optional<Survey> surveySolutions(const Model& model, const Board& board, const std::stop_token& stop) {
  constexpr std::size_t mostCounted = 300;
  constexpr std::uint64_t mostNodes = 100'000'000;
  const std::vector<Variable>& variables = model.rules().unknowns();
  auto solutions = solutionsOn(model, board, mostCounted, stop, mostNodes);
  if (!solutions) return std::nullopt;
  Survey survey{solutions->size(), board};
  for (const Variable variable : variables) survey.used[variable] = {};
  const auto note = [&] {
    for (const std::vector<int>& solution : *solutions) {
      for (const Variable variable : variables) survey.used[variable].insert(solution[indexOf(variable)]);
    }
  };
  note();
  constexpr std::size_t mostAsked = 200;
  if (survey.count < mostCounted) return survey;
  if (variables.size() > mostAsked) return std::nullopt;
  for (const Variable variable : variables) {
    for (Board rest = board; !survey.used[variable].includes(rest[variable]); note()) {
      rest.remove({variable, survey.used[variable]});
      solutions = solutionsOn(model, rest, 1, stop, mostNodes / 10);
      if (!solutions) return std::nullopt;
      if (solutions->empty()) break;
    }
  }
  return survey;
}

}  // namespace alphametic
