// Conditions and questions about values.

#include "alphametic/reading/sentences/clauses.hpp"

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/sentences/quantities.hpp"

namespace alphametic::reading {
namespace {

using Test = Condition::Kind;
using Asked = Question::Kind;

/// One condition that holds if any of these does.
Condition anyOfThese(const std::vector<Condition>& conditions) {
  Condition either{Test::either};
  for (const Condition& each : conditions) {
    either.options.insert(either.options.end(), each.options.begin(), each.options.end());
    if (each.kind != Test::either) either.options.push_back(each);
  }
  return either.options.size() == 1 ? either.options.front() : either;
}

class ClauseBuilder {
 public:
  ClauseBuilder(Run sentence, const Terms& terms) : puzzle_(terms.puzzle()), values_(sentence, terms) {}

  std::optional<Meaning> build(Marks marks) && {
    for (const Grammar::Mark& mark : marks) {
      if (!values_.follow(mark) && !followQuestion(mark.name) && !followLogic(mark.name)) followComparison(mark.name);
      if (!values_.makesSense) return std::nullopt;
    }
    Meaning meaning{std::move(conditions_), std::move(question_)};
    meaning.conditions.insert(meaning.conditions.end(), values_.implied.begin(), values_.implied.end());
    for (const Expression& rival : values_.rivals)
      meaning.rivals.push_back(spellQuantity(puzzle_, rival, asWritten(puzzle_)));
    return meaning;
  }

 private:
  bool isOfPuzzle(const Expression& quantity) const { return !unknownsIn(puzzle_, Equality{quantity, {}}).empty(); }

  bool followQuestion(std::string_view mark) {
    static const std::map<std::string_view, Asked> kinds{{"@largest", Asked::largest},
                                                         {"@smallest", Asked::smallest},
                                                         {"@valueCount", Asked::valueCount},
                                                         {"@valueSum", Asked::valueSum},
                                                         {"@valueProduct", Asked::valueProduct}};
    if (const auto kind = kinds.find(mark); kind != kinds.end()) {
      asked_ = kind->second;
    } else if (mark == "@solutionCount" || mark == "@unusedDigit") {
      question_ = {mark == "@solutionCount" ? Asked::solutionCount : Asked::unusedDigit};
    } else if (mark == "@oneDigit") {
      asksForDigit_ = true;
    } else if (mark == "@everyLetter") {  // Such as the pairs (A, B), if there is no other unknown.
      values_.require(std::ssize(values_.popAll()) == puzzle_.unknownCount());
    } else if (mark == "@asked") {
      const Expression subject = values_.pop();
      // "The largest digit of MONEY" is not the largest MONEY.
      values_.require(isOfPuzzle(subject) && !hasOversizedPower(subject, puzzle_.options.base) &&
                      (!asksForDigit_ || subject.back().word.size() == 1));
      question_ = {asked_, subject};
    } else {
      return false;
    }
    return true;
  }

  bool followLogic(std::string_view mark) {
    if (mark == "@not") {
      isDenied_ = !isDenied_;
    } else if (mark == "@any") {
      values_.require(conditions_.size() == subjects_.size());  // One each: "an odd prime" would be two.
      conditions_ = {anyOfThese(conditions_)};
    } else if (mark == "@notBoth") {
      Condition notBoth = conditions_.back();
      values_.require(notBoth.options.size() == 2);
      for (Condition& option : notBoth.options) option.isDenied = !option.isDenied;
      conditions_.push_back(std::move(notBoth));
    } else if (mark == "@deny") {
      deny();
    } else if (mark == "@option") {
      // "A and B are 2 or 3" and "A is not 2 or 3" are no plain choices.
      values_.require(conditions_.size() == 1);
      if (values_.makesSense) options_.push_back(std::exchange(conditions_, {}).front());
    } else if (mark == "@either") {
      conditions_ = {anyOfThese(std::exchange(options_, {}))};
    } else if (mark == "@afresh") {
      isDenied_ = endsInBound_ = false;
    } else {
      return false;
    }
    return true;
  }

  void deny() {
    const bool isChoice = conditions_.size() == 1 && conditions_.front().kind == Test::either;
    std::vector<Condition> parts = isChoice ? conditions_.front().options : conditions_;
    values_.require(!parts.empty() && std::ranges::count(parts, Test::either, &Condition::kind) == 0);
    for (Condition& part : parts) part.isDenied = !part.isDenied;
    conditions_ = isChoice ? parts : std::vector{anyOfThese(parts)};
  }

