// Last digits of products that are worth knowing by heart.

#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "alphametic/techniques/number_rule.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

enum class Lore : std::uint8_t { ownSquare, square, timesFive, endsInFactor };

class KnownEnding final : public framework::Constraint {
 public:
  KnownEnding(const Structure& structure, std::size_t index, const Word& last)
      : Constraint(technique::knownEndings, lettersIn(structure, last)),
        block(index),
        cells(last),
        structure_(structure) {}

  std::vector<std::size_t> parts() const override {
    const Block& own = structure_.blocks[block];
    return own.columnCount == 0 ? std::vector<std::size_t>{} : std::vector{own.firstColumn};
  }

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const auto lore = loreOn(board);
    if (!lore) return std::nullopt;
    std::array<Candidates, 3> kept;
    for (const int first : digitsOf(board, 0)) {
      for (const int second : digitsOf(board, 1)) {
        const std::array digits{first, second, first * second % structure_.base()};
        for (std::size_t at = 0; at < 3 && digitsOf(board, 2).contains(digits[2]) && agree(digits); ++at)
          kept[at].insert(digits[at]);
      }
    }
    std::vector<Values> removals;
    for (std::size_t at = 0; at < 3; ++at) {
      if (!cells[at].isDigit())
        framework::addRemovals(removals, {{structure_.variableOf(cells[at]), digitsOf(board, at) - kept[at]}});
    }
    // A dead end is plainer in the words of its column.
    return kept[0].empty() ? std::nullopt : conclude(board, std::move(removals), *lore);
  }

  std::size_t block;
  Word cells;  ///< The last of the two factors and of the product.

 private:
  static std::vector<Variable> lettersIn(const Structure& structure, const Word& cells) {
    std::set<Variable> letters;
    for (const Cell cell : cells) {
      if (!cell.isDigit()) letters.insert(structure.variableOf(cell));
    }
    return {letters.begin(), letters.end()};
  }

  Candidates digitsOf(const Board& board, std::size_t at) const {
    return cells[at].isDigit() ? Candidates{cells[at].index} : board[structure_.variableOf(cells[at])];
  }

  bool agree(const std::array<int, 3>& digits) const {
    const auto mustDiffer = [&](std::size_t at) {
      return !cells[at].isDigit() && structure_.isDistinct(structure_.variableOf(cells[at]));
    };
    for (std::size_t one = 0, other = 2; one < 3; other = one++) {
      if (cells[one] == cells[other] ? digits[one] != digits[other]
                                     : digits[one] == digits[other] && mustDiffer(one) && mustDiffer(other))
        return false;
    }
    return true;
  }

  std::optional<Lore> loreOn(const Board& board) const {
    const auto isOpen = [&](std::size_t at) { return !digitsOf(board, at).solved(); };
    if (cells[0] == cells[1] && isOpen(0) && isOpen(2)) return cells[0] == cells[2] ? Lore::ownSquare : Lore::square;
    if (digitsOf(board, isOpen(0) ? 1 : 0) == Candidates{5} && isOpen(0) != isOpen(1)) return Lore::timesFive;
    const auto repeats = [&](std::size_t at) {
      return cells[at] == cells[2] && isOpen(at) && !digitsOf(board, 1 - at).contains(1) &&
             (isOpen(1 - at) || digitsOf(board, 1 - at) == Candidates{6});
    };
    return repeats(0) || repeats(1) ? std::optional(Lore::endsInFactor) : std::nullopt;
  }

  const Structure& structure_;
};

void tellKnownEnding(const Scene& scene, const Deduction& deduction, Step& step) {
  constexpr std::array lore{
      "Only 0, 1, 5 and 6 end in themselves when they are squared",
      "A square ends in 0, 1, 4, 5, 6 or 9, and those of 0, 1, 5 and 6 end in themselves",
      "5 times an even digit ends in 0, and 5 times an odd digit in 5",
      "Apart from 0 and from times 1, only an even digit times 6, or 5 times an odd digit, ends in itself"};
  const auto& rule = static_cast<const KnownEnding&>(*deduction.source);
  const auto named = [&](Cell cell) {
    const Candidates digits = cell.isDigit() ? Candidates{cell.index} : scene.board[scene.structure.variableOf(cell)];
    return digits.solved() ? Text(digits.min()) : nameText(scene.structure, scene.structure.variableOf(cell));
  };
  step.block = rule.block;
  step.text = say("{Place}: ${first} × {second}$ ends in {last}. {lore}, so *{facts}*.",
                  {{"place", step.columns.empty() ? "last digits" : placeName(scene.structure, step.columns.front())},
                   {"first", named(rule.cells[0])},
                   {"second", named(rule.cells[1])},
                   {"last", named(rule.cells[2])},
                   {"lore", lore[static_cast<std::size_t>(std::any_cast<Lore>(deduction.reason))]},
                   {"facts", factsText(scene, step.removed)}});
}

void addKnownEndings(const Structure& structure, Rulebook& rules) {
  for (const NumberEquation& equation : structure.numberEquations) {
    if (structure.base() != 10 || !equation.isProduct() || equation.isOfFigure) continue;
    Word last;
    for (const std::size_t number : equation.numbers) last.push_back(structure.numbers[number].cells.back());
    if (!std::ranges::all_of(last, &Cell::isDigit)) rules.add<KnownEnding>(structure, equation.block, last);
  }
}

}  // namespace

const TechniqueInfo technique::knownEndingsEntry{
    .technique = knownEndings,
    .id = "known-endings",
    .name = "Endings to know",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.1,
    .summary = "A square ends in 0, 1, 4, 5, 6 or 9. Times 5 ends in 0 or 5. An even digit times 6 ends in itself.",
    .example = "ABC * C = BBAC",
    .addRules = addKnownEndings,
    .narrate = tellKnownEnding};

}  // namespace alphametic
