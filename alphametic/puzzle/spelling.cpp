#include "alphametic/puzzle/spelling.hpp"

#include "alphametic/puzzle/exact.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace alphametic {
namespace {

enum class Binding : std::uint8_t { sum, product, sign, power, factorial, word };

struct Phrase {
  std::string text;
  Binding binding = Binding::word;

  void bracketIf(bool needed) {
    if (needed) text = "(" + text + ")";
  }
};

struct Phrases {
  const CellSpeller& cell;
  const Puzzle* decimalIn = nullptr;  ///< If set, plain numbers are turned from its base into decimal.

  Phrase word(const Word& cells) const {
    if (decimalIn == nullptr || !std::ranges::all_of(cells, &Cell::isDigit)) return {spell(cells, cell)};
    return {valueOf(*decimalIn, {{Operation::word, cells}}, {}).value_or(0).get_str()};
  }
  static void apply(Operation operation, Phrase& phrase) {
    if (operation == Operation::absolute) {
      phrase = {"|" + phrase.text + "|"};
      return;
    }
    const bool negates = operation == Operation::negate;
    phrase.bracketIf(phrase.binding <= (negates ? Binding::sign : Binding::factorial));
    phrase = negates ? Phrase{"-" + phrase.text, Binding::sign} : Phrase{phrase.text + "!", Binding::factorial};
  }
  static void combine(Operation operation, Phrase& left, Phrase& right) {
    constexpr std::array<std::string_view, 6> signs{"", " + ", " - ", " * ", " / ", "^"};  // By operation.
    const bool isPower = operation == Operation::power;
    const bool isSum = operation == Operation::add || operation == Operation::subtract;
    const Binding binding = isPower ? Binding::power : (isSum ? Binding::sum : Binding::product);
    left.bracketIf(isPower ? left.binding <= binding : left.binding < binding);
    right.bracketIf(right.binding == Binding::sign || (isPower ? right.binding < binding : right.binding <= binding));
    left.text.append(signs[static_cast<std::size_t>(operation)]).append(right.text);
    left.binding = binding;
  }
};

std::string spellFigure(const Equation& equation, const CellSpeller& cell) {
  std::string text;
  for (const Expression& side : equation.sides) text.append(text.empty() ? "" : " = ").append(spell(side, cell));
  return text;
}

std::string spellFigure(const LongMultiplication& figure, const CellSpeller& cell) {
  std::string rows;
  for (const Word& row : figure.rows) rows.append(rows.empty() ? "" : ", ").append(spell(row, cell));
  const std::string factors = spell(productOf(figure.multiplicand, figure.multiplier), cell);
  return factors + " = [" + rows + "] = " + spell(figure.product, cell);
}

std::string spellFigure(const LongDivision& figure, const CellSpeller& cell) { return spell(figure, cell); }

struct SignForms {
  std::string_view typed;
  std::string_view printed;
};

std::string withSigns(std::string_view rest, std::string_view SignForms::*from, std::string_view SignForms::*to) {
  constexpr std::array<SignForms, 5> signs{{{"*", "×"}, {"-", "−"}, {"<=", "≤"}, {">=", "≥"}, {"!=", "≠"}}};
  std::string text;
  while (!rest.empty()) {
    const auto* sign = std::ranges::find_if(signs, [&](const SignForms& each) { return rest.starts_with(each.*from); });
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (rest.size() > 1 && isSmall(rest[1]) && !text.empty() && isSmall(text.back())) sign = signs.end();  // A hyphen.
    text += sign != signs.end() ? sign->*to : rest.substr(0, 1);
    rest.remove_prefix(sign != signs.end() ? (sign->*from).size() : 1);
  }
  return text;
}

bool hasBlank(const Word& word) { return std::ranges::find(word, Cell::Kind::blank, &Cell::kind) != word.end(); }

/// Blanks have no names, so what is made of them goes by a name of its own where it has one.
std::string spellNamed(const Puzzle& puzzle, const Expression& quantity, const CellSpeller& cell) {
  if (puzzle.blankCount > 0 && cell({Cell::Kind::blank, 0}) == "?") {
    for (const auto& [name, word] : namedWordsOf(puzzle)) {
      if (hasBlank(word) && quantity == Expression{{Operation::word, word}}) return "the " + name;
    }
    if (quantity == allBlanks(puzzle, Operation::add))
      return puzzle.blankCount == 1 ? "the blank" : "the sum of the blanks";
    if (quantity == allBlanks(puzzle, Operation::multiply)) return "the product of the blanks";
  }
  const std::string text = spellQuantity(puzzle, quantity, cell);
  return text.ends_with('!') ? "(" + text + ")" : text;  // It would seem to exclaim.
}

/// With brackets around a last side whose "?" or "!" could be taken to ask or to exclaim.
std::string withClearEnding(const Puzzle& puzzle, std::string equation) {
  const bool isMark = equation.ends_with('!') || (equation.ends_with('?') && !puzzle.letters.empty());
  if (!isMark || equation.find(equation.back()) + 1 < equation.size()) return equation;
  return equation.insert(equation.rfind("= ") + 2, "(") + ")";
}

}  // namespace

