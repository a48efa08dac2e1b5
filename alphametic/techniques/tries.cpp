#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>
#include "alphametic/puzzle/interval.hpp"

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/demand_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/text/equations.hpp"

// A table of tries in words. It is no technique of the command set: only a worked solution has one.
namespace alphametic {
namespace {

Text spotName(const Structure& structure, const Spot& spot) {
  if (spot.kind == Spot::Kind::column) return placeName(structure, spot.index);
  if (spot.kind == Spot::Kind::letter) return "try";
  if (spot.kind == Spot::Kind::demand)
    return conditionText(structure, structure.puzzle.conditions[structure.demands[spot.index].condition]);
  const std::string& block = structure.blocks[spot.index].name;
  if (spot.kind == Spot::Kind::leftOver)
    return say(block.empty() ? "remainder" : "remainder of {block}", {{"block", block}});
  const char* pattern = spot.places == 1 ? "last digit" : "last {count} digits";
  const Text name = say(spot.kind == Spot::Kind::whole ? "the whole" : pattern, {{"count", spot.places}});
  return say(block.empty() ? "{name}" : "{name} of {block}", {{"name", name}, {"block", block}});
}

class TableWriter {
 public:
  TableWriter(const Structure& structure, Board board) : structure_(structure), board_(std::move(board)) {}

  Table write(const Tries& tries) {
    const std::vector<Line> lines = linesOf(tries, true);
    // A heading names the spot of the cells below it, if they all have the same. Otherwise each names its own.
    std::vector<std::optional<Spot>> headings;
    for (const Line& line : lines) {
      for (std::size_t at = 0; at < line.cells.size(); ++at) {
        if (at == headings.size()) headings.emplace_back(line.cells[at].spot);
        if (headings[at] != line.cells[at].spot) headings[at].reset();
      }
    }
    Table table;
    bool isInRun = false;  // One "then" stands over a run of cells that name their own spots.
    for (const auto& spot : headings) {
      table.headings.push_back(spot ? spotName(structure_, *spot) : Text(isInRun ? "" : "then"));
      isInRun = !spot;
    }
    for (const Line& line : lines) {
      Table::Row& row = table.rows.emplace_back(Table::Row{{}, line.verdict, line.tried});
      for (const Cell& cell : line.cells) {
        const bool isHeaded = cell.text.empty() || cell.spot == headings[row.cells.size()];
        const bool isDeadEnd = &cell == &line.cells.back() && line.verdict == Table::Row::Verdict::fails;
        row.cells.push_back(isHeaded ? cell.text : withSpot(cell, isDeadEnd));
      }
      if (line.cells.back().spot.kind == Spot::Kind::column) row.column = line.cells.back().spot.index;
    }
    return table;
  }

 private:
  struct Cell {
    Spot spot;
    Text text;
    bool operator==(const Cell&) const = default;
  };
  struct Line {
    std::vector<Cell> cells;
    Table::Row::Verdict verdict = Table::Row::Verdict::survives;
    std::vector<Values> tried{};
    bool operator==(const Line& other) const { return cells == other.cells && verdict == other.verdict; }
  };

  /// For a cell whose heading does not say what it fills in.
  Text withSpot(const Cell& cell, bool isDeadEnd) const {
    if (cell.spot.kind != Spot::Kind::demand)
      return say("{spot}: {text}", {{"spot", spotName(structure_, cell.spot)}, {"text", cell.text}});
    if (isDeadEnd) return cell.text;  // A condition that fails says itself which it is.
    return say("{text}, as {condition}", {{"text", cell.text}, {"condition", spotName(structure_, cell.spot)}});
  }

  Scene sceneOf(const Spot& spot) const {
    if (spot.kind != Spot::Kind::column) return {structure_, board_};
    return {structure_, board_, spot.index, structure_.blockOf(spot.index).kind == Block::Kind::mixed, true};
  }

