#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/techniques/equation_origin.hpp"
#include "alphametic/techniques/misfit_text.hpp"
#include "alphametic/techniques/techniques.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// Words each kind of argument about an equation.
class EquationNarrator {
 public:
  EquationNarrator(const Scene& scene, const EquationReason& reason, const Step& step)
      : scene_(scene),
        reason_(reason),
        equation_(reason.equation),
        step_(step),
        text_(scene.structure, scene.board, *reason.source),
        origin_(originOf(scene, text_, reason, step)),
        conclusion_(conclusionText(scene.structure, scene.board, step.removed)) {}

  std::vector<std::string> headings() const { return text_.names(equation_); }
  std::string relationText() const { return text_.collected(equation_); }

  std::string operator()(const EquationReason::Table& table) const {
    if (step_.technique == technique::leadingCarry) return leadingCarry();
    if (step_.technique == technique::usedDigit) return usedDigit(table);
    if (step_.technique == technique::crowding) return crowding(table);
    if (table.fillings.size() == 1 && origin_.full.ends_with("says " + listAndConclude(table) + "."))
      return origin_.full;
    if (!table.fillings.empty()) {
      // The list is the whole argument, so what follows from it is the first thing to go.
      const std::string listOnly = "That works only with " + fillingsText(headings(), table.fillings) + ".";
      return firstThatFits(
          {origin_.full + " That works only with " + listAndConclude(table) + ".", withOrigin(listOnly)});
    }
    if (equation_.withoutIdle().unknowns.empty() && equation_.constant != 0) return withOrigin("That is false.");
    const std::string plain = "No choice of the candidates does that with different digits for different letters.";
    const auto why = whyNothingFits(text_, equation_);
    return withOrigin(why ? capitalised(*why) + "." : plain, plain);
  }

  std::string operator()(const EquationReason::Misfit& misfit) const {
    const std::string name = text_.name(equation_.unknowns[misfit.unknown]);
    const std::string plain =
        fmt::format("With {} = {}, no choice of different digits for the rest makes that true, so {}.", name,
                    valuesText(misfit.struck), conclusion_);
    const auto why = whyValuesFail(text_, equation_, misfit);
    if (!why) return withOrigin(plain);
    // Only a single column leaves room for a third sentence.
    return withOrigin(*why + (step_.columns.size() == 1 ? ". So " : "; so ") + conclusion_ + ".", plain);
  }

  std::string operator()(const EquationReason::Clash& /*clash*/) const {
    return fmt::format("Two different letters in {} would have the same digit.",
                       columnName(scene_.structure, step_.columns.front()));
  }

  std::string operator()(const EquationReason::Parity& parity) const {
    std::vector<std::string> even;
    for (std::size_t index = 0; index < equation_.unknowns.size(); ++index) {
      if (index != parity.unknown) even.push_back(text_.term(equation_.unknowns[index]));
    }
    std::string opening = fmt::format("{} {} even", listOf(even), even.size() == 1 ? "is" : "are");
    if (equation_.constant != 0) opening += knownParityText();
    if (!parity.unknown) return withOrigin(opening + ", so one side is odd and the other even.");
    const Unknown& unknown = equation_.unknowns[*parity.unknown];
    const std::string verdict =
        fmt::format("{}, so {} must be {}", opening, text_.name(unknown), parity.odd ? "odd" : "even");
    if (step_.contradiction) return withOrigin(fmt::format("{}, but it is {}.", verdict, valuesText(unknown.values)));
    const Candidates kept = unknown.values - step_.removed.front().values;
    return withOrigin(fmt::format("{}. That leaves {} = {}.", verdict, text_.name(unknown), valuesText(kept)));
  }

  std::string operator()(const EquationReason::Room& room) const {
    const bool leftIsCapped = room.push == Push::up;
    // With one variable struck, it is plainest to show what its struck values would do.
    OpenEquation onTrial = equation_;
    std::string supposing;
    for (Unknown& unknown : onTrial.unknowns) {
      if (step_.removed.size() != 1 || step_.removed.front().variable != unknown.variable) continue;
      supposing = narrowingText(text_.name(unknown), unknown.values, step_.removed.front().values);
      unknown.values = step_.removed.front().values;
    }
    const std::string capped = sideAtExtreme(onTrial, leftIsCapped, true);
    const std::string floored = sideAtExtreme(onTrial, !leftIsCapped, false);
    if (step_.contradiction) return withOrigin(fmt::format("{}, but {}.", capitalised(capped), floored));
    if (!supposing.empty())
      return withOrigin(fmt::format("If {}, {}, but {}. So {}.", supposing, capped, floored, conclusion_));
    const std::string spare = room.spare == 0 ? "nothing" : fmt::format("only {}", room.spare);
    return withOrigin(
        fmt::format("{} and {}, which leaves {} to spare. So {}.", capitalised(capped), floored, spare, conclusion_));
  }

