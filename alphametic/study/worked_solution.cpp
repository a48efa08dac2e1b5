#include "alphametic/study/worked_solution.hpp"

#include <algorithm>
#include <any>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/study/working.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"

namespace alphametic {
namespace {

/// The user's moves, and what the user has shown by a dead end. Notes are left out, as a table of tries cannot use
/// them.
std::vector<Deduction> movesAmong(std::span<const Deduction> steps) {
  std::vector<Deduction> moves;
  for (const Deduction& step : steps) {
    if (step.source == nullptr && !isNote(step)) moves.push_back(step);
    if (std::any_cast<Refuted>(&step.reason) != nullptr)
      moves.push_back({nullptr, step.removals, false, Refuted{}, {}});
  }
  return moves;
}

/// Adds to a line the letters that it solves only by taking their other digits.
void tellLeftOver(const Structure& structure, const Board& after, Step& line) {
  Board before = after;
  for (const Values& gone : line.implied) before.restore(gone);
  std::vector<Values> solving = line.implied;
  std::erase_if(
      solving, [&](const Values& gone) { return !structure.isShown(gone.variable) || !after[gone.variable].solved(); });
  if (solving.empty()) return;
  const Text leftOver = say("that {leaves} *{facts}*", {{"leaves", candidatesText("leaves only")},
                                                        {"facts", factsText({structure, before}, solving)}});
  line.text = firstThatFits({Text(line.text).goOn(leftOver), line.text});
}

}  // namespace

Explanation toldInLines(const Model& model, const Board& start, std::span<const Deduction> steps) {
  const Structure& structure = model.structure();
  Explanation told{.board = start, .isWorked = true};
  auto step = steps.begin();
  for (; step != steps.end() && goesWithoutSaying(*step); ++step) told.board.remove(step->removals);
  told.start = told.board;
  while (step != steps.end() && !step->contradiction) {
    Step& line = told.steps.emplace_back(narrate(structure, told.board, *step));
    told.board.remove(step->removals);
    for (++step; step != steps.end() && goesWithoutSaying(*step); ++step) {
      framework::addRemovals(line.implied, step->removals);
      told.board.remove(step->removals);
    }
    tellLeftOver(structure, told.board, line);
  }
  if (step != steps.end()) told.deadEnd = narrate(structure, told.board, *step);
  if (const auto empty = told.board.emptyVariable()) told.deadEnd = narrateEmpty(structure, *empty);
  return told;
}

Explanation workedSolution(const Model& model, std::span<const Deduction> history, const ExplainOptions& options) {
  std::vector<Deduction> moves = movesAmong(history);
  for (const UserMove& move : options.moves) moves.push_back(move.on(model.rules().start()));
  return told(
      model,
      workOn(model, opening(model, model.rules().start(), moves), {.techniques = options.techniques}, options.stop),
      options.stop);
}

Explanation told(const Model& model, const Working& working, const std::stop_token& stop) {
  Explanation solution = toldInLines(model, model.rules().start(), working.way.steps);
  const bool hasUserMoves = std::ranges::count(working.way.steps, nullptr, &Deduction::source) > 0;
  solution.status = working.status;
  solution.stopped = working.stopped;
  solution.tooLong = working.tooLong;
  solution.triesLeft = working.way.rowsLeft;
  solution.ending = endingOf(model, solution, hasUserMoves);
  if (const auto& survey = working.survey; solution.tooLong && survey) {
    Explanation end{survey->count == 0 ? Status::contradiction
                                       : (survey->count == 1 ? Status::solved : Status::ambiguous)};
    end.board = survey->used;
    solution.answerIsNone = survey->count == 0;
    solution.answer = endingOf(model, end, hasUserMoves);
  }
  if (working.provesAnswer && !model.isSolved(solution.board)) {
    solution.wordedAnswer = provedAnswerTo(model.puzzle(), stop);
    solution.ending = "That is all that is asked.";
  } else {
    addAnswerTo(model.puzzle(), solution, stop);
  }
  return solution;
}

Explanation workedFrom(const Model& model, const Board& board, const Means& means) {
  return toldInLines(model, board, workOn(model, opening(model, board), means).way.steps);
}

Explanation explainRemoval(const Model& model, std::span<const Deduction> history, const Values& doubted,
                           const std::stop_token& stop) {
  const Board& start = model.rules().start();
  const Goal goal{{doubted}};
  const std::vector<Deduction> needed = stepsThatRemove(model, history, doubted, stop);
  if (needed.empty()) return toldInLines(model, start, {});
  if (std::any_cast<Refuted>(&needed.back().reason) != nullptr)
    return traceOf(model, joinLooks(start, needed));  // The user's own case.
  Justification untouched{start};
  untouched.tidy(model);
  // A table of tries cannot use a note, and the zero rule goes without saying: there the history tells.
  if (std::ranges::any_of(needed, isNote) || goal.isReachedOn(untouched.board)) return traceOf(model, needed);
  Justification way = opening(model, start, movesAmong(needed));
  if (!way.fails()) {
    const Justification rest = justify(model, way.board, goal, {}, stop);
    way.steps.insert(way.steps.end(), rest.steps.begin(), rest.steps.end());
  }
  Explanation why = toldInLines(model, start, way.steps);
  // Moves that contradict each other have no easiest way.
  return why.steps.empty() || !goal.isReachedOn(why.board) ? traceOf(model, needed) : why;
}

Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop) {
  return asWhyNot(explainRemoval(model, reasoning.steps, {variable, {value}}, stop), model, reasoning, variable, value);
}

Explanation abridged(Explanation worked, std::size_t mostLines) {
  const std::size_t longestOpening = std::min<std::size_t>(15, mostLines);
  const std::size_t whole = worked.lineCount();
  if (!worked.isWorked || whole <= mostLines) return worked;
  std::size_t kept = 0;
  for (std::size_t lines = 0;
       kept < worked.steps.size() && (lines += worked.steps[kept].lineCount()) <= longestOpening;)
    ++kept;
  worked.steps.resize(kept);
  worked.deadEnd.reset();
  worked.linesLeftOut = whole - worked.lineCount();
  if (worked.tooLong) return worked;
  worked.answer = std::exchange(worked.ending, say("From here it is mostly trial and error, for {lines}.",
                                                   {{"lines", counted(worked.linesLeftOut, "more line")}}));
  return worked;
}

}  // namespace alphametic
