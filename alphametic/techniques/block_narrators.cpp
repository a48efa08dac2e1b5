#include <fmt/format.h>

#include <cmath>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/narrators.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// Known digits in place of their letters.
CellSpeller asKnown(const Scene& scene) {
  return [&scene](Cell cell) {
    if (cell.isDigit()) return spellDigit(cell.index);
    const Variable variable = scene.structure.variableOf(cell);
    if (scene.board[variable].solved()) return spellDigit(scene.board[variable].min());
    return cell.kind == Cell::Kind::blank ? "?" : scene.structure.nameOf(variable);
  };
}

/// A side as it is written, or `fallback` if it is too long for a sentence.
std::string sideText(const Expression& side, const CellSpeller& cell, std::string_view fallback) {
  constexpr std::size_t longest = 48;
  const std::string text = typeset(spell(side, cell));
  return countCodePoints(text) <= longest ? text : std::string(fallback);
}

/// A bound as a whole number in the puzzle's base, or rounded the safe way where it is huge or a fraction.
std::string boundText(long double value, bool isUpper, int base) {
  constexpr long double longestWhole = 1e18L;
  if (std::abs(value) < longestWhole && value == std::floor(value)) {
    std::string digits;
    for (auto rest = static_cast<std::int64_t>(std::abs(value)); rest > 0 || digits.empty(); rest /= base) {
      digits.insert(0, spellDigit(static_cast<int>(rest % base)));
    }
    return (value < 0 ? "−" : "") + digits;
  }
  const long double unit = std::pow(10.0L, std::floor(std::log10(std::abs(value))) - 5);
  constexpr long double slack = 1e-7L;  // So that 2.5000000001 reads as 2.5.
  const long double rounded = (isUpper ? std::ceil(value / unit - slack) : std::floor(value / unit + slack)) * unit;
  std::string text = fmt::format("{:.6g}", std::abs(rounded) < 1e-300L ? 0 : rounded);
  if (const auto mark = text.find('e'); mark != std::string::npos) {
    text = fmt::format("{} × 10^{}", text.substr(0, mark), std::stoi(text.substr(mark + 1)));
  }
  return typeset(text) + (base == 10 ? "" : " in decimal");
}

Expression lastPlacesOf(Expression side, std::size_t places) {
  for (std::size_t at = 0; at < side.size(); ++at) {
    Word& word = side[at].word;
    const bool isExponent = at + 1 < side.size() && side[at + 1].operation == Operation::power;
    if (!isExponent && word.size() > places) word.erase(word.begin(), word.end() - static_cast<std::ptrdiff_t>(places));
  }
  return side;
}

bool divides(const Equality& equality) {
  const auto has = [](const Expression& side) {
    return std::any_of(side.begin(), side.end(), [](const Node& node) { return node.operation == Operation::divide; });
  };
  return has(equality.left) || has(equality.right);
}

/// " (which is 169)", for a side that has something to work out and all its digits.
std::string workedOut(const Scene& scene, const Expression& side) {
  const std::vector<int> unknowns = unknownsIn(scene.structure.puzzle, {side, {}});
  const auto isSolved = [&](int unknown) { return scene.board[scene.structure.unknowns[unknown]].solved(); };
  if (side.size() == 1 || !std::all_of(unknowns.begin(), unknowns.end(), isSolved)) return {};
  const auto value = spellValue(scene.structure.puzzle, side, scene.structure.digitsOn(scene.board));
  constexpr std::size_t longest = 20;
  return value && value->size() <= longest ? " (which is " + typeset(*value) + ")" : "";
}

std::string falseText(const Scene& scene, const Equality& equality) {
  const Assignment digits = scene.structure.digitsOn(scene.board);
  std::vector<std::string> halves;
  for (const Expression* side : {&equality.left, &equality.right}) {
    const std::string text =
        sideText(*side, asKnown(scene), side == &equality.left ? "the left side" : "the right side");
    const auto value = spellValue(scene.structure.puzzle, *side, digits);
    if (!value) return capitalised(text) + " has no exact value.";
    constexpr std::size_t longest = 60;
    if (value->size() > longest) return "With every digit known, the two sides are not equal.";
    halves.push_back(side->size() == 1 ? text : text + " = " + typeset(*value));
  }
  return fmt::format("The two sides differ: one is {}, and the other is {}.", halves[0], halves[1]);
}

std::string valuelessText(const Scene& scene, const Expression& part) {
  return capitalised(sideText(part, asKnown(scene), "a part of the equation")) +
         (part.back().operation == Operation::divide ? " divides by 0, so it has no value." : " has no exact value.");
}

}  // namespace

