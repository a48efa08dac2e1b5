#include "ui/controllers/assistant/hints.hpp"

#include "alphametic/study/idea.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/assistant.hpp"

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

}  // namespace

void Hints::give() {
  const Situation situation = assistant_.situation();
  if (const auto* last = std::get_if<shown::Hint>(&situation.onShow)) {
    shown::Hint further = *last;
    further.stage = last->stage == HintStage::where ? HintStage::technique : HintStage::whole;
    return present(further);
  }
  if (assistant_.document().isSolved() || (situation.forecast && situation.forecast->deadEnd)) return present({});
  using Found = std::variant<std::optional<shown::Hint>, std::size_t>;
  const auto find = [followed = followed_](const Position& now, const std::stop_token& stop) -> Found {
    if (const auto mistake = mistakeIn(now, stop); mistake && now.steps[*mistake].removals != followed) return *mistake;
    return hintAt(HintStage::where, nextIdea(*now.model, now.deducer.board(), now.techniques, stop), now);
  };
  assistant_.ask(find, [this](const Found& found) {
    if (found.index() == 0) return present(std::get<0>(found));
    count();
    assistant_.answer(spoiledCard(std::get<1>(found)));
  });
}

void Hints::showReasonFor(Prod move) {
  const auto find = [move](const Position& now, const std::stop_token& stop) {
    const Board& board = now.deducer.board();
    if (const auto idea = ideaBehind(*now.model, board, move, stop)) return hintAt(HintStage::whole, idea, now);
    auto hint = hintAt(HintStage::whole, nextIdea(*now.model, board, now.techniques, stop), now);
    if (hint) hint->preface = "No single reason shows your move on this board. Here is what can be shown.";
    return hint;
  };
  assistant_.ask(find, [this](const std::optional<shown::Hint>& hint) { present(hint); });
}

void Hints::present(const std::optional<shown::Hint>& hint) {
  if (hint) count();
  assistant_.show(hint ? Shown(*hint) : shown::Present{});
  assistant_.readOut(assistant_.card());
  assistant_.changed.notify();
}

void Hints::count() {
  if (!assistant_.hasPuzzle() || assistant_.document().isSolved()) return;
  Document& document = assistant_.document();
  if (std::exchange(counted_, document.engine().board()) != document.engine().board())
    document.setHintsUsed(document.hintsUsed() + 1);
}

void Hints::forget() {
  counted_.reset();
  followed_.clear();
}

void Hints::apply() {
  const auto* onShow = std::get_if<shown::Hint>(&assistant_.situation().onShow);
  if (onShow == nullptr) return;  // A button outlives its card for a moment.
  shown::Hint hint = *onShow;
  assistant_.interrupt();
  if (!hint.toTry) return assistant_.playOwn(std::move(hint.steps));
  // The chores are a move of their own, so that they stay when the supposition goes.
  assistant_.document().play(std::move(hint.steps), true);
  assistant_.guessing.suppose({*hint.toTry});
}

Card Hints::spoiledCard(std::size_t wrongStep) {
  const auto follow = [this, struck = assistant_.engine().steps()[wrongStep].removals] {
    followed_ = struck;
    assistant_.hint();
  };
  return {Tone::warning,
          "A move has gone wrong",
          "One of your moves has ruled out every solution. Go back to just before it, or let the hints lead to its "
          "dead end, to see why.",
          {{"Rewind to it", [this, wrongStep] { assistant_.rewindBefore(wrongStep); }}, {"Follow it", follow}}};
}

Card Hints::card(const shown::Hint& hint) {
  const Structure& structure = assistant_.structure();
  const Action others{"Other steps", [this] { assistant_.listAvailable(); }};
  const auto further = [this] { assistant_.hint(); };
  Text look = whereToLook(structure, hint.next);
  if (hint.stage == HintStage::where)
    return {Tone::notice, "Hint 1 of 3 · Where", look, {{"Which technique?", further}, others}};
  if (hint.stage == HintStage::technique) {
    return {Tone::notice,
            say("Hint 2 of 3 · {technique}", {{"technique", hint.next.linkedTitle()}}),
            look.then(methodOf(hint.next)),
            {{hint.toTry ? "What to try?" : "Show the step", further}, others}};
  }
  Card card{Tone::notice, "Hint 3 of 3 · What to try"};
  if (hint.toTry) {
    card.text =
        say("Suppose that ${name} = {value}$, and see where that leads. If it is a dead end, {name} is not {value}.",
            {{"name", nameText(structure, hint.toTry->variable)}, {"value", hint.toTry->values.min()}});
  } else {
    card = stepCard(hint.next, Tone::notice, joined({"Next idea", hint.next.linkedTitle()}, " · "));
  }
  card.text = joined({hint.preface, card.text}, "\n");
  card.actions = {{hint.toTry ? "Suppose it" : "Apply", [this] { apply(); }}, others};
  return card;
}

}  // namespace alphametic::ui
