#include "ui/views/puzzle_list_view.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "alphametic/base/text.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/typography.hpp"
#include "ui/views/worksheet/worksheet_dialog.hpp"

namespace alphametic::ui {
namespace {

constexpr std::array<const char*, 5> keyTitles{"Puzzle", "Grade", "Hardest technique", "Theme", "Solved"};
/// In sizes of text. The puzzle gets what is left.
constexpr std::array<double, 5> keyWidths{0, 8, 14, 12.5, 6};

class PuzzleRows final : public wxDataViewVirtualListModel {
 public:
  explicit PuzzleRows(const PuzzleList& puzzles) : items_(puzzles.items()) {}
  void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
    const auto key = static_cast<PuzzleList::Key>(column);
    value = toWx(row < items_.size() ? inReadingOrder(PuzzleList::textOf(items_[row], key)) : "");
  }
  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }

 private:
  const std::vector<PuzzleList::Item>& items_;
};

}  // namespace

PuzzleListView::PuzzleListView(Screen* parent, std::string_view name, PuzzleList& puzzles, Controllers& controllers,
                               PuzzleList::Key last)
    : wxPanel(parent),
      puzzles_(puzzles),
      controllers_(controllers),
      list_(new wxDataViewCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_MULTIPLE | wxBORDER_THEME)),
      rows_(new PuzzleRows(puzzles)) {
  list_->AssociateModel(rows_);
  rows_->DecRef();  // The list owns it now.
  list_->SetMinSize({100, 60});
  list_->SetRowHeight(GetCharHeight() * 7 / 4);
  setAccessibleName(list_, name);
  for (unsigned column = 0; column <= static_cast<unsigned>(last); ++column) {
    const auto* added = list_->AppendTextColumn(keyTitles[column], column, wxDATAVIEW_CELL_INERT, 80, wxALIGN_LEFT, 0);
    added->GetRenderer()->EnableEllipsize(wxELLIPSIZE_END);
  }

  buttons_ = {makePrimaryButton(this, "Play", [this] { openFirst(false); }),
              withTip("Open the puzzle in the Assistant", makeButton(this, "Study", [this] { openFirst(true); })),
              withTip("Add the selected puzzles to a collection of your own, in the Library",
                      makeButton(this, "Collect…", [this] { collectInto(this, controllers_, chosenEntries()); }))};
  wxButton* worksheet = withTip(
      "Pages to hand out, with a preview (Ctrl+P)",
      makeButton(this, "Worksheet…", [this, parent] { editWorksheet(this, controllers_, parent->worksheetSource()); }));
  remove_ = makeButton(this, "Remove", [this] { removeChosen(); });
  remove_->SetToolTip("Take the selected puzzles out of your collection");
  wxButton* sort = makeMenuButton(this, "Sort", [this](wxButton* button) { offerSorting(button); });
  wxSizer* actions = makeRow({buttons_.begin(), buttons_.end()}, spacing - 2);
  SetSizer(makeColumn({{list_, 1}, makeRow({actions, worksheet, remove_, Slot(1), sort}, spacing - 2)}));

  list_->Bind(wxEVT_DATAVIEW_COLUMN_HEADER_CLICK,
              [this](wxDataViewEvent& event) { sortBy(event.GetDataViewColumn()->GetModelColumn()); });
  list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { CallAfter([this] { openFirst(false); }); });
  list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { enableButtons(); });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    fitColumns();
    event.Skip();
  });
  subscriptions_ = {puzzles.rearranged.subscribe([this] { showRows(false); }),
                    puzzles.grown.subscribe([this] { showRows(true); })};
  showRows(false);
}

void PuzzleListView::offerSorting(wxButton* anchor) {
  MenuItems items;
  for (unsigned column = 0; column < list_->GetColumnCount(); ++column) {
    const auto isChosen = [this, column] { return puzzles_.sortKey() == static_cast<PuzzleList::Key>(column); };
    items.push_back(checkItem(keyTitles[column], isChosen, [this, column] { sortBy(column); }));
  }
  popUp(anchor, items);
}

void PuzzleListView::sortBy(unsigned column) {
  puzzles_.sortBy(static_cast<PuzzleList::Key>(column));
  for (unsigned other = 0; other < list_->GetColumnCount(); ++other)
    list_->GetColumn(other)->SetTitle(keyTitles[other]);
  list_->GetColumn(column)->SetTitle(keyTitles[column] + toWx(puzzles_.isAscending() ? " ▴" : " ▾"));
}

void PuzzleListView::showRows(bool onlyGrown) {
  const auto count = static_cast<unsigned>(puzzles_.items().size());
  const bool wasEmpty = rows_->GetCount() == 0;
  if (!onlyGrown) rows_->Reset(count);
  while (rows_->GetCount() < count) rows_->RowAppended();
  if (count > 0 && (wasEmpty || !onlyGrown)) list_->Select(rows_->GetItem(0));
  enableButtons();
}

void PuzzleListView::fitColumns() {
  constexpr int listScrollbar = 18;
  const bool isCramped = GetClientSize().x < textSize() * (list_->GetColumnCount() > 3 ? 66 : 44);
  int rest = GetClientSize().x - listScrollbar;
  for (unsigned column = 1; column < list_->GetColumnCount(); ++column) {
    const bool isDropped = isCramped && static_cast<PuzzleList::Key>(column) == PuzzleList::Key::hardest;
    const int width = isDropped ? 0 : static_cast<int>(keyWidths[column] * textSize());
    list_->GetColumn(column)->SetHidden(isDropped);
    if (!isDropped) list_->GetColumn(column)->SetWidth(width);
    rest -= width;
  }
  list_->GetColumn(0)->SetWidth(std::clamp(rest, 80, static_cast<int>(textSize() * 40)));
}

void PuzzleListView::enableButtons() {
  for (wxButton* button : buttons_) button->Enable(list_->HasSelection());
  if (remove_->Show(std::ranges::any_of(chosenEntries(), &LibraryEntry::isOwn))) Layout();
}

std::vector<LibraryEntry> PuzzleListView::chosenEntries() const {
  wxDataViewItemArray selection;
  list_->GetSelections(selection);
  std::vector<LibraryEntry> entries;
  for (const wxDataViewItem& item : selection) entries.push_back(puzzles_.items()[rows_->GetRow(item)].entry);
  return entries;
}

WorksheetSource PuzzleListView::worksheetSource() const {
  WorksheetSource source{{}, {}, puzzles_.title};
  for (const LibraryEntry& entry : chosenEntries()) source.chosen.push_back(puzzleOf(entry));
  for (const PuzzleList::Item& item : puzzles_.items()) source.listed.push_back(item.entry);
  return source;
}

void PuzzleListView::removeChosen() {
  if (remove_->IsShown()) controllers_.files.removeFromCollections(chosenEntries());
}

void PuzzleListView::openFirst(bool inAssistant) {
  const std::vector<LibraryEntry> chosen = chosenEntries();
  if (chosen.empty()) return;
  const Puzzle puzzle = puzzleOf(chosen.front());
  inAssistant ? controllers_.studyPuzzle(puzzle) : controllers_.playPuzzle(puzzle);
}

}  // namespace alphametic::ui
