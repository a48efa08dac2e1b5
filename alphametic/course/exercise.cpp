#include "alphametic/course/exercise.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/column_ways.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// Of the letters that a line narrows, the one that it leaves the fewest digits; among equals, one that it is about.
std::optional<Values> goalOf(const Structure& structure, const Board& board, const Step& line) {
  const auto cost = [&](const Values& kept) {
    return std::pair(kept.values.size(), std::ranges::count(line.subjects, kept.variable) == 0);
  };
  std::optional<Values> best;
  for (const Values& gone : line.removed) {
    const Values kept{gone.variable, board[gone.variable] - gone.values};
    if (structure.isLetter(gone.variable) && !gone.values.empty() && (!best || cost(kept) < cost(*best))) best = kept;
  }
  return best;
}

/// It may be the dead end.
std::optional<Step> firstLineFrom(const Model& model, const Board& board, TechniqueSet techniques) {
  Explanation worked = workedFrom(model, board, {Means::Depth::firstLine, techniques});
  // The patterns are the common cases of the column rule, which says the others in their words.
  if (worked.lineCount() == 0)
    worked = workedFrom(model, board, {Means::Depth::firstLine, techniques | TechniqueSet{technique::column}});
  return worked.steps.empty() ? std::move(worked.deadEnd) : std::optional(std::move(worked.steps.front()));
}

bool standsIn(const Column& column, Variable variable) {
  const auto has = [&](const Term& term) { return term.variable == variable || term.multiplier == variable; };
  return column.carryIn == variable || column.carryOut == variable || std::ranges::any_of(column.left, has) ||
         std::ranges::any_of(column.right, has);
}

Argument claimOf(const Structure& structure, Variable variable, int value) {
  return {"claim", say("${name} = {value}$", {{"name", nameText(structure, variable)}, {"value", value}})};
}

}  // namespace

Exercise::Exercise(const Lesson& lesson, const Lesson::Part& part)
    : model_(std::make_shared<Model>(readSpelling(part.spelling))), known_(lesson.earlier | lesson.covers) {
  const Structure& structure = model_->structure();
  const SearchResult found = search(model_->puzzle(), {.keep = 1, .stopAfter = 2});
  if (!found.isUnique()) throw InputError(part.spelling + " does not have exactly one solution");
  solution_ = structure.withCarries(found.solutions.front());

  const bool isPosition = part.kind == Lesson::Part::Kind::position;
  TechniqueSet opening = isPosition && lesson.hasHeadStart ? lesson.earlier : TechniqueSet{};
  opening.set(technique::given, true);
  board_ = reason(*model_, {opening}).board;
  board_ = tidied(*model_, board_);
  if (!isPosition) return;
  for (const TechniqueSet practised = lesson.practises | techniquesIn({Role::tidying}); !goal_;) {
    if (line_) line_->applyTo(board_);  // It narrowed no letter.
    line_ = firstLineFrom(*model_, board_, practised);
    if (!line_ || line_->contradiction) throw InputError("the lesson's idea finds no letter of " + part.spelling);
    goal_ = goalOf(structure, board_, *line_);
  }
}

std::optional<Step> Exercise::nextLine() const {
  return goal_ || isDone() ? line_ : firstLineFrom(*model_, board_, known_);
}

bool Exercise::isDone() const {
  return goal_ ? goal_->values.includes(board_[goal_->variable]) : model_->isSolved(board_);
}

void Exercise::follow(const Step& line) {
  line.applyTo(board_);
  board_ = tidied(*model_, board_);
}

/// Supposes a value that is false, and follows it to its dead end if that is near.
Judgement Exercise::whyNot(Variable variable, int value) const {
  constexpr std::size_t mostLines = 4;
  const Structure& structure = model_->structure();
  const Argument claim = claimOf(structure, variable, value);
  Board supposed = board_;
  supposed[variable] = {value};
  const Explanation worked = workedFrom(*model_, tidied(*model_, supposed),
                                        {.techniques = known_ | classicTechniques | TechniqueSet{technique::whatIf}});
  Judgement judgement{Judgement::Kind::wrong, {{say("Suppose that {claim}.", {claim})}}};
  if (!worked.deadEnd || worked.lineCount() > mostLines) {
    judgement.lines = {{say(
        "{claim} looks possible at first, but a few columns later it comes to a dead end. Try it on paper, and see.",
        {claim})}};
    return judgement;
  }
  std::vector<Values> leftOver;
  for (const Variable letter : structure.letters) {
    if (worked.start[letter].solved() && !supposed[letter].solved())
      leftOver.push_back({letter, supposed[letter] - worked.start[letter]});
  }
  if (!leftOver.empty())
    judgement.lines.back().text.then(
        say("That leaves only {facts}.", {{"facts", factsText({structure, supposed}, leftOver)}}));
  for (const Step& step : worked.steps) judgement.lines.push_back(step.told());
  judgement.lines.push_back(worked.deadEnd->told());
  judgement.columns = worked.deadEnd->columns;
  if (judgement.columns.size() == 1 && structure.isOnlyACarry(judgement.columns.front()))
    judgement.lines.back().text.then(
        "Nothing stands above that digit, so ask how much the column on its right can carry.");
  return judgement;
}

