#include "alphametic/puzzle/spelling.hpp"

namespace alphametic {
namespace {

enum class Binding : std::uint8_t { sum, product, sign, power, word };

struct Phrase {
  std::string text;
  Binding binding = Binding::word;

  std::string bracketedIf(bool needed) && { return needed ? "(" + text + ")" : std::move(text); }
};

Phrase combined(Phrase left, Operation operation, Phrase right) {
  const bool isPower = operation == Operation::power;
  const bool isSum = operation == Operation::add || operation == Operation::subtract;
  const Binding binding = isPower ? Binding::power : (isSum ? Binding::sum : Binding::product);
  const bool bracketLeft = isPower ? left.binding <= binding : left.binding < binding;
  const bool bracketRight =
      right.binding == Binding::sign || (isPower ? right.binding < binding : right.binding <= binding);
  std::string text = std::move(left).bracketedIf(bracketLeft);
  switch (operation) {
    case Operation::add: text += " + "; break;
    case Operation::subtract: text += " - "; break;
    case Operation::multiply: text += " * "; break;
    case Operation::divide: text += " / "; break;
    default: text += "^"; break;
  }
  text += std::move(right).bracketedIf(bracketRight);
  return {std::move(text), binding};
}

std::string spellEquations(const Puzzle& puzzle, const CellSpeller& cell) {
  std::string text;
  for (const Equation& equation : puzzle.equations) {
    if (!text.empty()) text += "; ";
    text += spell(equation.sides.front(), cell);
    for (std::size_t row = 0; row < equation.partialProducts.size(); ++row) {
      text += (row == 0 ? " = [" : ", ") + spell(equation.partialProducts[row], cell);
    }
    if (!equation.partialProducts.empty()) text += "]";
    for (std::size_t side = 1; side < equation.sides.size(); ++side) text += " = " + spell(equation.sides[side], cell);
  }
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
  for (const Node& node : expression) {
    if (node.operation == Operation::word) {
      stack.push_back({spell(node.word, cell)});
      continue;
    }
    Phrase last = std::move(stack.back());
    stack.pop_back();
    if (node.operation == Operation::negate) {
      const bool bracketed = last.binding <= Binding::sign;
      stack.push_back({"-" + std::move(last).bracketedIf(bracketed), Binding::sign});
    } else {
      stack.back() = combined(std::move(stack.back()), node.operation, std::move(last));
    }
  }
  return std::move(stack.back().text);
}

std::string spell(const Puzzle& puzzle) {
  std::string text = spellEquations(puzzle, asWritten(puzzle));
  for (const Given given : puzzle.givens)
    text += "; " + puzzle.letters[given.letter] + " = " + std::to_string(given.digit);
  return text;
}

std::string spell(const Puzzle& puzzle, const Assignment& digits) {
  return spellEquations(puzzle, [&](Cell cell) { return spellDigit(puzzle.digitOf(cell, digits)); });
}

std::string spellWithTitle(const Puzzle& puzzle) {
  return puzzle.title.empty() ? spell(puzzle) : puzzle.title + "\n" + spell(puzzle);
}

std::string typeset(const std::string& spelling) {
  std::string text;
  for (const char character : spelling) {
    if (character == '*') {
      text += "×";
    } else if (character == '-') {
      text += "−";
    } else {
      text += character;
    }
  }
  return text;
}

}  // namespace alphametic
