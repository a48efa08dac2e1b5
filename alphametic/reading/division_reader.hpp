#pragma once

#include <optional>
#include <string_view>

#include "alphametic/reading/figures.hpp"

namespace alphametic {

/// Reads a text that holds a division in any layout but the one-line spelling; nothing if it holds none. Throws
/// InputError if the rows do not fit, or fit in several ways.
std::optional<Figures> readDivision(std::string_view text, const Setting& setting);

}  // namespace alphametic
