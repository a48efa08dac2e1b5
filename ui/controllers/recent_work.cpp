#include "ui/controllers/recent_work.hpp"

#include <algorithm>
#include <stop_token>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/controllers/play/play_cards.hpp"

namespace alphametic::ui {
namespace {

RecentWork::Item itemFor(const WorkShelf::Piece& piece) {
  return {piece.work, piece.work.puzzle, piece.work.options, "Assistant", progressText(piece.work), piece.changed};
}

RecentWork::Item itemFor(const Games::Kept& game) {
  const RunState& state = game.state;
  const auto filled = std::ranges::count_if(state.letters, [](const auto& letter) { return letter.digit.has_value(); });
  const Text progress = say("{filled} of {all} digits filled in, {time}",
                            {{"filled", filled}, {"all", state.letters.size()}, {"time", clockText(state.elapsed)}});
  return {state,       spell(state.deal.puzzle), state.deal.puzzle.options, gameName(state.deal), progress.plain(),
          game.changed};
}

}  // namespace

std::string progressText(const SavedWork& work) try {
  const auto [found, all] = progressOf(work);
  return say("{found} of {all} digits found, {moves}",
             {{"found", found}, {"all", all}, {"moves", counted(work.movesDone, "move")}})
      .plain();
} catch (const InputError&) {
  return "Cannot be read";
}

RecentWork::RecentWork(Profile& profile, const Post& post, const Notify& notify)
    : profile_(profile),
      notify_(notify),
      reading_(post,
               [notify](const std::string& cause) {
                 notify(say("The recent work could not be read: {cause}.", {{"cause", cause}}).plain());
               }),
      subscription_(profile.games.reloaded.subscribe([this] { read(); })) {}

void RecentWork::refresh() {
  read();
  profile_.games.reload();
}

void RecentWork::read() {
  reading_.start([this, shelf = profile_.work.reader(), games = *profile_.games](const std::stop_token&) {
    WorkShelf::Found found = shelf.all();
    std::vector<Item> items;
    items.reserve(found.pieces.size() + games.all.size());
    for (const WorkShelf::Piece& piece : found.pieces) items.push_back(itemFor(piece));
    std::for_each(games.all.rbegin(), games.all.rend(), [&](const Games::Kept& game) {
      if (game.state.counted) items.push_back(itemFor(game));
    });
    std::ranges::stable_sort(items, std::greater{}, &Item::changed);
    return [this, items = std::move(items), news = std::move(found.news)] {
      items_ = items;
      std::ranges::for_each(news, notify_);
      changed.notify();
    };
  });
}

void RecentWork::drop(const Item& item) {
  if (const auto* work = std::get_if<SavedWork>(&item.content)) {
    profile_.work.drop(*work);
  } else {
    const auto& state = std::get<RunState>(item.content);
    // A Daily keeps its clock and its hints, as after Restart.
    Run emptied(state);
    emptied.restart();
    profile_.games.change(
        [state, kept = Games::Kept{emptied.state(), std::chrono::floor<std::chrono::seconds>(item.changed)}](
            Games& all) { state.deal.daily ? all.update(state, kept) : all.drop(state); });
    gameDropped.notify(state);
  }
  read();
}

}  // namespace alphametic::ui
