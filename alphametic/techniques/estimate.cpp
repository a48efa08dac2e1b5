#include <algorithm>

#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/reasons.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// The least and the most that each side can be must overlap.
class Estimate final : public BlockRule {
 public:
  using BlockRule::BlockRule;

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    IntervalEvaluator evaluator(structure().puzzle);
    const auto estimate = [&](std::optional<Values> onTrial) {
      const auto digitsOf = [&](int unknown) {
        const Variable variable = structure().unknowns[unknown];
        return (onTrial && onTrial->variable == variable ? onTrial->values : board[variable]).bits();
      };
      const Interval left = evaluator.bound(block().equality.left, digitsOf);
      return EstimateReason{blockIndex(), onTrial, left, evaluator.bound(block().equality.right, digitsOf)};
    };
    const auto fails = [](const EstimateReason& reason) { return !reason.left.meets(reason.right); };
    if (const auto whole = estimate(std::nullopt); fails(whole)) return contradiction(whole);

    for (const Variable variable : firstOpenOfEachWord(board)) {
      for (const bool fromBelow : {true, false}) {
        std::optional<EstimateReason> best;
        Candidates struck;
        for (Candidates left = board[variable]; !left.solved() && !inquiry.stop.stop_requested();
             left = left - struck) {
          struck.insert(fromBelow ? left.min() : left.max());
          EstimateReason wider = estimate(Values{variable, struck});
          if (!fails(wider)) break;
          best = std::move(wider);
        }
        if (best && best->struck) return conclude(board, {*best->struck}, *best);
      }
    }
    return std::nullopt;
  }

 private:
  /// Later places hardly change a number's size.
  std::vector<Variable> firstOpenOfEachWord(const Board& board) const {
    std::vector<Variable> variables;
    for (const Expression* side : {&block().equality.left, &block().equality.right}) {
      for (const Node& node : *side) {
        const auto open = std::find_if(node.word.begin(), node.word.end(), [&](Cell cell) {
          return !cell.isDigit() && !board[structure().variableOf(cell)].solved();
        });
        if (open == node.word.end()) continue;
        const Variable variable = structure().variableOf(*open);
        if (std::find(variables.begin(), variables.end(), variable) == variables.end()) variables.push_back(variable);
      }
    }
    return variables;
  }
};

}  // namespace

void addEstimates(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    const Block& block = structure.blocks[index];
    if (block.kind == Block::Kind::product || block.isPartOfProduct) {
      rules.add<Estimate>(technique::productLength, structure, index);
    } else if (block.kind == Block::Kind::other) {
      rules.add<Estimate>(technique::estimate, structure, index);
    }
  }
}

}  // namespace alphametic
