#pragma once

#include "ui/controllers/assistant/cards.hpp"

namespace alphametic::ui {

/// A card about the present board, with what is being supposed and the way out of it.
Card withSuppositions(Card card, Assistant& assistant);

/// For a dead end that the user's moves cause: what follows from it, and the way back.
Card ownDeadEndCard(const Step& deadEnd, const Forecast& forecast, Assistant& assistant);

}  // namespace alphametic::ui
