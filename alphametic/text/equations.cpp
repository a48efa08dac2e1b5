#include "alphametic/text/equations.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

// Always with a times sign: in a cryptarithm, "2D" would be a two-digit number.
Text multipleText(std::int64_t factor, const Text& name, bool isProduct = false) {
  if (isProduct) return say("${name} × {factor}$", {{"factor", factor}, {"name", name}});
  if (factor == 1) return name;
  return say(factor == 2 ? "${name} + {name}$" : "${factor} × {name}$", {{"factor", factor}, {"name", name}});
}

Text sumText(const std::vector<Text>& terms) {
  return say("${sum}$", {{"sum", terms.empty() ? Text(0) : joined(terms, " + ")}});
}

Text shownAs(const Scene& scene, Variable variable) {
  return scene.board[variable].solved() ? scene.board[variable].min() : nameText(scene.structure, variable);
}

std::optional<std::int64_t> valueOf(const Scene& scene, const Term& term) {
  std::int64_t value = term.factor;
  for (const auto& variable : {term.variable, term.multiplier}) {
    if (variable && !scene.board[*variable].solved()) return std::nullopt;
    if (variable) value *= scene.board[*variable].min();
  }
  return value;
}

std::int64_t knownIn(const Scene& scene, const std::vector<Term>& terms) {
  std::int64_t known = 0;
  for (const Term& term : terms) known += valueOf(scene, term).value_or(0);
  return known;
}

/// The terms of one side, without those that add nothing. Of many, the known ones are added up.
std::vector<Text> termsText(const Scene& scene, const std::vector<Term>& terms, bool isProduct = false) {
  constexpr std::size_t mostKeptApart = 5;
  std::vector<Text> parts;
  const bool addsUp = terms.size() > mostKeptApart;
  for (const Term& term : terms) {
    const auto value = valueOf(scene, term);
    const bool isDigit = term.variable && scene.structure.isUnknown(*term.variable);
    if (value && (addsUp || (*value == 0 && !(isProduct && isDigit)))) continue;
    if (term.variable && term.multiplier) {
      parts.push_back(
          say("${a} × {b}$", {{"a", shownAs(scene, *term.variable)}, {"b", shownAs(scene, *term.multiplier)}}));
    } else if (term.variable && (isDigit || !value)) {
      parts.push_back(multipleText(term.factor, shownAs(scene, *term.variable), isProduct && isDigit));
    } else {
      parts.emplace_back(value.value_or(0));
    }
  }
  if (addsUp && knownIn(scene, terms) != 0) parts.emplace_back(knownIn(scene, terms));
  return parts;
}

bool isOpen(const Scene& scene, std::optional<Variable> variable) {
  return variable && !scene.board[*variable].solved();
}

/// A row's digit in a column: a written one has no variable.
Term termIn(const Scene& scene, const Row& row, const Column& column) {
  const int place = column.number - 1 - row.shift;
  if (place < 0 || place >= std::ssize(row.word)) return {0};
  const Cell cell = row.word.rbegin()[place];
  return cell.isDigit() ? Term{cell.index} : Term{1, scene.structure.variableOf(cell)};
}

/// What a column adds up. It holds the product of two written digits as one number, which would come from nowhere.
std::vector<Text> addedIn(const Scene& scene, const Block& block, const Column& column) {
  const bool isProduct = block.kind == Block::Kind::product;
  std::vector<Text> parts = termsText(scene, column.left, isProduct);
  if (!isProduct || column.left.empty() || column.left.front().variable) return parts;
  const Term upper = termIn(scene, block.above[0], column);
  const int lower = block.above[1].word.front().index;
  if (upper.factor * lower > 0) parts.front() = say("${a} × {b}$", {{"a", upper.factor}, {"b", lower}});
  return parts;
}

/// "O + 10", or one number if both are known.
Text withTensText(const Scene& scene, const std::vector<Term>& terms) {
  const bool isKnown = std::ranges::all_of(terms, [&](const Term& term) { return valueOf(scene, term).has_value(); });
  return isKnown ? knownIn(scene, terms) : sumText(termsText(scene, terms));
}

