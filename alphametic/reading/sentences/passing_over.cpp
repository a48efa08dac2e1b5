// The one exception to the rule that every sentence must be understood.

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "alphametic/reading/sentences/sentence.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

constexpr std::string_view wideningWords =
    "base bases radix fingers hex zero zeros zeroes nought noughts nil "
    "leading "
    "repeat repeats repeated repeating repetition repetitions reuse reused share shares shared sharing duplicate "
    "duplicates twice identical alike coincide modulo mod";
/// The starts of more such words, some in other languages.
constexpr std::array<std::string_view, 29> wideningStems{
    "BINAR",   "TERNAR", "OCTAL", "DECIMAL", "DUODECIMAL", "DOZENAL", "HEXADEC", "NULL",   "CERO",      "ZÉRO",
    "ZERO",    "НУЛ",    "НОЛ",   "BASIS",   "BASE",       "OKTAL",   "ОСНОВАН", "СИСТЕМ", "WIEDERHOL", "MEHRFACH",
    "GLEICHE", "RÉPÉT",  "REPET", "REPIT",   "RIPET",      "MÊME",    "MISM",    "ПОВТОР", "ОДИНАКОВ"};
constexpr std::array<std::string_view, 6> hanWords{"零", "进制", "進", "重复", "可以", "多少"};

constexpr std::string_view askingWords =
    "add calculate compute count decipher decode decrypt determine evaluate find give how list maximise maximize "
    "minimise "
    "minimize multiply name report state submit tell tot "
    "what whats which work write";
constexpr std::string_view amountWords =
    "amount average biggest figure figures carries message code combination cost difference digit digits dividend "
    "divisor far greatest large "
    "largest "
    "least "
    "letter long many maximum mean minimum much multiplicand multiplier number numbers often old password pin price "
    "product "
    "quotient ratio remainder result score small smallest solutions spell spells sum total value values ways word year";
constexpr std::string_view operationWords =
    "backwards cubed difference divide divided division double doubled half halve less minus mirror multiplication "
    "multiplied "
    "multiply over plus product quotient remainder reverse reversed squared subtract subtracted subtracting "
    "subtraction "
    "take taken thrice times triple upside";
constexpr std::string_view doubtingWords =
    "almost either example except false incorrect instead isnt mistake nearly never nor not or unless untrue wrong";

/// A permission that speaks of digits or letters may lift one of the usual rules.
constexpr std::array<std::string_view, 20> nounStems{
    "DIGIT",  "FIGURE", "LETTER", "NUMBER",   "NUMER", "NÚMERO", "SYMBOL", "WORD", "CHIFFRE", "NOMBRE",
    "LETTRE", "ZIFFER", "ZAHL",   "BUCHSTAB", "CIFR",  "LETRA",  "DÍGITO", "ЦИФР", "ЧИСЛ",    "БУКВ"};
constexpr std::array<std::string_view, 24> permittingStems{
    "MAY",  "MIGHT", "ALLOW",   "PERMIT", "ANY",   "MATTER",  "RESTRICTED", "UNRESTRICTED",
    "FREE", "FINE",  "WELCOME", "NEEDN",  "IGNOR", "FORGET",  "PEU",        "DARF",
    "DÜRF", "KANN",  "KÖNN",    "PUED",   "PUÒ",   "POSSONO", "МОЖ",        "МОГ"};

bool hasStem(Run sentence, std::span<const std::string_view> stems) {
  return anyOf(sentence, [&](const Token& word) {
    if (word.cells.size() < 3) return false;
    std::string text;
    for (const Symbol& cell : word.cells) text += cell.text == "i" ? "I" : cell.text;
    return !word.isAmong("anyone baseball based basement maybe") &&
           std::ranges::any_of(stems, [&](std::string_view stem) { return text.starts_with(stem); });
  });
}

bool mayLiftRule(Run sentence) {
  const auto isWritten = [&](std::string_view part) { return sourceOf(sentence).find(part) != std::string_view::npos; };
  if (hasAmong(sentence, wideningWords) || hasStem(sentence, wideningStems) || std::ranges::any_of(hanWords, isWritten))
    return true;
  const bool permits = hasStem(sentence, permittingStems) || hasAmong(sentence, "same equal ok okay") ||
                       (hasAmong(sentence, "can could") && !hasAmong(sentence, "you")) ||
                       (hasAmong(sentence, "different differ distinct unique need rule rules") &&
                        hasAmong(sentence, "no not dont doesnt drop"));
  return permits && (hasStem(sentence, nounStems) || hasAmong(sentence, "box boxes rule rules value values"));
}

/// A riddle asks for none. In another language there is no telling.
bool asksForAmount(Run sentence) {
  const bool isEnglish =
      hasAmong(sentence, "are can could did do does how is the was what whats where which who why will would you");
  const Token& last = tokenAt(sentence, sentence.size() - (sentence.back().text == "." ? 2 : 1));
  if ((hasAmong(sentence, "?") && !isEnglish) || last.isAmong("is = equals") || last.isGap()) return true;
  const bool asksWhat = std::ranges::adjacent_find(sentence, [](const Token& left, const Token& right) {
                          return (left.text == "what" && right.isAmong("is was are were")) || left.text == "whats";
                        }) != sentence.end();
  bool asks = false;
  for (std::size_t at = 0; at < sentence.size(); ++at)
    asks = asks || (sentence[at].isAmong(askingWords) &&
                    (sentence[at].text != "which" || at == 0 || sentence.back().text == "?"));
  return asksWhat || (asks && (hasAmong(sentence, amountWords) || anyOf(sentence, [](const Token& token) {
                                 return token.isInCapitals() && !token.isAmong("a i") && token.cells.size() < 4;
                               })));
}

}  // namespace

bool mayDoMoreThanRestrict(Run sentence, const Terms& terms, bool namesOperation) {
  const bool hasFigure = hasKind(sentence, Kind::figure);
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const Token& token = sentence[at];
    const bool isNumber = token.hasDigit() || (numberIn(token) && token.text != "one") ||
                          token.isAmong("thirty forty fifty hundred thousand million dozen");
    const bool isArithmetic = token.is(Kind::equals) || (token.isAmong("+ × ^ <= >= != % ≡") && !token.isWord());
    // What touches a figure with no mark between may be a part of it.
    const bool touchesFigure = tokenAt(sentence, at + 1).is(Kind::figure) || tokenAt(sentence, at - 1).is(Kind::figure);
    const bool mayBeTerm =
        touchesFigure && !token.is(Kind::punctuation) && !token.has(Symbol::Kind::shape) &&
        (!token.isWordy() || tokenAt(sentence, at - 1).text == "\\" || terms.couldBeWord(sentence, at));
    if (isNumber || isArithmetic || mayBeTerm || terms.isSurelyWord(sentence, at)) return true;
  }
  return mayLiftRule(sentence) || asksForAmount(sentence) ||
         ((hasFigure || namesOperation) && hasAmong(sentence, operationWords)) ||
         (hasFigure && hasAmong(sentence, doubtingWords));
}

}  // namespace alphametic::reading
