#include "alphametic/study/explanation.hpp"

#include <fmt/format.h>

#include <span>
#include <stop_token>
#include <string>
#include <variant>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/text/numbers.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic {

std::size_t Explanation::caseCount() const {
  std::size_t count = 0;
  for (const Step& step : steps) count += step.caseCount();
  return count;
}

std::size_t Explanation::lineCount() const {
  std::size_t count = deadEnd ? deadEnd->lineCount() : 0;
  for (const Step& step : steps) count += step.lineCount();
  return count;
}

Text Explanation::answerText() const {
  const bool leadsThere = status == Status::solved || status == Status::ambiguous || tooLong;
  return wordedAnswer && leadsThere && !answerIsNone ? wordedAnswer->text : Text();
}

void addAnswerTo(const Puzzle& puzzle, Explanation& explanation, const std::stop_token& stop) {
  explanation.wordedAnswer = wordedAnswerTo(puzzle, stop);
  if (explanation.wordedAnswer && !explanation.wordedAnswer->answers.complete && stop.stop_requested())
    explanation.stopped = true;
}

Explanation explain(const Model& model, const Reasoning& reasoning, const std::stop_token& stop) {
  const Structure& structure = model.structure();
  const Board& start = model.rules().start();
  Explanation trace{reasoning.status,
                    start,
                    narrateInTurn(structure, start, joinLooks(start, reasoning.steps)),
                    {},
                    reasoning.board,
                    {},
                    reasoning.tooLong,
                    reasoning.stopped};
  if (reasoning.deadEnd) {
    trace.deadEnd = narrate(structure, reasoning.board, *reasoning.deadEnd);
  } else if (const auto empty = reasoning.board.emptyVariable()) {
    trace.deadEnd = narrateEmpty(structure, *empty);
  }
  trace.ending = endingOf(model, trace, reasoning.hasUserMoves());
  addAnswerTo(model.puzzle(), trace, stop);
  return trace;
}

Explanation traceOf(const Model& model, std::span<const Deduction> steps) {
  const Board& start = model.rules().start();
  Explanation trace{Status::stuck, start, narrateInTurn(model.structure(), start, steps), {}, start};
  for (const Deduction& step : steps) trace.board.remove(step.removals);
  return trace;
}

Explanation asWhyNot(Explanation why, const Model& model, const Reasoning& reasoning, Variable variable, int value) {
  why.status = reasoning.status;
  why.tooLong = reasoning.tooLong;
  why.stopped = reasoning.stopped;
  const char* ending = reasoning.status == Status::solved
                           ? "Nothing rules it out: ${name} = {value}$ is part of the solution."
                           : "No step has ruled out ${name} = {value}$.";
  if (!why.steps.empty()) ending = "That is why *{name} is not {value}*.";
  if (!model.rules().start()[variable].contains(value))
    ending = "{name} could never be {value}: its column cannot carry that.";
  why.ending = say(ending, {{"name", nameText(model.structure(), variable)}, {"value", value}});
  return why;
}

namespace {

/// A division on its own is told as people say it: its rows follow from that.
std::string solvedText(const Puzzle& puzzle, const Assignment& digits) {
  const auto* division = puzzle.figures.size() == 1 ? std::get_if<LongDivision>(&puzzle.figures.front()) : nullptr;
  if (division == nullptr) return typeset(spell(puzzle, digits));
  const auto number = [&](const Word& word) {
    return spell(word, [&](Cell cell) { return spellDigit(puzzle.digitOf(cell, digits)); });
  };
  const std::string rest = number(division->rows.back());
  const std::size_t first = rest.find_first_not_of('0');
  return fmt::format("{} / {} = {}{}", number(division->dividend), number(division->divisor),
                     number(division->quotient), first == std::string::npos ? "" : ", remainder " + rest.substr(first));
}

}  // namespace

Text endingOf(const Model& model, const Explanation& explanation, bool hasUserMoves) {
  switch (explanation.status) {
    case Status::solved:
      return say("Solved: *${sum}$*.",
                 {{"sum", solvedText(model.puzzle(), model.structure().digitsOn(explanation.board))}});
    case Status::contradiction:
      return hasUserMoves ? "So there is no solution with these moves." : "So the puzzle has no solution.";
    case Status::ambiguous:
      return say("There is more than one solution, and this is all that they share. The choices: {choices}.",
                 {{"choices", choicesText(model.structure(), explanation.board)}});
    case Status::stuck: break;
  }
  if (explanation.stopped) return "Stopped before the end.";
  if (!explanation.tooLong) return "Stuck: the techniques that are on find nothing more.";
  return explanation.triesLeft > 0 ? "From here it is trial and error, for tens of thousands of lines or more."
                                   : "From here, a proof would run to thousands of steps of trial and error.";
}

}  // namespace alphametic