/// "12 − R − 1", without a borrow or a loan that is still open.
Text takingAwayText(const Scene& scene, const Column& column, int borrowed) {
  const Block& block = scene.structure.blocks[column.block];
  std::vector<Term> taken{termIn(scene, block.above[1], column)};
  if (column.carryIn && !isOpen(scene, column.carryIn)) taken.push_back({1, column.carryIn});
  std::vector<Text> parts = termsText(scene, taken);
  parts.insert(parts.begin(),
               withTensText(scene, {termIn(scene, block.above[0], column), {borrowed * scene.structure.base()}}));
  return say("${difference}$", {{"difference", joined(parts, " − ")}});
}

}  // namespace

Text termText(const Scene& scene, const Unknown& unknown) {
  const bool isNamed = unknown.isDigit() || scene.namesCarries;
  Text name = isNamed && unknown.isOnBoard() ? nameText(scene.structure, unknown.variable) : "carry";
  if (!unknown.isOnBoard()) name = "spare";
  const bool multiplies =
      scene.column && unknown.weight > 1 && scene.structure.blockOf(*scene.column).kind == Block::Kind::product;
  return multipleText(std::abs(unknown.weight), name, multiplies);
}

Text collectedText(const Scene& scene, const OpenEquation& equation) {
  std::vector<Text> left;
  std::vector<Text> right;
  for (const Unknown& unknown : equation.unknowns) {
    if (unknown.weight != 0) (unknown.weight > 0 ? left : right).push_back(termText(scene, unknown));
  }
  const bool onlyNumbersLeft = left.empty();
  if (equation.constant != 0) (equation.constant > 0 ? left : right).emplace_back(std::abs(equation.constant));
  // "N = E + 1" and "A + B = 9" read better than their mirror images.
  const bool isBackwards = isRelation(equation) && left.size() == 2 && right.size() == 1 && equation.constant > 0;
  if (onlyNumbersLeft || isBackwards) left.swap(right);
  return say("${left} = {right}$", {{"left", sumText(left)}, {"right", sumText(right)}});
}

Text equationText(const Scene& scene, std::size_t column) {
  // A carry of a mixed sum may be negative, and then reads better on the other side.
  std::array<std::vector<Term>, 2> sides;
  for (const std::size_t side : {0, 1}) {
    for (const Term& term : side == 0 ? scene.structure.columns[column].left : scene.structure.columns[column].right) {
      const std::int64_t value = valueOf(scene, term).value_or(0);
      sides[value < 0 ? 1 - side : side].push_back(value < 0 ? Term{-value} : term);
    }
  }
  return say("${left} = {right}$",
             {{"left", sumText(termsText(scene, sides[0]))}, {"right", withTensText(scene, sides[1])}});
}

std::optional<Variable> cancellingLetter(const Scene& scene, std::size_t column) {
  const Block::Kind kind = scene.structure.blockOf(column).kind;
  const Column& terms = scene.structure.columns[column];
  if (kind == Block::Kind::product || kind == Block::Kind::mixed || terms.right.empty()) return std::nullopt;
  const auto result = terms.right.front().variable;
  return isOpen(scene, result) && std::ranges::count(terms.left, result, &Term::variable) > 0 ? result : std::nullopt;
}

