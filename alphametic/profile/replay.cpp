#include "alphametic/profile/replay.hpp"

#include <algorithm>
#include <any>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/study/noted_relations.hpp"
#include "alphametic/study/refutation.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

using NamedValues = decltype(SavedWork::Step::removed);

NamedValues byName(const Structure& structure, const std::vector<Values>& all) {
  NamedValues named;
  for (const auto& [variable, values] : all) {
    if (structure.isShown(variable))
      named.emplace_back(structure.storedNameOf(variable), std::vector<int>(values.begin(), values.end()));
  }
  return named;
}

std::vector<Values> byVariable(const Structure& structure, const NamedValues& named) {
  std::vector<Values> all;
  for (const auto& [name, values] : named) {
    const auto variable = structure.findVariable(name);
    if (!variable) throw InputError("a move names a letter that the puzzle does not have");
    Values& some = all.emplace_back(Values{*variable, {}});
    for (const int value : values) some.values.insert(value);
  }
  return all;
}

std::vector<SavedWork::Move> storedMoves(const Structure& structure, const std::vector<framework::Move>& moves);

std::vector<int> columnNumbersOf(const Structure& structure, const framework::Constraint& rule) {
  std::vector<int> numbers;
  for (const std::size_t column : rule.parts()) numbers.push_back(structure.columns[column].number);
  return numbers;
}

SavedWork::Step storedForm(const Structure& structure, const Deduction& step) {
  SavedWork::Step stored{std::string(step.source != nullptr ? infoOf(step.source->technique()).id : userTechniqueId)};
  stored.removed = byName(structure, step.removals);
  if (const auto* chosen = std::any_cast<framework::Selected>(&step.reason)) stored.selected = chosen->value;
  if (const auto* row = std::any_cast<framework::Supposed>(&step.reason))
    stored.supposed = byName(structure, row->kept);
  if (const auto* refuted = std::any_cast<Refuted>(&step.reason); refuted != nullptr && refuted->abandoned)
    stored.abandoned = storedMoves(structure, *refuted->abandoned);
  if (const auto* sort = std::any_cast<DigitSort>(&step.reason)) stored.kept = idOf(*sort);
  if (const auto* note = std::any_cast<Note>(&step.reason)) stored.noted = spellNote(structure.puzzle, note->relation);
  if (step.source != nullptr) stored.columns = columnNumbersOf(structure, *step.source);
  return stored;
}

std::vector<SavedWork::Move> storedMoves(const Structure& structure, const std::vector<framework::Move>& moves) {
  std::vector<SavedWork::Move> stored(moves.size());
  for (std::size_t move = 0; move < moves.size(); ++move) {
    for (const Deduction& step : moves[move]) stored[move].push_back(storedForm(structure, step));
  }
  return stored;
}

