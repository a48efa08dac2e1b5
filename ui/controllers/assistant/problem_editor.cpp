#include "ui/controllers/assistant/problem_editor.hpp"

#include <fmt/format.h>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

std::optional<Text> ProblemEditor::add(const std::string& sentence, bool restatesGap) try {
  if (!assistant_.hasPuzzle()) return "There is no puzzle yet.";
  if (trimmed(sentence).empty()) return "Type a condition, a rule or a question.";
  apply(Revision(assistant_.document(), withSentence(assistant_.model().puzzle(), sentence), restatesGap));
  return std::nullopt;
} catch (const InputError& error) {
  return say("{Cause}.", {{"cause", error.cause()}});
}

void ProblemEditor::setGapAside() {
  if (!assistant_.hasPuzzle()) return;
  assistant_.document().setGapAside();
  showAccount();
}

void ProblemEditor::remove(const Clause& clause) {
  // A menu may outlive its puzzle.
  if (assistant_.hasPuzzle() && std::ranges::count(clausesOf(assistant_.model().puzzle()), clause) > 0)
    changeTo(withoutClause(assistant_.model().puzzle(), clause));
}

void ProblemEditor::changeOptions(Options changed) {
  if (!assistant_.hasPuzzle() || changed == options()) return;
  Puzzle puzzle = assistant_.model().puzzle();
  puzzle.options = changed;
  puzzle.digitRules.zeroMayLead = false;
  changeTo(puzzle);
}

void ProblemEditor::allow(Leniency rule) { changeTo(relaxed(assistant_.model().puzzle(), rule)); }

void ProblemEditor::changeTo(const Puzzle& puzzle) try {
  apply(Revision(assistant_.document(), puzzle));
} catch (const InputError& error) {
  assistant_.answer(troubleCard("That cannot be changed", error.cause(), true, assistant_));
}

void ProblemEditor::apply(const Revision& revision) {
  const auto tell = [&assistant = assistant_, revision](const SavedWork& before, const Text& news) {
    if (revision.account.entries != before.account.entries)
      return assistant.answer(accountCard(assistant.document(), assistant, news));
    assistant.answer({Tone::notice,
                      "The problem has changed",
                      news,
                      {{"Go on", [&assistant] { assistant.backToNow(); }},
                       {"Change it back", [&assistant, before] { assistant.load(before); }}}});
  };
  assistant_.rework(
      [revision](const SavedWork& work, const std::stop_token& stop) { return revise(work, revision, stop); }, tell);
}

void ProblemEditor::showAccount() {
  if (assistant_.hasPuzzle() && !assistant_.document().account().empty())
    assistant_.answer(accountCard(assistant_.document(), assistant_));
}

Options ProblemEditor::options() const {
  if (!assistant_.hasPuzzle()) return {};
  const Puzzle& puzzle = assistant_.model().puzzle();
  return {puzzle.options.base, puzzle.digitRules.zeroMayLead ? ZeroRule::leading : puzzle.options.zeros};
}

std::string ProblemEditor::spelling() const {
  if (!assistant_.hasPuzzle()) return {};
  const Puzzle& puzzle = assistant_.model().puzzle();
  Options stated = puzzle.options;
  if (stated.zeros == ZeroRule::loneZero) stated.zeros = ZeroRule::none;  // No text can state that rule.
  std::vector<std::string> parts = optionClauses(stated);
  parts.insert(parts.begin(), spell(puzzle));
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace alphametic::ui
