#include "alphametic/game/day.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {

Day today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

Day parseDate(std::string_view text) {
  std::istringstream stream{std::string(text)};
  int year = 0;
  int month = 0;
  int day = 0;
  char dash = 0;
  stream >> year >> dash >> month >> dash >> day;
  const bool spelledRight = text.size() == 10 && text[4] == '-' && text[7] == '-' && !stream.fail() && stream.eof();
  const auto date = std::chrono::year(year) / month / day;
  if (!spelledRight || !date.ok()) throw InputError("write the date as year-month-day, like 2030-01-31");
  return date;
}

std::string dateText(Day day, const char* pattern) {
  const std::time_t midnight = std::chrono::seconds(day.time_since_epoch()).count();
  std::tm fields{};
  gmtime_r(&midnight, &fields);
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << std::put_time(&fields, pattern);
  std::string written(trimmed(text.str()));
  if (const std::size_t padding = written.find("  "); padding != std::string::npos) written.erase(padding, 1);
  return written;
}

}  // namespace alphametic
