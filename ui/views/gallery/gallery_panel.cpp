#include "ui/views/gallery/gallery_panel.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/worksheet/worksheet_dialog.hpp"

namespace alphametic::ui {

GalleryPanel::GalleryPanel(Screen* parent, std::string_view name, PuzzleList& puzzles, Controllers& controllers)
    : wxPanel(parent), puzzles_(puzzles), controllers_(controllers), gallery_(new GalleryView(this, name, puzzles)) {
  play_ = makePrimaryButton(this, "Go on", [this] { openFirst(false); });
  play_->SetMinSize(play_->GetBestSize());
  study_ = withTip("Open the puzzle in the Assistant", makeButton(this, "Study", [this] { openFirst(true); }));
  collect_ = withTip("Add the selected puzzles to a collection of your own, in the Library",
                     makeButton(this, "Collect…", [this] { collectInto(this, controllers_, chosenEntries()); }));
  wxButton* worksheet = withTip(
      "Pages to hand out, with a preview (Ctrl+P)",
      makeButton(this, "Worksheet…", [this, parent] { editWorksheet(this, controllers_, parent->worksheetSource()); }));
  remove_ = withTip("Take the selected puzzles off your shelf (Delete)",
                    makeButton(this, "Remove", [this] { removeChosen(); }));
  summary_ = makeNote(this, 1, wxALIGN_RIGHT);
  SetSizer(makeColumn(
      {{gallery_, 1},
       makeRow({play_, study_, collect_, worksheet, remove_, {summary_, 1, wxALIGN_CENTER_VERTICAL}}, spacing - 2)}));
  subscriptions_ = {gallery_->selectionChanged.subscribe([this] { enableButtons(); }),
                    gallery_->activated.subscribe([this] { openFirst(false); })};
  enableButtons();
}

void GalleryPanel::enableButtons() {
  const std::vector<const PuzzleList::Item*> chosen = gallery_->selection();
  const bool isWork = !chosen.empty() && chosen.front()->work;
  setText(play_, isWork ? "Go on" : "Play");
  play_->Enable(!chosen.empty());
  study_->Enable(!chosen.empty() && !isWork);
  collect_->Enable(!chosen.empty() && !isWork);
  if (remove_->Show(
          std::ranges::any_of(chosen, [](const PuzzleList::Item* item) { return item->work || item->entry.isOwn; })))
    Layout();
}

std::vector<LibraryEntry> GalleryPanel::chosenEntries() const {
  std::vector<LibraryEntry> entries;
  for (const PuzzleList::Item* item : gallery_->selection()) {
    if (!item->work) entries.push_back(item->entry);
  }
  return entries;
}

WorksheetSource GalleryPanel::worksheetSource() const {
  WorksheetSource source{{}, {}, puzzles_.title};
  for (const LibraryEntry& entry : chosenEntries()) source.chosen.push_back(puzzleOf(entry));
  for (const PuzzleList::Item& item : puzzles_.items()) {
    if (!item.work) source.listed.push_back(item.entry);
  }
  return source;
}

void GalleryPanel::removeChosen() {
  if (!remove_->IsShown()) return;
  const std::vector<LibraryEntry> entries = chosenEntries();
  std::vector<RecentWork::Item> work;
  for (const PuzzleList::Item* item : gallery_->selection()) {
    if (item->work) work.push_back(*item->work);
  }
  if (!work.empty()) {
    const Text subject =
        work.size() == 1 ? shortened(typeset(printable(work.front().spelling)), 80) : counted(work.size(), "puzzle");
    if (!confirm(this, "Delete the work", say("Delete your work on {puzzle}?", {{"puzzle", subject}}).plain(),
                 "Delete"))
      return;
  }
  for (const RecentWork::Item& piece : work) controllers_.recent.drop(piece);
  if (std::ranges::any_of(entries, &LibraryEntry::isOwn)) controllers_.files.removeFromCollections(entries);
}

void GalleryPanel::openFirst(bool inAssistant) {
  const std::vector<const PuzzleList::Item*> chosen = gallery_->selection();
  if (chosen.empty()) return;
  const PuzzleList::Item item = *chosen.front();
  if (item.work) return controllers_.goOnWith(*item.work);
  inAssistant ? controllers_.studyPuzzle(item.puzzle()) : controllers_.playPuzzle(item.puzzle());
}

}  // namespace alphametic::ui
