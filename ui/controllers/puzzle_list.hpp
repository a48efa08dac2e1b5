#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "alphametic/library/library.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/recent_work.hpp"

namespace alphametic::ui {

/// The puzzles of a gallery, as the Library and the Maker show. A shelf is a run of them from one collection.
class PuzzleList {
 public:
  struct Item {
    LibraryEntry entry;
    bool solved = false;
    std::shared_ptr<const RecentWork::Item> work{};  ///< Set on the shelf of recent work.

    /// Throws InputError.
    Puzzle puzzle() const;
    /// For a screen reader.
    std::string spoken() const;
  };
  struct Shelf {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  const std::vector<Item>& items() const { return items_; }
  const std::vector<Shelf>& shelves() const { return shelves_; }
  /// In an overview, each shelf shows only its first row.
  void replace(std::vector<Item> items, bool isOverview = false);
  /// New items go to the end, so that cards do not move under the pointer while results stream in.
  void append(const std::vector<Item>& items);
  bool isOverview() const { return isOverview_; }

  std::string title;  ///< For a worksheet of these puzzles; may be empty.
  framework::Signal<> rearranged;
  framework::Signal<> grown;

 private:
  void add(Item item);

  std::vector<Item> items_;
  std::vector<Shelf> shelves_;
  bool isOverview_ = false;
};

}  // namespace alphametic::ui
