#include <algorithm>
#include <any>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

/// Strikes what the rules or the puzzle's own text forbid outright. Its reason is what is forbidden.
class Stated final : public framework::Constraint {
 public:
  Stated(Technique technique, std::vector<Values> forbidden)
      : Constraint(technique, variablesOf(forbidden)), forbidden_(std::move(forbidden)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    for (const Values& forbidden : forbidden_) {
      if (forbidden.values.includes(board[forbidden.variable])) return contradiction(forbidden);
    }
    return forbidden_.empty() ? std::nullopt : conclude(board, forbidden_, forbidden_.front());
  }

 private:
  std::vector<Values> forbidden_;
};

void addGivens(const Structure& structure, Rulebook& rules) {
  std::vector<Values> others;
  for (const Given given : structure.puzzle.givens) {
    const Variable letter = structure.letters[given.letter];
    framework::addRemovals(others, {{letter, rules.start()[letter] - Candidates{given.digit}}});
  }
  if (!others.empty()) rules.add<Stated>(technique::given, std::move(others));
}

void tellGiven(const Scene& scene, const Deduction& deduction, Step& step) {
  if (step.contradiction) step.subjects = {std::any_cast<const Values&>(deduction.reason).variable};
  std::vector<Text> givens;
  for (const Given given : scene.structure.puzzle.givens) {
    const Variable letter = scene.structure.letters[given.letter];
    if (std::ranges::count(step.subjects, letter) > 0) givens.push_back(caseText(scene, {letter, {given.digit}}));
  }
  step.text =
      say(step.contradiction ? "The puzzle gives {givens}, but *that is ruled out*." : "The puzzle gives *{givens}*.",
          {{"givens", listOf(givens)}});
}

void addDigitSet(const Structure& structure, Rulebook& rules) {
  if (structure.puzzle.digitRules.allowed == DigitRules::anyDigit) return;
  const Candidates allowed = Candidates::fromBits(structure.puzzle.digitRules.allowed);
  std::vector<Values> others;
  others.reserve(structure.unknowns.size());
  for (const Variable unknown : structure.unknowns) others.push_back({unknown, rules.start()[unknown] - allowed});
  rules.add<Stated>(technique::digitSet, std::move(others));
}

void tellDigitSet(const Scene& scene, const Deduction& deduction, Step& step) {
  const Puzzle& puzzle = scene.structure.puzzle;
  const auto& [unknown, forbidden] = std::any_cast<const Values&>(deduction.reason);
  if (step.contradiction) step.subjects = {unknown};
  step.text =
      say(step.contradiction ? "{name} would be {left}, but *the puzzle allows only {allowed}*."
                             : "The puzzle allows only {allowed}, so *no {letter} is {others}*.",
          {{"name", nameText(scene.structure, unknown)},
           {"left", valuesText(scene.board[unknown])},
           {"allowed", valuesText(Candidates::range(0, scene.structure.base() - 1) - forbidden, "and")},
           {"letter", puzzle.blankCount == 0 ? "letter" : (puzzle.letters.empty() ? "blank" : "letter or blank")},
           {"others", valuesText(forbidden)}});
}

void addZeroRule(const Structure& structure, Rulebook& rules) {
  std::vector<Values> zeros;
  zeros.reserve(structure.leading.size());
  for (const Variable first : structure.leading) zeros.push_back({first, {0}});
  rules.add<Stated>(technique::leadingZero, std::move(zeros));
}

void tellZeroRule(const Scene& scene, const Deduction& deduction, Step& step) {
  if (step.contradiction) step.subjects = {std::any_cast<const Values&>(deduction.reason).variable};
  step.text =
      say(step.contradiction ? "{names} would be 0, but *a number does not start with 0*."
                             : "A number does not start with 0, so *{names} {are} not 0*.",
          {{"names", namesText(scene.structure, step.subjects)}, {"are", step.subjects.size() == 1 ? "is" : "are"}});
}

}  // namespace

const TechniqueInfo technique::digitSetEntry{.technique = digitSet,
                                             .id = "digit-set",
                                             .name = "Only some digits",
                                             .role = Role::stated,
                                             .grade = 1,
                                             .effort = 1,
                                             .summary = "The puzzle itself says which digits may be used.",
                                             .example = "AB + AB = CDE; only digits 0 to 7",
                                             .addRules = addDigitSet,
                                             .narrate = tellDigitSet};

const TechniqueInfo technique::givenEntry{.technique = given,
                                          .id = "given",
                                          .name = "Given digit",
                                          .role = Role::stated,
                                          .grade = 1,
                                          .effort = 1,
                                          .summary = "The puzzle itself tells you a letter's digit.",
                                          .example = "SEND + MORE = MONEY; E = 5",
                                          .addRules = addGivens,
                                          .narrate = tellGiven};

const TechniqueInfo technique::leadingZeroEntry{
    .technique = leadingZero,
    .id = "leading-zero",
    .name = "No leading zero",
    .role = Role::tidying,
    .grade = 1,
    .effort = 1,
    .summary = "A number does not start with 0, so the first letter of a word is not 0.",
    .example = "SEND + MORE = MONEY",
    .addRules = addZeroRule,
    .narrate = tellZeroRule};

}  // namespace alphametic
