#include "tests/support/oracle.hpp"

#include <algorithm>
#include <stdexcept>

namespace alphametic::test {
namespace {

std::set<int> digitsOf(const std::string& cell, const Names& board) {
  const auto digit = writtenDigit(cell);
  return digit ? std::set{*digit} : board.at(cell);
}

/// Whether one word can be less than another. The first place in which they differ decides.
bool canBeLess(const Balance& words, const Names& board) {
  const auto cellAt = [](const Formula& word, std::size_t place) {
    return place < word.cells.size() ? word.cells[place] : "0";
  };
  for (std::size_t place = std::max(words.left.cells.size(), words.right.cells.size()); place-- > 0;) {
    const std::string small = cellAt(words.left, place);
    const std::string large = cellAt(words.right, place);
    const int room = *digitsOf(large, board).rbegin() - *digitsOf(small, board).begin();
    if (small != large && (room != 0 || (board.mustDiffer(small) && board.mustDiffer(large)))) return room > 0;
  }
  return false;
}

}  // namespace

void demand(bool condition, const std::string& fault, const json& step) {
  if (!condition) throw std::logic_error(fault + ": " + step.value("text", step.value("ending", "")));
}

const WrittenEquation& Oracle::equationOf(const json& part) const {
  demand(part.contains("equation") == (puzzle_.equations.size() > 1), "its equation is not clear", part);
  return puzzle_.equations.at(part.value("equation", 1U) - 1);
}

const WrittenCondition& Oracle::conditionOf(const json& part) const {
  return puzzle_.conditions.at(part.at("condition").get<std::size_t>() - 1);
}

Ways Oracle::waysToFill(const Weights& column, const Names& board) {
  return waysFor(variablesIn(column), board, [&](const Names& narrowed, bool /*isFull*/) {
    const auto [least, most] = reachOf(column, narrowed);
    return least <= 0 && most >= 0;
  });
}

Ways Oracle::waysAt(const json& tries, const Names& board) const {
  if (tries.contains("letter"))
    return waysFor({tries["letter"].get<std::string>()}, board, [](auto&, bool) { return true; });
  if (tries.contains("remainder")) return canBeLess(equationOf(tries).leftOver.value(), board) ? Ways{Way{}} : Ways{};
  if (tries.contains("condition")) return conditionOf(tries).ways(board, tries.value("last_digits", 0));
  if (tries.contains("column")) return waysToFill(equationOf(tries).columns.at(tries["column"]), board);
  return equationOf(tries).balance.ways(board, tries.contains("whole") ? 0 : tries.at("last_digits").get<int>());
}

Weights Oracle::combined(const json& step, const WrittenEquation& equation, const std::vector<std::int64_t>& times) {
  Weights total;
  for (std::size_t at = 0; at < times.size(); ++at) {
    for (const auto& [name, weight] : equation.columns.at(step.at("columns").at(at))) total[name] += weight * times[at];
  }
  return total;
}

bool Oracle::isRefuted(const json& step, const Names& board, const Names& before) const {
  const auto cited = step.at("columns").get<std::vector<int>>();
  if (cited.empty()) return isRefutedWithoutColumns(step, board);
  const WrittenEquation& equation = equationOf(step);
  if (step.at("technique") == "nines")
    return cited.size() == equation.columns.size() &&
           !canHold(combined(step, equation, std::vector<std::int64_t>(cited.size(), 1)), board);
  if (step.at("technique") == "bounds") {
    std::vector<std::int64_t> placeValues{1};
    while (placeValues.size() < cited.size()) placeValues.push_back(placeValues.back() * base_);
    return cited.back() - cited.front() + 1 == std::ssize(cited) &&
           isOutOfBounds(combined(step, equation, placeValues), board);
  }
  if (cited.size() == 1) return !canHold(equation.columns.at(cited.front()), board);
  std::vector<std::int64_t> times;
  return someCombinationRefutes(step, times, board, before);
}

bool Oracle::isRefutedWithoutColumns(const json& step, Names board) const {
  const json& technique = step.at("technique");
  if (technique == "leading-zero") {
    for (const std::string& leader : puzzle_.neverZero) board[leader].erase(0);
  }
  if (technique == "given") {
    for (const auto& given : puzzle_.givens)
      std::erase_if(board.at(given.first), [&](int digit) { return digit != given.second; });
  }
  if (technique == "digit-set") {
    for (const std::string& name : puzzle_.unknowns)
      std::erase_if(board.at(name), [&](int digit) { return !puzzle_.onlyDigits.contains(digit); });
  }
  if (!canHold({}, board)) return true;
  if (step.contains("condition")) return conditionOf(step).ways(board, 0, 1).empty();
  if (technique == "row-length") return someRowIsTooLong(board);
  if (technique == "remainder-size") return !canBeLess(equationOf(step).leftOver.value(), board);
  if (technique == "no-row" || technique == "brought-down") return equationOf(step).balance.ways(board, 0, 1).empty();
  if (technique == "product-length") return equationOf(step).balance.sidesLieApart(board);
  if (technique == "last-digits") {
    constexpr int mostPlaces = 4;
    for (int places = 1; places <= mostPlaces; ++places) {
      if (equationOf(step).balance.ways(board, places, 1).empty()) return true;
    }
  }
  return (technique == "estimate" || technique == "work-out" || technique == "times-zero-one") &&
         equationOf(step).balance.ways(board, 0, 1).empty();
}

bool Oracle::someCombinationRefutes(const json& step, std::vector<std::int64_t>& times, const Names& board,
                                    const Names& before) const {
  if (times.size() == step.at("columns").size()) {
    const Weights equation = combined(step, equationOf(step), times);
    const auto open = std::ranges::count_if(equation, [&](auto& term) {
      return term.second != 0 && isLetterName(term.first) && before.at(term.first).size() > 1;
    });
    return open <= 3 && !canHold(equation, board);
  }
  for (const int size : {1, 2, base_, base_ * base_}) {
    for (const int sign : {1, -1}) {
      times.push_back(std::int64_t{size} * sign);
      if (times.front() > 0 && someCombinationRefutes(step, times, board, before)) return true;
      times.pop_back();
    }
  }
  return false;
}

/// Whether a longer multiple of the divisor would come from a digit that is no larger.
bool Oracle::someRowIsTooLong(const Names& board) const {
  for (const auto& [large, longer] : puzzle_.multiples) {
    for (const auto& [small, shorter] : puzzle_.multiples) {
      if (shorter.cells.size() < longer.cells.size() && !digitsOf(longer.cells.back(), board).contains(0) &&
          !canBeLess({{0, {}, {small}}, {0, {}, {large}}}, board))
        return true;
    }
  }
  return false;
}

}  // namespace alphametic::test
