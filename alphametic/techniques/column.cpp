#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/column_tries.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// The third classic rule: a value stays only if some legal filling of the column has it.
class ColumnFillings final : public ArgumentRule, public TriedColumn {
 public:
  ColumnFillings(const Structure& structure, std::size_t column)
      : ArgumentRule(technique::column, ColumnSum(structure, {{column, 1}})), TriedColumn(source()) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const auto equation = source().openWithFreeDigits(board, true);
    if (!equation) return contradiction(reason());
    // Leaving out a letter that cancels keeps the table short; it matters only for the digit that it takes.
    if (equation->hasIdle()) {
      if (auto found = tryOut(board, equation->withoutIdle(), reason())) return found;
    }
    return tryOut(board, *equation, reason());
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    auto equation = source().openWithFreeDigits(board, true);
    // Keeping many letters apart takes most of a wide column's time and seldom changes a plan, so they may repeat.
    constexpr int mostKeptApart = 4;
    if (equation && equation->digitCount() > mostKeptApart) {
      for (Unknown& unknown : equation->unknowns)
        unknown.role = unknown.isDistinct() ? Unknown::Role::blank : unknown.role;
    }
    return equation && narrowTo(board, *equation, removals);
  }

  /// Also a table of its ways, if they are a few more than a sentence lists.
  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const override {
    std::vector<Offer> offers = offerObservations(board, examine(board, inquiry));
    if (offers.empty() || offers.front().deduction.contradiction) return offers;
    const OpenEquation equation = source().openWithFreeDigits(board, true).value_or(OpenEquation{});
    const auto fillings = listFillings(equation, tuning::mostRowsOfOneColumn);
    if (!fillings || fillings->size() <= tuning::mostWaysSaid) return offers;
    framework::Ways ways{equation.variables()};
    for (const Filling& filling : *fillings) ways.add(filling);
    const auto rows = static_cast<double>(ways.count);
    offers.push_back({framework::tableOfWays(board, *this, ways),
                      tuning::plainObservation + (1 + tuning::perHiddenTry) * rows,
                      triesToFind(equation, *fillings) - rows});
    const auto isCarry = [&](const Values& gone) { return source().structure().isCarry(gone.variable); };
    if (std::ranges::all_of(offers.back().deduction.removals, isCarry)) offers.pop_back();
    return offers;
  }
};

class Parity final : public Pattern {
 public:
  Parity(const Structure& structure, std::size_t column) : Pattern(technique::parity, structure, column) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const OpenEquation equation = source().open(board);
    const bool isOdd = equation.constant % 2 != 0;
    const Unknown* single = nullptr;
    bool hasDoubledLetter = false;
    for (const Unknown& unknown : equation.unknowns) {
      const bool even = unknown.weight % 2 == 0;
      if (!even && std::exchange(single, &unknown) != nullptr) return std::nullopt;
      hasDoubledLetter = hasDoubledLetter || (even && unknown.isDigit());
    }
    if (equation.product || !hasDoubledLetter) return std::nullopt;
    if (single == nullptr) return isOdd ? std::optional(contradiction(reason())) : std::nullopt;
    Values struck{single->variable, {}};
    for (const int value : single->values) {
      if ((value % 2 != 0) != isOdd) struck.values.insert(value);
    }
    return conclude(board, {struck}, reason());
  }
};

/// Pushed up or down as far as the candidates go, whichever is less, an equation passes balance by only `spare`.
struct Room {
  explicit Room(const OpenEquation& equation) : spare(equation.constant) {
    std::int64_t below = -equation.constant;
    for (const Unknown& unknown : equation.unknowns) {
      spare += unknown.most();
      below -= unknown.least();
    }
    isUp = spare <= below;
    spare = std::min(spare, below);
  }

  std::int64_t spare;
  bool isUp;
};

class Size final : public Pattern {
 public:
  Size(const Structure& structure, std::size_t column) : Pattern(technique::size, structure, column) {}

  bool heedsOtherTechniques() const override { return true; }

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    const OpenEquation equation = source().open(board);
    if (equation.product) return std::nullopt;
    const Room room(equation);
    if (room.spare < 0) return contradiction(reason());

    std::vector<Values> removals;
    for (const Unknown& unknown : equation.unknowns) {
      Values struck{unknown.variable, {}};
      for (const int value : unknown.values) {
        const std::int64_t share = unknown.weight * value;
        if ((room.isUp ? unknown.most() - share : share - unknown.least()) > room.spare) struck.values.insert(value);
      }
      if (!struck.values.empty() && removals.size() < mostNamed) removals.push_back(std::move(struck));
    }
    if (removals.empty() || (inquiry.techniques.contains(technique::column) && tinyTableSaysMore(equation, removals)))
      return std::nullopt;
    return conclude(board, std::move(removals), reason());
  }

 private:
  static constexpr std::size_t mostNamed = 5;

  /// One or two fillings are as easy to see as a size, and save the steps that would follow this one.
  static bool tinyTableSaysMore(const OpenEquation& equation, const std::vector<Values>& removals) {
    const auto fillings = equation.unknowns.size() <= mostNamed ? listFillings(equation, 2) : std::nullopt;
    if (!fillings) return false;
    int struckByTable = 0;
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      struckByTable += equation.unknowns[index].values.size() - valuesIn(*fillings, index).size();
    }
    for (const Values& struck : removals) struckByTable -= struck.values.size();
    return struckByTable > 0;
  }
};

