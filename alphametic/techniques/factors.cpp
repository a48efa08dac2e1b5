// What a product's pattern or value says about its factors.

#include <algorithm>
#include <any>
#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/number_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// A number as the weight of each open unknown, and under the key -1 what its known digits come to.
using PlaceWeights = std::map<int, std::int64_t>;

PlaceWeights placeWeightsOf(const Structure& structure, const Board& board, const Number& number) {
  PlaceWeights weights;
  std::int64_t place = 1;
  for (auto cell = number.cells.rbegin(); cell != number.cells.rend(); ++cell, place *= structure.base()) {
    const Candidates digits = cell->isDigit() ? Candidates{cell->index} : board[structure.variableOf(*cell)];
    if (digits != Candidates{0})
      weights[digits.solved() ? -1 : structure.puzzle.unknownOf(*cell)] += place * (digits.solved() ? digits.min() : 1);
  }
  return weights;
}

std::vector<std::int64_t> primesOf(std::int64_t value) {
  std::vector<std::int64_t> primes;
  for (std::int64_t prime = 2; prime * prime <= value; ++prime) {
    for (; value % prime == 0; value /= prime) primes.push_back(prime);
  }
  if (value > 1) primes.push_back(value);
  return primes;
}

struct FactorReason {
  enum class Finding : std::uint8_t { cancels, multiples, pairs };
  Finding finding = Finding::pairs;
  std::int64_t factor = 1;  ///< The product is this many times a factor, or else a multiple of it.
  std::size_t subject = 0;  ///< The factor that is left by cancelling, or that has the prime.
  FactorSieve sieve{};
};

class Factors final : public NumberRule {
 public:
  using NumberRule::NumberRule;

  std::vector<Offer> offers(const Board& board, Inquiry& /*inquiry*/) const override {
    constexpr std::int64_t largestFactorised = 10'000'000;
    NumberBoard numbers(structure(), board);
    if (numbers.isKnown(number(0)) || numbers.isKnown(number(1))) return {};
    const PlaceWeights product = placeWeightsOf(structure(), board, number(2));
    for (const std::size_t kept : {0, 1}) {
      if (auto step = cancel(board, product, kept)) return {{std::move(*step)}};
    }
    std::int64_t common = 0;
    for (const auto& entry : product) common = std::gcd(common, entry.second);
    if (common < 2 || common > largestFactorised) return {};
    const std::int64_t prime = primesOf(common).back();
    const FactorSieve sieve =
        prime > structure().base() ? FactorSieve{prime} : FactorSieve{1, numbers.valueOf(number(2))};
    // Times 0, a factor need not have the prime.
    if (sieve.product < 0 || (sieve.prime > 1 && numbers.rangeOf(number(2)).low == 0)) return {};
    const auto ways = waysOn(board, tuning::mostWaysSaid, sieve);
    auto step = ways ? keepWays(board, *ways, FactorReason{FactorReason::Finding::pairs, common, 0, sieve})
                     : keepMultiples(board, common, sieve);
    return step ? std::vector<Offer>{{std::move(*step), ways ? effortOf(*ways) : 0}} : std::vector<Offer>{};
  }

  /// Nothing if they are too many to list.
  std::optional<std::vector<std::int64_t>> multiplesFor(const Board& board, std::size_t at, std::int64_t prime) const {
    NumberBoard numbers(structure(), board);
    const Range range = numbers.rangeOf(number(at));
    const std::int64_t inRange = (range.high - range.low) / prime;
    if (static_cast<double>(inRange) > tuning::mostHiddenTries + tuning::mostNumbersListed) return std::nullopt;
    std::vector<std::int64_t> values;
    for (std::int64_t value = (range.low + prime - 1) / prime * prime; value <= range.high; value += prime) {
      if (!numbers.rangeOf(number(at), {value, value}).empty()) values.push_back(value);
    }
    return values.size() <= tuning::mostNumbersListed ? std::optional(values) : std::nullopt;
  }

 private:
  /// CDCD is 101 × CD, so what multiplies CD is 101.
  std::optional<Deduction> cancel(const Board& board, const PlaceWeights& product, std::size_t kept) const {
    PlaceWeights other = placeWeightsOf(structure(), board, number(1 - kept));
    if (product.empty() || NumberBoard(structure(), board).rangeOf(number(1 - kept)).low == 0) return std::nullopt;
    const std::int64_t times = product.begin()->second / other.begin()->second;
    for (auto& entry : other) entry.second *= times;
    if (other != product) return std::nullopt;
    const FactorReason why{FactorReason::Finding::cancels, times, kept};
    if (NumberBoard(structure(), board).rangeOf(number(kept), {times, times}).empty()) return contradiction(why);
    return conclude(board, removalsOutside(structure(), board, number(kept), {times, times}), why);
  }

  /// Where one factor is a single digit, the other has the prime.
  std::optional<Deduction> keepMultiples(const Board& board, std::int64_t common, FactorSieve sieve) const {
    const std::size_t at = number(0).cells.size() == 1 ? 1 : 0;
    const auto own = number(at).variable;
    if (sieve.prime == 1 || !own || number(1 - at).cells.size() > 1 ||
        NumberBoard(structure(), board).rangeOf(number(1 - at)).low == 0)
      return std::nullopt;
    const auto values = multiplesFor(board, at, sieve.prime);
    if (!values || values->empty() ||
        NumberBoard(structure(), board).valuesOf(number(at), values->size()).size() == values->size())
      return std::nullopt;
    Candidates gone = board[*own];
    for (const std::int64_t value : *values) gone = gone - Candidates{static_cast<int>(value)};
    return conclude(board, {{*own, gone}}, FactorReason{FactorReason::Finding::multiples, common, at, sieve});
  }
};

