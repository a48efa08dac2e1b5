#include "alphametic/techniques/tries.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <memory>
#include <utility>

#include "alphametic/techniques/premises.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/numbers.hpp"

namespace alphametic {
namespace {

std::vector<Variable> openIn(const Deduction& table, const Board& board) {
  if (ruleOf(table) == nullptr) return {std::any_cast<const framework::EveryWay&>(table.reason).variable};
  std::vector<Variable> open = table.source->watched();
  std::erase_if(open, [&](Variable variable) { return board[variable].solved() || !ruleOf(table)->fills(variable); });
  return open;
}

Filling valuesOfRow(const framework::Case& row) {
  Filling values;
  for (const Values& assumed : row.assumed()) values.push_back(assumed.values.min());
  return values;
}

Text headingOf(const TriedRule* rule) { return rule != nullptr ? rule->heading() : "try"; }

class TableWriter {
 public:
  TableWriter(const Structure& structure, Board board, const RowEnding& ending)
      : structure_(structure), board_(std::move(board)), ending_(ending) {}

  Table write(const Deduction& tries) {
    const std::vector<Line> lines = linesOf(tries, true);
    // A heading names the rule of the cells below it, if they all have the same. Otherwise each names its own.
    std::vector<std::optional<const TriedRule*>> headings;
    for (const Line& line : lines) {
      for (std::size_t at = 0; at < line.cells.size(); ++at) {
        if (at == headings.size()) headings.emplace_back(line.cells[at].rule);
        if (headings[at] != line.cells[at].rule) headings[at].reset();
      }
    }
    Table table;
    bool isInRun = false;  // One "then" stands over a run of cells that name their own rules.
    for (const auto& rule : headings) {
      table.headings.push_back(rule ? headingOf(*rule) : Text(isInRun ? "" : "then"));
      isInRun = !rule;
    }
    for (const Line& line : lines) {
      Table::Row& row = table.rows.emplace_back(Table::Row{{}, line.verdict, line.tried});
      for (const Cell& cell : line.cells) {
        const bool isHeaded = cell.text.empty() || cell.rule == headings[row.cells.size()];
        const bool isDeadEnd = &cell == &line.cells.back() && line.verdict == Table::Row::Verdict::fails;
        row.cells.push_back(isHeaded ? cell.text : withHeading(cell, isDeadEnd));
      }
      if (!line.ending.empty())
        row.cells.back() = say("{cell} → {ending}", {{"cell", row.cells.back()}, {"ending", line.ending}});
      if (const TriedRule* last = line.cells.back().rule) row.column = last->place().column;
    }
    return table;
  }

 private:
  struct Cell {
    const TriedRule* rule;
    Text text;
    bool operator==(const Cell&) const = default;
  };
  struct Line {
    std::vector<Cell> cells;
    Table::Row::Verdict verdict = Table::Row::Verdict::survives;
    std::vector<Values> tried{};
    Text ending{};
    bool operator==(const Line& other) const {
      return cells == other.cells && verdict == other.verdict && ending == other.ending;
    }
  };

  /// For a cell whose heading does not say what it fills in.
  static Text withHeading(const Cell& cell, bool isDeadEnd) {
    if (cell.rule == nullptr && isDeadEnd) return cell.text;
    if (cell.rule == nullptr || !cell.rule->place().condition)
      return say("{place}: {text}", {{"place", headingOf(cell.rule)}, {"text", cell.text}});
    if (isDeadEnd) return cell.text;  // A condition that fails says itself which it is.
    return say("{text}, as {condition}", {{"text", cell.text}, {"condition", cell.rule->heading()}});
  }

  Text placed(const TriedRule* rule, Text text) const {
    const auto column = rule != nullptr ? rule->place().column : std::nullopt;
    return withBlanksBoxed(structure_, std::move(text), column ? std::vector{*column} : std::vector<std::size_t>{});
  }

  Scene sceneOf(const TriedRule* rule) const {
    const auto column = rule != nullptr ? rule->place().column : std::nullopt;
    return {structure_, board_, column, column && structure_.blockOf(*column).kind == Block::Kind::mixed, true};
  }

