#pragma once

#include "alphametic/game/run.hpp"
#include "alphametic/game/statistics.hpp"

namespace alphametic {

std::string encode(const Statistics& statistics);
void decode(std::string_view bytes, Statistics& statistics);

/// The run in progress, if there is one.
struct SavedRun {
  std::optional<RunState> state;
};
std::string encode(const SavedRun& run);
void decode(std::string_view bytes, SavedRun& run);

}  // namespace alphametic
