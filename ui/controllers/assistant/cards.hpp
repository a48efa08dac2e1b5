#pragma once

#include <optional>

#include "ui/controllers/assistant/tools.hpp"

namespace alphametic::ui {

// These change nothing: the tools are only what the buttons will call.

/// For whatever is on show.
Card cardFor(Tools& tools);
/// Solved, contradicted or stuck, once the solver has no next step.
std::optional<Card> endCard(Tools& tools);

}  // namespace alphametic::ui
