#include "alphametic/puzzle/spelling.hpp"

#include <array>
#include <string_view>

namespace alphametic {
namespace {

enum class Binding : std::uint8_t { sum, product, sign, power, word };

struct Phrase {
  std::string text;
  Binding binding = Binding::word;

  void bracketIf(bool needed) {
    if (needed) text = "(" + text + ")";
  }
};

struct Phrases {
  const CellSpeller& cell;

  Phrase word(const Word& cells) const { return {spell(cells, cell)}; }
  static void negate(Phrase& phrase) {
    phrase.bracketIf(phrase.binding <= Binding::sign);
    phrase = {"-" + phrase.text, Binding::sign};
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

std::string spellFigures(const Puzzle& puzzle, const CellSpeller& cell) {
  const auto spellOne = [&](const auto& kind) { return spellFigure(kind, cell); };
  std::string text;
  for (const Figure& figure : puzzle.figures)
    text.append(text.empty() ? "" : "; ").append(std::visit(spellOne, figure));
  return text;
}

}  // namespace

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

std::string spell(const Puzzle& puzzle) {
  std::string text = spellFigures(puzzle, asWritten(puzzle));
  for (const Given given : puzzle.givens)
    text += "; " + puzzle.letters[given.letter] + " = " + std::to_string(given.digit);
  return text;
}

std::string spell(const Puzzle& puzzle, const Assignment& digits) {
  return spellFigures(puzzle, [&](Cell cell) { return spellDigit(puzzle.digitOf(cell, digits)); });
}

std::string spellWithTitle(const Puzzle& puzzle) {
  return puzzle.title.empty() ? spell(puzzle) : puzzle.title + "\n" + spell(puzzle);
}

std::string typeset(const std::string& spelling) {
  std::string text;
  for (const char sign : spelling) text += sign == '*' ? "×" : (sign == '-' ? "−" : std::string_view(&sign, 1));
  return text;
}

}  // namespace alphametic
