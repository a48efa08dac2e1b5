// Sudoku on the framework: 81 variables and 27 all-different groups, and no constraint of its own.

#include <fmt/format.h>

#include <string>
#include <vector>

#include "framework/examples/terminal.hpp"

namespace example {
namespace {

constexpr std::size_t side = 9;

std::string drawGrid(const Board& board) {
  std::string text = "\n";
  for (std::size_t cell = 0; cell < side * side; ++cell) {
    const Candidates& digits = board[variableAt(cell)];
    text += digits.solved() ? static_cast<char>('0' + digits.min()) : '.';
    if (cell % side == side - 1) text += '\n';
  }
  return text;
}

void buildSudoku(const std::string& argument, Puzzle& puzzle) {
  std::string grid = argument;
  std::erase_if(grid, [](char character) { return character == ' ' || character == '\n' || character == '\r'; });
  if (grid.size() != side * side)
    throw std::invalid_argument(fmt::format("a grid has 81 characters, not {}", grid.size()));
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const char given = grid[cell] == '.' ? '0' : grid[cell];
    if (given < '0' || given > '9')
      throw std::invalid_argument(fmt::format("character {} is neither a digit nor a full stop", cell + 1));
    puzzle.rules.addVariable(given == '0' ? Candidates::range(1, 9) : Candidates{given - '0'});
    puzzle.names.push_back(fmt::format("r{}c{}", cell / side + 1, cell % side + 1));
  }
  for (std::size_t group = 0; group < side; ++group) {
    std::vector<Variable> row;
    std::vector<Variable> column;
    std::vector<Variable> box;
    for (std::size_t at = 0; at < side; ++at) {
      row.push_back(variableAt(group * side + at));
      column.push_back(variableAt(at * side + group));
      box.push_back(variableAt((group / 3 * 3 + at / 3) * side + group % 3 * 3 + at % 3));
    }
    for (const auto& cells : {row, column, box}) addAllDifferent(puzzle.rules, cells, allDifferent);
  }
  puzzle.draw = drawGrid;
}

}  // namespace
}  // namespace example

int main(int count, char** arguments) {
  return example::runExample(
      count, arguments, "usage: sudoku [-i] GRID\nGRID is 81 characters, with . for an empty cell. -i gives a prompt.",
      example::buildSudoku);
}
