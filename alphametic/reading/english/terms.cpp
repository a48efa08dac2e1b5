#include "alphametic/reading/english/terms.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>

#include "alphametic/base/limits.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/reading/figures.hpp"

namespace alphametic {
namespace {

/// Words that a lower-case or shouted sentence has for their English meaning, whatever the puzzle's letters are.
constexpr std::string_view commonWords =
    "all an and any are as at be by can digit digits do does each even find for has have how if in is it its least "
    "less letter "
    "letters may more most must no not number odd of on or out prime same so square sum than that the then this to "
    "total use value what when with word zero";

bool isShouted(Pieces sentence) {
  return std::none_of(sentence.begin(), sentence.end(), [](const Piece& piece) { return piece.hasLowerCase; });
}

bool touchesSign(Pieces sentence, std::size_t at) {
  const auto isSign = [&](std::size_t place) {
    return place < sentence.size() && sentence[place].joins() && !isHyphen(sentence, place);
  };
  return isSign(at - 1) || isSign(at + 1);
}

}  // namespace

std::optional<int> numberIn(const Piece& piece) {
  if (piece.isNumber()) return piece.english.size() < 10 ? std::optional(std::stoi(piece.english)) : std::nullopt;
  constexpr std::array<std::string_view, 21> names{"zero zeros zeroes nought 0s",
                                                   "one",
                                                   "two",
                                                   "three",
                                                   "four",
                                                   "five",
                                                   "six",
                                                   "seven",
                                                   "eight",
                                                   "nine",
                                                   "ten",
                                                   "eleven",
                                                   "twelve",
                                                   "thirteen",
                                                   "fourteen",
                                                   "fifteen",
                                                   "sixteen",
                                                   "seventeen",
                                                   "eighteen",
                                                   "nineteen",
                                                   "twenty"};
  const auto* name = std::ranges::find_if(names, [&](std::string_view each) { return piece.isAmong(each); });
  return name == names.end() ? std::nullopt : std::optional(static_cast<int>(name - names.begin()));
}

Terms::Terms(Puzzle& puzzle, Letters letters) : puzzle_(puzzle), letters_(letters) {
  for (const Equality& equality : equalitiesOf(puzzle)) {
    for (const Expression* side : {&equality.left, &equality.right}) {
      for (const Node& node : *side) figureWords_.push_back(node.word);
    }
  }
}

std::optional<int> Terms::letterOf(const std::string& cell) const {
  const auto same = std::ranges::find(puzzle_.letters, cell);
  if (same != puzzle_.letters.end()) return static_cast<int>(same - puzzle_.letters.begin());
  const auto found = findTyped(puzzle_.letters, cell);
  return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
}

bool Terms::isFigureWord(const Piece& piece) const {
  Word word;
  for (const std::string& cell : piece.cells) {
    const bool isDigit = cell.front() >= '0' && cell.front() <= '9';
    word.push_back(isDigit ? Cell{Cell::Kind::digit, cell.front() - '0'}
                           : Cell{Cell::Kind::letter, letterOf(cell).value_or(-1)});
  }
  return std::ranges::find(figureWords_, word) != figureWords_.end();
}

bool Terms::isNumberWord(const Piece& piece) const {
  if (!piece.hasLetter() || !numberIn(piece)) return false;
  return piece.hasLowerCase
             ? letters_ != Letters::lowerCase || !isFigureWord(piece)
             : areKnown() && !std::ranges::all_of(piece.cells, [&](auto& cell) { return letterOf(cell).has_value(); });
}

bool Terms::couldBeWord(Pieces sentence, std::size_t at) const {
  const Piece& piece = sentence[at];
  if (!piece.hasLetter() || piece.hasBlank() || isNumberWord(piece)) return false;
  const bool isCommon = piece.isAmong(commonWords) && !touchesSign(sentence, at);
  if (!areKnown()) return !piece.hasLowerCase && !(isCommon && isShouted(sentence));
  const auto fits = [&](const std::string& cell) {
    return (cell.front() >= '0' && cell.front() <= '9') || letterOf(cell);
  };
  if (!std::ranges::all_of(piece.cells, fits)) return false;
  if (!piece.hasLowerCase) return !isCommon || !isShouted(sentence) || isFigureWord(piece);
  return piece.isSingle() || touchesSign(sentence, at) || isFigureWord(piece) ||
         (letters_ == Letters::lowerCase && !isCommon);
}

bool Terms::isSurelyWord(Pieces sentence, std::size_t at) const {
  if (!couldBeWord(sentence, at)) return false;
  const Piece& piece = sentence[at];
  if (touchesSign(sentence, at)) return true;
  const Piece next = at + 1 < sentence.size() ? sentence[at + 1] : Piece{Piece::Kind::punctuation};
  const bool hasVerb = next.isAmong("is isnt must cannot cant equals has and or divides exceeds stands represents");
  // "A student" and "I wrote" are English, as is a small a anywhere.
  const bool mayBeEnglish =
      piece.english == "i" || (piece.english == "a" && (piece.hasLowerCase || at == 0 || isShouted(sentence) ||
                                                        sentence[at - 1].isAmong(": \" (")));
  if (mayBeEnglish) return hasVerb || !next.is(Piece::Kind::word);
  return !piece.hasLowerCase || piece.isSingle() ||
         (letters_ == Letters::lowerCase && isFigureWord(piece) && (hasVerb || !next.is(Piece::Kind::word)));
}

std::vector<std::size_t> Terms::expressionEnds(Pieces sentence, std::size_t first) const {
  std::vector<std::size_t> ends;
  int depth = 0;
  bool wantsOperand = true;
  for (std::size_t at = first; at < sentence.size(); ++at) {
    const Piece& piece = sentence[at];
    const bool isOperand = piece.isNumber() || isNumberWord(piece) || couldBeWord(sentence, at);
    const bool fits =
        wantsOperand
            ? isOperand || piece.is(Piece::Kind::open) ||
                  (piece.is(Piece::Kind::sign) && piece.english == "-" && !isHyphen(sentence, at))
            : (piece.is(Piece::Kind::sign) && !isHyphen(sentence, at)) || (piece.is(Piece::Kind::close) && depth > 0);
    if (!fits) break;
    depth += (piece.is(Piece::Kind::open) ? 1 : 0) - (piece.is(Piece::Kind::close) ? 1 : 0);
    wantsOperand = !isOperand && !piece.is(Piece::Kind::close);
    if (!wantsOperand && depth == 0) ends.assign(1, at + 1);
  }
  return ends;
}

std::optional<Expression> Terms::expressionOf(Pieces sentence, std::size_t first, std::size_t end) try {
  const Pieces formula = sentence.subspan(first, end - first);
  const bool isCompared = (first > 1 && sentence[first - 1].joins() && sentence[first - 2].isSingle()) ||
                          (end + 1 < sentence.size() && sentence[end].joins() && sentence[end + 1].isSingle() &&
                           sentence[end + 1].hasLetter());
  std::string text;
  for (const Piece& piece : formula) {
    if (!piece.is(Piece::Kind::word) || isNumberWord(piece)) {
      text += piece.is(Piece::Kind::word) ? std::to_string(numberIn(piece).value_or(0)) : piece.english;
      continue;
    }
    const bool isMultiple =
        readsAlgebra && piece.mayBeMultiple() && !isFigureWord(piece) && (formula.size() > 1 || isCompared);
    for (const std::string& cell : piece.cells) {
      const bool isDigit = cell.front() >= '0' && cell.front() <= '9';
      if (isMultiple && !isDigit) text += '*';
      if (!isDigit && !areKnown() && std::ranges::find(puzzle_.letters, cell) == puzzle_.letters.end())
        puzzle_.letters.push_back(cell);
      text += isDigit ? cell : puzzle_.letters[letterOf(cell).value_or(0)];
    }
  }
  // The reader of figures has the rules and limits for arithmetic. In the largest base, every written digit is one.
  const Setting lenient{{limits::highestBase}, {.sharing = DigitRules::Sharing::mayRepeat}, Folding::caseOnly};
  const Puzzle read = readLiterally("0 = " + text + " = 0", lenient);
  Expression expression = std::get<Equation>(read.figures.front()).sides[1];
  for (Node& node : expression) {
    std::string number;
    for (const Cell cell : node.word) number += cell.isDigit() ? static_cast<char>('0' + cell.index) : '?';
    if (!number.empty() && number.find('?') == std::string::npos)
      node.word = wordOfNumber(number, puzzle_.options.base);
    for (Cell& cell : node.word) {
      if (cell.isDigit() && cell.index >= puzzle_.options.base) return std::nullopt;
      if (!cell.isDigit()) cell.index = letterOf(read.letters[cell.index]).value_or(0);
    }
  }
  return expression;
} catch (const InputError&) {
  return std::nullopt;
}

std::vector<std::pair<std::size_t, DigitMask>> digitSetsAt(Pieces sentence, std::size_t first) {
  const auto digitAt = [&](std::size_t at) {
    const int number = at < sentence.size() ? numberIn(sentence[at]).value_or(-1) : -1;
    return number < limits::highestBase ? number : -1;
  };
  const auto isAt = [&](std::size_t at, std::string_view words) {
    return at < sentence.size() && sentence[at].isAmong(words);
  };
  std::vector<std::pair<std::size_t, DigitMask>> sets;
  DigitMask digits = 0;
  for (std::size_t at = first; digitAt(at) >= 0;) {
    const int low = digitAt(at++);
    std::size_t next = at;
    bool isRange = low > 0 || isAt(at - 1, "0 zero");
    isRange = isRange && (isAt(at, "to through thru - ~") ||
                          (at == first + 1 && first > 0 && isAt(first - 1, "between") && isAt(at, "and")));
    for (next += isRange ? 1 : 0; isAt(next, ", ... ."); ++next) isRange = isRange || !isAt(next, ",");
    isRange = isRange && digitAt(next) > low;
    if (isRange) at = next + 1;
    digits |= (digitBit(isRange ? digitAt(next) : low) << 1U) - digitBit(low);
    // "One" and "two" count letters more often than they name a digit.
    if (isRange || low == 0 || sentence[at - 1].isNumber()) sets.emplace_back(at, digits);
    while (isAt(at, ", and or nor")) ++at;
  }
  return sets;
}

}  // namespace alphametic
