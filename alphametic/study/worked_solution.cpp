#include "alphametic/study/worked_solution.hpp"

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/study/survey.hpp"
#include "alphametic/study/teacher.hpp"
#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
#include "alphametic/techniques/points.hpp"
#include "alphametic/text/equations.hpp"
#include "framework/deducer.hpp"
#include "framework/path.hpp"

namespace alphametic {
namespace {

/// A table that would be longer than this is not written at all.
constexpr double mostTries = 60'000;

/// The technique whose name fits an argument about one column best.
Technique nameFor(const Scene& scene, const ColumnSum& source, const std::vector<Point>& points, const Board& after) {
  const std::size_t column = source.parts().front().column;
  if (scene.structure.isOnlyACarry(column)) return technique::leadingCarry;
  if (cancellingLetter(scene, column)) return technique::sameLetter;
  const Point::Kind kind = points.front().kind;
  if (kind == Point::Kind::workOut) return technique::workOut;
  if (kind == Point::Kind::parity) return technique::parity;
  if (kind == Point::Kind::tooSmall || kind == Point::Kind::tooLarge) return technique::size;
  return kind != Point::Kind::ways && (isRelation(source.open(scene.board)) || isRelation(source.open(after)))
             ? technique::relation
             : technique::column;
}

/// Writes a worked solution down, step by step.
class SolutionWriter {
 public:
  SolutionWriter(const Model& model, Board start, std::stop_token stop)
      : model_(model), structure_(model.structure()), stop_(std::move(stop)) {
    solution_.isWorked = true;
    solution_.start = std::move(start);
    for (const Variable first : structure_.leading) solution_.start.remove({first, {0}});
    strikeTakenDigits(structure_, solution_.start);
    solution_.board = solution_.start;
  }

  const Board& board() const { return solution_.board; }
  bool hasFailed() const { return solution_.deadEnd.has_value(); }
  bool hasLines() const { return hasFailed() || !solution_.steps.empty(); }

  /// The puzzle's set of digits and its given digits, what a division's layout shows, then the user's moves.
  void open(const std::vector<Deduction>& moves) {
    Inquiry inquiry{model_.rules(), {technique::digitSet, technique::given, technique::noRow, technique::broughtDown}};
    while (!hasFailed()) {
      const auto given = framework::Deducer(model_.rules(), board()).next(inquiry);
      if (!given) break;
      add(narrate(structure_, board(), *given));
    }
    for (const Deduction& move : moves) {
      if (hasFailed()) break;
      Step step = narrate(structure_, board(), madeOn(board(), move));
      if (!step.removed.empty()) add(std::move(step));
      if (const auto empty = board().emptyVariable()) solution_.deadEnd = narrateEmpty(structure_, *empty);
    }
  }

  void reach(const Goal& goal, bool wantsOneLine = false) {
    AlphameticTeacher teacher(model_, goal, stop_);
    while (!hasFailed() && !teacher.isDone(board()) && !stop_.stop_requested()) {
      follow(framework::easiestPath(teacher, teacher.constraints(), board(), stop_));
      if (hasFailed() || teacher.isDone(board()) || !goal.triesWeight || stop_.stop_requested()) return;
      if (wantsOneLine && hasLines()) return;
      const auto doubted = goal.triesAll ? std::nullopt : std::optional(teacher.easiestDoubt(board()));
      Board tried = board();
      if (doubted) tried.keepOnly(*doubted);
      solution_.triesLeft = teacher.planner().estimate(tried, 1e30).lines;
      if (supposeInSkeleton()) continue;
      solution_.tooLong = solution_.triesLeft > mostTries;
      if (solution_.tooLong) return;
      auto tries = doubted ? teacher.planner().refute(board(), *doubted) : teacher.planner().plan(board());
      if (!tries) return;
      add(narrateTries(structure_, board(), std::move(*tries)));
    }
  }

  Explanation take() { return std::move(solution_); }

