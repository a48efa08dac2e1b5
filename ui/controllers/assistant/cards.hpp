#pragma once

#include "alphametic/study/advice.hpp"
#include "ui/controllers/assistant/shown.hpp"
#include "ui/controllers/assistant/solution_count.hpp"

// All that the Assistant says. These functions change nothing: `assistant` is only what the buttons will call.

namespace alphametic::ui {

class Assistant;

struct Situation {
  const Document* document;  ///< Null until there is a puzzle.
  const std::optional<Forecast>& forecast;
  const SolutionCount& count;
  const Shown& onShow;
  const Settings& settings;
  bool wantsAnswer;  ///< The answer to the question was asked for, or the work has come as far as it can.
};

Card cardFor(const Situation& now, Assistant& assistant);
/// Solved, contradicted or stuck, once the solver has no next step.
std::optional<Card> endCard(const Situation& now, Assistant& assistant);
Card waitingCard(bool isReading, Assistant& assistant);

Card stepCard(const Step& step, Tone tone, const Text& title);
/// The puzzle in digits, cut short if it is long.
Text filledIn(const Puzzle& puzzle, const Assignment& digits);

// Answers, which stay on show until the user goes on. One without buttons is shown with Close.
Card plainAnswerCard(const Situation& now);

Card troubleCard(const Text& title, const std::string& cause, bool hasWork, Assistant& assistant);

Card progressCard(Progress progress, Assistant& assistant);

}  // namespace alphametic::ui
