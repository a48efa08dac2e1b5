// Kakuro on the framework: all-different for each run of cells, and one constraint of its own for the run's total.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <any>
#include <cstdint>
#include <fstream>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "framework/examples/terminal.hpp"

namespace example {
namespace {

constexpr Technique totals{3};

/// The sets of different digits that make a run's total and that its cells can still hold.
struct TotalReason {
  int total = 0;
  std::vector<Candidates> sets;
};

class Total final : public Constraint {
 public:
  Total(std::vector<Variable> cells, int total) : Constraint(totals, std::move(cells)), total_(total) {
    for (std::uint64_t bits = 2; bits < 1024; bits += 2) {
      const Candidates digits = Candidates::fromBits(bits);
      if (digits.size() == std::ssize(watched()) && std::accumulate(digits.begin(), digits.end(), 0) == total)
        sets_.push_back(digits);
    }
  }

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    TotalReason reason{total_, {}};
    std::vector<Values> removals;
    for (const Variable cell : watched()) removals.push_back({cell, board[cell]});
    for (const Candidates& digits : sets_) {
      std::map<std::uint64_t, bool> known;
      if (fill(board, digits, removals, known)) reason.sets.push_back(digits);
    }
    return conclude(board, std::move(removals), std::move(reason));
  }

 private:
  /// Whether the last cells can hold `digits`, one each. Every digit that can be used that way is spared removal.
  bool fill(const Board& board, const Candidates& digits, std::vector<Values>& removals,
            std::map<std::uint64_t, bool>& known) const {
    if (digits.empty()) return true;
    const auto [entry, isNew] = known.try_emplace(digits.bits(), false);
    Values& cell = removals[removals.size() - static_cast<std::size_t>(digits.size())];
    for (const int digit : isNew ? digits& board[cell.variable] : Candidates{}) {
      if (!fill(board, digits - Candidates{digit}, removals, known)) continue;
      cell.values = cell.values - Candidates{digit};
      entry->second = true;
    }
    return entry->second;
  }

  int total_;
  std::vector<Candidates> sets_;
};

std::string totalText(const Puzzle& puzzle, const Deduction& step) {
  const auto& reason = std::any_cast<const TotalReason&>(step.reason);
  std::vector<std::string> sums;
  for (const Candidates& digits : reason.sets) sums.push_back(fmt::format("{}", fmt::join(digits, "+")));
  const auto& cells = step.source->watched();
  return fmt::format("From {} to {}, the total {} fits {}{}", puzzle.names[indexOf(cells.front())],
                     puzzle.names[indexOf(cells.back())], reason.total, sums.empty() ? "in no way" : "only as ",
                     fmt::join(sums, " or "));
}

/// "#" is a wall, "." a cell to fill, and "16\7" a wall with the totals down and across, either of which may be
/// missing.
struct Square {
  std::string text;
  std::optional<Variable> cell;
};
using Grid = std::vector<std::vector<Square>>;

Grid readGrid(std::istream& input, Puzzle& puzzle) {
  Grid grid;
  for (std::string line; std::getline(input, line);) {
    std::istringstream words(line);
    std::vector<Square> row;
    for (std::string text; words >> text;) {
      const std::string name = fmt::format("r{}c{}", grid.size() + 1, row.size() + 1);
      const bool isClue = std::count(text.begin(), text.end(), '\\') == 1 && text.size() <= 5 &&
                          text.find_first_not_of("0123456789\\") == std::string::npos;
      if (text != "." && text != "#" && !isClue)
        throw std::invalid_argument(fmt::format("{} is “{}”, not ., # or a clue such as 16\\7", name, text));
      row.push_back(
          {text, text == "." ? std::optional(puzzle.rules.addVariable(Candidates::range(1, 9))) : std::nullopt});
      if (text == ".") puzzle.names.push_back(name);
    }
    if (!row.empty()) grid.push_back(std::move(row));
  }
  if (puzzle.names.empty()) throw std::invalid_argument("the file cannot be read, or has no cell to fill");
  return grid;
}

void addRun(const Grid& grid, std::size_t row, std::size_t column, bool down, Puzzle& puzzle) {
  const std::string& clue = grid[row][column].text;
  const std::string total = down ? clue.substr(0, clue.find('\\')) : clue.substr(clue.find('\\') + 1);
  if (total.empty()) return;
  std::vector<Variable> cells;
  while (++(down ? row : column), row < grid.size() && column < grid[row].size() && grid[row][column].cell) {
    cells.push_back(grid[row][column].cell.value_or(Variable{}));
  }
  if (cells.empty() || cells.size() > 9)
    throw std::invalid_argument(fmt::format("the clue {} needs one to nine cells", clue));
  addAllDifferent(puzzle.rules, cells, allDifferent);
  puzzle.rules.add<Total>(cells, std::stoi(total));
}

void buildKakuro(const std::string& path, Puzzle& puzzle) {
  std::ifstream file(path);
  const Grid grid = readGrid(path == "-" ? std::cin : file, puzzle);
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t column = 0; column < grid[row].size(); ++column) {
      if (grid[row][column].text.find('\\') == std::string::npos) continue;
      for (const bool down : {false, true}) addRun(grid, row, column, down, puzzle);
    }
  }
  puzzle.ownReason = [&puzzle](const Deduction& step) { return totalText(puzzle, step); };
  puzzle.draw = [grid](const Board& board) {
    std::string text;
    for (const auto& row : grid) {
      text += '\n';
      for (const auto& [written, cell] : row)
        text += fmt::format("{:>6}", cell && board[*cell].solved() ? std::to_string(board[*cell].min()) : written);
    }
    return text + '\n';
  };
}

}  // namespace
}  // namespace example

int main(int count, char** arguments) {
  return example::runExample(count, arguments,
                             "usage: kakuro [-i] FILE\nFILE has rows of # (a wall), . (a cell) and clues such as 16\\7 "
                             "(down\\across). -i gives a prompt.",
                             example::buildKakuro);
}