  std::vector<Line> linesAfter(const Tries& tries, const Tries::Row& row) {
    std::vector<Candidates> before;
    for (std::size_t at = 0; at < row.values.size(); ++at)
      before.push_back(std::exchange(board_[tries.variables[at]], Candidates{row.values[at]}));
    std::vector<Line> lines = row.then.empty() ? std::vector<Line>(1) : linesOf(row.then.front());
    for (std::size_t at = 0; at < row.values.size(); ++at) {
      board_[tries.variables[at]] = before[at];
      for (Line& line : lines) line.tried.push_back({tries.variables[at], {row.values[at]}});
    }
    return lines;
  }

  std::vector<Line> linesOf(const Tries& tries, bool isFirst = false) {
    if (tries.rows.empty()) return {{{{tries.spot, deadEndText(tries)}}, Table::Row::Verdict::fails}};
    std::vector<std::vector<Line>> after;
    after.reserve(tries.rows.size());
    for (const Tries::Row& row : tries.rows) after.push_back(linesAfter(tries, row));
    // A carry that is plain to see needs no cell.
    if (after.size() == 1 && structure_.isCarry(tries.variables.front()) && !isFirst) return after.front();
    std::vector<Line> lines;
    for (std::size_t at = 0; at < after.size(); ++at) {
      if (after[at].empty()) continue;
      Text cell = cellText(tries, tries.rows[at].values);
      if (const auto swapped = dropMirror(tries, at, after); !swapped.empty())
        cell = say("{cell} (or {letters} swapped)", {{"cell", cell}, {"letters", namesText(structure_, swapped)}});
      for (Line& line : after[at]) {
        line.cells.insert(line.cells.begin(), {tries.spot, std::exchange(cell, {})});
        lines.push_back(std::move(line));
      }
    }
    return lines;
  }

  Text cellText(const Tries& tries, const Filling& filling) const {
    const Scene scene = sceneOf(tries.spot);
    const Condition* claim =
        tries.spot.kind == Spot::Kind::demand ? &structure_.demands[tries.spot.index].claim : nullptr;
    if (claim == nullptr || tries.variables.size() == 1 || !spellsOut(structure_, *claim, tries.variables))
      return fillingText(scene, tries.variables, filling);

    return say("${word} = {number}$", {{"word", quantityText(structure_, claim->subject)},
                                       {"number", numberWith(scene, *claim, tries.variables, filling)}});
  }

  /// Empties a later row that goes just like this one with two letters swapped, and returns those.
  std::vector<Variable> dropMirror(const Tries& tries, std::size_t row, std::vector<std::vector<Line>>& after) const {
    const std::vector<int>& own = tries.rows[row].values;
    for (std::size_t other = row + 1; other < after.size(); ++other) {
      const std::vector<int>& theirs = tries.rows[other].values;
      std::vector<Variable> differing;
      for (std::size_t at = 0; at < own.size(); ++at) {
        if (own[at] != theirs[at]) differing.push_back(tries.variables[at]);
      }
      if (differing.size() != 2 || !structure_.isUnknown(differing.back()) ||
          !std::ranges::is_permutation(own, theirs) || after[row] != after[other])
        continue;
      after[other].clear();
      return differing;
    }
    return {};
  }

  Candidates takenDigits() const {
    Candidates taken;
    for (const Variable letter : structure_.distinct) taken = board_[letter].solved() ? taken | board_[letter] : taken;
    return taken;
  }

  bool mustAllDiffer(const std::vector<Variable>& letters) const {
    return std::ranges::all_of(letters, [&](Variable letter) { return structure_.isDistinct(letter); });
  }

  Text deadEndText(const Tries& tries) const {
    const Scene scene = sceneOf(tries.spot);
    std::vector<Variable> letters = tries.variables;
    std::erase_if(letters, [&](Variable variable) { return structure_.isCarry(variable); });
    if (tries.spot.kind == Spot::Kind::letter) return factText(scene, {tries.variables.front(), {}});
    if (tries.spot.kind == Spot::Kind::demand)
      return failureText(scene, structure_.puzzle.conditions[structure_.demands[tries.spot.index].condition]);
    if (tries.spot.kind != Spot::Kind::column) return formulaDeadEnd(scene, tries.spot, letters);
    OpenEquation equation = ColumnSum(structure_, {{tries.spot.index, 1}}).open(board_, true);
    for (Unknown& unknown : equation.unknowns) {
      if (unknown.isDistinct()) unknown.values = unknown.values - takenDigits();
    }
    std::vector<Values> premises = loosen(equation, [&](const Unknown& unknown) {
      return unknown.isDigit() ? unknown.values : unsaidValuesOf(structure_, unknown);
    });
    std::optional<Text> cause = arithmeticDeadEnd(scene, equation.withoutIdle(), letters);
    if (!cause) cause = leftoversText(scene, equation, letters, premises);
    if (premises.empty()) return *cause;
    std::vector<Text> facts;
    for (const Values& premise : premises) {
      if (premise.values.empty()) return factText(scene, premise);
      Board said = board_;
      said[premise.variable] = premise.values;
      facts.push_back(factText(scene.on(said), premise));
    }
    return say("{facts}, so {cause}", {{"facts", listOf(facts)}, {"cause", *cause}});
  }

