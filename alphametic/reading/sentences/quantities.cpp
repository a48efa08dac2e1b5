#include "alphametic/reading/sentences/quantities.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/exact.hpp"

namespace alphametic::reading {
namespace {

bool isAdditive(Operation operation) { return operation == Operation::add || operation == Operation::subtract; }
bool isMultiplicative(Operation operation) {
  return operation == Operation::multiply || operation == Operation::divide;
}

}  // namespace

Expression applied(Operation operation, Expression left, const Expression& right) {
  left.insert(left.end(), right.begin(), right.end());
  left.push_back({operation, {}});
  return left;
}

bool Quantities::follow(const Grammar::Mark& mark) {
  using Op = Operation;
  const auto by = [this](Op operation, int number) {
    return
        [operation, right = constant(number)](Expression left) { return applied(operation, std::move(left), right); };
  };
  static const std::map<std::string_view, Op> operations{{"@add", Op::add},
                                                         {"@subtract", Op::subtract},
                                                         {"@multiply", Op::multiply},
                                                         {"@divide", Op::divide},
                                                         {"@power", Op::power}};
  static const std::map<std::string_view, int> places{
      {"@units", 0}, {"@tens", 1}, {"@hundreds", 2}, {"@thousands", 3}, {"@leading", -1}};
  static const std::map<std::string_view, void (*)(Quantities&)> actions{
      {"@squared", [](Quantities& q) { q.raise(2); }},
      {"@cubed", [](Quantities& q) { q.raise(3); }},
      {"@swap", [](Quantities& q) { std::swap(q.stack_.back(), q.stack_.rbegin()[1]); }},
      {"@again", [](Quantities& q) { q.stack_.push_back({q.stack_.back().expression}); }},
      {"@settled", [](Quantities& q) { q.stack_.back() = {q.stack_.back().expression}; }},
      {"@absolute", [](Quantities& q) { q.stack_.push_back({applied(Op::absolute, q.pop(), {})}); }},
      {"@open", [](Quantities& q) { q.lists_.push_back(q.stack_.size()); }},
      {"@sum", [](Quantities& q) { q.fold(Op::add); }},
      {"@product", [](Quantities& q) { q.fold(Op::multiply); }},
      {"@isSum", [](Quantities& q) { q.require(isAdditive(q.stack_.back().expression.back().operation)); }},
      {"@asProduct", [](Quantities& q) { q.takeAsProduct(); }},
      {"@digits", [](Quantities& q) { q.pushEach(q.popWord()); }},
      {"@letters", [](Quantities& q) { q.pushAll(Cell::Kind::letter, q.terms_.puzzle().letterCount()); }},
      {"@blanks", [](Quantities& q) { q.pushAll(Cell::Kind::blank, q.terms_.puzzle().blankCount); }},
      {"@missing",
       [](Quantities& q) {
         q.pushAll(q.terms_.puzzle().blankCount > 0 ? Cell::Kind::blank : Cell::Kind::letter,
                   q.terms_.puzzle().blankCount > 0 ? q.terms_.puzzle().blankCount : q.terms_.puzzle().letterCount());
       }},
      {"@onlyOne",
       [](Quantities& q) {
         q.require(
             (q.terms_.puzzle().blankCount > 0 ? q.terms_.puzzle().blankCount : q.terms_.puzzle().letterCount()) == 1);
       }},
      {"@result", [](Quantities& q) { q.pushNamed("result"); }},
      {"@total", [](Quantities& q) { q.pushNamed("result", Op::add); }},
      {"@difference", [](Quantities& q) { q.pushNamed("result", Op::subtract); }},
      {"@wholeProduct", [](Quantities& q) { q.pushNamed("result", Op::multiply); }},
      {"@dividend", [](Quantities& q) { q.pushNamed("dividend", Op::divide); }},
      {"@divisor", [](Quantities& q) { q.pushNamed("divisor", Op::divide); }},
      {"@quotient", [](Quantities& q) { q.pushNamed("quotient", Op::divide); }},
      {"@leftOver", [](Quantities& q) { q.pushNamed("remainder"); }},
      {"@wholeNumber", [](Quantities& q) { q.pushWholeNumber(); }},
      {"@otherNumber", [](Quantities& q) { q.pushOtherNumber(); }},
      {"@number", [](Quantities& q) { q.callNumber(q.stack_.back().expression); }},
      {"@long", [](Quantities& q) { q.require(std::ssize(q.stack_.back().expression.back().word) == q.popNumber()); }},
      {"@place", [](Quantities& q) { q.pickPlace(q.places_.back()); }},
  };
  if (mark.name == "$e" || mark.name == "$letter") {
    pushWritten(mark);
  } else if (mark.name == "$n") {
    numbers_.push_back(numberIn(sentence_[mark.first]).value_or(0));
  } else if (mark.name == "@twice" || mark.name == "@thrice") {
    const Expression factor = constant(mark.name == "@twice" ? 2 : 3);
    prefix(Op::word, [factor](const Expression& right) { return applied(Op::multiply, factor, right); });
  } else if (mark.name == "@apart") {
    const Expression second = pop();
    const auto finish = [first = pop()](const Expression& term) {
      return applied(Op::absolute, applied(Op::subtract, first, term), {});
    };
    stack_.push_back({finish(second), second, finish, Op::absolute});
  } else if (mark.name == "@half") {
    prefix(Op::divide, by(Op::divide, 2));
  } else if (mark.name == "@squareOf" || mark.name == "@cubeOf") {
    prefix(Op::power, by(Op::power, mark.name == "@squareOf" ? 2 : 3));
  } else if (const auto operation = operations.find(mark.name); operation != operations.end()) {
    combine(operation->second);
  } else if (const auto place = places.find(mark.name); place != places.end()) {
    places_.push_back(place->second);
  } else if (const auto action = actions.find(mark.name); action != actions.end()) {
    action->second(*this);
  } else {
    return false;
  }
  return true;
}

void Quantities::pushWritten(const Grammar::Mark& mark) {
  const std::optional<Expression> read = terms_.expressionOf(sentence_, mark.first, mark.end);
  require(read.has_value());
  stack_.push_back({read.value_or(constant(0))});
  stack_.back().isLoose = mark.end > mark.first + 1 && sentence_[mark.first].isWord() &&
                          isAdditive(stack_.back().expression.back().operation);
  lastRead_ = stack_.back().expression;
  endsInTerm_ = true;
}

Expression Quantities::constant(int value) const {
  return {{Operation::word, wordOfNumber(std::to_string(value), terms_.puzzle().options.base)}};
}

Expression Quantities::pop() {
  Expression top = std::move(stack_.back().expression);
  stack_.pop_back();
  return top;
}

std::vector<Expression> Quantities::popAll() {
  std::vector<Expression> all;
  for (Value& value : std::exchange(stack_, {})) all.push_back(std::move(value.expression));
  return all;
}

int Quantities::popNumber() {
  const int number = numbers_.back();
  numbers_.pop_back();
  return number;
}

void Quantities::callNumber(const Expression& number) {
  const Word& word = number.back().word;
  if (word.size() > 1 && !word.front().isDigit() &&
      !std::ranges::binary_search(leadingUnknowns(terms_.puzzle()), terms_.puzzle().unknownOf(word.front())) &&
      (terms_.puzzle().figures.empty() || zeroRuleBinds(terms_.puzzle(), word))) {
    // A blank can only be spoken of in its word.
    Word least(word.size());
    least.front().index = 1;
    implied.push_back(word.front().kind == Cell::Kind::letter
                          ? Condition{Condition::Kind::equals, true, {{Operation::word, {word.front()}}}, constant(0)}
                          : Condition{Condition::Kind::less, true, number, {{Operation::word, least}}});
  }
}

void Quantities::combine(Operation operation) {
  const Value second = stack_.back();
  const Expression right = pop();
  Value& left = stack_.back();
  const Expression whole = applied(operation, left.expression, right);
  const bool isAllOne = (isAdditive(left.operation) && isAdditive(operation)) ||
                        (isMultiplicative(left.operation) && isMultiplicative(operation));
  if (left.finish && !isAllOne) rivals = {whole, left.finish(applied(operation, left.ending, right))};
  // Words have no rule that "times" comes before "plus".
  const bool areBothPowers =
      left.expression.back().operation == Operation::power && right.back().operation == Operation::power;
  if (second.goOn && isAdditive(operation) && !areBothPowers)
    rivals = {whole, second.goOn(applied(operation, left.expression, second.start))};
  Value result{whole};
  if (!isAdditive(operation)) {
    result.start = left.expression;
    result.goOn = [operation, right](Expression start) { return applied(operation, std::move(start), right); };
  }
  left = std::move(result);
}

void Quantities::prefix(Operation operation, const std::function<Expression(Expression)>& finish) {
  Value& value = stack_.back();
  const Expression inner = value.expression;
  if (value.isLoose) {
    rivals = {finish(inner), finish({inner.front()})};
    rivals.back().insert(rivals.back().end(), inner.begin() + 1, inner.end());
  }
  // "Twice A plus B" is read as in algebra.
  value = operation == Operation::word ? Value{finish(inner)} : Value{finish(inner), inner, finish, operation};
}

void Quantities::raise(int exponent) {
  if (const Value& value = stack_.back(); value.isLoose && value.expression.rbegin()[1].operation == Operation::word) {
    const Expression front(value.expression.begin(), value.expression.end() - 2);
    stack_.back() = {value.expression,
                     {value.expression.rbegin()[1]},
                     [front, last = value.expression.back().operation](const Expression& term) {
                       return applied(last, front, term);
                     }};
  }
  stack_.push_back({constant(exponent)});
  stack_.rbegin()[1].operation = Operation::word;
  combine(Operation::power);
}

void Quantities::fold(Operation operation) {
  const std::size_t first = lists_.back();
  lists_.pop_back();
  const Expression last = pop();
  if (stack_.size() == first) return stack_.push_back({last});
  Expression front = stack_[first].expression;
  for (std::size_t at = first + 1; at < stack_.size(); ++at)
    front = applied(operation, std::move(front), stack_[at].expression);
  stack_.resize(first);
  const auto finish = [operation, front](const Expression& term) { return applied(operation, front, term); };
  stack_.push_back(endsInTerm_ ? Value{finish(last), last, finish, operation} : Value{finish(last)});
}

void Quantities::pushEach(const Word& cells) {
  for (const Cell cell : cells) stack_.push_back({{{Operation::word, {cell}}}});
  endsInTerm_ = false;
}

void Quantities::pushAll(Cell::Kind kind, int count) {
  require(count > 0 && count <= static_cast<int>(limits::words));
  for (int index = 0; index < (makesSense ? count : 1); ++index) pushEach({{kind, index}});
}

Word Quantities::popWord() {
  const Expression top = pop();
  require(top.size() == 1);
  return top.front().word;
}

/// `operation` is what an equation must do for its parts to have that name.
void Quantities::pushNamed(std::string_view name, std::optional<Operation> operation) {
  auto words = namedWordsOf(terms_.puzzle());
  if (const Equation* equation = asSingleEquation(terms_.puzzle()); equation != nullptr && !words.empty()) {
    const Expression& work = equation->sides[equation->sides[0].size() == 1 ? 1 : 0];
    require(work.back().operation == operation.value_or(work.back().operation));
    words.emplace_back("quotient", words.front().second);
    if (work.size() == 3) words.insert(words.end(), {{"dividend", work[0].word}, {"divisor", work[1].word}});
  } else if (name == "result") {
    require(operation.value_or(Operation::multiply) == Operation::multiply);
  }
  const auto named = std::ranges::find_if(words, [&](const auto& each) { return each.first == name; });
  require(named != words.end() && !named->second.empty());
  stack_.push_back({{{Operation::word, makesSense ? named->second : Word(1)}}});
}

std::vector<Word> Quantities::longWords() const {
  std::vector<Word> words;
  for (const Word& word : terms_.words()) {
    if (word.size() > 1 && !std::ranges::all_of(word, &Cell::isDigit) && std::ranges::count(words, word) == 0 &&
        words.size() < 3)
      words.push_back(word);
  }
  return words;
}

/// "The number" is the only word that has unknowns.
void Quantities::pushWholeNumber() {
  const std::vector<Word> words = longWords();
  require(words.size() == 1);
  stack_.push_back({{{Operation::word, makesSense ? words.front() : Word(1)}}});
}

/// "AB is the larger" compares it with the only other word that has unknowns.
void Quantities::pushOtherNumber() {
  std::vector<Word> others = longWords();
  std::erase(others, lastRead_.back().word);
  require(others.size() == 1 && longWords().size() == 2);
  stack_.push_back({{{Operation::word, makesSense ? others.front() : Word(1)}}});
}

/// "The product PQ" is P × Q, unless the puzzle has that word: then it is the number if that is the result.
void Quantities::takeAsProduct() {
  const Expression number = stack_.back().expression;
  const Word& word = number.back().word;
  const auto isIt = [&](const auto& named) { return named.second == word; };
  require(number.size() > 1 ? number.back().operation == Operation::multiply : word.size() > 1);
  if (!makesSense || number.size() > 1 || std::ranges::any_of(namedWordsOf(terms_.puzzle()), isIt)) return;
  require(std::ranges::none_of(word, &Cell::isDigit));
  lists_.push_back(stack_.size() - 1);
  pushEach(popWord());
  fold(Operation::multiply);
  if (!terms_.puzzle().figures.empty() && std::ranges::count(terms_.words(), word) > 0)
    rivals = {stack_.back().expression, number};
}

void Quantities::pickPlace(int place) {
  places_.pop_back();
  const Word word = popWord();
  require(place < std::ssize(word));
  pushEach({place < 0 || !makesSense ? word.front() : word.rbegin()[place]});
}

}  // namespace alphametic::reading
