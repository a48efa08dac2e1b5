#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace alphametic {

using Day = std::chrono::sys_days;

/// In the local time zone.
Day today();

/// Reads YYYY-MM-DD. Throws InputError.
Day parseDate(std::string_view text);

/// Writes a day by a pattern of strftime's, in English, and with no space to pad a day's number.
std::string dateText(Day day, const char* pattern = "%F");

}  // namespace alphametic
