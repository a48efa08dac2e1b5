#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "alphametic/techniques/asked.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"

namespace alphametic {

/// What is to be shown.
struct Goal {
  std::vector<Values> struck{};          ///< The candidates that have to go.
  bool isDeadEnd = false;                ///< In place of that: the board has no solution.
  bool hasFewSolutions = false;          ///< So a table may follow every row to its end.
  std::shared_ptr<const Asked> asked{};  ///< In place of all that: the answer to the question.

  bool isReachedOn(const Board& board) const;
};

/// What may be used to show it.
struct Means {
  enum class Depth : std::uint8_t {
    glance,     ///< Tidying, and then one look at something simple: what anyone can see. It may meet a dead end.
    oneIdea,    ///< The same with any idea that is not too wide to look at at once.
    looks,      ///< Looks at the board as it stands, with no step in between. What-if may take two ideas.
    firstLine,  ///< As `lines`, where only the first is wanted.
    easyLines,  ///< As `lines`, but it gives up where the grade would be above 2.
    lines,      ///< The easiest way that a search finds, with a table of tries if what-if is on.
  };
  Depth depth = Depth::lines;
  TechniqueSet techniques = allTechniques;
  std::vector<std::size_t> columns{};  ///< If there are any, each look is at one of them alone.
  bool mayBeHard = false;              ///< A line may leave algebra or a search to the reader, if it must.
};

/// Deductions that follow one another, and that an engine can play.
struct Justification {
  Board board;  ///< After them.
  std::vector<Deduction> steps{};
  bool reachesGoal = false;  ///< Or a dead end.
  bool isEasy = true;        ///< It was found with no table of several columns and no idea above grade 2.
  double rowsLeft = 0;       ///< If it falls short as a table would be too long: about how many rows that would have.

  bool fails() const { return (!steps.empty() && steps.back().contradiction) || board.emptyVariable(); }
  /// Adds a step, and those after it that go without saying.
  void play(const Model& model, Deduction step);
  void tidy(const Model& model);
};

/// The fewest steps that show a goal, as far as they get. Only `lines` and its kin look at the solutions, and only if
/// what-if is on, so the others cannot tell a false goal from a true one that is not shown.
Justification justify(const Model& model, const Board& board, const Goal& goal, const Means& means,
                      const std::stop_token& stop = {});

/// Whether a worked solution has no line for a step.
bool goesWithoutSaying(const Deduction& step);
/// Of a worked solution with these steps.
std::size_t lineCount(std::span<const Deduction> steps);

}  // namespace alphametic
