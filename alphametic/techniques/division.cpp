// What the layout of a long division shows, beyond the columns of its rows.

#include "alphametic/puzzle/division.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

Candidates digitsIn(const Structure& structure, const Board& board, Cell cell) {
  return cell.isDigit() ? Candidates{cell.index} : board[structure.variableOf(cell)];
}

std::vector<Variable> variablesAmong(const Structure& structure, const Word& cells, const Word& more = {}) {
  std::vector<Variable> variables;
  for (const Word* word : {&cells, &more}) {
    for (const Cell cell : *word) {
      if (!cell.isDigit()) variables.push_back(structure.variableOf(cell));
    }
  }
  std::ranges::sort(variables);
  variables.erase(std::unique(variables.begin(), variables.end()), variables.end());
  return variables;
}

Text cellText(const Structure& structure, Cell cell) {
  return cell.isDigit() ? Text(cell.index) : nameText(structure, structure.variableOf(cell));
}

Text rowText(std::size_t row) { return {"row " + std::to_string(row + 1), Span::Mark::column}; }

/// One cell is less than another or, unless `isStrict`, equal to it.
struct CellOrder {
  Cell small;
  Cell large;
  bool isStrict = true;

  /// Nothing if it cannot hold.
  std::optional<std::vector<Values>> removals(const Structure& structure, const Board& board) const {
    const Candidates low = digitsIn(structure, board, small);
    const Candidates high = digitsIn(structure, board, large);
    const int gap = isStrict ? 1 : 0;
    if (low.min() + gap > high.max() || (isStrict && small == large)) return std::nullopt;
    std::vector<Values> struck;
    if (low.max() + gap > high.max())
      struck.push_back({structure.variableOf(small), low - Candidates::range(0, high.max() - gap)});
    if (low.min() + gap > high.min())
      struck.push_back({structure.variableOf(large), high & Candidates::range(0, low.min() + gap - 1)});
    return struck;
  }

  /// Such as "E is less than R, so *E is at most 6*".
  Text text(const Scene& scene, const Step& step) const {
    const auto known = [&](Cell cell) {
      const Candidates digits = digitsIn(scene.structure, scene.board, cell);
      return digits.solved() ? Text(digits.min()) : cellText(scene.structure, cell);
    };
    const char* pattern = isStrict ? "{small} must be less than {large}" : "{small} cannot be more than {large}";
    if (!step.contradiction && digitsIn(scene.structure, scene.board, small).solved())
      pattern = isStrict ? "{large} must be more than {small}" : "{large} cannot be less than {small}";
    const bool isOpen = !digitsIn(scene.structure, scene.board, small).solved() &&
                        !digitsIn(scene.structure, scene.board, large).solved();
    std::vector<Text> limits;
    const auto addLimit = [&](Cell cell, Cell other, bool isUpper, int digit) {
      const bool matters = step.contradiction ||
                           std::ranges::count(step.removed, scene.structure.variableOf(other), &Values::variable) > 0;
      if (!matters) return;
      limits.push_back(
          asPremise(say(isUpper ? "{name} is at most {digit}" : "{name} is at least {digit}",
                        {{"name", cellText(scene.structure, cell)}, {"digit", digit}}),
                    {{scene.structure.variableOf(cell),
                      Candidates::range(isUpper ? 0 : digit, isUpper ? digit : scene.structure.base() - 1)}}));
    };
    if (isOpen && small != large) {
      const int most = digitsIn(scene.structure, scene.board, large).max();
      const int least = digitsIn(scene.structure, scene.board, small).min();
      if (most + 1 < scene.structure.base()) addLimit(large, small, true, most);
      if (least > 0) addLimit(small, large, false, least);
    }
    const char* outcome = limits.empty() ? "{order}. So *{facts}*." : "{order}. As {limits}, *{facts}*.";
    if (step.contradiction) outcome = limits.empty() ? "{order}. *That cannot be*." : "{order}. But *{limits}*.";
    return say(outcome, {{"order", say(pattern, {{"small", known(small)}, {"large", known(large)}})},
                         {"limits", listOf(limits)},
                         {"facts", factsText(scene, step.removed)}});
  }
};

struct SameDigitReason {
  std::size_t block = 0;
  DivisionPart part;
  bool isWritten = true;  ///< False for a digit that is brought down, and that its row leaves out.
};

