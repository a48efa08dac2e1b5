#include "alphametic/reading/sentences/terms.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/reading/figures/formula.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/sentences/phrasebook.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

bool isShouted(Run sentence) {
  return !anyOf(sentence.first(std::min<std::size_t>(sentence.size(), 40)), &Token::hasSmall);
}

bool touchesSign(Run sentence, std::size_t at) {
  const auto isSign = [&](std::size_t place) { return tokenAt(sentence, place).joins() && !isHyphen(sentence, place); };
  return isSign(at - 1) || isSign(at + 1);
}

/// A word that a sentence in one case has for its English meaning, whatever the puzzle's letters are.
bool isEnglish(Run sentence, std::size_t at) {
  const Token& word = sentence[at];
  return !word.isSingle() && (word.hasSmall() || isShouted(sentence)) && !touchesSign(sentence, at) &&
         phrasebook().knows(word.text);
}

}  // namespace

Terms::Terms(Puzzle puzzle, std::vector<Word> words, bool isInSmallLetters)
    : puzzle_(std::move(puzzle)), words_(std::move(words)), isInSmallLetters_(isInSmallLetters) {}

std::optional<int> Terms::letterOf(const std::string& typed) const {
  const auto [entry, isNew] = letters_.try_emplace(typed);
  if (!isNew) return entry->second;
  const auto same = static_cast<std::size_t>(std::ranges::find(puzzle_.letters, typed) - puzzle_.letters.begin());
  if (const std::size_t found = findTyped(puzzle_.letters, typed).value_or(same); found < puzzle_.letters.size())
    entry->second = static_cast<int>(found);
  return entry->second;
}

std::optional<Word> Terms::wordOf(const Token& token) const {
  Word word;
  for (const Symbol& cell : token.cells) {
    if (cell.kind == Symbol::Kind::digit) {
      word.push_back({Cell::Kind::digit, cell.text.front() - '0'});
    } else if (const std::optional<int> letter = letterOf(cell.text)) {
      word.push_back({Cell::Kind::letter, *letter});
    } else if (cell.kind == Symbol::Kind::blank) {
      word.push_back({Cell::Kind::blank, 0});
    } else if (cell.kind != Symbol::Kind::point) {
      return std::nullopt;
    }
  }
  if (word.size() > limits::wordLength) return std::nullopt;
  if (std::ranges::count(word, Cell::Kind::blank, &Cell::kind) == 0 || (token.isSingle() && puzzle_.blankCount == 1))
    return word;
  // Blanks have no names, so a word with blanks must look like just one of the puzzle's.
  const auto isAlike = [&](const Word& known) { return lookAlike(known, word); };
  const auto found = std::ranges::find_if(words_, isAlike);
  if (found == words_.end() ||
      std::any_of(found, words_.end(), [&](const Word& known) { return isAlike(known) && known != *found; }))
    return std::nullopt;
  return *found;
}

bool Terms::isKnownWord(const Token& token) const {
  const std::optional<Word> word = wordOf(token);
  return word && std::ranges::find(words_, *word) != words_.end();
}

bool Terms::isNumberWord(const Token& token) const {
  if (!token.hasLetter() || !numberIn(token)) return false;
  return token.hasSmall() ? !isInSmallLetters_ || !isKnownWord(token) : !wordOf(token);
}

bool Terms::couldBeWord(Run sentence, std::size_t at) const {
  const Token& token = sentence[at];
  if (!token.hasUnknown() || !wordOf(token) || isNumberWord(token)) return false;
  if (!token.hasSmall() || token.isSingle() || token.hasDigit()) return !isEnglish(sentence, at) || isKnownWord(token);
  return touchesSign(sentence, at) || isKnownWord(token) || !isEnglish(sentence, at);
}

