#include "alphametic/study/line_planner.hpp"

#include <algorithm>
#include <any>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/study/reader_costs.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/answer.hpp"
#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"
#include "framework/propagator.hpp"

namespace alphametic {
namespace {

/// The technique whose name fits an argument about one column best.
Technique nameFor(const Scene& scene, const EquationReason& reason, const Board& after) {
  const ColumnSum& source = *reason.source;
  const std::size_t column = source.parts().front().column;
  if (scene.structure.isOnlyACarry(column)) return technique::leadingCarry;
  if (cancellingLetter(scene, column)) return technique::sameLetter;
  using Kind = Observation::Kind;
  const Kind kind = reason.observations.front().kind;
  if (kind == Kind::workOut) return technique::workOut;
  if (kind == Kind::parity) return technique::parity;
  if (kind == Kind::tooSmall || kind == Kind::tooLarge) return technique::size;
  const bool relates = kind != Kind::ways && (isRelation(source.open(scene.board)) || isRelation(source.open(after)));
  return relates ? technique::relation : technique::column;
}

/// A technique's rule for the column that another rule reads, if it has one.
const framework::Constraint& ruleAlike(const Rulebook& rules, const framework::Constraint& other, Technique technique) {
  for (const framework::ConstraintIndex index : rules.watchers(other.watched().front())) {
    const framework::Constraint& rule = rules.constraint(index);
    if (rule.technique() == technique && rule.parts() == other.parts()) return rule;
  }
  return other;
}

class LinePlanner {
 public:
  LinePlanner(const Model& model, Justification start, const Goal& goal, const Means& means,
              const std::stop_token& stop)
      : model_(model),
        structure_(model.structure()),
        goal_(goal),
        wantsOneLine_(means.depth == Means::Depth::firstLine),
        stop_(stop),
        way_(std::move(start)),
        costs_(model, way_.board, goal, means, stop) {}

  Justification plan() && {
    do {
      follow(framework::easiestPath(costs_, costs_.constraints(), way_.board,
                                    {tuning::pathRounds, tuning::workForRounds, tuning::workForPath}, stop_));
    } while (!isOver() && costs_.tables() != nullptr && !(wantsOneLine_ && lineCount(way_.steps) > 0) && tryTheRest() &&
             !isOver());
    way_.reachesGoal = way_.fails() || isAnswered_ || goal_.isReachedOn(way_.board);
    return std::move(way_);
  }

 private:
  bool isOver() const { return way_.fails() || isAnswered_ || goal_.isReachedOn(way_.board) || stop_.stop_requested(); }

  bool tryTheRest() {
    framework::TablePlanner& tables = *costs_.tables();
    const auto doubted = goal_.hasFewSolutions ? std::nullopt : std::optional(costs_.easiestDoubt(way_.board));
    Board tried = goal_.asked ? goal_.asked->doubtedOn(way_.board) : way_.board;
    if (doubted) tried.keepOnly(*doubted);
    const double rows = tables.estimate(tried, 1e30).rows;
    if (supposeInSkeleton(rows)) return true;
    if (rows > tuning::mostRows) {
      way_.rowsLeft = rows;
      return false;
    }
    auto table = doubted ? tables.refute(way_.board, *doubted) : tables.plan(tried);
    isAnswered_ = table && goal_.asked;
    if (isAnswered_) table = answering(model_, {goal_.asked, {}, std::make_shared<const Deduction>(std::move(*table))});
    if (table) way_.play(model_, std::move(*table));
    return table.has_value();
  }

  /// Where the table for a division of blanks is long, a what-if is mostly far shorter.
  bool supposeInSkeleton(double rows) {
    const double shortTable = structure_.readsBlanksAsNumbers ? 1000 : 25;
    if (goal_.asked || !structure_.letters.empty() || divisionsOf(model_.puzzle()).empty() || rows <= shortTable)
      return false;
    Inquiry inquiry{model_.rules(), techniquesIn({Role::stated, Role::tidying, Role::idea, Role::trying}), stop_};
    const auto found = framework::Deducer(model_.rules(), way_.board).next(inquiry);
    if (!found) return false;
    Deduction step = std::move(joinLooks(way_.board, {&*found, 1}).front());
    const auto hasCases = [](const Deduction& inner) { return !inner.cases.empty(); };
    if (hasCases(step) && std::ranges::any_of(step.cases.front().steps, hasCases)) return false;
    way_.play(model_, std::move(step));
    return true;
  }

