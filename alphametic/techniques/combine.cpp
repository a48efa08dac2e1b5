#include "alphametic/techniques/combine.hpp"

#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

using Parts = std::vector<ColumnSum::Part>;

/// The effort of seeing where the equation comes from, beyond that of any combination.
double algebraOf(const ColumnSum& sum, const Board& board, bool isPair) {
  const Structure& structure = sum.structure();
  double effort = 0;
  for (const ColumnSum::Part& part : sum.parts()) {
    effort +=
        std::abs(part.times) == 1 ? 0 : (std::abs(part.times) == 2 ? tuning::perDoubling : tuning::perLargeFactor);
    if (structure.blockOf(part.column).kind == Block::Kind::product) effort += tuning::perDoubling;
  }
  const OpenEquation result = sum.open(board);
  for (const Unknown& unknown : result.unknowns) {
    // The tens that a pair of columns carry are no algebra.
    const std::int64_t weight =
        isPair && !unknown.isDigit() ? std::min<std::int64_t>(2, std::abs(unknown.weight)) : std::abs(unknown.weight);

    effort += weight <= 2 ? tuning::perWay * static_cast<double>(weight * weight)
                          : (weight == structure.base() ? tuning::perDoubling : tuning::perLargeFactor);
  }
  return effort + (result.digitCount() == mostTriedLetters ? tuning::perDoubling : 0);
}

/// Finds the combinations that a person might: small multiples that cancel a letter, or place values that cancel a
/// carry.
class Combiner {
 public:
  Combiner(const Structure& structure, const Block& block) : structure_(structure) {
    for (std::size_t index = block.firstColumn + block.columnCount; index-- > block.firstColumn;) {
      ColumnSum column(structure, {{index, 1}});
      if (!column.product() && column.terms().size() <= mostTerms && columns_.size() < mostColumns) {
        columns_.push_back(std::move(column));
      }
    }
  }

  void addTo(Rulebook& rules) {
    const std::vector<ColumnSum> pairs = extend(columns_);
    for (const ColumnSum& pair : pairs) {
      const auto isLetter = [](const ColumnSum::NetTerm& term) {
        return term.weight != 0 && term.role != Unknown::Role::carry;
      };
      if (heaviest(pair.parts()) <= 2 &&
          std::ranges::count_if(pair.terms(), isLetter) <= tuning::mostLettersCollected &&
          !structure_.readsBlanksAsNumbers && structure_.blockOf(pair.columns().front()).kind != Block::Kind::product) {
        rules.add<TriedCombination>(technique::combine, pair);
      } else {
        rules.add<Combination>(technique::combine, pair);
      }
    }
    for (const ColumnSum& triple : extend(pairs)) rules.add<Combination>(technique::combineThree, triple);
  }

 private:
  static constexpr std::size_t mostTerms = 8;
  static constexpr std::size_t mostColumns = 14;

  std::vector<ColumnSum> extend(const std::vector<ColumnSum>& sums) {
    std::vector<ColumnSum> larger;
    for (const ColumnSum& sum : sums) {
      for (const ColumnSum& column : columns_) {
        const auto isIt = [&](const ColumnSum::Part& part) { return part.column == column.parts().front().column; };
        if (std::none_of(sum.parts().begin(), sum.parts().end(), isIt)) addCancelling(sum, column, larger);
      }
    }
    std::stable_sort(larger.begin(), larger.end(),
                     [](auto& a, auto& b) { return heaviest(a.parts()) < heaviest(b.parts()); });
    return larger;
  }

  void addCancelling(const ColumnSum& sum, const ColumnSum& column, std::vector<ColumnSum>& larger) {
    for (const ColumnSum::NetTerm& mine : sum.terms()) {
      for (const ColumnSum::NetTerm& theirs : column.terms()) {
        if (mine.variable != theirs.variable || mine.weight == 0 || theirs.weight == 0) continue;
        Parts parts = sum.parts();
        for (ColumnSum::Part& part : parts) part.times *= theirs.weight;
        parts.push_back({column.parts().front().column, -mine.weight});
        normalise(parts);
        if (isNatural(parts) && seen_.insert(parts).second) larger.emplace_back(structure_, std::move(parts));
      }
    }
  }

