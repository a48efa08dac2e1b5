#pragma once

#include <chrono>
#include <string_view>

namespace alphametic {

/// In the local time zone.
std::chrono::year_month_day today();
/// Reads YYYY-MM-DD. Throws InputError.
std::chrono::year_month_day parseDate(std::string_view text);

}  // namespace alphametic
