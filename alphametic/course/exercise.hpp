#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "alphametic/course/lesson.hpp"
#include "alphametic/study/user_move.hpp"
#include "alphametic/techniques/model.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// What a teacher says to a learner's move.
struct Judgement {
  enum class Kind : std::uint8_t { right, wrong, notShown, aside };
  Kind kind = Kind::aside;
  std::vector<ToldLine> lines{};
  std::vector<std::size_t> columns{};  ///< Those that the lines speak of.
};

/// A lesson's puzzle on a board. It takes only moves that are true, so the learner is never on a false track.
class Exercise {
 public:
  /// Throws InputError unless the puzzle has exactly one solution and, for a position, a step that can be asked for.
  Exercise(const Lesson& lesson, const Lesson::Part& part);

  const SharedModel& model() const { return model_; }
  const Board& board() const { return board_; }
  /// In a position, the line that is asked for. Else the worked solution's next line, until the puzzle is solved.
  std::optional<Step> nextLine() const;
  /// In a position: the letter that it asks about, and the digits that the letter is to keep.
  const std::optional<Values>& goal() const { return goal_; }
  bool isDone() const;

  Judgement play(UserMove move);
  /// Makes the move that nextLine() gave.
  void follow(const Step& line);

 private:
  Judgement whyNot(Variable variable, int value) const;
  Judgement whyStill(Variable variable, int value) const;
  Judgement judge(UserMove move) const;

  SharedModel model_;
  TechniqueSet known_;  ///< What this lesson and those before it teach.
  Board board_;
  std::vector<int> solution_;  ///< With its carries.
  std::optional<Step> line_;
  std::optional<Values> goal_;
};

}  // namespace alphametic