std::string spellFigures(const Puzzle& puzzle, const CellSpeller& cell) {
  const auto spellOne = [&](const auto& kind) { return spellFigure(kind, cell); };
  std::string text;
  for (const Figure& figure : puzzle.figures) {
    std::string one = std::visit(spellOne, figure);
    if (std::holds_alternative<Equation>(figure)) one = withClearEnding(puzzle, std::move(one));
    text.append(text.empty() ? "" : "; ").append(one);
  }
  return text;
}

std::string spellDigit(int digit) { return {static_cast<char>(digit < 10 ? '0' + digit : 'a' + digit - 10)}; }

CellSpeller asWritten(const Puzzle& puzzle) {
  return [&puzzle](Cell cell) -> std::string {
    if (cell.kind == Cell::Kind::letter) return puzzle.letters[cell.index];
    return cell.isDigit() ? spellDigit(cell.index) : "?";
  };
}

std::string spell(const Word& word, const CellSpeller& cell) {
  std::string text;
  for (const Cell place : word) text += cell(place);
  return text;
}

std::string spell(const Expression& expression, const CellSpeller& cell) {
  std::vector<Phrase> stack;
  return evaluate(expression, Phrases{cell}, stack).text;
}

std::string spell(const LongDivision& figure, const CellSpeller& cell) {
  std::vector<std::string> rows;
  auto row = figure.rows.begin();
  if (figure.places.empty()) rows.push_back(spell(*row, cell));
  for (std::size_t place = figure.places.empty() ? 0 : figure.quotient.size(); place-- > 0;) {
    const bool hasRows = std::ranges::find(figure.places, place) != figure.places.end();
    rows.push_back(hasRows ? spell(*row++, cell) : "-");
    if (hasRows) rows.push_back(spell(*row++, cell));
  }
  return fmt::format("{} / {} = {} [{}]", spell(figure.dividend, cell), spell(figure.divisor, cell),
                     spell(figure.quotient, cell), fmt::join(rows, ", "));
}

std::string spellQuantity(const Puzzle& puzzle, const Expression& expression, const CellSpeller& cell) {
  std::vector<Phrase> stack;
  return evaluate(expression, Phrases{cell, &puzzle}, stack).text;
}

std::string spell(const Puzzle& puzzle, const Condition& condition, const CellSpeller& cell) {
  if (condition.kind == Condition::Kind::either) {
    std::string text;
    for (const Condition& option : condition.options)
      text.append(text.empty() ? "" : " or ").append(spell(puzzle, option, cell));
    return text;
  }
  // By kind, as stated and as denied. "A = B + 1" would read back as a figure, whose words cannot be 0.
  constexpr std::array<std::array<std::string_view, 2>, 7> patterns{{
      {"{} < {}", "{} >= {}"},
      {"{} > {}", "{} <= {}"},
      {"{} equals {}", "{} != {}"},
      {"{} is a multiple of {}", "{} is not a multiple of {}"},
      {"{} is prime", "{} is not prime"},
      {"{} is a square", "{} is not a square"},
      {"{} is a cube", "{} is not a cube"},
  }};
  const std::string subject = spellNamed(puzzle, condition.subject, cell);
  const std::string other = condition.other.empty() ? "" : spellNamed(puzzle, condition.other, cell);
  if (condition.kind == Condition::Kind::remainder) {
    if (other == "2" && condition.rest < 2 && unknownsIn(puzzle, Equality{condition.other, {}}).empty())
      return fmt::format("{} is {}{}", subject, condition.isDenied ? "not " : "", condition.rest == 0 ? "even" : "odd");
    const auto bracketed = [](const Expression& part, const std::string& text) {
      return part.size() > 1 && !text.starts_with("the ") ? "(" + text + ")" : text;
    };
    if (condition.rest != 0) {
      return fmt::format("{} % {} {} {}", bracketed(condition.subject, subject), bracketed(condition.other, other),
                         condition.isDenied ? "!=" : "=", condition.rest);
    }
  }
  const std::string_view pattern = patterns[static_cast<std::size_t>(condition.kind)][condition.isDenied ? 1 : 0];
  return fmt::format(fmt::runtime(pattern), subject, other);
}

