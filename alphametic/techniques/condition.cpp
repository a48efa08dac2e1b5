// Conditions argued by the digits and the numbers that fit them.
#include <algorithm>
#include <numeric>

#include "alphametic/columns/fits.hpp"
#include "alphametic/techniques/demand_rule.hpp"
#include "alphametic/techniques/points.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

struct FitReason {
  std::vector<Variable> open;
  std::vector<Filling> fillings;
  double tries = 0;
};

/// Keeps the digits that are in some way to meet a demand, if the ways are few enough to list.
class Fitting final : public DemandRule {
 public:
  using DemandRule::DemandRule;

  std::optional<Deduction> examineDemand(const Board& board) const override {
    constexpr std::size_t mostNumbers = 24;
    constexpr std::size_t mostRows = 12;
    FitReason reason;
    std::ranges::copy_if(watched(), std::back_inserter(reason.open), [&](Variable v) { return !board[v].solved(); });
    const bool isOneLetter = reason.open.size() <= 1;
    if (technique() == (isOneLetter ? technique::fittingNumbers : technique::condition)) return std::nullopt;

    const std::size_t most =
        isOneLetter ? SIZE_MAX : (spellsOut(structure(), demand().claim, reason.open) ? mostNumbers : mostRows);
    auto fits = fitsOf(structure(), demand(), letterDigitsOn(structure(), board), reason.open, most);
    if (!fits) return std::nullopt;
    reason.fillings = std::move(fits->fillings);
    reason.tries = fits->tries;
    if (reason.fillings.empty()) return contradiction(std::move(reason));
    std::vector<Values> removals;
    removals.reserve(reason.open.size());
    for (std::size_t at = 0; at < reason.open.size(); ++at)
      removals.push_back({reason.open[at], board[reason.open[at]] - valuesIn(reason.fillings, at)});
    return conclude(board, std::move(removals), std::move(reason));
  }
};

/// Primes, squares and cubes end in only some digits.
class LastDigit final : public DemandRule {
 public:
  LastDigit(const Structure& structure, const Demand& demand) : DemandRule(technique::ending, structure, demand) {
    const int base = structure.base();
    for (int digit = 0; digit < base; ++digit) {
      if (demand.claim.kind == Condition::Kind::square) endings.insert(digit * digit % base);
      if (demand.claim.kind == Condition::Kind::cube) endings.insert(digit * digit * digit % base);
      if (demand.claim.kind == Condition::Kind::prime && std::gcd(digit, base) == 1) endings.insert(digit);
    }
    for (int rest = base, factor = 2; rest > 1 && demand.claim.kind == Condition::Kind::prime; ++factor) {
      for (; rest % factor == 0; rest /= factor) exceptions.insert(factor);
    }
  }

  std::optional<Deduction> examineDemand(const Board& board) const override {
    Candidates kept = endings;
    for (const int prime : mayBeException(board) ? exceptions : Candidates{}) kept.insert(prime % structure().base());
    return conclude(board, {{lastLetter(), board[lastLetter()] - kept}});
  }

  Variable lastLetter() const { return structure().variableOf(demand().claim.subject.front().word.back()); }

  bool mayBeException(const Board& board) const {
    const auto digitsOf = [&](int letter) { return board[structure().unknowns[letter]].bits(); };
    return !exceptions.empty() &&
           IntervalEvaluator(structure().puzzle).bound(demand().claim.subject, digitsOf).low <= exceptions.max();
  }

  Candidates endings;
  Candidates exceptions;  ///< The primes that divide the base end in other digits.
};

