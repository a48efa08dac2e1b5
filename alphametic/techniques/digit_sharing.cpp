#include <algorithm>
#include <any>
#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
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

/// Whether a filling takes no more of a pool's digits than its letters can spare.
bool leavesRoom(const OpenEquation& equation, const Filling& filling, const framework::Claim& pool) {
  return std::popcount(digitsUsedBy(equation, filling) & pool.values.bits()) <=
         pool.values.size() - std::ssize(pool.variables);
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

  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const final {
    std::vector<Offer> offers = EquationRule::offers(board, inquiry);
    for (Offer& offer : offers) {
      const auto& why = std::any_cast<const SharingReason&>(offer.deduction.reason);
      const auto ways = static_cast<double>(withoutReorderings(why.equation, why.fillings).size());
      offer.effort = ways * (ways > tuning::mostWaysSaid ? 1 : tuning::perWay);
      offer.hiddenTries = triesToFind(why.equation, why.fillings) - ways;
      if (technique() == technique::crowding)
        offer.asides = asidesOf(source().structure(), board, offer.deduction.removals, true);
    }
    return offers;
  }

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
      const auto fits = [&](const Filling& filling) { return leavesRoom(equation, filling, pool); };
      const auto left = static_cast<std::size_t>(std::count_if(fillings->begin(), fillings->end(), fits));
      if (left == fillings->size() || left > listable(equation)) continue;
      std::vector<Filling> kept;
      std::copy_if(fillings->begin(), fillings->end(), std::back_inserter(kept), fits);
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

/// `pattern` has a slot for what the ways are, with their premises.
void tellSharing(std::string_view pattern, std::string_view waysPattern, const Scene& scene, const Deduction& deduction,
                 Step& step) {
  const auto& why = std::any_cast<const SharingReason&>(deduction.reason);
  const ColumnSum& column = static_cast<const SharingRule&>(*deduction.source).source();
  const framework::Claim& others = why.others;
  const bool isCrowding = step.technique == technique::crowding;
  const Premise premise = columnPremise(scene, step.columns.front());
  step.subjects = why.equation.variables();
  std::vector<Values> limits;
  for (const Variable other : others.variables)
    limits.push_back({other, isCrowding ? others.values : scene.structure.start[other] - others.values});
  const auto told = [&](const Text& opening, bool isTabled) {
    Premises premises = premisesFor(scene, step.subjects, opening, [&](const Board& board) {
      const OpenEquation loose = column.open(board);
      const auto counts = [&](const Filling& filling) { return !isCrowding || leavesRoom(loose, filling, others); };
      const auto all = listFillings(loose, 1000);
      return all && std::ranges::count_if(*all, counts) == std::ssize(why.fillings);
    });
    premises.areTooMany = premises.areTooMany || isTabled;
    if (isTabled) step.cite(fillingsTable(premise.scene, step.subjects, why.fillings));
    const Argument spare{"spare", numberWord(static_cast<std::size_t>(others.values.size()) - others.variables.size())};
    const Text ways =
        say(waysPattern, {{"left", whatIsLeft(premises)},
                          {"ways", isTabled ? asAllWays("the ways in the table", step.subjects, why.fillings)
                                            : waysText(premise.scene, why.equation, why.fillings, step)},
                          spare});
    const Text names = namesText(scene.structure, others.variables);
    return say(pattern,
               {{"opening", opening},
                {"ways", isCrowding ? since(premise.scene, premises, ways) : sinceFew(premise.scene, premises, ways)},
                {"others", names},
                {"need", asPremise(others.variables.size() == 1 ? "needs" : "need", limits)},
                {"count", numberWord(others.variables.size())},
                spare,
                {"digits", valuesText(others.values, "and")},
                {"any", asConclusion(valuesText(others.values), limits)},
                {"facts", factsText(premise.scene, step.removed)}});
  };
  step.text = told(premise.text, false);
  if (step.text.quantities() > tuning::mostQuantities) step.text = told(premise.brief, false);
  if (step.text.quantities() > tuning::mostQuantities && !why.fillings.empty()) step.text = told(premise.brief, true);
}

void tellUsedDigit(const Scene& scene, const Deduction& deduction, Step& step) {
  tellSharing(step.contradiction ? "{opening}. {Ways}. That uses {digits}, and *leaves nothing for {others}*."
                                 : "{opening}. {Ways}. That always uses {digits}, so *{others} cannot be {any}*.",
              "{left} allow only {ways}", scene, deduction, step);
}

void tellCrowding(const Scene& scene, const Deduction& deduction, Step& step) {
  tellSharing(
      step.contradiction ? "{opening}. {Others} {need} {count} of {digits}. But {ways}."
                         : "{opening}. {Others} {need} {count} of {digits}, so this column can take only {spare} of "
                           "those. {Ways}, so *{facts}*.",
      step.contradiction ? "*every way to fill this column takes more than {spare} of those*" : "that leaves {ways}",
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
    .role = Role::idea,
    .grade = 2,
    .effort = 3.2,
    .summary = "If every way to fill a column uses a certain digit, letters outside that column cannot have it.",
    .example = "SOLAR + STAR = PLANET",
    .addRules = addSharing<UsedDigit>,
    .narrate = tellUsedDigit,
    .isLuxury = true};

const TechniqueInfo technique::crowdingEntry{
    .technique = crowding,
    .id = "crowding",
    .name = "Leave room for others",
    .role = Role::idea,
    .grade = 2,
    .effort = 4,
    .summary = "A column may not take digits that other letters cannot do without. Fillings that would do so are out.",
    .example = "ASH + GRASS = ACORN",
    .addRules = addSharing<Crowding>,
    .narrate = tellCrowding,
    .isLuxury = true};

}  // namespace alphametic
