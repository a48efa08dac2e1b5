#include <algorithm>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

std::uint64_t digitsUsedBy(const OpenEquation& equation, const Filling& filling) {
  std::uint64_t digits = 0;
  for (std::size_t index = 0; index < filling.size(); ++index) {
    digits |= equation.unknowns[index].isDistinct() ? digitBit(filling[index]) : 0;
  }
  return digits;
}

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
      if (lost == board[letter]) {
        return contradiction(EquationReason{
            &source(), std::move(equation), EquationReason::Table{std::move(*fillings)}, {{letter}, lost}});
      }
      removals.push_back({letter, lost});
      losers.variables.push_back(letter);
      losers.values = losers.values | lost;
    }
    return conclude(
        board, std::move(removals),
        EquationReason{&source(), std::move(equation), EquationReason::Table{std::move(*fillings)}, std::move(losers)});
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
      EquationReason::Table table;
      std::copy_if(fillings->begin(), fillings->end(), std::back_inserter(table.fillings), leavesRoom);
      if (auto found = keepListed(board, {&source(), equation, std::move(table), pool})) return found;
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

}  // namespace

void addDigitSharing(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = structure.columns.size(); index-- > 0;) {
    const ColumnSum column(structure, {{index, 1}});
    rules.add<UsedDigit>(column, structure.letters);
    rules.add<Crowding>(column, structure.letters);
  }
}

}  // namespace alphametic