Text columnText(const Scene& scene, std::size_t column, Mood mood) {
  const bool denied = mood == Mood::denied;
  const Structure& structure = scene.structure;
  const Block& block = structure.blockOf(column);
  if (block.kind == Block::Kind::mixed)
    return say(denied ? "{claim} cannot be true" : "{claim}", {{"claim", equationText(scene, column)}});
  Column terms = structure.columns[column];
  const bool isInOpen = isOpen(scene, terms.carryIn);
  const bool isOutOpen = isOpen(scene, terms.carryOut);
  if (isInOpen) terms.left.pop_back();
  if (isOutOpen) terms.right.pop_back();
  const auto cancels = scene.isTerse ? std::nullopt : cancellingLetter(scene, column);
  if (cancels) {
    terms.right.erase(terms.right.begin());
    const auto above = std::ranges::find(terms.left, cancels, &Term::variable);
    if (--above->factor == 0) terms.left.erase(above);
  }
  const std::vector<Text> added = addedIn(scene, block, terms);
  Text work = sumText(added);
  Text result = withTensText(scene, terms.right);
  const bool subtracts = structure.isSubtraction(column);
  const char* subject = subtracts ? "{work}, with anything lent," : "{work}, with any carry,";
  Text carry;
  if (subtracts && !cancels) {
    work = takingAwayText(scene, terms, terms.carryOut && !isOutOpen ? scene.board[*terms.carryOut].min() : 0);
    result = withTensText(scene, {termIn(scene, block.below.front(), terms)});
    subject = scene.isTerse ? "${work} − loan$" : "{work}, less anything lent,";
  } else if (isInOpen && added.empty()) {
    subject = subtracts ? "what is lent" : "the carry";
  } else if (scene.isTerse) {
    subject = "${work} + carry$";
  } else if (isInOpen && structure.start[*terms.carryIn] != Candidates{0, 1}) {
    const Candidates& carried = scene.board[*terms.carryIn];
    const bool isLimit = carried.size() > 2 && carried == Candidates::range(0, carried.max());
    subject = isLimit ? "{work}, with a carry of up to {carried}," : "{work}, with a carry of {carried},";
    carry = asPremise(isLimit ? carried.max() : valuesText(carried), {{*terms.carryIn, carried}});
  }
  if (isInOpen) work = say(subject, {{"work", work}, {"carried", carry}});
  const char* pattern = isInOpen && !scene.isTerse ? "{work} is {result}" : "${work} = {result}$";
  if (isOutOpen) pattern = mood == Mood::wished ? "{work} end in {result}" : "{work} ends in {result}";
  if (denied) pattern = isOutOpen ? "{work} cannot end in {result}" : "{work} cannot be {result}";
  if (denied && cancels && isOutOpen) pattern = "{work} would have to end in {result}, but cannot";
  const bool carriesNothing = !terms.carryOut || scene.board[*terms.carryOut] == Candidates{0};
  if (denied && carriesNothing && !cancels && block.kind == Block::Kind::sum && cancellingLetter(scene, column))
    pattern = "{work} is more than {result}";
  Text claim = say(pattern, {{"work", work}, {"result", result}});
  if (!cancels) return claim;
  return say(subtracts ? "{letter} cancels, so {claim}" : "{letter} is above itself, so {claim}",
             {{"letter", nameText(structure, *cancels)}, {"claim", claim}});
}

std::optional<std::int64_t> carriedAlone(const Scene& scene, std::size_t column) {
  const Column& terms = scene.structure.columns[column];
  const auto isKnown = [&](const Term& term) { return valueOf(scene, term).has_value(); };
  const bool isAlone = scene.structure.blockOf(column).kind != Block::Kind::mixed && terms.left.size() == 1 &&
                       isOpen(scene, terms.carryIn) && std::ranges::all_of(terms.right, isKnown);
  return isAlone ? std::optional(knownIn(scene, terms.right)) : std::nullopt;
}

bool canBeWorkedOut(const Scene& scene, std::size_t column) {
  const Column& terms = scene.structure.columns[column];
  const Block& block = scene.structure.blockOf(column);
  const auto isKnown = [&](const Term& term) { return valueOf(scene, term).has_value(); };
  if (!scene.structure.isSubtraction(column))
    return block.kind != Block::Kind::mixed && std::ranges::all_of(terms.left, isKnown);
  return !isOpen(scene, terms.carryIn) && isKnown(termIn(scene, block.above[0], terms)) &&
         isKnown(termIn(scene, block.above[1], terms));
}

