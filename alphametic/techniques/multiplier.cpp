#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

struct MultiplierReason {
  enum class Finding : std::uint8_t { copy, noCopy, notZero, neither };
  std::size_t block = 0;
  Finding finding = Finding::copy;
};

/// Times 1 copies a number, and times 0 gives 0.
class TimesZeroOne final : public BlockRule {
 public:
  TimesZeroOne(const Structure& structure, std::size_t block) : BlockRule(technique::timesZeroOne, structure, block) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    using Finding = MultiplierReason::Finding;
    const Word& number = block().above[0].word;
    const Word& product = block().below[0].word;
    const Variable multiplier = structure().variableOf(block().above[1].word.front());
    const Candidates& standing = board[multiplier];
    const bool notZero = cannotBeZero(board, product);
    if (number == product && notZero) {
      return conclude(board, {{multiplier, standing - Candidates{1}}}, MultiplierReason{blockIndex(), Finding::copy});
    }
    const bool strikeZero = notZero && standing.contains(0);
    const bool strikeOne = standing.contains(1) && mustDiffer(board, number, product);
    if (!strikeZero && !strikeOne) return std::nullopt;
    const Finding finding =
        strikeZero && strikeOne ? Finding::neither : (strikeZero ? Finding::notZero : Finding::noCopy);
    return conclude(board, {{multiplier, Candidates::range(strikeZero ? 0 : 1, strikeOne ? 1 : 0)}},
                    MultiplierReason{blockIndex(), finding});
  }

 private:
  Candidates digitsAt(const Board& board, const Word& word, std::size_t place) const {
    if (place >= word.size()) return {0};
    const Cell cell = word[word.size() - 1 - place];
    return cell.isDigit() ? Candidates{cell.index} : board[structure().variableOf(cell)];
  }

  bool cannotBeZero(const Board& board, const Word& word) const {
    for (std::size_t place = 0; place < word.size(); ++place) {
      if (!digitsAt(board, word, place).contains(0)) return true;
    }
    return false;
  }

  bool mustDiffer(const Board& board, const Word& a, const Word& b) const {
    for (std::size_t place = 0; place < std::max(a.size(), b.size()); ++place) {
      if ((digitsAt(board, a, place) & digitsAt(board, b, place)).empty()) return true;
      if (place >= std::min(a.size(), b.size())) continue;
      const Cell first = a[a.size() - 1 - place];
      const Cell second = b[b.size() - 1 - place];
      const auto isDistinct = [&](Cell cell) {
        return !cell.isDigit() && structure().isDistinct(structure().variableOf(cell));
      };
      if (isDistinct(first) && isDistinct(second) && first != second) return true;
    }
    return false;
  }
};

void tellTimesZeroOne(const Scene& scene, const Deduction& deduction, Step& step) {
  constexpr std::array<std::string_view, 4> arguments{
      "Only times 1 copies a number, so *${name} = 1$*", "Times 1 would only copy {number}, so *{name} is not 1*",
      "Times 0 would give 0, so *{name} is not 0*", "That is neither 0 nor a copy, so *{name} is not 0 or 1*"};
  const auto& reason = std::any_cast<const MultiplierReason&>(deduction.reason);
  const Block& block = scene.structure.blocks[reason.block];
  const Variable multiplier = scene.structure.variableOf(block.above[1].word.front());
  const auto finding = static_cast<std::size_t>(reason.finding);
  const std::array<Candidates, 4> named{{{1}, {1}, {0}, {0, 1}}};
  const Candidates kept = finding == 0 ? named[0] : scene.structure.start[multiplier] - named[finding];
  step.subjects = {multiplier};
  const CellSpeller cell = [&](Cell one) {
    return one.kind == Cell::Kind::blank ? "□" : asWritten(scene.structure.puzzle)(one);
  };
  const Text name = namesText(scene.structure, step.subjects);
  const Text number = sideText({{Operation::word, block.above[0].word}}, cell, "the number");
  tellInBlock(scene, reason.block,
              say(step.contradiction ? "${number} × {digit} = {product}$. {argument}, which leaves it no digit."
                                     : "${number} × {digit} = {product}$. {argument}.",
                  {{"number", number},
                   {"digit", Text(cell(block.above[1].word.front()), Span::Mark::letter)},
                   {"product", sideText(block.equality.right, cell, "the product")},
                   {"argument", asConclusion(say(arguments[finding], {{"name", name}, {"number", number}}),
                                             {{multiplier, kept}})}}),
              step);
}

void addMultiplierRules(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    const Block& block = structure.blocks[index];
    if (block.kind == Block::Kind::product && !block.above[1].word.front().isDigit())
      rules.add<TimesZeroOne>(structure, index);
  }
}

}  // namespace

const TechniqueInfo technique::timesZeroOneEntry{
    .technique = timesZeroOne,
    .id = "times-zero-one",
    .name = "Times 0 and times 1",
    .role = Role::idea,
    .grade = 1,
    .effort = 2,
    .summary =
        "Times 1 copies a number and times 0 gives 0. So a copied row means 1, and any other row rules out 1 and 0.",
    .example = "KLL * MK = [MNPR, KLL] = SLTR",
    .addRules = addMultiplierRules,
    .narrate = tellTimesZeroOne};

}  // namespace alphametic
