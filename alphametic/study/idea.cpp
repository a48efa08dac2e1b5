#include "alphametic/study/idea.hpp"

#include <algorithm>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/study/looks.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/working.hpp"
#include "alphametic/text/conditions.hpp"
#include "alphametic/text/numbers.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// Of a table's first cell, the letter with the fewest values to try, and the first of those. A single letter's failure
/// strikes a digit, where that of a whole row might strike none.
std::optional<Values> firstTry(const Structure& structure, const Deduction& table) {
  std::vector<Values> tried;
  for (const framework::Case& row : table.cases) framework::addRemovals(tried, row.assumed());
  std::erase_if(tried, [](const Values& some) { return some.values.solved(); });
  if (tried.empty()) return std::nullopt;
  const Values best = std::ranges::min(
      tried, {}, [&](const Values& some) { return std::pair(structure.isCarry(some.variable), some.values.size()); });
  return Values{best.variable, {best.values.min()}};
}

/// The steps after which the solver reports a contradiction. Empty if it would have to suppose something.
std::vector<Deduction> stepsToDeadEnd(const Model& model, framework::Deducer deducer, TechniqueSet techniques,
                                      const std::stop_token& stop) {
  Inquiry inquiry{model.rules(), techniques & directTechniques, stop};
  std::vector<Deduction> steps;
  while (!plainContradiction(model, deducer.board(), stop)) {
    auto step = nextLook(deducer, inquiry);
    if (!step) return {};
    if (step->contradiction) break;
    deducer.remove(steps.emplace_back(std::move(*step)).removals);
  }
  return steps;
}

/// The same as nextIdea(), on a board with nothing left to tidy.
std::optional<Idea> ideaOnTidyBoard(const Model& model, framework::Deducer& deducer, TechniqueSet techniques,
                                    const std::stop_token& stop) {
  const Board& board = deducer.board();
  const std::vector<Deduction> steps =
      workOn(model, opening(model, board), {Means::Depth::firstLine, techniques}, stop).way.steps;
  // Trying may be the shorter way, but a hint says so only when no idea is left.
  if (const TechniqueSet ideas = techniques & techniquesIn({Role::stated, Role::tidying, Role::idea});
      ideas != techniques && !steps.empty() && ideaOf(steps.front()) == technique::whatIf) {
    if (auto idea = ideaOnTidyBoard(model, deducer, ideas, stop); idea && !idea->toTry) return idea;
  }
  if (!steps.empty()) {
    const Deduction& line = steps.front();
    Idea idea{narrate(model.structure(), board, line)};
    if (ideaOf(line) == technique::whatIf && isTable(line)) {
      idea.toTry = firstTry(model.structure(), line);
    } else {
      idea.steps = line.contradiction ? stepsToDeadEnd(model, deducer, techniques, stop) : std::vector{line};
    }
    if (idea.toTry || !idea.steps.empty()) return idea;
  }
  Inquiry inquiry{model.rules(), techniques, stop};
  const auto step = nextLook(deducer, inquiry);
  if (!step) return std::nullopt;
  return Idea{narrate(model.structure(), board, *step),
              step->contradiction ? std::vector<Deduction>{} : std::vector{*step}};
}

}  // namespace

Text whereToLook(const Structure& structure, const Step& step) {
  if (step.condition)
    return say("Use the condition that {condition}.",
               {{"condition", conditionText(structure, structure.puzzle.conditions[*step.condition])}});
  if (!step.numbers.empty()) {
    std::vector<Text> names;
    for (const std::size_t number : step.numbers)
      names.push_back(numberName({structure, structure.start}, structure.numbers[number]));
    return say(names.size() > 3
                   ? "Look at the rows as whole numbers."
                   : (names.size() == 1 ? "Look at {names} as a whole number." : "Look at {names} as whole numbers."),
               {{"names", listOf(names)}});
  }
  if (step.technique == technique::noRow) return "Look for a digit of the quotient that has no row.";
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
  techniques.set(technique::leadingZero, true);
  framework::Deducer deducer(model.rules(), board);
  Inquiry inquiry{model.rules(), techniques, stop};
  std::vector<Deduction> tidying;
  while (auto step = nextTidying(structure, deducer, inquiry)) {
    if (step->contradiction) break;
    deducer.remove(tidying.emplace_back(std::move(*step)).removals);
  }
  std::optional<Idea> idea;
  if (const auto clash = plainContradiction(model, deducer.board(), stop)) {
    idea = {narrate(structure, deducer.board(), *clash)};
  } else if (!model.isSolved(deducer.board())) {
    idea = ideaOnTidyBoard(model, deducer, techniques, stop);
  }
  if (!idea && !tidying.empty()) idea = {narrate(structure, board, tidying.front())};
  if (idea) idea->steps.insert(idea->steps.begin(), tidying.begin(), tidying.end());
  return idea && (idea->toTry || !idea->steps.empty()) ? idea : std::nullopt;
}

std::optional<Idea> ideaBehind(const Model& model, const Board& board, UserMove move, const std::stop_token& stop) {
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!directTechniques.contains(info.technique)) continue;
    std::vector<Deduction> proof =
        justify(model, board, {move.on(board).removals}, {Means::Depth::looks, {info.technique}}, stop).steps;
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
