// Conditions and questions about values. Their marks are a small program for a stack of expressions.

#include "alphametic/reading/english/clauses.hpp"

#include <algorithm>
#include <functional>

#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

Expression applied(Operation operation, Expression left, const Expression& right) {
  left.insert(left.end(), right.begin(), right.end());
  left.push_back({operation, {}});
  return left;
}

bool hasCell(const Expression& expression, Cell::Kind kind) {
  return std::ranges::any_of(
      expression, [&](const Node& node) { return std::ranges::find(node.word, kind, &Cell::kind) != node.word.end(); });
}

/// Works out the quantities that a clause speaks of.
class Quantities {
 public:
  Quantities(Pieces sentence, Terms& terms) : sentence_(sentence), terms_(terms) {}

  /// False if the mark is not about a quantity.
  bool follow(const Grammar::Mark& mark) {
    static const std::map<std::string_view, std::function<void(Quantities&)>> actions{
        {"@add", [](Quantities& q) { q.combine(Operation::add); }},
        {"@subtract", [](Quantities& q) { q.combine(Operation::subtract); }},
        {"@multiply", [](Quantities& q) { q.combine(Operation::multiply); }},
        {"@divide", [](Quantities& q) { q.combine(Operation::divide); }},
        {"@twice", [](Quantities& q) { q.stack.back() = applied(Operation::multiply, q.constant(2), q.stack.back()); }},
        {"@half", [](Quantities& q) { q.stack.back() = applied(Operation::divide, q.stack.back(), q.constant(2)); }},
        {"@squared", [](Quantities& q) { q.stack.back() = applied(Operation::power, q.stack.back(), q.constant(2)); }},
        {"@cubed", [](Quantities& q) { q.stack.back() = applied(Operation::power, q.stack.back(), q.constant(3)); }},
        {"@swap", [](Quantities& q) { std::swap(q.stack.back(), q.stack.rbegin()[1]); }},
        {"@open", [](Quantities& q) { q.lists_.push_back(q.stack.size()); }},
        {"@sum", [](Quantities& q) { q.fold(Operation::add); }},
        {"@product", [](Quantities& q) { q.fold(Operation::multiply); }},
        {"@digits", [](Quantities& q) { q.pushEach(q.popWord()); }},
        {"@letters", [](Quantities& q) { q.pushAll(Cell::Kind::letter, q.terms_.puzzle().letterCount()); }},
        {"@blanks", [](Quantities& q) { q.pushAll(Cell::Kind::blank, q.terms_.puzzle().blankCount); }},
        {"@oneBlank", [](Quantities& q) { q.pushAll(Cell::Kind::blank, q.terms_.puzzle().blankCount == 1 ? 1 : 0); }},
        {"@result", [](Quantities& q) { q.pushNamed("result"); }},
        {"@dividend", [](Quantities& q) { q.pushNamed("dividend"); }},
        {"@divisor", [](Quantities& q) { q.pushNamed("divisor"); }},
        {"@quotient", [](Quantities& q) { q.pushNamed("quotient"); }},
        {"@leftOver", [](Quantities& q) { q.pushNamed("remainder"); }},
        {"@long", [](Quantities& q) { q.demandLength(q.stack.back()); }},
        {"@asProduct", [](Quantities& q) { q.demand(!q.mayBeLettersMultiplied(q.stack.back())); }},
        {"@units", [](Quantities& q) { q.places_.push_back(0); }},
        {"@tens", [](Quantities& q) { q.places_.push_back(1); }},
        {"@hundreds", [](Quantities& q) { q.places_.push_back(2); }},
        {"@thousands", [](Quantities& q) { q.places_.push_back(3); }},
        {"@leading", [](Quantities& q) { q.places_.push_back(-1); }},
        {"@place", [](Quantities& q) { q.pickPlace(); }},
    };
    if (mark.name == "$e" || mark.name == "$letter") {
      const std::optional<Expression> read = terms_.expressionOf(sentence_, mark.first, mark.end);
      demand(read.has_value());
      stack.push_back(read.value_or(constant(0)));
    } else if (mark.name == "$n") {
      numbers.push_back(numberIn(sentence_[mark.first]).value_or(0));
    } else if (const auto action = actions.find(mark.name); action != actions.end()) {
      action->second(*this);
    } else {
      return false;
    }
    return true;
  }

