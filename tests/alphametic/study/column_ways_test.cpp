#include "alphametic/study/column_ways.hpp"

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/session.hpp"
#include "alphametic/study/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {

TEST_CASE("Every solution is among the ways to fill a column, or two together") {
  Random random(15);
  int tables = 0;
  for (int round = 0; round < 60; ++round) {
    const Session session(randomPuzzle(random));
    const Structure& structure = session.structure();
    INFO(spell(structure.puzzle));
    Board board = session.engine.board();
    const auto solutions = solutionsOn(*session.model, board, 1, {}).value_or(std::vector<std::vector<int>>{});
    if (solutions.empty()) continue;
    const std::vector<int>& solution = solutions.front();
    for (const Variable variable : session.model->rules().unknowns()) {
      if (random.below(3) == 0) board.keepOnly({variable, {solution[indexOf(variable)]}});
    }
    const auto isTheSolution = [&](const Table::Row& row) {
      return std::ranges::all_of(
          row.tried, [&](const Values& one) { return one.values.contains(solution[indexOf(one.variable)]); });
    };
    for (std::size_t first = 0; first < structure.columns.size(); ++first) {
      const std::size_t second = random.below(structure.columns.size());
      const ColumnWays alone = waysToFill(structure, board, first);
      CHECK(alone.table.rows.empty() == ColumnSum(structure, {{first, 1}}).open(board).unknowns.empty());
      for (const ColumnWays& ways : {alone, waysTogether(structure, board, first, second)}) {
        INFO(ways.statement.plain());
        CHECK(ways.tally.plain().find("no way") == std::string::npos);
        if (ways.table.rows.empty() || !ways.table.whole) continue;
        ++tables;
        CHECK(std::ranges::count_if(ways.table.rows, isTheSolution) == 1);
      }
    }
  }
  CHECK(tables > 50);
}

}  // namespace alphametic::test
