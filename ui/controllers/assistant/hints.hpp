#pragma once

#include <optional>
#include <vector>

#include "ui/controllers/assistant/guessing.hpp"

namespace alphametic::ui {

/// Points at the next idea of the worked solution in three stages.
class Hints {
 public:
  Hints(Workspace& work, Guessing& guessing)
      : work_(work),

        guessing_(guessing),
        opening_(work.problemOpened.subscribe([this] { followed_.clear(); })) {}

  /// A new hint, or the next stage of the one on show.
  void give();
  /// The whole step that shows a move, or else the whole of the next idea.
  void showReasonFor(UserMove move);
  /// "Am I right so far?"
  void checkProgress();
  Card card(const shown::Hint& hint);

 private:
  void giveNow();
  void present(const std::optional<shown::Hint>& hint);
  void apply();
  Card spoiledCard(std::size_t wrongStep);

  Workspace& work_;
  Guessing& guessing_;
  framework::Subscription opening_;
  std::vector<Values> followed_;  ///< What the wrong move struck that the user wants to follow to its dead end.
};

}  // namespace alphametic::ui