/// For a strike that nothing shows. It does not say whether the digit is the true one.
Judgement Exercise::whyStill(Variable variable, int value) const {
  const Structure& structure = model_->structure();
  Judgement judgement{Judgement::Kind::notShown};
  for (std::size_t column = 0; column < structure.columns.size(); ++column) {
    const bool isAsked = !line_ || line_->columns.empty() || std::ranges::count(line_->columns, column) > 0;
    if (isAsked && standsIn(structure.columns[column], variable)) judgement.columns.push_back(column);
  }
  const Argument claim = claimOf(structure, variable, value);
  judgement.lines = {{judgement.columns.empty()
                          ? say("This idea does not rule out {claim}.", {claim})
                          : say("{Columns} can still be filled with {claim}.",
                                {{"columns", columnsName(structure, judgement.columns)}, claim})}};
  if (const auto filling = judgement.columns.size() == 1
                               ? fillingWith(structure, board_, judgement.columns.front(), {variable, {value}})
                               : std::nullopt)
    judgement.lines.back().text.then(say("For example: {filling}.", {{"filling", *filling}}));
  judgement.lines.push_back({goal_ ? "This question asks only for what the lesson's idea shows."
                                   : "Strike a digit only when you can say why it cannot work."});
  return judgement;
}

Judgement Exercise::judge(UserMove move) const {
  const Structure& structure = model_->structure();
  const Argument name{"name", nameText(structure, move.variable)};
  const Argument value{"value", move.value};
  const Candidates& standing = board_[move.variable];
  const bool isTrue = solution_[indexOf(move.variable)] == move.value;
  if (standing.solved())
    return {Judgement::Kind::aside,
            {{say("{name} is known already: it is {digit}.", {name, {"digit", standing.min()}})}}};
  if (!standing.contains(move.value)) {
    const bool isBarred =
        structure.isLetter(move.variable) && plainlyBarred({structure, board_}, move.variable).contains(move.value);
    const Text obstacle =
        isBarred ? obstacleText({structure, board_}, {move.variable, {move.value}}) : "an earlier step has struck it";
    return {Judgement::Kind::aside,
            {{say("{name} cannot be {value}: {obstacle}.", {name, value, {"obstacle", obstacle}})}}};
  }
  if (goal_ && move.variable != goal_->variable)
    return {Judgement::Kind::aside,
            {{say("That is the row of {name}. This question is about {asked}.",
                  {name, {"asked", nameText(structure, goal_->variable)}})}}};

  if (move.kind == UserMove::Kind::select) {
    if (!isTrue && goal_ && goal_->values.contains(move.value)) {
      return {Judgement::Kind::notShown,
              {{say("This idea leaves {name} several digits, and {value} is one of them. Click those that it "
                    "rules out.",
                    {name, value})}}};
    }
    return isTrue ? Judgement{Judgement::Kind::right,
                              {{say("Yes, *{claim}*.", {claimOf(structure, move.variable, move.value)})}}}
                  : whyNot(move.variable, move.value);
  }
  const bool isShown =
      !isTrue && (!goal_ || !goal_->values.contains(move.value) ||
                  justify(*model_, board_, {{{move.variable, {move.value}}}}, {Means::Depth::glance}).reachesGoal);
  return isShown ? Judgement{Judgement::Kind::right, {{say("Yes, {name} is not {value}.", {name, value})}}}
                 : whyStill(move.variable, move.value);
}

Judgement Exercise::play(UserMove move) {
  // Where the question is which digits go, naming one of them is right by either button.
  if (goal_ && move.variable == goal_->variable && !goal_->values.solved() && !goal_->values.contains(move.value))
    move.kind = UserMove::Kind::discard;
  Judgement judgement = judge(move);
  if (judgement.kind != Judgement::Kind::right) return judgement;
  board_.remove(move.on(board_).removals);
  if (!goal_) board_ = tidied(*model_, board_);
  return judgement;
}

}  // namespace alphametic
