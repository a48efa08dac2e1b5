// Rules for digits. People say these in endless ways, so what counts is which kinds of word a clause has.

#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/reading/sentences/clauses.hpp"

namespace alphametic::reading {
namespace {

bool standsBetween(Run sentence, const Grammar::Mark& mark, std::string_view before, std::string_view after) {
  return mark.first > 0 && mark.first < sentence.size() && sentence[mark.first - 1].isAmong(before) &&
         sentence[mark.first].isAmong(after);
}

class UsageWeigher {
 public:
  UsageWeigher(Run sentence, Marks marks, const Terms& terms)
      : marks_(marks), puzzle_(terms.puzzle()), words_(terms.words()), isDenied_(has("@not")) {
    for (const Grammar::Mark& mark : marks) {
      if (mark.name == "$letter") {
        const auto letter = terms.expressionOf(sentence, mark.first, mark.end);
        if (letter && std::ranges::count(named_, *letter) == 0) named_.push_back(*letter);
      }
      if (mark.name == "$n") addBound((&mark)[1].name, std::min(numberIn(sentence[mark.first]).value_or(0), 36));
      // "At least 2 letters" is a count, not a bound.
      isFragment_ = isFragment_ || (mark.name == "$n" && mark.end < sentence.size() && sentence[mark.end].hasLetter() &&
                                    !sentence[mark.end].isAmong("and but"));
      // "Differ by at least 3" bounds no digit, and "the first number" is not every number's first digit.
      isFragment_ = isFragment_ ||
                    (mark.name == "@different" && standsBetween(sentence, mark, "differ differs", "by")) ||
                    (mark.name == "@lead" && standsBetween(sentence, mark, "first", "addend number row term word"));
      // "The digits in the sum are odd" may be about the total alone.
      isFragment_ =
          isFragment_ || (mark.name == "@inFigure" && sentence[mark.first - 1].text == "sum" &&
                          sentence[mark.first - 2].text == "the" && (has("@odd") || has("@even") || has("@prime")));
      deniesEvery_ =
          deniesEvery_ || (mark.name == "@not" && standsBetween(sentence, mark, "not", "all always each every"));
      if (mark.name != "$digits") continue;
      for (const auto& [end, digits] : digitSetsAt(sentence, mark.first)) {
        if (end == mark.end) sets_.push_back(digits);
      }
    }
    if (!marks.empty() &&
        marks.back().name == "$letter") {  // "The digits A, B" is no clause if "and C are odd" follows.
      std::size_t next = marks.back().end;
      while (next < sentence.size() && sentence[next].isAmong(", and &")) ++next;
      isFragment_ = isFragment_ || (next < sentence.size() && terms.isSurelyWord(sentence, next));
    }
    constexpr DigitMask odd = 0xAAAAAAAAAAAAAAAA;
    constexpr DigitMask prime = 0xA08A28AC;
    for (const auto& [name, digits] : {std::pair{"@odd", odd}, {"@even", ~odd}, {"@prime", prime}}) {
      if (has(name)) sets_.push_back(digits & all());
    }
    isAboutSome_ = !named_.empty() && std::ssize(named_) < puzzle_.letterCount();
  }

  std::optional<Meaning> weigh() && {
    // "Each number contains A" and "exactly two digits are used" are no rules for digits.
    const bool placesLetters = !named_.empty() && (has("@number") || has("@once")) && has("@use");
    const bool counts = has("@some") && has("@exactly") && !has("@letters") && !has("@blanks");
    if (isFragment_ || placesLetters || counts || singlesOutNamed()) return std::nullopt;
    const bool hasNoun =
        has("@digit") || has("@number") || ((has("@letters") || has("@blanks")) && (named_.empty() || !sets_.empty()));
    const bool hasRule = has("@different") || has("@repeat") || has("@once") || has("@lead") || has("@nonzero");
    const bool isAboutDigits = !sets_.empty() && (has("@use") || has("@only") || isOnlyAboutZero());
    const bool makesSense = (hasNoun || hasRule || isAboutDigits) &&
                            (has("@lead") ? weighLeadingZeros() : weighSharing() && weighDigits() && weighUsingAll());
    // A clause that changes nothing must say what letters or blanks are: "one digit is the number of words" does not.
    const bool isAboutUnknowns = (has("@letters") || has("@blanks") || !named_.empty()) &&
                                 std::ranges::count(marks_, "@number", &Grammar::Mark::name) < 2;
    if (!meaning_.statesSomething() && (!isAboutUnknowns || has("@its"))) return std::nullopt;
    // A "not" that nothing has accounted for may turn the rest around.
    return makesSense && !isDenied_ && (!has("@written") || meaning_.usage.mayRepeat == false)
               ? std::optional(std::move(meaning_))
               : std::nullopt;
  }

