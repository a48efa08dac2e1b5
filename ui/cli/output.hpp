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

}  // namespace alphametic::cli