/// Adds to `relations` those that the moves note and that make sense in the puzzle.
std::vector<Condition> withNotesOf(const std::vector<SavedWork::Move>& moves, const Puzzle& puzzle,
                                   std::vector<Condition> relations) {
  for (const SavedWork::Move& move : moves) {
    for (const SavedWork::Step& step : move) {
      const auto relation = step.noted.empty() ? std::nullopt : readStoredNote(puzzle, step.noted);
      if (relation && std::ranges::count(relations, *relation) == 0) relations.push_back(*relation);
      relations = withNotesOf(step.abandoned, puzzle, std::move(relations));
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
  if (!stored.supposed.empty())
    return framework::supposition(session.engine.board(), byVariable(session.structure(), stored.supposed));
  Deduction move;
  for (const DigitSort sort : digitSorts) {
    if (stored.kept == idOf(sort)) move.reason = sort;
  }
  move.removals = byVariable(session.structure(), stored.removed);
  move = madeOn(session.engine.board(), std::move(move));
  if (!stored.selected || move.removals.size() != 1) return move;
  return framework::selection(session.engine.board(), move.removals.front().variable, *stored.selected);
}

/// A look at an equation strikes as much or as little as its planner needed.
std::optional<Deduction> argueAgain(const Session& session, const SavedWork::Step& stored, Technique technique,
                                    const std::vector<Values>& struck) {
  const Rulebook& rules = session.model->rules();
  for (const framework::ConstraintIndex index : rules.watchers(struck.front().variable)) {
    const auto* rule = dynamic_cast<const ArgumentRule*>(&rules.constraint(index));
    if (rule == nullptr || rule->technique() != technique ||
        columnNumbersOf(session.structure(), *rule) != stored.columns)
      continue;
    if (auto step = rule->argue(session.engine.board(), struck)) return step;
  }
  return std::nullopt;
}

/// A step about whole numbers may be any of its rule's offers.
std::optional<Deduction> offerAgain(const Session& session, const SavedWork::Step& stored,
                                    framework::Inquiry& inquiry) {
  const Rulebook& rules = session.model->rules();
  for (framework::ConstraintIndex index = 0; index < rules.constraintCount(); ++index) {
    const framework::Constraint& rule = rules.constraint(index);
    if (!inquiry.techniques.contains(rule.technique()) || dynamic_cast<const EquationRule*>(&rule) != nullptr ||
        columnNumbersOf(session.structure(), rule) != stored.columns)
      continue;
    for (Offer& offer : rule.offers(session.engine.board(), inquiry)) {
      if (!offer.deduction.contradiction && byName(session.structure(), offer.deduction.removals) == stored.removed)
        return std::move(offer.deduction);
    }
  }
  return std::nullopt;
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
    return step ? wholeLook(board, std::move(*step), inquiry) : move;
  }
  inquiry.techniques = {*technique};
  const std::vector<Values> struck = move.removals;
  for (Deduction& step : session.engine.deducer().available(inquiry)) {
    // A line of a worked solution may have left some of its conclusions unsaid.
    if (technique == technique::crowding)
      std::erase_if(step.removals, [&](const Values& gone) {
        return std::ranges::count(struck, gone.variable, &Values::variable) == 0;
      });
    const SavedWork::Step found = storedForm(session.structure(), step);
    if (step.contradiction || found.removed != stored.removed) continue;
    if (found.columns == stored.columns) return std::move(step);
    move = std::move(step);
  }
  if (auto offered = offerAgain(session, stored, inquiry); offered) return std::move(*offered);
  auto argued = struck.empty() ? std::nullopt : argueAgain(session, stored, *technique, struck);
  return argued && byName(session.structure(), argued->removals) == stored.removed ? std::move(*argued)
                                                                                   : std::move(move);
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
    if (!std::ranges::all_of(stored.removed, exists) || !std::ranges::all_of(stored.supposed, exists)) return false;
    if (!stored.noted.empty() && noteOf(session.structure(), stored) == nullptr) return false;
    Deduction move = asUserMove(session, stored);
    if (std::ranges::any_of(move.removals, [](const Values& gone) { return !gone.values.empty(); }))
      play(std::move(move));
    return true;
  }
  if (!stored.abandoned.empty()) return !stored.removed.empty() && stillToStrike(session, stored).removed.empty();
  // A step that only states a relation strikes nothing.
  for (bool isOwed = stored.removed.empty();; isOwed = false) {
    const SavedWork::Step rest = stillToStrike(session, stored);
    if (!isOwed && rest.removed.empty()) return true;
    std::optional<Deduction> step = findAlike(session, rest, stop);
    if (!step) return false;
    play(std::move(*step));
  }
}

