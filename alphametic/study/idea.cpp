#include "alphametic/study/idea.hpp"

#include <algorithm>

#include "alphametic/columns/tries.hpp"
#include "alphametic/study/advice.hpp"
#include "alphametic/study/chores.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// Of a table's first cell, the letter with the fewest values to try, and the first of those. A single letter's failure
/// strikes a digit, where that of a whole row might strike none.
std::optional<Values> firstTry(const Structure& structure, const Tries& tries) {
  std::optional<Values> best;
  const auto cost = [&](const Values& some) { return std::pair(structure.isCarry(some.variable), some.values.size()); };
  for (std::size_t at = 0; at < tries.variables.size(); ++at) {
    Values tried{tries.variables[at], {}};
    for (const Tries::Row& row : tries.rows) tried.values.insert(row.values[at]);
    if (tried.values.size() > 1 && (!best || cost(tried) < cost(*best))) best = tried;
  }
  if (best) best->values = {best->values.min()};
  return best;
}

/// A line of a worked solution is no constraint's own deduction, so it could not be found again in saved work.
std::vector<Deduction> stepsBehind(const Model& model, const Board& board, const Step& line, TechniqueSet techniques,
                                   const std::stop_token& stop) {
  std::vector<const framework::Constraint*> constraints;
  for (framework::ConstraintIndex index = 0; index < model.rules().constraintCount(); ++index) {
    const framework::Constraint& constraint = model.rules().constraint(index);
    const Technique technique = constraint.technique();
    if (!(techniques & directTechniques).contains(technique)) continue;
    if (technique == technique::digitTaken || (std::ranges::is_permutation(constraint.parts(), line.columns) &&
                                               (!line.columns.empty() || technique == line.technique)))
      constraints.push_back(&constraint);
  }
  std::stable_partition(constraints.begin(), constraints.end(),
                        [&](const auto* one) { return one->technique() == line.technique; });
  return stepsThatStrike(model, board, line.removed, constraints, stop);
}

/// The steps after which the solver reports a contradiction. Empty if it would have to suppose something.
std::vector<Deduction> stepsToDeadEnd(const Model& model, framework::Deducer deducer, TechniqueSet techniques,
                                      const std::stop_token& stop) {
  Inquiry inquiry{model.rules(), techniques & directTechniques, stop};
  std::vector<Deduction> steps;
  while (!plainContradiction(model, deducer.board(), stop)) {
    auto step = nextLook(model.structure(), deducer, inquiry);
    if (!step) return {};
    if (step->contradiction) break;
    deducer.remove(steps.emplace_back(std::move(*step)).removals);
  }
  return steps;
}

/// The same as nextIdea(), on a board with no chores left.
std::optional<Idea> ideaOnTidyBoard(const Model& model, framework::Deducer& deducer, TechniqueSet techniques,
                                    const std::stop_token& stop) {
  const Board& board = deducer.board();
  if (auto line = firstWorkedLine(model, board, techniques, stop)) {
    Idea idea{std::move(*line)};
    if (idea.line.tries) idea.toTry = firstTry(model.structure(), *idea.line.tries);
    // A table of one column alone is that column's fillings, which need no supposing.
    if (!idea.line.contradiction) {
      idea.steps = stepsBehind(model, board, idea.line, techniques, stop);
    } else if (!idea.toTry) {
      idea.steps = stepsToDeadEnd(model, deducer, techniques, stop);
    }
    if (!idea.steps.empty()) idea.toTry.reset();
    if (idea.toTry || !idea.steps.empty()) return idea;
  }
  Inquiry inquiry{model.rules(), techniques, stop};
  const auto step = nextLook(model.structure(), deducer, inquiry);
  if (!step) return std::nullopt;
  return Idea{narrate(model.structure(), board, *step),
              step->contradiction ? std::vector<Deduction>{} : std::vector{*step}};
}

}  // namespace

Text whereToLook(const Structure& structure, const Step& step) {
  if (step.condition)
    return say("Use the condition that {condition}.",
               {{"condition", conditionText(structure, structure.puzzle.conditions[*step.condition])}});
  if (step.columns.size() > 3) return "Look at several columns together.";
  if (!step.columns.empty()) return say("Look at {columns}.", {{"columns", columnsName(structure, step.columns)}});
  if (step.technique == technique::productLength || step.technique == technique::estimate)
    return "Look at how large each side can be.";
  if (step.subjects.empty()) return "Look at the equation as a whole.";
  return say("Look at the digits that are left for {names}.", {{"names", namesText(structure, step.subjects)}});
}

Text methodOf(const Step& step) {
  if (step.tries && step.idea() == technique::whatIf)
    return "Reasoning alone is slow from here, but there are few ways to go on. Try them one at a time.";
  if (step.contradiction) return "It cannot work with the digits that are left.";
  if (step.tries || !step.technique) return "List the ways to fill it, and see which digits are in none.";
  return infoOf(*step.technique).summary;
}

std::optional<Idea> nextIdea(const Model& model, const Board& board, TechniqueSet techniques,
                             const std::stop_token& stop) {
  if (board.emptyVariable()) return std::nullopt;
  const Structure& structure = model.structure();
  techniques.set(technique::digitTaken, true);
  framework::Deducer deducer(model.rules(), board);
  Inquiry inquiry{model.rules(), techniques, stop};
  std::vector<Deduction> chores;
  while (auto chore = nextChore(structure, deducer, inquiry)) {
    if (chore->contradiction) break;
    deducer.remove(chores.emplace_back(std::move(*chore)).removals);
  }
  std::optional<Idea> idea;
  if (const auto clash = plainContradiction(model, deducer.board(), stop)) {
    idea = {narrate(structure, deducer.board(), *clash)};
  } else if (!model.isSolved(deducer.board())) {
    idea = ideaOnTidyBoard(model, deducer, techniques, stop);
  }
  if (!idea && !chores.empty()) idea = {narrate(structure, board, chores.front())};
  if (idea) idea->steps.insert(idea->steps.begin(), chores.begin(), chores.end());
  return idea && (idea->toTry || !idea->steps.empty()) ? idea : std::nullopt;
}

std::optional<Idea> ideaBehind(const Model& model, const Board& board, Prod move, const std::stop_token& stop) {
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!directTechniques.contains(info.technique)) continue;
    std::vector<Deduction> proof = proofOfMove(model, board, move, info.technique, stop);
    if (proof.empty()) continue;
    std::vector<Step> words = narrateInTurn(model.structure(), board, proof);
    Step& line = words.front();
    for (auto more = words.begin() + 1; more != words.end(); ++more) {
      line.text.then(more->text);
      framework::addRemovals(line.removed, more->removed);
    }
    return Idea{std::move(line), std::move(proof)};
  }
  return std::nullopt;
}

}  // namespace alphametic