bool Terms::isSurelyWord(Run sentence, std::size_t at) const {
  if (!couldBeWord(sentence, at)) return false;
  const Token& token = sentence[at];
  if (touchesSign(sentence, at)) return true;
  const Token& next = tokenAt(sentence, at + 1);
  const bool hasVerb = next.isAmong("is isnt are must cannot cant equals has and or divides exceeds stands represents");
  // "A student" and "I wrote" are English, as is a small a anywhere.
  const bool opens = at == 0 || isShouted(sentence) || sentence[at - 1].isAmong(": ( —") || token.isQuoted;
  if (token.text == "i" || (token.text == "a" && (token.hasSmall() || opens)))
    return hasVerb || !next.isWord() || (next.isSingle() && next.hasCapital());
  return !token.isWordy() || (isInSmallLetters_ && isKnownWord(token) && (hasVerb || !next.isWord()));
}

std::size_t Terms::expressionEnd(Run sentence, std::size_t first) const {
  std::size_t end = first;
  int depth = 0;
  bool wantsOperand = true;
  for (std::size_t at = first; at < sentence.size(); ++at) {
    const Token& token = sentence[at];
    const bool isOperand =
        (token.hasDigit() && !token.hasUnknown()) || isNumberWord(token) || couldBeWord(sentence, at);
    const bool isSign = token.is(Kind::sign) && !isHyphen(sentence, at);
    const bool fits = wantsOperand ? isOperand || token.is(Kind::open) || (isSign && token.text == "-")
                                   : isSign || (token.is(Kind::close) && depth > 0);
    if (!fits) break;
    depth += (token.is(Kind::open) ? 1 : 0) - (token.is(Kind::close) ? 1 : 0);
    wantsOperand = !isOperand && !token.is(Kind::close) && token.text != "!";
    if (!wantsOperand && depth == 0) end = at + 1;
  }
  return end;
}

std::optional<Expression> Terms::expressionOf(Run sentence, std::size_t first, std::size_t end) const try {
  const int base = puzzle_.options.base;
  const auto isLetterBeyond = [&](std::size_t sign, std::size_t letter) {
    return tokenAt(sentence, sign).joins() && tokenAt(sentence, letter).isSingle() && sentence[letter].hasLetter();
  };
  const bool isAmongTerms = end > first + 1 || isLetterBeyond(first - 1, first - 2) || isLetterBeyond(end, end + 1);
  const auto readWord = [&](const Token& token) -> Expression {
    std::string digits = isNumberWord(token) ? std::to_string(numberIn(token).value_or(0)) : "";
    for (std::size_t at = 0; at < token.cells.size() && token.cells[at].kind == Symbol::Kind::digit; ++at)
      digits += token.cells[at].text;
    const Word word = wordOf(token).value_or(Word{});
    if (isNumberWord(token) || (!word.empty() && digits.size() == word.size()))
      return {{Operation::word, wordOfNumber(digits, base)}};
    // Among other terms, "2A" is 2 × A, unless the puzzle has that word.
    if (isAmongTerms && !digits.empty() && digits.size() + 1 == word.size() && !words_.empty() && !token.text.empty() &&
        !isKnownWord(token))
      return productOf(wordOfNumber(digits, base), {word.back()});
    if (word.empty() || std::ranges::any_of(word, [&](Cell cell) { return cell.isDigit() && cell.index >= base; }))
      throw InputError("this is no word of the puzzle");
    return {{Operation::word, word}};
  };
  const Run formula = sentence.subspan(first, end - first);
  if (base != 10 && anyOf(formula, [](const Token& token) { return token.has(Symbol::Kind::point); }))
    return std::nullopt;
  return expressionIn(formula, readWord, base);
} catch (const InputError&) {
  return std::nullopt;
}

Tokens likelyWordsIn(Run sentence) {
  Tokens words;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const Token& token = sentence[at];
    const bool isNamed = tokenAt(sentence, at - 1).isAmong("number numbers integer integers");
    const bool isOrdinal = token.isAmong("1st 2nd 3rd") || (token.hasDigit() && token.text.ends_with("th"));
    const bool isLikely = token.isWordy() ? isNamed && !token.hasCapital() : !isOrdinal && !token.isGap();
    if (token.hasUnknown() && isLikely && !isEnglish(sentence, at)) words.push_back(token);
  }
  return words;
}

std::vector<std::pair<std::size_t, DigitMask>> digitSetsAt(Run sentence, std::size_t first) {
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

}  // namespace alphametic::reading
