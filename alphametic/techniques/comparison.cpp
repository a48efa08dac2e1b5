// Conditions that compare two numbers, argued by how large and how small each can be.
#include <algorithm>
#include <any>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/columns/fits.hpp"
#include "alphametic/techniques/condition_rule.hpp"
#include "alphametic/techniques/premises.hpp"

namespace alphametic {
namespace {

/// With a letter, if any, at its struck digits, the two sides lie the wrong way round.
struct ComparisonReason {
  std::optional<Values> struck;
  Interval subject;
  Interval other;
};

class Comparison final : public ConditionRule {
 public:
  Comparison(const Structure& structure, const Requirement& requirement)
      : ConditionRule(technique::comparison, structure, requirement) {}

  std::optional<Deduction> examineRequirement(const Board& board) const override {
    if (std::ranges::all_of(watched(), [&](Variable letter) { return board[letter].solved(); })) return std::nullopt;
    IntervalEvaluator evaluator(structure().puzzle);
    if (auto whole = failureWith(evaluator, board, std::nullopt)) return contradiction(*whole);
    for (const Variable letter : watched()) {
      for (const bool fromBelow : {true, false}) {
        std::optional<ComparisonReason> best;
        Candidates struck;
        for (Candidates left = board[letter]; !left.solved(); left = left - struck) {
          struck.insert(fromBelow ? left.min() : left.max());
          auto wider = failureWith(evaluator, board, Values{letter, struck});
          if (!wider) break;
          best = std::move(wider);
        }
        if (best && best->struck) return conclude(board, {*best->struck}, *best);
      }
    }
    return std::nullopt;
  }

  /// Only with bounds that a sentence can give exactly.
  std::optional<ComparisonReason> failureWith(IntervalEvaluator& evaluator, const Board& board,
                                              const std::optional<Values>& onTrial) const {
    const auto digitsOf = [&](int index) {
      const Variable letter = variableOfUnknown(index);
      return (onTrial && onTrial->variable == letter ? onTrial->values : board[letter]).bits();
    };
    const Interval subject = evaluator.bound(requirement().claim.subject, digitsOf);
    const Interval other = evaluator.bound(requirement().claim.other, digitsOf);
    if (!sizesRuleOut(requirement().claim, subject, other)) return std::nullopt;
    for (const long double bound : {subject.low, subject.high, other.low, other.high}) {
      if (std::abs(bound) > 1e15L || bound != std::floor(bound)) return std::nullopt;
    }
    return ComparisonReason{onTrial, subject, other};
  }
};

void tellComparison(const Scene& scene, const Deduction& deduction, Step& step) {
  const Structure& structure = scene.structure;
  const Requirement& requirement = requirementBehind(deduction, step);
  const Condition& claim = requirement.claim;
  const auto& rule = static_cast<const Comparison&>(*deduction.source);
  const Text facts = factsText(scene, step.removed);
  IntervalEvaluator evaluator(structure.puzzle);
  const auto failureOn = [&](const Board& board) {
    return rule.failureWith(evaluator, board, deniedBy(facts, step.removed, board));
  };
  // The bounds are those that follow from the premises alone.
  Premises premises =
      premisesFor(scene, step.subjects, {}, [&](const Board& board) { return failureOn(board).has_value(); });
  const ComparisonReason reason =
      failureOn(premises.board).value_or(std::any_cast<const ComparisonReason&>(deduction.reason));
  const bool subjectIsSmall = claim.kind == Condition::Kind::equals
                                  ? reason.subject.high < reason.other.low
                                  : (claim.kind == Condition::Kind::greater) != claim.isDenied;

  // A written number speaks for itself, and so does the letter on trial.
  std::vector<Text> limits;
  bool needsCase = false;
  const auto addLimit = [&](const Expression& side, Interval range, bool isSmall) {
    const std::vector<int> letters = unknownsIn(structure.puzzle, Equality{side, {}});
    const bool isOnTrial = reason.struck && std::ranges::count(letters, indexOf(reason.struck->variable)) > 0;
    const bool isLetter = side.back().word.size() == 1;
    if (letters.empty() || (isOnTrial && isLetter)) return;
    needsCase = needsCase || isOnTrial;
    const auto bound = static_cast<std::int64_t>(isSmall ? range.high : range.low);
    const char* pattern = isSmall ? "{side} is at most {bound}{base}" : "{side} is at least {bound}{base}";
    limits.insert(
        isOnTrial ? limits.begin() : limits.end(),
        say(range.low == range.high ? "{side} is {bound}{base}" : pattern,
            {{"side", quantityText(structure, side)},
             {"bound", bound},
             {"base",
              structure.base() != 10 && !isLetter && bound >= std::min(structure.base(), 10) ? " in decimal" : ""}}));
    if (!isLetter || side.size() > 1) return;
    const Variable letter = variableOfUnknown(letters.front());
    limits.back() = asPremise(limits.back(),
                              {{letter, isSmall ? Candidates::range(0, static_cast<int>(bound))
                                                : Candidates::range(static_cast<int>(bound), structure.base() - 1)}});
    std::erase_if(premises.limits, [&](const Values& limit) { return limit.variable == letter; });
  };
  addLimit(claim.subject, reason.subject, subjectIsSmall);
  addLimit(claim.other, reason.other, !subjectIsSmall);

  const bool isWhole = requirement.kind == Requirement::Kind::whole;
  const char* pattern = isWhole ? "{premise}, and {limits}, so *{facts}*." : "{premise}. {Limits}, so *{facts}*.";
  if (limits.empty()) pattern = "{premise}, so *{facts}*.";
  if (needsCase)
    pattern = limits.size() == 1 ? "{premise}. If {case}, {limits}, so *{facts}*."
                                 : "{premise}. If {case}, {first}, but {second}. So *{facts}*.";
  if (step.contradiction) pattern = "{premise}, but *{limits}*.";
  const Text premise =
      say(premises.empty() ? "{premise}" : "{premise}, where {limits}",
          {{"premise", requirementPremise(structure, requirement)},
           {"limits", premises.areTooMany ? say("each letter is one of {left}", {{"left", candidatesText()}})
                                          : premisesText(scene, premises.limits)}});
  step.text = say(pattern, {{"premise", premise},
                            {"limits", listOf(limits)},
                            {"first", limits.empty() ? "" : limits.front()},
                            {"second", limits.empty() ? "" : limits.back()},
                            {"case", reason.struck ? caseText(scene.on(premises.board), *reason.struck) : ""},
                            {"facts", facts}});
}

void addComparisons(const Structure& structure, Rulebook& rules) {
  for (const Requirement& requirement : allRequirements(structure)) {
    if (isComparison(requirement.claim)) rules.add<Comparison>(structure, requirement);
  }
}

}  // namespace

const TechniqueInfo technique::comparisonEntry{
    .technique = comparison,
    .id = "comparison",
    .name = "Larger and smaller",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.4,
    .summary =
        "If one number must be less than another, it stays below the most that the other can be. Of two numbers of one "
        "length, the first digits decide.",
    .example = "ROOT + FROG = ASTER; ROOT < FROG",
    .addRules = addComparisons,
    .narrate = tellComparison};

}  // namespace alphametic
