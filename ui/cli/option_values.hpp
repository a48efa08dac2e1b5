#pragma once

#include <string_view>
#include <utility>

#include "alphametic/maker/finder.hpp"

namespace alphametic::cli {

// Reading the values of options. Each throws InputError.

/// Reads "3" or "2-4" for an option.
std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest);
/// Reads "2/8".
void readShard(std::string_view text, FindOptions& options);
/// Whether two names differ only in case and punctuation.
bool isSameName(std::string_view a, std::string_view b);

}  // namespace alphametic::cli
