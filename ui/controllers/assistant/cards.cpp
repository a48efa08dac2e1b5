#include "ui/controllers/assistant/cards.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/assistant/guessing_cards.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/controllers/assistant/shown_answer.hpp"

namespace alphametic::ui {
namespace {

template <class... Parameters>
Action button(std::string label, Assistant& assistant, void (Assistant::*act)(Parameters...), auto... arguments) {
  return {std::move(label), [&assistant, act, arguments...] { (assistant.*act)(arguments...); }};
}

Action backButton(std::string label, Assistant& assistant) {
  return button(std::move(label), assistant, &Assistant::backToNow);
}

Card rowCard(const shown::Listing& listing, Assistant& assistant) {
  const StepList::Row& row = listing.selected();
  const bool isOffered = listing.kind == Listed::available && row.path.size() == 1;
  const Text label = isOffered ? Text() : say("Step {number}", {{"number", row.number()}});
  Card card = stepCard(*row.step, row.step->contradiction ? Tone::bad : Tone::notice,
                       joined({label, linked(row.title(), row.step->idea())}, " · "));
  if (isOffered) card.actions.push_back(button("Apply", assistant, &Assistant::applySelected));
  card.actions.push_back(backButton("Back to now", assistant));
  if (assistant.guessing.canContinueFromHere())
    card.actions.push_back({"Continue from here", [&assistant] { assistant.guessing.continueFromHere(); }});
  if (!row.step->cases.empty())
    card.actions.push_back(row.isOpen ? button("Fold the case", assistant, &Assistant::setRowOpen, listing.row, false)
                                      : button("Open the case", assistant, &Assistant::openCase, listing.row));
  return card;
}

/// Its one action is the way on.
Card walkthroughCard(const std::shared_ptr<Walkthrough>& walkthrough, Assistant& assistant) {
  Action onwards = backButton("Back to my board", assistant);
  if (walkthrough->isAbridged()) onwards = button("Show the whole", assistant, &Assistant::showWhole);
  if (walkthrough->hasNext()) onwards = {"Next line", [walkthrough] { walkthrough->next(); }};
  return {Tone::plain, walkthrough->subject().title, walkthrough->spoken(), {std::move(onwards)}};
}

/// Names each rule whose lifting would give a solution, and offers to lift it.
Card withLeniencies(Card card, const Situation& now, Assistant& assistant) {
  constexpr std::array<const char*, 3> ifs{"a one-letter word could be 0", "words could start with 0",
                                           "letters could share a digit"};
  constexpr std::array<const char*, 3> labels{"A one-letter word may be 0", "Words may start with 0",
                                              "Letters may share a digit"};
  std::vector<Text> clauses;
  std::vector<Action> choices;
  for (const Leniency rule : now.count.rulesThatHelp()) {
    clauses.emplace_back(ifs[static_cast<std::size_t>(rule)]);
    choices.push_back({labels[static_cast<std::size_t>(rule)], [&assistant, rule] { assistant.problem.allow(rule); }});
  }
  if (choices.empty()) return card;
  card.text.then(say("It would have one if {rules}.", {{"rules", joined(clauses, ", or if ")}}));
  card.actions = {choices.size() == 1 ? Action{"Allow that", choices.front().perform} : Action{"Allow", {}, choices}};
  return card;
}

Card withAnswer(Card card, const Situation& now) {
  const Text answer = answerOn(now.document->engine().board(), now).sentence();
  if (!answer.empty()) card.text = joined({card.text, answer}, "\n");
  return card;
}

Card deadEndCard(const Situation& now, const Step& deadEnd, const Forecast& forecast, Assistant& assistant) {
  if (!forecast.culprits.empty()) return ownDeadEndCard(deadEnd, forecast, assistant);
  return withLeniencies({Tone::bad, "✕ Contradiction", Text(deadEnd.text).then("So the puzzle has no solution.")}, now,
                        assistant);
}

Card presentCard(const Situation& now, Assistant& assistant) {
  if (now.document->hasGap() && !now.document->engine().canUndo()) return accountCard(*now.document, assistant);
  if (auto end = endCard(now, assistant)) return std::move(*end);
  if (assistant.practice.isOn()) return assistant.practice.invitationCard();
  if (!now.document->engine().canUndo()) {
    if (!now.count.rulesThatHelp().empty() && !isCountSecret(now))
      return withLeniencies({Tone::warning, "No solution", "This puzzle has none. Step shows why."}, now, assistant);
    return {Tone::plain,
            "Your move",
            "Press Step for one deduction, or Hint for a nudge. Or prod the solver: left-click a digit to choose it, "
            "right-click to discard it.",
            {},
            carriesText(now.document->model()->structure())};
  }
  const StepList& history = *now.document->history();
  const std::size_t count = stepToTell(assistant) + 1;
  const Step& latest = history.steps()[count - 1];
  Card card = stepCard(latest, Tone::plain,
                       say("Step {number} · {title}", {{"number", count}, {"title", latest.linkedTitle()}}));
  if (!latest.cases.empty())
    card.actions = {button("Open the case", assistant, &Assistant::openCase, history.rowOfStep(count - 1))};
  return card;
}

}  // namespace

Text filledIn(const Puzzle& puzzle, const Assignment& digits) {
  constexpr std::size_t longest = 200;
  return {shortened(typeset(spell(puzzle, digits)), longest), Span::Mark::maths};
}

Card stepCard(const Step& step, Tone tone, const Text& title) {
  Card card{tone, title, step.text};
  if (step.table) card.table = step.table();
  if (!card.table.rows.empty() && !step.citesTable)
    card.aside = say(card.table.whole ? "The {count} fillings that are left:" : "Some of the fillings that are left:",
                     {{"count", card.table.rows.size()}});
  return card;
}

Card cardFor(const Situation& now, Assistant& assistant) {
  if (const auto* answer = std::get_if<shown::Answer>(&now.onShow)) {
    Card card = answer->card;
    if (card.actions.empty()) card.actions = {backButton("Close", assistant)};
    return card;
  }
  if (now.document == nullptr)
    return {Tone::plain, "No puzzle yet", "Type or paste one above and press Enter, or drop a text file here."};
  if (const auto* listing = std::get_if<shown::Listing>(&now.onShow)) return rowCard(*listing, assistant);
  if (const auto* worked = std::get_if<shown::Worked>(&now.onShow))
    return walkthroughCard(worked->walkthrough, assistant);
  if (const auto* strike = std::get_if<shown::Strike>(&now.onShow)) return assistant.practice.groundsCard(strike->prod);
  if (const auto* hint = std::get_if<shown::Hint>(&now.onShow)) return assistant.hints.card(*hint);
  Card card = presentCard(now, assistant);
  return now.forecast && now.forecast->deadEnd ? card : withSuppositions(std::move(card), assistant);
}

std::optional<Card> endCard(const Situation& now, Assistant& assistant) {
  const Structure& structure = now.document->model()->structure();
  const Board& board = now.document->engine().board();
  const bool hasEnded =
      now.document->isSolved() || (now.forecast && !now.forecast->next && now.forecast->culprits.empty());
  if (hasEnded && now.document->hasGap()) return accountCard(*now.document, assistant);
  if (now.document->isSolved()) return withAnswer(assistant.ending.card(), now);
  if (!now.forecast || now.forecast->next) return std::nullopt;
  if (now.forecast->deadEnd) return deadEndCard(now, *now.forecast->deadEnd, *now.forecast, assistant);
  if (now.forecast->status == Status::ambiguous) {
    return withAnswer({Tone::warning, "Several solutions",
                       say("This is all that they share, so the choice is yours: {choices}. Left-click any open digit.",
                           {{"choices", choicesText(structure, board)}})},
                      now);
  }
  if (now.forecast->tooLong) {
    return Card{
        Tone::warning,
        "Too long to explain",
        "From here, a proof would run to thousands of steps of trial and error. Choose some digits yourself, or "
        "see the plain answer.",
        {button("Show the answer", assistant, &Assistant::showAnswer)}};
  }
  Card card{Tone::warning, "Stuck",
            "The techniques that are on find nothing more. Prod the solver: left-click a digit to choose it, or "
            "right-click to discard it."};
  const auto useAll = [](Settings& all) { all.techniques = allTechniques; };
  if (now.settings.techniques != allTechniques)
    card.actions = {button("Use all techniques", assistant, &Assistant::changeSettings, useAll)};
  return card;
}

Card waitingCard(bool isReading, Assistant& assistant) {
  return {Tone::plain, isReading ? "Reading…" : "Thinking…", {}, {button("Cancel", assistant, &Assistant::escape)}};
}

Card plainAnswerCard(const Situation& now) {
  const auto& result = now.count.result();
  Text text = "The search is still going on. Ask again in a moment.";
  if (result) text = result->complete ? "There is no solution." : "None was found before the search was stopped.";
  if (result && !result->solutions.empty()) {
    text = say(result->count > 1 ? "{answer}\nThe Solutions tab has the others." : "{answer}",
               {{"answer", filledIn(now.document->model()->puzzle(), result->solutions.front())}});
  }
  return withAnswer({Tone::notice, "The plain answer", text}, now);
}

Card troubleCard(const Text& title, const std::string& cause, bool hasWork, Assistant& assistant) {
  const Text text = say(hasWork ? "{Cause}. Your work is as it was." : "{Cause}.", {{"cause", cause}});
  return {Tone::bad, title, text, {backButton("Dismiss", assistant)}};
}

Card progressCard(Progress progress, Assistant& assistant) {
  const Action goOn = backButton("Go on", assistant);
  if (progress.verdict == Progress::Verdict::onTrack)
    return {Tone::good, "Right so far", "A solution still fits everything that you have done.", {goOn}};
  if (progress.verdict != Progress::Verdict::astray)
    return {Tone::warning, "No solution", "This puzzle has no solution, whatever you do."};
  return {Tone::bad,
          "Not quite",
          "One of your moves has ruled out every solution. You can look for it yourself, or go back to just before it.",
          {button("Rewind to it", assistant, &Assistant::rewindBefore, progress.firstWrongStep),
           backButton("I will look", assistant)}};
}

}  // namespace alphametic::ui