std::string spellSubject(const Puzzle& puzzle, const Question& question) {
  return question.subject.empty() ? question.code : spellNamed(puzzle, question.subject, asWritten(puzzle));
}

std::string spell(const Puzzle& puzzle, const Question& question) {
  constexpr std::array<std::string_view, 10> patterns{"find {}",  // By kind.
                                                      "find the largest {}",
                                                      "find the smallest {}",
                                                      "count the values of {}",
                                                      "find the sum of all values of {}",
                                                      "count the solutions",
                                                      "decode {}",
                                                      "find the keyword {}",
                                                      "find the product of all values of {}",
                                                      "find the unused digit"};
  std::string subject = spellSubject(puzzle, question);
  const bool isRecord = question.kind == Question::Kind::largest || question.kind == Question::Kind::smallest;
  if (isRecord && subject.starts_with("the ")) subject.insert(0, "value of ");
  return fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(question.kind)]), subject) +
         (question.base == 0 ? "" : fmt::format(" in base {}", question.base));
}

std::vector<std::string> spell(const DigitRules& rules) {
  std::vector<std::string> clauses;
  if (rules.allowed != DigitRules::anyDigit) clauses.push_back("only digits " + spellDigits(rules.allowed));
  if (rules.sharing == DigitRules::Sharing::allDiffer) clauses.emplace_back("all unknowns differ");
  if (rules.sharing == DigitRules::Sharing::mayRepeat) clauses.emplace_back("letters may repeat");
  if (rules.zeroMayLead) clauses.emplace_back("words may start with 0");
  return clauses;
}

std::string spellDigits(DigitMask digits) {
  std::vector<std::string> runs;
  while (digits != 0) {
    const int first = std::countr_zero(digits);
    const int length = std::countr_one(digits >> first);
    const int last = length > 2 ? first + length - 1 : first;
    runs.push_back(last == first ? std::to_string(first) : fmt::format("{} to {}", first, last));
    digits &= ~DigitMask{1} << last;
  }
  return fmt::format("{}", fmt::join(runs, ", "));
}

std::string spell(const Puzzle& puzzle) {
  std::string text = spellFigures(puzzle, asWritten(puzzle));
  const auto add = [&](const std::string& clause) { text.append(text.empty() ? "" : "; ").append(clause); };
  for (const Condition& condition : puzzle.conditions) add(spell(puzzle, condition, asWritten(puzzle)));
  for (const Given given : puzzle.givens) add(puzzle.letters[given.letter] + " = " + std::to_string(given.digit));
  for (const std::string& rule : spell(puzzle.digitRules)) add(rule);
  if (puzzle.question) add(spell(puzzle, *puzzle.question));
  return text;
}

std::string spell(const Puzzle& puzzle, const Assignment& digits) {
  const CellSpeller solved = [&](Cell cell) { return spellDigit(puzzle.digitOf(cell, digits)); };
  if (!puzzle.figures.empty()) return spellFigures(puzzle, solved);
  std::vector<std::string> clauses;
  clauses.reserve(puzzle.conditions.size());
  for (const Condition& condition : puzzle.conditions) clauses.push_back(spell(puzzle, condition, solved));
  return fmt::format("{}", fmt::join(clauses, "; "));
}

std::string spellWithTitle(const Puzzle& puzzle) {
  return puzzle.title.empty() ? spell(puzzle) : puzzle.title + "\n" + spell(puzzle);
}

std::string typeset(const std::string& spelling) { return withSigns(spelling, &SignForms::typed, &SignForms::printed); }

std::string untypeset(const std::string& text) { return withSigns(text, &SignForms::printed, &SignForms::typed); }

}  // namespace alphametic
