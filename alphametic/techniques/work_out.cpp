#include <algorithm>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/residue.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// The ways for a block's last `places` digits to agree, or, if `places` is 0, for the whole of it to be true.
struct TrialReason {
  std::size_t block = 0;
  int places = 0;
  std::vector<Variable> variables;
  std::vector<Filling> fillings;
  Expression valueless{};  ///< If not empty, nothing was tried: the known digits leave this part without a value.
};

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
      return node.operation == Operation::divide || node.operation == Operation::power ||
             node.operation == Operation::factorial;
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
      const DigitMask taken = structure().isDistinct(open[depth]) ? digitBit(digit) : 0;
      attempt.digits[indexOf(open[depth])] = digit;
      if ((taken & used) == 0) tryFrom(depth + 1, used | taken, attempt);
    }
  }

  int places_;
  bool hasResidues_;
};

Text trialText(const Scene& scene, const TrialReason& reason, Step& step) {
  const Equality& equality = scene.structure.blocks[reason.block].equality;
  if (!reason.valueless.empty()) {
    return say(reason.valueless.back().operation == Operation::divide ? "{part} divides by 0, so *it has no value*."
                                                                      : "{part} *has no exact value*.",
               {{"part", sideText(reason.valueless, asKnown(scene), "a part of the equation")}});
  }
  const auto divides = [](const Expression& side) {
    return std::ranges::count(side, Operation::divide, &Node::operation) > 0;
  };
  const char* demand =
      reason.places == 0 ? "{left} has to be {right}." : "{left} and {right} must end in the same {ending}.";
  if (reason.places > 0 && (divides(equality.left) || divides(equality.right)))
    demand = "with the divisions multiplied out, {left} and {right} must end in the same {ending}.";
  const char* outcome = reason.variables.size() == 1 || reason.fillings.size() == 1
                            ? "That works only if *{facts}*."
                            : "Only {ways} will do, so *{facts}*.";
  if (reason.fillings.empty())
    outcome = reason.variables.empty() ? "*That is not so*." : "*No digits left for {names} do that*.";
  std::vector<Text> ways;
  if (reason.fillings.size() <= mostSaid) {
    for (const Filling& filling : reason.fillings) ways.push_back(fillingText(scene, reason.variables, filling));
  } else if (reason.variables.size() > 1) {
    step.cite(fillingsTable(scene, reason.variables, reason.fillings));
    step.citesTable = reason.fillings.size() <= 3 * mostSaid;
    ways = {say(step.citesTable ? "the ways in the table" : "{count} ways", {{"count", reason.fillings.size()}})};
  }
  return say(demand,
             {{"left", endingText(scene, equality.left, reason.places, "the left side")},
              {"right", endingText(scene, equality.right, reason.places, "the right side")},
              {"ending", reason.places == 1 ? "digit"
                                            : say("{count} digits",
                                                  {{"count", numberWord(static_cast<std::size_t>(reason.places))}})}})
      .then(say(outcome, {{"ways", joined(ways, "; or ")},
                          {"names", namesText(scene.structure, reason.variables)},
                          {"facts", factsText(scene, step.removed)}}));
}

void tellColumnOrTrial(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto* reason = std::any_cast<TrialReason>(&deduction.reason);
  if (reason == nullptr) return tellColumn(scene, deduction, step);
  step.subjects = reason->variables;
  tellInBlock(scene, reason->block, trialText(scene, *reason, step), step);
}

void addWorkOuts(const Structure& structure, Rulebook& rules) {
  const auto hasOneLetter = [](const OpenEquation& e) { return e.digitCount() <= 1 && !e.hasIdle(); };
  for (const std::size_t column : fromTheLeft(structure))
    rules.add<ShortTable>(technique::workOut, structure, column, hasOneLetter, 1);
  for (std::size_t block = 0; block < structure.blocks.size(); ++block) {
    if (structure.blocks[block].kind == Block::Kind::other) rules.add<Trial>(structure, block, 0);
  }
}

void addLastDigits(const Structure& structure, Rulebook& rules) {
  constexpr int mostPlaces = 4;
  for (const std::size_t column : fromTheLeft(structure)) {
    if (structure.blockOf(column).kind == Block::Kind::product && structure.columns[column].number == 1)
      rules.add<ShortTable>(technique::lastDigits, structure, column);
  }
  for (std::size_t block = 0; block < structure.blocks.size(); ++block) {
    if (structure.blocks[block].kind != Block::Kind::other || !Residues::applyTo(structure.blocks[block].equality))
      continue;
    for (int places = 1; places <= mostPlaces; ++places) rules.add<Trial>(structure, block, places);
  }
}

}  // namespace

const TechniqueInfo technique::workOutEntry{.technique = workOut,
                                            .id = "work-out",
                                            .name = "Work it out",
                                            .grade = 1,
                                            .summary =
                                                "When only one letter of a column or an equation is still unknown, "
                                                "plain arithmetic finds it, and the carry too.",
                                            .example = "SEND + MORE = MONEY",
                                            .addRules = addWorkOuts,
                                            .narrate = tellColumnOrTrial};

const TechniqueInfo technique::lastDigitsEntry{.technique = lastDigits,
                                               .id = "last-digits",
                                               .name = "Last digits",
                                               .grade = 1,
                                               .summary =
                                                   "The last digits of a product depend only on the last digits of its "
                                                   "factors, so they can be tried on their own.",
                                               .example = "IF * DR = DORI",
                                               .addRules = addLastDigits,
                                               .narrate = tellColumnOrTrial};

}  // namespace alphametic
