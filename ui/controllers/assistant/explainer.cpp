#include "ui/controllers/assistant/explainer.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "alphametic/study/worked_solution.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

void Explainer::toggleWorkedSolution() {
  if (work_.isShowing(Walkthrough::Kind::solution)) {
    work_.said.notify("Back at your own board.");
    return work_.backToNow();
  }
  showWorkedSolution(false);
}

void Explainer::showWorkedSolution(bool isFromBoard) {
  if (!work_.hasPuzzle() || asksAboutGap(work_)) return;
  work_.countHelp();
  const Text assumptions = isFromBoard ? work_.document().assumptions() : Text();
  const char* title = assumptions.empty() ? "Worked solution" : "From your board";
  const auto workOut = [title, assumptions](const Position& now, const std::stop_token& stop) {
    auto solution = std::make_shared<const Explanation>(now.solution(!assumptions.empty(), stop));
    return std::make_shared<Walkthrough>(
        Walkthrough::Subject{Walkthrough::Kind::solution, title, now.model, solution, {}, assumptions},
        Walkthrough::Length::brief);
  };
  work_.ask(workOut, [this](const std::shared_ptr<Walkthrough>& found) { work_.walkThrough(found); });
}

void Explainer::showWhole() {
  const auto brief = work_.walkthrough();
  if (!brief || !brief->isAbridged()) return;
  const auto writeOut = [subject = brief->subject(), opening = brief->revealed().size()](const Position&,
                                                                                         const std::stop_token&) {
    auto whole = std::make_shared<Walkthrough>(subject, Walkthrough::Length::whole);
    whole->select({opening});
    return whole;
  };
  work_.solver.ask({work_.document(), work_.settings().techniques}, writeOut,
                   [this](const std::shared_ptr<Walkthrough>& whole) { work_.walkThrough(whole); });
  work_.changed.notify();
}

void Explainer::askWhyNot(Variable variable, int value) {
  if (const auto row = work_.listing() != nullptr
                           ? work_.listing()->rowThatStruck(variable, value, work_.engine().board())
                           : std::nullopt)
    return steps_.selectRow(*row);
  if (const auto open = work_.walkthrough(); open && open->subject().explanation->start[variable].contains(value)) {
    if (work_.isShowing(Walkthrough::Kind::solution) || work_.engine().board()[variable].contains(value))
      return open->selectStrikeOf(variable, value);
  }
  const Text question =
      say("Why not ${name} = {value}$?", {{"name", nameText(work_.structure(), variable)}, {"value", value}});
  const auto findOut = [=](const Position& now, const std::stop_token& stop) {
    const Reasoning soFar{.steps = now.steps};
    auto why = std::make_shared<const Explanation>(explainWhyNot(*now.model, soFar, variable, value, stop));
    return std::make_shared<Walkthrough>(
        Walkthrough::Subject{Walkthrough::Kind::whyNot, question, now.model, why, now.deducer.board()},
        Walkthrough::Length::brief);
  };
  work_.ask(findOut, [this, question](const std::shared_ptr<Walkthrough>& why) {
    why->subject().explanation->lineCount() == 0 ? work_.answer({Tone::notice, question, why->ending()})
                                                 : work_.walkThrough(why);
  });
}

void Explainer::exportMarkdown(std::function<void(const std::string&)> receive) {
  if (!work_.hasPuzzle() || asksAboutGap(work_)) return;
  work_.pause();
  const bool isWhole =
      work_.isShowing(Walkthrough::Kind::solution) && work_.walkthrough()->length() == Walkthrough::Length::whole;
  const bool isFromBoard =
      work_.isShowing(Walkthrough::Kind::solution) && !work_.walkthrough()->subject().assumptions.empty();
  const Text caution = isFromBoard ? work_.document().assumptions() : Text();
  work_.solver.exportMarkdown({work_.document(), work_.settings().techniques}, isFromBoard, isWhole,
                              [this, caution, receive = std::move(receive)](const std::string& text) {
                                work_.changed.notify();
                                receive(caution.empty() ? text : text + "\n" + caution.markdown() + "\n");
                              });
  work_.walkthrough() ? work_.changed.notify() : work_.backToNow();
}

}  // namespace alphametic::ui
