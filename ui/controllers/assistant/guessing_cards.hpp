#pragma once

#include "ui/controllers/assistant/guessing.hpp"

namespace alphametic::ui {

/// A card about the present board, with the way out of what is being supposed.
Card withSuppositions(Card card, Workspace& work, Guessing& guessing);

/// For a dead end that the user's moves cause: what follows from it, and the way back.
Card ownDeadEndCard(const Step& deadEnd, const Forecast& forecast, Workspace& work, Guessing& guessing);

}  // namespace alphametic::ui
