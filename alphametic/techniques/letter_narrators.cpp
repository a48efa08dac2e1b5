#include <fmt/format.h>

#include "alphametic/techniques/narrators.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// " That leaves E = 5.", if the step solves any letter in passing.
std::string leftOver(const Scene& scene, std::vector<Values> removals) {
  std::erase_if(removals, [&](const Values& gone) { return !(scene.board[gone.variable] - gone.values).solved(); });
  return removals.empty() ? "" : " That leaves " + conclusionText(scene.structure, scene.board, removals) + ".";
}

std::string takenText(const Scene& scene, const framework::Claim& claim, Step& step) {
  const Variable owner = claim.variables.front();
  const std::string& name = scene.structure.nameOf(owner);
  const int digit = claim.values.min();
  if (!step.contradiction) {
    return fmt::format("{} is {}, so {} cannot be {}.{}", name, digit,
                       namesText(scene.structure, variablesOf(step.removed)), digit, leftOver(scene, step.removed));
  }
  for (const Variable letter : scene.structure.letters) {
    if (letter != owner && scene.board[letter] == claim.values) step.subjects.push_back(letter);
  }
  return fmt::format("{} would {} be {}, but different letters are different digits.",
                     namesText(scene.structure, step.subjects), step.subjects.size() == 2 ? "both" : "all", digit);
}

std::string lastPlaceText(const Scene& scene, const framework::Claim& claim) {
  const std::string opening =
      fmt::format("There are {} letters, so every digit is used.", numberWord(scene.structure.letters.size()));
  if (claim.variables.empty()) return fmt::format("{} But no letter can be {}.", opening, claim.values.min());
  return fmt::format("{0} Only {1} can still be {2}, so {1} = {2}.", opening,
                     scene.structure.nameOf(claim.variables.front()), claim.values.min());
}

std::string subsetText(const Scene& scene, const framework::Claim& claim, Step& step) {
  const std::string names = namesText(scene.structure, claim.variables);
  const std::string digits = valuesText(claim.values, "and");
  const auto digitCount = static_cast<std::size_t>(claim.values.size());
  if (claim.variables.size() > digitCount) {
    return fmt::format("The {} letters {} need different digits, but have only the {} digits {} between them.",
                       numberWord(claim.variables.size()), names, numberWord(digitCount), digits);
  }
  const std::string opening =
      fmt::format("The {0} letters {1} have only the {0} digits {2} between them, so they use {3}.",
                  numberWord(digitCount), names, digits, digitCount == 2 ? "both" : "them all");
  if (step.contradiction) return opening + " That leaves nothing for another letter.";
  return fmt::format("{} {} cannot have {} of those.{}", opening, namesText(scene.structure, variablesOf(step.removed)),
                     digitCount == 2 ? "either" : "any", leftOver(scene, step.removed));
}

}  // namespace

void narrateReason(const Scene& scene, const StatedReason& reason, Step& step) {
  step.subjects = variablesOf(reason.struck);
  const std::string names = namesText(scene.structure, step.subjects);
  if (step.technique == technique::given) {
    const int digit = (Candidates::range(0, scene.structure.base() - 1) - reason.struck.front().values).min();
    step.text =
        fmt::format("The puzzle gives {} = {}{}.", names, digit, step.contradiction ? ", but that is ruled out" : "");
  } else if (step.contradiction) {
    step.text = fmt::format("{} would be 0, but it starts a number.", names);
  } else {
    step.text =
        fmt::format("A number does not start with 0, so {} {} not 0.", names, step.subjects.size() == 1 ? "is" : "are");
  }
}

void narrateReason(const Scene& scene, const framework::Claim& reason, Step& step) {
  step.subjects = reason.variables;
  if (step.technique == technique::digitTaken) {
    step.text = takenText(scene, reason, step);
  } else {
    step.text = step.technique == technique::lastPlace ? lastPlaceText(scene, reason) : subsetText(scene, reason, step);
  }
}

}  // namespace alphametic
