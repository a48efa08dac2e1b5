#include "ui/views/puzzle_list_view.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/library/collection.hpp"
#include "alphametic/reading/layout.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr std::array<std::string_view, 5> keyTitles{"Puzzle", "Grade", "Hardest technique", "Theme", "Solved"};
/// In sizes of text. The puzzle gets what is left.
constexpr std::array<double, 5> keyWidths{0, 8, 14, 11, 6};

std::string titleOf(PuzzleList::Key key) { return std::string(keyTitles[static_cast<std::size_t>(key)]); }

}  // namespace

class PuzzleListView::Rows final : public wxDataViewVirtualListModel {
 public:
  Rows(const PuzzleList& puzzles, std::vector<PuzzleList::Key> keys) : puzzles_(puzzles), keys_(std::move(keys)) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
    value = row < puzzles_.items().size() ? toWx(inReadingOrder(PuzzleList::textOf(puzzles_.items()[row], keys_[column])))
                                        : wxString();
  }
  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }

 private:
  const PuzzleList& puzzles_;
  std::vector<PuzzleList::Key> keys_;
};

PuzzleListView::PuzzleListView(wxWindow* parent, std::string_view name, PuzzleList& puzzles, Host& host, std::vector<PuzzleList::Key> keys)
    : wxPanel(parent),
      puzzles_(puzzles),
      host_(host),
      keys_(std::move(keys)),
      list_(new wxDataViewCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_MULTIPLE | wxBORDER_THEME)),
      rows_(new Rows(puzzles, keys_)) {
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
    for (const PuzzleList::Key key : keys_)
      items.push_back(checkItem(
          titleOf(key), [this, key] { return puzzles_.sortKey() == key; }, [this, key] { sortBy(key); }));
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
  subscriptions_.push_back(puzzles.rearranged.subscribe([this] { showRows(false); }));
  subscriptions_.push_back(puzzles.grown.subscribe([this] { showRows(true); }));
  showRows(false);
}

void PuzzleListView::sortBy(PuzzleList::Key key) {
  puzzles_.sortBy(key);
  for (unsigned column = 0; column < keys_.size(); ++column) {
    list_->GetColumn(column)->SetTitle(
        toWx(titleOf(keys_[column]) + (keys_[column] != key ? "" : (puzzles_.isAscending() ? " ▴" : " ▾"))));
  }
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
  constexpr double narrowest = 44;
  const bool isCramped = GetClientSize().x < textSize() * narrowest;
  int rest = GetClientSize().x - listScrollbar;
  for (unsigned column = 1; column < keys_.size(); ++column) {
    const bool isDropped = keys_[column] == PuzzleList::Key::hardest &&
                           (isCramped || (keys_.size() > 3 && GetClientSize().x < textSize() * narrowest * 1.5));
    const int width = isDropped ? 0 : static_cast<int>(keyWidths[static_cast<std::size_t>(keys_[column])] * textSize());
    list_->GetColumn(column)->SetHidden(isDropped);
    if (!isDropped) list_->GetColumn(column)->SetWidth(width);
    rest -= width;
  }
  list_->GetColumn(0)->SetWidth(std::clamp(rest, 80, static_cast<int>(textSize() * 40)));
}

void PuzzleListView::enableButtons() {
  for (wxButton* button : buttons_) button->Enable(list_->HasSelection());
  const std::vector<LibraryEntry> chosen = chosenEntries();
  if (remove_->Show(std::any_of(chosen.begin(), chosen.end(), [](auto& entry) { return entry.isOwn; }))) Layout();
}

std::vector<LibraryEntry> PuzzleListView::chosenEntries() const {
  wxDataViewItemArray selection;
  list_->GetSelections(selection);
  std::vector<LibraryEntry> entries;
  for (const wxDataViewItem& item : selection) entries.push_back(puzzles_.items()[rows_->GetRow(item)].entry);
  return entries;
}

WorksheetSource PuzzleListView::worksheetSource(std::string title) const {
  WorksheetSource source{{}, {}, std::move(title)};
  for (const LibraryEntry& entry : chosenEntries()) source.chosen.push_back(puzzleOf(entry));
  for (const PuzzleList::Item& item : puzzles_.items()) source.listed.push_back(item.entry);
  return source;
}

void PuzzleListView::removeChosen() {
  if (remove_->IsShown()) host_.removeFromCollections(chosenEntries());
}

void PuzzleListView::openFirst(bool inAssistant) {
  const std::vector<LibraryEntry> chosen = chosenEntries();
  if (chosen.empty()) return;
  const Puzzle puzzle = puzzleOf(chosen.front());
  if (inAssistant || !isPlayable(puzzle)) return host_.studyPuzzle(puzzle, {});
  host_.playPuzzle(puzzle);
}

}  // namespace alphametic::ui
