#include "alphametic/profile/drafts.hpp"

#include <algorithm>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {
namespace {

void eraseMark(SavedWork::Move& move, const PencilMark& mark) {
  if (!mark.noted.empty()) std::erase_if(move, [&](const SavedWork::Step& step) { return step.noted == mark.noted; });
  for (SavedWork::Step& step : move) {
    for (auto& [name, values] : step.removed) {
      if (step.technique == userTechniqueId && name == mark.name) std::erase(values, mark.value);
    }
  }
}

std::vector<Values> standingAgain(const std::vector<SavedWork::Move>& moves, const Session& session) {
  std::vector<Values> returned;
  for (const SavedWork::Move& move : moves) {
    for (const SavedWork::Step& step : move) {
      for (const auto& [name, values] : step.removed) {
        const auto variable = session.structure().findVariable(name);
        for (const int value : values) {
          if (variable && session.engine.board()[*variable].contains(value))
            framework::addRemovals(returned, {{*variable, {value}}});
        }
      }
    }
  }
  std::ranges::sort(returned, {}, &Values::variable);
  return returned;
}

/// Puts the nearest draft of `from` in place of the work's moves, which go to `to`.
void turnDraft(SavedWork& work, std::vector<SavedWork::Draft>& from, std::vector<SavedWork::Draft>& to) {
  to.push_back({std::move(work.moves), work.movesDone, from.back().movesDone});
  work.moves = std::move(from.back().moves);
  work.movesDone = from.back().movesDone;
  from.pop_back();
}

}  // namespace

Redrafted withoutMark(SavedWork work, const PencilMark& mark, const std::stop_token& stop) {
  constexpr std::size_t mostDrafts = 20;  // Each holds all the moves.
  work.moves.resize(work.movesDone);
  std::vector<SavedWork::Move> before = work.moves;
  for (SavedWork::Move& move : work.moves) eraseMark(move, mark);
  Puzzle puzzle = readSpelling(work.puzzle, work.options);
  puzzle.title = work.title;
  Redrafted result{carryOver(work, std::move(puzzle), stop), {std::move(work.drafts.earlier), {}}, {}};
  result.returned = standingAgain(before, result.carried.session);
  std::vector<SavedWork::Draft>& earlier = result.drafts.earlier;
  if (!earlier.empty() && earlier.back().leftAt > work.movesDone) earlier.clear();
  if (earlier.size() >= mostDrafts) earlier.erase(earlier.begin());
  earlier.push_back({std::move(before), work.movesDone, result.carried.session.engine.movesDone()});
  return result;
}

SavedWork earlierDraft(SavedWork work) {
  if (work.drafts.undoLeaves(work.movesDone)) turnDraft(work, work.drafts.earlier, work.drafts.later);
  return work;
}

SavedWork laterDraft(SavedWork work) {
  if (!work.drafts.later.empty() && work.movesDone == work.moves.size())
    turnDraft(work, work.drafts.later, work.drafts.earlier);
  return work;
}

}  // namespace alphametic
