#include "ui/controllers/assistant/shown_answer.hpp"

#include <algorithm>

#include "alphametic/search/answer.hpp"
#include "alphametic/text/clauses.hpp"

namespace alphametic::ui {
namespace {

std::vector<std::string> lettersOfCode(const Puzzle& puzzle, const Question& question, const Assignment& digits) {
  std::vector<std::string> letters = charactersOf(question);
  for (std::string& character : letters) character = decoded(puzzle, character, digits, "");
  return letters;
}

/// What the solved letters say by themselves.
ShownAnswer answerFromLetters(const Board& board, const Situation& now, const Question& question) {
  const Structure& structure = now.document->model()->structure();
  const Puzzle& puzzle = structure.puzzle;
  Assignment digits;
  digits.reserve(structure.unknowns.size());
  for (const Variable unknown : structure.unknowns)
    digits.push_back(board[unknown].solved() ? board[unknown].min() : -1);
  const auto isSolved = [&](int unknown) { return digits[unknown] >= 0; };

  ShownAnswer answer{.letters = lettersOfCode(puzzle, question, digits)};
  const bool isPresent = &board == &now.document->engine().board();
  if (isAboutAllSolutions(question) || (isPresent && now.forecast && now.forecast->deadEnd)) return answer;
  const bool isSolution = isPresent && now.document->isSolved();
  if (question.code.empty()) {
    if (std::ranges::all_of(unknownsIn(puzzle, Equality{question.subject, {}}), isSolved))
      answer.value = spellAsked(puzzle, question.subject, digits).value_or("");
  } else if (isSolution || std::ranges::count(answer.letters, "") == 0) {
    answer.value = decoded(puzzle, question.code, digits, question.kind == Question::Kind::keyword ? "" : "?");
  }
  if (answer.value.empty()) return answer;

  const auto& answers = now.count.answers();
  const bool restsOnUser = std::ranges::count(now.document->engine().steps(), nullptr, &Deduction::source) > 0;
  if (isSolution && answers && answers->values.size() > 1) {
    answer.remark = "in this solution, but not in all";
  } else if (isSolution ? restsOnUser && !(answers && answers->isSettled())
                        : !isPresent || restsOnUser || (answers && answers->complete && answers->values.empty())) {
    answer.remark = "on this board";
  } else {
    answer.isFinal = true;
  }
  return answer;
}

}  // namespace

Text ShownAnswer::sentence() const {
  if (isHidden()) return {};
  if (!choice.empty())
    return say("The answer is *{value}*, which is choice {choice}.", {{"value", value}, {"choice", choice}});
  const char* pattern = remark.empty() ? "The answer is *{value}*." : "The answer is *{value}* ({remark}).";
  return say(value.empty() ? "The answer is {remark}." : pattern, {{"value", value}, {"remark", remark}});
}

ShownAnswer answerOn(const Board& board, const Situation& now) {
  const Puzzle& puzzle = now.document->model()->puzzle();
  if (!puzzle.question || now.document->hasGap()) return {};
  const Question& question = *puzzle.question;
  ShownAnswer answer = answerFromLetters(board, now, question);
  const bool isPresent = &board == &now.document->engine().board();
  if (now.wantsAnswer || (isPresent && answer.isHidden() && isWorkExhausted(now))) {
    const auto& answers = now.count.answers();
    const auto& found = now.count.result();
    answer.value = answers ? valuesOf(*answers) : "";
    answer.remark = answers ? doubtAbout(*answers) : "still being worked out";
    answer.isFinal = answers.has_value();
    if (answers && answers->isSettled() && found && !found->solutions.empty())
      answer.letters = lettersOfCode(puzzle, question, found->solutions.front());
  }
  // A clause that the user has added or removed makes it another problem than the one whose choices these are.
  const Account& account = now.document->account();
  if (answer.isFinal && answer.remark.empty() && account.added.empty() && account.removed.empty())
    answer.choice = matchingChoice(account.entries, answer.value);
  return answer;
}

bool isWorkExhausted(const Situation& now) {
  if (now.document->isSolved()) return true;
  if (!now.forecast || now.forecast->next) return false;
  return now.forecast->deadEnd ? now.forecast->culprits.empty() : now.forecast->status == Status::ambiguous;
}

bool isCountSecret(const Situation& now) {
  const auto& question = now.document->model()->puzzle().question;
  const bool asksHowMany =
      question && (question->kind == Question::Kind::solutionCount || question->kind == Question::Kind::valueCount);
  return asksHowMany && !now.wantsAnswer && !isWorkExhausted(now);
}

}  // namespace alphametic::ui