void tellLastDigit(const Scene& scene, const LastDigit& rule, Step& step) {
  const Condition& claim = rule.demand().claim;
  const Variable last = rule.lastLetter();
  step.subjects = {last};
  const char* lore =
      rule.exceptions.empty() ? "{property} ends in {endings}" : "a prime above {largest} ends in {endings}";
  if (rule.mayBeException(scene.board)) lore = "a prime other than {exceptions} ends in {endings}";
  const Text fact = say(lore, {{"property", propertyText(scene.structure, claim)},
                               {"endings", valuesText(rule.endings)},
                               {"exceptions", valuesText(rule.exceptions)},
                               {"largest", rule.exceptions.empty() ? 0 : rule.exceptions.max()}});
  const bool keepsJustThose =
      !step.contradiction && scene.board[last] - step.removed.front().values == rule.endings && !rule.endings.solved();
  step.text =
      say(step.contradiction ? "{condition}, and{base} {fact}, but *{name} is {left}*."
                             : "{condition}, and{base} {fact}, so *{facts}*.",
          {{"condition", originText(scene.structure, rule.demand())},
           {"fact", fact},
           {"base", say(scene.structure.base() == 10 ? "" : " in base {base}", {{"base", scene.structure.base()}})},
           {"name", nameText(scene.structure, last)},
           {"left", valuesText(scene.board[last])},
           {"facts", keepsJustThose ? say("{name} is one of those", {{"name", nameText(scene.structure, last)}})
                                    : factsText(scene, step.removed)}});
}

/// "A = 3 and B = 5": the letters of a demand that are solved.
Text solvedLettersText(const Scene& scene, const Demand& demand) {
  std::vector<Text> facts;
  for (const int index : demand.letters) {
    const Variable letter = scene.structure.unknowns[index];
    if (scene.board[letter].solved()) facts.push_back(factText(scene, {letter, scene.board[letter]}));
  }
  return listOf(facts);
}

/// The sentences after the premise, which has no full stop yet.
Text fitsText(const Scene& scene, const Demand& demand, const FitReason& reason, Step& step) {
  const Condition& claim = demand.claim;
  const Text facts = factsText(scene, step.removed);
  if (step.contradiction && !reason.open.empty() && solvedLettersText(scene, demand).empty())
    return say(", but *the digits left cannot make that true*.");
  if (step.contradiction) {
    return say(reason.open.empty() ? ", but *{failure}*." : ", but with the digits left *{failure}*.",
               {{"failure", failureText(scene, claim)}});
  }
  std::vector<Text> ways;
  if (spellsOut(scene.structure, claim, reason.open)) {
    const Values& gone = step.removed.front();
    const bool namesStruck =
        claim.isDenied && reason.open.size() == 1 && gone.values.size() < std::ssize(reason.fillings);
    for (const int digit : namesStruck ? gone.values : Candidates{})
      ways.push_back(numberWith(scene, claim, reason.open, {digit}));
    if (namesStruck) return say(". That rules out {ways}, so *{facts}*.", {{"ways", listOf(ways)}, {"facts", facts}});
    for (const Filling& filling : reason.fillings) ways.push_back(numberWith(scene, claim, reason.open, filling));
    const Text last = ways.back();
    ways.pop_back();  // Unlike other lists, this one is a proof only if it is whole.
    return say(ways.empty() ? ". The digits left allow only {last}, so *{facts}*."
                            : ". The digits left allow only {ways} or {last}, so *{facts}*.",
               {{"ways", joined(ways, ", ")}, {"last", last}, {"facts", facts}});
  }
  if (reason.open.size() == 1) {
    const Text known = solvedLettersText(scene, demand);
    if (!known.empty()) return say(". With {known}, that means *{facts}*.", {{"known", known}, {"facts", facts}});
    return say(demand.kind == Demand::Kind::whole ? ", so *{facts}*." : ": *{facts}*.", {{"facts", facts}});
  }
  if (reason.fillings.size() > mostSaid) step.cite(fillingsTable(scene, reason.open, reason.fillings));
  for (const Filling& filling : reason.fillings) ways.push_back(fillingText(scene, reason.open, filling));
  return say(reason.fillings.size() == 1 ? ". The digits left do that only if *{facts}*."
                                         : ". The digits left allow only {ways}, so *{facts}*.",
             {{"ways", step.citesTable ? "the ways in the table" : joined(ways, "; or ")}, {"facts", facts}});
}

