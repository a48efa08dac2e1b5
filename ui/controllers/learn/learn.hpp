#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/course/exercise.hpp"
#include "alphametic/profile/profile.hpp"
#include "ui/controllers/board_source.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// The Learn screen's controller: the list of lessons, or one part of a lesson. Its puzzles are so small that it
/// needs no background work.
class Learn final : public BoardSource {
 public:
  /// How much help the learner has asked for with the next move.
  enum class Help : std::uint8_t { none, where, whole };

  Learn(Profile& profile, Notify trouble) : profile_(profile), trouble_(std::move(trouble)) {}

  /// Reads the lessons, if that has not been done.
  void load();
  void showContents();
  /// At its first part that is not done.
  void openLesson(std::size_t lesson);
  /// At the idea of the lesson that covers it.
  void openLessonOn(Technique technique);
  void openPart(std::size_t part);
  /// To the next part, the next lesson, or at the end of the course the contents.
  void goOn();

  void press(UserMove move);
  /// Where to look, and then the whole step.
  void hint();
  /// Makes the move that is on show: the example's next line, or the one that a hint has told.
  void followLine();

  const std::vector<Lesson>& lessons() const { return lessons_; }
  const CourseProgress& progress() const { return *profile_.course; }
  /// The first that is not finished, if any.
  std::optional<std::size_t> suggestedLesson() const;
  /// Nothing while the contents are on show.
  std::optional<std::size_t> lessonIndex() const { return lesson_; }

  // These need a lesson.
  const Lesson& lesson() const { return lessons_[lesson_.value_or(0)]; }
  std::size_t partIndex() const { return part_; }
  const Lesson::Part& part() const { return lesson().parts[part_]; }
  /// The technique whose name led here, if any.
  std::optional<Technique> cameFor() const { return cameFor_; }

  // These need a puzzle.
  const Exercise& exercise() const { return *exercise_; }
  /// The line that is on show or pointed at. Null if there is none.
  const Step* line() const { return line_.get(); }
  Help help() const { return help_; }
  const std::optional<Judgement>& judgement() const { return judgement_; }
  /// Of the example, counting the one on show.
  std::size_t linesShown() const { return linesShown_; }

  bool hasPuzzle() const override { return exercise_ != nullptr; }
  const SharedModel& sharedModel() const override { return exercise_->model(); }
  const Paper& paper() const override { return paper_; }
  const Board& board() const override { return exercise_->board(); }
  Highlight highlight() const override;
  framework::Subscription observe(Variable /*variable*/, std::function<void()> observer) override {
    return changed.subscribe(std::move(observer));
  }

 private:
  void open(std::size_t lesson, std::size_t part, std::optional<Technique> cameFor = {});
  void afterMove();
  void markDone();

  Profile& profile_;
  Notify trouble_;
  std::vector<Lesson> lessons_;
  std::optional<std::size_t> lesson_;
  std::size_t part_ = 0;
  std::optional<Technique> cameFor_;
  std::unique_ptr<Exercise> exercise_;
  Paper paper_;
  std::unique_ptr<Step> line_;
  std::unique_ptr<Step> pointer_;  ///< Only its columns and subjects: what is lit while no line is shown whole.
  Help help_ = Help::none;
  std::optional<Judgement> judgement_;
  std::size_t linesShown_ = 0;
};

}  // namespace alphametic::ui
