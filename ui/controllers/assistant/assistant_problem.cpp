// The Assistant's part in changing the problem, and in answering its question.

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

std::optional<Text> Assistant::add(const std::string& sentence, bool restatesGap) try {
  if (!hasPuzzle()) return "There is no puzzle yet.";
  if (trimmed(sentence).empty()) return "Type a condition, a rule or a question.";
  apply(Revision(*document_, withSentence(model().puzzle(), sentence), restatesGap));
  return std::nullopt;
} catch (const InputError& error) {
  return say("{Cause}.", {{"cause", error.cause()}});
}

void Assistant::setGapAside() {
  if (!hasPuzzle()) return;
  document_->setGapAside();
  showAccount();
}

void Assistant::remove(const Clause& clause) {
  // A menu may outlive its puzzle.
  if (hasPuzzle() && std::ranges::count(clausesOf(model().puzzle()), clause) > 0)
    changeTo(withoutClause(model().puzzle(), clause));
}

void Assistant::changeOptions(Options options) {
  if (!hasPuzzle() || options == this->options()) return;
  Puzzle puzzle = model().puzzle();
  puzzle.options = options;
  puzzle.digitRules.zeroMayLead = false;
  changeTo(puzzle);
}

void Assistant::allow(Leniency rule) { changeTo(relaxed(model().puzzle(), rule)); }

void Assistant::changeTo(const Puzzle& puzzle) try {
  apply(Revision(*document_, puzzle));
} catch (const InputError& error) {
  answer(troubleCard("That cannot be changed", error.cause(), true, *this));
}

void Assistant::apply(const Revision& revision) {
  if (isRunning()) toggleRun();
  const SavedWork before = document_->saved();
  const auto receive = [this, revision, before](const Revised& revised) {
    if (document_->saved().moves != before.moves || engine().movesDone() != before.movesDone)
      return apply(revision);  // A move was made meanwhile.
    const bool wasEarned = earned_;
    install(revised.document);
    earned_ = wasEarned && engine().canUndo();
    if (revision.account.entries != before.account.entries) return answer(accountCard(*document_, *this, revised.news));
    answer({Tone::notice,
            "The problem has changed",
            revised.news,
            {{"Go on", [this] { backToNow(); }}, {"Change it back", [this, before] { open(before, "That work"); }}}});
  };
  opening_.start([receive, revision, before](const std::stop_token& stop) {
    return [receive, revised = revise(before, revision, stop)] { receive(revised); };
  });
  changed.notify();
}

void Assistant::showAccount() {
  if (hasPuzzle() && !document_->account().empty()) answer(accountCard(*document_, *this));
}

void Assistant::showAnswer() {
  wantsAnswer_ = true;
  answer(plainAnswerCard(situation()));
}

void Assistant::revealAnswer() {
  if (!hasPuzzle()) return;
  wantsAnswer_ = true;
  announcedAnswer_ = shownAnswer().sentence().plain();
  said.notify(announcedAnswer_);
  changed.notify();
}

void Assistant::announceAnswer() {
  const ShownAnswer now = answerOn(engine().board(), situation());
  const std::string sentence = now.sentence().plain();
  if (std::exchange(announcedAnswer_, sentence) != sentence && !sentence.empty()) said.notify(sentence);
}

Options Assistant::options() const {
  if (!hasPuzzle()) return {};
  const Puzzle& puzzle = model().puzzle();
  return {puzzle.options.base, puzzle.digitRules.zeroMayLead ? ZeroRule::leading : puzzle.options.zeros};
}

std::string Assistant::spelling() const {
  if (!hasPuzzle()) return {};
  Options stated = model().puzzle().options;
  if (stated.zeros == ZeroRule::loneZero) stated.zeros = ZeroRule::none;  // No text can state that rule.
  std::vector<std::string> parts = optionClauses(stated);
  parts.insert(parts.begin(), spell(model().puzzle()));
  return fmt::format("{}", fmt::join(parts, "; "));
}

Message Assistant::countSummary() const {
  if (!hasPuzzle()) return {};
  Message summary = count_.summary();
  if (count_.result() && isCountSecret(situation())) summary = {"The count is hidden"};
  if (count_.result() && document_->isProvisional()) return {"Provisional: " + summary.text, Tone::warning};
  return summary;
}

}  // namespace alphametic::ui
