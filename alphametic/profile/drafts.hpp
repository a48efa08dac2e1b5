// Taking one of the user's marks out of the middle of the work, and undoing that.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/profile/replay.hpp"

namespace alphametic {

/// A digit that the user struck, or else a relation that they noted, as saved work names them.
struct PencilMark {
  std::string name;
  int value = 0;
  std::string noted{};
};

struct Redrafted {
  CarriedOver carried;
  SavedWork::Drafts drafts;
  std::vector<Values> returned;  ///< The candidates that had gone, and stand again.
};

/// Makes the standing moves again without the mark. The other moves stay, and so does each step that still follows.
Redrafted withoutMark(SavedWork work, const PencilMark& mark, const std::stop_token& stop = {});

/// The work as it was before the last withoutMark(), if that is what undo has come to; else as it is.
SavedWork earlierDraft(SavedWork work);
/// The reverse, once no move is left to redo.
SavedWork laterDraft(SavedWork work);

}  // namespace alphametic
