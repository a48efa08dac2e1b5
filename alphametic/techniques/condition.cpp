// Conditions argued by the digits and the numbers that fit them.
#include <algorithm>
#include <any>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/columns/fits.hpp"
#include "alphametic/techniques/condition_rule.hpp"
#include "alphametic/techniques/observations.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

struct FitReason {
  std::vector<Variable> open;
  std::vector<Filling> fillings;
  double tries = 0;
};

/// Keeps the digits that are in some way to meet a requirement, if the ways are few enough to list.
class Fitting : public ConditionRule {
 public:
  using ConditionRule::ConditionRule;

  std::optional<Deduction> examineRequirement(const Board& board) const override {
    constexpr std::size_t mostNumbers = 24;
    constexpr std::size_t mostRows = 12;
    FitReason reason;
    std::ranges::copy_if(watched(), std::back_inserter(reason.open), [&](Variable v) { return !board[v].solved(); });
    const bool isOneLetter = reason.open.size() <= 1;
    if (technique() == (isOneLetter ? technique::fittingNumbers : technique::condition)) return std::nullopt;

    const std::size_t most =
        isOneLetter ? SIZE_MAX : (spellsOut(structure(), requirement().claim, reason.open) ? mostNumbers : mostRows);
    auto fits = fitsOf(structure(), requirement(), letterDigitsOn(structure(), board), reason.open, most);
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

  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const override {
    std::vector<Offer> offers = ConditionRule::offers(board, inquiry);
    for (Offer& offer : offers) {
      const auto& why = std::any_cast<const FitReason&>(offer.deduction.reason);
      if (why.open.size() <= 1) continue;
      const auto ways = static_cast<double>(why.fillings.size());
      offer.hiddenTries = why.tries - ways;
      offer.effort = tuning::perWay * ways + tuning::perHiddenTry * std::max(0.0, offer.hiddenTries);
    }
    return offers;
  }
};

/// The one rule of a requirement that is also a cell of a table of tries.
class TriedFitting final : public Fitting, public TriedRule {
 public:
  using Fitting::Fitting;

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const override {
    std::vector<DigitMask> digits = letterDigitsOn(structure(), board);
    for (const Variable letter : ways.variables)
      digits[indexOf(letter)] &= ~(structure().isDistinct(letter) ? taken : 0);
    const std::optional<Fits> fits = fitsOf(structure(), requirement(), digits, ways.variables, most);
    if (!fits) return false;
    ways.tries = fits->tries;
    for (const Filling& filling : fits->fillings) ways.add(filling);
    return true;
  }

  Place place() const override { return {.condition = requirement().condition, .lastDigits = requirement().places}; }
  Text heading() const override { return conditionText(structure(), condition()); }
  Text opening(const Scene& /*scene*/) const override {
    return say("{premise}. Try each way.", {{"premise", requirementPremise(structure(), requirement())}});
  }
  Text wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const override {
    const Condition& claim = requirement().claim;
    if (open.size() == 1 || !spellsOut(structure(), claim, open)) return fillingText(scene, open, way);
    return say("${word} = {number}$",
               {{"word", quantityText(structure(), claim.subject)}, {"number", numberWith(scene, claim, open, way)}});
  }
  Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const override {
    return say(open.empty() ? "{failure}" : "with the digits left, {failure}",
               {{"failure", failureText(scene, condition())}});
  }

 private:
  const Condition& condition() const { return structure().puzzle.conditions[requirement().condition]; }
};

/// Primes, squares and cubes end in only some digits.
class LastDigit final : public ConditionRule {
 public:
  LastDigit(const Structure& structure, const Requirement& requirement)
      : ConditionRule(technique::ending, structure, requirement) {
    const int base = structure.base();
    for (int digit = 0; digit < base; ++digit) {
      if (requirement.claim.kind == Condition::Kind::square) endings.insert(digit * digit % base);
      if (requirement.claim.kind == Condition::Kind::cube) endings.insert(digit * digit * digit % base);
      if (requirement.claim.kind == Condition::Kind::prime && std::gcd(digit, base) == 1) endings.insert(digit);
    }
    for (int rest = base, factor = 2; rest > 1 && requirement.claim.kind == Condition::Kind::prime; ++factor) {
      for (; rest % factor == 0; rest /= factor) exceptions.insert(factor);
    }
  }

  std::optional<Deduction> examineRequirement(const Board& board) const override {
    Candidates kept = endings;
    for (const int prime : mayBeException(board) ? exceptions : Candidates{}) kept.insert(prime % structure().base());
    return conclude(board, {{lastLetter(), board[lastLetter()] - kept}});
  }

  Variable lastLetter() const { return structure().variableOf(requirement().claim.subject.front().word.back()); }

  bool mayBeException(const Board& board) const {
    const auto digitsOf = [&](int letter) { return board[variableOfUnknown(letter)].bits(); };
    return !exceptions.empty() &&
           IntervalEvaluator(structure().puzzle).bound(requirement().claim.subject, digitsOf).low <= exceptions.max();
  }

  Candidates endings;
  Candidates exceptions;  ///< The primes that divide the base end in other digits.
};

void tellLastDigit(const Scene& scene, const LastDigit& rule, Step& step) {
  const Condition& claim = rule.requirement().claim;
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
          {{"condition", originText(scene.structure, rule.requirement())},
           {"fact", fact},
           {"base", say(scene.structure.base() == 10 ? "" : " in base {base}", {{"base", scene.structure.base()}})},
           {"name", nameText(scene.structure, last)},
           {"left", asPremise(valuesText(scene.board[last]), {{last, scene.board[last]}})},
           {"facts", keepsJustThose
                         ? asConclusion(say("{name} is one of those", {{"name", nameText(scene.structure, last)}}),
                                        {{last, rule.endings}})
                         : factsText(scene, step.removed)}});
}

