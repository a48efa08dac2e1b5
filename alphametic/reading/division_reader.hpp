#pragma once

#include <optional>
#include <string_view>

#include "alphametic/reading/figures.hpp"

namespace alphametic {

/// Reads a text that holds a division in any layout but the one-line spelling; nothing if it holds none. Throws
/// InputError if the rows do not fit, or fit in several ways.
std::optional<Figures> readDivision(std::string_view text, const Setting& setting);

/// Whether a text, which may have sentences too, holds a division that no literal reading should take for something
/// else.
bool showsDivision(std::string_view text, const Setting& setting);

/// Whether a line is a division and nothing else, though it may hold a word such as "remainder".
bool isDivisionLine(std::string_view line);

}  // namespace alphametic