  /// Leftmost column first and positive, with no common factor.
  static void normalise(Parts& parts) {
    std::sort(parts.rbegin(), parts.rend());
    std::int64_t divisor = 0;
    for (const ColumnSum::Part& part : parts) divisor = std::gcd(divisor, part.times);
    if (parts.front().times < 0) divisor = -divisor;
    for (ColumnSum::Part& part : parts) part.times /= divisor;
  }

  static std::int64_t heaviest(const Parts& parts) {
    std::int64_t times = 0;
    for (const ColumnSum::Part& part : parts) times = std::max(times, std::abs(part.times));
    return times;
  }

  bool isNatural(const Parts& parts) const {
    const std::int64_t base = structure_.base();
    return std::all_of(parts.begin(), parts.end(), [&](const ColumnSum::Part& part) {
      const std::int64_t times = std::abs(part.times);
      return times <= 2 || times == base || times == base * base;
    });
  }

  const Structure& structure_;
  std::vector<ColumnSum> columns_;
  std::set<Parts> seen_;
};

void addCombinations(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostBlocks = 16;
  for (std::size_t block = 0; block < std::min(mostBlocks, structure.blocks.size()); ++block) {
    Combiner(structure, structure.blocks[block]).addTo(rules);
  }
}

void addedWithPairs(const Structure& /*structure*/, Rulebook& /*rules*/) {}

/// "Tens: N + R, with any carry, is E + 10. As N = E + 1, R + carry = 9", if one of two columns is a plain relation.
std::optional<Premise> substitution(const Scene& scene, const ColumnSum& sum) {
  const Parts& parts = sum.parts();
  for (std::size_t at = 0; at < 2 && parts.size() == 2; ++at) {
    const OpenEquation relation = ColumnSum(scene.structure, {{parts[at].column, 1}}).open(scene.board);
    const std::size_t other = parts[1 - at].column;
    const OpenEquation result = sum.open(scene.board);
    const auto isCarryOut = [&](const Unknown& u) { return u.variable == scene.structure.columns[other].carryOut; };
    if (!isRelation(relation) || std::abs(parts[1 - at].times) != 1 ||
        std::ranges::any_of(result.unknowns, isCarryOut) || scene.structure.blockOf(other).kind != Block::Kind::sum)
      continue;
    Premise premise = columnPremise(scene, other);
    premise.text =
        say("{premise}; as {relation}, that means {result}",
            {{"premise", premise.text},
             {"relation", say("{relation} in {place}", {{"relation", collectedText(scene, relation)},
                                                        {"place", columnName(scene.structure, parts[at].column)}})},
             {"result", collectedText(premise.scene, result)}});
    premise.brief = say("Together, {columns} give {result}", {{"columns", columnsName(scene.structure, sum.columns())},
                                                              {"result", collectedText(premise.scene, result)}});
    return premise;
  }
  return std::nullopt;
}

void tellCombination(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& reason = std::any_cast<const EquationReason&>(deduction.reason);
  const ColumnSum& sum = *reason.source;
  const Scene naming{scene.structure, scene.board, {}, true};
  std::vector<Text> equations;
  for (const std::size_t column : sum.columns()) equations.push_back(equationText(naming, column));
  const OpenEquation result = sum.open(scene.board);
  const Premise added{
      naming,
      say("{Columns} say {equations}; {operation} leaves {result}",
          {{"columns", columnsName(scene.structure, sum.columns())},
           {"equations", listOf(equations)},
           {"operation", operationText(sum.parts())},
           {"result", collectedText(naming, result)}}),
      say("Together, {columns} give {result}",
          {{"columns", columnsName(scene.structure, sum.columns())}, {"result", collectedText(naming, result)}})};
  const Premise premise = substitution(scene, sum).value_or(added);
  tellArgument(premise, sum, reason.observations, step);
  // "…, that means D = 2" is its own conclusion.
  if (!step.contradiction && result.unknowns.size() == 1 && result.digitCount() == 1 &&
      std::abs(result.unknowns[0].weight) == 1 &&
      (scene.board[step.removed.front().variable] - step.removed.front().values).solved()) {
    step.text = asConclusion(premise.text, {{step.removed.front().variable, scene.board[step.removed.front().variable] -
                                                                                step.removed.front().values}});
    for (auto span = step.text.spans.rbegin(); span->mark == Span::Mark::maths; ++span)
      span->role = Span::Role::conclusion;
    step.text = firstThatFits(
        {say("{premise}.", {{"premise", step.text}}),
         say("Together, {columns} give *{facts}*.",
             {{"columns", columnsName(scene.structure, step.columns)}, {"facts", factsText(scene, step.removed)}})});
  }
  if (!step.contradiction && isRelation(result)) step.relation = collectedText(naming, result).plain();
}

}  // namespace