/// Two cells are one digit: a digit of the quotient and 0, or one of the dividend and its copy.
class SameDigit final : public BlockRule {
 public:
  SameDigit(Technique technique, const Structure& structure, SameDigitReason reason)
      : BlockRule(technique, structure, reason.block), reason_(std::move(reason)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const Candidates common = digitsIn(structure(), board, block().equality.left.front().word.front()) &
                              digitsIn(structure(), board, block().equality.right.front().word.front());
    if (common.empty()) return contradiction(reason_);
    std::vector<Values> removals;
    for (const Variable variable : watched()) {
      if (board[variable] != common) removals.push_back({variable, board[variable] - common});
    }
    return removals.empty() ? std::nullopt : conclude(board, std::move(removals), reason_);
  }

 private:
  SameDigitReason reason_;
};

void addSameDigits(Technique technique, DivisionPart::Kind kind, const Structure& structure, Rulebook& rules) {
  for (const auto& [figure, first] : divisionsOf(structure.puzzle)) {
    std::size_t block = first;
    for (const DivisionPart& part : partsOf(*figure)) {
      const std::size_t next = part.row / 2 + 1;
      const std::size_t units = next < figure->places.size() ? figure->places[next] : 0;
      if (part.kind == kind)
        rules.add<SameDigit>(technique, structure,
                             SameDigitReason{block, part, part.place < units + figure->rows[part.row].size()});
      ++block;
    }
  }
}

void addNoRows(const Structure& structure, Rulebook& rules) {
  addSameDigits(technique::noRow, DivisionPart::Kind::noRow, structure, rules);
}

void addBroughtDown(const Structure& structure, Rulebook& rules) {
  addSameDigits(technique::broughtDown, DivisionPart::Kind::broughtDown, structure, rules);
}

void tellSameDigit(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& [block, part, isWritten] = std::any_cast<const SameDigitReason&>(deduction.reason);
  const Word& above = part.equality.left.front().word;
  const Word& copy = part.equality.right.front().word;
  step.block = block;
  step.subjects = variablesAmong(scene.structure, above, copy);
  const char* pattern = isWritten
                            ? "The {above} of the dividend is brought down to {row} as {copy}"
                            : "The {above} of the dividend is brought down, but {row} leaves it out as a 0 in front";
  if (part.kind == DivisionPart::Kind::noRow)
    pattern = "Nothing is taken away for the {above} of the quotient: the divisor goes 0 times there";
  step.text = say(step.contradiction ? "{seen}. *No digit left fits that*." : "{seen}, so *{facts}*.",
                  {{"seen", say(pattern, {{"above", cellText(scene.structure, above.front())},
                                          {"copy", cellText(scene.structure, copy.front())},
                                          {"row", rowText(part.row)}})},
                   {"facts", factsText(scene, step.removed)}});
}

/// A multiple of the divisor, and the digit of the quotient that makes it.
struct MultipleRow {
  std::size_t block = 0;
  std::size_t row = 0;
  Cell digit;
  Word cells;
};

struct RowLengthReason {
  const MultipleRow* shorter = nullptr;
  const MultipleRow* longer = nullptr;
};

/// Of two multiples of the divisor, the longer comes from the larger digit.
class RowLength final : public framework::Constraint {
 public:
  RowLength(const Structure& structure, std::vector<MultipleRow> rows, const Word& watched)
      : Constraint(technique::rowLength, variablesAmong(structure, watched)),
        structure_(structure),
        rows_(std::move(rows)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    // The pair that strikes the most, so that no step is overtaken by the next.
    std::optional<std::pair<std::vector<Values>, RowLengthReason>> best;
    int most = 0;
    for (const MultipleRow& longer : rows_) {
      if (digitsIn(structure_, board, longer.cells.front()).contains(0)) continue;
      for (const MultipleRow& shorter : rows_) {
        if (shorter.cells.size() >= longer.cells.size()) continue;
        auto removals = CellOrder{shorter.digit, longer.digit}.removals(structure_, board);
        if (!removals) return contradiction(RowLengthReason{&shorter, &longer});
        int struck = 0;
        for (const Values& gone : *removals) struck += gone.values.size();
        if (struck > most) best = {*removals, {&shorter, &longer}};
        most = std::max(most, struck);
      }
    }
    return best ? conclude(board, std::move(best->first), best->second) : std::nullopt;
  }

 private:
  const Structure& structure_;
  std::vector<MultipleRow> rows_;
};