  void demand(bool isTrue) { makesSense = makesSense && isTrue; }
  Expression constant(int value) const {
    return {{Operation::word, wordOfNumber(std::to_string(value), terms_.puzzle().options.base)}};
  }
  int popNumber() {
    const int number = numbers.back();
    numbers.pop_back();
    return number;
  }

  /// "The two-digit number AB" does not start with 0, though no figure may say so.
  void demandLength(const Expression& number, bool isLast = true) {
    demand(number.size() == 1 && std::ssize(number.front().word) == numbers.back());
    if (isLast) numbers.pop_back();
    if (!makesSense || number.front().word.size() == 1) return;
    const Cell first = number.front().word.front();
    const std::vector<int> leading = leadingUnknowns(terms_.puzzle());
    if (first.kind == Cell::Kind::letter && !std::ranges::binary_search(leading, first.index))
      implied.push_back({Condition::Kind::equals, true, {{Operation::word, {first}}}, constant(0)});
  }

  std::vector<Expression> stack;
  std::vector<int> numbers;
  std::vector<Condition> implied;
  bool makesSense = true;

 private:
  void combine(Operation operation) {
    stack.rbegin()[1] = applied(operation, stack.rbegin()[1], stack.back());
    stack.pop_back();
  }

  void fold(Operation operation) {
    const std::size_t first = lists_.back();
    lists_.pop_back();
    for (std::size_t at = first + 1; at < stack.size(); ++at)
      stack[first] = applied(operation, std::move(stack[first]), stack[at]);
    stack.resize(first + 1);
  }

  Word popWord() {
    demand(stack.back().size() == 1);
    Word word = stack.back().front().word;
    stack.pop_back();
    return word;
  }

  void pushEach(const Word& cells) {
    for (const Cell cell : cells) stack.push_back({{Operation::word, {cell}}});
  }

  void pushAll(Cell::Kind kind, int count) {
    demand(count > 0 && count <= 2000);
    for (int index = 0; index < (makesSense ? count : 1); ++index) pushEach({{kind, index}});
  }

  void pushNamed(std::string_view name) {
    const auto words = namedWordsOf(terms_.puzzle());
    const auto named = std::ranges::find_if(words, [&](const auto& each) { return each.first == name; });
    demand(named != words.end());
    stack.push_back({{Operation::word, makesSense ? named->second : Word(1)}});
  }

  /// "The product PQ" may be P × Q, unless a figure's result is that word.
  bool mayBeLettersMultiplied(const Expression& number) const {
    const auto isIt = [&](const auto& named) { return named.second == number.front().word; };
    return number.size() == 1 && number.front().word.size() > 1 &&
           std::ranges::none_of(namedWordsOf(terms_.puzzle()), isIt);
  }

  void pickPlace() {
    const Word word = popWord();
    const int place = places_.back();
    places_.pop_back();
    demand(place < std::ssize(word));
    pushEach({place < 0 || !makesSense ? word.front() : word.rbegin()[place]});
  }

  Pieces sentence_;
  Terms& terms_;
  std::vector<std::size_t> lists_;  ///< Where on the stack each open list starts.
  std::vector<int> places_;         ///< From the right; -1 is the first.
};

class ConditionBuilder {
 public:
  ConditionBuilder(Pieces sentence, Terms& terms) : puzzle_(terms.puzzle()), values_(sentence, terms) {}