Text arithmeticText(const Scene& scene, std::size_t column) {
  const Column& terms = scene.structure.columns[column];
  const Block& block = scene.structure.blockOf(column);
  const int base = scene.structure.base();
  const std::vector<Text> added = addedIn(scene, block, terms);
  std::int64_t total = knownIn(scene, terms.left);
  Text work = sumText(added);
  if (scene.structure.isSubtraction(column)) {
    total = knownIn(scene, {termIn(scene, block.above[0], terms)}) -
            knownIn(scene, {termIn(scene, block.above[1], terms), {terms.carryIn ? 1 : 0, terms.carryIn}});
    work = takingAwayText(scene, terms, total < 0 ? 1 : 0);
    total += total < 0 ? base : 0;
  }
  Text sum = work.quantities() == 1 ? work : say("${work} = {total}$", {{"work", work}, {"total", total}});
  if (base == 10 || total < base || total % base == 0) return sum;
  return say("${sum} = {tens} + {digit}$", {{"sum", sum}, {"tens", total - total % base}, {"digit", total % base}});
}

Text fillingText(const Scene& scene, const std::vector<Variable>& variables, const Filling& filling) {
  const auto isDigit = [&](Variable variable) { return scene.structure.isUnknown(variable); };
  const bool showsCarries = scene.namesCarries || std::ranges::none_of(variables, isDigit);
  std::vector<Text> facts;
  for (std::size_t at = 0; at < variables.size(); ++at) {
    if (showsCarries || isDigit(variables[at])) facts.push_back(caseText(scene, {variables[at], {filling[at]}}));
  }
  return joined(facts, ", ");
}

Text asAllWays(Text list, const std::vector<Variable>& variables, const std::vector<Filling>& fillings) {
  Claim claim{Claim::Kind::ways};
  for (const Filling& filling : fillings) {
    std::vector<Values>& way = claim.cases.emplace_back();
    for (std::size_t at = 0; at < variables.size(); ++at) way.push_back({variables[at], {filling[at]}});
  }
  return claiming(std::move(list), std::move(claim));
}

Table fillingsTable(const Scene& scene, const std::vector<Variable>& variables, const std::vector<Filling>& fillings) {
  Table table;
  for (const Variable variable : variables) {
    const bool isNamed = scene.structure.isUnknown(variable) || scene.namesCarries;
    table.headings.push_back(isNamed ? nameText(scene.structure, variable)
                                     : (scene.structure.columnEnteredBy(variable) == scene.column ? "in" : "out"));
  }
  for (const Filling& filling : fillings) {
    Table::Row& row = table.rows.emplace_back(Table::Row{{filling.begin(), filling.end()}});
    for (std::size_t at = 0; at < variables.size(); ++at) row.tried.push_back({variables[at], {filling[at]}});
  }
  return table;
}

CellSpeller asKnown(const Scene& scene) {
  return [&structure = scene.structure, &board = scene.board](Cell cell) {
    const bool isKnown = !cell.isDigit() && board[structure.variableOf(cell)].solved();
    return isKnown ? spellDigit(board[structure.variableOf(cell)].min()) : structure.written()(cell);
  };
}

Text sideText(const Expression& side, const CellSpeller& cell, std::string_view fallback) {
  constexpr std::size_t longest = 48;
  const std::string text = typeset(spell(side, cell));
  return countCodePoints(text) <= longest ? Text(text, Span::Mark::maths) : fallback;
}

Text endingText(const Scene& scene, Expression side, int places, std::string_view fallback) {
  for (std::size_t at = 0; at < side.size() && places > 0; ++at) {
    Word& word = side[at].word;
    const bool isExponent = at + 1 < side.size() && side[at + 1].operation == Operation::power;
    if (!isExponent && std::ssize(word) > places) word.erase(word.begin(), word.end() - places);
  }
  const Puzzle& puzzle = scene.structure.puzzle;
  const auto isSolved = [&](int unknown) { return scene.board[scene.structure.unknowns[unknown]].solved(); };
  const bool isKnown = side.size() > 1 && std::ranges::all_of(unknownsIn(puzzle, {side, {}}), isSolved);
  const std::string value = isKnown ? spellValue(puzzle, side, scene.structure.digitsOn(scene.board)).value_or("") : "";
  constexpr std::size_t longest = 40;
  return say(value.empty() || value.size() > longest ? "{side}" : "${side} = {value}$",
             {{"side", sideText(side, asKnown(scene), fallback)}, {"value", typeset(value)}});
}

}  // namespace alphametic
