#pragma once

#include "alphametic/study/reasoning.hpp"

namespace alphametic {

constexpr int easiestGrade = 1;
constexpr int hardestGrade = 5;

/// How hard a puzzle is for a person. docs/techniques.md describes the scale.
struct Rating {
  int grade = easiestGrade;
  double score = 0;  ///< The grade, and a fraction that grows with the length of the proof.
  TechniqueSet techniques;
  std::size_t steps = 0;  ///< At all depths.
  std::size_t cases = 0;
};

/// `reasoning` must have had every technique and no prods.
Rating rate(const Reasoning& reasoning);
/// Nothing if the puzzle is harder than `hardest`, which is found out much faster than its grade.
std::optional<Rating> rateUpTo(const Model& model, int hardest, const std::stop_token& stop = {});

/// "Gentle" to "Fiendish".
std::string_view gradeName(int grade);
/// "3 · Clever".
std::string gradeLabel(int grade);

}  // namespace alphametic