  std::optional<Meaning> build(Marks marks) && {
    for (const Grammar::Mark& mark : marks) {
      if (!values_.follow(mark)) follow(mark.name);
      if (!values_.makesSense) return std::nullopt;
    }
    meaning_.conditions.insert(meaning_.conditions.end(), values_.implied.begin(), values_.implied.end());
    return std::move(meaning_);
  }

 private:
  using Test = Condition::Kind;

  void follow(std::string_view mark) {
    static const std::map<std::string_view, std::pair<Test, bool>> comparisons{
        {"@less", {Test::less, false}},         {"@atLeast", {Test::less, true}},
        {"@greater", {Test::greater, false}},   {"@atMost", {Test::greater, true}},
        {"@equals", {Test::equals, false}},     {"@differs", {Test::equals, true}},
        {"@multiple", {Test::remainder, false}}};
    const auto found = comparisons.find(mark);
    // In "over 3 less than W", the 3 ends no comparison.
    const bool followsBound = std::exchange(endsInBound_, found != comparisons.end() && mark != "@multiple");
    if (mark == "@runsOn") return values_.demand(!followsBound);
    if (found != comparisons.end()) {
      for (const Expression& other : values_.stack) addForEach({found->second.first, found->second.second, {}, other});
      lastObjects_ = std::exchange(values_.stack, {});
    } else if (mark == "@subjects" || mark == "@chain") {
      subjects_ = std::exchange(mark == "@chain" ? lastObjects_ : values_.stack, {});
    } else if (mark == "@not") {
      isDenied_ = !isDenied_;
    } else if (mark == "@factor") {
      for (const Expression& whole : std::exchange(values_.stack, {})) {
        for (const Expression& factor : subjects_) add({Test::remainder, isDenied_, whole, factor});
      }
    } else if (mark == "@remainder" || mark == "@congruent") {
      addRemainder(mark == "@congruent");
    } else {
      followProperty(mark);
    }
  }

  void followProperty(std::string_view mark) {
    if (mark == "@even" || mark == "@odd")
      addForEach({Test::remainder, false, {}, values_.constant(2), mark == "@odd" ? 1 : 0});
    if (mark == "@prime" || mark == "@composite") addForEach({Test::prime, mark == "@composite", {}});
    if (mark == "@square" || mark == "@cube") addForEach({mark == "@square" ? Test::square : Test::cube, false, {}});
    if (mark == "@positive" || mark == "@composite")
      addForEach({Test::greater, false, {}, values_.constant(mark == "@positive" ? 0 : 1)});
    if (mark == "@ending") {
      values_.demand(values_.numbers.back() < puzzle_.options.base);
      addForEach({Test::remainder, false, {}, values_.constant(puzzle_.options.base), values_.popNumber()});
    }
    for (const Expression& subject : subjects_) {
      if (mark == "@allLong") values_.demandLength(subject, &subject == &subjects_.back());
      if (mark != "@starting") continue;
      values_.demand(subject.size() == 1);
      add({Test::equals,
           false,
           {{Operation::word, {subject.front().word.front()}}},
           values_.constant(values_.numbers.back())});
    }
    if (mark == "@apart") {  // Either may be the larger.
      const Expression gap = applied(Operation::subtract, subjects_.front(), subjects_.back());
      const Expression wanted = values_.constant(values_.popNumber());
      add({Test::equals, false, applied(Operation::power, gap, values_.constant(2)),
           applied(Operation::power, wanted, values_.constant(2))});
    }
    // Denying two things at once would be a choice between them.
    values_.demand(!isDenied_ || (mark != "@composite" && mark != "@allLong"));
  }

  void addRemainder(bool reduces) {
    const Expression divisor = std::exchange(values_.stack, {}).back();
    int rest = values_.popNumber();
    if (reduces && !hasCell(divisor, Cell::Kind::letter)) {
      const mpz_class modulus = valueOf(puzzle_, divisor, {}).value_or(0).get_num();
      if (modulus > 0 && modulus <= rest) rest %= static_cast<int>(modulus.get_si());
    }
    addForEach({Test::remainder, false, {}, divisor, rest});
  }

