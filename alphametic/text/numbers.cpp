#include "alphametic/text/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

bool isBlank(Cell cell) { return cell.kind == Cell::Kind::blank; }

bool hasOpenBlank(const Scene& scene, const Number& number) {
  return std::ranges::any_of(number.cells, [&](Cell cell) {
    return isBlank(cell) && !scene.board[scene.structure.variableOf(cell)].solved();
  });
}

/// Empty for a blank that is in no number.
Text placeOfBlank(const Structure& structure, Variable blank) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  for (const Number& number : structure.numbers) {
    const auto isIt = [&](Cell cell) { return isBlank(cell) && structure.variableOf(cell) == blank; };
    const auto at = static_cast<std::size_t>(std::ranges::find_if(number.cells, isIt) - number.cells.begin());
    if (at == number.cells.size()) continue;
    if (number.cells.size() == 1) return number.role;
    const bool isLast = at + 1 == number.cells.size();
    return say(isLast || at < ordinals.size() ? "{number}'s {nth} digit" : "digit {count} of {number}",
               {{"nth", isLast ? "last" : ordinals[at % ordinals.size()]}, {"count", at + 1}, {"number", number.role}});
  }
  return {};
}

/// "a × b = c", "a + b + c = d" or "a − b = c".
Text joinedBySigns(const NumberEquation& equation, std::vector<Text> parts, bool inWords) {
  const Text result = parts.back();
  parts.pop_back();
  const char* sign = inWords ? " times " : " × ";
  if (!equation.isProduct() && equation.weights[1] < 0) sign = inWords ? " minus " : " − ";
  if (!equation.isProduct() && equation.weights[1] > 0) sign = inWords ? " plus " : " + ";
  return say(inWords ? "{result} is {work}" : "${work}$ = ${result}$",
             {{"work", joined(parts, sign)}, {"result", result}});
}

}  // namespace

Text figuresText(int base, std::int64_t value) {
  std::array<char, 66> digits{};
  return {typeset({digits.data(), std::to_chars(digits.begin(), digits.end(), value, base).ptr}), Span::Mark::maths};
}

Text shapeText(const Scene& scene, const Number& number) {
  const CellSpeller known = asKnown(scene);
  return {spell(number.cells,
                [&](Cell cell) {
                  return isBlank(cell) && !scene.board[scene.structure.variableOf(cell)].solved() ? "□" : known(cell);
                }),
          Span::Mark::maths};
}

Text numberName(const Scene& scene, const Number& number) {
  if (!hasOpenBlank(scene, number)) return shapeText(scene, number);
  if (number.role.empty()) return nameText(scene.structure, scene.structure.variableOf(number.cells.front()));
  return {number.role, Span::Mark::column};
}

Text shapedName(const Scene& scene, const Number& number) {
  const auto shows = [&](Cell cell) {
    return !isBlank(cell) || scene.board[scene.structure.variableOf(cell)].solved();
  };
  const bool tells = hasOpenBlank(scene, number) && (number.scale > 1 || std::ranges::any_of(number.cells, shows));
  return say(tells ? "{name} ({shape})" : "{name}",
             {{"name", numberName(scene, number)}, {"shape", shapeText(scene, number)}});
}

Text numberEquationText(const Scene& scene, const NumberEquation& equation) {
  const Structure& structure = scene.structure;
  const bool inWords = std::ranges::any_of(
      equation.numbers, [&](std::size_t number) { return hasOpenBlank(scene, structure.numbers[number]); });
  std::vector<Text> parts;
  for (const std::size_t number : equation.numbers) {
    const std::int64_t times = equation.isProduct() ? 1 : equation.weights[parts.size()];
    parts.push_back(
        say(times <= 1 ? "{name}" : (inWords ? "{times} times {name}" : "{times} × {name}"),
            {{"times", figuresText(structure.base(), times)}, {"name", shapedName(scene, structure.numbers[number])}}));
  }
  if (!equation.isProduct() && equation.weights[1] < 0 &&
      NumberBoard(structure, scene.board).valueOf(structure.numbers[equation.numbers.back()]) == 0)
    return say("{first} is the same as {second}, since nothing is left", {{"first", parts[0]}, {"second", parts[1]}});
  const bool isNamed = inWords && hasOpenBlank(scene, structure.numbers[equation.numbers.back()]);
  const std::string& block = structure.blocks[equation.block].name;
  return say(
      block.empty() || isNamed || equation.isOfFigure ? "{equation}" : "{block}: {equation}",
      {{"block", Text(block, Span::Mark::column)}, {"equation", joinedBySigns(equation, std::move(parts), inWords)}});
}

