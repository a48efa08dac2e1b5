#include "alphametic/game/games.hpp"

#include <tuple>
#include <utility>

namespace alphametic {
namespace {

/// The clock and the selection change by themselves, and are nobody's work.
bool isSamePosition(const RunState& one, const RunState& other) {
  const auto work = [](const RunState& state) {
    return std::tie(state.id, state.letters, state.pencilMarks, state.hintsUsed, state.assisted, state.replay);
  };
  return work(one) == work(other);
}

}  // namespace

void Games::add(const Kept& game, Day today) {
  std::erase_if(all, [&](const Kept& other) {
    const Deal& deal = other.state.deal;
    // Today's Daily keeps its clock from the first look.
    return !other.state.counted && deal.level == game.state.deal.level && (!deal.daily || deal.daily->day != today);
  });
  drop(game.state);
  all.push_back(game);
}

void Games::update(const RunState& before, const Kept& now) {
  const Kept* old = latest([&](const Kept& game) { return isSamePosition(game.state, before); });
  const bool isMove = !isSamePosition(before, now.state);
  if (old == nullptr && !isMove) return;
  Kept kept{now.state, isMove ? now.changed : old->changed};
  drop(before);
  drop(now.state);
  all.push_back(std::move(kept));
}

void Games::leave(const RunState& state) {
  for (Kept& game : all) game.isLeft = game.isLeft || game.state.id == state.id;
}

void Games::drop(const RunState& state) {
  std::erase_if(all, [&](const Kept& game) { return isSamePosition(game.state, state); });
}

void Games::finish(const std::string& id) {
  std::erase_if(all, [&](const Kept& game) { return game.state.id == id; });
}

}  // namespace alphametic
