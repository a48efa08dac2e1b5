#include "alphametic/text/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/puzzle/division.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

bool isBlank(Cell cell) { return cell.kind == Cell::Kind::blank; }

bool hasOpenBlank(const Scene& scene, const Number& number) {
  return std::ranges::any_of(number.cells, [&](Cell cell) {
    return isBlank(cell) && !scene.board[scene.structure.variableOf(cell)].solved();
  });
}

constexpr std::array ordinalWords{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};

/// Nothing unless the word has the blank.
std::optional<Text> placeIn(const Structure& structure, const Word& word, const Text& role, Variable blank) {
  const auto isIt = [&](Cell cell) { return isBlank(cell) && structure.variableOf(cell) == blank; };
  const auto at = static_cast<std::size_t>(std::ranges::find_if(word, isIt) - word.begin());
  if (at == word.size()) return std::nullopt;
  if (word.size() == 1) return role;
  const bool isLast = at + 1 == word.size();
  return say(isLast || at < ordinalWords.size() ? "{number}'s {nth} digit" : "digit {count} of {number}",
             {{"nth", isLast ? "last" : ordinalWords[at % ordinalWords.size()]}, {"count", at + 1}, {"number", role}});
}

/// Those that stand one above another in a column of a sum, from the top.
std::vector<Variable> stackedBlanks(const Structure& structure, std::size_t column) {
  const Block& block = structure.blockOf(column);
  std::vector<Variable> blanks;
  for (const auto* rows : {&block.above, &block.below}) {
    for (const Row& row : block.kind == Block::Kind::product ? std::span<const Row>() : *rows) {
      const int place = structure.columns[column].number - 1 - row.shift;
      const Cell cell = place < 0 ? Cell{} : cellAt(row.word, static_cast<std::size_t>(place));
      if (isBlank(cell)) blanks.push_back(structure.variableOf(cell));
    }
  }
  return blanks;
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

std::string placeOfBlank(const Structure& structure, Variable blank) {
  for (const Number& number : structure.numbers) {
    const auto place = number.role.empty() ? std::nullopt : placeIn(structure, number.cells, number.role, blank);
    if (place) return place->plain();
  }
  if (structure.puzzle.blankCount == 1) return "□";
  for (const auto& [name, word] : namedWordsOf(structure.puzzle)) {
    if (const auto place = placeIn(structure, word, "the " + name, blank)) return place->plain();
  }
  const std::vector<Word> words = wordsOf(structure.puzzle);
  const auto word =
      std::ranges::find_if(words, [&](const Word& some) { return placeIn(structure, some, {}, blank).has_value(); });
  if (word == words.end()) return "□";
  const auto at = static_cast<std::size_t>(word - words.begin());
  const Text role = say(at < ordinalWords.size() ? "the {nth} number" : "number {count}",
                        {{"nth", ordinalWords[at % ordinalWords.size()]}, {"count", at + 1}});
  return placeIn(structure, *word, role, blank).value_or(role).plain();
}

Text withBlanksBoxed(const Structure& structure, Text text, std::span<const std::size_t> columns) {
  if (structure.puzzle.blankCount == 0 || columns.size() != 1 || structure.isOnlyACarry(columns.front())) return text;
  std::set<Variable> named;
  for (const Span& span : text.spans) {
    if (span.variable && structure.isBlank(*span.variable)) named.insert(*span.variable);
  }
  const std::vector<Variable> stack =
      structure.numberEquations.empty() ? stackedBlanks(structure, columns.front()) : std::vector<Variable>{};
  const auto isStacked = [&](Variable blank) { return std::ranges::count(stack, blank) > 0; };
  if (named.size() > 1 && (stack.size() > 3 || !std::ranges::all_of(named, isStacked))) return text;
  for (Span& span : text.spans) {
    if (!span.variable || !named.contains(*span.variable)) continue;
    const char* name = "□";
    if (named.size() > 1)
      name = span.variable == stack.front() ? "top □" : (span.variable == stack.back() ? "bottom □" : "middle □");
    span.text = span.startsSentence ? capitalised(name) : name;
  }
  return text;
}

Text withBlanksLettered(const Structure& structure, Text text) {
  constexpr std::string_view symbols = "xyzwvu";
  constexpr int highestBase = 30;  // Above it, those are digits.
  const auto isPlace = [&](const Span& span) {
    return span.variable && structure.isBlank(*span.variable) && span.text.find("□") == std::string::npos;
  };
  std::vector<Variable> named;
  for (const Span& span : text.spans) {
    if (isPlace(span) && std::ranges::count(named, span.variable) == 0)
      named.push_back(span.variable.value_or(Variable{}));
  }
  if (std::ranges::count_if(text.spans, isPlace) < std::ssize(named) + 2 || named.size() > symbols.size() ||
      structure.base() > highestBase)
    return text;
  std::vector<std::string> legend;
  for (const Variable blank : named) {
    const std::string symbol(1, symbols[legend.size()]);
    legend.push_back(symbol + " for " + placeOfBlank(structure, blank));
    for (Span& span : text.spans) span.text = span.variable == blank ? symbol : span.text;
  }
  return say("With {legend}: {text}", {{"legend", listOf(legend).plain()}, {"text", text}});
}

}  // namespace alphametic
