#include "ui/controllers/assistant/hints.hpp"

#include <optional>
#include <stop_token>
#include <utility>
#include <variant>

#include "alphametic/study/idea.hpp"
#include "alphametic/study/progress.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {
namespace {

using HintStage = shown::Hint::Stage;

std::optional<shown::Hint> hintAt(HintStage stage, const std::optional<Idea>& idea, const Position& now) {
  if (!idea) return std::nullopt;
  return shown::Hint{stage, idea->line, now.worded(idea->steps), idea->toTry};
}

/// The move that has ruled out every solution, unless it only supposed something.
std::optional<std::size_t> mistakeIn(const Position& now, const std::stop_token& stop) {
  const Progress progress = checkProgress(*now.model, now.steps, stop);
  if (progress.verdict != Progress::Verdict::astray) return std::nullopt;
  if (!framework::supposedBy(now.steps[progress.firstWrongStep]).empty()) return std::nullopt;
  return progress.firstWrongStep;
}

Card progressCard(Progress progress, Workspace& work) {
  const Action goOn{"Go on", [&work] { work.backToNow(); }};
  if (progress.verdict == Progress::Verdict::onTrack)
    return {Tone::good, "Right so far", "A solution still fits everything that you have done.", {goOn}};
  if (progress.verdict != Progress::Verdict::astray)
    return {Tone::warning, "No solution", "This puzzle has no solution, whatever you do."};
  return {Tone::bad,
          "Not quite",
          "One of your moves has ruled out every solution. You can look for it yourself, or go back to just before it.",
          {{"Rewind to it", [&work, progress] { work.rewindBefore(progress.firstWrongStep); }},
           {"I will look", goOn.perform}}};
}

}  // namespace

void Hints::give() {
  if (!work_.hasPuzzle()) return;
  work_.pause();
  work_.withForecast([this] { giveNow(); });
}

void Hints::giveNow() {
  const Situation situation = work_.situation();
  if (const auto* last = std::get_if<shown::Hint>(&situation.onShow)) {
    shown::Hint further = *last;
    further.stage = last->stage == HintStage::where ? HintStage::technique : HintStage::whole;
    return present(further);
  }
  if (work_.document().isSolved() || (situation.forecast && situation.forecast->deadEnd)) return present({});
  using Found = std::variant<std::optional<shown::Hint>, std::size_t>;
  const auto find = [followed = followed_](const Position& now, const std::stop_token& stop) -> Found {
    if (const auto mistake = mistakeIn(now, stop); mistake && now.steps[*mistake].removals != followed) return *mistake;
    return hintAt(HintStage::where, nextIdea(*now.model, now.deducer.board(), now.techniques, stop), now);
  };
  work_.ask(find, [this](const Found& found) {
    if (found.index() == 0) return present(std::get<0>(found));
    work_.countHelp();
    work_.answer(spoiledCard(std::get<1>(found)));
  });
}

void Hints::showReasonFor(UserMove move) {
  const auto find = [move](const Position& now, const std::stop_token& stop) {
    const Board& board = now.deducer.board();
    if (const auto idea = ideaBehind(*now.model, board, move, stop)) return hintAt(HintStage::whole, idea, now);
    auto hint = hintAt(HintStage::whole, nextIdea(*now.model, board, now.techniques, stop), now);
    if (hint) hint->preface = "No single reason shows your move on this board. Here is what can be shown.";
    return hint;
  };
  work_.ask(find, [this](const std::optional<shown::Hint>& hint) { present(hint); });
}

void Hints::present(const std::optional<shown::Hint>& hint) {
  if (hint) work_.countHelp();
  work_.show(hint ? Shown(*hint) : shown::Present{});
  work_.cardWanted.notify();
  work_.changed.notify();
}

void Hints::checkProgress() {
  if (work_.hasPuzzle() && asksAboutGap(work_)) return;
  const auto check = [](const Position& now, const std::stop_token& stop) {
    return alphametic::checkProgress(*now.model, now.steps, stop);
  };
  work_.ask(check, [this](Progress progress) {
    work_.countHelp();
    work_.answer(progressCard(progress, work_));
  });
}

void Hints::apply() {
  const auto* onShow = std::get_if<shown::Hint>(&work_.situation().onShow);
  if (onShow == nullptr) return;  // A button outlives its card for a moment.
  shown::Hint hint = *onShow;
  work_.interrupt();
  if (!hint.toTry) return work_.playOwn(std::move(hint.steps));
  // The tidying is a move of their own, so that it stays when the supposition goes.
  work_.document().play(std::move(hint.steps), true);
  guessing_.suppose({*hint.toTry});
}

Card Hints::spoiledCard(std::size_t wrongStep) {
  const auto follow = [this, struck = work_.engine().steps()[wrongStep].removals] {
    followed_ = struck;
    give();
  };
  return {Tone::warning,
          "A move has gone wrong",
          "One of your moves has ruled out every solution. Go back to just before it, or let the hints lead to its "
          "dead end, to see why.",
          {{"Rewind to it", [this, wrongStep] { work_.rewindBefore(wrongStep); }}, {"Follow it", follow}}};
}

Card Hints::card(const shown::Hint& hint) {
  const Structure& structure = work_.structure();

  const auto further = [this] { give(); };
  Text look = whereToLook(structure, hint.next);
  if (hint.stage == HintStage::where) return {Tone::notice, "Hint", look, {{"Which idea?", further}}};
  if (hint.stage == HintStage::technique) {
    return {Tone::notice,
            say("Hint · {technique}", {{"technique", hint.next.linkedTitle()}}),
            look.then(methodOf(hint.next)),
            {{hint.toTry ? "What to try?" : "Show the step", further}}};
  }
  Card card{Tone::notice, "Hint · What to try"};
  if (hint.toTry) {
    card.text =
        say("Suppose that ${name} = {value}$, and see where that leads. If it is a dead end, {name} is not {value}.",
            {{"name", nameText(structure, hint.toTry->variable)}, {"value", hint.toTry->values.min()}});
  } else {
    card = stepCard(hint.next, Tone::notice, joined({"Hint", hint.next.linkedTitle()}, " · "));
  }
  card.text = joined({hint.preface, card.text}, "\n");
  card.actions = {{hint.toTry ? "Suppose it" : "Apply", [this] { apply(); }}};
  return card;
}

}  // namespace alphametic::ui
