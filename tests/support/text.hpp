#pragma once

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

}  // namespace alphametic::test
