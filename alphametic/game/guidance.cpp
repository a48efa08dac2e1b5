#include "alphametic/game/guidance.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "alphametic/game/column_talk.hpp"
#include "alphametic/game/finding.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// The questions so far, which share their columns, place and idea.
struct Ladder {
  void ask(const Text& text) {
    next.text = text;
    nudges.push_back(next);
  }
  Guidance next;
  std::vector<Guidance> nudges{};
};

bool isJustACarry(const PlayPosition& position, std::size_t column) {
  return ColumnCells(*position.structure, column).added.empty() && column > 0 && column + 1 == position.columnCount();
}

/// The letter that a column adds once and has as its result too.
std::optional<int> letterAboveItself(const PlayPosition& position, std::size_t column) {
  const ColumnCells cells(*position.structure, column);
  const auto isResult = [&](const ColumnCells::Added& one) { return one.cell == cells.result && one.times == 1; };
  if (cells.multiplier || cells.result.kind != Cell::Kind::letter || std::ranges::count_if(cells.added, isResult) != 1)
    return std::nullopt;
  return cells.result.index;
}

Text needsOf(const PlayPosition& position, const std::vector<std::size_t>& columns) {
  std::vector<Text> needs;
  needs.reserve(columns.size());
  for (const std::size_t column : columns) needs.push_back(needText(position, column));
  return say("Here {needs}.", {{"needs", joined(needs, ", and ")}});
}

Technique ideaIn(const PlayPosition& position, const Finding& finding) {
  if (finding.columns.size() != 1) return finding.columns.empty() ? technique::digitTaken : technique::combine;
  const std::size_t column = finding.columns.front();
  if (isJustACarry(position, column)) return technique::leadingCarry;
  if (letterAboveItself(position, column)) return technique::sameLetter;
  if (ColumnCells(*position.structure, column).multiplier) return technique::lastDigits;
  return position.openIn({column}).size() == 1 ? technique::workOut : technique::column;
}

/// A digit and the nearest other one of some, so that a nudge stops short of telling. Empty if there is no other.
Text withDecoy(int digit, const Candidates& among, int unknown) {
  const Candidates others = among - Candidates{digit};
  if (others.empty()) return {};
  const int side = (digit + unknown) % 2 == 0 ? 1 : -1;
  int decoy = others.min();
  for (const int other : others) {
    if (std::abs(4 * (other - digit) - side) < std::abs(4 * (decoy - digit) - side)) decoy = other;
  }
  return valuesText({digit, decoy});
}

void askAboutCarry(Ladder& ladder, const PlayPosition& position, const CarryFinding& carry) {
  ladder.next.columns = {carry.column};
  ladder.ask(lookText(position, {carry.column})
                 .then(needsOf(position, {carry.column}))
                 .then(say(position.isTakeAway() ? "How much has to be borrowed from {column}?"
                                                 : "How much has to be carried into {column}?",
                           {{"column", columnName(*position.structure, carry.into)}})));
}

/// The few digits that would fit a column if none were taken. Empty if there is one, or if there are many.
Candidates fewThatFit(const PlayPosition& position, const Finding& finding) {
  constexpr int mostListed = 3;
  const auto loose = tryColumns(position, finding.columns, Trial::Digits::any);
  const Candidates fits = loose ? loose->digits[finding.unknown] : Candidates{};
  return fits.solved() || fits.size() > mostListed ? Candidates{} : fits;
}

/// The second question about a column that has an open place among what it adds. Empty if there is no good one.
Text closerLook(PlayPosition position, const Finding& finding) {
  const std::size_t column = finding.columns.front();
  if (const auto letter = letterAboveItself(position, column); letter && *letter != finding.unknown) {
    return say("{letter} is both above the line and below it, so the rest of the column has to end in 0.",
               {{"letter", placeText(position, *letter)}})
        .then(askFor(position, finding.unknown));
  }
  const auto loose = tryColumns(position, {column}, Trial::Digits::any);
  if (!loose) return {};
  if (position.carries[column + 1] || !loose->carries[column + 1].solved()) return {};
  position.carries[column + 1] = loose->carries[column + 1].min();
  return say("In fact {need}.", {{"need", needText(position, column)}}).then(askFor(position, finding.unknown));
}

