#pragma once

#include <optional>

#include "alphametic/study/user_move.hpp"
#include "ui/views/board/candidate_table.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// Enter and Space select; Delete and Backspace discard.
std::optional<UserMove::Kind> moveOfKey(const wxKeyEvent& event);

/// The table of candidates with a cursor for the keyboard, which a screen reader follows.
class CandidateCursor : public CandidateTable {
 public:
  using CandidateTable::CandidateTable;

  /// Puts the cursor in a variable's row, and takes the focus.
  void goTo(Variable variable, std::optional<int> value = std::nullopt, bool isByKeyboard = true);
  /// Takes the focus, and shows the cursor where it is.
  void showCursor() { goTo(cursorRow_, cursorValue_); }

 protected:
  Size arrange(Size space) override;
  void redrawVariable(Variable variable) override;
  bool hasOwnCursor() const override { return true; }
  void drawCursor(Canvas& canvas) const;

  Variable cursorRow() const { return cursorRow_; }
  int cursorValue() const { return cursorValue_; }
  const SharedModel& arrangedFor() const { return arrangedFor_; }
  /// The cursor shows only while the keyboard is in use.
  void setUsesKeyboard(bool uses) { usesKeyboard_ = uses; }
  void moveCursor(Variable variable, int value);
  void moveCursor(Direction direction);
  /// For an arrow, a letter or a digit. Returns whether the key was one.
  bool moveCursorByKey(const wxKeyEvent& event);
  void describeCursor();
  virtual Text cursorText() const;
  /// The cursor is about to jump, so whatever was marked from it is void.
  virtual void cursorWasReset() {}

 private:
  /// The values that the cursor can rest on in a row.
  Candidates stopsOf(Variable variable) const;

  SharedModel arrangedFor_;
  Variable cursorRow_{};
  int cursorValue_ = 0;
  bool usesKeyboard_ = false;
};

}  // namespace alphametic::ui
