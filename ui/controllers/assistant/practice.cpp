#include "ui/controllers/assistant/practice.hpp"

#include <algorithm>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {

void Practice::setOn(bool isOn) {
  work_.isPractising = isOn;
  work_.said.notify(isOn ? "Practice is on." : "Practice is off.");
  work_.backToNow();
}

void Practice::giveGrounds(Means grounds) {
  if (!work_.awaitsGrounds()) return;
  const UserMove move = std::get<shown::Strike>(work_.situation().onShow).click;
  grounds.depth = Means::Depth::looks;
  const auto judge = [=](const Position& now, const std::stop_token& stop) {
    const Board& board = now.deducer.board();
    return now.worded(justify(*now.model, board, {move.on(board).removals}, grounds, stop).steps);
  };
  work_.ask(judge, [this, move](const std::vector<WordedStep>& proof) {
    if (proof.empty()) return work_.answer(notShownCard(move));
    work_.interrupt();
    work_.playOwn(proof);
    if (!work_.document().isSolved()) work_.answer({Tone::good, "✓ Yes, that follows"});
  });
}

void Practice::suppose(UserMove choice) {
  if (!work_.awaitsGrounds()) return;
  work_.playOwn(std::vector{choice.on(work_.board())});
}

Action Practice::showMe(UserMove move) {
  return {"Show me", [this, move] { hints_.showReasonFor(move); }};
}

Card Practice::invitationCard() {
  return {Tone::plain, "Practice",
          "Left-click a digit that you think is right, or right-click one that must go. You then say which column or "
          "technique shows it."};
}

Card Practice::groundsCard(UserMove move) {
  constexpr std::size_t mostOffered = 60;
  const Structure& structure = work_.structure();
  Action columns{"Column"};
  for (std::size_t column = 0; column < std::min(mostOffered, structure.columns.size()); ++column) {
    columns.choices.push_back({say("{Column}", {{"column", columnName(structure, column)}}).plain(),
                               [this, column] { giveGrounds({.columns = {column}}); }});
  }
  Action techniques{"Technique"};
  for (const TechniqueInfo& info : techniqueCatalogue())
    techniques.choices.push_back(
        {std::string(info.name), [this, technique = info.technique] { giveGrounds({.techniques = {technique}}); }});
  const bool isChoice = move.kind == UserMove::Kind::select;
  Action more{"More", {}, {showMe(move)}};
  if (isChoice) more.choices.push_back({"Only suppose it", [this, move] { suppose(move); }});
  more.choices.push_back({"Cancel", [this] { work_.backToNow(); }});
  Card card{Tone::notice,
            say(isChoice ? "Why must {name} be {value}?" : "Why is {name} not {value}?",
                {{"name", nameText(structure, move.variable)}, {"value", move.value}}),
            "Click the column of the sum that shows it, or choose here.",
            {std::move(techniques), std::move(more)}};
  if (!columns.choices.empty()) card.actions.insert(card.actions.begin(), std::move(columns));
  return card;
}

Card Practice::notShownCard(UserMove move) {
  return {Tone::warning,
          "That does not show it",
          "On this board, your reason does not prove that move. It may need another reason, or other steps first, or "
          "it may be wrong.",
          {{"Try again", [this, move] { moves_.press(move); }}, showMe(move), wayOut("Leave it", [this] {
             work_.backToNow();
           })}};
}

}  // namespace alphametic::ui
