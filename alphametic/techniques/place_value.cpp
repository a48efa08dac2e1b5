// Reading a sum as whole numbers, with each letter's place values collected.

#include <algorithm>
#include <any>
#include <cmath>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "alphametic/columns/number_board.hpp"
#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/numbers.hpp"

namespace alphametic {
namespace {

/// All columns of a block, or adjacent ones between known carries, once few letters are left in them.
class PlaceValue final : public ArgumentRule {
 public:
  explicit PlaceValue(const ColumnSum& sum) : ArgumentRule(technique::placeValue, sum) {
    std::set<Variable> seen;
    for (const std::size_t column : sum.columns()) {
      for (const Variable variable : ColumnSum(sum.structure(), {{column, 1}}).variables()) {
        if (sum.structure().isUnknown(variable) && !seen.insert(variable).second) repeated_.push_back(variable);
      }
    }
  }

  /// Only what can be seen with no search.
  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    std::vector<Offer> all = offers(board, inquiry);
    std::erase_if(all, [](const Offer& offer) {
      return offer.hiddenTries > tuning::mostHiddenTries || offer.effort >= tuning::bareRefusal;
    });
    if (all.empty()) return std::nullopt;
    Deduction easiest = std::move(std::ranges::min_element(all, {}, &Offer::effort)->deduction);
    return easiest.contradiction ? easiest : conclude(board, std::move(easiest.removals), std::move(easiest.reason));
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    return !appliesTo(board) || narrowTo(board, source().open(board), removals);
  }

  std::vector<Offer> offers(const Board& board, Inquiry& /*inquiry*/) const override {
    if (!appliesTo(board)) return {};
    const OpenEquation equation = source().open(board);
    std::vector<Offer> all = offerObservations(board, tryOut(board, equation, reason()));
    // Trying one value after another in such an equation is harder than in its columns.
    std::erase_if(all, [](const Offer& offer) {
      const std::vector<Observation>& seen = std::any_cast<const EquationReason&>(offer.deduction.reason).observations;
      return seen.empty() ? !offer.deduction.contradiction : seen.front().joins(seen.front());
    });
    const bool isWhole =
        source().parts().size() == source().structure().blockOf(source().parts().front().column).columnCount;
    for (Offer& offer : all)
      offer.turning = tuning::perTermCollected * static_cast<double>(equation.unknowns.size()) +
                      (isWhole ? 0 : tuning::perPartOfSum);
    return all;
  }

 private:
  /// Unless some letter stands in several of the columns, they say the same more simply one by one.
  bool appliesTo(const Board& board) const override {
    int letters = 0;
    int carries = 0;
    for (const ColumnSum::NetTerm& term : source().terms()) {
      if (term.weight != 0 && !board[term.variable].solved()) ++(term.role == Unknown::Role::carry ? carries : letters);
    }
    return letters > 0 && carries == 0 && letters <= tuning::mostLettersCollected &&
           std::ranges::any_of(repeated_, [&](Variable letter) { return !board[letter].solved(); });
  }

  std::vector<Variable> repeated_;
};

/// How large or small a sum can make the number that a question asks for.
class AskedSize final : public framework::Constraint {
 public:
  AskedSize(const ColumnSum& whole, std::size_t asked, Push way)
      : Constraint(technique::placeValue, watchedFor(whole, asked)), sum(whole), number(asked), push(way) {}

  std::vector<std::size_t> parts() const override { return sum.columns(); }

  /// The most helpful digits of the other numbers, and what they make it.
  std::optional<Extreme> extremeOn(const Board& board, OpenEquation& others) const {
    const Structure& structure = sum.structure();
    others = sum.open(board).without(structure.takenDigits(board));
    std::int64_t place = 1;
    const Word& cells = structure.numbers[number].cells;
    for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, place *= structure.base()) {
      const Candidates digits = cell->isDigit() ? Candidates{cell->index} : board[structure.variableOf(*cell)];
      if (digits.solved()) others.constant += place * digits.min();
      if (!digits.solved() && others.placeOf(structure.variableOf(*cell)) == others.unknowns.size())
        return std::nullopt;
      if (!digits.solved()) others.unknowns[others.placeOf(structure.variableOf(*cell))].weight += place;
    }
    others = others.withoutIdle();
    return others.hasEmptyUnknown() ? std::nullopt : extremeOf(others, push);
  }

  Range boundFrom(const Extreme& best) const { return push == Push::up ? Range{0, best.value} : Range{best.value}; }

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation others;
    const auto best = extremeOn(board, others);
    const Number& asked = sum.structure().numbers[number];
    if (!best || others.unknowns.empty() ||
        NumberBoard(sum.structure(), board).rangeOf(asked, boundFrom(*best)).empty())
      return std::nullopt;
    return conclude(board, removalsOutside(sum.structure(), board, asked, boundFrom(*best)));
  }

  ColumnSum sum;
  std::size_t number;
  Push push;

 private:
  static std::vector<Variable> watchedFor(const ColumnSum& whole, std::size_t asked) {
    const Structure& structure = whole.structure();
    std::set<Variable> all(structure.distinct.begin(), structure.distinct.end());
    for (const std::vector<Variable>& some : {whole.variables(), variablesOf(structure, {asked})})
      all.insert(some.begin(), some.end());
    std::erase_if(all, [&](Variable variable) { return structure.isCarry(variable); });
    return {all.begin(), all.end()};
  }
};

