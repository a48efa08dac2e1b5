#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <nlohmann/json.hpp>
#include <string>

#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"

// Standard output is written in whole results, so that the program can be ended between any two writes.
// Any thread may print. Printing throws std::system_error if the output cannot be written.

namespace alphametic::cli {

using Json = nlohmann::ordered_json;

void print(std::string_view result);
void flushOutput();
/// One line to standard error and to the log.
void complain(std::string_view message);
/// A bar on standard error, if that is a terminal. A complaint erases it.
void showProgress(double progress, std::uint64_t count, std::string_view what);
void eraseProgress();

/// Sets what prints the rest if the command is stopped, ending in a result that is marked as partial.
/// It may run on any thread, and after the command has returned.
void setLastWords(std::function<void()> printRest);
/// Prints a result in place of the last words, and flushes.
void printLast(std::string_view result);
/// Keeps the last words from being said while what they depend on is changing.
[[nodiscard]] std::unique_lock<std::recursive_mutex> lockOutput();

/// Begins a list, whose last words are its latest line, marked; or `blank`, marked, if it has no line yet.
void startList(bool asJson, const Json& blank);
void printListed(std::string line);

/// Prints whatever is still held back, and flushes.
void endOutput(bool stopped);

inline std::string jsonLine(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}
inline std::string partialCountLine(std::uint64_t count) { return std::to_string(count) + "+ (partial)\n"; }
/// {"S": 9, …}
Json solutionJson(const Puzzle& puzzle, const Assignment& digits);

}  // namespace alphametic::cli