void narrateReason(const Scene& scene, const MultiplierReason& reason, Step& step) {
  using Finding = MultiplierReason::Finding;
  const Block& block = scene.structure.blocks[reason.block];
  const Variable multiplier = scene.structure.variableOf(block.above[1].word.front());
  step.block = reason.block;
  step.subjects = {multiplier};
  const CellSpeller cell = asWritten(scene.structure.puzzle);
  const std::string number = sideText({{Operation::word, block.above[0].word}}, cell, "the number");
  const std::string product = sideText(block.equality.right, cell, "the product");
  const std::string& name = scene.structure.nameOf(multiplier);
  const std::string noCopy = fmt::format("times 1 would only copy {}", number);
  std::string argument = fmt::format("Only times 1 copies a number, so {} = 1", name);
  if (reason.finding == Finding::noCopy) argument = fmt::format("{}, so {} is not 1", capitalised(noCopy), name);
  if (reason.finding == Finding::notZero) argument = fmt::format("Times 0 would give 0, so {} is not 0", name);
  if (reason.finding == Finding::neither)
    argument = fmt::format("Times 0 would give 0 and {}, so {} is not 0 or 1", noCopy, name);
  step.text = fmt::format("{} × {} gives {}. {}{}.", capitalised(number), name, product, argument,
                          step.contradiction ? ", which its candidates do not allow" : "");
}

void narrateReason(const Scene& scene, const EstimateReason& reason, Step& step) {
  const Equality& equality = scene.structure.blocks[reason.block].equality;
  step.block = reason.block;
  const bool leftIsSmaller = reason.left.high < reason.right.low;
  const int base = scene.structure.base();
  const auto half = [&](const Expression& side, Interval range, bool isSmaller, std::string_view fallback) {
    const std::string text = sideText(side, asKnown(scene), fallback);
    const std::string bound = boundText(isSmaller ? range.high : range.low, isSmaller, base);
    if (range.low == range.high) return text == bound ? std::string(fallback) + " is " + bound : text + " is " + bound;
    return fmt::format("{} is at {} {}", text, isSmaller ? "most" : "least", bound);
  };
  const std::string clash = half(equality.left, reason.left, leftIsSmaller, "the left side") + ", but " +
                            half(equality.right, reason.right, !leftIsSmaller, "the right side");
  if (!reason.struck) {
    step.text = "Even with the most favourable candidates, " + clash + ".";
    return;
  }
  const Variable variable = reason.struck->variable;
  step.subjects = {variable};
  step.text = fmt::format("If {}, then {}. So {}.",
                          narrowingText(scene.structure.nameOf(variable), scene.board[variable], reason.struck->values),
                          clash, conclusionText(scene.structure, scene.board, step.removed));
}

void narrateReason(const Scene& scene, const TrialReason& reason, Step& step) {
  const Equality& equality = scene.structure.blocks[reason.block].equality;
  step.block = reason.block;
  step.subjects = reason.variables;
  if (reason.places == 0 && reason.variables.empty()) {
    step.text = reason.valueless.empty() ? falseText(scene, equality) : valuelessText(scene, reason.valueless);
    return;
  }
  const auto places = reason.places == 0 ? SIZE_MAX : static_cast<std::size_t>(reason.places);
  const std::string left = sideText(lastPlacesOf(equality.left, places), asKnown(scene), "the left side") +
                           workedOut(scene, lastPlacesOf(equality.left, places));
  const std::string right = sideText(lastPlacesOf(equality.right, places), asKnown(scene), "the right side") +
                            workedOut(scene, lastPlacesOf(equality.right, places));
  const std::string ending = places == 1 ? "digit" : numberWord(places) + " digits";
  const std::string opening =
      reason.places == 0
          ? fmt::format("{} must equal {}.", capitalised(left), right)
          : fmt::format("Keep only the last {0} of each number: {1} and {2} must end in the same {0}{3}.", ending, left,
                        right, divides(equality) ? " once the divisions are multiplied out" : "");
  const std::string names = namesText(scene.structure, reason.variables);
  const std::string conclusion = conclusionText(scene.structure, scene.board, step.removed);
  std::vector<std::string> headings;
  for (const Variable variable : reason.variables) headings.push_back(scene.structure.nameOf(variable));
  if (step.contradiction && reason.variables.size() == 1) {
    step.text = fmt::format("{} {} can only be {}, and none of that works.", opening, names,
                            valuesText(scene.board[reason.variables.front()]));
  } else if (step.contradiction) {
    step.text =
        opening + (names.empty() ? " They do not." : fmt::format(" No choice of candidates for {} does that.", names));
  } else if (reason.fillings.size() > mostListed) {
    const Values& gone = step.removed.front();
    step.text = fmt::format("{} Of the {} ways to do that, none has {} = {}, so {}.", opening, reason.fillings.size(),
                            scene.structure.nameOf(gone.variable), valuesText(gone.values), conclusion);
  } else {
    const bool saysAll = reason.fillings.size() == 1 || headings.size() == 1;
    step.text = fmt::format("{} That works only with {}{}.", opening, fillingsText(headings, reason.fillings),
                            saysAll ? "" : ", so " + conclusion);
  }
}

}  // namespace alphametic