 private:
  bool has(std::string_view mark) const { return hasMark(marks_, mark); }
  void addBound(std::string_view kind, int bound) {
    const DigitMask below = digitBit(kind == "@upTo" || kind == "@above" ? bound + 1 : bound) - 1;
    sets_.push_back(all() & (kind == "@below" || kind == "@upTo" ? below : ~below));
  }
  /// "Only W is odd" and "W is the only odd one" speak of the other letters too, but "W can only be odd" does not.
  bool singlesOutNamed() const {
    const auto only = std::ranges::find(marks_, "@only", &Grammar::Mark::name);
    if (!isAboutSome_ || only == marks_.end()) return false;
    return only == marks_.begin() || (only[-1].name != "@may" && only[-1].name != "@use");
  }

  bool permits() const { return has("@may") && !has("@only"); }
  DigitMask all() const { return digitBit(puzzle_.options.base) - 1; }
  bool isOnlyAboutZero() const { return sets_ == std::vector{digitBit(0)} && (isDenied_ || has("@may")); }
  bool takeDenial() { return std::exchange(isDenied_, false); }
  bool isAboutBlanks() const {
    return puzzle_.blankCount > 0 && (has("@blanks") || (!has("@letters") && named_.empty()));
  }

  bool weighLeadingZeros() {
    const bool isAboutZero = has("@nonzero") ? sets_.empty() : sets_ == std::vector{digitBit(0)};
    if (!isAboutZero || !named_.empty() || has("@different") || has("@same") || has("@repeat") || has("@some"))
      return false;
    const bool isDenied = takeDenial();
    const bool allows = has("@nonzero") ? isDenied && has("@need") : !isDenied && permits();
    meaning_.usage.zeroMayLead = allows;
    return allows || isDenied != has("@nonzero");
  }

  bool weighSharing() {
    const bool isSame = has("@same") || has("@repeat");
    if (has("@once") && !has("@repeat")) return !isDenied_ && differ(true);
    if (has("@sameLetter") && !has("@repeat") && (!has("@different") || isSame)) return isSame || !isDenied_;
    if (isDenied_ && has("@need") && has("@different")) return takeDenial() && repeat();
    if (isSame && isDenied_) return takeDenial() && !has("@need") && differ(has("@repeat"));
    if (isSame && permits()) return repeat();
    if (isSame)
      return has("@letters") && !has("@different") &&
             (has("@always") || has("@only") || (has("@every") && has("@same")));
    if (!has("@different")) return true;
    // "A letter cannot stand for two different digits" is a usual rule; "they are not all different" is none.
    if (isDenied_ && sets_.empty()) return has("@letters") && !has("@every") && takeDenial();
    return differ(false);
  }

  bool repeat() {
    meaning_.usage.mayRepeat = true;
    if (isAboutBlanks() && !puzzle_.letters.empty() && has("@blanks"))
      meaning_.usage.mayRepeat.reset();  // Blanks may anyway.
    return !isAboutSome_;
  }

  bool differ(bool isUsedUp) {
    if (isAboutSome_) {
      for (std::size_t at = 0; at < named_.size() && puzzle_.distinctCount() == 0; ++at) {
        for (std::size_t other = 0; other < at; ++other)
          meaning_.conditions.push_back({Condition::Kind::equals, true, named_[other], named_[at]});
      }
      return true;
    }
    meaning_.usage.mayRepeat = false;
    meaning_.usage.blanksDiffer = isAboutBlanks();
    // "All the digits differ" takes in the written ones, unless the figure shows that it is a loose way to speak.
    const bool isAboutAll = !has("@letters") && !has("@blanks") && named_.empty() &&
                            (isUsedUp || has("@every") || has("@inFigure")) && !usesAll();
    if (!has("@written") && !(isAboutAll && showsNoRepeat())) return true;
    meaning_.usage.blanksDiffer = puzzle_.blankCount > 0;
    spared_ = written();
    return showsNoRepeat();
  }

  /// The figures' cells or, with no figure, those of the words that have unknowns.
  Word cellsShown() const {
    Word cells;
    for (auto word = words_.begin(); word != words_.end(); ++word) {
      const bool isRestated = word->size() == 1 || std::ranges::all_of(*word, &Cell::isDigit) ||
                              std::find(words_.begin(), word, *word) != word;
      if (!puzzle_.figures.empty() || !isRestated) cells.insert(cells.end(), word->begin(), word->end());
    }
    return cells;
  }

  DigitMask written() const {
    DigitMask digits = 0;
    for (const Cell cell : cellsShown()) digits |= cell.isDigit() ? digitBit(cell.index) : 0;
    return digits;
  }

