#pragma once

#include <nlohmann/json.hpp>

#include "alphametic/notation/puzzle.hpp"

namespace alphametic::cli {

using Json = nlohmann::ordered_json;

/// To standard output. Throws std::system_error if that fails.
void print(std::string_view text);
void flushOutput();
/// One line to standard error and to the log.
void complain(std::string_view message);

inline std::string jsonLine(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}
/// {"S": 9, …}
Json solutionJson(const Puzzle& puzzle, const Assignment& digits);

/// Reads "3" or "2-4" for an option. Throws InputError.
std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest);
/// Whether two names differ only in case and punctuation.
bool isSameName(std::string_view a, std::string_view b);

}  // namespace alphametic::cli
