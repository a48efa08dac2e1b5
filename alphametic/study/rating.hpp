#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "alphametic/study/working.hpp"

namespace alphametic {

constexpr int easiestGrade = 1;
constexpr int hardestGrade = 5;

/// How hard a puzzle is for a person, by its worked solution. docs/techniques.md describes the scale.
struct Rating {
  int grade = easiestGrade;
  double score = easiestGrade;  ///< The grade, and a fraction that grows with the lines.
  TechniqueSet techniques{};    ///< Those of its lines.
  std::size_t lines = 0;
};

/// `working` must have had every technique and no moves. If it was stopped, the rating is a lower bound.
Rating rate(const Working& working);
Rating rate(const Model& model, const std::stop_token& stop = {});
/// Nothing if the puzzle is harder than `hardest`, which up to 2 is found out much faster than its grade.
std::optional<Rating> rateUpTo(const Model& model, int hardest, const std::stop_token& stop = {});

/// "Gentle" to "Fiendish".
std::string_view gradeName(int grade);
/// "3 · Clever".
std::string gradeLabel(int grade);
/// What a puzzle of a grade takes, as a sentence.
std::string gradeSummary(int grade);

}  // namespace alphametic
