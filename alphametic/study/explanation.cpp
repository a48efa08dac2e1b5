#include "alphametic/study/explanation.hpp"

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic {
namespace {

Text endingOf(const Model& model, const Reasoning& reasoning) {
  switch (reasoning.status) {
    case Status::solved:
      return say("Solved: *${sum}$*.",
                 {{"sum", typeset(spell(model.puzzle(), model.structure().digitsOn(reasoning.board)))}});
    case Status::contradiction:
      return reasoning.isProdded() ? "So there is no solution with these moves." : "So the puzzle has no solution.";
    case Status::ambiguous:
      return say("There is more than one solution, and this is all that they share. The choices: {choices}.",
                 {{"choices", choicesText(model.structure(), reasoning.board)}});
    case Status::stuck: break;
  }
  if (reasoning.stopped) return "Stopped before the end.";
  if (reasoning.tooLong) return "From here, a proof would run to thousands of steps of trial and error.";
  return "Stuck: the techniques that are on find nothing more.";
}

void narrateAll(const Model& model, std::span<const Deduction> steps, Explanation& explanation) {
  explanation.board = model.rules().start();
  explanation.steps = narrateInTurn(model.structure(), explanation.board, steps);
  for (const Deduction& step : steps) explanation.board.remove(step.removals);
}

}  // namespace

std::size_t Explanation::caseCount() const {
  std::size_t count = 0;
  for (const Step& step : steps) count += step.caseCount();
  return count;
}

Explanation explain(const Model& model, const Reasoning& reasoning) {
  Explanation explanation{reasoning.status, {}, {}, {}, endingOf(model, reasoning), reasoning.tooLong,
                          reasoning.stopped};
  narrateAll(model, reasoning.steps, explanation);
  if (reasoning.deadEnd) {
    explanation.deadEnd = narrate(model.structure(), reasoning.board, *reasoning.deadEnd);
  } else if (const auto empty = reasoning.board.emptyVariable()) {
    explanation.deadEnd = narrateEmpty(model.structure(), *empty);
  }
  return explanation;
}

Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop) {
  const std::vector<Deduction> kept = stepsThatRemove(model, reasoning.steps, {variable, {value}}, stop);
  Explanation explanation{reasoning.status, {}, {}, {}, {}, reasoning.tooLong, reasoning.stopped};
  narrateAll(model, kept, explanation);
  const char* ending = reasoning.status == Status::solved
                           ? "Nothing rules it out: ${name} = {value}$ is part of the solution."
                           : "No step has ruled out ${name} = {value}$.";
  if (!kept.empty()) ending = "That is why *{name} is not {value}*.";
  if (!model.rules().start()[variable].contains(value))
    ending = "{name} could never be {value}: its column cannot carry that.";
  explanation.ending = say(ending, {{"name", nameText(model.structure(), variable)}, {"value", value}});
  return explanation;
}

}  // namespace alphametic