  std::vector<Line> linesAfter(const Deduction& tries, const framework::Case& row) {
    const std::int64_t orders = std::exchange(orders_, orders_ * ordersOf(tries, row));
    const std::vector<Values> assumed = row.assumed();
    std::vector<Values> before;
    before.reserve(assumed.size());
    for (const Values& one : assumed) before.push_back({one.variable, std::exchange(board_[one.variable], one.values)});
    std::vector<Line> lines = row.steps.empty() ? std::vector<Line>(1) : linesOf(row.steps.front());
    if (row.steps.empty() && ending_.words) lines.front().ending = ending_.words(board_, orders_);
    if (row.steps.empty() && !ending_.isSolution) lines.front().verdict = Table::Row::Verdict::none;
    orders_ = orders;
    for (const Values& one : before) board_.restore(one);
    for (Line& line : lines) line.tried.insert(line.tried.end(), assumed.begin(), assumed.end());
    return lines;
  }

  std::vector<Line> linesOf(const Deduction& tries, bool isFirst = false) {
    const TriedRule* rule = ruleOf(tries);
    const std::vector<Variable> open = openIn(tries, board_);
    if (tries.cases.empty()) return {{{{rule, placed(rule, deadEndText(rule, open))}}, Table::Row::Verdict::fails}};
    std::vector<std::vector<Line>> after;
    after.reserve(tries.cases.size());
    for (const framework::Case& row : tries.cases) after.push_back(linesAfter(tries, row));
    // A carry that is plain to see needs no cell.
    if (after.size() == 1 && structure_.isCarry(open.front()) && !isFirst && rule->place().column) return after.front();
    std::vector<Line> lines;
    for (std::size_t at = 0; at < after.size(); ++at) {
      if (after[at].empty()) continue;
      const Filling way = valuesOfRow(tries.cases[at]);
      Text cell = rule != nullptr ? rule->wayText(sceneOf(rule), open, way) : fillingText(sceneOf(rule), open, way);
      if (const Text premise = rule != nullptr && at == 0 && !isFirst ? rule->premise(sceneOf(rule)) : Text();
          !premise.empty())
        cell = say(tries.cases.size() > 1 ? "{premise}: try {way}" : "{premise}, so {way}",
                   {{"premise", premise}, {"way", cell}});
      cell = placed(rule, std::move(cell));
      std::vector<Text> groups;
      for (const std::vector<Variable>& group : std::any_cast<const framework::EveryWay&>(tries.reason).swappable)
        groups.push_back(namesText(structure_, group));
      if (ordersOf(tries, tries.cases[at]) > 1)
        cell = say("{cell} ({letters} in any order)", {{"cell", cell}, {"letters", joined(groups, "; ")}});
      if (const auto swapped = dropMirror(tries, open, at, after); !swapped.empty())
        cell = say("{cell} (or {letters} swapped)", {{"cell", cell}, {"letters", namesText(structure_, swapped)}});
      for (Line& line : after[at]) {
        line.cells.insert(line.cells.begin(), {rule, std::exchange(cell, {})});
        lines.push_back(std::move(line));
      }
    }
    return lines;
  }

  /// Empties a later row that goes just like this one with two letters swapped, and returns those.
  std::vector<Variable> dropMirror(const Deduction& tries, const std::vector<Variable>& open, std::size_t row,
                                   std::vector<std::vector<Line>>& after) const {
    const Filling own = valuesOfRow(tries.cases[row]);
    if (ruleOf(tries) == nullptr || !ruleOf(tries)->place().numbers.empty() || ending_.words) return {};
    for (std::size_t other = row + 1; other < after.size() && own.size() > 1; ++other) {
      if (after[row] != after[other]) continue;
      const Filling theirs = valuesOfRow(tries.cases[other]);
      std::vector<Variable> differing;
      for (std::size_t at = 0; at < own.size(); ++at) {
        if (own[at] != theirs[at]) differing.push_back(open[at]);
      }
      if (differing.size() != 2 || !structure_.isUnknown(differing.back()) || !std::ranges::is_permutation(own, theirs))
        continue;
      after[other].clear();
      return differing;
    }
    return {};
  }

