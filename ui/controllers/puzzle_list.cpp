#include "ui/controllers/puzzle_list.hpp"

#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic::ui {

Puzzle PuzzleList::Item::puzzle() const { return work ? readSpelling(work->spelling, work->options) : puzzleOf(entry); }

std::string PuzzleList::Item::spoken() const {
  const std::string about = work ? work->place + ", " + work->progress : std::string(gradeName(entry.grade));
  return say(solved ? "{puzzle}. {about}, solved." : "{puzzle}. {about}.",
             {{"puzzle", shortened(typeset(printable(entry.spelling)), 400)}, {"about", about}})
      .then(entry.author)
      .plain();
}

void PuzzleList::add(Item item) {
  const bool goesOn =
      !items_.empty() && items_.back().entry.collection == item.entry.collection && !items_.back().work == !item.work;
  if (!goesOn) shelves_.push_back({items_.size()});
  ++shelves_.back().count;
  items_.push_back(std::move(item));
}

void PuzzleList::replace(std::vector<Item> items, bool isOverview) {
  items_.clear();
  shelves_.clear();
  isOverview_ = isOverview;
  for (Item& item : items) add(std::move(item));
  rearranged.notify();
}

void PuzzleList::append(const std::vector<Item>& items) {
  for (const Item& item : items) add(item);
  grown.notify();
}

}  // namespace alphametic::ui