std::vector<Guidance> nudgesTo(PlayPosition position, const Finding& finding) {
  Ladder ladder{{.place = finding.unknown, .idea = ideaIn(position, finding)}};
  const Argument place{"place", placeText(position, finding.unknown)};
  if (finding.columns.empty()) {
    ladder.ask(say("Only one digit is left for {place}. Which one is it?", {place}));
    return ladder.nudges;
  }
  Text known;
  for (const CarryFinding& carry : finding.carries) {
    askAboutCarry(ladder, position, carry);
    position.carries[carry.into] = carry.value;
    known = carryText(position, carry.into);
  }
  ladder.next.columns = finding.columns;
  const std::size_t column = finding.columns.front();
  Text look = known.then(lookText(position, finding.columns));
  const Text question = askFor(position, finding.unknown);
  const Argument work{"work", workText(position, column)};
  const auto total = position.totalIn(column);
  if (finding.columns.size() > 1) {
    ladder.ask(
        look.then(needsOf(position, finding.columns)).then(say("Which digit for {place} makes both work?", {place})));
  } else if (isJustACarry(position, column)) {
    ladder.ask(look.then(say("Nothing is added there, so {place} is just {work}.", {place, work})).then(question));
    if (!total && position.structure->largestOf(position.structure->carries.back()) == 1) {
      ladder.ask(say("{Work} is never more than 1 here, and no number starts with 0.", {work}).then(question));
      return ladder.nudges;
    }
  } else if (total && work.value.quantities() > 1) {
    ladder.ask(look.then(
        say(position.carries[column + 1] == 0 && *total < 10 ? "What does {work} make?" : "What does {work} end in?",
            {work})));
    ladder.ask(say("{Work} makes {total}.", {work, {"total", *total}}).then(question));
    return ladder.nudges;
  } else if (total) {
    ladder.ask(look.then(say("There is only {work} to add up.", {work})).then(question));
  } else {
    ladder.ask(look.then(needsOf(position, {column})).then(question));
    if (const Text closer = closerLook(position, finding); !closer.empty()) ladder.ask(closer);
    if (const Candidates fits = fewThatFit(position, finding); !fits.empty()) {
      ladder.ask(
          say("This column works only if {place} is {digits}. Which of those leaves every letter a digit of its own?",
              {place, {"digits", valuesText(fits)}}));
      return ladder.nudges;
    }
  }
  if (const Text pair = withDecoy(finding.digit, position.freeDigits(finding.unknown), finding.unknown);
      !pair.empty()) {
    ladder.ask(say("{Place} is {pair}. Which one works in {columns}?",
                   {place, {"pair", pair}, {"columns", columnsName(*position.structure, finding.columns)}}));
  }
  return ladder.nudges;
}

/// Where trying is least work.
struct Opening {
  std::size_t column = 0;
  int unknown = 0;
  Candidates digits;
};

std::optional<Opening> easiestOpening(const PlayPosition& position) {
  std::optional<Opening> best;
  const auto effortOf = [&](const Opening& one) {
    return std::pair(one.digits.size(), position.openIn({one.column}).size());
  };
  for (std::size_t column = 0; column < position.columnCount(); ++column) {
    const auto trial = tryColumns(position, {column});
    for (const int unknown : position.openIn({column})) {
      const Opening one{column, unknown, trial ? trial->digits[unknown] : position.freeDigits(unknown)};
      if (!best || effortOf(one) < effortOf(*best)) best = one;
    }
  }
  return best;
}