/// "A = 3 and B = 5": the letters of a requirement that are solved.
Text solvedLettersText(const Scene& scene, const Requirement& requirement) {
  std::vector<Text> facts;
  for (const int index : requirement.letters) {
    const Variable letter = variableOfUnknown(index);
    if (scene.board[letter].solved()) facts.push_back(caseText(scene, {letter, scene.board[letter]}));
  }
  return listOf(facts);
}

/// The sentence that gives all the ways, after the full stop of the one before.
Text onlyThese(const Scene& scene, const Requirement& requirement, const FitReason& reason, const Text& ways,
               const Text& facts) {
  const Premises premises = premisesFor(scene, reason.open, {}, [&](const Board& board) {
    return fitsOf(scene.structure, requirement, letterDigitsOn(scene.structure, board), reason.open,
                  reason.fillings.size())
        .has_value();
  });
  const Text allowed = say("{left} allow only {ways}",
                           {{"left", whatIsLeft(premises)}, {"ways", asAllWays(ways, reason.open, reason.fillings)}});
  return say(". {Allowed}, so *{facts}*.", {{"allowed", sinceFew(scene, premises, allowed)}, {"facts", facts}});
}

/// The sentences after the premise, which has no full stop yet.
Text fitsText(const Scene& scene, const Requirement& requirement, const FitReason& reason, Step& step) {
  const Condition& claim = requirement.claim;
  const Text facts = factsText(scene, step.removed);
  if (step.contradiction && !reason.open.empty() && solvedLettersText(scene, requirement).empty())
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
    return onlyThese(scene, requirement, reason, joined({joined(ways, ", "), last}, " or "), facts);
  }
  if (reason.open.size() == 1) {
    const Text known = solvedLettersText(scene, requirement);
    if (!known.empty()) return say(". With {known}, that means *{facts}*.", {{"known", known}, {"facts", facts}});
    return say(requirement.kind == Requirement::Kind::whole ? ", so *{facts}*." : ": *{facts}*.", {{"facts", facts}});
  }
  if (reason.fillings.size() > tuning::mostWaysSaid) step.cite(fillingsTable(scene, reason.open, reason.fillings));
  for (const Filling& filling : reason.fillings) ways.push_back(fillingText(scene, reason.open, filling));
  return onlyThese(scene, requirement, reason, step.citesTable ? "the ways in the table" : joined(ways, "; or "),
                   facts);
}

void tellFits(const Scene& scene, const Deduction& deduction, Step& step) {
  const Requirement& requirement = requirementBehind(deduction, step);
  const auto* reason = std::any_cast<FitReason>(&deduction.reason);
  if (reason == nullptr) return tellLastDigit(scene, static_cast<const LastDigit&>(*deduction.source), step);
  if (!reason->open.empty()) step.subjects = reason->open;
  step.text = requirementPremise(scene.structure, requirement) += fitsText(scene, requirement, *reason, step);
  if (step.contradiction || step.text.quantities() <= tuning::mostQuantities) return;
  step.cite(fillingsTable(scene, reason->open, reason->fillings));
  step.text = say("{condition}. Of {left}, *only the ways in the table will do*.",
                  {{"condition", originText(scene.structure, requirement)}, {"left", candidatesText()}});
}

void addFittings(Technique technique, Requirement::Kind kind, const Structure& structure, Rulebook& rules) {
  for (const Requirement& requirement : allRequirements(structure)) {
    if (requirement.kind != kind) continue;
    if (!requirement.isNoted && (technique == technique::condition || technique == technique::ending)) {
      rules.add<TriedFitting>(technique, structure, requirement);
    } else {
      rules.add<Fitting>(technique, structure, requirement);
    }
  }
}

void addEndings(const Structure& structure, Rulebook& rules) {
  addFittings(technique::ending, Requirement::Kind::ending, structure, rules);
  for (const Requirement& requirement : allRequirements(structure)) {
    if (requirement.claim.subject.empty()) continue;
    const Word& word = requirement.claim.subject.back().word;
    if (requirement.claim.other.empty() && !requirement.claim.isDenied && word.size() > 1 && !word.back().isDigit())
      rules.add<LastDigit>(structure, requirement);
  }
}

void addDigitSums(const Structure& structure, Rulebook& rules) {
  addFittings(technique::digitSum, Requirement::Kind::digitSum, structure, rules);
}

void addConditions(const Structure& structure, Rulebook& rules) {
  addFittings(technique::condition, Requirement::Kind::whole, structure, rules);
}

void addFittingNumbers(const Structure& structure, Rulebook& rules) {
  addFittings(technique::fittingNumbers, Requirement::Kind::whole, structure, rules);
}

}  // namespace

const TechniqueInfo technique::endingEntry{
    .technique = ending,
    .id = "ending",
    .name = "How a number ends",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.4,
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
    .role = Role::idea,
    .grade = 1,
    .effort = 2.6,
    .summary = "A number is a multiple of 3 or of 9 just when the sum of its digits is.",
    .example = "A679B is a multiple of 72",
    .addRules = addDigitSums,
    .narrate = tellFits};

const TechniqueInfo technique::conditionEntry{.technique = condition,
                                              .id = "condition",
                                              .name = "Stated condition",
                                              .role = Role::idea,
                                              .grade = 1,
                                              .effort = 2,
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
    .role = Role::idea,
    .grade = 2,
    .effort = 2.6,
    .summary = "List the few squares, primes or multiples that a word can be. A digit that is in none of them goes.",
    .example = "TEN is a square; NET is a square; TEN is a multiple of 13",
    .addRules = addFittingNumbers,
    .narrate = tellFits};

}  // namespace alphametic
