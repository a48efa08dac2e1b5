#include "ui/controllers/learn/lesson_cards.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "alphametic/study/idea.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/cards.hpp"

namespace alphametic::ui {
namespace {

using Part = Lesson::Part::Kind;

Action wayOn(Learn& learn, std::string label) {
  return {std::move(label), [&learn] { learn.goOn(); }};
}

Text solvedText(const Learn& learn) {
  return say("Check it: {sum}.",
             {{"sum", filledIn(learn.model().puzzle(), learn.structure().digitsOn(learn.board()))}});
}

Card ideaCard(Learn& learn) {
  const Lesson& lesson = learn.lesson();
  Card card{Tone::plain, {}, {}, {wayOn(learn, "See an example")}};
  for (const std::string& paragraph : lesson.paragraphs) card.lines.push_back({say(paragraph)});
  if (const auto technique = learn.cameFor(); technique && !lesson.practises.contains(*technique)) {
    card.title = infoOf(*technique).name;
    card.text = Text(infoOf(*technique).summary).then("It is a cousin of this lesson's idea:");
  }
  return card;
}

Card exampleCard(Learn& learn) {
  const auto next = [&learn] { learn.followLine(); };
  Card card{Tone::plain,
            "Watch this one",
            "Each letter has a row of digits below the sum. The yellow ones are those that it can still be. Each step "
            "strikes some, until one is left.",
            {{"First step", next}}};
  if (const Step* line = learn.line()) {
    card = {.tone = Tone::notice,
            .title = say("Step {number} · {idea}", {{"number", learn.linesShown()}, {"idea", line->linkedTitle()}}),
            .actions = {{"Next step", next}},
            .lines = {line->told()}};
  }
  if (learn.exercise().isDone()) {
    card.tone = Tone::good;
    card.lines.push_back({Text("That solves it.").then(solvedText(learn))});
    card.actions = {wayOn(learn, "Your turn"), {"Watch again", [&learn] { learn.openPart(learn.partIndex()); }}};
  } else if (learn.judgement()) {
    card.aside = learn.judgement()->lines.front().text;
  }
  return card;
}

/// The question, and how to answer it.
Card taskCard(const Learn& learn) {
  const auto& goal = learn.exercise().goal();
  if (!goal) {
    return {Tone::plain, "Solve the whole puzzle",
            "Click a digit when you know that it is right. Right-click one to strike it."};
  }
  const Argument name{"name", nameText(learn.structure(), goal->variable)};
  Card card{Tone::plain, say("Which digit is {name}?", {name}), say("Click it in the row of {name}.", {name})};
  if (!goal->values.solved()) {
    card.title = say("Which digits does this idea rule out for {name}?", {name});
    card.text =
        say("Click each of them in the row of {name}. There {are} {count} to find.",
            {name,
             {"are", (learn.board()[goal->variable] - goal->values).solved() ? "is" : "are"},
             {"count", numberWord(static_cast<std::size_t>((learn.board()[goal->variable] - goal->values).size()))}});
  }
  if (learn.lesson().hasHeadStart) card.text.then("The earlier ideas have struck the faded digits.");
  return card;
}

Card doneCard(Learn& learn) {
  const Lesson& lesson = learn.lesson();
  const Lesson::Part::Kind next = lesson.parts[(learn.partIndex() + 1) % lesson.parts.size()].kind;
  if (const Step* line = learn.exercise().goal() ? learn.line() : nullptr) {
    return {.tone = Tone::good,
            .title = learn.linesShown() == 0 ? "✓ Right, and this is why" : "✓ That is the move",
            .actions = {wayOn(learn, next == Part::puzzle ? "Now a whole puzzle" : "Next question")},
            .lines = {line->told()}};
  }
  const bool isLast = learn.lessonIndex() == learn.lessons().size() - 1;
  Text text = solvedText(learn);
  if (learn.progress().hasFinished(lesson))
    text.then(isLast ? "That was the last lesson. The word puzzles in Play are waiting for you."
                     : "You have finished this lesson.");
  return {Tone::good, "✓ Solved", text, {wayOn(learn, isLast ? "All lessons" : "Next lesson")}};
}

Card exerciseCard(Learn& learn) {
  if (learn.exercise().isDone()) return doneCard(learn);
  Card card = taskCard(learn);
  const Step* line = learn.line();
  const auto hint = [&learn] { learn.hint(); };
  card.actions = {{learn.help() == Learn::Help::none ? "Hint" : "Show me", hint, {}, true}};
  if (const auto& judgement = learn.judgement()) {
    constexpr std::array tones{Tone::good, Tone::bad, Tone::warning, Tone::plain};
    card.tone = tones[static_cast<std::size_t>(judgement->kind)];
    card.lines = judgement->lines;
    if (judgement->kind == Judgement::Kind::wrong) {
      card.lines.front().text = say("*Not quite.*").then(card.lines.front().text);
      card.lines.push_back({"So that digit can go: a right-click strikes it."});
    }
  } else if (learn.help() == Learn::Help::where) {
    card.tone = Tone::notice;
    card.lines = {{whereToLook(learn.structure(), *line)},
                  {say("{idea}: {method}", {{"idea", line->linkedTitle()}, {"method", methodOf(*line)}})}};
  } else if (line != nullptr) {
    card.tone = Tone::notice;
    card.lines = {line->told()};
    if (learn.help() == Learn::Help::whole) card.actions = {{"Make this move", [&learn] { learn.followLine(); }}};
  } else if (learn.exercise().goal()) {
    card.lines = {{say(learn.lesson().tip)}};
  }
  return card;
}

}  // namespace

Card lessonCard(Learn& learn) {
  if (!learn.hasPuzzle()) return ideaCard(learn);
  return learn.part().kind == Part::example ? exampleCard(learn) : exerciseCard(learn);
}

std::string partName(const Lesson& lesson, std::size_t part) {
  const Part kind = lesson.parts[part].kind;
  if (kind != Part::position) return kind == Part::idea ? "Idea" : (kind == Part::example ? "Example" : "Puzzle");
  const std::span before = std::span(lesson.parts).first(part);
  return std::to_string(std::ranges::count(before, kind, &Lesson::Part::kind) + 1);
}

}  // namespace alphametic::ui
