#include "alphametic/reading/english/bearing.hpp"

#include <algorithm>

namespace alphametic {
namespace {

constexpr std::string_view puzzleNouns =
    "addend addends answer base blank blanks borrow borrowing borrows box boxes carries carry carrying column columns "
    "consonant consonants "
    "difference digit digits dividend divisor factor factors letter letters multiplicand multiplier number numbers "
    "product quotient "
    "remainder result row rows shape shapes star stars sum summand summands symbol symbols term terms total value "
    "values vowel vowels word words zero zeros";
constexpr std::string_view restrictingWords =
    "adjacent alphabetical ascending backwards below between big bigger biggest cannot composite consecutive cube "
    "cubes decreasing descending differ "
    "divisible double equal equals even exactly exceed exceeds factor fewer fibonacci greater greatest half higher "
    "highest identical increasing large larger largest least "
    "less lower lowest maximal maximum minimal minimum more most multiple multiples negative neighbours neighbors "
    "never next no none nonzero not odd once only order palindrome "
    "palindromes palindromic parity possible power prime primes repeat repeated repeats reverse reversed same small "
    "smaller smallest square squares thrice triangular twice without zero zeros";
constexpr std::string_view propertyWords =
    "composite consecutive cube decreasing divisible equal even increasing multiple multiples odd palindrome prime "
    "square zero";
constexpr std::string_view statingVerbs =
    "add adds allowed appear appears are arent be begin begins can cannot cant come comes contain contains differ "
    "divide divides end ends equal equals exceed exceeds form forms "
    "give gives has have increase increases is isnt leave leaves make makes may must need needs occur occurs read "
    "reads should start starts use used uses using was were =";
constexpr std::string_view askingWords =
    "calculate compute determine evaluate find give how maximise maximize minimise minimize what whats which";
constexpr std::string_view askedAmounts =
    "average carries difference dividend divisor greatest largest least many maximum mean minimum multiplicand "
    "multiplier product quotient ratio remainder smallest sum total";
constexpr std::string_view labelWords =
    "appendix chapter class example exercise figure form grade group item level no number page paper part problem "
    "puzzle question round section set sheet task test version week year";
constexpr std::string_view doubtingWords =
    "although apart besides but can check claim claims could dont doubt eg either example except false guess guesses "
    "impossible instead lie lied lies may maybe might mistakenly neither never no nor not or otherwise perhaps prove "
    "show think thinks unless until verify whether why without would wrong wrongly";
constexpr std::string_view narrowingWords =
    "addend addends answer bottom carries carry column columns consonant consonants divisor first half last left "
    "middle multiplier one only other others quotient remaining rest result "
    "right row rows second some third top total vowel vowels";

constexpr std::string_view operationsBefore =
    "cos double half ln log minus negative plus reverse root sin sqrt tan thrice times twice";
constexpr std::string_view operationsAfter =
    "backwards cubed divided factorial minus mod multiplied over percent plus rem remainder reversed squared times";

constexpr std::string_view operationVerbs = "add cube divide double halve multiply reverse square subtract";

/// As in "twice AB + C = DE", where the formula is not the whole of the figure.
bool worksOnFigure(Pieces sentence, std::size_t at) {
  const auto isFigure = [&](std::size_t place) {
    return place < sentence.size() && sentence[place].is(Piece::Kind::figure);
  };
  const bool comesBefore = isFigure(at + 1) || (isFigure(at + 2) && sentence[at + 1].english == "of");
  const bool isCommand = at > 0 && sentence[at - 1].english == "\\";
  return (comesBefore && (isCommand || sentence[at].isAmong(operationsBefore))) ||
         (isFigure(at - 1) && sentence[at].isAmong(operationsAfter));
}

class LeftoverWords {
 public:
  LeftoverWords(Pieces sentence, const Leftovers& leftovers) : sentence_(sentence), leftovers_(leftovers) {}

  bool any(auto test) const { return std::ranges::any_of(leftovers_, test); }
  bool have(std::string_view words) const {
    return any([&](std::size_t at) { return sentence_[at].isAmong(words); });
  }
  /// As in "Puzzle 3" and "Part B".
  bool isLabel(std::size_t at) const {
    return at > 0 && sentence_[at - 1].isAmong(labelWords) &&
           (sentence_[at].isNumber() || sentence_[at - 1].english != "number");
  }
  /// A number that is no label and no year.
  bool haveNumber() const {
    return any([&](std::size_t at) {
      const int number = sentence_[at].isAmong("one two") ? -1 : numberIn(sentence_[at]).value_or(-1);
      return number >= 0 && !isLabel(at) && (number < 1800 || number > 2100);
    });
  }

  /// As in "Seven is not used" and "There is a 7 in it", but not in "Seven pupils did not come".
  bool speakOfDigit() const {
    constexpr std::string_view plurals =
        "ones twos threes fours fives sixes sevens eights nines 1s 2s 3s 4s 5s 6s 7s 8s 9s";
    constexpr std::string_view wordsOfUse =
        "absent appear appears arent avoid banned cannot cant contains doesnt dont excluded forbidden isnt missing "
        "never no not occur occurs repeated there unused used uses without";
    const auto isDigitAlone = [&](std::size_t at) {
      const bool isDigit = sentence_[at].isAmong(plurals) || numberIn(sentence_[at]).value_or(10) < 10;
      const bool standsAlone = at + 1 == sentence_.size() ||
                               sentence_[at + 1].isAmong(". ! , ; anywhere does do in never") ||
                               sentence_[at + 1].isAmong(statingVerbs);
      const bool isPronoun = sentence_[at].english == "one" && (at > 0 || !have("used"));
      const bool isThereNo = at > 1 && sentence_[at - 1].english == "no" && sentence_[at - 2].isAmong(statingVerbs);
      return isDigit && standsAlone && !isPronoun && (!isLabel(at) || isThereNo || sentence_[at].isAmong(plurals));
    };
    return any(isDigitAlone) && have(wordsOfUse);
  }

