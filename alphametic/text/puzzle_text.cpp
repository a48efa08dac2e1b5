#include "alphametic/text/puzzle_text.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

Text carriesText(const Structure& structure) {
  constexpr std::size_t mostNamed = 3;
  if (structure.carries.empty()) return {};
  std::vector<Text> names;
  for (std::size_t at = 0; at < std::min(mostNamed, structure.carries.size()); ++at)
    names.push_back(nameText(structure, structure.carries[at]));
  if (structure.carries.size() > mostNamed) names.emplace_back("so on");
  Text text = say("From the right, the {carries} are {names}.",
                  {{"carries", structure.isSubtraction(0) ? "borrows" : "carries"}, {"names", listOf(names)}});
  if (std::ranges::count(structure.blocks, Block::Kind::mixed, &Block::kind) > 0 || structure.isSubtraction(0))
    return text;
  const std::int64_t most = std::ranges::max(structure.columns, {}, &Column::most).most;
  return text.then(say("No column comes to more than {most}, so a carry is at most {carry}.",
                       {{"most", most}, {"carry", most / structure.base()}}));
}

Text solutionText(const Puzzle& puzzle, const Assignment& digits) {
  std::vector<Text> facts;
  for (const std::string& letter : puzzle.letters)
    facts.push_back(say("${letter} = {digit}$", {{"letter", letter}, {"digit", digits[facts.size()]}}));
  return joined(facts, ", ");
}

Text optionsText(const Options& options) {
  const std::vector<std::string> clauses = optionClauses(options);
  return joined({clauses.begin(), clauses.end()}, ", ");
}

Text choicesText(const Structure& structure, const Board& board) {
  constexpr std::size_t mostNamed = 12;
  std::vector<Text> choices;
  for (const Variable unknown : structure.unknowns) {
    if (board[unknown].solved() || choices.size() > mostNamed) continue;
    choices.push_back(say(choices.size() == mostNamed ? "and more" : "{name} can be {values}",
                          {{"name", nameText(structure, unknown)}, {"values", valuesText(board[unknown])}}));
  }
  return joined(choices, "; ");
}

Text subjectText(const Puzzle& puzzle) {
  const Question question = puzzle.question.value_or(Question{});
  if (puzzle.blankCount > 0 && spellSubject(puzzle, question).find('?') == std::string::npos)
    return typeset(spellSubject(puzzle, question));
  return typeset(spellQuantity(puzzle, question.subject, asWritten(puzzle)));
}

Text exampleText(const Puzzle& puzzle, const Assignment& digits) {
  constexpr std::size_t longest = 60;
  const std::string filled = typeset(spell(puzzle, digits));
  const bool isShort = puzzle.figures.size() == 1 && countCodePoints(filled) <= longest;
  std::vector<int> shown;
  for (const Equality& equality : equalitiesOf(puzzle))
    std::ranges::copy(unknownsIn(puzzle, equality), std::back_inserter(shown));
  const bool showsAll = std::ssize(std::set(shown.begin(), shown.end())) == puzzle.unknownCount();
  return (isShort && showsAll) || puzzle.blankCount > 0 ? Text(filled) : solutionText(puzzle, digits);
}

}  // namespace alphametic