/// Goes through the abandoned moves of a stored refutation with `replay`, takes them back, and proves it from them.
std::optional<Deduction> refuteAgain(Session& session, const SavedWork::Step& stored, const std::stop_token& stop,
                                     const std::function<void(const SavedWork::Move&)>& replay) {
  if (stored.abandoned.empty()) return std::nullopt;
  framework::Engine& engine = session.engine;
  const std::size_t movesBefore = engine.movesDone();
  const auto stepsBefore = std::ssize(engine.steps());
  std::ranges::for_each(stored.abandoned, replay);
  const auto abandoned =
      std::make_shared<const std::vector<framework::Move>>(engine.moves(movesBefore, engine.movesDone()));
  std::vector<Deduction> line(engine.steps().begin() + stepsBefore, engine.steps().end());
  framework::Inquiry inquiry{session.model->rules(), directTechniques, stop};
  // The board may fail in several ways, and not all of them follow from the supposition alone.
  if (auto plain =
          engine.board().emptyVariable() ? std::nullopt : plainContradiction(*session.model, engine.board(), stop))
    line.push_back(std::move(*plain));
  std::ranges::copy_if(engine.deducer().available(inquiry), std::back_inserter(line), &Deduction::contradiction);
  while (engine.movesDone() > movesBefore) engine.undo();
  engine.forgetUndone();

  std::vector<Values> kept = line.empty() ? std::vector<Values>{} : supposedBy(line.front());
  std::erase_if(kept, [&](const Values& some) {
    return some.values.includes(engine.board()[some.variable]) ||
           (!stored.removed.empty() && stored.removed.front().first != session.structure().storedNameOf(some.variable));
  });
  auto step = refuteAlong(*session.model, engine.board(), std::move(kept), line, stop);
  if (step) step->reason = Refuted{abandoned};
  return step;
}

void restoreMove(Session& session, const SavedWork::Move& move, const std::stop_token& stop) {
  auto refutation = refuteAgain(session, move.front(), stop,
                                [&](const SavedWork::Move& inner) { restoreMove(session, inner, stop); });
  if (refutation && byName(session.structure(), refutation->removals) != move.front().removed) refutation.reset();
  session.engine.play(refutation ? std::move(*refutation) : findAgain(session, move.front(), stop));
  for (auto step = move.begin() + 1; step != move.end(); ++step) session.engine.follow(findAgain(session, *step, stop));
}

/// What is lost counts only if the move stands.
void carryMove(CarriedOver& carried, const SavedWork::Move& move, bool stands, const std::stop_token& stop) {
  framework::Engine& engine = carried.session.engine;
  bool startsMove = true;
  const auto play = [&](Deduction step) {
    std::exchange(startsMove, false) ? engine.play(std::move(step)) : engine.follow(std::move(step));
  };
  const auto replay = [&](const SavedWork::Move& inner) { carryMove(carried, inner, false, stop); };
  for (const SavedWork::Step& step : move) {
    if (auto refutation = startsMove ? refuteAgain(carried.session, step, stop, replay) : std::nullopt) {
      play(std::move(*refutation));
    } else if (!makeAgain(carried.session, step, stop, play) && stands) {
      ++(step.technique == userTechniqueId ? carried.droppedMoves : carried.droppedSteps);
    }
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
  const std::vector<Condition> noted = withNotesOf(work.moves, puzzle, std::move(toNote));
  Session session(std::move(puzzle), noted);
  for (const SavedWork::Move& move : work.moves) restoreMove(session, move, stop);
  while (session.engine.movesDone() > work.movesDone) session.engine.undo();
  return session;
}

CarriedOver carryOver(const SavedWork& work, Puzzle changed, const std::stop_token& stop) {
  const std::vector<Condition> noted = withNotesOf(work.moves, changed, {});
  CarriedOver carried{Session(std::move(changed), noted)};
  framework::Engine& engine = carried.session.engine;
  std::size_t movesDone = 0;
  for (std::size_t move = 0; move < work.moves.size() && !stop.stop_requested(); ++move) {
    carryMove(carried, work.moves[move], move < work.movesDone, stop);
    if (move < work.movesDone) movesDone = engine.movesDone();
  }
  while (engine.movesDone() > movesDone) engine.undo();
  return carried;
}

}  // namespace alphametic
