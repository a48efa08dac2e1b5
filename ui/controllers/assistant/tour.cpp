#include "ui/controllers/assistant/tour.hpp"

#include <algorithm>
#include <array>

#include "alphametic/reading/reader.hpp"

namespace alphametic::ui {

Tour::Tour(Assistant& assistant)
    : assistant_(assistant), stage_(assistant.settings().tourOffered ? Stage::closed : Stage::offered) {}

Variable Tour::letter(std::string_view name) const {
  return assistant_.structure().findVariable(name).value_or(Variable{});
}

void Tour::begin() {
  if (stage_ < Stage::loading) return;
  stage_ = stage_ == Stage::loading && assistant_.model().puzzle() == readPuzzle(puzzle) ? Stage::step : Stage::closed;
  isAstray_ = false;
  changed.notify();
}

void Tour::start() {
  assistant_.practice.setOn(false);
  assistant_.changeSettings([](Settings& settings) {
    settings.tourOffered = true;
    settings.techniques = allTechniques;
    settings.autoLevel = AutoLevel::tidy;
  });
  stage_ = Stage::loading;
  assistant_.load(readPuzzle(puzzle));
  changed.notify();
}

void Tour::close() {
  stage_ = Stage::closed;
  assistant_.changeSettings([](Settings& settings) { settings.tourOffered = true; });
  changed.notify();
}

bool Tour::isPassed(Stage stage) const {
  const Board& board = assistant_.engine().board();
  const auto candidates = [&](std::string_view name) { return board[letter(name)]; };
  if (assistant_.model().isSolved(board)) return true;
  switch (stage) {
    case Stage::step: return candidates("M").solved();
    case Stage::select: return candidates("O") == Candidates{0};
    case Stage::discard: return !candidates("β").contains(0);
    case Stage::whyNot: return assistant_.isShowing(Walkthrough::Kind::whyNot);
    case Stage::hint: return assistant_.engine().movesDone() > movesBeforeHint_;
    default: return false;
  }
}

void Tour::advance() {
  if (stage_ < Stage::step) return;
  const std::pair before{stage_, isAstray_};
  // Undo takes the guide back too, so that it never speaks of a digit that is not there.
  for (const Stage earlier : {Stage::discard, Stage::select, Stage::step}) {
    if (stage_ > earlier && !isPassed(earlier)) stage_ = earlier;
  }
  const std::size_t moves = assistant_.engine().movesDone();
  movesBeforeHint_ = stage_ < Stage::hint ? moves : std::min(moves, movesBeforeHint_);
  // The guide's puzzle is so small that this search takes no time.
  isAstray_ = checkProgress(assistant_.model(), assistant_.engine().steps()).verdict == Progress::Verdict::astray;
  while (!isAstray_ && stage_ < Stage::done && isPassed(stage_))
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  if (std::pair{stage_, isAstray_} != before) changed.notify();
}

std::optional<Values> Tour::target() const {
  if (isAstray_) return std::nullopt;
  switch (stage_) {
    case Stage::select: return Values{letter("O"), {0}};
    case Stage::discard: return Values{letter("β"), {0}};
    case Stage::whyNot: return Values{letter("M"), {5}};
    default: return std::nullopt;
  }
}

std::optional<Card> Tour::bar() {
  if (stage_ == Stage::closed || stage_ == Stage::loading) return std::nullopt;
  const auto closer = [this] { close(); };
  if (stage_ == Stage::offered) {
    return Card{Tone::notice,
                {},
                "New here? Solve SEND + MORE = MONEY with a guide. It takes two minutes.",
                {{"Guide me", [this] { start(); }}, {"No thanks", closer}}};
  }
  if (isAstray_) {
    return Card{Tone::warning,
                {},
                "One of your moves cannot be right. Undo moves until the guide comes back.",
                {{"Undo the last move", [this] { assistant_.undo(); }}, wayOut("End the guide", closer)}};
  }
  constexpr std::array<std::string_view, 7> lines{
      "1 of 6. The yellow digits are those that each letter can still be. Press Step, and read what the solver found.",
      "2 of 6. Your turn: S + 1 and a carry make at most 11, and 1 is M's, so O is 0. Left-click the 0 in O's row.",
      "3 of 6. E + 0 must give a different letter, so the carry β is not 0. Right-click the 0 in β's row to discard "
      "it.",
      "4 of 6. Every faded digit has its reason. Click the faded 5 in M's row to see why it went.",
      "5 of 6. Press Hint three times, for where to look, the technique and the whole step. Then Apply it.",
      "6 of 6. Press Run and watch the rest. The Greek letters in its steps are the carries.",
      "Solved! Click any step in the list to see the board as it was, or type a puzzle of your own above.",
  };
  const std::string_view line = lines[static_cast<std::size_t>(stage_) - static_cast<std::size_t>(Stage::step)];
  return Card{Tone::notice, {}, line, {wayOut(stage_ == Stage::done ? "Close" : "End the guide", closer)}};
}

}  // namespace alphametic::ui