  /// Why a column fails, if that takes no search among the digits left.
  std::optional<Text> arithmeticDeadEnd(const Scene& scene, OpenEquation equation,
                                        const std::vector<Variable>& letters) const {
    if (equation.digitCount() == 1) {
      const Variable letter = equation.unknowns.front().variable;
      const Candidates needed = digitsNeeded(equation, 0, structure_.base());
      const Candidates taken = structure_.isDistinct(letter) ? needed & takenDigits() : Candidates{};
      const char* cause = taken.empty() ? "ruled out" : (taken == needed ? "taken" : "taken or ruled out");
      if (!needed.empty() && ((needed - taken) & board_[letter]).empty())
        return say("{name} would be {needed}, {cause}",
                   {{"name", nameText(structure_, letter)}, {"needed", valuesText(needed)}, {"cause", cause}});
    }
    for (Unknown& unknown : equation.unknowns) {
      if (unknown.isDigit())
        unknown = {unknown.variable, Unknown::Role::blank, unknown.weight, Candidates::range(0, structure_.base() - 1)};
    }
    const auto anyDigits = listFillings(equation, 40);
    if (anyDigits && anyDigits->empty()) return claimText(scene, scene.column.value_or(0), Mood::denied);
    const auto repeats = [](const Filling& filling) { return filling[0] == filling[1]; };
    if (anyDigits && equation.digitCount() == 2 && letters.size() == 2 && mustAllDiffer(letters) &&
        std::ranges::all_of(*anyDigits, repeats))
      return say("{letters} would be equal", {{"letters", namesText(structure_, letters)}});
    return std::nullopt;
  }

  /// What follows "make": "N + 5 end in E", or "N + 5 = E + 10".
  static Text needText(const Scene& scene) { return claimText(scene, scene.column.value_or(0), Mood::wished); }

  /// Adds to `premises` each letter that is not free to take all the digits named, where that matters.
  Text leftoversText(const Scene& scene, OpenEquation equation, const std::vector<Variable>& letters,
                     std::vector<Values>& premises) const {
    if (letters.size() > 1 && !mustAllDiffer(letters))
      return say("no digits left make {claim}", {{"claim", needText(scene)}});
    Candidates left;
    for (const Variable letter : letters)
      left = left | (structure_.isDistinct(letter) ? board_[letter] - takenDigits() : board_[letter]);
    if (letters.size() > 1) {
      const auto anyLeft = [&](const Unknown& unknown) { return unknown.isDigit() ? left : unknown.values; };
      std::ranges::copy(loosen(equation, anyLeft), std::back_inserter(premises));
    }
    const char* pattern =
        left.size() == std::ssize(letters) ? "{left} cannot make {claim}" : "no {count} of {left} make {claim}";
    if (letters.size() == 1) pattern = "no digit left makes {claim}";
    return say(left.size() < std::ssize(letters) ? "too few digits are left for {letters}" : pattern,
               {{"left", valuesText(left, "and")},
                {"count", numberWord(letters.size())},
                {"claim", needText(scene)},
                {"letters", namesText(structure_, letters)}});
  }

