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

std::ptrdiff_t openLettersIn(const Weights& equation, const Names& board) {
  return std::ranges::count_if(equation, [&](auto& term) {
    return term.second != 0 && isLetterName(term.first) && board.at(term.first).size() > 1;
  });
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

Formula Oracle::wordOf(const json& cells) { return {0, {}, {cells.rbegin(), cells.rend()}}; }

Ways Oracle::valuesOf(const Formula& word, const Names& board, std::size_t most) const {
  return Balance{word, word, base_}.waysOfNumbers(board, most);
}

const Balance& Oracle::numbersOf(const json& part) const {
  const WrittenEquation& equation = equationOf(part);
  return part.contains("figure") ? equation.figure.value() : (equation.rows ? *equation.rows : equation.balance);
}

Weights Oracle::castOut(const WrittenEquation& equation, int sign) {
  Weights total;
  for (const auto& [number, column] : equation.columns) {
    for (const auto& [name, weight] : column) total[name] += number % 2 == 0 ? sign * weight : weight;
  }
  return total;
}

Ways Oracle::waysAt(const json& tries, const Names& board, bool heedsNumbers) const {
  if (tries.contains("number") || tries.contains("numbers") || tries.contains("figure")) {
    Names known = board;
    if (!heedsNumbers) known.ruledOut.clear();
    return tries.contains("number") ? valuesOf(wordOf(tries["number"]), known) : numbersOf(tries).waysOfNumbers(known);
  }
  if (tries.contains("nines")) return canHold(castOut(equationOf(tries), 1), board) ? Ways{Way{}} : Ways{};
  if (tries.contains("combined")) {
    Weights total;
    for (const json& part : tries["combined"]) {
      for (const auto& [name, weight] : equationOf(tries).columns.at(part.at("column")))
        total[name] += weight * part.at("times").get<int>();
    }
    std::erase_if(total, [](const auto& term) { return term.second == 0; });
    return waysToFill(total, board);
  }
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
  const auto technique = step.at("technique").get<std::string>();
  static const std::set<std::string> ofNumbers{"product-length", "row-sizes", "fill-in", "multiples", "factors"};
  if (ofNumbers.contains(technique) || step.contains("number")) return isRefutedAsNumbers(step, board);
  if (cited.empty()) return isRefutedWithoutColumns(step, board);
  const WrittenEquation& equation = equationOf(step);
  if (technique == "nines" || technique == "elevens")
    return cited.size() == equation.columns.size() && !canHold(castOut(equation, technique == "nines" ? 1 : -1), board);
  if (technique == "bounds" || technique == "place-value") {
    std::vector<std::int64_t> placeValues{1};
    while (placeValues.size() < cited.size()) placeValues.push_back(placeValues.back() * base_);
    const Weights whole = combined(step, equation, placeValues);
    return cited.back() - cited.front() + 1 == std::ssize(cited) &&
           (technique == "bounds" ? isOutOfBounds(whole, board)
                                  : openLettersIn(whole, before) <= 4 && !canHold(whole, board));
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
  if (technique == "last-digits" || technique == "known-endings") {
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
    return openLettersIn(equation, before) <= 3 && !canHold(equation, board);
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

bool Oracle::isRefutedAsNumbers(const json& step, const Names& board) const {
  if (!canHold({}, board)) return true;
  if (step.contains("number") && step.at("technique") == "multiples")
    return valuesOf(wordOf(step["number"]), board, 1).empty();
  if (step.at("technique") == "place-value") return equationOf(step).balance.waysOfNumbers(board, 1).empty();
  if (equationOf(step).balance.sidesLieApart(board)) return true;
  if (step.contains("figure") && step.at("technique") == "fill-in") return figureFails(step, board);
  return numbersOf(step).waysOfNumbers(board, 1).empty();
}

/// Whether no digits make all the equations of a figure true.
bool Oracle::figureFails(const json& step, const Names& board) const {
  const WrittenEquation& last = equationOf(step);
  std::vector<const Balance*> all{&last.figure.value()};
  std::vector<std::string> names;
  for (const WrittenEquation* equation = &puzzle_.equations[last.firstOfFigure]; equation <= &last; ++equation)
    all.push_back(&equation->balance);
  for (const Balance* balance : all)
    std::ranges::copy_if(balance->unknowns(), std::back_inserter(names),
                         [&](auto& name) { return std::ranges::count(names, name) == 0; });
  const auto fits = [&](const Names& narrowed, bool /*isFull*/) {
    const auto leavesTooMuch = [&](const WrittenEquation& one) {
      return one.leftOver && !canBeLess(*one.leftOver, narrowed);
    };
    return wordsHaveRoom(narrowed, base_) && std::ranges::none_of(puzzle_.equations, leavesTooMuch) &&
           std::ranges::none_of(all, [&](const Balance* balance) { return balance->sidesLieApart(narrowed); });
  };
  return waysFor(names, board, fits, 1).empty();
}

/// Whether a larger multiple of some number would come from a digit that is no larger.
bool Oracle::someRowIsTooLong(const Names& board) const {
  std::vector<std::pair<const Formula*, const Formula*>> products;
  for (const WrittenEquation& equation : puzzle_.equations) {
    if (equation.balance.left.sign == '*' && equation.balance.right.isWord())
      products.emplace_back(&equation.balance.left, &equation.balance.right);
    if (equation.balance.right.sign == '*' && equation.balance.left.isWord())
      products.emplace_back(&equation.balance.right, &equation.balance.left);
  }
  for (const auto& [large, longer] : products) {
    const Ways least = valuesOf(*longer, board, 1);
    if (least.empty()) return true;
    Names atLeast = board;
    for (const auto& [name, digit] : *least.begin()) atLeast[name] = {digit};
    for (const auto& [small, shorter] : products) {
      if (small->parts[0].cells != large->parts[0].cells || canBeLess({small->parts[1], large->parts[1]}, board))
        continue;
      Names asLarge = board;
      asLarge.ruledOut[shorter->cells].emplace(-1, exactValueOf(*longer, atLeast, base_).value().first - 1);
      if (valuesOf(*shorter, asLarge, 1).empty()) return true;
    }
  }
  return false;
}

}  // namespace alphametic::test