  void addForEach(Condition condition) {
    // "Not a multiple of 2 and 3" and "not from 2 to 5" may each be meant in two ways.
    values_.demand(!isDenied_ || values_.stack.size() <= 1);
    values_.demand(!isDenied_ || condition.kind != Test::greater || !condition.isDenied || meaning_.conditions.empty());
    condition.isDenied = condition.isDenied != isDenied_;
    for (const Expression& subject : subjects_) {
      condition.subject = subject;
      add(condition);
    }
  }

  void add(Condition condition) {
    const auto has = [&](Cell::Kind kind) {
      return hasCell(condition.subject, kind) || hasCell(condition.other, kind);
    };
    values_.demand(has(Cell::Kind::letter) && !has(Cell::Kind::blank) &&
                   !hasOversizedPower(condition.subject, puzzle_.options.base) &&
                   (condition.other.empty() || !hasOversizedPower(condition.other, puzzle_.options.base)));
    if (condition.kind == Test::equals && !condition.isDenied) {
      for (const auto& [letter, digit] :
           {std::pair{&condition.subject, &condition.other}, {&condition.other, &condition.subject}}) {
        const auto isOne = [](const Expression& side, Cell::Kind kind) {
          return side.size() == 1 && side[0].word.size() == 1 && side[0].word[0].kind == kind;
        };
        if (isOne(*letter, Cell::Kind::letter) && isOne(*digit, Cell::Kind::digit))
          return meaning_.givens.push_back({letter->front().word.front().index, digit->front().word.front().index});
      }
    }
    meaning_.conditions.push_back(std::move(condition));
  }

  const Puzzle& puzzle_;
  Quantities values_;
  std::vector<Expression> subjects_;
  std::vector<Expression> lastObjects_;
  bool isDenied_ = false;
  bool endsInBound_ = false;
  Meaning meaning_;
};

}  // namespace

std::optional<Meaning> conditionMeaning(Pieces sentence, Marks marks, Terms& terms) {
  return ConditionBuilder(sentence, terms).build(marks);
}

std::optional<Meaning> questionMeaning(Pieces sentence, Marks marks, Terms& terms) {
  static const std::map<std::string_view, Question::Kind> kinds{{"@largest", Question::Kind::largest},
                                                                {"@smallest", Question::Kind::smallest},
                                                                {"@valueCount", Question::Kind::valueCount},
                                                                {"@valueSum", Question::Kind::valueSum},
                                                                {"@solutionCount", Question::Kind::solutionCount}};
  Quantities values(sentence, terms);
  Question question;
  for (const Grammar::Mark& mark : marks) {
    if (const auto kind = kinds.find(mark.name); kind != kinds.end()) question.kind = kind->second;
    values.follow(mark);
    if (!values.makesSense) return std::nullopt;
  }
  if (question.kind == Question::Kind::solutionCount) return Meaning{.question = question};
  question.subject = values.stack.back();
  // "The largest digit of MONEY" is not the largest MONEY.
  if (hasMark(marks, "@oneDigit") && (question.subject.size() > 1 || question.subject.front().word.size() > 1))
    return std::nullopt;
  // Blanks have no names, so they can be asked for only all together, or in a word that has one.
  const bool isNamed = std::ranges::any_of(namedWordsOf(terms.puzzle()), [&](const auto& each) {
    return question.subject == Expression{{Operation::word, each.second}};
  });
  const bool areAll = (hasMark(marks, "@blanks") || hasMark(marks, "@oneBlank")) &&
                      std::ssize(question.subject) == 2 * terms.puzzle().blankCount - 1;
  const bool isSpellable =
      hasCell(question.subject, Cell::Kind::blank) ? isNamed || areAll : hasCell(question.subject, Cell::Kind::letter);
  if (!isSpellable || hasOversizedPower(question.subject, terms.puzzle().options.base)) return std::nullopt;
  return Meaning{values.implied, {}, question};
}

}  // namespace alphametic