  Text formulaDeadEnd(const Scene& scene, const Spot& spot, const std::vector<Variable>& letters) const {
    if (const auto& leftOver = structure_.blocks[spot.index].leftOver; leftOver && spot.kind == Spot::Kind::leftOver) {
      return say("{left} is not less than {divisor}",
                 {{"left", sideText({{Operation::word, leftOver->cells}}, asKnown(scene), "it")},
                  {"divisor", sideText({{Operation::word, leftOver->divisor}}, asKnown(scene), "the divisor")}});
    }
    const Equality& equality = structure_.blocks[spot.index].equality;
    IntervalEvaluator intervals(structure_.puzzle);
    const auto digitsOf = [&](int unknown) { return board_[structure_.unknowns[unknown]].bits(); };
    const Interval left = intervals.bound(equality.left, digitsOf);
    const Interval right = intervals.bound(equality.right, digitsOf);
    const char* pattern =
        letters.empty() ? "{work} does not end like {result}" : "no digits left make {work} end like {result}";
    if (spot.kind == Spot::Kind::whole)
      pattern = letters.empty() ? "{work}, not {result}" : "{work}, which the digits left cannot make {result}";
    const bool resultFirst = equality.left.size() == 1;
    const Interval work = resultFirst ? right : left;
    if (spot.kind == Spot::Kind::whole && work.low == work.high && !letters.empty())
      pattern = "{work}, which cannot be {result}";
    if (spot.kind == Spot::Kind::whole && !left.meets(right) && work.low != work.high)
      pattern = left.high < right.low ? "{left} is less than {right}" : "{left} is more than {right}";
    const Text first = endingText(scene, equality.left, spot.places, "the left side");
    const Text second = endingText(scene, equality.right, spot.places, "the right side");
    return say(pattern, {{"left", first},
                         {"right", second},
                         {"work", resultFirst ? second : first},
                         {"result", resultFirst ? first : second}});
  }

  const Structure& structure_;
  Board board_;
};

}  // namespace

Step narrateTries(const Structure& structure, const Board& before, Tries tries) {
  Step step;
  step.technique = technique::whatIf;
  const auto removals = tries.removalsFrom(before);
  step.contradiction = !removals;
  step.removed = removals.value_or(std::vector<Values>{});
  step.subjects = tries.variables;
  Scene scene{structure, before};
  Text opening = say("Try each choice for {names}.", {{"names", namesText(structure, tries.variables)}});
  if (tries.spot.kind == Spot::Kind::column) {
    const Premise premise = columnPremise(scene, tries.spot.index);
    scene.column = premise.scene.column;
    scene.namesCarries = premise.scene.namesCarries;
    step.columns = {tries.spot.index};
    step.block = structure.columns[tries.spot.index].block;
    opening = firstThatFits({say("{premise}. Try each way.", {{"premise", premise.text}}), "Try each way."});
  } else if (tries.spot.kind == Spot::Kind::demand) {
    const Demand& demand = structure.demands[tries.spot.index];
    step.condition = demand.condition;
    opening = say("{premise}. Try each way.", {{"premise", demandPremise(structure, demand)}});
  } else if (tries.spot.kind != Spot::Kind::letter) {
    step.block = tries.spot.index;
    opening = say("Try each way to make {spot} agree.",
                  {{"spot", say(tries.spot.kind == Spot::Kind::whole ? "the two sides" : "the {spot}",
                                {{"spot", spotName(structure, tries.spot)}})}});
  }
  if (tries.spot.kind == Spot::Kind::leftOver) opening = "Try the remainder against the divisor.";
  Board after = before;
  after.remove(step.removed);
  const bool finishes =
      std::ranges::all_of(structure.unknowns, [&](Variable unknown) { return after[unknown].solved(); });
  const Text outcome =
      say(finishes ? "*Only one works*."
                   : (step.removed.size() <= 3 ? "In those that work, *{facts}*." : "*Only the ticked rows work*."),
          {{"facts", factsText(scene, step.removed)}});
  step.text = firstThatFits({Text(opening).then(step.contradiction ? say("*None works*.") : outcome),
                             Text(opening).then(say("*Only the ticked rows work*."))});
  step.tries = std::make_shared<const Tries>(std::move(tries));
  step.table = [&structure, before, tries = step.tries] { return TableWriter(structure, before).write(*tries); };
  step.citesTable = true;
  return step;
}

}  // namespace alphametic
