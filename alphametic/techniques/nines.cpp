#include <algorithm>
#include <any>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/text/equations.hpp"
#include "framework/all_different.hpp"

namespace alphametic {
namespace {

struct NinesReason {
  OpenEquation total;       ///< Of all columns.
  OpenEquation rest;        ///< The same, less the total of the open letters.
  framework::Claim open{};  ///< Those letters and their digits, if their total is used.
};

/// The total of all columns, in which every carry has the weight −9 (in base ten). When the open letters use up their
/// digits, or all but one, their own total is known, and taking it off cancels most of them.
class Nines final : public EquationRule {
 public:
  Nines(ColumnSum total, const std::vector<Variable>& letters)
      : EquationRule(technique::nines, std::move(total), letters), letters_(letters) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const OpenEquation total = withCarriesTotalled(source().open(board));
    NinesReason why{total, total};
    takeOffLetterTotal(board, why);
    return why.rest.digitCount() > mostTriedLetters ? std::nullopt : tryOut(board, why.rest, why);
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

  void takeOffLetterTotal(const Board& board, NinesReason& why) const {
    framework::Claim open;
    std::vector<Unknown> letters;
    const auto& before = why.total.unknowns;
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
    for (const int digit : open.values) why.rest.constant += commonest * digit;
    why.rest.unknowns = std::move(letters);
    why.open = std::move(open);
  }

  const std::vector<Variable>& letters_;
};

void tellNines(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& [total, rest, open] = std::any_cast<const NinesReason&>(deduction.reason);
  const Scene naming{scene.structure, scene.board, {}, true};
  step.subjects = rest.variables();
  const char* used = open.values.size() > std::ssize(open.variables)
                         ? "The open letters and one spare digit are {digits}, which total {sum}; that leaves {rest}."
                         : "The open letters are {digits}, which total {sum}; that leaves {rest}.";
  const Text letters =
      say(open.variables.empty() ? "" : used, {{"digits", valuesText(open.values, "and")},
                                               {"sum", std::accumulate(open.values.begin(), open.values.end(), 0)},
                                               {"rest", collectedText(naming, rest)}});
  const Text end = say(step.contradiction ? "*{Left} cannot make that*." : "{Left} make that only if *{facts}*.",
                       {{"left", candidatesText()}, {"facts", factsText(naming, step.removed)}});
  step.text = firstThatFits({say("Adding up all the columns gives {total}.", {{"total", collectedText(naming, total)}})
                                 .then(letters)
                                 .then(end),
                             say("Add up all the columns.").then(letters).then(end)});
}

void addNines(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostColumns = 14;
  for (const Block& block : structure.blocks) {
    if (block.kind == Block::Kind::product || block.columnCount < 2 || block.columnCount > mostColumns) continue;
    std::vector<ColumnSum::Part> parts;
    for (std::size_t column = block.columnCount; column-- > 0;) parts.push_back({block.firstColumn + column, 1});
    rules.add<Nines>(ColumnSum(structure, std::move(parts)), structure.distinct);
  }
}

}  // namespace

const TechniqueInfo technique::ninesEntry{
    .technique = nines,
    .id = "nines",
    .name = "Casting out nines",
    .role = Role::algebra,
    .grade = 3,
    .effort = 9,
    .summary =
        "Add up all the columns: each carry counts once on the left and ten times on the right, so the letters differ "
        "by "
        "a multiple of 9. When the letters use up their digits, their total is known too: 0 + 1 + … + 9 = 45.",
    .example = "BIRCH + ELDER = ORCHID",
    .addRules = addNines,
    .narrate = tellNines,
    .isLuxury = true};

}  // namespace alphametic
