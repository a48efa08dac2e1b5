#include "ui/controllers/assistant/problem_editor.hpp"

#include <algorithm>
#include <optional>
#include <stop_token>
#include <string>

#include "alphametic/base/text.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

std::optional<Text> ProblemEditor::add(const std::string& sentence, bool restatesGap) try {
  if (!work_.hasPuzzle()) return "There is no puzzle yet.";
  if (trimmed(sentence).empty()) return "Type a condition, a rule or a question.";
  apply(Revision(work_.document(), withSentence(work_.model().puzzle(), sentence), restatesGap));
  return std::nullopt;
} catch (const InputError& error) {
  return say("{Cause}.", {{"cause", error.cause()}});
}

void ProblemEditor::remove(const Clause& clause) {
  // A menu may outlive its puzzle.
  if (work_.hasPuzzle() && std::ranges::count(clausesOf(work_.model().puzzle()), clause) > 0)
    changeTo(withoutClause(work_.model().puzzle(), clause));
}

void ProblemEditor::changeOptions(Options changed) {
  if (!work_.hasPuzzle() || changed == options()) return;
  Puzzle puzzle = work_.model().puzzle();
  puzzle.options = changed;
  puzzle.digitRules.zeroMayLead = false;
  changeTo(puzzle);
}

void ProblemEditor::allow(Leniency rule) { changeTo(relaxed(work_.model().puzzle(), rule)); }

void ProblemEditor::changeTo(const Puzzle& puzzle) try {
  apply(Revision(work_.document(), puzzle));
} catch (const InputError& error) {
  work_.answer(work_.troubleCard("That cannot be changed", error.cause()));
}

void ProblemEditor::apply(const Revision& revision) {
  const auto tell = [this, revision](const SavedWork& before, const Text& news) {
    if (revision.account.entries != before.account.entries) return work_.answer(accountCard(work_, news));
    work_.answer(
        {Tone::notice,
         "The problem has changed",
         news,
         {{"Go on", [this] { work_.backToNow(); }}, {"Change it back", [this, before] { opener_.load(before); }}}});
  };
  opener_.rework(
      [revision](const SavedWork& work, const std::stop_token& stop) { return revise(work, revision, stop); }, tell);
}

}  // namespace alphametic::ui
