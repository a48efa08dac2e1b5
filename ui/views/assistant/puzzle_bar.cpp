#include "ui/views/assistant/puzzle_bar.hpp"

#include "alphametic/base/text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

PuzzleBar::PuzzleBar(wxWindow* parent, Assistant& assistant)
    : wxPanel(parent),
      assistant_(assistant),
      entry_(makeEntry(this, "Puzzle", "Type or paste a puzzle, then press Enter", [this] {
        entry_->DiscardEdits();
        assistant_.opener.load(enteredText());
      })) {
  SetThemeEnabled(false);
  setStyle(withTip("Type or paste another puzzle here (Ctrl+L)", entry_), "title");
  entry_->Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent& event) { paste(event); });
  wxStaticText* count = makeNote(this, 1);
  count->SetName("Solution count");
  wxSizer* verdict = makeRow({{count, 1, wxALIGN_CENTER_VERTICAL}});
  verdict->SetMinSize(count->GetTextExtent(toWx("One solution · Fiendish")).x, 0);
  wxButton* stop = makeButton(
      this, "Cancel", [this] { assistant_.work.count.stopCounting(); }, "link");
  wxButton* edit = withTip("Change this puzzle, or copy one from a book (Ctrl+Shift+P)",
                           makeButton(this, "Edit", [this] { assistant_.editor.open(); }));
  wxButton* undo = withTip("Undo (Ctrl+Z)", makeButton(
                                                this, "↶", [this] { assistant_.moves.undo(); }, "glyph"));
  wxButton* redo = withTip("Redo (Ctrl+Y)", makeButton(
                                                this, "↷", [this] { assistant_.moves.redo(); }, "glyph"));
  setAccessibleName(undo, "Undo");
  setAccessibleName(redo, "Redo");
  for (wxButton* button : {stop, edit, undo, redo}) keepFocusOnClick(button);
  SetSizer(makeRow({{entry_, 1}, verdict, stop, edit, undo, redo}, spacing / 2));

  const auto showPuzzle = [this] {  // The reader drops the direction marks again.
    if (!assistant_.hasPuzzle() || isTyping()) return;
    entry_->ChangeValue(toWx(inReadingOrder(assistant_.problem.spelling())));
    entry_->SetInsertionPoint(0);
  };
  const auto showState = [=, this] {
    setMessage(count, assistant_.answers.countSummary());
    if (stop->Show(assistant_.work.count.isCounting())) Layout();
    undo->Enable(assistant_.hasPuzzle() && assistant_.document().canUndo());
    redo->Enable(assistant_.hasPuzzle() && assistant_.document().canRedo());
  };
  subscriptions_ = {
      assistant.puzzleChanged.subscribe(showPuzzle), assistant.changed.subscribe(showState),
      assistant.work.count.changed.subscribe(showState),
      assistant.opener.textRejected.subscribe([this](const InputError& error) { pointAt(error.place()); })};
  showPuzzle();
  showState();
}

bool PuzzleBar::isTyping() const { return entry_->HasFocus() && entry_->IsModified(); }

void PuzzleBar::focusEntry() {
  entry_->SetFocus();
  entry_->SelectAll();
}

void PuzzleBar::paste(wxClipboardTextEvent& event) {
  // Several lines are a whole puzzle, and are read at once.
  const std::string text = clipboardText();
  if (text.find_first_of("\r\n") == std::string::npos) return event.Skip();
  entry_->ChangeValue(toWx(text));
  assistant_.opener.load(text);
}

void PuzzleBar::pointAt(Place place) {
  if (!entry_->HasFocus() || place.line < 1) return;
  const std::string text = enteredText();
  const auto lines = split(text, "\n");
  long start = place.column - 1;
  for (int line = 1; line < place.line && line <= std::ssize(lines); ++line)
    start += static_cast<long>(countCodePoints(lines[line - 1])) + 1;
  entry_->SetSelection(start, start + 1);
}

}  // namespace alphametic::ui