/// For several letters at once, one look at the room is shorter than a limit for each.
void tellSize(const Scene& scene, const Deduction& deduction, Step& step) {
  tellColumn(scene, deduction, step);
  const auto& reason = std::any_cast<const EquationReason&>(deduction.reason);
  const ColumnSum& column = *reason.source;
  if (step.citesTable || !reason.observations.empty() ||
      clauseCount(argumentFor(column, scene.board, step.removed)) <= 3)
    return;
  const Premise premise = columnPremise(scene, step.columns.front());
  const Room room(column.open(scene.board));
  step.text = firstThatFits({say("{premise}. Even {helpful} leave {spare} to spare, so *{facts}*.",
                                 {{"premise", premise.text},
                                  {"helpful", candidatesText("the most helpful candidates")},
                                  {"spare", room.spare == 0 ? "nothing" : say("only {spare}", {{"spare", room.spare}})},
                                  {"facts", factsText(premise.scene, step.removed)}}),
                             step.text});
}

template <class Rule>
void addToEachColumn(const Structure& structure, Rulebook& rules) {
  for (const std::size_t column : fromTheLeft(structure)) rules.add<Rule>(structure, column);
}

void addLeadingCarries(const Structure& structure, Rulebook& rules) {
  for (const std::size_t column : fromTheLeft(structure)) {
    if (structure.isOnlyACarry(column)) rules.add<ShortTable>(technique::leadingCarry, structure, column);
  }
}

void addSameLetters(const Structure& structure, Rulebook& rules) {
  for (const std::size_t column : fromTheLeft(structure)) {
    if (structure.blockOf(column).kind != Block::Kind::product &&
        ColumnSum(structure, {{column, 1}}).open(rules.start(), true).hasIdle()) {
      rules.add<ShortTable>(technique::sameLetter, structure, column,
                            [](const OpenEquation& e) { return e.hasIdle(); });
    } else if (cancellingLetter({structure, rules.start()}, column)) {
      // As in A + A = A.
      rules.add<ShortTable>(technique::sameLetter, structure, column,
                            [](const OpenEquation& e) { return e.digitCount() == 1; });
    }
  }
}

}  // namespace

const TechniqueInfo technique::leadingCarryEntry{.technique = leadingCarry,
                                                 .id = "leading-carry",
                                                 .name = "Leading carry",
                                                 .role = Role::idea,
                                                 .grade = 1,
                                                 .effort = 1.9,
                                                 .summary =
                                                     "When the result is longer than everything added, its first digit "
                                                     "is just a carry. Two numbers carry at most 1, "
                                                     "three at most 2.",
                                                 .example = "SEND + MORE = MONEY",
                                                 .addRules = addLeadingCarries,
                                                 .narrate = tellColumn};

const TechniqueInfo technique::sameLetterEntry{
    .technique = sameLetter,
    .id = "same-letter",
    .name = "Same letter above and below",
    .role = Role::idea,
    .grade = 1,
    .effort = 1.9,
    .summary =
        "In A + B = A the two A's cancel. B then adds nothing or a whole ten: it is 0, or 9 with a carry coming in.",
    .example = "DONALD + GERALD = ROBERT",
    .addRules = addSameLetters,
    .narrate = tellColumn};

const TechniqueInfo technique::parityEntry{
    .technique = parity,
    .id = "parity",
    .name = "Odd and even",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.3,
    .summary =
        "A doubled letter is even, and so is the ten that is carried out. That tells whether the rest is odd or even.",
    .example = "DONALD + GERALD = ROBERT",
    .addRules = addToEachColumn<Parity>,
    .narrate = tellColumn};

const TechniqueInfo technique::sizeEntry{.technique = size,
                                         .id = "size",
                                         .name = "Too large or too small",
                                         .role = Role::idea,
                                         .grade = 1,
                                         .effort = 2.5,
                                         .summary =
                                             "Make one side of a column as large as it can be and the other as small. "
                                             "A digit that needs more room than that "
                                             "leaves cannot be right.",
                                         .example = "SEND + MORE = MONEY",
                                         .addRules = addToEachColumn<Size>,
                                         .narrate = tellSize};

const TechniqueInfo technique::columnEntry{
    .technique = column,
    .id = "column",
    .name = "Column fillings",
    .role = Role::idea,
    .grade = 1,
    .effort = 1.3,
    .summary =
        "List the ways to fill one column, with different digits for different letters. A digit that is in none of "
        "them goes.",
    .example = "SEND + MORE = MONEY",
    .addRules = addToEachColumn<ColumnFillings>,
    .narrate = tellColumn};

}  // namespace alphametic