std::vector<Guidance> nudgesToTry(const PlayPosition& position, const Run& run) {
  constexpr int mostListed = 6;
  const auto [column, unknown, digits] = easiestOpening(position).value_or(Opening{});
  const Candidates winning = run.winningDigits(unknown);
  const Argument place{"place", placeText(position, unknown)};
  Ladder ladder{{.columns = {column}, .place = unknown, .idea = technique::whatIf}};
  ladder.ask(lookText(position, {column})
                 .then(needsOf(position, {column}))
                 .then(say(winning.solved() ? "Which digit will you try for {place}?"
                                            : "More than one digit can win for {place}. Which will you try?",
                           {place})));
  if (digits.size() > 2 && digits.size() <= mostListed)
    ladder.ask(say("This column works only if {place} is {digits}. Which will you try first?",
                   {place, {"digits", valuesText(digits)}}));
  if (const Text pair = withDecoy(winning.min(), digits, unknown); !pair.empty()) {
    ladder.ask(say(winning.solved() ? "{Place} is {pair}. Which one lets you finish every column?"
                                    : "You can win with {pair} for {place}, or perhaps with both. Which will you try?",
                   {place, {"pair", pair}}));
  }
  return ladder.nudges;
}

std::vector<Guidance> nudgesAboutMistake(const PlayPosition& position, const Run& run,
                                         const std::vector<int>& misplaced, const std::stop_token& stop) {
  const Structure& structure = *position.structure;
  const Failure failure = plainestFailure(position, stop);
  const auto isInFailure = [&](int unknown) {
    return std::ranges::any_of(failure.columns, [&](std::size_t column) {
      return std::ranges::count(position.unknownsIn(column), unknown) > 0;
    });
  };
  const int culprit = std::ranges::max(misplaced, {}, isInFailure);
  const Argument place{"place", placeText(position, culprit)};
  const Argument digit{"digit", position.digits[culprit].value_or(0)};
  Ladder ladder{{.columns = failure.columns, .place = culprit, .idea = technique::column, .isMistake = true}};
  if (failure.columns.size() > 1) {
    ladder.ask(say(failure.columns.size() == 2
                       ? "With your digits, {columns} cannot both work. Which digit will you change?"
                       : "With your digits, {columns} cannot all work. Which digit will you change?",
                   {{"columns", columnsName(structure, failure.columns)}}));
  } else {
    PlacedDigits reached = position.digits;
    std::vector<Text> steps;
    for (const Given forced : failure.forced) {
      reached[forced.letter] = forced.digit;
      const bool isBox = structure.isBlank(variableOfUnknown(forced.letter));
      steps.push_back(say("{place} would be {digit}",
                          {{"place", isBox ? "a box" : placeText(position, forced.letter)}, {"digit", forced.digit}}));
    }
    Text look = steps.empty() ? lookText(position, failure.columns)
                              : say("With your digits, {steps}. Then {column} goes wrong.",
                                    {{"steps", listOf(steps)}, {"column", columnsName(structure, failure.columns)}});
    ladder.ask(
        look.then(failureText({structure, reached}, failure.columns.front())).then("Which digit will you change?"));
  }
  const bool canEverBe = std::ranges::any_of(
      run.trueSums(), [&](const Assignment& sum) { return sum[culprit] == position.digits[culprit]; });
  ladder.ask(say(canEverBe ? "{Place} cannot stay {digit} with your other digits. What else could it be?"
                           : "{Place} cannot be {digit}. What else could it be?",
                 {place, digit}));
  return ladder.nudges;
}

}  // namespace

std::vector<Guidance> nudgesFor(const Run& run, const std::stop_token& stop) {
  const PlayPosition position(run.model()->structure(), run.placed());
  if (const std::vector<int> misplaced = run.hintFor({}).misplaced; !misplaced.empty())
    return nudgesAboutMistake(position, run, misplaced, stop);
  const auto finding = easiestFinding(position);
  return finding ? nudgesTo(position, *finding) : nudgesToTry(position, run);
}

std::vector<Guidance> nudgesAbout(const Structure& structure, const PlacedDigits& placed, int place) {
  const PlayPosition position(structure, placed);
  const auto finding = easiestFinding(position, place);
  return finding ? nudgesTo(position, *finding) : std::vector<Guidance>{};
}

