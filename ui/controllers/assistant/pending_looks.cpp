#include "ui/controllers/assistant/pending_looks.hpp"

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

std::size_t fruitfulLooks(const std::vector<AgendaItem>& items) {
  std::size_t count = 0;
  for (const AgendaItem& item : items) count += item.outcome == AgendaItem::Outcome::finds ? item.looks : 0;
  return count;
}

}  // namespace

PendingLooks::PendingLooks(Workspace& work, const Post& post)
    : work_(work),
      post_(post),
      task_(post,
            [this](const std::string& cause) {
              failure_ = cause;
              receive(nullptr);
            }),
      subscriptions_{work.changed.subscribe([this] { follow(); }), work.puzzleChanged.subscribe([this] {
                       asked_.reset();
                       items_.reset();
                       follow();
                     })} {}

void PendingLooks::setWatched(bool watched) {
  if (std::exchange(isWatched_, watched) == watched) return;
  task_.cancel();
  asked_.reset();
  items_.reset();
  selected_.reset();
  work_.changed.notify();
}

void PendingLooks::follow() {
  if (!isWatched_ || !work_.hasPuzzle()) return;
  const framework::Engine& engine = work_.engine();
  const std::pair now{engine.board(), work_.settings().techniques};
  if (std::exchange(asked_, now) == now) return;
  selected_.reset();
  failure_.clear();
  const std::size_t moveStart = engine.canUndo() ? engine.moveStarts()[engine.movesDone() - 1] : engine.steps().size();
  task_.start([this, post = post_, moveStart,
               position = Position(work_.document(), now.second)](const std::stop_token& stop) -> Task::Completion {
    const auto list = [&](bool triesWhatIf) {
      Inquiry inquiry{position.model->rules(), position.techniques, stop};
      return std::make_shared<const std::vector<AgendaItem>>(agendaOf(
          *position.model, position.deducer, std::span(position.steps).subspan(moveStart), inquiry, triesWhatIf));
    };
    Items items = list(false);
    if (fruitfulLooks(*items) == 0) {
      Task::report(post, stop, [this, items] { receive(items); });
      items = list(true);
    }
    return [this, items] { receive(items); };
  });
}

void PendingLooks::receive(Items items) {
  items_ = std::move(items);
  selected_.reset();
  work_.changed.notify();
}

void PendingLooks::select(std::optional<std::size_t> item) {
  if (item && (!items_ || *item >= items_->size())) item.reset();
  if (std::exchange(selected_, item) != item) work_.changed.notify();
}

std::span<const std::size_t> PendingLooks::litColumns() const {
  if (!selected_ || work_.walkthrough()) return {};
  return (*items_)[*selected_].columns;
}

Text PendingLooks::summary() const {
  if (!failure_.empty()) return say("That did not work: {cause}.", {{"cause", failure_}});
  const std::size_t fruitful = items_ ? fruitfulLooks(*items_) : 0;
  if (!items_ || (fruitful == 0 && isBusy())) return "Looking…";
  if (items_->empty()) return "The solver has nothing left to look at.";
  return say(fruitful == 0 ? "A move wakes the looks that it touches. *None* would find anything now."
                           : "A move wakes the looks that it touches. *{looks}* would find something, easiest first:",
             {{"looks", counted(fruitful, "look")}});
}

}  // namespace alphametic::ui
