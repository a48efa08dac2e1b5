#include "alphametic/profile/replay.hpp"

#include <algorithm>
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/notes.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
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
  if (const auto* sort = std::any_cast<DigitSort>(&step.reason)) stored.kept = idOf(*sort);
  if (const auto* note = std::any_cast<Note>(&step.reason)) stored.noted = spellNote(structure.puzzle, note->relation);
  if (step.source == nullptr) return stored;
  for (const std::size_t column : step.source->parts()) stored.columns.push_back(structure.columns[column].number);
  return stored;
}

/// Adds to `relations` those that the moves note and that make sense in the puzzle.
std::vector<Condition> withNotesOf(const SavedWork& work, const Puzzle& puzzle, std::vector<Condition> relations) {
  for (const SavedWork::Move& move : work.moves) {
    for (const SavedWork::Step& step : move) {
      const auto relation = step.noted.empty() ? std::nullopt : readStoredNote(puzzle, step.noted);
      if (relation && std::ranges::count(relations, *relation) == 0) relations.push_back(*relation);
    }
  }
  return relations;
}

const Note* noteOf(const Structure& structure, const SavedWork::Step& stored) {
  const auto relation = readStoredNote(structure.puzzle, stored.noted);
  const auto note = std::ranges::find_if(structure.notes, [&](const Note& one) { return one.relation == relation; });
  return note != structure.notes.end() ? &*note : nullptr;
}

Deduction asUserMove(const Session& session, const SavedWork::Step& stored) {
  if (!stored.noted.empty()) {
    const Note* note = noteOf(session.structure(), stored);
    if (note == nullptr) throw InputError("a note is no relation between the puzzle's letters");
    return noting(*note);
  }
  Deduction move;
  for (const DigitSort sort : digitSorts) {
    if (stored.kept == idOf(sort)) move.reason = sort;
  }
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

/// Leaves out what has gone from the board already, and the variables that it does not have.
SavedWork::Step stillToStrike(const Session& session, SavedWork::Step stored) {
  for (auto& gone : stored.removed) {
    const auto variable = session.structure().findVariable(gone.first);
    std::erase_if(gone.second,
                  [&](int value) { return !variable || !session.engine.board()[*variable].contains(value); });
  }
  std::erase_if(stored.removed, [](const auto& gone) { return gone.second.empty(); });
  return stored;
}

/// A deduction that does a stored step's work, or some of it, on a board that is not quite the one it was made on.
std::optional<Deduction> findAlike(const Session& session, const SavedWork::Step& stored, const std::stop_token& stop) {
  if (Deduction same = findAgain(session, stored, stop); same.source != nullptr && !same.contradiction) return same;
  const auto technique = findTechnique(stored.technique);
  if (!technique || technique == technique::whatIf || stored.removed.empty()) return std::nullopt;
  const std::vector<Values> struck = asUserMove(session, stored).removals;
  const auto countIn = [](const std::vector<Values>& some, const std::vector<Values>& others) {
    int count = 0;
    for (const Values& one : some) {
      for (const Values& other : others)
        count += one.variable == other.variable ? (one.values & other.values).size() : 0;
    }
    return count;
  };
  framework::Inquiry inquiry{session.model->rules(), {*technique}, stop};
  for (Deduction& step : session.engine.deducer().available(inquiry)) {
    const int shared = countIn(step.removals, struck);
    if (step.contradiction || shared == 0) continue;
    const bool isSameLook = !stored.columns.empty() && storedForm(session.structure(), step).columns == stored.columns;
    if (isSameLook || shared == countIn(struck, struck) || shared == countIn(step.removals, step.removals))
      return std::move(step);
  }
  return std::nullopt;
}

/// Passes to `play` what stands in for a stored step, and returns whether nothing of it was lost.
bool makeAgain(const Session& session, const SavedWork::Step& stored, const std::stop_token& stop, auto play) {
  if (stored.technique == userTechniqueId) {
    const auto exists = [&](const auto& gone) { return session.structure().findVariable(gone.first).has_value(); };
    if (!std::ranges::all_of(stored.removed, exists)) return false;
    if (!stored.noted.empty() && noteOf(session.structure(), stored) == nullptr) return false;
    Deduction move = asUserMove(session, stored);
    if (std::ranges::any_of(move.removals, [](const Values& gone) { return !gone.values.empty(); }))
      play(std::move(move));
    return true;
  }
  // A step that only states a relation strikes nothing.
  for (bool isOwed = stored.removed.empty();; isOwed = false) {
    const SavedWork::Step rest = stillToStrike(session, stored);
    if (!isOwed && rest.removed.empty()) return true;
    std::optional<Deduction> step = findAlike(session, rest, stop);
    if (!step) return false;
    play(std::move(*step));
  }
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

Session restore(const SavedWork& work, const std::stop_token& stop, std::vector<Condition> toNote) {
  Puzzle puzzle = readSpelling(work.puzzle, work.options);
  puzzle.title = work.title;
  const std::vector<Condition> noted = withNotesOf(work, puzzle, std::move(toNote));
  Session session(std::move(puzzle), noted);
  for (const SavedWork::Move& move : work.moves) {
    session.engine.play(findAgain(session, move.front(), stop));
    for (auto step = move.begin() + 1; step != move.end(); ++step)
      session.engine.follow(findAgain(session, *step, stop));
  }
  while (session.engine.movesDone() > work.movesDone) session.engine.undo();
  return session;
}

CarriedOver carryOver(const SavedWork& work, Puzzle changed, const std::stop_token& stop) {
  const std::vector<Condition> noted = withNotesOf(work, changed, {});
  CarriedOver carried{Session(std::move(changed), noted)};
  framework::Engine& engine = carried.session.engine;
  std::size_t movesDone = 0;
  for (std::size_t move = 0; move < work.moves.size() && !stop.stop_requested(); ++move) {
    bool startsMove = true;
    const auto play = [&](Deduction step) {
      std::exchange(startsMove, false) ? engine.play(std::move(step)) : engine.follow(std::move(step));
    };
    for (const SavedWork::Step& step : work.moves[move]) {
      if (!makeAgain(carried.session, step, stop, play) && move < work.movesDone)
        ++(step.technique == userTechniqueId ? carried.droppedMoves : carried.droppedSteps);
    }
    if (move < work.movesDone) movesDone = engine.movesDone();
  }
  while (engine.movesDone() > movesDone) engine.undo();
  return carried;
}

}  // namespace alphametic