  bool showsNoRepeat() const {
    const Word cells = cellsShown();
    return std::ssize(cells) <= puzzle_.options.base &&
           std::ranges::all_of(cells, [&](Cell cell) { return std::ranges::count(cells, cell) == 1; });
  }

  bool weighDigits() {
    DigitMask allowed = has("@nonzero") ? ~digitBit(0) : DigitRules::anyDigit;
    if (sets_.size() > 2 ||
        (has("@some") && (has("@nonzero") || !sets_.empty()) && !has("@every") && (isDenied_ || !has("@not"))))
      return false;
    // "The other letters are even", "not every letter is odd" and "a letter can be odd" are no rules for them all.
    const bool onlyPermits = permits() && !isDenied_ && (has("@odd") || has("@even") || has("@prime"));
    if ((has("@other") || deniesEvery_ || onlyPermits) && (has("@nonzero") || !sets_.empty())) return false;
    const bool namesUnknowns = has("@letters") || has("@blanks") || !named_.empty();
    for (const DigitMask& digits : sets_) {
      const bool isProperty = has("$n") || has("@odd") || has("@even") || has("@prime");
      const int size = std::popcount(digits);
      // "All numbers are even" and "no number is 0" are about whole words.
      if (!namesUnknowns && !has("@digit") && (isProperty || (size == 1 && has("@number") && !has("@use"))))
        return false;
      if (isDenied_ && &digits == &sets_.back()) {
        if (has("@need") || (has("@every") && !namesUnknowns && sets_.size() == 1)) return false;
        takeDenial();
        allowed &= ~digits;
      } else if (size == 1 && digits == digitBit(0) && permits()) {
        if (!named_.empty()) return false;
      } else if (has("@only") || (size > 1 && (namesUnknowns || has("@every") || marks_.front().name == "@use" ||
                                               size >= puzzle_.distinctCount()))) {
        allowed &= digits;
      } else {
        return false;
      }
    }
    if (isAboutSome_) return limitNamed(allowed);
    // A rule for the letters alone, or the blanks alone, would wrongly bind the others too.
    const bool isOneSided = has("@letters") != has("@blanks") && puzzle_.blankCount > 0 && !puzzle_.letters.empty();
    meaning_.usage.allowed = allowed & ~spared_;
    return (allowed & all()) != 0 && (!isOneSided || (allowed & all()) == all());
  }

  bool limitNamed(DigitMask allowed) {
    for (const Expression& letter : named_) {
      for (int digit = 0; digit < puzzle_.options.base; ++digit) {
        if ((allowed & digitBit(digit)) == 0)
          meaning_.conditions.push_back(
              {Condition::Kind::equals, true, letter, {{Operation::word, {{Cell::Kind::digit, digit}}}}});
      }
    }
    return true;
  }

  bool usesAll() const {
    return !has("@only") && !has("@may") &&
           (has("@once") || (has("@everyDigit") && has("@use") && !has("@repeat") && !has("@different")));
  }

  /// "Each digit once" holds if all the unknowns differ and there are just enough of them, with the written digits or
  /// without.
  bool weighUsingAll() {
    if (!usesAll()) return true;
    if (isDenied_) return takeDenial();  // "Not every digit is used."
    const DigitMask digits = meaning_.usage.allowed & all();
    const int unknowns = puzzle_.unknownCount();
    meaning_.usage.mayRepeat = false;
    meaning_.usage.blanksDiffer = puzzle_.blankCount > 0;
    if (unknowns == std::popcount(digits) || puzzle_.figures.empty()) return true;
    const int spare = std::popcount(digits & ~written()) - unknowns;
    const bool sparesWritten = spare == 0 || (sets_.empty() && puzzle_.blankCount > 0 && spare > 0);
    if (sparesWritten) meaning_.usage.allowed &= ~written();
    // Said of letters, it is a loose way to put the usual rule.
    return sparesWritten || (puzzle_.blankCount == 0 && has("@once") && (sets_.empty() || !has("@exactly")));
  }

  Marks marks_;
  const Puzzle& puzzle_;
  const std::vector<Word>& words_;
  bool isDenied_;
  std::vector<Expression> named_;
  std::vector<DigitMask> sets_;
  DigitMask spared_ = 0;
  bool isFragment_ = false;
  bool deniesEvery_ = false;
  bool isAboutSome_ = false;  ///< Letters are named, and not all of them.
  Meaning meaning_;
};

}  // namespace

std::optional<Meaning> usageMeaning(Run sentence, Marks marks, const Terms& terms) {
  return UsageWeigher(sentence, marks, terms).weigh();
}

}  // namespace alphametic::reading
