#include "ui/controllers/assistant/cards.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/controllers/assistant/guessing_cards.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/controllers/assistant/shown_answer.hpp"

namespace alphametic::ui {
namespace {

Action backButton(std::string label, Tools& tools) {
  return wayOut(std::move(label), [&tools] { tools.work.backToNow(); });
}

/// The line itself stands in the notes.
Card rowCard(const shown::Listing& listing, Tools& tools) {
  const std::size_t place = listing.row;
  const StepList::Row& row = listing.selected();
  const bool isOffered = listing.kind == Listed::available && row.path.size() == 1;
  Card card;
  if (isOffered) card.actions.push_back(Action{"Apply", [=, &tools] { tools.steps.applySelected(); }});
  card.actions.push_back(backButton("Back to now", tools));
  if (tools.guessing.canContinueFromHere())
    card.actions.push_back(wayOut("Continue from here", [&tools] { tools.guessing.continueFromHere(); }));
  if (!row.step->cases.empty())
    card.actions.push_back(row.isOpen ? wayOut("Fold the case", [=, &tools] { tools.steps.setRowOpen(place, false); })
                                      : wayOut("Open the case", [=, &tools] { tools.steps.openCase(place); }));
  return card;
}

/// Its one action is the way on.
Card walkthroughCard(const std::shared_ptr<Walkthrough>& walkthrough, Tools& tools) {
  Action onwards = backButton("Back to my board", tools);
  if (walkthrough->isAbridged()) onwards = Action{"Show the whole", [=, &tools] { tools.explainer.showWhole(); }};
  if (walkthrough->hasNext()) onwards = {"Next line", [walkthrough] { walkthrough->next(); }};
  return {Tone::plain, walkthrough->subject().title, walkthrough->spoken(), {std::move(onwards)}};
}

/// Names each rule whose lifting would give a solution, and offers to lift it.
Card withLeniencies(Card card, const Situation& now, Tools& tools) {
  constexpr std::array<const char*, 3> ifs{"a one-letter word could be 0", "words could start with 0",
                                           "letters could share a digit"};
  constexpr std::array<const char*, 3> labels{"A one-letter word may be 0", "Words may start with 0",
                                              "Letters may share a digit"};
  std::vector<Text> clauses;
  std::vector<Action> choices;
  for (const Leniency rule : now.count.rulesThatHelp()) {
    clauses.emplace_back(ifs[static_cast<std::size_t>(rule)]);
    choices.push_back({labels[static_cast<std::size_t>(rule)], [&tools, rule] { tools.problem.allow(rule); }});
  }
  if (choices.empty()) return card;
  card.text.then(say("It would have one if {rules}.", {{"rules", joined(clauses, ", or if ")}}));
  card.actions = {choices.size() == 1 ? Action{"Allow that", choices.front().perform} : Action{"Allow", {}, choices}};
  return card;
}

Card deadEndCard(const Situation& now, const Step& deadEnd, const Forecast& forecast, Tools& tools) {
  if (!forecast.culprits.empty()) return ownDeadEndCard(deadEnd, forecast, tools.work, tools.guessing);
  return withLeniencies({Tone::bad, "A dead end", Text(deadEnd.text).then("So the puzzle has no solution.")}, now,
                        tools);
}

Card presentCard(const Situation& now, Tools& tools) {
  if (now.document->hasGap() && !now.document->engine().canUndo()) return accountCard(tools.work);
  if (auto end = endCard(tools)) return std::move(*end);
  if (tools.practice.isOn()) return tools.practice.invitationCard();
  if (!now.document->engine().canUndo()) {
    if (!now.count.rulesThatHelp().empty() && !isCountSecret(now))
      return withLeniencies({Tone::warning, "No solution", "This puzzle has none. Step shows why."}, now, tools);
    return {
        Tone::plain,
        "Your move",
        now.document->model()->structure().letters.empty()
            ? "Click a box and type the digit that you think is right. Hint points at the next idea."
            : "Click a digit that you think is right, or right-click one that must go. Hint points at the next idea.",
        {},
        now.document->model()->structure().numberEquations.size() > 1
            ? Text()
            : carriesText(now.document->model()->structure())};
  }
  Card card;
  if (tools.work.isChoiceProved) card = {Tone::good, "✓ You worked this out"};
  const StepList& history = *now.document->history();
  if (const auto row = history.latestRow();
      row && !history.rows()[*row].step->cases.empty() && !history.rows()[*row].isOpen)
    card.actions = {wayOut("Open the case", [&tools, row] { tools.steps.openCase(*row); })};
  return card;
}

}  // namespace

Card cardFor(Tools& tools) {
  if (tools.work.isKeepingUserWaiting())
    return {Tone::plain, tools.work.loading.isRunning() ? "Reading…" : "Thinking…", {}, {{"Cancel", [&tools] {
                                                                                            tools.escape();
                                                                                          }}}};
  const Situation now = tools.work.situation();
  if (const auto* answer = std::get_if<shown::Answer>(&now.onShow)) {
    Card card = answer->card;
    if (card.actions.empty()) card.actions = {backButton("Close", tools)};
    return card;
  }
  if (now.document == nullptr)
    return {Tone::plain, "No puzzle yet",
            "Type or paste one, press Edit to copy one from a book, or drop a text file here."};
  if (const auto* listing = std::get_if<shown::Listing>(&now.onShow)) return rowCard(*listing, tools);
  if (const auto* worked = std::get_if<shown::Worked>(&now.onShow)) return walkthroughCard(worked->walkthrough, tools);
  if (const auto* strike = std::get_if<shown::Strike>(&now.onShow)) return tools.practice.groundsCard(strike->click);
  if (const auto* hint = std::get_if<shown::Hint>(&now.onShow)) return tools.hints.card(*hint);
  Card card = presentCard(now, tools);
  return now.forecast && now.forecast->deadEnd ? card : withSuppositions(std::move(card), tools.work, tools.guessing);
}

std::optional<Card> endCard(Tools& tools) {
  const Situation now = tools.work.situation();
  const Structure& structure = now.document->model()->structure();
  const Board& board = now.document->engine().board();
  const bool hasEnded =
      now.document->isSolved() || (now.forecast && !now.forecast->next && now.forecast->culprits.empty());
  if (hasEnded && now.document->hasGap()) return accountCard(tools.work);
  if (now.document->isSolved()) return tools.answers.withAnswer(tools.ending.card());
  if (!now.forecast || now.forecast->next) return std::nullopt;
  if (now.forecast->deadEnd) return deadEndCard(now, *now.forecast->deadEnd, *now.forecast, tools);
  if (now.forecast->status == Status::ambiguous) {
    return tools.answers.withAnswer(
        {Tone::warning, "Several solutions",
         say("This is all that they share, so the choice is yours: {choices}. Left-click any open digit.",
             {{"choices", choicesText(structure, board)}})});
  }
  if (now.forecast->tooLong) {
    return Card{
        Tone::warning,
        "Too long to explain",
        "From here, a proof would run to thousands of steps of trial and error. Choose some digits yourself, or "
        "see the plain answer.",
        {Action{"Show the answer", [=, &tools] { tools.answers.showSolution(); }}}};
  }
  Card card{Tone::warning, "Stuck", "The techniques that are on find nothing more. Click a digit to suppose it."};
  const auto useAll = [](Settings& all) { all.techniques = allTechniques; };
  if (now.settings.techniques != allTechniques)
    card.actions = {Action{"Use all techniques", [=, &tools] { tools.work.changeSettings(useAll); }}};
  return card;
}

}  // namespace alphametic::ui
