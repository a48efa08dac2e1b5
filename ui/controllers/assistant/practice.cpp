#include "ui/controllers/assistant/practice.hpp"

#include <algorithm>

#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

void Practice::setOn(bool isOn) {
  isOn_ = isOn;
  assistant_.said.notify(isOn ? "Practice is on." : "Practice is off.");
  assistant_.backToNow();
}

void Practice::giveGrounds(const Grounds& grounds) {
  if (!assistant_.awaitsGrounds()) return;
  const Prod move = std::get<shown::Strike>(assistant_.situation().onShow).prod;
  const auto judge = [=](const Position& now, const std::stop_token& stop) {
    return now.worded(proofOfMove(*now.model, now.deducer.board(), move, grounds, stop));
  };
  assistant_.ask(judge, [this, move](const std::vector<WordedStep>& proof) {
    if (proof.empty()) return assistant_.answer(notShownCard(move));
    assistant_.interrupt();
    assistant_.playOwn(proof);
    if (!assistant_.document().isSolved())
      assistant_.answer(stepCard(proof.back().step, Tone::good, "Yes, that follows"));
  });
}

void Practice::suppose(Prod choice) {
  if (!assistant_.awaitsGrounds()) return;
  assistant_.interrupt();
  const Deduction move = choice.on(assistant_.board());
  assistant_.playOwn({{move, narrate(assistant_.structure(), assistant_.board(), move)}});
}

Action Practice::showMe(Prod move) {
  return {"Show me", [this, move] { assistant_.hints.showReasonFor(move); }};
}

Card Practice::invitationCard() {
  return {Tone::plain, "Practice",
          "Left-click a digit that you think is right, or right-click one that must go. You then say which column or "
          "technique shows it."};
}

Card Practice::groundsCard(Prod move) {
  constexpr std::size_t mostOffered = 60;
  const Structure& structure = assistant_.structure();
  Action columns{"Column"};
  for (std::size_t column = 0; column < std::min(mostOffered, structure.columns.size()); ++column) {
    columns.choices.push_back({say("{Column}", {{"column", columnName(structure, column)}}).plain(),
                               [this, column] { giveGrounds(std::vector{column}); }});
  }
  Action techniques{"Technique"};
  for (const TechniqueInfo& info : techniqueCatalogue())
    techniques.choices.push_back(
        {std::string(info.name), [this, technique = info.technique] { giveGrounds(technique); }});
  const bool isChoice = move.kind == Prod::Kind::select;
  Action more{"More", {}, {showMe(move)}};
  if (isChoice) more.choices.push_back({"Only suppose it", [this, move] { suppose(move); }});
  more.choices.push_back({"Cancel", [this] { assistant_.backToNow(); }});
  Card card{Tone::notice,
            say(isChoice ? "Why must {name} be {value}?" : "Why is {name} not {value}?",
                {{"name", structure.nameOf(move.variable)}, {"value", move.value}}),
            "Click the column of the sum that shows it, or choose here.",
            {std::move(techniques), std::move(more)}};
  if (!columns.choices.empty()) card.actions.insert(card.actions.begin(), std::move(columns));
  return card;
}

Card Practice::notShownCard(Prod move) {
  return {Tone::warning,
          "That does not show it",
          "On this board, your reason does not prove that move. It may need another reason, or other steps first, or "
          "it may be wrong.",
          {{"Try again", [this, move] { assistant_.press(move); }}, showMe(move), wayOut("Leave it", [this] {
             assistant_.backToNow();
           })}};
}

}  // namespace alphametic::ui
