#include "ui/controllers/puzzle_list.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic::ui {
namespace {

Technique hardestOf(const LibraryEntry& entry) {
  Technique hardest = technique::leadingZero;
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (entry.techniques.contains(info.technique)) hardest = info.technique;
  }
  return hardest;
}

bool comesBefore(const PuzzleList::Item& a, const PuzzleList::Item& b, PuzzleList::Key key) {
  switch (key) {
    case PuzzleList::Key::puzzle: return a.entry.spelling < b.entry.spelling;
    case PuzzleList::Key::grade: return a.entry.grade < b.entry.grade;
    case PuzzleList::Key::hardest: return hardestOf(a.entry) < hardestOf(b.entry);
    case PuzzleList::Key::collection: return a.entry.collection < b.entry.collection;
    case PuzzleList::Key::solved: break;
  }
  return a.solved && !b.solved;
}

}  // namespace

void PuzzleList::replace(std::vector<Item> items) {
  items_ = std::move(items);
  key_ ? sortAgain() : rearranged.notify();
}

void PuzzleList::append(const std::vector<Item>& items) {
  items_.insert(items_.end(), items.begin(), items.end());
  grown.notify();
}

void PuzzleList::sortBy(Key key) {
  ascending_ = key_ != key || !ascending_;
  key_ = key;
  sortAgain();
}

void PuzzleList::sortAgain() {
  if (!key_) return;
  std::stable_sort(items_.begin(), items_.end(), [this, key = *key_](const Item& a, const Item& b) {
    return ascending_ ? comesBefore(a, b, key) : comesBefore(b, a, key);
  });
  rearranged.notify();
}

std::string PuzzleList::textOf(const Item& item, Key key) {
  const LibraryEntry& entry = item.entry;
  switch (key) {
    case Key::puzzle: return typeset(entry.spelling) + (entry.author.empty() ? "" : "   (" + entry.author + ")");
    case Key::grade: return gradeLabel(entry.grade);
    case Key::hardest: return std::string(infoOf(hardestOf(entry)).name);
    case Key::collection: return entry.collection;
    case Key::solved: break;
  }
  return item.solved ? "✓ Solved" : "";
}

}  // namespace alphametic::ui
