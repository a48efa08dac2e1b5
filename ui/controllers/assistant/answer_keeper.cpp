#include "ui/controllers/assistant/answer_keeper.hpp"

#include <string>
#include <utility>

#include "alphametic/text/clauses.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

AnswerKeeper::AnswerKeeper(Workspace& work)
    : work_(work),
      subscriptions_{work.count.changed.subscribe([this] { announce(); }),
                     work.problemOpened.subscribe([this] { announced_.clear(); }), work.forecastCame.subscribe([this] {
                       // Trying one of several solutions does not hide again what all of them have shown.
                       if (const auto& question = work_.model().puzzle().question;
                           question && isAboutAllSolutions(*question))
                         work_.wantsAnswer = work_.wantsAnswer || isWorkExhausted(work_.situation());
                       announce();
                     })} {}

void AnswerKeeper::showSolution() {
  if (asksAboutGap(work_)) return;
  work_.countHelp();
  work_.wantsAnswer = true;
  const auto& result = work_.count.result();
  Text text = "The search is still going on. Ask again in a moment.";
  if (result) text = result->complete ? "There is no solution." : "None was found before the search was stopped.";
  if (result && !result->solutions.empty()) {
    text = say(result->count > 1 ? "{answer}\nMore, Solutions lists the others." : "{answer}",
               {{"answer", filledIn(work_.model().puzzle(), result->solutions.front())}});
  }
  work_.answer(withAnswer({Tone::notice, "The plain answer", text}));
}

Card AnswerKeeper::withAnswer(Card card) const {
  card.text = joined({card.text, answerOn(work_.engine().board(), work_.situation()).sentence()}, "\n");
  return card;
}

void AnswerKeeper::reveal() {
  if (!work_.hasPuzzle() || asksAboutGap(work_)) return;
  work_.countHelp();
  work_.wantsAnswer = true;
  announced_ = shown().sentence().plain();
  work_.said.notify(announced_);
  work_.changed.notify();
}

void AnswerKeeper::announce() {
  const std::string sentence = answerOn(work_.engine().board(), work_.situation()).sentence().plain();
  if (std::exchange(announced_, sentence) != sentence && !sentence.empty()) work_.said.notify(sentence);
}

Message AnswerKeeper::countSummary() const {
  if (!work_.hasPuzzle()) return {};
  if (work_.document().hasGap()) return {"Not counted yet", Tone::warning};
  Message summary = work_.count.summary();
  if (work_.count.result() && isCountSecret(work_.situation())) summary = {"The count is hidden"};
  return summary;
}

}  // namespace alphametic::ui
