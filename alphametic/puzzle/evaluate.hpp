#pragma once

#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Works out an expression in some kind of number. `Algebra` has `word(const Word&)`, `negate(Value&)` and
/// `combine(Operation, Value& left, Value& right)`, which leaves its result in `left`.
/// The caller keeps `stack`, so that a search allocates it once.
template <class Algebra, class Value>
Value evaluate(const Expression& expression, Algebra&& algebra, std::vector<Value>& stack) {
  stack.clear();
  for (const Node& node : expression) {
    if (node.operation == Operation::word) {
      stack.push_back(algebra.word(node.word));
    } else if (node.operation == Operation::negate) {
      algebra.negate(stack.back());
    } else {
      algebra.combine(node.operation, stack[stack.size() - 2], stack.back());
      stack.pop_back();
    }
  }
  return std::move(stack.back());
}

}  // namespace alphametic
