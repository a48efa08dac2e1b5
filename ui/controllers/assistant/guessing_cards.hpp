#pragma once

#include "ui/controllers/assistant/guessing.hpp"

namespace alphametic::ui {

/// A card about the present board, with what is being supposed and the way out of it.
Card withSuppositions(Card card, Workspace& work, Guessing& guessing);

/// The place of the step that the card tells: the latest, unless that only tidies up after a forced choice or the like.
std::size_t stepToTell(const Workspace& work);

/// For a dead end that the user's moves cause: what follows from it, and the way back.
Card ownDeadEndCard(const Step& deadEnd, const Forecast& forecast, Workspace& work, Guessing& guessing);

}  // namespace alphametic::ui
