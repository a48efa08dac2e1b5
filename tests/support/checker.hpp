#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "alphametic/options.hpp"

namespace alphametic::test {

/// Replays the JSON of a trace or a worked solution, and returns the first fault in it, or nothing. It shares no code
/// with the solver: each step must follow from what it cites and the candidates standing, and a table must have
/// exactly the rows that those allow.
std::string faultIn(const nlohmann::json& explanation, ZeroRule zeros = ZeroRule::none);

}  // namespace alphametic::test
