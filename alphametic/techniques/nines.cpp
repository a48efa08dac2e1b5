// Casting out nines and elevens, or in another base the numbers on either side of it.

#include <algorithm>
#include <any>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// Something that is a multiple of the modulus.
struct Remainders {
  OpenEquation all;   ///< What the columns say.
  OpenEquation rest;  ///< The same once the open letters' total is used, which cancels most of them.
  Candidates free{};  ///< The digits that no letter has taken, if that total is used.
};

/// All columns added up, for elevens with alternating signs. The carries then drop out of the remainder.
class CastingOut final : public EquationRule, public TriedRule {
 public:
  CastingOut(Technique technique, const ColumnSum& total)
      : EquationRule(technique, total, total.structure().distinct),
        modulus(total.structure().base() + (technique == technique::nines ? -1 : 1)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const Remainders why = remaindersOn(board);
    const std::vector<Unknown>& unknowns = why.rest.unknowns;
    if (unknowns.size() > mostTried) return std::nullopt;
    const std::vector<Filling> ways = waysFor(why.rest);
    if (ways.empty()) return contradiction(why);
    std::vector<Values> removals;
    for (std::size_t at = 0; at < unknowns.size(); ++at) {
      const Candidates kept = valuesIn(ways, at);
      if (unknowns[at].isOnBoard())
        framework::addRemovals(removals, {{unknowns[at].variable, unknowns[at].values - kept}});
      for (const Variable letter :
           !unknowns[at].isOnBoard() && kept.solved() ? source().structure().distinct : std::vector<Variable>{})
        framework::addRemovals(removals, {{letter, kept}});
    }
    return conclude(board, std::move(removals), why);
  }

  /// In a table it is only ever a dead end.
  double effortOfCell() const override { return tuning::perCombinedCell; }
  bool fills(Variable /*variable*/) const override { return false; }
  bool listWays(const Board& board, std::uint64_t /*taken*/, std::size_t /*most*/,
                framework::Ways& /*ways*/) const override {
    const Structure& structure = source().structure();
    if (technique() != technique::nines || std::ssize(structure.distinct) + 1 < structure.base()) return false;
    const OpenEquation rest = remaindersOn(board).rest;
    return rest.unknowns.size() <= mostTried && waysFor(rest).empty();
  }

  Place place() const override {
    return {.block = source().structure().columns[source().parts().front().column].block, .kind = "nines"};
  }
  Text heading() const override {
    return say(modulus == 9 ? "nines" : (modulus == 11 ? "elevens" : "{modulus}s"), {{"modulus", modulus}});
  }
  Text opening(const Scene& /*scene*/) const override { return say("Cast out {nines}.", {{"nines", heading()}}); }
  Text deadEndText(const Scene& scene, const std::vector<Variable>& /*open*/) const override {
    const OpenEquation rest = remaindersOn(scene.board).rest;
    return say(rest.unknowns.empty() ? "the sides leave different remainders"
                                     : "no digits left make {sum} a multiple of {modulus}",
               {{"sum", sumText(scene, rest)}, {"modulus", modulus}});
  }

  static Text sumText(const Scene& scene, const OpenEquation& equation) {
    Text sum;
    const auto add = [&](std::int64_t weight, const Text& term) {
      sum = say(sum.empty() ? (weight > 0 ? "{term}" : "−{term}") : (weight > 0 ? "{sum} + {term}" : "{sum} − {term}"),
                {{"sum", sum}, {"term", term}});
    };
    for (const bool isAdded : {true, false}) {
      for (const Unknown& unknown : equation.unknowns) {
        const Text name = unknown.isOnBoard() ? nameText(scene.structure, unknown.variable) : "the unused digit";
        if ((unknown.weight > 0) == isAdded)
          add(unknown.weight, say(std::abs(unknown.weight) == 1 ? "{name}" : "{times} × {name}",
                                  {{"times", std::abs(unknown.weight)}, {"name", name}}));
      }
    }
    if (equation.constant != 0 || sum.empty()) add(1, equation.constant);
    return sum;
  }

  int modulus;

 private:
  static constexpr std::size_t mostTried = 2;

  /// With the smallest weights that leave the same remainders, most of them positive.
  OpenEquation reduced(OpenEquation equation) const {
    std::int64_t signs = 0;
    for (Unknown& unknown : equation.unknowns) {
      unknown.weight = (unknown.weight % modulus + modulus + modulus / 2) % modulus - modulus / 2;
      signs += unknown.weight;
    }
    std::erase_if(equation.unknowns, [](const Unknown& unknown) { return unknown.weight == 0; });
    for (Unknown& unknown : equation.unknowns) unknown.weight *= signs < 0 ? -1 : 1;
    equation.constant = ((signs < 0 ? -1 : 1) * equation.constant % modulus + modulus) % modulus;
    return equation;
  }

