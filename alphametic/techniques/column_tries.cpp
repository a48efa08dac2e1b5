#include "alphametic/techniques/column_tries.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

bool mustAllDiffer(const Structure& structure, const std::vector<Variable>& letters) {
  return std::ranges::all_of(letters, [&](Variable letter) { return structure.isDistinct(letter); });
}

/// Why a column fails, if that takes no search among the digits left.
std::optional<Text> arithmeticDeadEnd(const Scene& scene, std::size_t column, OpenEquation equation,
                                      const std::vector<Variable>& letters) {
  const Structure& structure = scene.structure;
  if (equation.digitCount() == 1) {
    const Variable letter = equation.unknowns.front().variable;
    const Candidates needed = digitsNeeded(equation, 0, structure.base());
    const Candidates taken = structure.isDistinct(letter) ? needed & structure.takenDigits(scene.board) : Candidates{};
    const char* cause = taken.empty() ? "ruled out" : (taken == needed ? "taken" : "taken or ruled out");
    if (needed == Candidates{0} && taken.empty() && structure.isLeading(letter)) cause = "but starts a number";
    if (!needed.empty() && ((needed - taken) & scene.board[letter]).empty()) {
      return say("{name} would be {needed}, {cause}",
                 {{"name", nameText(structure, letter)},
                  {"needed", valuesText(needed)},
                  {"cause", asPremise(cause, {{letter, structure.start[letter] - (needed - taken)}})}});
    }
  }
  for (Unknown& unknown : equation.unknowns) {
    if (unknown.isDigit())
      unknown = {unknown.variable, Unknown::Role::blank, unknown.weight, structure.start[unknown.variable]};
  }
  const auto anyDigits = listFillings(equation, 40);
  if (anyDigits && anyDigits->empty()) return columnText(scene, column, Mood::denied);
  const auto repeats = [](const Filling& filling) { return filling[0] == filling[1]; };
  if (anyDigits && equation.digitCount() == 2 && letters.size() == 2 && mustAllDiffer(structure, letters) &&
      std::ranges::all_of(*anyDigits, repeats))
    return say("{letters} would be equal", {{"letters", namesText(structure, letters)}});
  return std::nullopt;
}

Text leftoversText(const Scene& scene, std::size_t column, const std::vector<Variable>& letters) {
  const Structure& structure = scene.structure;
  const Argument claim{"claim", columnText(scene, column, Mood::wished)};
  if (letters.size() == 1 || !mustAllDiffer(structure, letters))
    return say(letters.size() == 1 ? "no digit left makes {claim}" : "no digits left make {claim}", {claim});
  Candidates left;
  for (const Variable letter : letters) left = left | (scene.board[letter] - structure.takenDigits(scene.board));
  if (left.empty()) return say("no digit is left for {letters}", {{"letters", namesText(structure, letters)}});
  std::vector<Values> pool;
  pool.reserve(letters.size());
  for (const Variable letter : letters) pool.push_back({letter, left});
  const char* pattern =
      left.size() == std::ssize(letters) ? "{left} cannot make {claim}" : "no {count} of {left} make {claim}";
  return say(left.size() < std::ssize(letters) ? "{letters} have only {left} between them" : pattern,
             {{"left", asPremise(valuesText(left, "and"), std::move(pool))},
              {"count", numberWord(letters.size())},
              claim,
              {"letters", namesText(structure, letters)}});
}

}  // namespace

TriedColumn::TriedColumn(ColumnSum sum) : sum_(std::move(sum)) {
  constexpr std::size_t mostCompared = 8;
  const std::vector<ColumnSum::NetTerm>& terms = sum_.terms();
  for (std::size_t one = 0; one < std::min(terms.size(), mostCompared) && !sum_.product(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (terms[one].role != Unknown::Role::carry && terms[one].weight == terms[other].weight)
        alikePairs_.emplace_back(terms[one].variable, terms[other].variable);
    }
  }
}

double TriedColumn::effortOfCell() const { return isOneColumn() ? 0 : tuning::perCombinedCell; }

bool TriedColumn::fills(Variable variable) const {
  return isOneColumn() || std::ranges::find(sum_.terms(), variable, &ColumnSum::NetTerm::variable)->weight != 0;
}