 private:
  /// A table for a division of blanks must try blanks that hardly matter, so a what-if is mostly far shorter.
  bool supposeInSkeleton() {
    constexpr double shortTable = 25;
    if (!structure_.letters.empty() || divisionsOf(model_.puzzle()).empty() || solution_.triesLeft <= shortTable)
      return false;
    Inquiry inquiry{model_.rules(), TechniqueSet::upTo(technique::combine), stop_};
    inquiry.techniques.set(technique::whatIf, true);
    const auto found = framework::Deducer(model_.rules(), board()).next(inquiry);
    if (!found) return false;
    Step step = narrate(structure_, board(), joinLooks(structure_, board(), {&*found, 1}).front());
    if (step.caseCount() > step.cases.size()) return false;
    add(std::move(step));
    return true;
  }

  /// Points in a row about one equation are one step, as far as it has room.
  void follow(std::vector<framework::Remark> path) {
    for (auto remark = path.begin(); remark != path.end();) {
      Deduction deduction = std::move((remark++)->deduction);
      if (auto* tries = std::any_cast<Tries>(&deduction.reason)) {
        add(narrateTries(structure_, board(), std::move(*tries)));
        continue;
      }
      auto* reason = std::any_cast<EquationReason>(&deduction.reason);
      if (reason != nullptr && !reason->points.empty()) reason->points.front().struck = deduction.removals;
      Board after = board();
      after.remove(deduction.removals);
      for (; reason != nullptr && !reason->points.empty() && remark != path.end(); ++remark) {
        const auto* next = std::any_cast<EquationReason>(&remark->deduction.reason);
        if (remark->deduction.source != deduction.source || next == nullptr || next->points.empty()) break;
        if (clauseCount(reason->points) == mostClauses(*reason->source) &&
            !next->points.front().joins(reason->points.back()))
          break;
        if (solvesInPassing(after)) break;
        // A digit that this step has just given to one letter must not be offered to another.
        Board settled = after;
        strikeTakenDigits(structure_, settled);
        Point& point = reason->points.emplace_back(next->points.front());
        point.struck = remark->deduction.removals;
        for (Values& gone : point.struck) {
          if (!point.joins(point)) gone.values = gone.values | (after[gone.variable] - settled[gone.variable]);
        }
        after.remove(point.struck);
        framework::addRemovals(deduction.removals, point.struck);
      }
      Step step = narrate(structure_, board(), deduction);
      if (reason != nullptr && !reason->points.empty() && step.columns.size() == 1)
        step.technique = nameFor({structure_, board()}, *reason->source, reason->points, after);
      add(std::move(step));
    }
  }

  /// The next point would rest on a letter that is solved only once the step is over.
  bool solvesInPassing(const Board& after) const {
    Board settled = after;
    strikeTakenDigits(structure_, settled);
    return std::ranges::any_of(structure_.distinct,
                               [&](Variable letter) { return settled[letter].solved() != after[letter].solved(); });
  }

  void add(Step step) {
    if (step.contradiction) {
      solution_.deadEnd = std::move(step);
      return;
    }
    Board after = board();
    after.remove(step.removed);
    solution_.board = after;
    if (!after.emptyVariable()) strikeTakenDigits(structure_, solution_.board);
    std::vector<Values> solving;
    for (const Variable letter : structure_.distinct) {
      if (after[letter] == board()[letter]) continue;
      step.implied.push_back({letter, after[letter] - board()[letter]});
      if (board()[letter].solved()) solving.push_back(step.implied.back());
    }
    if (!solving.empty()) {
      const Text leftOver = say("that leaves only *{facts}*", {{"facts", factsText({structure_, after}, solving)}});
      step.text = firstThatFits({Text(step.text).goOn(leftOver), step.text});
    }
    solution_.steps.push_back(std::move(step));
  }