/// "TTT is 3 × 37 × T", or "ABAB is a multiple of 101".
Text factorisedText(const Scene& scene, const Number& product, std::int64_t common) {
  const int base = scene.structure.base();
  std::vector<Text> factors;
  for (const std::int64_t prime : primesOf(common)) factors.push_back(figuresText(base, prime));
  const PlaceWeights weights = placeWeightsOf(scene.structure, scene.board, product);
  if (weights.size() == 1 && weights.begin()->first >= 0)
    factors.push_back(nameText(scene.structure, scene.structure.unknowns[weights.begin()->first]));
  return say(weights.size() == 1 ? "{product} is ${factors}$" : "{product} is a multiple of ${factors}$",
             {{"product", numberName(scene, product)}, {"factors", joined(factors, " × ")}});
}

void tellCancelling(const Scene& scene, const Factors& rule, const FactorReason& why, Step& step) {
  const Number& cancelled = rule.number(1 - why.subject);
  const bool isPlainlyPositive = std::ranges::any_of(cancelled.cells, [&](Cell cell) {
    if (cell.isDigit()) return cell.index != 0;
    const Variable unknown = scene.structure.variableOf(cell);
    return !(scene.board[unknown].solved() ? scene.board[unknown] : assumedValues(scene, unknown)).contains(0);
  });
  const Text letters = solvedLettersText(scene, step);
  const Text found = rangeText(scene, rule.number(why.subject), {why.factor, why.factor}, Claim::Kind::conclusion);
  const char* outcome = letters.empty() ? "*{found}*" : "{found}, so *{letters}*";
  step.text =
      say("{Equation}, and {product} is ${times} × {cancelled}$. Divide both sides by {divisor}: {outcome}.",
          {{"equation", numberEquationText(scene, rule.equation())},
           {"product", numberName(scene, rule.number(2))},
           {"times", figuresText(scene.structure.base(), why.factor)},
           {"cancelled", numberName(scene, cancelled)},
           {"divisor", isPlainlyPositive ? numberName(scene, cancelled)
                                         : say("it, as {positive}",
                                               {{"positive", rangeText(scene, cancelled, {1}, Claim::Kind::premise)}})},
           {"outcome", say(step.contradiction ? "{found}, which *{left} cannot make*" : outcome,
                           {{"found", found}, {"letters", letters}, {"left", candidatesText()}})}});
}

void tellFactors(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const Factors&>(numberRuleBehind(deduction, step));
  const auto& why = std::any_cast<const FactorReason&>(deduction.reason);
  if (why.finding == FactorReason::Finding::cancels) return tellCancelling(scene, rule, why, step);
  const int base = scene.structure.base();
  const bool isOneDigit = rule.number(0).cells.size() == 1 || rule.number(1).cells.size() == 1;
  const Text longer = numberName(scene, rule.number(rule.number(0).cells.size() == 1 ? 1 : 0));
  const char* pattern =
      isOneDigit ? "{Equation}, and {factorised}. As {prime} is prime, {longer} is a multiple of it."
                 : "{Equation}, and {factorised}. As {prime} is prime, {first} or {second} is a multiple of it.";
  const auto opening = [&](const Text& equation) {
    return say(why.sieve.prime == 1 ? "{Equation}, and {factorised}. Go through its factor pairs." : pattern,
               {{"equation", equation},
                {"factorised", factorisedText(scene, rule.number(2), why.factor)},
                {"prime", figuresText(base, why.sieve.prime)},
                {"longer", longer},
                {"first", numberName(scene, rule.number(0))},
                {"second", numberName(scene, rule.number(1))}});
  };
  Text outcome;
  if (why.finding == FactorReason::Finding::pairs) {
    outcome = onlyTheseWays(scene, rule, why.sieve, step);
  } else {
    const Values& gone = deduction.removals.front();
    const Candidates kept = scene.board[gone.variable] - gone.values;
    outcome = say(
        "{Left} allow only *{values}*.",
        {{"left", candidatesText()}, {"values", asConclusion(valuesText(kept, "or", base), {{gone.variable, kept}})}});
  }
  step.text = firstThatFits({opening(numberEquationText(scene, rule.equation())).then(outcome),
                             opening("look at the product").then(outcome)});
}

void addFactors(const Structure& structure, Rulebook& rules) {
  for (const NumberEquation& equation : structure.numberEquations) {
    if (equation.isProduct()) rules.add<Factors>(technique::factors, structure, equation);
  }
}

}  // namespace

const TechniqueInfo technique::factorsEntry{.technique = factors,
                                            .id = "factors",
                                            .name = "Factors",
                                            .role = Role::idea,
                                            .grade = 2,
                                            .effort = 2.1,
                                            .summary =
                                                "AAA is 3 × 37 × A, and ABAB is 101 × AB. A prime in the product is in "
                                                "one of its factors, and a known product has few factor pairs.",
                                            .example = "AB * C = AAA",
                                            .addRules = addFactors,
                                            .narrate = tellFactors,
                                            .isLuxury = true,
                                            .statesPremises = true};

}  // namespace alphametic
