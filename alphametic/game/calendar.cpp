#include "alphametic/game/calendar.hpp"

#include <ctime>
#include <sstream>

#include "alphametic/input_error.hpp"

namespace alphametic {

std::chrono::year_month_day today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::chrono::year_month_day parseDate(std::string_view text) {
  std::istringstream stream{std::string(text)};
  int year = 0;
  int month = 0;
  int day = 0;
  char firstDash = 0;
  char secondDash = 0;
  stream >> year >> firstDash >> month >> secondDash >> day;
  const bool spelledRight = text.size() == 10 && text[4] == '-' && text[7] == '-' && !stream.fail() && stream.eof();
  const auto date = std::chrono::year(year) / month / day;
  if (!spelledRight || !date.ok()) throw InputError("write the date as year-month-day, like 2030-01-31");
  return date;
}

}  // namespace alphametic
