// What the layout of a long division shows, beyond the columns of its rows.

#include "alphametic/puzzle/division.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/numbers.hpp"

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
  const auto isOpenBlank = [&](Cell cell) {
    return cell.kind == Cell::Kind::blank && !scene.board[scene.structure.variableOf(cell)].solved();
  };
  const char* pattern = isOpenBlank(copy.front()) ? "The {above} of the dividend is brought down to {row}"
                                                  : "The {above} of the dividend is brought down to {row} as {copy}";
  if (isOpenBlank(above.front())) pattern = "A digit of the dividend is brought down to {row} as {copy}";
  if (!isWritten) pattern = "A digit of the dividend is brought down, but {row} leaves it out as a 0 in front";
  if (part.kind == DivisionPart::Kind::noRow)
    pattern = "Nothing is taken away for one digit of the quotient: the divisor goes 0 times there";
  const auto shown = [&](Cell cell) {
    return cell.kind == Cell::Kind::blank ? Text(asKnown(scene)(cell)) : cellText(scene.structure, cell);
  };
  step.text =
      say(step.contradiction ? "{seen}. *No digit left fits that*." : "{seen}, so *{facts}*.",
          {{"seen",
            say(pattern, {{"above", shown(above.front())}, {"copy", shown(copy.front())}, {"row", rowText(part.row)}})},
           {"facts", factsText(scene, step.removed)}});
}

struct RowLengthReason {
  const NumberEquation* smaller = nullptr;
  const NumberEquation* larger = nullptr;
};

/// Of two multiples of one number, the larger comes from the larger digit.
class RowLength final : public framework::Constraint {
 public:
  RowLength(const Structure& structure, std::vector<const NumberEquation*> rows,
            const std::vector<std::size_t>& numbers)
      : Constraint(technique::rowLength, variablesOf(structure, numbers)),
        structure_(structure),
        rows_(std::move(rows)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    // The pair that strikes the most, so that no step is overtaken by the next.
    std::vector<Offer> all = offers(board, inquiry);
    const auto struckBy = [](const Offer& offer) {
      int count = 0;
      for (const Values& gone : offer.deduction.removals) count += gone.values.size();
      return count;
    };
    return all.empty() ? std::nullopt
                       : std::optional(std::move(std::ranges::max_element(all, {}, struckBy)->deduction));
  }

  std::vector<Offer> offers(const Board& board, Inquiry& /*inquiry*/) const override {
    NumberBoard numbers(structure_, board);
    std::vector<Range> ranges;
    for (const NumberEquation* row : rows_) ranges.push_back(numbers.rangeOf(structure_.numbers[row->numbers[2]]));
    std::vector<Offer> all;
    for (std::size_t pair = 0; pair < rows_.size() * rows_.size() && std::ranges::none_of(ranges, &Range::empty);
         ++pair) {
      const RowLengthReason why{rows_[pair / rows_.size()], rows_[pair % rows_.size()]};
      if (ranges[pair / rows_.size()].high >= ranges[pair % rows_.size()].low) continue;
      auto removals = orderOf(structure_, why).removals(structure_, board);
      if (!removals) return {{contradiction(why)}};
      if (auto step = conclude(board, std::move(*removals), why)) all.push_back({std::move(*step), 0, 0, pair + 1});
    }
    return all;
  }

  static CellOrder orderOf(const Structure& structure, const RowLengthReason& why) {
    return {structure.numbers[why.smaller->numbers[1]].cells.front(),
            structure.numbers[why.larger->numbers[1]].cells.front()};
  }

 private:
  const Structure& structure_;
  std::vector<const NumberEquation*> rows_;
};

void addRowLengths(const Structure& structure, Rulebook& rules) {
  std::map<std::size_t, std::vector<const NumberEquation*>> multiples;
  for (const NumberEquation& equation : structure.numberEquations) {
    if (equation.isProduct() && !equation.isOfFigure && structure.numbers[equation.numbers[1]].cells.size() == 1)
      multiples[equation.numbers[0]].push_back(&equation);
  }
  for (const auto& entry : multiples) {
    std::vector<std::size_t> numbers;
    for (const NumberEquation* row : entry.second) numbers.insert(numbers.end(), {row->numbers[1], row->numbers[2]});
    if (entry.second.size() > 1) rules.add<RowLength>(structure, entry.second, numbers);
  }
}

void tellRowLength(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& why = std::any_cast<const RowLengthReason&>(deduction.reason);
  const Structure& structure = scene.structure;
  const CellOrder order = RowLength::orderOf(structure, why);
  step.block = why.larger->block;
  step.numbers = {why.smaller->numbers[2], why.larger->numbers[2]};
  step.subjects = variablesAmong(structure, {order.small, order.large});
  NumberBoard numbers(structure, scene.board);
  const auto limitOf = [&](const NumberEquation& row, bool isUpper) {
    const Number& number = structure.numbers[row.numbers[2]];
    const Range range = numbers.rangeOf(number);
    const Text name(structure.blocks[row.block].name, Span::Mark::column);
    if (numbers.isKnown(number)) return say("{row} is {value}", {{"row", name}, {"value", shapeText(scene, number)}});
    return rangeText(scene, number, isUpper ? Range{0, range.high} : Range{range.low}, Claim::Kind::premise);
  };
  step.text = say("{Larger} and {smaller}, and both are multiples of {number}. That means {rest}",
                  {{"larger", limitOf(*why.larger, false)},
                   {"smaller", limitOf(*why.smaller, true)},
                   {"number", numberName(scene, structure.numbers[why.larger->numbers[0]])},
                   {"rest", order.text(scene, step)}});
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
    return say("{left} is not less than {divisor}", {{"left", shapeText(scene, {leftOver_.cells, {}})},
                                                     {"divisor", shapeText(scene, {leftOver_.divisor, {}})}});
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
  constexpr std::size_t longest = 24;
  const auto numberText = [&](const Word& word, std::string_view fallback) {
    return word.size() <= longest ? shapeText(scene, {word, {}}) : Text(fallback);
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
                                          .role = Role::idea,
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
    .role = Role::idea,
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
                                              .effort = 2.4,
                                              .summary =
                                                  "The rows of a long multiplication or division are multiples of one "
                                                  "number. So a larger row comes from a larger digit.",
                                              .example = "????? / ??? = ?7 [????, ???, ???, 0]",
                                              .addRules = addRowLengths,
                                              .narrate = tellRowLength};

const TechniqueInfo technique::remainderSizeEntry{
    .technique = remainderSize,
    .id = "remainder-size",
    .name = "Remainder less than divisor",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.6,
    .summary =
        "Whatever a division leaves, at any stage, is less than the divisor. Otherwise the divisor would go once more.",
    .example = "AB / 4 = C [C]",
    .addRules = addRemainderSizes,
    .narrate = tellRemainderSize};

}  // namespace alphametic
