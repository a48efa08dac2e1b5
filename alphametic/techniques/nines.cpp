#include <algorithm>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// The total of all columns, in which every carry has the weight −9 (in base ten). When the open letters use up their
/// digits, or all but one, their own total is known, and taking it off cancels most of them.
class Nines final : public EquationRule {
 public:
  Nines(ColumnSum total, const std::vector<Variable>& letters)
      : EquationRule(technique::nines, std::move(total), letters), letters_(letters) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    EquationReason reason = reasonFor(withCarriesTotalled(source().open(board)), {});
    takeOffLetterTotal(board, reason);
    if (reason.equation.digitCount() > mostTriedLetters) return std::nullopt;
    return tryOut(board, std::move(reason));
  }

 private:
  static OpenEquation withCarriesTotalled(OpenEquation equation) {
    auto& unknowns = equation.unknowns;
    const auto first = std::find_if(unknowns.begin(), unknowns.end(), [](const Unknown& u) { return !u.isDigit(); });
    if (unknowns.end() - first < 2) return equation;
    int least = 0;
    int most = 0;
    for (auto carry = first; carry != unknowns.end(); ++carry) {
      least += carry->values.min();
      most += carry->values.max();
    }
    *first = {{}, Unknown::Role::carryTotal, first->weight, Candidates::range(least, most)};
    unknowns.erase(first + 1, unknowns.end());
    return equation;
  }

  void takeOffLetterTotal(const Board& board, EquationReason& reason) const {
    framework::Claim open;
    std::vector<Unknown> letters;
    const auto& before = reason.equation.unknowns;
    for (const Variable letter : letters_) {
      if (board[letter].solved()) continue;
      open.variables.push_back(letter);
      open.values = open.values | board[letter];
      const auto known =
          std::find_if(before.begin(), before.end(), [&](auto& u) { return u.isDistinct() && u.variable == letter; });
      letters.push_back({letter, Unknown::Role::letter, known == before.end() ? 0 : known->weight, board[letter]});
    }
    const int spare = open.values.size() - static_cast<int>(open.variables.size());
    if (spare < 0 || spare > 1) return;
    if (spare == 1) letters.push_back({{}, Unknown::Role::spareDigit, 0, open.values});

    const auto countWith = [&](std::int64_t weight) {
      return std::count_if(letters.begin(), letters.end(), [&](const Unknown& u) { return u.weight == weight; });
    };
    std::int64_t commonest = 0;
    for (const Unknown& letter : letters) {
      if (countWith(letter.weight) > countWith(commonest)) commonest = letter.weight;
    }
    if (commonest == 0) return;
    for (Unknown& letter : letters) letter.weight -= commonest;
    std::erase_if(letters, [](const Unknown& letter) { return letter.weight == 0; });
    std::copy_if(before.begin(), before.end(), std::back_inserter(letters),
                 [](const Unknown& u) { return !u.isDistinct(); });
    for (const int digit : open.values) reason.equation.constant += commonest * digit;
    reason.equation.unknowns = std::move(letters);
    reason.others = std::move(open);
    reason.totalTaken = commonest;
  }

  const std::vector<Variable>& letters_;
};

}  // namespace

void addNines(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostColumns = 14;
  for (const Block& block : structure.blocks) {
    if (block.kind == Block::Kind::product || block.columnCount < 2 || block.columnCount > mostColumns) continue;
    std::vector<ColumnSum::Part> parts;
    for (std::size_t column = block.columnCount; column-- > 0;) parts.push_back({block.firstColumn + column, 1});
    rules.add<Nines>(ColumnSum(structure, std::move(parts)), structure.letters);
  }
}

}  // namespace alphametic
