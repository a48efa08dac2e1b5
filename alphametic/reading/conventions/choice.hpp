#pragma once

#include "alphametic/reading/figures.hpp"

namespace alphametic::conventions {

/// Chooses between the literal reading of a text that has no LaTeX and its conventional ones. Throws InputError.
Figures bestReading(std::string_view text, const Setting& setting);

}  // namespace alphametic::conventions