std::optional<Deduction> Combination::examine(const Board& board, Inquiry& /*inquiry*/) const {
  if (!appliesTo(board)) return std::nullopt;
  return tryOut(board, source().open(board), reason());
}

bool Combination::narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const {
  return !appliesTo(board) || narrowTo(board, source().open(board), removals);
}

std::vector<Offer> Combination::offers(const Board& board, Inquiry& inquiry) const {
  std::vector<Offer> offers = offerObservations(board, examine(board, inquiry));
  const double algebra = offers.empty() ? 0 : algebraOf(source(), board, technique() == technique::pairedColumns);
  for (Offer& offer : offers) offer.turning = algebra;
  return offers;
}

bool Combination::appliesTo(const Board& board) const {
  constexpr int mostCarries = 3;
  int letters = 0;
  int carries = 0;
  std::size_t cancelled = 0;
  for (const ColumnSum::NetTerm& term : source().terms()) {
    if (board[term.variable].solved()) continue;
    if (term.weight == 0) {
      ++cancelled;
    } else {
      ++(term.role == Unknown::Role::carry ? carries : letters);
    }
  }
  const std::size_t needed = technique() == technique::pairedColumns ? 2 : source().parts().size() - 1;
  return letters <= mostTriedLetters && carries <= mostCarries && cancelled >= needed;
}

Text operationText(const Parts& parts) {
  if (std::ranges::all_of(parts, [](const auto& part) { return part.times == 1; })) return "adding them";
  if (parts.size() == 2 && parts[0].times == 1 && parts[1].times == -1) return "taking one from the other";
  constexpr std::array<std::string_view, 3> ordinals{"first", "second", "third"};
  std::vector<Text> terms;
  for (const ColumnSum::Part& part : parts) {
    const std::int64_t times = std::abs(part.times);
    const Text term = say(times == 1 ? "the {nth}" : (times == 2 ? "twice the {nth}" : "{times} times the {nth}"),
                          {{"times", times}, {"nth", ordinals[terms.size()]}});
    terms.push_back(terms.empty() ? term : say(part.times > 0 ? "plus {term}" : "minus {term}", {{"term", term}}));
  }
  return joined(terms, " ");
}

const TechniqueInfo technique::combineEntry{.technique = combine,
                                            .id = "combine",
                                            .name = "Combine two columns",
                                            .role = Role::idea,
                                            .grade = 3,
                                            .effort = 3.6,
                                            .summary =
                                                "Each column is an equation. Add two, or take one from the other, so "
                                                "that letters cancel, and try what is left.",
                                            .example = "EASEL + ESSAY = CLASS",
                                            .addRules = addCombinations,
                                            .narrate = tellCombination,
                                            .isLuxury = true};

const TechniqueInfo technique::combineThreeEntry{
    .technique = combineThree,
    .id = "combine-three",
    .name = "Combine three columns",
    .role = Role::algebra,
    .grade = 3,
    .effort = 8,
    .summary = "The same with three columns, for letters that do not cancel between two.",
    .example = "BOARD + ERASER = SCHOOL",
    .addRules = addedWithPairs,
    .narrate = tellCombination,
    .isLuxury = true};

}  // namespace alphametic