Guidance hintReason(const Structure& structure, const PlacedDigits& placed, Given hint) {
  PlayPosition position(structure, placed);
  const Argument place{"place", placeText(position, hint.letter)};
  const Argument fact{"fact", say("*{place} is {digit}*", {place, {"digit", hint.digit}})};
  const auto finding = easiestFinding(position, hint.letter);
  if (!finding) {
    return {say("{Fact}. That takes some trying to see: with any other digit, the sum cannot be finished.", {fact}),
            {},
            hint.letter,
            technique::whatIf};
  }
  Guidance reason{{}, finding->columns, hint.letter, ideaIn(position, *finding)};
  for (const CarryFinding& carry : finding->carries) {
    position.carries[carry.into] = carry.value;
    if (&carry == &finding->carries.back()) reason.text = carryText(position, carry.into);
  }
  if (finding->columns.empty()) {
    reason.text = say("No other digit is left, so {fact}.", {fact});
    return reason;
  }
  const std::size_t column = finding->columns.front();
  const Argument work{"work", workText(position, column)};
  const auto total = position.totalIn(column);
  reason.text.then(lookText(position, finding->columns));
  if (reason.idea == technique::leadingCarry && (total || structure.largestOf(structure.carries.back()) == 1)) {
    reason.text.then(
        say(total ? "Nothing is added there but {work}, so {fact}."
                  : "Nothing is added there but {work}, which is at most 1. No number starts with 0, so {fact}.",
            {work, fact}));
  } else if (total && finding->columns.size() == 1) {
    reason.text.then(say("Here {work} makes {total}, so {fact}.", {work, {"total", *total}, fact}));
  } else {
    reason.text.then(needsOf(position, finding->columns)).then(say("That works only if {fact}.", {fact}));
  }
  return reason;
}

std::optional<int> easiestPlace(const Structure& structure, const PlacedDigits& placed) {
  const PlayPosition position(structure, placed);
  if (const auto finding = easiestFinding(position)) return finding->unknown;
  const auto opening = easiestOpening(position);
  return opening ? std::optional(opening->unknown) : std::nullopt;
}

OwnSum explainOwnSum(const Run& run) {
  const Structure& structure = run.model()->structure();
  const PlayPosition won(structure, run.placed());
  OwnSum told;
  for (std::size_t column = 0; column < won.columnCount(); ++column) {
    const int total = won.totalIn(column).value_or(0);
    const char* pattern = total > 9 ? "{Place}: {work} makes {total}. Write {digit} and carry {carry}."
                                    : "{Place}: {work} makes {total}.";
    told.columns.push_back(
        say(isJustACarry(won, column) ? "{Place}: write {work}." : pattern, {{"place", placeName(structure, column)},
                                                                             {"work", workText(won, column)},
                                                                             {"total", total},
                                                                             {"digit", total % 10},
                                                                             {"carry", total / 10}}));
  }
  const std::vector<Assignment>& sums = run.trueSums();
  const Assignment own = run.digits();
  PlacedDigits known(own.size());
  for (const Given given : run.puzzle().givens) known[given.letter] = given.digit;
  while (const auto finding = easiestFinding({structure, known})) {
    told.forced.push_back(hintReason(structure, known, {finding->unknown, finding->digit}).text);
    known[finding->unknown] = finding->digit;
  }
  std::vector<int> alsoForced;
  std::vector<Text> free;
  for (int unknown = 0; unknown < std::ssize(own); ++unknown) {
    const bool isFixed = std::ranges::all_of(sums, [&](const Assignment& sum) { return sum[unknown] == own[unknown]; });
    if (!isFixed) free.push_back(placeText(won, unknown));
    if (isFixed && !known[unknown]) alsoForced.push_back(unknown);
  }
  if (!alsoForced.empty())
    told.forced.push_back(say("Every true sum has {facts}, though it takes some trying to see that.",
                              {{"facts", digitsText(won, alsoForced)}}));
  told.forced.push_back(say(free.empty()
                                ? "Yours is the only sum that works."
                                : "Yours is one of {count} sums that work. Others have other digits for {letters}.",
                            {{"count", sums.size()}, {"letters", free.empty() ? Text() : listOf(free)}}));
  return told;
}

}  // namespace alphametic
