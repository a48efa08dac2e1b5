#include "alphametic/techniques/reasons.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// Strikes what the rules or the puzzle's own text forbid outright.
class Stated final : public framework::Constraint {
 public:
  Stated(Technique technique, std::vector<Values> forbidden)
      : Constraint(technique, variablesOf(forbidden)), forbidden_(std::move(forbidden)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    std::vector<Values> struck;
    for (const Values& forbidden : forbidden_) {
      const Candidates standing = forbidden.values & board[forbidden.variable];
      if (standing == board[forbidden.variable]) return contradiction(StatedReason{{forbidden}});
      if (!standing.empty()) struck.push_back(forbidden);
    }
    if (struck.empty()) return std::nullopt;
    return conclude(board, struck, StatedReason{struck});
  }

 private:
  std::vector<Values> forbidden_;
};

}  // namespace

void addStatedRules(const Structure& structure, Rulebook& rules) {
  for (const Given given : structure.puzzle.givens) {
    const Variable letter = structure.letters[given.letter];
    rules.add<Stated>(technique::given, std::vector<Values>{{letter, rules.start()[letter] - Candidates{given.digit}}});
  }
  std::vector<Values> zeros;
  for (const int unknown : leadingUnknowns(structure.puzzle)) zeros.push_back({structure.unknowns[unknown], {0}});
  rules.add<Stated>(technique::leadingZero, std::move(zeros));
}

}  // namespace alphametic
