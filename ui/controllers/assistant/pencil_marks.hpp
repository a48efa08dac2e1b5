#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphametic/profile/drafts.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
#include "ui/controllers/assistant/moves.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// The user's marks beyond a single click: runs of strikes, keeping digits of one sort, notes, and taking them back.
class PencilMarks {
 public:
  PencilMarks(Workspace& work, Opener& opener, Moves& moves) : work_(work), opener_(opener), moves_(moves) {}

  /// A right-click: discards a value that stands, brings back one that the user struck, and else asks why it went.
  void toggle(Variable variable, int value);
  /// Discards those of the values that stand, as one move.
  void strike(std::vector<Values> run);
  /// Whether that would strike something, and leave something.
  bool canKeep(Variable variable, DigitSort sort) const;
  void keep(Variable variable, DigitSort sort);
  /// Returns why not, as a sentence, if that cannot be done.
  std::optional<Text> note(const std::string& sentence);
  /// The notes that are on.
  std::vector<Condition> notes() const;
  void takeBack(const Condition& note);

  /// Whether a plain strike of the user's is all that keeps a value off the board.
  bool canBringBack(Variable variable, int value) const;

 private:
  /// Says why not, if the board on show takes no such move.
  bool mayStrikeSeveral();
  void takeBack(const PencilMark& mark, const Text& title, const std::optional<Values>& digit);

  Workspace& work_;
  Opener& opener_;
  Moves& moves_;
};

}  // namespace alphametic::ui