TriedRule::Place TriedColumn::place() const {
  const std::size_t block = sum_.structure().columns[column()].block;
  return isOneColumn() ? Place{column(), block} : Place{.block = block, .combined = sum_.parts()};
}

Text TriedColumn::heading() const {
  const Structure& structure = sum_.structure();
  if (isOneColumn()) return placeName(structure, column());
  const auto named = [&](const ColumnSum::Part& part) {
    return say(std::abs(part.times) == 1 ? "{place}" : "{times} × {place}",
               {{"times", std::abs(part.times)}, {"place", placeName(structure, part.column)}});
  };
  return say(sum_.parts().back().times > 0 ? "{first} + {second}" : "{first} − {second}",
             {{"first", named(sum_.parts().front())}, {"second", named(sum_.parts().back())}});
}

Text TriedColumn::premise(const Scene& scene) const {
  return isOneColumn() ? Text() : collectedText({scene.structure, scene.board, {}, true}, sum_.open(scene.board));
}

Text TriedColumn::wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const {
  const Structure& structure = scene.structure;
  if (!isOneColumn()) return fillingText({structure, scene.board, {}, true}, open, way);

  const Board filled = filledWith(scene.board, open, way);
  // Blanks have no names that fit a cell.
  const bool asSum = structure.readsBlanksAsNumbers && !structure.isLetter(open.front()) &&
                     canBeWorkedOut(scene.on(filled), column()) &&
                     arithmeticText(scene.on(filled), column()).quantities() > 1;
  return asSum ? arithmeticText(scene.on(filled), column()) : fillingText(scene, open, way);
}

bool TriedColumn::listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const {
  return forEachFilling(sum_.open(board, isOneColumn()).without(Candidates::fromBits(taken)),
                        [&](const Filling& filling) {
                          ways.add(filling);
                          return ways.count <= most;
                        });
}

std::optional<double> TriedColumn::triesAmong(std::span<const int> choices) const {
  std::array<int, 8> open{};
  std::size_t count = 0;
  std::size_t blanks = 0;
  double carried = 1;  // In two columns together, a carry that can be more than 1 has to be tried too.
  for (const ColumnSum::NetTerm& term : sum_.terms()) {
    const int own = choices[indexOf(term.variable)];
    if (term.role == Unknown::Role::carry && own > 2 && term.weight != 0 && !isOneColumn()) carried *= own - 1;
    if (term.role == Unknown::Role::carry || choices[indexOf(term.variable)] == 0 ||
        (term.weight == 0 && !isOneColumn()))
      continue;
    blanks += sum_.structure().isLetter(term.variable) ? 0 : 1;
    if (count == open.size()) return 1e9;
    open[count++] = choices[indexOf(term.variable)];
  }
  if (sum_.structure().leavesToRows(column(), blanks)) return 1e9;
  const auto isOpen = [&](const auto& pair) {
    return choices[indexOf(pair.first)] > 0 && choices[indexOf(pair.second)] > 0;
  };
  return carried * triesToFill({open.data(), count}, count > 2 && std::ranges::any_of(alikePairs_, isOpen));
}

Text TriedColumn::opening(const Scene& scene) const {
  if (!isOneColumn()) {
    return say("Together, {columns} give {equation}. Try each way.",
               {{"columns", columnsName(scene.structure, sum_.columns())}, {"equation", premise(scene)}});
  }
  return say("{premise}. Try each way.", {{"premise", columnPremise(scene, column()).text}});
}

Text TriedColumn::deadEndText(const Scene& scene, const std::vector<Variable>& open) const {
  if (!isOneColumn()) {
    return say(open.empty() ? "{equation} is false" : "nothing left makes {equation}", {{"equation", premise(scene)}});
  }
  std::vector<Variable> letters = open;
  std::erase_if(letters, [&](Variable variable) { return scene.structure.isCarry(variable); });
  const auto plain = arithmeticDeadEnd(scene, column(), sum_.open(scene.board), letters);
  return plain ? *plain : leftoversText(scene, column(), letters);
}

}  // namespace alphametic
