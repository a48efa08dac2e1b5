#include "alphametic/puzzle/linear.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

namespace alphametic {
namespace {

constexpr std::int64_t mostWeight = INT32_MAX;

struct Flattener {
  /// A part of an expression owns the words from this one up to where the next part begins.
  using Part = std::size_t;

  int base;
  std::vector<WeightedWord> words;
  bool linear = true;

  Part word(const Word& cells) {
    words.push_back({1, &cells});
    return words.size() - 1;
  }
  void negate(Part part) { scale(part, words.size(), -1); }
  void apply(Operation operation, Part part) {
    linear = linear && operation == Operation::negate;
    negate(part);
  }
  void combine(Operation operation, Part left, Part right) {
    if (!linear || operation == Operation::add) return;
    if (operation == Operation::subtract) return negate(right);
    linear =
        operation == Operation::multiply && (takeFactor(right, words.size(), left) || takeFactor(left, right, left));
  }

  void scale(std::size_t first, std::size_t end, std::int64_t factor) {
    for (std::size_t at = first; at < end && linear; ++at) {
      words[at].factor *= factor;
      linear = std::abs(words[at].factor) <= mostWeight;
    }
  }

  /// If the words from `first` to `end` are one written number, multiplies the rest of the product by it.
  bool takeFactor(std::size_t first, std::size_t end, std::size_t productStart) {
    if (end - first != 1) return false;
    std::int64_t value = 0;
    for (const Cell cell : *words[first].word) {
      value = value * base + cell.index;
      if (!cell.isDigit() || value > mostWeight) return false;
    }
    value *= words[first].factor;
    if (std::abs(value) > mostWeight) return false;
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(first));
    scale(productStart, words.size(), value);
    return linear;
  }
};

}  // namespace

std::optional<std::vector<WeightedWord>> asLinear(const Expression& left, const Expression& right, int base) {
  Flattener flattener{base, {}};
  flattener.words.reserve((left.size() + right.size()) / 2 + 1);
  std::vector<Flattener::Part> stack;
  stack.reserve(4);
  evaluate(left, flattener, stack);
  flattener.negate(evaluate(right, flattener, stack));
  std::int64_t weight = 0;
  for (const WeightedWord& term : flattener.words) weight += std::min(std::abs(term.factor), mostWeight + 1);
  if (!flattener.linear || weight > mostWeight) return std::nullopt;
  return std::move(flattener.words);
}

}  // namespace alphametic
