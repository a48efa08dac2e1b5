#pragma once

#include <stop_token>
#include <vector>

#include "alphametic/profile/work.hpp"
#include "alphametic/study/session.hpp"

namespace alphametic {

// Between a session and its stored form.

SavedWork capture(const Session& session);
/// Finds the reason for each stored step again. A step that today's techniques do not give is kept as the user's own
/// move, so the board is always as it was saved and no unproved step passes as a deduction. Throws InputError.
/// The session also has a note, not yet on, for each relation in `toNote`.
Session restore(const SavedWork& work, const std::stop_token& stop = {}, std::vector<Condition> toNote = {});

struct CarriedOver {
  Session session;
  std::size_t droppedSteps = 0;  ///< Deductions that no longer follow.
  std::size_t droppedMoves = 0;  ///< The user's own, on a letter or carry that is no more.
};

/// Makes the moves again on a changed puzzle in the same base. The user's own stay, and a deduction stays if its
/// technique still shows it.
CarriedOver carryOver(const SavedWork& work, Puzzle changed, const std::stop_token& stop = {});

}  // namespace alphametic
