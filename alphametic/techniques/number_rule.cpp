#include "alphametic/techniques/number_rule.hpp"

#include <any>
#include <cstdint>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {

std::optional<Deduction> NumberRule::examine(const Board& board, Inquiry& inquiry) const {
  std::vector<Offer> all = offers(board, inquiry);
  return all.empty() ? std::nullopt : std::optional(std::move(all.front().deduction));
}

std::vector<std::size_t> NumberRule::parts() const {
  const Block& block = structure_.blocks[equation_.block];
  std::vector<std::size_t> columns(equation_.isOfFigure ? 0 : block.columnCount);
  std::iota(columns.begin(), columns.end(), block.firstColumn);
  return columns;
}

std::vector<Variable> NumberRule::openUnknowns(const Board& board) const {
  std::vector<Variable> open = watched();
  std::erase_if(open, [&](Variable variable) { return !structure_.isShown(variable) || board[variable].solved(); });
  return open;
}

std::optional<NumberWays> NumberRule::waysOn(const Board& board, std::size_t most, FactorSieve sieve) const {
  return waysOf(structure_, equation_, board, {openUnknowns(board), most, tuning::mostHiddenTries, sieve});
}

std::optional<Deduction> NumberRule::keepWays(const Board& board, const NumberWays& ways, std::any reason) const {
  if (ways.values.empty()) return contradiction(std::move(reason));
  const std::vector<Variable> open = openUnknowns(board);
  std::vector<Values> removals;
  for (std::size_t at = 0; at < open.size(); ++at)
    removals.push_back({open[at], board[open[at]] - valuesIn(ways.fillings, at)});
  Board after = board;
  after.remove(removals);
  for (std::size_t at = 0; at < equation_.numbers.size(); ++at) {
    const Number& one = number(at);
    std::set<std::int64_t> values;
    for (const std::vector<std::int64_t>& way : ways.values) values.insert(way[at]);
    if (!one.variable || NumberBoard(structure_, after).valuesOf(one, values.size()).size() <= values.size()) continue;
    Candidates gone = after[*one.variable];
    for (const std::int64_t value : values) gone = gone - valuesFor(structure_, one, {value, value});
    after.remove(removals.emplace_back(Values{*one.variable, gone}));
  }
  return conclude(board, std::move(removals), std::move(reason));
}

double NumberRule::effortOf(const NumberWays& ways) {
  return tuning::perWay * static_cast<double>(ways.values.size()) + tuning::perHiddenTry * ways.tries;
}

const NumberRule& numberRuleBehind(const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const NumberRule&>(*deduction.source);
  step.block = rule.equation().block;
  step.numbers = rule.equation().numbers;
  step.isOfFigure = rule.equation().isOfFigure;
  return rule;
}

Text solvedLettersText(const Scene& scene, const Step& step) {
  std::vector<Values> solving = step.removed;
  std::erase_if(solving, [&](const Values& gone) {
    return !scene.structure.isLetter(gone.variable) || !(scene.board[gone.variable] - gone.values).solved();
  });
  return factsText(scene, solving);
}

Text onlyTheseWays(const Scene& scene, const NumberRule& rule, FactorSieve sieve, const Step& step) {
  const NumberWays ways = rule.waysOn(scene.board, tuning::mostWaysSaid, sieve).value_or(NumberWays{});
  const Premises premises = premisesFor(scene, rule.watched(), {}, [&](const Board& board) {
    return rule.waysOn(board, ways.values.size(), sieve).has_value();
  });
  std::vector<Text> worked;
  for (const std::vector<std::int64_t>& way : ways.values)
    worked.push_back(workedText(scene.structure, rule.equation(), way));
  const Text letters = solvedLettersText(scene, step);
  const char* pattern = worked.size() == 1 ? "only *{ways}* fits" : "only *{ways}* fit";
  if (!letters.empty())
    pattern = worked.size() == 1 ? "only {ways} fits, so *{letters}*" : "only {ways} fit, so *{letters}*";
  const Text clause =
      worked.empty() ? say("*nothing fits*")
                     : say(pattern, {{"ways", asAllWays(listOf(worked), rule.openUnknowns(scene.board), ways.fillings)},
                                     {"letters", letters}});
  Premises pointedAt = premises;
  pointedAt.areTooMany = !premises.empty();
  const Text recalled = since(scene, premises, clause);
  return say(
      "{Ways}.",
      {{"ways", 4 * recalled.quantities() <= 3 * tuning::mostQuantities ? recalled : since(scene, pointedAt, clause)}});
}

}  // namespace alphametic
