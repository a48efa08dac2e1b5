#include <algorithm>
#include <any>
#include <string_view>
#include <vector>

#include "alphametic/techniques/step.hpp"
#include "framework/all_different.hpp"

// Different letters are different digits. The rules are the framework's.
namespace alphametic {
namespace {

void addLetterRules(const Structure& structure, Rulebook& rules) {
  framework::addAllDifferent(rules, structure.distinct,
                             {technique::digitTaken, technique::lastPlace, technique::subset},
                             structure.puzzle.digitRules.allowed);
}

void addedWithDigitTaken(const Structure& /*structure*/, Rulebook& /*rules*/) {}

/// Fills in a sentence about a claim, and names the letters that the step solves in passing.
void tellClaim(std::string_view pattern, const Scene& scene, const framework::Claim& claim, Step& step) {
  step.subjects = claim.variables;
  const auto each = [&](const std::vector<Variable>& letters, bool hasThem) {
    std::vector<Values> limits;
    limits.reserve(letters.size());
    for (const Variable letter : letters)
      limits.push_back({letter, hasThem ? claim.values : scene.structure.start[letter] - claim.values});
    return limits;
  };
  std::vector<Variable> others = scene.structure.distinct;
  std::erase_if(others, [&](Variable letter) { return std::ranges::count(claim.variables, letter) > 0; });
  const Text digits = valuesText(claim.values, "and");
  step.text =
      say(pattern, {{"owners", namesText(scene.structure, claim.variables)},
                    {"digits", digits},
                    {"owned", asPremise(digits, each(claim.variables, true))},
                    {"unwanted", asPremise(digits, each(others, false))},
                    {"won", asConclusion(digits, each(claim.variables, true))},
                    {"lost", asConclusion(valuesText(claim.values), each(variablesOf(step.removed), false))},
                    {"count", numberWord(claim.variables.size())},
                    {"all", numberWord(scene.structure.distinct.size())},
                    {"letter", scene.structure.distinct.size() > scene.structure.letters.size() ? "unknown" : "letter"},
                    {"losers", namesText(scene.structure, variablesOf(step.removed))}});
  std::vector<Values> solving = step.removed;
  std::erase_if(solving, [&](const Values& gone) { return !(scene.board[gone.variable] - gone.values).solved(); });
  if (!solving.empty() && step.technique != technique::lastPlace)
    step.text.then(say("That {leaves} *{facts}*.",
                       {{"leaves", candidatesText("leaves only")}, {"facts", factsText(scene, solving)}}));
}

void tellTaken(const Scene& scene, const Deduction& deduction, Step& step) {
  auto claim = std::any_cast<framework::Claim>(deduction.reason);
  if (!step.contradiction)
    return tellClaim("{owners} has taken {digits}, so *{losers} cannot be {lost}*.", scene, claim, step);
  claim.variables = scene.structure.distinct;
  std::erase_if(claim.variables, [&](Variable letter) { return scene.board[letter] != claim.values; });
  tellClaim("{owners} would share the {digits}, but *different {letter}s are different digits*.", scene, claim, step);
}

void tellLastPlace(const Scene& scene, const Deduction& deduction, Step& step) {
  tellClaim(step.contradiction ? "With {all} {letter}s every digit is used, but *no {letter} can be {unwanted}*."
                               : "With {all} {letter}s every digit is used. Only {owners} can still be {unwanted}, so "
                                 "*${owners} = {won}$*.",
            scene, std::any_cast<const framework::Claim&>(deduction.reason), step);
}

void tellSubset(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& claim = std::any_cast<const framework::Claim&>(deduction.reason);
  const char* pattern = step.contradiction ? "{owners} use up {owned}, which *leaves nothing for another {letter}*."
                                           : "{owners} have only {owned} between them, so *{losers} cannot be {lost}*.";
  if (std::ssize(claim.variables) > claim.values.size())
    pattern = "{owners} need {count} digits, but *have only {owned} between them*.";
  tellClaim(pattern, scene, claim, step);
}

}  // namespace

const TechniqueInfo technique::digitTakenEntry{
    .technique = digitTaken,
    .id = "digit-taken",
    .name = "Digit taken",
    .role = Role::tidying,
    .grade = 1,
    .effort = 1.5,
    .summary =
        "Different letters are different digits. Once a letter has its digit, no other letter can have it. Carries are "
        "not letters, so they may repeat.",
    .example = "SEND + MORE = MONEY",
    .addRules = addLetterRules,
    .narrate = tellTaken};

const TechniqueInfo technique::lastPlaceEntry{
    .technique = lastPlace,
    .id = "last-place",
    .name = "Last place for a digit",
    .role = Role::idea,
    .grade = 2,
    .effort = 2.2,
    .summary =
        "When there are as many letters as digits, every digit is used. A digit that only one letter can still take is "
        "that letter's.",
    .example = "CLASS + GRADE = SCHOOL",
    .addRules = addedWithDigitTaken,
    .narrate = tellLastPlace};

const TechniqueInfo technique::subsetEntry{.technique = subset,
                                           .id = "subset",
                                           .name = "Digits used up",
                                           .role = Role::idea,
                                           .grade = 2,
                                           .effort = 2,
                                           .summary =
                                               "If two letters have only the same two digits, they use both, and no "
                                               "other letter can have either. The same goes "
                                               "for three letters with three digits, and so on.",
                                           .example = "COLT + KOALA = WEASEL",
                                           .addRules = addedWithDigitTaken,
                                           .narrate = tellSubset};

}  // namespace alphametic
