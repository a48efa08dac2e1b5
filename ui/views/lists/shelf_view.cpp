#include "ui/views/lists/shelf_view.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/reading/layout.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr std::array<std::string_view, 5> keyTitles{"Puzzle", "Grade", "Hardest technique", "Theme", "Solved"};
/// In sizes of text. The puzzle gets what is left.
constexpr std::array<double, 5> keyWidths{0, 8, 14, 11, 6};

std::string titleOf(Shelf::Key key) { return std::string(keyTitles[static_cast<std::size_t>(key)]); }

}  // namespace

class ShelfView::Rows final : public wxDataViewVirtualListModel {
 public:
  Rows(const Shelf& shelf, std::vector<Shelf::Key> keys) : shelf_(shelf), keys_(std::move(keys)) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
    value = row < shelf_.items().size() ? toWx(inReadingOrder(Shelf::textOf(shelf_.items()[row], keys_[column])))
                                        : wxString();
  }
  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }

 private:
  const Shelf& shelf_;
  std::vector<Shelf::Key> keys_;
};

ShelfView::ShelfView(wxWindow* parent, std::string_view name, Shelf& shelf, Host& host, std::vector<Shelf::Key> keys)
    : wxPanel(parent),
      shelf_(shelf),
      host_(host),
      keys_(std::move(keys)),
      list_(new wxDataViewCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_MULTIPLE | wxBORDER_THEME)),
      rows_(new Rows(shelf, keys_)) {
  list_->AssociateModel(rows_);
  rows_->DecRef();  // The list owns it now.
  list_->SetMinSize({100, 60});
  list_->SetRowHeight(GetCharHeight() * 7 / 4);
  setAccessibleName(list_, name);
  for (unsigned column = 0; column < keys_.size(); ++column) {
    list_->AppendTextColumn(toWx(titleOf(keys_[column])), column, wxDATAVIEW_CELL_INERT, 80, wxALIGN_LEFT, 0)
        ->GetRenderer()
        ->EnableEllipsize(wxELLIPSIZE_END);
  }
  buttons_ = {makeButton(
                  this, "Play", [this] { openFirst(false); }, "primary"),
              makeButton(this, "Study", [this] { openFirst(true); }),
              makeButton(this, "Collect…", [this] { host_.collect(chosenEntries()); }),
              makeButton(this, "Worksheet…", [this] { host_.makeWorksheet(); })};
  buttons_[1]->SetToolTip("Open the puzzle in the Assistant");
  buttons_[2]->SetToolTip("Add the selected puzzles to a collection of your own, in the Library");
  buttons_[3]->SetToolTip("Make a PDF of the selected puzzles, or of some easy ones from the list");
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (wxButton* button : buttons_) row->Add(button, 0, wxRIGHT, spacing - 2);
  remove_ = makeButton(this, "Remove", [this] { removeChosen(); });
  remove_->SetToolTip("Take the selected puzzles out of your collection");
  row->Add(remove_);
  row->AddStretchSpacer();
  const auto sort = std::make_shared<wxButton*>();
  *sort = makeButton(this, "Sort ▾", [this, sort] {
    MenuItems items;
    for (const Shelf::Key key : keys_)
      items.push_back(checkItem(
          titleOf(key), [this, key] { return shelf_.sortKey() == key; }, [this, key] { sortBy(key); }));
    popUp(*sort, items);
  });
  row->Add(*sort);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(list_, 1, wxEXPAND | wxBOTTOM, spacing);
  column->Add(row, 0, wxEXPAND);
  SetSizer(column);

  list_->Bind(wxEVT_DATAVIEW_COLUMN_HEADER_CLICK,
              [this](wxDataViewEvent& event) { sortBy(keys_[event.GetDataViewColumn()->GetModelColumn()]); });
  list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { CallAfter([this] { openFirst(false); }); });
  list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { enableButtons(); });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    fitColumns();
    event.Skip();
  });
  subscriptions_.push_back(shelf.rearranged.subscribe([this] { showRows(false); }));
  subscriptions_.push_back(shelf.grown.subscribe([this] { showRows(true); }));
  showRows(false);
}

void ShelfView::sortBy(Shelf::Key key) {
  shelf_.sortBy(key);
  for (unsigned column = 0; column < keys_.size(); ++column) {
    list_->GetColumn(column)->SetTitle(
        toWx(titleOf(keys_[column]) + (keys_[column] != key ? "" : (shelf_.isAscending() ? " ▴" : " ▾"))));
  }
}

void ShelfView::showRows(bool onlyGrown) {
  const auto count = static_cast<unsigned>(shelf_.items().size());
  const bool wasEmpty = rows_->GetCount() == 0;
  if (!onlyGrown) rows_->Reset(count);
  while (rows_->GetCount() < count) rows_->RowAppended();
  if (count > 0 && (wasEmpty || !onlyGrown)) list_->Select(rows_->GetItem(0));
  enableButtons();
}

void ShelfView::fitColumns() {
  constexpr int listScrollbar = 18;
  constexpr double narrowest = 44;
  const bool isCramped = GetClientSize().x < textSize() * narrowest;
  int rest = GetClientSize().x - listScrollbar;
  for (unsigned column = 1; column < keys_.size(); ++column) {
    const bool isDropped = keys_[column] == Shelf::Key::hardest &&
                           (isCramped || (keys_.size() > 3 && GetClientSize().x < textSize() * narrowest * 1.5));
    const int width = isDropped ? 0 : static_cast<int>(keyWidths[static_cast<std::size_t>(keys_[column])] * textSize());
    list_->GetColumn(column)->SetHidden(isDropped);
    if (!isDropped) list_->GetColumn(column)->SetWidth(width);
    rest -= width;
  }
  list_->GetColumn(0)->SetWidth(std::clamp(rest, 80, static_cast<int>(textSize() * 40)));
}

void ShelfView::enableButtons() {
  for (wxButton* button : buttons_) button->Enable(list_->HasSelection());
  const std::vector<LibraryEntry> chosen = chosenEntries();
  if (remove_->Show(std::any_of(chosen.begin(), chosen.end(), [](auto& entry) { return entry.isOwn; }))) Layout();
}

std::vector<LibraryEntry> ShelfView::chosenEntries() const {
  wxDataViewItemArray selection;
  list_->GetSelections(selection);
  std::vector<LibraryEntry> entries;
  for (const wxDataViewItem& item : selection) entries.push_back(shelf_.items()[rows_->GetRow(item)].entry);
  return entries;
}

WorksheetSource ShelfView::worksheetSource(std::string title) const {
  WorksheetSource source{{}, {}, std::move(title)};
  for (const LibraryEntry& entry : chosenEntries()) source.chosen.push_back(puzzleOf(entry));
  for (const Shelf::Item& item : shelf_.items()) source.listed.push_back(item.entry);
  return source;
}

void ShelfView::removeChosen() {
  if (remove_->IsShown()) host_.removeFromCollections(chosenEntries());
}

void ShelfView::openFirst(bool inAssistant) {
  const std::vector<LibraryEntry> chosen = chosenEntries();
  if (chosen.empty()) return;
  const Puzzle puzzle = puzzleOf(chosen.front());
  if (inAssistant || !isPlayable(puzzle)) return host_.studyPuzzle(puzzle, {});
  host_.playPuzzle(puzzle);
}

}  // namespace alphametic::ui
