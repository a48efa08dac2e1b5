#include "alphametic/study/working.hpp"

#include <algorithm>
#include <utility>

#include "alphametic/study/argued_answer.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "framework/deducer.hpp"

namespace alphametic {
namespace {

/// Where the techniques get to without trying. Nothing for a contradiction.
std::optional<Board> reachOf(const Model& model, const Board& board, TechniqueSet techniques,
                             const std::stop_token& stop) {
  framework::Deducer deducer(model.rules(), board);
  Inquiry inquiry{model.rules(), techniques & directTechniques, stop};
  while (const auto step = deducer.next(inquiry)) {
    if (step->contradiction) return std::nullopt;
    deducer.remove(step->removals);
  }
  return deducer.board();
}

/// `end` is nothing for a dead end.
Goal goalOf(const Model& model, const Board& board, const std::optional<Board>& end) {
  if (!end) return {.isDeadEnd = true};
  Goal goal;
  // Once the letters are known, nobody asks for the carries, and whole rows have none.
  const bool asksOnlyDigits = model.isSolved(*end) || model.structure().readsBlanksAsNumbers;
  for (const Variable variable : asksOnlyDigits ? model.structure().unknowns : model.rules().unknowns()) {
    if (board[variable] != (*end)[variable]) goal.struck.push_back({variable, board[variable] - (*end)[variable]});
  }
  return goal;
}

}  // namespace

std::size_t Working::lineCount() const {
  return alphametic::lineCount(way.steps) + (way.board.emptyVariable() ? 1 : 0);
}

Justification opening(const Model& model, const Board& board, std::span<const Deduction> moves) {
  Justification way{board};
  way.tidy(model);
  for (const TechniqueSet stated = techniquesIn({Role::stated}); !way.fails();) {
    auto step = framework::Deducer(model.rules(), way.board).next(stated);
    if (!step) break;
    way.play(model, std::move(*step));
  }
  for (const Deduction& move : moves) {
    if (Deduction made = madeOn(way.board, move); !way.fails() && !strikesNothing(made))
      way.play(model, std::move(made));
  }
  return way;
}

Working workOn(const Model& model, Justification start, Means means, const std::stop_token& stop) {
  Working working{std::move(start)};
  Justification& way = working.way;
  const bool mayTry = means.techniques.contains(technique::whatIf);
  const bool isEnough = way.fails() || (means.depth == Means::Depth::firstLine && working.lineCount() > 0);
  if (mayTry && !isEnough) working.survey = surveySolutions(model, way.board, stop);
  const std::optional<Survey>& survey = working.survey;
  const bool hasMoves = std::ranges::count(way.steps, nullptr, &Deduction::source) > 0;
  if (survey && survey->count > 0 && !hasMoves && means.depth != Means::Depth::firstLine) {
    // With the easy means alone, falling short is the result.
    auto argued = argueAnswer(model, way.board, means, survey->count == 1, stop);
    if (argued && (argued->reachesGoal || means.depth == Means::Depth::easyLines)) {
      argued->steps.insert(argued->steps.begin(), way.steps.begin(), way.steps.end());
      way = std::move(*argued);
      working.provesAnswer = way.reachesGoal;
      working.status = way.reachesGoal ? Status::solved : Status::stuck;
      return working;
    }
  }
  if (!isEnough && !stop.stop_requested()) {
    const auto end = !survey ? reachOf(model, way.board, means.techniques, stop)
                             : (survey->count > 0 ? std::optional(survey->used) : std::nullopt);
    Goal goal = goalOf(model, way.board, end);
    goal.hasFewSolutions = survey && survey->count <= tuning::mostSurvivors;
    means.mayBeHard = !survey;
    means.techniques.set(technique::whatIf, survey.has_value());
    Justification rest = justify(model, way.board, goal, means, stop);
    rest.steps.insert(rest.steps.begin(), way.steps.begin(), way.steps.end());
    way = std::move(rest);
  }
  if (survey && survey->count > 1 && way.reachesGoal) working.status = Status::ambiguous;
  if (model.isSolved(way.board)) working.status = Status::solved;
  if (way.fails()) working.status = Status::contradiction;
  working.stopped = working.status == Status::stuck && stop.stop_requested();
  working.tooLong = working.status == Status::stuck && !working.stopped && mayTry;
  return working;
}

}  // namespace alphametic