  const Model& model_;
  const Structure& structure_;
  std::stop_token stop_;
  Explanation solution_;
};

/// The user's moves, and what the user has shown by a dead end. Notes are left out, as a table of tries cannot use
/// them.
std::vector<Deduction> movesAmong(std::span<const Deduction> steps) {
  std::vector<Deduction> moves;
  for (const Deduction& step : steps) {
    if (step.source == nullptr && !isNote(step)) moves.push_back(step);
    if (std::any_cast<Refuted>(&step.reason) != nullptr)
      moves.push_back({nullptr, step.removals, false, Refuted{}, {}});
  }
  return moves;
}

/// Where the techniques up to a grade get to from a board. Nothing for a contradiction.
std::optional<Board> reachOf(const Model& model, const Board& board, TechniqueSet techniques,
                             const std::stop_token& stop) {
  framework::Deducer deducer(model.rules(), board);
  Inquiry inquiry{model.rules(), techniques, stop};
  while (const auto step = deducer.next(inquiry)) {
    if (step->contradiction) return std::nullopt;
    deducer.remove(step->removals);
  }
  return deducer.board();
}

/// Prefers the easiest techniques that reach a goal, and allows tables only beyond grade 2.
void chooseMeans(const Model& model, const Board& board, TechniqueSet allowed, const std::stop_token& stop,
                 Goal& goal) {
  const auto reaches = [&](TechniqueSet techniques) {
    const auto end = reachOf(model, board, techniques, stop);
    const auto isAllowed = [&](Variable variable) {
      return !model.structure().isShown(variable) || (*goal.allowed)[variable].includes((*end)[variable]);
    };
    return !end || (goal.allowed && std::ranges::all_of(model.rules().unknowns(), isAllowed));
  };
  goal.techniques = allowed & directTechniques;
  goal.techniques.set(technique::digitTaken, true);
  if (!allowed.contains(technique::whatIf)) return;
  goal.isLight = true;
  // A table is easier than multiples of many columns, and below grade 3 neither is needed.
  goal.techniques = goal.techniques & TechniqueSet::upTo(technique::combine);
  if (reaches(goal.techniques & techniquesUpToGrade(2))) return;
  goal.triesWeight = reaches(goal.techniques) ? 2.2 : 1.6;
}

/// The end of the puzzle as a goal. There is no survey if nothing may be tried.
Goal wholeGoal(const Model& model, const Board& board, const std::optional<Survey>& survey, TechniqueSet techniques,
               const std::stop_token& stop) {
  constexpr std::size_t mostSurvivors = 6;
  Goal goal;
  goal.triesAll = survey && survey->count <= mostSurvivors;
  if (!survey) goal.allowed = reachOf(model, board, techniques & directTechniques, stop);
  if (survey && survey->count > 0) goal.allowed = survey->used;
  // Once the letters are known, nobody asks for the carries.
  if (goal.allowed && model.isSolved(*goal.allowed)) {
    for (const Variable carry : model.structure().carries) (*goal.allowed)[carry] = board[carry];
  }
  chooseMeans(model, board, survey ? techniques : techniques & directTechniques, stop, goal);
  return goal;
}

Explanation writeFrom(const Model& model, const Board& board, TechniqueSet techniques, bool wantsOneLine,
                      const std::stop_token& stop) {
  SolutionWriter writer(model, board, stop);
  writer.open({});
  if (!writer.hasFailed() && !(wantsOneLine && writer.hasLines())) {
    const auto survey =
        techniques.contains(technique::whatIf) ? surveySolutions(model, writer.board(), stop) : std::nullopt;
    if (!stop.stop_requested()) writer.reach(wholeGoal(model, writer.board(), survey, techniques, stop), wantsOneLine);
  }
  return writer.take();
}

}  // namespace

Explanation workedSolution(const Model& model, std::span<const Deduction> history, const ExplainOptions& options) {
  std::vector<Deduction> moves = movesAmong(history);
  for (const Prod& prod : options.prods) moves.push_back(prod.on(model.rules().start()));
  SolutionWriter writer(model, model.rules().start(), options.stop);
  writer.open(moves);

  const bool mayTry = options.techniques.contains(technique::whatIf);
  const auto survey =
      mayTry && !writer.hasFailed() ? surveySolutions(model, writer.board(), options.stop) : std::nullopt;
  if (!writer.hasFailed() && !options.stop.stop_requested())
    writer.reach(wholeGoal(model, writer.board(), survey, options.techniques, options.stop));

  Explanation solution = writer.take();
  const bool isAmbiguous = survey && survey->count > 1 && !solution.tooLong && !options.stop.stop_requested();
  solution.status = model.isSolved(solution.board) ? Status::solved : (isAmbiguous ? Status::ambiguous : Status::stuck);
  if (solution.deadEnd) solution.status = Status::contradiction;
  solution.stopped = solution.status == Status::stuck && options.stop.stop_requested();
  solution.tooLong = solution.status == Status::stuck && !solution.stopped && mayTry;
  solution.ending = endingOf(model, solution, !moves.empty());
  if (solution.tooLong && survey) {
    Explanation end{survey->count == 0 ? Status::contradiction
                                       : (survey->count == 1 ? Status::solved : Status::ambiguous)};
    end.board = survey->used;
    solution.answerIsNone = survey->count == 0;
    solution.answer = endingOf(model, end, !moves.empty());
  }
  addReply(model.puzzle(), solution, options.stop);
  return solution;
}

Explanation workedFrom(const Model& model, const Board& board, const std::stop_token& stop) {
  return writeFrom(model, board, allTechniques, false, stop);
}

Explanation workedTowards(const Model& model, const Board& board, const Values& doubted, const std::stop_token& stop) {
  SolutionWriter writer(model, board, stop);
  Goal goal{writer.board(), false, TechniqueSet::upTo(technique::combine), true};
  goal.allowed->remove(doubted);
  writer.reach(goal);
  return writer.take();
}

std::optional<Step> firstWorkedLine(const Model& model, const Board& board, TechniqueSet techniques,
                                    const std::stop_token& stop) {
  Explanation opening = writeFrom(model, board, techniques, true, stop);
  if (opening.steps.empty()) return std::move(opening.deadEnd);
  return std::move(opening.steps.front());
}

Explanation explainRemoval(const Model& model, std::span<const Deduction> history, const Values& doubted,
                           const std::stop_token& stop) {
  const auto isLeftOn = [&](const Board& board) { return !(board[doubted.variable] & doubted.values).empty(); };
  const std::vector<Deduction> needed = stepsThatRemove(model, history, doubted, stop);
  if (!needed.empty() && std::any_cast<Refuted>(&needed.back().reason) != nullptr)
    return traceOf(model, joinLooks(model.structure(), model.rules().start(), needed));  // The user's own case.
  if (std::ranges::any_of(needed, isNote)) return traceOf(model, needed);
  SolutionWriter writer(model, model.rules().start(), stop);
  if (!needed.empty() && isLeftOn(writer.board())) {
    writer.open(movesAmong(needed));
    Goal goal{writer.board(), false};
    goal.allowed->remove(doubted);
    if (!writer.hasFailed()) chooseMeans(model, writer.board(), allTechniques, stop, goal);
    writer.reach(goal);
  }
  Explanation why = writer.take();
  // The zero rule goes without saying, and moves that contradict each other have no easiest path: the history tells.
  if (!needed.empty() && (why.steps.empty() || isLeftOn(why.board))) return traceOf(model, needed);
  return why;
}

Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop) {
  return asWhyNot(explainRemoval(model, reasoning.steps, {variable, {value}}, stop), model, reasoning, variable, value);
}

Explanation abridged(Explanation worked, std::size_t mostLines) {
  const std::size_t longestOpening = std::min<std::size_t>(15, mostLines);
  const std::size_t whole = worked.lineCount();
  if (!worked.isWorked || whole <= mostLines) return worked;
  std::size_t kept = 0;
  for (std::size_t lines = 0;
       kept < worked.steps.size() && (lines += worked.steps[kept].lineCount()) <= longestOpening;)
    ++kept;
  worked.steps.resize(kept);
  worked.deadEnd.reset();
  worked.linesLeftOut = whole - worked.lineCount();
  if (worked.tooLong) return worked;
  worked.answer = std::exchange(worked.ending, say("From here it is mostly trial and error, for {lines}.",
                                                   {{"lines", counted(worked.linesLeftOut, "more line")}}));
  return worked;
}

}  // namespace alphametic