void addRowLengths(const Structure& structure, Rulebook& rules) {
  for (const auto& [figure, first] : divisionsOf(structure.puzzle)) {
    std::vector<MultipleRow> rows;
    Word watched;
    std::size_t block = first;
    for (const DivisionPart& part : partsOf(*figure)) {
      if (part.kind == DivisionPart::Kind::multiple) {
        rows.push_back({block, part.row, cellAt(figure->quotient, part.place), figure->rows[part.row]});
        watched.insert(watched.end(), {rows.back().digit, rows.back().cells.front()});
      }
      ++block;
    }
    if (rows.size() > 1) rules.add<RowLength>(structure, std::move(rows), watched);
  }
}

void tellRowLength(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& [shorter, longer] = std::any_cast<const RowLengthReason&>(deduction.reason);
  step.block = longer->block;
  step.subjects = variablesAmong(scene.structure, {shorter->digit, longer->digit});
  step.text =
      say("The divisor times {large} makes {longer}, and times {small} it makes {shorter}, which is shorter. That "
          "means {rest}",
          {{"large", cellText(scene.structure, longer->digit)},
           {"small", cellText(scene.structure, shorter->digit)},
           {"longer", rowText(longer->row)},
           {"shorter", rowText(shorter->row)},
           {"rest", CellOrder{shorter->digit, longer->digit}.text(scene, step)}});
}

struct RemainderReason {
  std::size_t block = 0;
  const LeftOver* leftOver = nullptr;
  std::optional<CellOrder> order{};  ///< Nothing if the two numbers are the same.
  std::size_t place = 0;
};

/// What is left is less than the divisor. The first place in which the two may differ decides.
class RemainderSize final : public framework::Constraint, public TriedRule {
 public:
  RemainderSize(const Structure& structure, std::size_t block, const LeftOver& leftOver)
      : Constraint(technique::remainderSize, variablesAmong(structure, leftOver.cells, leftOver.divisor)),
        structure_(structure),
        block_(block),
        leftOver_(leftOver) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    for (std::size_t place = std::max(leftOver_.cells.size(), leftOver_.divisor.size()); place-- > 0;) {
      const Cell small = cellAt(leftOver_.cells, place);
      const Cell large = cellAt(leftOver_.divisor, place);
      const Candidates low = digitsIn(structure_, board, small);
      if (small == large || (low.solved() && low == digitsIn(structure_, board, large))) continue;
      const CellOrder order{small, large, (isDistinct(small) && isDistinct(large)) || !restCanBeLess(board, place)};
      auto removals = order.removals(structure_, board);
      if (removals && removals->empty()) return std::nullopt;
      const RemainderReason reason{block_, &leftOver_, order, place};
      return removals ? conclude(board, std::move(*removals), reason) : contradiction(reason);
    }
    return contradiction(RemainderReason{block_, &leftOver_});
  }

  /// In a table it fills nothing in. It is a dead end where the digits that are filled in show that too much is left.
  bool listWays(const Board& board, std::uint64_t /*taken*/, std::size_t /*most*/,
                framework::Ways& /*ways*/) const override {
    for (std::size_t place = std::max(leftOver_.cells.size(), leftOver_.divisor.size()); place-- > 0;) {
      if (cellAt(leftOver_.cells, place) == cellAt(leftOver_.divisor, place)) continue;
      const Candidates left = digitsIn(structure_, board, cellAt(leftOver_.cells, place));
      const Candidates limit = digitsIn(structure_, board, cellAt(leftOver_.divisor, place));
      if (!left.solved() || !limit.solved()) return false;
      if (left != limit) return left.min() > limit.min();
    }
    return true;
  }

  Place place() const override { return {.block = block_, .kind = "remainder"}; }
  Text heading() const override {
    const std::string& block = structure_.blocks[block_].name;
    return say(block.empty() ? "remainder" : "remainder of {block}", {{"block", block}});
  }
  Text opening(const Scene& /*scene*/) const override { return "Try the remainder against the divisor."; }
  Text deadEndText(const Scene& scene, const std::vector<Variable>& /*open*/) const override {
    return say("{left} is not less than {divisor}",
               {{"left", sideText({{Operation::word, leftOver_.cells}}, asKnown(scene), "it")},
                {"divisor", sideText({{Operation::word, leftOver_.divisor}}, asKnown(scene), "the divisor")}});
  }

 private:
  bool isDistinct(Cell cell) const {
    return !cell.isDigit() && structure_.puzzle.unknownOf(cell) < structure_.puzzle.distinctCount();
  }

  bool restCanBeLess(const Board& board, std::size_t places) const {
    while (places-- > 0) {
      const Cell small = cellAt(leftOver_.cells, places);
      const Cell large = cellAt(leftOver_.divisor, places);
      const int room = digitsIn(structure_, board, large).max() - digitsIn(structure_, board, small).min();
      if (small != large && room != 0) return room > 0;
    }
    return false;
  }

  const Structure& structure_;
  std::size_t block_;
  const LeftOver& leftOver_;
};

