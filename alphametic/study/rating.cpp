#include "alphametic/study/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {
namespace {

constexpr std::size_t mostCasesOfGradeFour = 3;

void addUp(std::span<const Deduction> steps, Rating& rating) {
  for (const Deduction& step : steps) {
    if (step.source == nullptr) continue;
    ++rating.steps;
    rating.techniques.set(step.source->technique(), true);
    rating.grade = std::max(rating.grade, infoOf(step.source->technique()).grade);
    rating.cases += step.cases.size();
    for (const framework::Case& refuted : step.cases) addUp(refuted.steps, rating);
  }
}

}  // namespace

Rating rate(const Reasoning& reasoning) {
  Rating rating;
  addUp(reasoning.steps, rating);
  if (reasoning.deadEnd) addUp({&*reasoning.deadEnd, 1}, rating);
  if (rating.cases > mostCasesOfGradeFour || reasoning.tooLong) rating.grade = hardestGrade;
  // Half-way through its grade is a proof of about typical length for that grade.
  constexpr std::array<double, hardestGrade> typicalSteps{15, 25, 30, 50, 150};
  const auto steps = static_cast<double>(rating.steps);
  const double fraction = reasoning.tooLong ? 1 : steps / (steps + typicalSteps[rating.grade - 1]);
  rating.score = (rating.grade * 100 + std::min(99.0, std::floor(fraction * 100))) / 100;
  return rating;
}

std::optional<Rating> rateUpTo(const Model& model, int hardest, const std::stop_token& stop) {
  const Reasoning reasoning = reason(model, {techniquesUpToGrade(hardest), {}, stop});
  const Rating rating = rate(reasoning);
  if ((reasoning.status == Status::stuck && !reasoning.tooLong) || rating.grade > hardest) return std::nullopt;
  return rating;
}

std::string_view gradeName(int grade) {
  constexpr std::array<std::string_view, hardestGrade> names{"Gentle", "Steady", "Clever", "Tough", "Fiendish"};
  return names[grade - 1];
}

std::string gradeLabel(int grade) { return std::to_string(grade) + " · " + std::string(gradeName(grade)); }

}  // namespace alphametic