Text shapesText(const Scene& scene, const NumberEquation& equation) {
  std::vector<Text> parts;
  for (const std::size_t number : equation.numbers) {
    // A row that stands further left ends in zeros.
    Number shifted = scene.structure.numbers[number];
    for (std::int64_t times = equation.isProduct() ? 1 : equation.weights[parts.size()]; times > 1;
         times /= scene.structure.base())
      shifted.cells.emplace_back();
    parts.push_back(shapeText(scene, shifted));
  }
  return joinedBySigns(equation, std::move(parts), false);
}

Text workedText(const Structure& structure, const NumberEquation& equation, std::span<const std::int64_t> values) {
  std::vector<Text> parts;
  for (const std::int64_t value : values)
    parts.push_back(
        figuresText(structure.base(), value * (equation.isProduct() ? 1 : std::abs(equation.weights[parts.size()]))));
  return say("${sum}$", {{"sum", joinedBySigns(equation, std::move(parts), false)}});
}

Text rangeText(const Scene& scene, const Number& number, Range range, Claim::Kind kind, std::string_view verb) {
  const Structure& structure = scene.structure;
  const char* pattern = range.high == range.low + 1 ? "{name} {is} {low} or {high}" : "{name} {is} {low} to {high}";
  if (range.low <= 0) pattern = "{name} {is} at most {high}";
  if (range.high == INT64_MAX) pattern = "{name} {is} at least {low}";
  if (range.isOneValue()) pattern = "{name} {is} {low}";
  if (range.empty())
    pattern = range.high < 0 ? "{name} {is} below 0" : "{name} {is} more than {high} but less than {low}";
  const Text words = say(pattern, {{"name", numberName(scene, number)},
                                   {"is", verb},
                                   {"low", figuresText(structure.base(), range.low)},
                                   {"high", figuresText(structure.base(), range.high)}});
  if (number.variable) return claiming(words, {kind, {{{*number.variable, valuesFor(structure, number, range)}}}});
  if (number.cells.size() > 1 || number.cells.front().isDigit()) return claiming(words, {Claim::Kind::candidates});
  const Range digits = range.within({0, structure.base() - 1});
  const Candidates kept =
      digits.empty() ? Candidates{} : Candidates::range(static_cast<int>(digits.low), static_cast<int>(digits.high));
  return claiming(words, {kind, {{{structure.variableOf(number.cells.front()), kept}}}});
}

Text valuesLeftText(const Scene& scene, const Number& number, bool isWanted) {
  constexpr std::size_t mostBeside = 3;
  const Structure& structure = scene.structure;
  NumberBoard numbers(structure, scene.board);
  const Range range = numbers.rangeOf(number);
  if (!number.variable || range.empty() || numbers.isKnown(number) ||
      (!isWanted && scene.board[*number.variable] == structure.start[*number.variable]))
    return {};
  std::vector<Text> values;
  for (const std::int64_t value : numbers.valuesOf(number, mostBeside))
    values.push_back(figuresText(structure.base(), value));
  if (values.size() <= mostBeside) return joined(values, ", ");
  return say("{low} to {high}", {{"low", values.front()}, {"high", figuresText(structure.base(), range.high)}});
}

Text withBlanksPlaced(const Structure& structure, Text text, std::span<const std::size_t> columns) {
  constexpr std::ptrdiff_t mostPlacedInColumn = 7;
  if (structure.numberEquations.empty() || structure.puzzle.blankCount == 0) return text;
  const auto isOfBlank = [&](const Span& span) {
    return span.variable && structure.isUnknown(*span.variable) && !structure.isLetter(*span.variable);
  };
  const auto first = std::ranges::find_if(text.spans, isOfBlank);
  const auto isOfOther = [&](const Span& span) { return isOfBlank(span) && span.variable != first->variable; };
  const bool hasSeveral = std::ranges::any_of(text.spans, isOfOther);
  const bool isBox = columns.size() == 1 && !hasSeveral && !structure.isOnlyACarry(columns.front());
  const auto isTooMuch = [&] {
    return structure.leavesToRows(columns.front(), 2) ||
           std::ranges::count_if(text.spans, isOfBlank) > mostPlacedInColumn;
  };
  if (columns.size() > 1 || (columns.size() == 1 && hasSeveral && isTooMuch())) return text;
  for (Span& span : text.spans) {
    const Text place =
        !isOfBlank(span) ? Text() : (isBox ? "□" : placeOfBlank(structure, span.variable.value_or(Variable{})));
    if (!place.empty()) span.text = span.startsSentence ? capitalised(place) : place.plain();
    if (!place.empty() && !isBox) span.mark = Span::Mark::column;
  }
  return text;
}

}  // namespace alphametic