  Text deadEndText(const TriedRule* rule, std::vector<Variable> open) const {
    const Scene scene = sceneOf(rule);
    if (rule == nullptr) {
      const Candidates struck = assumedValues(scene, open.front());
      return say(struck.empty() ? "no digit is left for {name}" : "{name} would be {struck}, {cause}",
                 {{"name", nameText(structure_, open.front())},
                  {"struck", valuesText(struck)},
                  {"cause", asPremise("ruled out", {{open.front(), structure_.start[open.front()] - struck}})}});
    }
    // A limit on a carry is the harder one to remember, so the carries are freed first.
    const std::vector<Variable> inOrder = open;
    open = dynamic_cast<const framework::Constraint&>(*rule).watched();
    std::erase_if(open, [&](Variable variable) { return structure_.isShown(variable) && board_[variable].solved(); });
    std::stable_partition(open.begin(), open.end(), [&](Variable variable) { return structure_.isCarry(variable); });
    const auto fails = [&](const Board& board) { return rule->failsOn(scene.on(board), inOrder); };
    std::vector<Variable> freed = open;
    // A column names the digits that its letters have left. Any other rule is worded for as many as it can be.
    if (scene.column) std::erase_if(freed, [&](Variable variable) { return !structure_.isCarry(variable); });
    const Premises needed = premisesFor(scene, freed, {}, fails);
    const Text cause = rule->deadEndText(scene.on(needed.board), inOrder);
    const Premises premises = scene.column ? premisesFor(scene, open, cause, fails) : needed;
    const auto none = std::ranges::find_if(premises.limits, [](const Values& limit) { return limit.values.empty(); });
    if (none != premises.limits.end()) return deadEndText(nullptr, {none->variable});
    if (premises.empty() || premises.areTooMany) return since(scene, premises, cause);
    return say("{premises}, so {cause}", {{"premises", premisesText(scene, premises.limits)}, {"cause", cause}});
  }

  const Structure& structure_;
  Board board_;
  const RowEnding& ending_;
  std::int64_t orders_ = 1;  ///< Of the row so far.
};

}  // namespace

Text TriedRule::wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const {
  return fillingText(scene, open, way);
}

bool TriedRule::failsOn(const Scene& scene, const std::vector<Variable>& open) const {
  const Candidates taken = scene.structure.takenDigits(scene.board);
  const auto hasNoDigit = [&](Variable letter) {
    return scene.structure.isDistinct(letter) && taken.includes(scene.board[letter]);
  };
  framework::Ways ways{open};
  return std::ranges::any_of(open, hasNoDigit) || (listWays(scene.board, taken.bits(), 0, ways) && ways.count == 0);
}

std::int64_t ordersOf(const Deduction& table, const framework::Case& row) {
  const std::vector<Values> assumed = row.assumed();
  std::int64_t orders = 1;
  for (const std::vector<Variable>& group : std::any_cast<const framework::EveryWay&>(table.reason).swappable) {
    std::vector<int> digits;
    for (const Variable variable : group) {
      digits.push_back(std::ranges::find(assumed, variable, &Values::variable)->values.min());
      orders = orders * std::ssize(digits) / std::ranges::count(digits, digits.back());
    }
  }
  return orders;
}

Text openTable(const Scene& scene, const Deduction& table, Step& step, RowEnding ending) {
  const TriedRule* rule = ruleOf(table);
  step.subjects = openIn(table, scene.board);
  step.tries = std::make_shared<const Deduction>(table);
  step.table = [&structure = scene.structure, before = scene.board, tries = step.tries, ending = std::move(ending)] {
    return TableWriter(structure, before, ending).write(*tries);
  };
  step.citesTable = true;
  if (rule == nullptr)
    return say("Try each choice for {names}.", {{"names", namesText(scene.structure, step.subjects)}});
  step.block = rule->place().block;
  step.condition = rule->place().condition;
  step.numbers = rule->place().numbers;
  step.columns = table.source->parts();
  std::ranges::sort(step.columns);
  return firstThatFits({rule->opening(scene), "Try each way."});
}

void tellTable(const Scene& scene, const Deduction& table, Step& step) {
  const Structure& structure = scene.structure;
  const TriedRule* rule = ruleOf(table);
  const Text opening = openTable(scene, table, step);
  Board after = scene.board;
  after.remove(step.removed);
  const bool finishes =
      std::ranges::all_of(structure.unknowns, [&](Variable unknown) { return after[unknown].solved(); });
  const Scene here{structure, scene.board, rule != nullptr ? rule->place().column : std::nullopt};
  const Text outcome =
      say(finishes ? "*Only one works*."
                   : (step.removed.size() <= 3 ? "In those that work, *{facts}*." : "*Only the ticked rows work*."),
          {{"facts", step.removed.size() <= 3 ? factsText(here, step.removed) : Text()}});
  step.text =
      firstThatFits({Text(opening).then(step.contradiction ? say("*None works*.") : outcome),
                     Text(opening).then(say(step.contradiction ? "*None works*." : "*Only the ticked rows work*."))});
}

}  // namespace alphametic
