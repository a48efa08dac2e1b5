#include "alphametic/maker/maker.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/in_order.hpp"
#include "alphametic/maker/givens.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

bool limitsGrades(const Order& order) { return order.easiest > easiestGrade || order.hardest < hardestGrade; }

}  // namespace

std::optional<MadePuzzle> finishSum(const Order& order, const std::string& spelling, const std::stop_token& stop) {
  std::optional<Puzzle> puzzle = readPuzzle(spelling);
  if (order.addGivens) puzzle = withFewestGivens(*puzzle, order.hardest, stop);
  if (!puzzle) return std::nullopt;
  MadePuzzle made{std::move(*puzzle), {}, {}};
  if (order.rated || limitsGrades(order)) {
    made.rating = rateUpTo(Model(made.puzzle), order.hardest, stop);
    if (!made.rating || made.rating->grade < order.easiest) return std::nullopt;
  }
  if (order.solved) made.solution = firstSolution(made.puzzle).value_or(Assignment{});
  return made;
}

void Order::borrowFrom(const std::vector<Theme>& themes, int perSum) {
  find.firstBorrowed = words.words().size();
  find.borrowedPerSum = perSum;
  for (const Theme& theme : themes) words.add(theme.words);
}

void Order::useNumberWords() {
  words = numberWords();
  find.doublyTrue = true;
  find.repeats = true;
}

std::uint64_t make(const Order& order, const std::function<void(Made)>& deliver) {
  // Reaching the limit stops the other threads just as the caller's token does.
  std::stop_source enough;
  const std::stop_callback passOn(order.find.stop, [&] { enough.request_stop(); });
  FindOptions options = order.find;
  options.stop = enough.get_token();
  options.severalSolutions = order.addGivens;
  Finder finder(order.words, options);
  const bool needsPuzzles = !order.countOnly || order.addGivens || limitsGrades(order);

  std::uint64_t total = 0;
  runInOrder(
      options.threads, [&] { return finder.nextTask(); },
      [&](const FindTask& task) {
        Made made{{}, 0, task.progress};
        finder.run(task, [&](const WordSum& sum) {
          auto puzzle = needsPuzzles ? finishSum(order, finder.spelling(sum), options.stop) : std::nullopt;
          if (puzzle || !needsPuzzles) ++made.count;
          if (puzzle && !order.countOnly) made.puzzles.push_back(std::move(*puzzle));
          return made.count < order.limit;
        });
        return made;
      },
      [&](Made made) {
        made.count = std::min(made.count, order.limit - total);
        made.puzzles.resize(std::min<std::size_t>(made.puzzles.size(), made.count));
        total += made.count;
        if (total == order.limit) enough.request_stop();
        deliver(std::move(made));
      });
  return total;
}

}  // namespace alphametic
