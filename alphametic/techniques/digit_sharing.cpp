#include <algorithm>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "framework/all_different.hpp"

namespace alphametic {
namespace {

std::uint64_t digitsUsedBy(const OpenEquation& equation, const Filling& filling) {
  std::uint64_t digits = 0;
  for (std::size_t index = 0; index < filling.size(); ++index) {
    digits |= equation.unknowns[index].isDistinct() ? digitBit(filling[index]) : 0;
  }
  return digits;
}

struct SharingReason {
  OpenEquation equation;
  std::vector<Filling> fillings;
  framework::Claim others;  ///< Letters outside the column, and the digits that they lose or must share.
};

/// The base of rules that set a column's fillings against the letters outside it.
class SharingRule : public EquationRule {
 public:
  SharingRule(Technique technique, ColumnSum column, const std::vector<Variable>& letters)
      : EquationRule(technique, std::move(column), letters), letters_(letters) {}

 protected:
  std::vector<Variable> openOutsiders(const Board& board, const OpenEquation& equation) const {
    std::vector<Variable> outsiders;
    for (const Variable letter : letters_) {
      const auto isIt = [&](const Unknown& unknown) { return unknown.variable == letter; };
      if (!board[letter].solved() && std::none_of(equation.unknowns.begin(), equation.unknowns.end(), isIt)) {
        outsiders.push_back(letter);
      }
    }
    return outsiders;
  }

