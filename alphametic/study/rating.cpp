#include "alphametic/study/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/techniques/tuning.hpp"

namespace alphametic {

Rating rate(const Working& working) {
  Rating rating{.grade = working.way.isEasy ? easiestGrade : 3, .lines = working.lineCount()};
  for (const Deduction& step : working.way.steps) {
    const auto idea = ideaOf(step);
    if (!idea || goesWithoutSaying(step)) continue;
    rating.techniques.set(*idea, true);
    rating.grade = std::max(rating.grade, infoOf(*idea).grade);
  }
  const auto& mostLines = tuning::mostLinesOfGrade;
  while (rating.grade < hardestGrade && (working.tooLong || rating.lines > mostLines[rating.grade - 1])) ++rating.grade;
  const auto lines = static_cast<double>(rating.lines);
  const double fraction = rating.grade < hardestGrade
                              ? lines / static_cast<double>(mostLines[rating.grade - 1] + 1)
                              : (working.tooLong ? 1 : 1 - static_cast<double>(mostLines.back()) / lines);
  rating.score = (rating.grade * 100 + std::min(99.0, std::floor(fraction * 100))) / 100;
  return rating;
}

Rating rate(const Model& model, const std::stop_token& stop) {
  return rate(workOn(model, opening(model, model.rules().start()), {}, stop));
}

std::optional<Rating> rateUpTo(const Model& model, int hardest, const std::stop_token& stop) {
  const Means means{hardest <= 2 ? Means::Depth::easyLines : Means::Depth::lines};
  const Working working = workOn(model, opening(model, model.rules().start()), means, stop);
  const Rating rating = rate(working);
  return working.stopped || rating.grade > hardest ? std::nullopt : std::optional(rating);
}

std::string_view gradeName(int grade) {
  constexpr std::array<std::string_view, hardestGrade> names{"Gentle", "Steady", "Clever", "Tough", "Fiendish"};
  return names[grade - 1];
}

std::string gradeLabel(int grade) { return std::to_string(grade) + " · " + std::string(gradeName(grade)); }

std::string gradeSummary(int grade) {
  constexpr std::array<std::string_view, hardestGrade> patterns{
      "At most {lines} lines, each about one column or one simple idea.",
      "At most {lines} lines. You may have to watch which digits are left.",
      "At most {lines} lines. Columns may have to be combined, or a few cases tried.",
      "At most {lines} lines, mostly with a table of tries.", "More than {lines} lines."};
  return say(patterns[grade - 1], {{"lines", tuning::mostLinesOfGrade[std::min(grade, hardestGrade - 1) - 1]}}).plain();
}

}  // namespace alphametic