void addRemainderSizes(const Structure& structure, Rulebook& rules) {
  for (std::size_t block = 0; block < structure.blocks.size(); ++block) {
    if (const auto& leftOver = structure.blocks[block].leftOver) rules.add<RemainderSize>(structure, block, *leftOver);
  }
}

void tellRemainderSize(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& [block, leftOver, order, place] = std::any_cast<const RemainderReason&>(deduction.reason);
  step.block = block;
  const auto numberText = [&](const Word& word, std::string_view fallback) {
    return sideText({{Operation::word, word}}, asKnown(scene), fallback);
  };
  const Text rule =
      say(leftOver->row ? "{Row} starts with the remainder {left}, which must be less than the divisor {divisor}."
                        : "The remainder {left} must be less than the divisor {divisor}.",
          {{"row", rowText(leftOver->row.value_or(0))},
           {"left", numberText(leftOver->cells, "of its subtraction")},
           {"divisor", numberText(leftOver->divisor, "itself")}});
  Text outcome = say("But *they are the same*.");
  if (order) {
    step.subjects = variablesAmong(scene.structure, {order->small, order->large});
    const bool isPlain = leftOver->cells.size() == 1 && leftOver->divisor.size() == 1 &&
                         (order->small.isDigit() || order->large.isDigit()) && !step.contradiction;
    const bool areBothLetters = order->small.kind == Cell::Kind::letter && order->large.kind == Cell::Kind::letter &&
                                scene.structure.puzzle.distinctCount() > 0;
    const char* pattern = order->isStrict && place > 0 && !areBothLetters
                              ? "The later digits cannot make it so, and {rest}"
                              : "That means {rest}";
    outcome = isPlain ? say("So *{facts}*.", {{"facts", factsText(scene, step.removed)}})
                      : say(pattern, {{"rest", order->text(scene, step)}});
  }
  step.text = Text(rule).then(outcome);
}

}  // namespace

const TechniqueInfo technique::noRowEntry{.technique = noRow,
                                          .id = "no-row",
                                          .name = "A 0 in the quotient",
                                          .role = Role::stated,
                                          .grade = 1,
                                          .effort = 1,
                                          .summary =
                                              "In a long division, a digit of the quotient for which nothing is taken "
                                              "away is 0. Two digits are then brought down at once.",
                                          .example = "8?? / 4 = ??? [8, 4, -, 4, 0]",
                                          .addRules = addNoRows,
                                          .narrate = tellSameDigit};

const TechniqueInfo technique::broughtDownEntry{
    .technique = broughtDown,
    .id = "brought-down",
    .name = "Digit brought down",
    .role = Role::stated,
    .grade = 1,
    .effort = 1,
    .summary = "In a long division, a row ends in the digit of the dividend that stands above it.",
    .example = "?? / 3 = 2? [?, 15, ??, 0]",
    .addRules = addBroughtDown,
    .narrate = tellSameDigit};

const TechniqueInfo technique::rowLengthEntry{.technique = rowLength,
                                              .id = "row-length",
                                              .name = "Length of a row",
                                              .role = Role::idea,
                                              .grade = 1,
                                              .effort = 3.8,
                                              .summary =
                                                  "Each row that a long division takes away is the divisor times one "
                                                  "digit of the quotient. So a longer row comes from a larger digit.",
                                              .example = "????? / ??? = ?7 [????, ???, ???, 0]",
                                              .addRules = addRowLengths,
                                              .narrate = tellRowLength};

const TechniqueInfo technique::remainderSizeEntry{
    .technique = remainderSize,
    .id = "remainder-size",
    .name = "Remainder less than divisor",
    .role = Role::idea,
    .grade = 1,
    .effort = 3.4,
    .summary =
        "Whatever a division leaves, at any stage, is less than the divisor. Otherwise the divisor would go once more.",
    .example = "AB / 4 = C [C]",
    .addRules = addRemainderSizes,
    .narrate = tellRemainderSize};

}  // namespace alphametic
