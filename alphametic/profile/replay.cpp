#include "alphametic/profile/replay.hpp"

#include <algorithm>
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

SavedWork::Step storedForm(const Structure& structure, const Deduction& step) {
  SavedWork::Step stored{std::string(step.source != nullptr ? infoOf(step.source->technique()).id : userTechniqueId)};
  for (const auto& [variable, values] : step.removals) {
    if (structure.isShown(variable))
      stored.removed.emplace_back(structure.storedNameOf(variable), std::vector<int>(values.begin(), values.end()));
  }
  if (const auto* chosen = std::any_cast<framework::Selected>(&step.reason)) stored.selected = chosen->value;
  if (step.source == nullptr) return stored;
  for (const std::size_t column : step.source->parts()) stored.columns.push_back(structure.columns[column].number);
  return stored;
}

Deduction asUserMove(const Session& session, const SavedWork::Step& stored) {
  Deduction move;
  for (const auto& [name, values] : stored.removed) {
    const auto variable = session.structure().findVariable(name);
    if (!variable) throw InputError("a move names a letter that the puzzle does not have");
    Candidates gone;
    for (const int value : values) gone.insert(value);
    move.removals.push_back({*variable, gone & session.engine.board()[*variable]});
  }
  if (!stored.selected || move.removals.size() != 1) return move;
  return framework::selection(session.engine.board(), move.removals.front().variable, *stored.selected);
}

/// A stored step may be one deduction, or several in a row from one look at a column. Adds those that strike nothing
/// but what it struck.
void extendWithin(const std::vector<Values>& struck, Board board, Deduction& step, framework::Inquiry& inquiry) {
  const auto wasStruck = [&](const Values& gone) {
    const auto same = std::ranges::find(struck, gone.variable, &Values::variable);
    return same != struck.end() && same->values.includes(gone.values);
  };
  if (step.contradiction || std::any_cast<EquationReason>(&step.reason) == nullptr) return;
  for (board.remove(step.removals); !board.emptyVariable(); board.remove(step.removals)) {
    const auto more = step.source->examine(board, inquiry);
    if (!more || more->contradiction || !std::ranges::all_of(more->removals, wasStruck)) return;
    framework::addRemovals(step.removals, more->removals);
  }
}

Deduction findAgain(const Session& session, const SavedWork::Step& stored, const std::stop_token& stop) {
  Deduction move = asUserMove(session, stored);
  const auto technique = findTechnique(stored.technique);
  const Board& board = session.engine.board();
  if (!technique || board.emptyVariable()) return move;
  framework::Inquiry inquiry{session.model->rules(), allTechniques, stop};
  if (technique == technique::whatIf) {
    auto step = move.removals.size() == 1 ? session.model->whatIf().refute(board, move.removals.front(), inquiry)
                                          : std::nullopt;
    return step ? wholeLook(session.structure(), board, std::move(*step), inquiry) : move;
  }
  inquiry.techniques = {*technique};
  const std::vector<Values> struck = move.removals;
  for (Deduction& step : session.engine.deducer().available(inquiry)) {
    if (storedForm(session.structure(), step).removed != stored.removed) extendWithin(struck, board, step, inquiry);
    const SavedWork::Step found = storedForm(session.structure(), step);
    if (step.contradiction || found.removed != stored.removed) continue;
    if (found.columns == stored.columns) return std::move(step);
    move = std::move(step);
  }
  return move;
}

}  // namespace

SavedWork capture(const Session& session) {
  const Puzzle& puzzle = session.model->puzzle();
  SavedWork work{spell(puzzle), puzzle.title, puzzle.options, {}, session.engine.movesDone()};
  const auto steps = session.engine.stepsWithUndone();
  const auto starts = session.engine.moveStarts();
  for (std::size_t move = 0; move < starts.size(); ++move) {
    SavedWork::Move& stored = work.moves.emplace_back();
    const std::size_t end = move + 1 < starts.size() ? starts[move + 1] : steps.size();
    for (std::size_t step = starts[move]; step < end; ++step)
      stored.push_back(storedForm(session.structure(), steps[step]));
  }
  return work;
}

Session restore(const SavedWork& work, const std::stop_token& stop) {
  Puzzle puzzle = readSpelling(work.puzzle, work.options);
  puzzle.title = work.title;
  Session session(std::move(puzzle));
  for (const SavedWork::Move& move : work.moves) {
    session.engine.play(findAgain(session, move.front(), stop));
    for (auto step = move.begin() + 1; step != move.end(); ++step)
      session.engine.follow(findAgain(session, *step, stop));
  }
  while (session.engine.movesDone() > work.movesDone) session.engine.undo();
  return session;
}

}  // namespace alphametic
