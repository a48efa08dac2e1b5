#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/library/library.hpp"
#include "framework/signal.hpp"

namespace alphametic::ui {

/// A sortable list of puzzles, as the Library and the Maker show.
class PuzzleList {
 public:
  struct Item {
    LibraryEntry entry;
    bool solved = false;
  };
  enum class Key : std::uint8_t { puzzle, grade, hardest, collection, solved };

  const std::vector<Item>& items() const { return items_; }
  void replace(std::vector<Item> items);
  /// New items go to the end, so that rows do not move under the pointer while results stream in.
  void append(const std::vector<Item>& items);
  /// The same key again reverses the order.
  void sortBy(Key key);
  void sortAgain();
  std::optional<Key> sortKey() const { return key_; }
  bool isAscending() const { return ascending_; }

  static std::string textOf(const Item& item, Key key);

  std::string title;  ///< For a worksheet of these puzzles; may be empty.
  framework::Signal<> rearranged;
  framework::Signal<> grown;

 private:
  std::vector<Item> items_;
  std::optional<Key> key_;
  bool ascending_ = true;
};

}  // namespace alphametic::ui
