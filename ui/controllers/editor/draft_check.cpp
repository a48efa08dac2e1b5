#include "ui/controllers/editor/draft_check.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

bool isSolvable(const ProblemDraft& draft, const std::stop_token& stop) try {
  constexpr std::uint64_t mostNodes = 300'000;
  return search(draft.read(), {.stopAfter = 1, .mostNodes = mostNodes, .stop = stop}).count > 0;
} catch (const InputError&) {
  return false;
}

/// The squares that a blank would mend. None if they are too many to point at anything.
std::vector<FigureDraft::Square> suspectsIn(const ProblemDraft& draft, const FigureDraft& figure,
                                            const std::stop_token& stop) {
  constexpr std::size_t mostSuspects = 4;
  std::vector<FigureDraft::Square> suspects;
  for (std::size_t number = 0; number < figure.numbers().size(); ++number) {
    for (std::size_t cell = 0; cell < figure.numbers()[number].size() && !stop.stop_requested(); ++cell) {
      ProblemDraft trial = draft;
      FigureDraft& blanked = trial.figure.emplace(figure);
      blanked.goTo({number, cell});
      blanked.write("?");
      if (isSolvable(trial, stop)) suspects.push_back({number, cell});
      if (suspects.size() > mostSuspects) return {};
    }
  }
  return suspects;
}

DraftCheck lookForSlip(const ProblemDraft& draft, const std::stop_token& stop) {
  ProblemDraft bare = draft;
  bare.clauses.clear();
  if (!trimmed(draft.clauses).empty() && isSolvable(bare, stop))
    return {{"No solution. The figure alone has one, so check the conditions.", Tone::bad}};
  DraftCheck check{{"No solution. Check it against the book: click a square to type over it.", Tone::bad}};
  if (draft.figure) check.suspects = suspectsIn(draft, *draft.figure, stop);
  if (!check.suspects.empty()) {
    check.message.text = check.suspects.size() == 1
                             ? "No solution. There would be one if the marked square were different."
                             : "No solution. There would be one if any one of the marked squares were different.";
  }
  return check;
}

}  // namespace

Puzzle ProblemDraft::read() const {
  if (const auto missing = figure ? figure->firstMissing() : std::nullopt)
    throw InputError(fmt::format("{} is still empty", figure->nameOf(*missing)));
  std::string text = figure ? figure->spelling() : std::string(trimmed(line));
  std::vector<std::string_view> sentences;
  for (const std::string_view clause : split(clauses, "\n")) {
    if (std::ranges::count(spelled, trimmed(clause)) > 0) {
      text.append(text.empty() ? "" : "; ").append(trimmed(clause));
    } else if (!trimmed(clause).empty()) {
      sentences.push_back(clause);
    }
  }
  // With no figure, the sentences bring their own letters.
  for (const std::string_view sentence : figure ? std::vector<std::string_view>{} : std::exchange(sentences, {}))
    text.append("\n").append(sentence);
  Puzzle puzzle = figure ? readSpelling(text, options) : readPuzzle(text, options);
  for (const std::string_view sentence : sentences) puzzle = withSentence(std::move(puzzle), sentence);
  return readSpelling(spell(puzzle), puzzle.options);
}

DraftCheck checkDraft(const ProblemDraft& draft, const std::stop_token& stop) try {
  constexpr std::uint64_t mostCounted = 1000;
  const Puzzle puzzle = draft.read();
  const SearchResult found = search(puzzle, {.stopAfter = mostCounted, .stop = stop});
  if (found.count == 0) return lookForSlip(draft, stop);
  const auto asked = puzzle.question.value_or(Question{}).kind;
  if (asked == Question::Kind::solutionCount || asked == Question::Kind::valueCount)
    return {{"It can be solved.", Tone::good}};
  if (found.isUnique()) return {{"One solution.", Tone::good}};
  const Text count =
      say(found.complete ? "{count}." : "At least {count}.", {{"count", counted(found.count, "solution")}});
  return {{count.plain(), puzzle.question ? Tone::plain : Tone::warning}};
} catch (const InputError& error) {
  const bool isUnfinished = draft.figure && draft.figure->firstMissing();
  return {{say("{Cause}.", {{"cause", error.cause()}}).plain(), isUnfinished ? Tone::plain : Tone::warning}};
}

}  // namespace alphametic::ui
