#include "ui/controllers/assistant/revision.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

using Spellings = std::vector<std::string>;

Spellings spellingsIn(const Puzzle& puzzle) {
  Spellings spellings = optionClauses(puzzle.options);
  for (Clause& clause : clausesOf(puzzle)) spellings.push_back(std::move(clause.spelling));
  return spellings;
}

Spellings allBut(Spellings all, const Spellings& unwanted) {
  for (const std::string& spelling : unwanted) {
    if (const auto same = std::ranges::find(all, spelling); same != all.end()) all.erase(same);
  }
  return all;
}

Spellings together(Spellings first, const Spellings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void checkQuestion(const Puzzle& puzzle) {
  std::vector<int> used;
  const auto use = [&](const auto& part) { std::ranges::copy(unknownsIn(puzzle, part), std::back_inserter(used)); };
  std::ranges::for_each(equalitiesOf(puzzle), use);
  std::ranges::for_each(puzzle.conditions, use);
  for (const Given given : puzzle.givens) used.push_back(given.letter);
  for (const int letter : unknownsIn(puzzle, Equality{puzzle.question.value_or(Question{}).subject, {}})) {
    if (std::ranges::count(used, letter) == 0)
      throw InputError("the question is about " + puzzle.nameOf(letter) +
                       ", which would be left out: remove the question first");
  }
}

Text quotedList(const Spellings& spellings) {
  std::vector<Text> items;
  items.reserve(spellings.size());
  for (const std::string& spelling : spellings) items.push_back(say("“{clause}”", {{"clause", typeset(spelling)}}));
  return listOf(items);
}

Text fateOfMoves(const CarriedOver& carried) {
  if (carried.droppedSteps + carried.droppedMoves == 0) return "Your moves and all the steps stay.";
  Text text = carried.droppedMoves == 0 ? Text("Your own moves stay.")
                                        : say("Your own moves stay, but for {count} on letters that have gone.",
                                              {{"count", numberWord(carried.droppedMoves)}});
  if (carried.droppedSteps == 0) return text;
  return text.then(say(carried.droppedSteps == 1 ? "One step no longer follows, and was taken back."
                                                 : "{Count} steps no longer follow, and were taken back.",
                       {{"count", numberWord(carried.droppedSteps)}}));
}

}  // namespace

Revision::Revision(const Document& document, const Puzzle& changed, bool restatesGap) : account(document.account()) {
  if (changed.figures.empty() && changed.conditions.empty()) throw InputError("no puzzle would be left");
  checkQuestion(changed);
  // Read as saved work will be. That drops a letter which is used no more, and checks the digits against the base.
  Puzzle spelled = changed;
  spelled.options.base = document.model()->puzzle().options.base;
  puzzle = readSpelling(spell(spelled), changed.options);
  puzzle.title = changed.title;

  const Spellings before = spellingsIn(document.model()->puzzle());
  const Spellings after = spellingsIn(puzzle);
  added = allBut(after, before);
  removed = allBut(before, after);
  Spellings noted = added;
  if (const auto gap = account.firstGap(); gap && restatesGap)
    account.entries[*gap] = {account.entries[*gap].text, Passage::Verdict::understood, std::exchange(noted, {}), true};
  const Spellings allAdded = together(account.added, noted);
  const Spellings allRemoved = together(account.removed, removed);
  account.added = allBut(allAdded, allRemoved);
  account.removed = allBut(allRemoved, allAdded);
}

Revised revise(const SavedWork& work, const Revision& revision, const std::stop_token& stop) {
  if (const int base = revision.puzzle.options.base; base != work.options.base) {
    Text news = say("This puzzle is now in base {base}.", {{"base", base}});
    if (!work.moves.empty()) news.then("Moves do not carry over to another base, so the board starts afresh.");
    return {std::make_shared<Document>(Session(revision.puzzle), revision.account), news};
  }
  Text news;
  if (!revision.removed.empty()) news.then(say("Removed {clauses}.", {{"clauses", quotedList(revision.removed)}}));
  if (!revision.added.empty()) news.then(say("Added {clauses}.", {{"clauses", quotedList(revision.added)}}));
  CarriedOver carried = carryOver(work, revision.puzzle, stop);
  if (work.movesDone > 0) news.then(fateOfMoves(carried));
  return {std::make_shared<Document>(std::move(carried.session), revision.account), news};
}

}  // namespace alphametic::ui
