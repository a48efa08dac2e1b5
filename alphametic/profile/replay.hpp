#pragma once

#include <stop_token>

#include "alphametic/profile/work.hpp"
#include "alphametic/study/session.hpp"

namespace alphametic {

// Between a session and its stored form.

SavedWork capture(const Session& session);
/// Finds the reason for each stored step again. A step that today's techniques do not give is kept as the user's own
/// move, so the board is always as it was saved and no unproved step passes as a deduction. Throws InputError.
Session restore(const SavedWork& work, const std::stop_token& stop = {});

}  // namespace alphametic