void tellAskedSize(const Scene& scene, const AskedSize& rule, Step& step) {
  OpenEquation others;
  const Extreme best = rule.extremeOn(scene.board, others).value_or(Extreme{});
  const Number& asked = scene.structure.numbers[rule.number];
  step.numbers = {rule.number};
  const std::initializer_list<Argument> slots{
      {"helpful", candidatesText(rule.push == Push::up ? "largest candidates" : "smallest candidates")},
      {"digits", fillingText(scene, others.variables(), best.digits)},
      {"total", figuresText(scene.structure.base(), best.value)},
      {"found", rangeText(scene, asked, rule.boundFrom(best), Claim::Kind::conclusion)}};
  step.text = firstThatFits(
      {say("Give the {helpful} to the places that count most: {digits}. That makes {total}, so *{found}*.", slots),
       say("Give the {helpful} to the places that count most. That makes {total}, so *{found}*.", slots)});
}

void tellPlaceValue(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto* reason = std::any_cast<EquationReason>(&deduction.reason);
  if (reason == nullptr) return tellAskedSize(scene, static_cast<const AskedSize&>(*deduction.source), step);
  const Structure& structure = scene.structure;
  const Scene naming{structure, scene.board, {}, true};
  const Block& block = structure.blockOf(step.columns.front());
  OpenEquation collected = ColumnSum(structure, reason->source->parts()).open(scene.board);
  const Text before = collectedText(naming, collected);
  const std::int64_t factor = std::abs(collected.divideOut());
  const bool isAll = step.columns.size() == block.columnCount;
  const Text where = say(
      isAll && block.name.empty() ? "collecting each letter's place values" : "collecting the place values in {place}",
      {{"place", isAll ? Text(block.name, Span::Mark::column) : columnsName(structure, step.columns)}});
  const std::initializer_list<Argument> slots{
      {"where", where}, {"before", before}, {"factor", factor}, {"after", collectedText(naming, collected)}};
  const Text brief = say("{Where} gives {after}", slots);
  tellArgument(
      {naming, factor == 1 ? brief : say("{Where} gives {before}; divided by {factor}, that is {after}", slots), brief},
      *reason->source, reason->observations, step);
}

void addAskedSize(const Structure& structure, const Block& block, Rulebook& rules) {
  const Question question = structure.puzzle.question.value_or(Question{});
  for (std::size_t at = 0;
       at < structure.numbers.size() && question.subject.size() == 1 && block.kind == Block::Kind::sum; ++at) {
    const Word& cells = structure.numbers[at].cells;
    if (cells != question.subject.front().word || cells != block.below.front().word || block.below.front().shift != 0 ||
        !structure.numbers[at].variable || structure.numbers[at].scale != 1)
      continue;
    const ColumnSum whole = ColumnSum::byPlaceValue(structure, block.firstColumn, block.columnCount);
    rules.add<AskedSize>(ColumnSum(structure, whole.parts()), at,
                         question.kind == Question::Kind::largest ? Push::up : Push::down);
  }
}

void addPlaceValues(const Structure& structure, Rulebook& rules) {
  constexpr double heaviestPlace = 1e6;
  constexpr std::size_t mostTerms = 12;
  for (const Block& block : structure.blocks) {
    if (block.kind == Block::Kind::product && !block.above[1].word.front().isDigit()) continue;
    for (std::size_t count = block.columnCount; count >= 2; --count) {
      for (std::size_t first = 0;
           first + count <= block.columnCount && std::pow(structure.base(), count - 1) <= heaviestPlace; ++first) {
        const ColumnSum sum = ColumnSum::byPlaceValue(structure, block.firstColumn + first, count);
        if (sum.terms().size() <= mostTerms + count && block.above.size() <= mostTerms &&
            block.columnCount <= mostTerms)
          rules.add<PlaceValue>(sum);
      }
    }
    if (block.columnCount >= 2 && block.columnCount <= mostTerms) addAskedSize(structure, block, rules);
  }
}

}  // namespace

const TechniqueInfo technique::placeValueEntry{.technique = placeValue,
                                               .id = "place-value",
                                               .name = "Place value",
                                               .role = Role::idea,
                                               .grade = 2,
                                               .effort = 2.6,
                                               .summary =
                                                   "AB + BA is 11 × A + 11 × B. Collect what each letter is worth, "
                                                   "divide out a common factor, and see how large each can be.",
                                               .example = "ABC + AB + A = 545",
                                               .addRules = addPlaceValues,
                                               .narrate = tellPlaceValue,
                                               .isLuxury = true};

}  // namespace alphametic