  std::string operator()(const EquationReason::Shortfall& shortfall) const {
    std::string opening = "Even";
    if (shortfall.unknown) {
      const Unknown& unknown = equation_.unknowns[*shortfall.unknown];
      opening = "If " + narrowingText(text_.name(unknown), unknown.values, shortfall.struck) + ", even";
    }
    std::int64_t left = std::max<std::int64_t>(equation_.constant, 0);
    std::vector<std::string> choices;
    for (std::size_t index = 0; index < equation_.unknowns.size(); ++index) {
      const Unknown& unknown = equation_.unknowns[index];
      left += std::max<std::int64_t>(unknown.weight, 0) * shortfall.best.digits[index];
      choices.push_back(text_.name(unknown) + " = " + numberText(shortfall.best.digits[index]));
    }
    const std::int64_t right = left - shortfall.best.value;
    const std::string outcome =
        fmt::format("leave the left side too {}: {} against {}.{}", left < right ? "small" : "large", numberText(left),
                    numberText(right), step_.contradiction ? "" : " So " + conclusion_ + ".");
    return withOrigin(
        fmt::format("{} the most favourable different digits ({}) {}", opening, fmt::join(choices, ", "), outcome),
        fmt::format("{} the most favourable different digits {}", opening, outcome));
  }

  std::string operator()(const EquationReason::Relation& relation) const {
    std::vector<std::string> losses;
    for (const Values& gone : step_.removed) addLosses(gone, losses);
    const std::string consequence = losses.empty() ? "" : fmt::format(" {}.", fmt::join(losses, "; "));
    if (!relation.isNew)
      return fmt::format("Use {}, from {}.{}", relationText(), columnName(scene_.structure, step_.columns.front()),
                         consequence);
    const bool saidAlready = origin_.full.ends_with(relationText() + ".");
    const std::string opening =
        saidAlready ? origin_.full
                    : fmt::format("{}, so {}.", origin_.full.substr(0, origin_.full.size() - 1), relationText());
    return firstThatFits({opening + consequence, opening + " So " + conclusion_ + "."});
  }

 private:
  std::string withOrigin(const std::string& argument, const std::string& shorter = {}) const {
    const std::string& last = shorter.empty() ? argument : shorter;
    return firstThatFits({origin_.full + " " + argument, origin_.brief + " " + argument, origin_.full + " " + last,
                          origin_.brief + " " + last});
  }

  std::string listAndConclude(const EquationReason::Table& table) const {
    const bool saysAll = table.fillings.size() == 1 || equation_.unknowns.size() == 1;
    return fillingsText(text_.names(equation_), table.fillings) + (saysAll ? "" : ", so " + conclusion_);
  }

  /// " and 3 is odd", for the numbers that are known in a column.
  std::string knownParityText() const {
    const std::int64_t left = text_.knownOnLeft(step_.columns.front());
    const std::int64_t right = left - equation_.constant;
    const std::string_view parity = equation_.constant % 2 != 0 ? "odd" : "even";
    if (left == 0 || right == 0) return fmt::format(" and the known {} is {}", numberText(left + right), parity);
    return fmt::format(" and the known {} and {} differ by an {} number", numberText(left), numberText(right), parity);
  }

  std::string leadingCarry() const {
    const Column& column = scene_.structure.columns[step_.columns.front()];
    const Variable letter = column.right.front().variable.value_or(Variable{});
    const Variable carry = column.carryIn.value_or(Variable{});
    const std::string& letterName = scene_.structure.nameOf(letter);
    const std::string& carryName = scene_.structure.nameOf(carry);
    const Block& block = scene_.structure.blocks[column.block];
    const Candidates& carried = scene_.board[carry];
    const bool isWhole =
        block.kind == Block::Kind::sum && carried == Candidates::range(0, static_cast<int>(block.above.size()) - 1);
    const std::string carryFact =
        isWhole ? fmt::format("{} numbers carry at most {}", capitalised(numberWord(block.above.size())), carried.max())
                : narrowingText(carryName, carried, carried);
    const std::string letterFact =
        narrowingText(letterName, Candidates::range(0, scene_.structure.base() - 1), scene_.board[letter]);
    const std::string noun = block.kind == Block::Kind::difference ? "borrow" : "carry";
    const std::string opening = fmt::format("{} has nothing {} in {}, so it is just the {} {}.", letterName,
                                            block.kind == Block::Kind::difference ? "below it" : "above it",
                                            columnName(scene_.structure, step_.columns.front()), noun, carryName);
    if (step_.contradiction) return fmt::format("{} {}, but {}.", opening, carryFact, letterFact);
    return fmt::format("{} {} and {}, so {}.", opening, carryFact, letterFact, conclusion_);
  }

