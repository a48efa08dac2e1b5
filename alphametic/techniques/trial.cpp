#include <algorithm>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/residue.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// Tries the few open letters of an equation's last digits or, with `places` 0, the one open letter of all of it.
class Trial final : public BlockRule {
 public:
  Trial(const Structure& structure, std::size_t block, int places)
      : BlockRule(places == 0 ? technique::workOut : technique::lastDigits, structure, block,
                  places == 0 ? SIZE_MAX : static_cast<std::size_t>(places)),
        places_(places),
        hasResidues_(Residues::applyTo(structure.blocks[block].equality)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    TrialReason reason{blockIndex(), places_, {}, {}};
    std::copy_if(watched().begin(), watched().end(), std::back_inserter(reason.variables),
                 [&](Variable variable) { return !board[variable].solved(); });
    if (std::ssize(reason.variables) > (places_ == 0 ? 1 : mostTriedLetters))
      return places_ == 0 ? findValuelessPart(board, reason.variables) : std::nullopt;
    Attempt attempt{board, structure().digitsOn(board), Residues(structure().puzzle), reason};
    tryFrom(0, 0, attempt);
    if (reason.fillings.empty()) return contradiction(reason);

    std::vector<Values> removals;
    for (std::size_t index = 0; index < reason.variables.size(); ++index) {
      const Candidates kept = valuesIn(reason.fillings, index);
      const Variable variable = reason.variables[index];
      if (kept != board[variable]) removals.push_back({variable, board[variable] - kept});
    }
    // Too many to list: the text can then explain the failures of only one letter.
    if (reason.fillings.size() > mostListed && removals.size() > 1) removals.resize(1);
    return conclude(board, std::move(removals), std::move(reason));
  }

 private:
  struct Attempt {
    const Board& board;
    Assignment digits;
    Residues residues;
    TrialReason& reason;
  };

  std::optional<Deduction> findValuelessPart(const Board& board, const std::vector<Variable>& open) const {
    const auto mayFail = [](const Node& node) {
      return node.operation == Operation::divide || node.operation == Operation::power;
    };
    for (const Expression* side : {&block().equality.left, &block().equality.right}) {
      if (std::ranges::none_of(*side, mayFail)) continue;
      Assignment digits = structure().digitsOn(board);
      for (const Variable variable : open) digits[indexOf(variable)] = -1;
      if (auto part = partWithoutValue(structure().puzzle, *side, digits))
        return contradiction(TrialReason{blockIndex(), 0, {}, {}, std::move(*part)});
    }
    return std::nullopt;
  }

  bool agrees(Attempt& attempt) const {
    const Equality& equality = block().equality;
    if (places_ > 0) return attempt.residues.endings(equality, attempt.digits, places_).agree();
    return (!hasResidues_ || attempt.residues.mayHold(equality, attempt.digits)) &&
           holdsExactly(structure().puzzle, equality, attempt.digits);
  }

  void tryFrom(std::size_t depth, DigitMask used, Attempt& attempt) const {
    const std::vector<Variable>& open = attempt.reason.variables;
    if (depth == open.size()) {
      if (!agrees(attempt)) return;
      Filling& filling = attempt.reason.fillings.emplace_back();
      for (const Variable variable : open) filling.push_back(attempt.digits[indexOf(variable)]);
      return;
    }
    for (const int digit : attempt.board[open[depth]]) {
      const DigitMask taken = structure().isLetter(open[depth]) ? digitBit(digit) : 0;
      attempt.digits[indexOf(open[depth])] = digit;
      if ((taken & used) == 0) tryFrom(depth + 1, used | taken, attempt);
    }
  }

  int places_;
  bool hasResidues_;
};

}  // namespace

void addTrials(const Structure& structure, Rulebook& rules) {
  constexpr int mostPlaces = 4;
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    const Block& block = structure.blocks[index];
    if (block.kind != Block::Kind::other) continue;
    rules.add<Trial>(structure, index, 0);
    if (!Residues::applyTo(block.equality)) continue;
    for (int places = 1; places <= mostPlaces; ++places) rules.add<Trial>(structure, index, places);
  }
}

}  // namespace alphametic
