#include <fmt/format.h>

#include <algorithm>

#include "alphametic/study/explanation.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant.hpp"

namespace alphametic::ui {

void Assistant::ask(
    std::function<Task::Completion(const Model&, const std::vector<Deduction>&, const std::stop_token&)> question) {
  if (!hasPuzzle()) return;
  if (running_) toggleRun();
  returnToPresent();
  const auto steps = engine().steps();
  asking_.start([question = std::move(question), model = session_->model,
                 history = std::vector(steps.begin(), steps.end())](const std::stop_token& stop) {
    return question(*model, history, stop);
  });
  changed.notify();
}

void Assistant::answer(Card card) {
  said.notify(card.title + ". " + card.text + (card.aside.empty() ? "" : " " + card.aside));
  timeline_.select(std::nullopt);
  earlierBoard_.reset();
  answer_ = std::move(card);
  changed.notify();
}

void Assistant::showListing(Listing listing, std::string title, std::vector<Step> steps) {
  timeline_.reset();
  listing_ = listing;
  listingTitle_ = std::move(title);
  listed_ = std::move(steps);
  timeline_.show(listed_);
}

void Assistant::hint() {
  if (!hasPuzzle()) return;
  const HintStage stage = hintStage_;
  if (running_) toggleRun();
  returnToPresent();
  if (!outlook_) {
    wish_ = Wish::hint;
    if (!thinking_.isRunning()) think();
  } else if (outlook_->next) {
    hintStage_ = stage == HintStage::whole ? stage : static_cast<HintStage>(static_cast<int>(stage) + 1);
  }
  if (outlook_) said.notify(card().title + ". " + card().text);
  changed.notify();
}

void Assistant::listAvailable() {
  if (!hasPuzzle()) return;
  ask([this, deducer = engine().deducer(), techniques = settings().techniques](
          const Model& model, const std::vector<Deduction>&, const std::stop_token& stop) -> Task::Completion {
    return [this, found = availableSteps(model, deducer, techniques, stop)] {
      if (found.empty())
        return answer(
            {Tone::warning, "No other steps", "The techniques that are on find nothing here.", {backAction("Close")}});
      available_ = found;
      std::vector<Step> steps;
      steps.reserve(found.size());
      for (const WordedStep& step : found) steps.push_back(step.step);
      showListing(Listing::available, counted(found.size(), "step") + " available now", std::move(steps));
      selectRow(0);
    };
  });
}

void Assistant::askWhyNot(Variable variable, int value) {
  // Inside a case, or on the board of an answer, the step that struck it is in the list being shown.
  const auto& rows = timeline_.rows();
  if (const auto selected = timeline_.selection();
      selected && earlierBoard_ && (rows[*selected].path.size() > 1 || engine().board()[variable].contains(value))) {
    const Timeline::Path& here = rows[*selected].path;
    for (std::size_t row = *selected + 1; row-- > 0;) {
      const Timeline::Path& path = rows[row].path;
      const bool onTheWay = path.size() <= here.size() && std::equal(path.begin(), path.end() - 1, here.begin());
      const bool encloses = onTheWay && path.back() == here[path.size() - 1];
      const auto strikes = [&](const Values& gone) {
        return gone.variable == variable && gone.values.contains(value) != encloses;
      };
      if (onTheWay && std::any_of(rows[row].step->removed.begin(), rows[row].step->removed.end(), strikes))
        return selectRow(row);
    }
  }
  ask([this, variable, value](const Model& model, const std::vector<Deduction>& steps,
                              const std::stop_token& stop) -> Task::Completion {
    Reasoning sofar;
    sofar.steps = steps;
    return [this, variable, value, why = explainWhyNot(model, sofar, variable, value, stop)] {
      const std::string question = fmt::format("Why not {} = {}?", structure().nameOf(variable), numberText(value));
      if (why.steps.empty()) return answer({Tone::notice, question, why.ending, {backAction("Close")}});
      showListing(Listing::whyNot, fmt::format("{} {}", question, counted(why.steps.size(), "step")), why.steps);
      said.notify(listingTitle_);
      selectRow(why.steps.size() - 1);
    };
  });
}

void Assistant::selectRow(std::optional<std::size_t> row) {
  if (running_) toggleRun();
  hintStage_ = HintStage::none;
  answer_.reset();
  strike_.reset();
  earlierBoard_.reset();
  timeline_.select(row);
  if (const Timeline::Row* selected = timeline_.selectedRow()) {
    const Timeline::Path& path = selected->path;
    if (listing_ != Listing::available) {
      earlierBoard_ = timeline_.boardBefore(model().rules().start(), path);
    } else if (path.size() > 1) {
      // Available steps are alternatives: none of them comes before another.
      Timeline alone;
      alone.show(std::span(listed_).subspan(path.front(), 1));
      Timeline::Path inside = path;
      inside.front() = 0;
      earlierBoard_ = alone.boardBefore(engine().board(), inside);
    }
    said.notify(fmt::format("Step {}, {}. {}", selected->number(), selected->step->title(), selected->step->text));
  }
  changed.notify();
}

void Assistant::setRowOpen(std::size_t row, bool open) {
  timeline_.setOpen(row, open);
  selectRow(row);
}

void Assistant::openCase(std::size_t row) {
  timeline_.setOpen(row, true);
  selectRow(row + 1);
}

void Assistant::askProgress() {
  ask([this](const Model& model, const std::vector<Deduction>& steps, const std::stop_token& stop) -> Task::Completion {
    return [this, progress = checkProgress(model, steps, stop)] {
      if (progress.verdict == Progress::Verdict::onTrack) {
        answer({Tone::good,
                "Right so far",
                "A solution still fits everything that you have done.",
                {backAction("Go on")}});
      } else if (progress.verdict == Progress::Verdict::astray) {
        answer({Tone::bad,
                "Not quite",
                "One of your moves has ruled out every solution. You can look for it yourself, or go back to just "
                "before it.",
                {{"Rewind to it", [this, progress] { rewindBefore(progress.firstWrongStep); }},
                 backAction("I will look")}});
      } else {
        answer({Tone::warning, "No solution", "This puzzle has no solution, whatever you do.", {backAction("Close")}});
      }
    };
  });
}

void Assistant::setPractising(bool practising) {
  practising_ = practising;
  returnToPresent();
  said.notify(practising ? "Practice is on." : "Practice is off.");
  changed.notify();
}

void Assistant::giveGrounds(Grounds grounds) {
  if (!strike_) return;
  ask([this, strike = *strike_, grounds, board = engine().board()](
          const Model& model, const std::vector<Deduction>& steps, const std::stop_token& stop) -> Task::Completion {
    const Judgement judgement = judgeStrike(model, steps, strike.variable, strike.value, grounds, stop);
    return [this, strike, verdict = judgement.verdict, proof = worded(model, board, judgement.proof)] {
      judge(strike, verdict, proof);
    };
  });
}

void Assistant::judge(Prod strike, Judgement::Verdict verdict, std::vector<WordedStep> proof) {
  const std::string& name = structure().nameOf(strike.variable);
  const std::string value = numberText(strike.value);
  if (verdict == Judgement::Verdict::follows) {
    earned_ = true;
    applyAll(std::move(proof), true);
    runAutomatically();
    answer(Card::about(history().back(), Tone::good, "Yes, that follows"));
  } else if (verdict == Judgement::Verdict::notShownYet) {
    answer(
        {Tone::warning,
         "True, but not shown yet",
         fmt::format("{} is indeed not {}, but the reason that you chose does not show it on this board.", name, value),
         {{"Try another reason", [this, strike] { press(strike); }}, backAction("Leave it")}});
  } else {
    answer({Tone::bad,
            "No, that is wrong",
            fmt::format("{} can be {}, so no sound reason strikes it. The board is unchanged.", name, value),
            {backAction("Close")}});
  }
}

}  // namespace alphametic::ui