  void followComparison(std::string_view mark) {
    static const std::map<std::string_view, std::pair<Test, bool>> comparisons{
        {"@less", {Test::less, false}},         {"@atLeast", {Test::less, true}},
        {"@greater", {Test::greater, false}},   {"@atMost", {Test::greater, true}},
        {"@equals", {Test::equals, false}},     {"@differs", {Test::equals, true}},
        {"@multiple", {Test::remainder, false}}};
    const auto found = comparisons.find(mark);
    // In "over 3 less than W", the 3 ends no comparison.
    const bool followsBound = std::exchange(endsInBound_, found != comparisons.end() && mark != "@multiple");
    if (mark == "@runsOn") return values_.require(!followsBound);
    if (found != comparisons.end()) {
      lastObjects_ = values_.popAll();
      values_.require(!isDenied_ || lastObjects_.size() == 1);  // "Not a multiple of 2 and 3" may be meant in two ways.
      for (const Expression& other : lastObjects_) addForEach({found->second.first, found->second.second, {}, other});
    } else if (mark == "@subjects" || mark == "@chain") {
      subjects_ = mark == "@chain" ? lastObjects_ : values_.popAll();
    } else if (mark == "@factor") {
      for (const Expression& whole : values_.popAll()) {
        for (const Expression& factor : subjects_) add({Test::remainder, isDenied_, whole, factor});
      }
    } else if (mark == "@remainder" || mark == "@congruent") {
      addRemainder(mark == "@congruent");
    } else if (mark == "@withRemainder") {
      const Expression rest = values_.pop();
      const Expression quotient = values_.pop();
      const Expression divisor = values_.pop();
      addForEach(
          {Test::equals, false, {}, applied(Operation::add, applied(Operation::multiply, quotient, divisor), rest)});
      if (isOfPuzzle(rest) || isOfPuzzle(divisor)) add({Test::less, false, rest, divisor});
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
    const int number = mark == "@ending" || mark == "@starting" || mark == "@allLong" ? values_.popNumber() : 0;
    if (mark == "@ending") {
      values_.require(number < puzzle_.options.base);
      addForEach({Test::remainder, false, {}, values_.constant(puzzle_.options.base), number});
    }
    for (const Expression& subject : subjects_) {
      const Word& word = subject.back().word;
      if (mark == "@allLong") values_.require(std::ssize(word) == number);
      if (mark == "@allLong" || mark == "@allNumbers") values_.callNumber(subject);
      if (mark == "@starting")
        add({Test::equals,
             false,
             {{Operation::word, {word.empty() ? Cell{} : word.front()}}},
             values_.constant(number)});
      for (const Expression& other : std::span(subjects_.data(), &subject)) {
        const bool areLetters =
            word.size() == 1 && word[0].kind == Cell::Kind::letter && other[0].word[0].kind == Cell::Kind::letter;
        if (mark == "@unlike" && (isOfPuzzle(subject) || isOfPuzzle(other)) &&
            !(areLetters && puzzle_.distinctCount() > 0 && subject != other))
          add({Test::equals, true, isOfPuzzle(other) ? other : subject, isOfPuzzle(other) ? subject : other});
      }
    }
    // Denying two things at once would be a choice between them.
    values_.require(!isDenied_ || (mark != "@composite" && mark != "@allLong" && mark != "@starting"));
  }

  void addRemainder(bool reduces) {
    const Expression divisor = values_.pop();
    int rest = values_.popNumber();
    if (reduces && !isOfPuzzle(divisor)) {
      const mpz_class modulus = valueOf(puzzle_, divisor, {}).value_or(0).get_num();
      if (modulus > 0 && modulus <= rest) rest %= static_cast<int>(modulus.get_si());
    }
    addForEach({Test::remainder, false, {}, divisor, rest});
  }

  void addForEach(Condition condition) {
    // "Not from 2 to 5" denies two bounds at once.
    values_.require(!isDenied_ || condition.kind != Test::greater || !condition.isDenied || conditions_.empty());
    condition.isDenied = condition.isDenied != isDenied_;
    for (const Expression& subject : subjects_) {
      condition.subject = subject;
      add(condition);
    }
  }

  void add(Condition condition) {
    const auto isTooLarge = [&](const Expression* side) {
      return !side->empty() && hasOversizedPower(*side, puzzle_.options.base);
    };
    values_.require(!unknownsIn(puzzle_, condition).empty() && std::ranges::none_of(sidesOf(condition), isTooLarge));
    conditions_.push_back(std::move(condition));
  }

  const Puzzle& puzzle_;
  Quantities values_;
  std::vector<Expression> subjects_;
  std::vector<Expression> lastObjects_;
  std::vector<Condition> conditions_;  ///< All of which hold.
  std::vector<Condition> options_;     ///< Of a choice that is still open.
  std::optional<Question> question_;
  Asked asked_ = Asked::value;
  bool asksForDigit_ = false;
  bool isDenied_ = false;
  bool endsInBound_ = false;
};

}  // namespace

std::optional<Meaning> statementMeaning(Run sentence, Marks marks, const Terms& terms) {
  return ClauseBuilder(sentence, terms).build(marks);
}

}  // namespace alphametic::reading