  std::string usedDigit(const EquationReason::Table& table) const {
    const framework::Claim& losers = reason_.others;
    const std::string names = namesText(scene_.structure, losers.variables);
    return withOrigin(
        fmt::format("That works only with {}. Each way uses {}, {}.",
                    fillingsText(text_.names(equation_), table.fillings), valuesText(losers.values, "and"),
                    step_.contradiction ? "which leaves nothing for " + names
                                        : fmt::format("so {} cannot be {}", names, valuesText(losers.values))));
  }

  std::string crowding(const EquationReason::Table& table) const {
    const framework::Claim& pool = reason_.others;
    const std::size_t owners = pool.variables.size();
    const std::string need =
        fmt::format("{} {} {} of {}, so the letters here can use at most {} of those",
                    namesText(scene_.structure, pool.variables), owners == 1 ? "needs" : "need", numberWord(owners),
                    valuesText(pool.values, "and"), numberWord(static_cast<std::size_t>(pool.values.size()) - owners));
    if (step_.contradiction) return withOrigin(need + ". But every way to fill it uses more.");
    return withOrigin(fmt::format("{}. That leaves only {}.", need, listAndConclude(table)));
  }

  /// "the left side is at most 9 + 1 + 1 = 11", with each unknown at its largest or smallest.
  std::string sideAtExtreme(const OpenEquation& onTrial, bool left, bool largest) const {
    const bool wasCollected = text_.needsCollecting(step_.columns.front());
    const std::int64_t knownLeft =
        wasCollected ? std::max<std::int64_t>(equation_.constant, 0) : text_.knownOnLeft(step_.columns.front());
    std::int64_t total = left ? knownLeft : knownLeft - equation_.constant;
    const std::int64_t known = total;
    std::vector<std::string> terms;
    bool varies = false;
    for (const Unknown& unknown : onTrial.unknowns) {
      if ((unknown.weight > 0) != left) continue;
      varies = varies || !unknown.values.solved();
      const std::int64_t share = std::abs(unknown.weight) * (largest ? unknown.values.max() : unknown.values.min());
      total += share;
      terms.push_back(numberText(share));
    }
    if (known != 0) terms.push_back(numberText(known));
    constexpr std::size_t mostShown = 11;
    const bool showsWorking = terms.size() >= 2 && terms.size() <= mostShown && total != 0;
    return fmt::format("the {} side is {}{}{}", left ? "left" : "right",
                       varies ? (largest ? "at most " : "at least ") : "",
                       showsWorking ? fmt::format("{} = ", fmt::join(terms, " + ")) : "", numberText(total));
  }

  /// "N cannot be 4, because E cannot be 3".
  void addLosses(const Values& gone, std::vector<std::string>& losses) const {
    const bool isFirst = equation_.unknowns[0].variable == gone.variable;
    const Unknown& own = equation_.unknowns[isFirst ? 0 : 1];
    const Unknown& partner = equation_.unknowns[isFirst ? 1 : 0];
    Candidates unmatched;
    Candidates missing;
    Candidates noDigit;
    for (const int value : gone.values) {
      const std::int64_t rest = -equation_.constant - own.weight * value;
      const std::int64_t needed = rest / partner.weight;
      if (rest % partner.weight != 0 || needed < 0 || needed >= scene_.structure.base()) {
        noDigit.insert(value);
      } else if (needed == value && partner.values.contains(value)) {
        if (isFirst)
          losses.push_back(fmt::format("{} and {} cannot both be {}", text_.name(own), text_.name(partner), value));
      } else {
        unmatched.insert(value);
        missing.insert(static_cast<int>(needed));
      }
    }
    if (!unmatched.empty()) {
      losses.push_back(fmt::format("{} cannot be {}, because {} cannot be {}", text_.name(own), valuesText(unmatched),
                                   text_.name(partner), valuesText(missing)));
    }
    if (!noDigit.empty()) {
      losses.push_back(fmt::format("{} cannot be {}, because no digit would fit for {}", text_.name(own),
                                   valuesText(noDigit), text_.name(partner)));
    }
  }

  const Scene& scene_;
  const EquationReason& reason_;
  const OpenEquation& equation_;
  const Step& step_;
  EquationText text_;
  Origin origin_;
  std::string conclusion_;
};

}  // namespace

void narrateReason(const Scene& scene, const EquationReason& reason, Step& step) {
  for (const ColumnSum::Part& part : reason.source->parts()) step.columns.push_back(part.column);
  std::sort(step.columns.begin(), step.columns.end());
  step.block = scene.structure.columns[step.columns.front()].block;
  for (const Unknown& unknown : reason.equation.unknowns) {
    if (unknown.isOnBoard()) step.subjects.push_back(unknown.variable);
  }
  const EquationNarrator narrator(scene, reason, step);
  std::string text = std::visit(narrator, reason.argument);
  const bool showsRelation = step.technique == technique::relation || step.technique == technique::combine ||
                             step.technique == technique::combineThree;
  if (showsRelation && !step.contradiction && isRelation(reason.equation)) step.relation = narrator.relationText();
  step.text = std::move(text);
}

}  // namespace alphametic
