#pragma once

#include <set>
#include <sstream>
#include <string>
#include <string_view>

#include "alphametic/input_error.hpp"

namespace alphametic::test {

constexpr const char* sendMoreMoney = "SEND + MORE = MONEY";

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// The message of the InputError that a call throws, or nothing if it throws none.
template <class Call>
std::string complaintOf(Call call) {
  try {
    call();
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

/// Reads "2, 4 and 6 to 9".
inline std::set<int> numbersListedIn(const std::string& list) {
  std::set<int> numbers;
  std::istringstream words(list);
  bool isRun = false;
  for (std::string word; words >> word; isRun = word == "to") {
    if (word.front() < '0' || word.front() > '9') continue;
    for (int number = isRun ? *numbers.rbegin() : std::stoi(word); number <= std::stoi(word); ++number)
      numbers.insert(number);
  }
  return numbers;
}

}  // namespace alphametic::test
