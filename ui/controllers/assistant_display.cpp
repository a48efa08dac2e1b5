#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "framework/proof.hpp"
#include "ui/controllers/assistant.hpp"

namespace alphametic::ui {
namespace {

std::string placeText(const Structure& structure, const Step& step) {
  if (step.columns.size() > 3) return "several columns together";
  if (!step.columns.empty()) return columnsName(structure, step.columns);
  if (step.technique == technique::productLength || step.technique == technique::estimate)
    return "how large each side can be";
  if (step.subjects.empty()) return "the equation as a whole";
  return (step.subjects.size() == 1 ? "the candidates of " : "the candidates of the letters ") +
         namesText(structure, step.subjects);
}

std::string filledIn(const Puzzle& puzzle, const Assignment& digits) {
  constexpr std::size_t longest = 200;
  return shortened(typeset(spell(puzzle, digits)), longest);
}

}  // namespace

Action Assistant::backAction(std::string label) {
  return {std::move(label), [this] { backToNow(); }};
}

Spotlight Assistant::spotlight() const {
  if (const Timeline::Row* row = timeline_.selectedRow()) return {row->step, true, timeline_.casesAround(row->path)};
  if (outlook_ && outlook_->next && hintStage_ != HintStage::none)
    return {&outlook_->next->step, hintStage_ == HintStage::whole};
  if (outlook_ && outlook_->deadEnd) return {&*outlook_->deadEnd};
  if (!engine().canUndo() || !history().back().technique || strike_ || model().isSolved(board())) return {};
  return {&history().back(), true};
}

std::vector<std::string> Assistant::relations() const {
  const Timeline::Row* row = listing_ == Listing::history ? timeline_.selectedRow() : nullptr;
  std::vector<std::string> known;
  for (const Step& step : row != nullptr ? history().first(row->path.front() + 1) : history()) {
    const bool isOpen =
        std::none_of(step.subjects.begin(), step.subjects.end(), [&](Variable v) { return board()[v].solved(); });
    if (!step.relation.empty() && isOpen && std::find(known.begin(), known.end(), step.relation) == known.end())
      known.push_back(step.relation);
  }
  return known;
}

Card Assistant::card() {
  if (isKeepingUserWaiting())
    return {Tone::plain, loading_.isRunning() ? "Reading…" : "Thinking…", "", {{"Cancel", [this] { escape(); }}}};
  if (answer_) return *answer_;
  if (!hasPuzzle())
    return {Tone::plain, "No puzzle yet", "Type or paste one above and press Enter, or drop a text file here."};
  if (const Timeline::Row* row = timeline_.selectedRow()) return rowCard(*row);
  if (strike_) return groundsCard(*strike_);
  if (outlook_ && outlook_->next && hintStage_ != HintStage::none) return hintCard(outlook_->next->step);
  if (auto end = endCard()) return std::move(*end);
  return latestStepCard();
}

std::optional<Card> Assistant::endCard() {
  if (model().isSolved(engine().board())) {
    const Puzzle& puzzle = model().puzzle();
    const Assignment digits = structure().digitsOn(engine().board());
    Card card{Tone::good, "✓ Solved", filledIn(puzzle, digits) + "\n" + solutionText(puzzle, digits)};
    card.aside = shortened(puzzle.title, longestQuote);  // It may ask for something that the digits now give.
    return card;
  }
  if (!outlook_ || outlook_->next) return std::nullopt;
  return outlook_->deadEnd ? deadEndCard(*outlook_, *outlook_->deadEnd) : idleCard(*outlook_);
}

Card Assistant::rowCard(const Timeline::Row& row) {
  const Step& step = *row.step;
  Card card = Card::about(step, step.contradiction ? Tone::bad : Tone::notice,
                          fmt::format("Step {} · {}", row.number(), step.title()));
  if (listing_ == Listing::whyNot) {
    card.title = fmt::format("{} · {}", listingTitle_.substr(0, listingTitle_.find('?') + 1), step.title());
    card.aside = "The board and the list show only the steps that this needs.";
  }
  if (listing_ == Listing::available && row.path.size() == 1) {
    card.title = step.title();
    card.actions.push_back({"Apply", [this, chosen = row.path.front()] {
                              if (listing_ != Listing::available) return;  // A button outlives its card for a moment.

                              interrupt();
                              applyAll({available_[chosen]}, true);
                              think();
                            }});
  }
  card.actions.push_back(backAction("Back to now"));
  if (!step.cases.empty()) {
    card.actions.push_back({row.isOpen ? "Fold the case" : "Open the case", [this, open = !row.isOpen] {
                              if (const auto selected = timeline_.selection())
                                open ? openCase(*selected) : setRowOpen(*selected, false);
                            }});
  }
  return card;
}

Card Assistant::groundsCard(Prod strike) {
  constexpr std::size_t mostOffered = 60;
  Action columns{"Column"};
  for (std::size_t column = 0; column < std::min(mostOffered, structure().columns.size()); ++column) {
    columns.choices.push_back({capitalised(columnName(structure(), column)), [this, column] { giveGrounds(column); }});
  }
  Action techniques{"Technique"};
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    techniques.choices.push_back(
        {std::string(info.name), [this, technique = info.technique] { giveGrounds(technique); }});
  }
  Card card{Tone::notice,
            fmt::format("Why is {} not {}?", structure().nameOf(strike.variable), numberText(strike.value)),
            "Click the column of the sum that shows it, or choose here.",
            {std::move(techniques), backAction("Cancel")}};
  if (!columns.choices.empty()) card.actions.insert(card.actions.begin(), std::move(columns));
  return card;
}