  /// As in "Then double it" and "Give the last two digits".
  bool workOnAnswer() const {
    return (have(operationVerbs) && have("it its") && sentence_[leftovers_.front()].isAmong(operationVerbs)) ||
           (have("give write") && have("first last") && have("digit digits"));
  }

 private:
  Pieces sentence_;
  const Leftovers& leftovers_;
};

}  // namespace

bool mayBear(Pieces sentence, const Leftovers& leftovers, bool hasClauses, const Terms& terms) {
  const LeftoverWords words(sentence, leftovers);
  const bool isWhole = !hasClauses && !hasPiece(sentence, Piece::Kind::figure);
  const bool restricts = words.have(restrictingWords) || words.haveNumber();
  const bool states = words.have(statingVerbs);
  const bool asks = words.have(askingWords);
  const auto isOurs = [&](std::size_t at) { return at < sentence.size() && terms.isSurelyWord(sentence, at); };
  const auto isSpokenOf = [&](std::size_t at) {
    if (!isOurs(at)) return false;
    const bool isFollowed =
        at + 1 < sentence.size() && (sentence[at + 1].joins() || sentence[at + 1].isAmong(statingVerbs));
    if (at > 0 && sentence[at].isAttached && sentence[at - 1].isAmong(". /") && sentence[at].hasLowerCase)
      return false;  // An address.
    if (isFollowed || (at > 0 && sentence[at - 1].joins() && !isHyphen(sentence, at - 1) && sentence[at].isSingle()))
      return true;
    if (words.isLabel(at) || (isWhole && leftovers.size() == 1)) return false;
    // Several of the puzzle's words in a row quote it, as its story or title may.
    const bool isQuoted = !sentence[at].isSingle() && (isOurs(at - 1) || isOurs(at + 1));
    // A word that opens a sentence is its subject, in any language.
    const bool goesOn =
        at + 1 < sentence.size() && sentence[at + 1].hasLowerCase && !sentence[at + 1].isAmong(labelWords);
    return !isQuoted &&
           (restricts || asks || !isWhole || (sentence[at].isSingle() ? goesOn || states : at == 0 && goesOn));
  };
  if (words.any(isSpokenOf) || words.any([&](std::size_t at) { return worksOnFigure(sentence, at); })) return true;
  const bool hasLetters = words.any([&](std::size_t at) {
    return sentence[at].hasCapital && !sentence[at].hasLowerCase && sentence[at].cells.size() < 12;
  });
  const bool compares = words.any([&](std::size_t at) {
    return (sentence[at].is(Piece::Kind::relation) && !sentence[at].isAmong("% < >")) ||
           sentence[at].is(Piece::Kind::equals);
  });
  if ((hasLetters && compares) || words.speakOfDigit() || words.workOnAnswer()) return true;
  // A letter that the puzzle lacks may be a slip for one that it has.
  const auto isStranger = [&](std::size_t at) {
    return sentence[at].isSingle() && sentence[at].hasCapital && !sentence[at].isAmong("a i") && !words.isLabel(at) &&
           (asks || (at + 1 < sentence.size() && ((sentence[at + 1].joins() && at + 2 < sentence.size() &&
                                                   sentence[at + 2].is(Piece::Kind::word)) ||
                                                  (restricts && sentence[at + 1].isAmong(statingVerbs)))));
  };
  if (words.any(isStranger)) return true;
  if (words.have("borrow borrowed borrowing borrows carried carries carry carrying regrouping") &&
      words.have("never no none not nothing without"))
    return true;
  if (words.any([&](std::size_t at) {
        return at > 0 && sentence[at].english == "base" && sentence[at - 1].isAmong("in some unknown another");
      }))
    return true;
  const bool hasNoun = words.have(puzzleNouns);
  const bool opensWithRule =
      hasNoun && sentence[leftovers.front()].isAmong("no only without") && !words.have("solution solutions");
  const bool asksForOne = words.any([&](std::size_t at) {
    return at > 0 && sentence[at - 1].isAmong("what which") && sentence[at].isAmong("base digit letter number");
  });
  // "They are consecutive."
  const bool isAboutIt = words.any([&](std::size_t at) {
    const Pieces next = sentence.subspan(at + 1, std::min<std::size_t>(4, sentence.size() - at - 1));
    return sentence[at].isAmong("all both each it they which") && hasWordAmong(next, "are is must") &&
           hasWordAmong(next, propertyWords);
  });
  return (hasNoun && restricts && states && !words.have("solution solutions")) || opensWithRule || asksForOne ||
         isAboutIt || (asks && words.have(askedAmounts) && (hasNoun || words.have("solutions ways")));
}

bool mayChangeQuestion(Pieces sentence, const Leftovers& leftovers) {
  const LeftoverWords words(sentence, leftovers);
  return words.have(operationVerbs) || words.have(operationsAfter) || words.have(propertyWords) ||
         words.have("% nearest rounded than");
}

bool mayQualify(Pieces sentence, const Leftovers& leftovers) {
  const LeftoverWords words(sentence, leftovers);
  const bool asksWhether =
      leftovers.front() == 0 && sentence.front().isAmong("are does is must") && !words.have("there");
  return asksWhether || words.have(doubtingWords) || words.have(narrowingWords) || words.haveNumber() ||
         words.have(restrictingWords);
}

}  // namespace alphametic
