#pragma once

#include <vector>

#include "alphametic/techniques/model.hpp"
#include "framework/engine.hpp"

namespace alphametic {

/// One puzzle being worked on, with its history.
struct Session {
  /// Opens with only the givens and the zero rule applied.
  explicit Session(Puzzle puzzle, const std::vector<Condition>& noted = {});

  const Structure& structure() const { return model->structure(); }

  SharedModel model;
  framework::Engine engine;
};

}  // namespace alphametic