void tellFits(const Scene& scene, const Deduction& deduction, Step& step) {
  const Demand& demand = demandBehind(deduction, step);
  const auto* reason = std::any_cast<FitReason>(&deduction.reason);
  if (reason == nullptr) return tellLastDigit(scene, static_cast<const LastDigit&>(*deduction.source), step);
  if (!reason->open.empty()) step.subjects = reason->open;
  // Which digits are even is known by heart, and the last letter of a digit sum is worked out.
  if (!demand.claim.subject.empty() && demand.claim.subject.back().word.size() != 1 &&
      (demand.kind != Demand::Kind::digitSum || reason->open.size() > 1))
    step.numbersTried = std::max(0.0, reason->tries - static_cast<double>(reason->fillings.size()));
  step.text = demandPremise(scene.structure, demand) += fitsText(scene, demand, *reason, step);
  if (step.contradiction || step.text == firstThatFits({step.text, ""})) return;
  step.cite(fillingsTable(scene, reason->open, reason->fillings));
  step.text =
      say("{condition}. *Only the ways in the table will do*.", {{"condition", originText(scene.structure, demand)}});
}

void addFittings(Technique technique, Demand::Kind kind, const Structure& structure, Rulebook& rules) {
  for (const Demand& demand : allDemands(structure)) {
    if (demand.kind == kind) rules.add<Fitting>(technique, structure, demand);
  }
}

void addEndings(const Structure& structure, Rulebook& rules) {
  addFittings(technique::ending, Demand::Kind::ending, structure, rules);
  for (const Demand& demand : allDemands(structure)) {
    if (demand.claim.subject.empty()) continue;
    const Word& word = demand.claim.subject.back().word;
    if (demand.claim.other.empty() && !demand.claim.isDenied && word.size() > 1 && !word.back().isDigit())
      rules.add<LastDigit>(structure, demand);
  }
}

void addDigitSums(const Structure& structure, Rulebook& rules) {
  addFittings(technique::digitSum, Demand::Kind::digitSum, structure, rules);
}

void addConditions(const Structure& structure, Rulebook& rules) {
  addFittings(technique::condition, Demand::Kind::whole, structure, rules);
}

void addFittingNumbers(const Structure& structure, Rulebook& rules) {
  addFittings(technique::fittingNumbers, Demand::Kind::whole, structure, rules);
}

}  // namespace

const TechniqueInfo technique::endingEntry{
    .technique = ending,
    .id = "ending",
    .name = "How a number ends",
    .grade = 1,
    .summary =
        "The last digit shows whether a number is even or a multiple of 5, and the last two whether it is a multiple "
        "of 4. Primes and squares end in only some digits.",
    .example = "A679B is a multiple of 72",
    .addRules = addEndings,
    .narrate = tellFits};

const TechniqueInfo technique::digitSumEntry{
    .technique = digitSum,
    .id = "digit-sum",
    .name = "Digit sum",
    .grade = 1,
    .summary = "A number is a multiple of 3 or of 9 just when the sum of its digits is.",
    .example = "A679B is a multiple of 72",
    .addRules = addDigitSums,
    .narrate = tellFits};

const TechniqueInfo technique::conditionEntry{.technique = condition,
                                              .id = "condition",
                                              .name = "Stated condition",
                                              .grade = 1,
                                              .summary =
                                                  "When only one letter of a condition is still unknown, try its "
                                                  "digits and keep those that make the condition true.",
                                              .example = "TWO + TWO = FOUR; W is odd",
                                              .addRules = addConditions,
                                              .narrate = tellFits};

const TechniqueInfo technique::fittingNumbersEntry{
    .technique = fittingNumbers,
    .id = "fitting-numbers",
    .name = "Numbers that fit",
    .grade = 2,
    .summary = "List the few squares, primes or multiples that a word can be. A digit that is in none of them goes.",
    .example = "TEN is a square; NET is a square; TEN is a multiple of 13",
    .addRules = addFittingNumbers,
    .narrate = tellFits};

}  // namespace alphametic