Card Assistant::hintCard(const Step& next) {
  const Action others{"Other steps", [this] { listAvailable(); }};
  const std::string look = "Look at " + placeText(structure(), next) + ".";
  if (hintStage_ == HintStage::where)
    return {Tone::notice, "Hint 1 of 3 · Where", look, {{"Which technique?", [this] { hint(); }}, others}};
  if (hintStage_ == HintStage::technique && next.technique) {
    return {Tone::notice,
            fmt::format("Hint 2 of 3 · {}", next.title()),
            fmt::format("{} {}", look, infoOf(*next.technique).summary),
            {{"Show the step", [this] { hint(); }}, others}};
  }
  Card card = Card::about(next, Tone::notice, fmt::format("Next step · {}", next.title()));
  card.actions = {{"Apply", [this] { step(); }}, others};
  return card;
}

Card Assistant::deadEndCard(const Outlook& outlook, const Step& deadEnd) {
  Card card{Tone::bad, "✕ Contradiction", deadEnd.text.plain()};
  if (outlook.culprits.empty()) {
    card.text += " So the puzzle has no solution.";
    const auto rule = census_.ruleThatHelps();
    if (!rule) return card;
    card.text += rule == ZeroRule::loneZero ? " It would have one if a one-letter word could be 0."
                                            : " It would have one if words could start with 0.";
    card.actions.push_back({"Allow that", [this, milder = *rule] {
                              Puzzle puzzle = model().puzzle();
                              puzzle.options.zeros = milder;
                              load(puzzle);
                            }});
    return card;
  }
  card.text += outlook.culprits.size() == 1
                   ? "\nOne move of yours causes it:"
                   : fmt::format("\nThese {} moves of yours cause it together:", numberWord(outlook.culprits.size()));
  for (const std::size_t step : outlook.culprits)
    card.text += fmt::format("\nStep {}: {}", step + 1, history()[step].text);
  card.actions.push_back({outlook.culprits.size() == 1 ? "Take it back" : "Take the last back",
                          [this, last = outlook.culprits.back()] { rewindBefore(last); }});
  return card;
}

Card Assistant::idleCard(const Outlook& outlook) {
  if (outlook.status == Status::ambiguous) {
    return {Tone::warning, "Several solutions",
            "This is all that they share, so the choice is yours: " + choicesText(structure(), engine().board()) +
                ". Left-click any open digit."};
  }
  if (outlook.tooLong) {
    return {Tone::warning,
            "Too long to explain",
            "From here, a proof would run to thousands of steps of trial and error. Choose some digits yourself, or "
            "see the plain answer.",
            {{"Show the answer", [this] { showAnswer(); }}}};
  }
  Card card{Tone::warning, "Stuck",
            "The techniques that are on find nothing more. Prod the solver: left-click a digit to choose it, or "
            "right-click to discard it."};
  if (settings().techniques != allTechniques) {
    card.actions.push_back(
        {"Use all techniques", [this] { changeSettings([](Settings& all) { all.techniques = allTechniques; }); }});
  }
  return card;
}

void Assistant::showAnswer() {
  const auto& result = census_.result();
  std::string text =
      result ? (result->complete ? "There is no solution." : "None was found before the search was stopped.")
             : "The search is still going on. Ask again in a moment.";
  if (result && !result->solutions.empty()) {
    text = filledIn(model().puzzle(), result->solutions.front()) +
           (result->count > 1 ? "\nThe Solutions tab has the others." : "");
  }
  answer({Tone::notice, "The plain answer", text, {backAction("Close")}});
}

Card Assistant::latestStepCard() {
  if (engine().canUndo() && !practising_) {
    const Step& latest = history().back();
    Card card = Card::about(latest, Tone::plain, fmt::format("Step {} · {}", history().size(), latest.title()));
    if (!latest.cases.empty()) {
      card.actions.push_back({"Open the case", [this] {
                                const auto& rows = timeline_.rows();
                                const auto last = std::find_if(rows.rbegin(), rows.rend(),
                                                               [](auto& row) { return row.path.size() == 1; });
                                openCase(static_cast<std::size_t>(rows.rend() - last - 1));
                              }});
    }
    return card;
  }
  if (practising_)
    return {Tone::plain, "Practice",
            "Right-click a candidate that you think must go. You then say which column or technique shows it."};
  Card card{Tone::plain, "Your move",
            "Press Step for one deduction, or Hint for a nudge. Or prod the solver: left-click a digit to choose it, "
            "right-click to discard it."};
  card.aside = carriesText(structure());
  return card;
}

}  // namespace alphametic::ui
