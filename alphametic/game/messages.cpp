#include "alphametic/game/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/game/column_talk.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

std::string falseSumText(const Run& run) {
  const PlayPosition position(run.model()->structure(), run.placed());
  const auto column = static_cast<std::size_t>(run.falseColumns().front() - 1);
  return say("That sum is not true yet.")
      .then(lookText(position, {column}))
      .then(failureText(position, column))
      .plain();
}

std::string hintHeadline(const Run& run, const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft) return "No hints are left, but a nudge is always free.";
  const PlayPosition position(run.model()->structure(), hint.position);
  const Argument place{"place", placeText(position, hint.letter)};
  const Argument digit{"digit", hint.digit};
  if (hint.outcome == Hint::Outcome::alreadyRight) {
    return say(hint.misplaced.empty()
                   ? "{Place} is right as {digit}, so you keep your hint."
                   : "{Place} is right as {digit}, so you keep your hint. Another digit has to change.",
               {place, digit})
        .plain();
  }
  Text text =
      hint.forced ? Text() : say("{digit} for {place} is one of several choices that can still win.", {place, digit});
  if (hint.freed)
    text.then(say("{other} gave the {digit} back.", {{"other", placeText(position, *hint.freed)}, digit}));
  if (std::ranges::any_of(hint.misplaced, [&](int other) { return other != hint.letter && other != hint.freed; }))
    text.then("Now change the digits that are marked in red.");
  return text.plain();
}

std::string positionText(const Run& run, std::optional<Variable> selected) {
  const Structure& structure = run.model()->structure();
  const RunState& state = run.state();
  Text text = "No letter selected.";
  if (selected) {
    const bool isCarry = structure.isCarry(*selected);
    const Candidates marks = Candidates::fromBits(state.pencilMarks[indexOf(*selected)]);
    const RunState::Letter letter = isCarry ? RunState::Letter{} : state.letters[indexOf(*selected)];
    const Text name =
        isCarry ? say("Carry into {column}", {{"column", columnName(structure, structure.columnEnteredBy(*selected))}})
                : nameText(structure, *selected);
    std::vector<Text> facts{letter.digit ? Text(*letter.digit) : "open"};
    if (letter.locked) facts.emplace_back("locked");
    if (!marks.empty()) facts.push_back(say("pencilled {marks}", {{"marks", valuesText(marks, "and")}}));
    text = say("{Name} selected, {facts}.", {{"name", name}, {"facts", joined(facts, ", ")}});
  }
  std::vector<std::string> digits;
  for (int letter = 0; letter < run.placeCount(); ++letter) {
    const RunState::Letter& entry = state.letters[letter];
    if (entry.digit)
      digits.push_back(fmt::format("{} is {}{}", nameText(structure, variableOfUnknown(letter)), *entry.digit,
                                   entry.mustChange ? " but has to change" : ""));
  }
  text.then(say("Puzzle: {puzzle}.", {{"puzzle", spell(run.puzzle())}}));
  return text.then(digits.empty() ? Text() : say("{digits}.", {{"digits", listOf(digits)}})).plain();
}

}  // namespace alphametic
