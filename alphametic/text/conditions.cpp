#include "alphametic/text/conditions.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

Text shortQuantity(const Puzzle& puzzle, const Expression& side, const CellSpeller& cell) {
  constexpr std::size_t longest = 40;
  return {shortened(typeset(spellQuantity(puzzle, side, cell)), longest), Span::Mark::maths};
}

/// The lowest candidate of each letter, blank and carry.
Assignment valuesOn(const Scene& scene) {
  Assignment values = scene.structure.digitsOn(scene.board);
  for (const Variable carry : scene.structure.carries)
    values.push_back(scene.board[carry].empty() ? 0 : scene.board[carry].min());
  return values;
}

bool isKnownIn(const Scene& scene, const Expression& side) {
  return std::ranges::all_of(unknownsIn(scene.structure.puzzle, Equality{side, {}}),
                             [&](int letter) { return scene.board[variableOfUnknown(letter)].solved(); });
}

/// "3B"; once all is known, "3 + 4 = 7" or "34 (28 in decimal)".
Text knownQuantity(const Scene& scene, const Expression& side) {
  const Puzzle& puzzle = scene.structure.puzzle;
  Text written = shortQuantity(puzzle, side, asKnown(scene));
  if (!isKnownIn(scene, side) || unknownsIn(puzzle, Equality{side, {}}).empty()) return written;
  const Assignment digits = valuesOn(scene);
  Text decimal = shortQuantity(puzzle, withDigits(puzzle, side, digits), asWritten(puzzle));
  if (side.size() == 1 && side.front().word.size() == 1) return decimal;
  if (side.size() == 1)
    return puzzle.options.base == 10 ? written
                                     : say("{word} ({decimal} in decimal)", {{"word", written}, {"decimal", decimal}});
  const auto value = smallValueOf(puzzle, side, digits);
  return value && *value != INT64_MIN ? say("${work} = {value}$", {{"work", decimal}, {"value", *value}}) : decimal;
}

/// What follows "is", as if the condition were not denied.
Text qualityText(const Puzzle& puzzle, const Condition& condition, const Text& other) {
  constexpr std::array<const char*, 7> byKind{"less than {other}",
                                              "more than {other}",
                                              "equal to {other}",
                                              "a multiple of {other}",
                                              "prime",
                                              "a square",
                                              "a cube"};
  const char* pattern = byKind[static_cast<std::size_t>(condition.kind)];
  if (condition.kind == Condition::Kind::equals && !condition.isDenied) pattern = "{other}";
  if (condition.kind == Condition::Kind::remainder) {
    const bool isByTwo =
        unknownsIn(puzzle, Equality{condition.other, {}}).empty() && smallValueOf(puzzle, condition.other, {}) == 2;
    if (condition.rest != 0) pattern = "{rest} more than a multiple of {other}";
    if (isByTwo && condition.rest < 2) pattern = condition.rest == 0 ? "even" : "odd";
  }
  return say(pattern, {{"other", other}, {"rest", condition.rest}});
}

}  // namespace

Text quantityText(const Structure& structure, const Expression& side) {
  if (side.empty()) return {};
  const Word& word = side.back().word;
  if (word.size() == 1 && !word.front().isDigit()) return nameText(structure, structure.variableOf(word.front()));
  return shortQuantity(structure.puzzle, side, structure.written());
}

Text propertyText(const Structure& structure, const Condition& condition) {
  if (condition.kind == Condition::Kind::either) return {};
  return say(condition.isDenied ? "not {quality}" : "{quality}",
             {{"quality", qualityText(structure.puzzle, condition, quantityText(structure, condition.other))}});
}

Text conditionText(const Structure& structure, const Condition& condition) {
  if (condition.kind == Condition::Kind::either) {
    std::vector<Text> options;
    options.reserve(condition.options.size());
    for (const Condition& option : condition.options) options.push_back(conditionText(structure, option));
    return joined(options, " or ");
  }
  // By kind, as stated and as denied.
  constexpr std::array<std::array<const char*, 2>, 3> signs{{{"<", "≥"}, {">", "≤"}, {"=", "≠"}}};
  const auto kind = static_cast<std::size_t>(condition.kind);
  const Text subject = quantityText(structure, condition.subject);
  if (kind >= signs.size())
    return say("{subject} is {property}", {{"subject", subject}, {"property", propertyText(structure, condition)}});
  return say("${subject} {sign} {other}$", {{"subject", subject},
                                            {"sign", signs[kind][condition.isDenied ? 1 : 0]},
                                            {"other", quantityText(structure, condition.other)}});
}

Text failureText(const Scene& scene, const Condition& condition) {
  if (condition.kind == Condition::Kind::either)
    return condition.options.size() == 2 ? "neither of those holds" : "none of those holds";
  const Puzzle& puzzle = scene.structure.puzzle;
  for (const Expression* side : {&condition.subject, &condition.other}) {
    if (!side->empty() && isKnownIn(scene, *side) && !valueOf(puzzle, *side, valuesOn(scene)))
      return say("{side} has no exact value", {{"side", knownQuantity(scene, *side)}});
  }
  const bool isDecided = isKnownIn(scene, condition.subject) && isKnownIn(scene, condition.other);
  const char* pattern = condition.isDenied ? "{subject} would be {quality}" : "{subject} cannot be {quality}";
  if (isDecided) pattern = condition.isDenied ? "{subject} is {quality}" : "{subject} is not {quality}";
  const Text other = condition.other.empty() ? Text() : knownQuantity(scene, condition.other);
  const bool isSum = condition.subject.size() > 1 && isKnownIn(scene, condition.subject) &&
                     smallValueOf(puzzle, condition.subject, valuesOn(scene));
  return say(pattern, {{"subject", say(isSum ? "{subject}, which" : "{subject}",
                                       {{"subject", knownQuantity(scene, condition.subject)}})},
                       {"quality", qualityText(puzzle, condition, other)}});
}

bool spellsOut(const Structure& structure, const Condition& condition, const std::vector<Variable>& letters) {
  constexpr std::size_t longest = 12;
  if (condition.subject.empty()) return false;
  const Word& word = condition.subject.back().word;
  const auto isInWord = [&](Variable letter) {
    return std::ranges::any_of(word,
                               [&](Cell cell) { return !cell.isDigit() && structure.variableOf(cell) == letter; });
  };
  return word.size() > 1 && word.size() <= longest && std::ranges::all_of(letters, isInWord);
}

Text numberWith(const Scene& scene, const Condition& condition, const std::vector<Variable>& letters,
                const Filling& filling) {
  return spell(condition.subject.back().word, [&](Cell cell) {
    if (cell.isDigit()) return spellDigit(cell.index);
    const Variable letter = scene.structure.variableOf(cell);
    const auto open = std::ranges::find(letters, letter);
    return spellDigit(open == letters.end() ? scene.board[letter].min() : filling[open - letters.begin()]);
  });
}

}  // namespace alphametic
