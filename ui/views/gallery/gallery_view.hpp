#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ui/controllers/puzzle_list.hpp"
#include "ui/views/gallery/gallery_layout.hpp"
#include "ui/views/gallery/puzzle_card.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// Cards of puzzles on shelves, of which any can be selected. A screen reader follows its cursor.
class GalleryView final : public DrawnView {
 public:
  GalleryView(wxWindow* parent, std::string_view name, PuzzleList& puzzles);

  std::vector<const PuzzleList::Item*> selection() const;
  Rect rectOf(std::size_t item) const { return layout_.rectOf(item); }

  framework::Signal<> selectionChanged;
  framework::Signal<> activated;
  framework::Signal<const PuzzleList::Item&> shelfWanted;  ///< With one that stands on it.

 private:
  enum class Selecting : std::uint8_t { only, range, toggle, none };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  bool hasOwnCursor() const override { return true; }
  void drawCard(Canvas& canvas, std::size_t item);
  void showNewList();
  void click(const wxMouseEvent& event);
  void moveCursor(std::size_t item, Selecting selecting);
  void describeCursor();
  void activate();
  void openShelfOf(std::size_t item);

  PuzzleList& puzzles_;
  std::string name_;
  GalleryLayout layout_;
  std::map<std::size_t, PuzzleCard> cards_;  ///< Those drawn lately.
  std::size_t cursor_ = 0;
  std::size_t anchor_ = 0;
  std::set<std::size_t> selected_;
  std::optional<LibraryEntry> chosen_;  ///< Where the user put the cursor, which it goes back to in a new list.
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
