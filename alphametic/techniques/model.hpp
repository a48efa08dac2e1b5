#pragma once

#include <memory>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "framework/what_if.hpp"

namespace alphametic {

/// A puzzle ready to be reasoned about: its structure, and a rulebook with every technique. It never changes.
class Model {
 public:
  explicit Model(Puzzle puzzle, const std::vector<Condition>& noted = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() = default;

  const Puzzle& puzzle() const { return structure_.puzzle; }
  const Structure& structure() const { return structure_; }
  const framework::Rulebook& rules() const { return rules_; }
  const framework::WhatIf& whatIf() const;

  /// Every letter and blank has one digit, and together they are a solution.
  bool isSolved(const Board& board) const;

 private:
  framework::Rulebook rules_;
  Structure structure_;
};

using SharedModel = std::shared_ptr<const Model>;

}  // namespace alphametic
