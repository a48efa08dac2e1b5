#include "ui/views/gallery/gallery_view.hpp"

#include <algorithm>
#include <utility>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

GalleryView::GalleryView(wxWindow* parent, std::string_view name, PuzzleList& puzzles)
    : DrawnView(parent, name), puzzles_(puzzles), name_(name) {
  setBare();
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  subscriptions_ = {puzzles.rearranged.subscribe([this] { showNewList(); }),
                    puzzles.grown.subscribe([this] { layout_.shelves().empty() ? showNewList() : rearrange(); })};
  showNewList();
}

void GalleryView::showNewList() {
  const std::vector<PuzzleList::Item>& items = puzzles_.items();
  cards_.clear();
  selected_.clear();
  rearrange();
  const auto same = std::ranges::find(items, chosen_, &PuzzleList::Item::entry);
  const auto kept = static_cast<std::size_t>(same - items.begin());
  cursor_ = anchor_ = same == items.end() || layout_.isLink(kept) ? 0 : kept;
  if (!items.empty()) selected_.insert(cursor_);
  reveal(cursor_ == 0 ? Rect{} : layout_.rectOf(cursor_));
  describeCursor();
  selectionChanged.notify();
}

std::vector<const PuzzleList::Item*> GalleryView::selection() const {
  std::vector<const PuzzleList::Item*> items;
  items.reserve(selected_.size());
  for (const std::size_t item : selected_) items.push_back(&puzzles_.items()[item]);
  return items;
}

Size GalleryView::arrange(Size /*space*/) {
  layout_ = GalleryLayout(puzzles_, GetSize().x - scrollbarRoom - 4, textSize());
  return {0, layout_.height()};
}

void GalleryView::drawCard(Canvas& canvas, std::size_t item) {
  constexpr std::size_t mostKept = 400;
  const Rect place = layout_.rectOf(item);
  const bool isSelected = selected_.contains(item);
  canvas.box(place, palette().surface, isSelected ? palette().accent : palette().hairline, 11, isSelected ? 2 : 1);
  if (item == cursor_ && showsFocus() && (selected_.size() != 1 || !isSelected))
    canvas.dashed(place.inset(4), palette().accent, 8, 1);
  if (cards_.size() > mostKept) cards_.clear();
  cards_.try_emplace(item, puzzles_.items()[item]).first->second.draw(canvas, puzzles_.items()[item], place);
}

void GalleryView::draw(Canvas& canvas, const Rect& area) {
  for (const GalleryLayout::Shelf& shelf : layout_.shelves()) {
    for (auto [item, end] = layout_.itemsIn(shelf, area); item < end; ++item) drawCard(canvas, item);
    if (!shelf.heading.meets(area)) continue;
    canvas.text(shortened(puzzles_.items()[shelf.first].entry.collection, 50), shelf.heading.inset(2, 0),
                type().heading(), palette().text, Align::left);
    if (shelf.shown == shelf.count) continue;
    const Rect link = layout_.rectOf(shelf.first + shelf.shown);
    canvas.text(say("See all {count}", {{"count", shelf.count}}), link.inset(type().gap(), 0), type().body(),
                palette().accent, Align::right);
    if (cursor_ == shelf.first + shelf.shown && HasFocus()) canvas.outline(link, palette().accent, 8, 2);
  }
}

void GalleryView::describeCursor() {
  if (puzzles_.items().empty()) return setAccessibleName(this, name_ + ": none");
  const GalleryLayout::Shelf& shelf = layout_.shelfOf(cursor_);
  const PuzzleList::Item& item = puzzles_.items()[cursor_];
  Text spoken = say(layout_.isLink(cursor_) ? "See all {count} in {shelf}." : "{puzzle} {place} of {count} in {shelf}.",
                    {{"puzzle", item.spoken()},
                     {"place", cursor_ - shelf.first + 1},
                     {"count", shelf.count},
                     {"shelf", item.entry.collection.empty() ? name_ : item.entry.collection}});
  if (selected_.size() > 1) spoken.then(say("{count} selected.", {{"count", selected_.size()}}));
  setAccessibleName(this, spoken.plain());
}

void GalleryView::moveCursor(std::size_t item, Selecting selecting) {
  cursor_ = item;
  chosen_ = puzzles_.items()[item].entry;
  if (selecting == Selecting::only || selecting == Selecting::range) selected_.clear();
  if (selecting != Selecting::range) anchor_ = item;
  for (std::size_t at = std::min(anchor_, item); selecting != Selecting::none && at <= std::max(anchor_, item); ++at) {
    if (!layout_.isLink(at) && !selected_.insert(at).second) selected_.erase(at);
  }
  const Rect heading = layout_.shelfOf(item).heading;
  const Rect place = layout_.rectOf(item);
  reveal(place.y <= heading.bottom() ? place.joined({place.x, heading.y, 0, 0}) : place);
  describeCursor();
  Refresh();
  selectionChanged.notify();
}

// These replace the list or leave the screen, which must wait until the event has been handled.
void GalleryView::openShelfOf(std::size_t item) {
  chosen_.reset();
  CallAfter([this, member = puzzles_.items()[item]] { shelfWanted.notify(member); });
}

void GalleryView::activate() {
  layout_.isLink(cursor_) ? openShelfOf(cursor_) : CallAfter([this] { activated.notify(); });
}

void GalleryView::click(const wxMouseEvent& event) {
  SetFocus();
  const auto item = layout_.itemAt(pointOf(event));
  const auto isOn = [&](const GalleryLayout::Shelf& shelf) { return shelf.heading.contains(pointOf(event)); };
  if (const auto shelf = std::ranges::find_if(layout_.shelves(), isOn); shelf != layout_.shelves().end())
    return openShelfOf(shelf->first);
  if (!item) return;
  const Selecting selecting =
      event.ShiftDown() ? Selecting::range : (event.ControlDown() ? Selecting::toggle : Selecting::only);
  moveCursor(*item, selecting);
  if (event.LeftDClick() && selecting == Selecting::only) activate();
}

bool GalleryView::onKey(const wxKeyEvent& event) {
  if (puzzles_.items().empty()) return false;
  const int key = event.GetKeyCode();
  const Selecting selecting = event.ShiftDown() ? Selecting::range : Selecting::only;
  const GalleryLayout::Shelf& lastShelf = layout_.shelves().back();
  const std::size_t last = lastShelf.first + lastShelf.shown - 1;
  if (const auto arrow = arrowOf(event)) {
    moveCursor(layout_.neighbour(cursor_, *arrow), selecting);
  } else if (key == WXK_HOME || key == WXK_END) {
    moveCursor(key == WXK_HOME ? 0 : last, selecting);
  } else if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
    std::size_t item = cursor_;
    for (int row = 0; row < std::max(1, static_cast<int>(visible().height / layout_.rowPitch())); ++row)
      item = layout_.neighbour(item, key == WXK_PAGEUP ? Direction::up : Direction::down);
    moveCursor(item, selecting);
  } else if (key == WXK_SPACE && !event.HasModifiers()) {
    openShelfOf(cursor_);
  } else if (key == 'A' && event.GetModifiers() == wxMOD_CONTROL) {
    for (std::size_t item = 0; item <= last; ++item) {
      if (!layout_.isLink(item)) selected_.insert(item);
    }
    moveCursor(cursor_, Selecting::none);
  } else if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && !event.HasModifiers()) {
    activate();
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