  Remainders remaindersOn(const Board& board) const {
    const Structure& structure = source().structure();
    const Candidates taken = structure.takenDigits(board);
    const OpenEquation all = reduced(source().open(board).without(taken));
    const Candidates free =
        Candidates::fromBits(structure.puzzle.digitRules.allowed & (digitBit(structure.base()) - 1)) - taken;
    OpenEquation whole = all;
    int spare = free.size();
    for (const Variable letter : structure.distinct) {
      if (board[letter].solved()) continue;
      --spare;
      if (!free.includes(board[letter] - taken)) return {all, all};
      if (all.placeOf(letter) == all.unknowns.size())
        whole.unknowns.push_back({letter, Unknown::Role::letter, 0, board[letter] - taken});
    }
    if (spare < 0 || spare > 1) return {all, all};
    if (spare == 1) whole.unknowns.push_back({{}, Unknown::Role::spareDigit, 0, free});
    const auto countWith = [&](std::int64_t weight) {
      return std::ranges::count_if(whole.unknowns,
                                   [&](const Unknown& one) { return one.isDistinct() && one.weight == weight; });
    };
    std::int64_t commonest = 0;
    for (const Unknown& unknown : whole.unknowns)
      commonest = countWith(unknown.weight) > countWith(commonest) ? unknown.weight : commonest;
    if (commonest == 0) return {all, all};
    for (Unknown& unknown : whole.unknowns) unknown.weight -= unknown.isDistinct() ? commonest : 0;
    whole.constant += commonest * std::accumulate(free.begin(), free.end(), 0);
    return {all, reduced(std::move(whole)), free};
  }

  std::vector<Filling> waysFor(const OpenEquation& equation) const {
    std::vector<Filling> ways{{}};
    for (const Unknown& unknown : equation.unknowns) {
      for (const Filling& start : std::exchange(ways, {})) {
        for (const int digit : unknown.values) {
          if (!start.empty() && start.front() == digit && unknown.isDistinct() &&
              equation.unknowns.front().isDistinct())
            continue;
          ways.emplace_back(start).push_back(digit);
        }
      }
    }
    std::erase_if(ways, [&](const Filling& way) { return balanceOf(equation, way) % modulus != 0; });
    return ways;
  }
};

void tellCastingOut(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const CastingOut&>(*deduction.source);
  const auto& [all, rest, free] = std::any_cast<const Remainders&>(deduction.reason);
  step.subjects = rest.variables();
  const bool hasSpare = std::ranges::any_of(rest.unknowns, [](const Unknown& unknown) { return !unknown.isOnBoard(); });
  const std::initializer_list<Argument> slots{{"nines", rule.heading()},
                                              {"modulus", rule.modulus},
                                              {"all", CastingOut::sumText(scene, all)},
                                              {"rest", CastingOut::sumText(scene, rest)},
                                              {"total", std::accumulate(free.begin(), free.end(), 0)}};
  const char* used =
      hasSpare ? "The open letters and the unused digit add up to {total}, which makes {rest} a multiple of {modulus}."
               : "The open letters add up to {total}, which makes {rest} a multiple of {modulus}.";
  const Text end = say(step.contradiction ? "*The digits left cannot do that*." : "So *{facts}*.",
                       {{"facts", factsText(scene, step.removed)}});
  const Text whole =
      say("Cast out {nines}: both sides leave the same remainder, so {all} is a multiple of {modulus}.", slots);
  step.text = free.empty() ? Text(whole).then(end)
                           : firstThatFits({Text(whole).then(say(used, slots)).then(end),
                                            say("Cast out {nines}.", slots).then(say(used, slots)).then(end)});
}

void addCastingOut(Technique technique, const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostColumns = 14;
  for (const Block& block : structure.blocks) {
    if (block.columnCount < 2 || block.columnCount > mostColumns || structure.base() < 4) continue;
    std::vector<ColumnSum::Part> parts;
    for (std::size_t column = block.columnCount; column-- > 0;)
      parts.push_back({block.firstColumn + column, technique == technique::elevens && column % 2 == 1 ? -1 : 1});
    if (block.kind != Block::Kind::product || block.above[1].word.front().isDigit())
      rules.add<CastingOut>(technique, ColumnSum(structure, std::move(parts)));
  }
}

void addNines(const Structure& structure, Rulebook& rules) { addCastingOut(technique::nines, structure, rules); }
void addElevens(const Structure& structure, Rulebook& rules) { addCastingOut(technique::elevens, structure, rules); }

}  // namespace

const TechniqueInfo technique::ninesEntry{
    .technique = nines,
    .id = "nines",
    .name = "Casting out nines",
    .role = Role::idea,
    .grade = 3,
    .effort = 4.5,
    .summary =
        "A number and the sum of its digits leave the same remainder on division by 9, and so do both sides of a sum. "
        "All ten digits add up to 45, which tells about one that is unused.",
    .example = "DELHI + IRAN = AFRICA",
    .addRules = addNines,
    .narrate = tellCastingOut,
    .isLuxury = true};

const TechniqueInfo technique::elevensEntry{
    .technique = elevens,
    .id = "elevens",
    .name = "Casting out elevens",
    .role = Role::idea,
    .grade = 3,
    .effort = 5.5,
    .summary =
        "Add and take away a number's digits in turn, from the units. What comes out leaves the same remainder on "
        "division by 11 as the number does.",
    .example = "BIRCH + ELDER = ORCHID",
    .addRules = addElevens,
    .narrate = tellCastingOut,
    .isLuxury = true};

}  // namespace alphametic
