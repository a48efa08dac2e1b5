#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "alphametic/reading/sentences/grammar.hpp"
#include "alphametic/reading/sentences/terms.hpp"

namespace alphametic::reading {

Expression applied(Operation operation, Expression left, const Expression& right);

/// Works out the quantities that a clause speaks of. Its marks are a small program for a stack of expressions.
class Quantities {
 public:
  Quantities(Run sentence, const Terms& terms) : sentence_(sentence), terms_(terms) {}

  /// False if the mark is not about a quantity.
  bool follow(const Grammar::Mark& mark);
  void require(bool isTrue) { makesSense = makesSense && isTrue; }
  Expression constant(int value) const;
  Expression pop();
  std::vector<Expression> popAll();
  int popNumber();
  /// A word that is called a number does not start with 0, though no figure may say so.
  void callNumber(const Expression& number);

  std::vector<Condition> implied;
  std::vector<Expression> rivals;  ///< Two ways to take words such as "half of A plus B".
  bool makesSense = true;

 private:
  struct Value {
    Expression expression;
    /// If it ends in a quantity that the next words could belong to: that, and what is done to it.
    Expression ending{};
    std::function<Expression(Expression)> finish{};
    Operation operation = Operation::word;
    bool isLoose = false;  ///< It has signs and no brackets, so words before it could mean its first term alone.
    /// If it is a product or power in words: its first factor, which the words before could belong to, and the rest.
    Expression start{};
    std::function<Expression(Expression)> goOn{};
  };

  void pushWritten(const Grammar::Mark& mark);
  void combine(Operation operation);
  void prefix(Operation operation, const std::function<Expression(Expression)>& finish);
  void raise(int exponent);
  void fold(Operation operation);
  void pushEach(const Word& cells);
  void pushAll(Cell::Kind kind, int count);
  Word popWord();
  void pushNamed(std::string_view name, std::optional<Operation> operation = {});
  /// The first few different words of several places that have unknowns.
  std::vector<Word> longWords() const;
  void pushWholeNumber();
  void pushOtherNumber();
  void takeAsProduct();
  void pickPlace(int place);

  Run sentence_;
  const Terms& terms_;
  std::vector<Value> stack_;
  Expression lastRead_;
  std::vector<int> numbers_;
  std::vector<std::size_t> lists_;  ///< Where on the stack each open list starts.
  std::vector<int> places_;         ///< From the right; -1 is the first.
  bool endsInTerm_ = false;         ///< The last value was written out, and not taken from a word's digits.
};

}  // namespace alphametic::reading
