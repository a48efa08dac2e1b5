#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace alphametic::test {

/// Replays what `explain --json` prints for a plain sum under the usual rules, and returns the first fault in it, or
/// nothing. It shares no code with the solver: each step must follow from what it cites and the candidates standing.
std::string faultIn(const nlohmann::json& explanation);

}  // namespace alphametic::test
