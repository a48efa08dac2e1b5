#include "alphametic/study/column_ways.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/techniques/combine.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// `aim` completes "3 ways to …".
void tabulateWays(const Scene& scene, OpenEquation equation, std::string_view aim, ColumnWays& ways) {
  constexpr std::size_t mostCounted = 5000;
  equation = std::move(equation).without(scene.structure.takenDigits(scene.board));
  auto all = listFillings(equation, mostCounted);
  const bool isExact = all.has_value();
  std::vector<Filling> fillings = isExact ? std::move(*all) : someFillings(equation, mostCounted);
  const std::size_t count = fillings.size();
  if (count == 0) {
    ways.tally = say(isExact ? "There is *no way* to {aim} with the digits that are left."
                             : "Too much is still open to list the ways to {aim}.",
                     {{"aim", aim}});
    return;
  }
  ways.tally = say(isExact ? "*{Ways}* to {aim}:" : "*At least {ways}* to {aim}:",
                   {{"ways", counted(count, "way")}, {"aim", aim}});
  fillings.resize(std::min(count, ColumnWays::mostRows));
  ways.table = fillingsTable(scene, equation.variables(), fillings);
  ways.table.whole = isExact && count == fillings.size();
  if (ways.table.whole) return;
  ways.rest = count == fillings.size() ? "… and perhaps more."
                                       : say(isExact ? "… and {more}." : "… and at least {more}.",
                                             {{"more", counted(count - fillings.size(), "more way")}});
}

ColumnWays waysPastDeadEnd(const Structure& structure, Variable empty) {
  return {say("{name} has no candidate left, so there is nothing to fill in.", {{"name", nameText(structure, empty)}})};
}

/// Multiples of two columns, added up.
struct Cancellation {
  std::vector<ColumnSum::Part> parts;
  OpenEquation result{};
  std::vector<Variable> cancelled{};

  auto effort() const {
    return std::tuple(result.digitCount(), result.unknowns.size(), parts[0].times + std::abs(parts[1].times));
  }
};

// Works on open equations, since a column of a product can be added to another once its multiplier is known.
Cancellation addedUp(std::vector<ColumnSum::Part> parts, const std::array<OpenEquation, 2>& equations) {
  Cancellation sum{std::move(parts)};
  std::vector<Unknown>& unknowns = sum.result.unknowns;
  for (std::size_t at = 0; at < equations.size(); ++at) {
    sum.result.constant += equations[at].constant * sum.parts[at].times;
    for (const Unknown& unknown : equations[at].unknowns) {
      const std::size_t place = sum.result.placeOf(unknown.variable);
      if (place == unknowns.size()) unknowns.push_back({unknown.variable, unknown.role, 0, unknown.values});
      unknowns[place].weight += unknown.weight * sum.parts[at].times;
    }
  }
  for (const Unknown& unknown : unknowns) {
    if (unknown.weight == 0) sum.cancelled.push_back(unknown.variable);
  }
  sum.result = sum.result.withoutIdle();
  std::stable_partition(sum.result.unknowns.begin(), sum.result.unknowns.end(),
                        [](const Unknown& each) { return each.isDigit(); });
  return sum;
}

std::optional<Cancellation> bestCancellation(std::size_t first, std::size_t second,
                                             const std::array<OpenEquation, 2>& equations) {
  std::optional<Cancellation> best;
  for (const Unknown& mine : equations[0].unknowns) {
    const std::size_t place = equations[1].placeOf(mine.variable);
    if (place == equations[1].unknowns.size()) continue;
    const std::int64_t theirs = equations[1].unknowns[place].weight;
    const std::int64_t divisor = std::gcd(mine.weight, theirs) * (theirs < 0 ? -1 : 1);
    Cancellation sum = addedUp({{first, theirs / divisor}, {second, -mine.weight / divisor}}, equations);
    if (!best || sum.effort() < best->effort()) best = std::move(sum);
  }
  return best;
}

Text columnStatement(const Scene& scene, std::size_t column) {
  return say(scene.structure.isSubtraction(column) ? "{Place}, read upwards: *{equation}*." : "{Place}: *{equation}*.",
             {{"place", placeName(scene.structure, column)}, {"equation", equationText(scene, column)}});
}

}  // namespace

ColumnWays waysToFill(const Structure& structure, const Board& board, std::size_t column) {
  if (const auto empty = board.emptyVariable()) return waysPastDeadEnd(structure, *empty);
  const Scene scene{structure, board, {}, true};
  ColumnWays ways{columnStatement(scene, column)};
  const ColumnSum sum(structure, {{column, 1}});
  // A letter that cancels would only repeat each row for each of its digits.
  const OpenEquation equation = sum.open(board);
  std::vector<Variable> idle = sum.open(board, true).variables();
  std::erase_if(idle, [&](Variable variable) { return equation.placeOf(variable) < equation.unknowns.size(); });
  if (!idle.empty())
    ways.statement.then(say("{names} makes no difference here.", {{"names", namesText(structure, {idle.front()})}}));
  if (equation.unknowns.empty()) {
    ways.tally = equation.constant == 0 ? "That is true, and there is nothing left to fill in." : "That is not true.";
  } else {
    tabulateWays(scene, equation, "fill it", ways);
  }
  return ways;
}

std::optional<Text> fillingWith(const Structure& structure, Board board, std::size_t column, const Values& kept) {
  board.keepOnly(kept);
  const OpenEquation equation =
      ColumnSum(structure, {{column, 1}}).open(board, true).without(structure.takenDigits(board));
  const std::vector<Filling> fillings = someFillings(equation, 1);
  if (fillings.empty()) return std::nullopt;
  for (std::size_t at = 0; at < equation.unknowns.size(); ++at)
    board[equation.unknowns[at].variable] = {fillings.front()[at]};
  const auto isZero = [&](const Term& term) {
    return term.variable && structure.isUnknown(*term.variable) && board[*term.variable].contains(0);
  };
  if (structure.isOnlyACarry(column) || std::ranges::any_of(structure.columns[column].left, isZero))
    return std::nullopt;
  return arithmeticText({structure, board, column}, column);
}

ColumnWays waysTogether(const Structure& structure, const Board& board, std::size_t first, std::size_t second) {
  if (const auto empty = board.emptyVariable()) return waysPastDeadEnd(structure, *empty);
  const Scene scene{structure, board, {}, true};
  ColumnWays ways{joined({columnStatement(scene, first), columnStatement(scene, second)}, "\n")};
  const std::array equations{ColumnSum(structure, {{first, 1}}).open(board),
                             ColumnSum(structure, {{second, 1}}).open(board)};
  if (equations[0].product || equations[1].product) {
    ways.tally = "Nothing cancels while two open digits are multiplied. Find one of them first.";
    return ways;
  }
  const auto sum = bestCancellation(first, second, equations);
  if (!sum) {
    ways.tally = "Nothing cancels: no open letter or carry counts in both columns.";
  } else if (sum->result.unknowns.empty()) {
    ways.tally = sum->result.constant == 0
                     ? "Everything cancels: the two columns say the same."
                     : "Everything cancels but the numbers, which differ: they cannot both be true.";
  } else {
    ways.statement +=
        say("\n{Operation} cancels {names}, and leaves *{result}*.", {{"operation", operationText(sum->parts)},
                                                                      {"names", namesText(structure, sum->cancelled)},
                                                                      {"result", collectedText(scene, sum->result)}});
    tabulateWays(scene, sum->result, "make that true", ways);
  }
  return ways;
}

}  // namespace alphametic
