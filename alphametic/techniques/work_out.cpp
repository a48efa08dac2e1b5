#include <algorithm>
#include <any>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/interval.hpp"
#include "alphametic/puzzle/residue.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// More ways than this are only counted.
constexpr std::size_t mostTabled = 3 * tuning::mostWaysSaid;

/// The ways for a block's last `places` digits to agree, or, if `places` is 0, for the whole of it to be true.
struct TrialReason {
  std::size_t block = 0;
  int places = 0;
  std::vector<Variable> variables;
  std::vector<Filling> fillings;
  Expression valueless{};  ///< If not empty, nothing was tried: the known digits leave this part without a value.
};

/// Tries the few open letters of an equation's last digits or, with `places` 0, the one open letter of all of it.
class Trial final : public BlockRule, public TriedRule {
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
    reason.fillings = fillingsOn(board, 0, reason.variables);
    const std::size_t shown = reason.fillings.size() <= mostTabled ? reason.fillings.size() : 0;
    const double hidden = triesOn(board, 0, reason.variables) - static_cast<double>(shown);
    if (hidden > tuning::mostHiddenTries || (shown < reason.fillings.size() && reason.variables.size() > 2))
      return std::nullopt;
    if (reason.fillings.empty()) return contradiction(reason);

    std::vector<Values> removals;
    for (std::size_t index = 0; index < reason.variables.size(); ++index) {
      const Candidates kept = valuesIn(reason.fillings, index);
      const Variable variable = reason.variables[index];
      if (kept != board[variable]) removals.push_back({variable, board[variable] - kept});
    }
    // Too many to list: the text can then explain the failures of only one letter.
    if (reason.fillings.size() > mostTabled && removals.size() > 1) removals.resize(1);
    return conclude(board, std::move(removals), std::move(reason));
  }

  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const override {
    std::vector<Offer> offers = BlockRule::offers(board, inquiry);
    for (Offer& offer : offers) {
      const auto& why = std::any_cast<const TrialReason&>(offer.deduction.reason);
      const auto ways = static_cast<double>(why.variables.size() > 1 ? why.fillings.size() : 0);
      offer.effort = ways * (ways > tuning::mostWaysSaid ? 1 : tuning::perWay) +
                     tuning::perHiddenTry * triesOn(board, 0, why.variables);
    }
    return offers;
  }

  /// The digits for the open letters that make it agree.
  std::vector<Filling> fillingsOn(const Board& board, DigitMask taken, const std::vector<Variable>& open) const {
    Attempt attempt{board, open, structure().digitsOn(board), Residues(structure().puzzle)};
    tryFrom(0, taken, attempt);
    return std::move(attempt.fillings);
  }

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const override {
    const std::vector<Variable>& open = ways.variables;
    // A product of two words has a cell of whole numbers.
    if (places_ == 0 && std::ranges::count(structure().numberEquations, blockIndex(), &NumberEquation::block) > 0)
      return false;
    if (places_ > 0 && (std::ssize(open) > mostTriedLetters || !hasLongerWord())) return false;
    IntervalEvaluator intervals(structure().puzzle);
    const auto digitsOf = [&](int unknown) { return board[structure().unknowns[unknown]].bits(); };
    const Equality& equality = block().equality;
    const Expression& result = equality.left.size() == 1 ? equality.left : equality.right;
    const Interval work = intervals.bound(equality.left.size() == 1 ? equality.right : equality.left, digitsOf);
    const bool isWorkedOut =
        result.size() == 1 && work.low == work.high && work.low == std::floor(work.low) && std::abs(work.low) < 1e18L;
    if (places_ == 0 && !work.meets(intervals.bound(result, digitsOf))) return true;
    if (isWorkedOut && places_ > 0) return false;
    Board narrowed;
    if (isWorkedOut) {
      // The value spells the result, which leaves nothing to try.
      narrowed = board;
      auto value = static_cast<std::int64_t>(work.low);
      for (auto cell = result.front().word.rbegin(); cell != result.front().word.rend();
           ++cell, value /= structure().base()) {
        if (!cell->isDigit())
          narrowed.keepOnly({structure().variableOf(*cell), {static_cast<int>(value % structure().base())}});
      }
      if (narrowed.emptyVariable()) return true;
    }
    const Board& tried = isWorkedOut ? narrowed : board;
    if (places_ == 0 && std::ranges::count_if(open, [&](Variable letter) { return !tried[letter].solved(); }) > 1)
      return false;
    ways.tries = triesOn(tried, taken, open);
    if (ways.tries > static_cast<double>(most) + tuning::mostHiddenTries) return false;
    for (const Filling& filling : fillingsOn(tried, taken, open)) ways.add(filling);
    return ways.count <= most;
  }

  Place place() const override {
    return {.block = blockIndex(), .lastDigits = places_, .kind = places_ == 0 ? "whole" : ""};
  }

  Text heading() const override {
    const Text name =
        say(places_ == 0 ? "the whole" : (places_ == 1 ? "last digit" : "last {count} digits"), {{"count", places_}});
    return say(block().name.empty() ? "{name}" : "{name} of {block}", {{"name", name}, {"block", block().name}});
  }

  Text opening(const Scene& /*scene*/) const override {
    return say(places_ == 0 ? "Try each way to make the two sides agree." : "Try each way to make the {place} agree.",
               {{"place", heading()}});
  }

  Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const override {
    const Equality& equality = block().equality;
    IntervalEvaluator intervals(structure().puzzle);
    const auto digitsOf = [&](int unknown) { return scene.board[structure().unknowns[unknown]].bits(); };
    const Interval left = intervals.bound(equality.left, digitsOf);
    const Interval right = intervals.bound(equality.right, digitsOf);
    const bool resultFirst = equality.left.size() == 1;
    const Interval work = resultFirst ? right : left;
    const char* pattern =
        open.empty() ? "{work} does not end like {result}" : "no digits left make {work} end like {result}";
    if (places_ == 0) pattern = open.empty() ? "{work}, not {result}" : "no digit left makes {work} equal {result}";
    if (places_ == 0 && work.low == work.high && !open.empty()) pattern = "{work}, which cannot be {result}";
    if (places_ == 0 && !left.meets(right) && work.low != work.high)
      pattern = left.high < right.low ? "{left} is less than {right}" : "{left} is more than {right}";
    const Text first = endingText(scene, equality.left, places_, "the left side");
    const Text second = endingText(scene, equality.right, places_, "the right side");
    return say(pattern, {{"left", first},
                         {"right", second},
                         {"work", resultFirst ? second : first},
                         {"result", resultFirst ? first : second}});
  }

 private:
  struct Attempt {
    const Board& board;
    const std::vector<Variable>& open;
    Assignment digits;
    Residues residues;
    std::vector<Filling> fillings{};
  };

  /// If not, its last places are all of it.
  bool hasLongerWord() const {
    const auto isLonger = [&](const Node& node) { return std::ssize(node.word) > places_; };
    return std::ranges::any_of(block().equality.left, isLonger) ||
           std::ranges::any_of(block().equality.right, isLonger);
  }

  double triesOn(const Board& board, DigitMask taken, const std::vector<Variable>& open) const {
    double tries = 1;
    int widest = 1;
    for (const Variable letter : open) {
      const int choices =
          std::max(1, std::popcount(board[letter].bits() & ~(structure().isDistinct(letter) ? taken : 0)));
      tries *= choices;
      widest = std::max(widest, choices);
    }
    return tries / widest;  // The last letter is worked out.
  }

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
    const std::vector<Variable>& open = attempt.open;
    if (depth == open.size()) {
      if (!agrees(attempt)) return;
      Filling& filling = attempt.fillings.emplace_back();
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

/// What trying finds, as a clause.
Text outcomeText(const Scene& scene, const Trial& rule, const TrialReason& reason, Step& step) {
  const std::vector<Variable>& open = reason.variables;
  const Argument facts{"facts", factsText(scene, step.removed)};
  if (open.size() == 2 && reason.fillings.size() > mostTabled) {
    const Values& gone = step.removed.front();
    return say("with {case}, no digit left fits for {other}, so *{facts}*",
               {{"case", say("${name} = {values}$", {{"name", nameText(scene.structure, gone.variable)},
                                                     {"values", valuesText(gone.values)}})},
                {"other", nameText(scene.structure, open[open.front() == gone.variable ? 1 : 0])},
                facts});
  }
  const Premises premises = premisesFor(scene, open, {}, [&](const Board& board) {
    return rule.fillingsOn(board, 0, open).size() == reason.fillings.size();
  });
  if (reason.fillings.empty())
    return since(scene, premises,
                 say(open.empty() ? "*that is not so*" : "*no digits left for {names} do that*",
                     {{"names", namesText(scene.structure, open)}}));
  if (open.size() == 1 || reason.fillings.size() == 1)
    return since(scene, premises,
                 say("that works {only} *{facts}*", {{"only", asAllWays("only if", open, reason.fillings)}, facts}));
  std::vector<Text> ways;
  for (const Filling& filling : reason.fillings) ways.push_back(fillingText(scene, open, filling));
  if (ways.size() > tuning::mostWaysSaid) step.cite(fillingsTable(scene, open, reason.fillings));
  return since(scene, premises,
               say("only {ways} will do, so *{facts}*",
                   {{"ways", asAllWays(step.citesTable ? "the ways in the table" : joined(ways, "; or "), open,
                                       reason.fillings)},
                    facts}));
}

Text trialText(const Scene& scene, const Trial& rule, const TrialReason& reason, Step& step) {
  const Equality& equality = scene.structure.blocks[reason.block].equality;
  if (!reason.valueless.empty()) {
    return say(reason.valueless.back().operation == Operation::divide ? "{part} divides by 0, so *it has no value*."
                                                                      : "{part} *has no exact value*.",
               {{"part", sideText(reason.valueless, asKnown(scene), "a part of the equation")}});
  }
  const auto divides = [](const Expression& side) {
    return std::ranges::count(side, Operation::divide, &Node::operation) > 0;
  };
  const char* pattern =
      reason.places == 0 ? "{left} has to be {right}." : "{left} and {right} must end in the same {ending}.";
  if (reason.places > 0 && (divides(equality.left) || divides(equality.right)))
    pattern = "with the divisions multiplied out, {left} and {right} must end in the same {ending}.";
  const Text found = outcomeText(scene, rule, reason, step);
  return say(pattern,
             {{"left", endingText(scene, equality.left, reason.places, "the left side")},
              {"right", endingText(scene, equality.right, reason.places, "the right side")},
              {"ending", reason.places == 1 ? "digit"
                                            : say("{count} digits",
                                                  {{"count", numberWord(static_cast<std::size_t>(reason.places))}})}})
      .then(say("{Found}.", {{"found", found}}));
}

void tellColumnOrTrial(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto* reason = std::any_cast<TrialReason>(&deduction.reason);
  if (reason == nullptr) return tellColumn(scene, deduction, step);
  step.subjects = reason->variables;
  tellInBlock(scene, reason->block, trialText(scene, static_cast<const Trial&>(*deduction.source), *reason, step),
              step);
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
                                            .role = Role::idea,
                                            .grade = 1,
                                            .effort = 2,
                                            .summary =
                                                "When only one letter of a column or an equation is still unknown, "
                                                "plain arithmetic finds it, and the carry too.",
                                            .example = "SEND + MORE = MONEY",
                                            .addRules = addWorkOuts,
                                            .narrate = tellColumnOrTrial};

const TechniqueInfo technique::lastDigitsEntry{.technique = lastDigits,
                                               .id = "last-digits",
                                               .name = "Last digits",
                                               .role = Role::idea,
                                               .grade = 1,
                                               .effort = 2.6,
                                               .summary =
                                                   "The last digits of a product depend only on the last digits of its "
                                                   "factors, so they can be tried on their own.",
                                               .example = "IF * DR = DORI",
                                               .addRules = addLastDigits,
                                               .narrate = tellColumnOrTrial};

}  // namespace alphametic