 private:
  const std::vector<Variable>& letters_;
};

/// A digit that every filling uses is lost to the letters outside.
class UsedDigit final : public SharingRule {
 public:
  UsedDigit(ColumnSum column, const std::vector<Variable>& letters)
      : SharingRule(technique::usedDigit, std::move(column), letters) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    auto fillings = equation.digitCount() >= 2 ? listFillings(equation, listable(equation)) : std::nullopt;
    if (!fillings || fillings->empty()) return std::nullopt;
    std::uint64_t always = ~std::uint64_t{0};
    for (const Filling& filling : *fillings) always &= digitsUsedBy(equation, filling);
    if (always == 0) return std::nullopt;
    framework::Claim losers;
    std::vector<Values> removals;
    for (const Variable letter : openOutsiders(board, equation)) {
      const Candidates lost = board[letter] & Candidates::fromBits(always);
      if (lost.empty()) continue;
      if (lost == board[letter])
        return contradiction(SharingReason{std::move(equation), std::move(*fillings), {{letter}, lost}});
      removals.push_back({letter, lost});
      losers.variables.push_back(letter);
      losers.values = losers.values | lost;
    }
    return conclude(board, std::move(removals),
                    SharingReason{std::move(equation), std::move(*fillings), std::move(losers)});
  }
};

/// Some outside letters must share a small pool of digits, so a filling may take only what they can spare.
class Crowding final : public SharingRule {
 public:
  Crowding(ColumnSum column, const std::vector<Variable>& letters)
      : SharingRule(technique::crowding, std::move(column), letters) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const OpenEquation equation = source().open(board);
    if (equation.digitCount() < 2) return std::nullopt;
    const std::vector<framework::Claim> pools = tightPools(board, equation);
    const auto fillings = pools.empty() ? std::nullopt : listFillings(equation, mostSifted);
    if (!fillings) return std::nullopt;
    for (const framework::Claim& pool : pools) {
      const int spare = pool.values.size() - static_cast<int>(pool.variables.size());
      const auto leavesRoom = [&](const Filling& filling) {
        return std::popcount(digitsUsedBy(equation, filling) & pool.values.bits()) <= spare;
      };
      const auto left = static_cast<std::size_t>(std::count_if(fillings->begin(), fillings->end(), leavesRoom));
      if (left == fillings->size() || left > listable(equation)) continue;
      std::vector<Filling> kept;
      std::copy_if(fillings->begin(), fillings->end(), std::back_inserter(kept), leavesRoom);
      if (auto found = keepListed(board, equation, kept, SharingReason{equation, kept, pool})) return found;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t mostSifted = 24;
  static constexpr std::size_t mostPools = 200;

  /// Groups of outside letters that can spare fewer digits than the column has letters, smallest first.
  std::vector<framework::Claim> tightPools(const Board& board, const OpenEquation& equation) const {
    const std::vector<Variable> outsiders = openOutsiders(board, equation);
    std::vector<std::uint64_t> unions{0};
    for (const Variable letter : outsiders) {
      for (std::size_t at = unions.size(); at-- > 0 && unions.size() < mostPools;) {
        const std::uint64_t grown = unions[at] | board[letter].bits();
        if (std::find(unions.begin(), unions.end(), grown) == unions.end()) unions.push_back(grown);
      }
    }
    std::vector<framework::Claim> pools;
    for (const std::uint64_t digits : unions) {
      const auto isInside = [&](Variable letter) { return (board[letter].bits() & ~digits) == 0; };
      const auto spare = std::popcount(digits) - std::count_if(outsiders.begin(), outsiders.end(), isInside);
      if (spare < 1 || spare >= equation.digitCount()) continue;  // With none to spare, it is a subset.
      pools.push_back({{}, Candidates::fromBits(digits)});
      std::copy_if(outsiders.begin(), outsiders.end(), std::back_inserter(pools.back().variables), isInside);
    }
    std::stable_sort(pools.begin(), pools.end(),
                     [](auto& a, auto& b) { return a.variables.size() < b.variables.size(); });
    return pools;
  }
};

void tellSharing(std::string_view pattern, const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& [equation, fillings, others] = std::any_cast<const SharingReason&>(deduction.reason);
  const Premise premise = columnPremise(scene, step.columns.front());
  const std::size_t owners = others.variables.size();
  step.subjects = equation.variables();
  const Text argument = say(pattern, {{"ways", waysText(premise.scene, equation, fillings, step)},
                                      {"others", namesText(scene.structure, others.variables)},
                                      {"need", owners == 1 ? "needs" : "need"},
                                      {"count", numberWord(owners)},
                                      {"spare", numberWord(static_cast<std::size_t>(others.values.size()) - owners)},
                                      {"digits", valuesText(others.values, "and")},
                                      {"any", valuesText(others.values)},
                                      {"facts", factsText(premise.scene, step.removed)}});
  step.text = firstThatFits({say("{premise}. {Argument}", {{"premise", premise.text}, {"argument", argument}}),
                             say("{Place}: {argument}", {{"place", placeName(scene.structure, step.columns.front())},
                                                         {"argument", argument}})});
}

void tellUsedDigit(const Scene& scene, const Deduction& deduction, Step& step) {
  tellSharing(step.contradiction
                  ? "the digits left allow only {ways}. That uses {digits}, and *leaves nothing for {others}*."
                  : "the digits left allow only {ways}. That always uses {digits}, so *{others} cannot be {any}*.",
              scene, deduction, step);
}

void tellCrowding(const Scene& scene, const Deduction& deduction, Step& step) {
  tellSharing(
      step.contradiction
          ? "{others} {need} {count} of {digits}, but *every way to fill this column takes more than {spare} of those*."
          : "{others} {need} {count} of {digits}, so this column can take only {spare} of those. That leaves {ways}, "
            "so *{facts}*.",
      scene, deduction, step);
}

template <class Rule>
void addSharing(const Structure& structure, Rulebook& rules) {
  for (const std::size_t column : fromTheLeft(structure))
    rules.add<Rule>(ColumnSum(structure, {{column, 1}}), structure.distinct);
}

}  // namespace

const TechniqueInfo technique::usedDigitEntry{
    .technique = usedDigit,
    .id = "used-digit",
    .name = "Digit a column needs",
    .grade = 2,
    .summary = "If every way to fill a column uses a certain digit, letters outside that column cannot have it.",
    .example = "SOLAR + STAR = PLANET",
    .addRules = addSharing<UsedDigit>,
    .narrate = tellUsedDigit,
    .isLuxury = true};

const TechniqueInfo technique::crowdingEntry{
    .technique = crowding,
    .id = "crowding",
    .name = "Leave room for others",
    .grade = 2,
    .summary = "A column may not take digits that other letters cannot do without. Fillings that would do so are out.",
    .example = "ASH + GRASS = ACORN",
    .addRules = addSharing<Crowding>,
    .narrate = tellCrowding,
    .isLuxury = true};

}  // namespace alphametic