  /// Observations in a row about one equation are one line, as far as it has room.
  void follow(std::vector<Deduction> path) {
    for (auto next = path.begin(); next != path.end() && !way_.fails();) {
      Deduction line = std::move(*next++);
      auto* reason = std::any_cast<EquationReason>(&line.reason);
      if (reason != nullptr && !reason->observations.empty()) {
        reason->observations.front().struck = line.removals;
        Board after = way_.board;
        after.remove(line.removals);
        while (next != path.end() && extend(line, *next, after)) ++next;
        if (line.source->technique() == technique::column)
          line.source =
              &ruleAlike(model_.rules(), *line.source,
                         nameFor({structure_, way_.board}, std::any_cast<const EquationReason&>(line.reason), after));
      }
      way_.play(model_, std::move(line));
    }
  }

  bool extend(Deduction& line, const Deduction& next, Board& after) const {
    const auto& reason = std::any_cast<const EquationReason&>(line.reason);
    const auto* more = std::any_cast<EquationReason>(&next.reason);
    if (next.source != line.source || more == nullptr || more->observations.empty()) return false;
    Observation added = more->observations.front();
    double hiddenTries = added.hiddenTries;
    for (const Observation& earlier : reason.observations) hiddenTries += earlier.hiddenTries;
    const bool isFull =
        clauseCount(reason.observations) == mostClauses(*reason.source) && !added.joins(reason.observations.back());
    Board settled = after;
    strikeTakenDigits(structure_, settled);
    // It would rest on a letter that is solved only once the line is over.
    const auto isSolvedInPassing = [&](Variable letter) { return settled[letter].solved() != after[letter].solved(); };
    // Blanks that go by their places leave room for one clause.
    if (structure_.readsBlanksAsNumbers && costs_.openBlanksOf(*line.source, way_.board) > 1) return false;
    if (isFull || hiddenTries > tuning::mostHiddenTries || std::ranges::any_of(structure_.distinct, isSolvedInPassing))
      return false;
    added.struck = next.removals;
    // A digit that this line has just given to one letter must not be offered to another.
    for (Values& gone : added.struck) {
      if (!added.joins(added)) gone.values = gone.values | (after[gone.variable] - settled[gone.variable]);
    }
    Deduction longer = line;
    framework::addRemovals(longer.removals, added.struck);
    std::any_cast<EquationReason&>(longer.reason).observations.push_back(added);
    // Several columns take many words, and a line with no room for its argument would only point at the candidates.
    if (reason.source->parts().size() > 1) {
      const Text text = narrate(structure_, way_.board, longer).text;
      if (std::ranges::count(text.claims(), Claim::Kind::candidates, &Claim::kind) > 0) return false;
    }
    after.remove(added.struck);
    line = std::move(longer);
    return true;
  }

  const Model& model_;
  const Structure& structure_;
  const Goal& goal_;
  bool wantsOneLine_;
  bool isAnswered_ = false;  ///< By a table.
  std::stop_token stop_;
  Justification way_;
  ReaderCosts costs_;
};

}  // namespace

Justification planLines(const Model& model, const Board& board, const Goal& goal, const Means& means,
                        const std::stop_token& stop) {
  Justification start{board};
  start.tidy(model);
  start.reachesGoal = start.fails() || goal.isReachedOn(start.board);
  if (start.reachesGoal) return start;
  const auto with = [&](TechniqueSet techniques) {
    Means some = means;
    some.techniques = techniques;
    some.techniques.set(technique::digitTaken, true);
    return LinePlanner(model, start, goal, some, stop).plan();
  };
  TechniqueSet techniques = means.techniques;
  if (!means.mayBeHard) techniques = techniques & techniquesIn({Role::stated, Role::tidying, Role::idea, Role::trying});
  if (!techniques.contains(technique::whatIf)) return with(techniques);

  const TechniqueSet easy = techniques & techniquesUpToGrade(2);
  Board reach = start.board;
  if (!framework::Propagator({model.rules(), easy, stop}, easy).settle(reach) || goal.isReachedOn(reach)) {
    Justification way = with(easy);
    if ((way.reachesGoal && lineCount(way.steps) <= tuning::mostLinesOfGrade[1]) || stop.stop_requested()) return way;
  }
  start.isEasy = false;
  return means.depth == Means::Depth::easyLines ? start : with(techniques);
}

}  // namespace alphametic
