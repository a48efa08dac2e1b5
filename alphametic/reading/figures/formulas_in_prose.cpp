// Equations inside sentences: which are figures, and which only name a number.

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "alphametic/base/limits.hpp"
#include "alphametic/reading/figures/outline.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

/// The words that may touch a formula of their own case without being taken for a part of it.
constexpr std::string_view formulaNeighbours =
    "addition alphametic and are assume but calculate compute consider cryptarithm decode determine division do does "
    "equation evaluate find for give given has have here hint holds how if in is let multiplication number of problem "
    "puzzle satisfy satisfies so solve subtraction such sum suppose that then to true try use using what when where "
    "which with work";

/// Tokens that may be one formula.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;

  Run in(Run tokens) const { return tokens.subspan(first, end - first); }
};

/// Whether a formula ends between two operands that have no sign between them.
bool endsBetween(Run tokens, std::size_t at) {
  if (tokens[at].isAttached) return false;
  std::size_t left = at - 1;
  std::size_t right = at;
  while (left > 0 && left + limits::bracketDepth > at && (tokens[left].is(Kind::close) || tokens[left].text == "!"))
    --left;
  while (right + 1 < tokens.size() && right < at + limits::bracketDepth && tokens[right].is(Kind::open)) ++right;
  const Token& one = tokens[left];
  const Token& other = tokens[right];
  const auto isOrnament = [](const Token& shapes, const Token& word) {
    return shapes.has(Symbol::Kind::shape) && !word.isSingle() && !word.has(Symbol::Kind::shape);
  };
  const auto isEnglishBeside = [](const Token& word, const Token& term) {
    return word.hasSmall() && !term.hasSmall() && (term.hasCapital() || !word.isSingle());
  };
  if (isEnglishBeside(one, other) || isEnglishBeside(other, one) || isOrnament(one, other) || isOrnament(other, one) ||
      (one.isWordy() && one.hasCapital() && other.hasSmall() && !other.hasCapital() &&
       !tokenAt(tokens, left - 1).joins()))
    return true;
  const bool isLeftBound = left + 1 < at || (tokenAt(tokens, left - 1).joins() && !isHyphen(tokens, left - 1));
  const bool isRightBound = right > at || (tokenAt(tokens, right + 1).joins() && !isHyphen(tokens, right + 1));
  if (one.isSingle() && other.isSingle()) return false;
  return (!isLeftBound && (!isRightBound || one.isAmong(formulaNeighbours) || other.isSingle())) ||
         (!isRightBound && (other.isAmong(formulaNeighbours) || (one.isSingle() && other.isWordy())));
}

std::vector<Stretch> stretchesOf(Run tokens) {
  if (!hasKind(tokens, Kind::equals) && !hasKind(tokens, Kind::rule)) return {};
  // The rows of a stack on one line have nothing between them.
  if (hasKind(tokens, Kind::rule) && !anyOf(tokens, &Token::isWordy) && !hasKind(tokens, Kind::punctuation))
    return {{0, tokens.size()}};
  std::vector<Stretch> stretches;
  bool isInList = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Token& before = tokenAt(tokens, at - 1);
    // A list of rows has commas, and a division on one line has "; -" before each row.
    const bool carriesOn =
        (isInList && token.text == ",") || (token.text == ";" && tokenAt(tokens, at + 1).text == "-");
    const bool isLoose = token.is(Kind::other) && !token.isAmong("√ ∛ \\") && !token.isAttached &&
                         !tokenAt(tokens, at + 1).isAttached && !before.joins();
    if (((token.is(Kind::punctuation) || token.is(Kind::figure)) && !carriesOn) || isLoose) continue;
    const bool follows = !stretches.empty() && stretches.back().end == at;
    const bool touchesOperand = (before.isWord() || before.is(Kind::close) || before.text == "!") &&
                                (token.isWord() || token.is(Kind::open) || token.is(Kind::other));
    if (!follows || (touchesOperand && endsBetween(tokens, at))) stretches.push_back({at, at});
    ++stretches.back().end;
    isInList = token.text == "[" || (isInList && token.text != "]");
  }
  return stretches;
}

bool isEquation(Run formula) {
  const bool isStack = hasKind(formula, Kind::rule) && formula.size() > 3;
  return (isStack || hasKind(formula, Kind::equals)) && !hasKind(formula, Kind::relation);
}

/// "N = 8" or "8 = N".
bool isGiven(Run formula) {
  const auto are = [](const Token& letter, const Token& number) {
    return letter.isSingle() && letter.hasLetter() && number.isNumber();
  };
  return formula.size() == 3 && formula[1].is(Kind::equals) &&
         (are(formula[0], formula[2]) || are(formula[2], formula[0]));
}

/// "A + B = ?", or "A + B =" before a gap that is drawn otherwise.
bool asksForResult(Run formula) {
  const Token& last = formula.back();
  if (last.isGap() && (last.isSingle() || last.text.starts_with('_'))) formula = formula.first(formula.size() - 1);
  if (formula.size() < 2 || !formula.back().is(Kind::equals)) return false;
  const Run asked = formula.first(formula.size() - 1);
  return anyOf(asked, &Token::hasLetter) && !anyOf(asked, &Token::hasBlank) && !hasKind(asked, Kind::equals);
}

bool isLongWord(const Token& word) {
  const bool mayBeMultiple =
      std::ranges::count(word.cells, Symbol::Kind::digit, &Symbol::kind) + 1 == std::ssize(word.cells) &&
      word.cells.back().kind == Symbol::Kind::letter;
  return word.hasBlank() || (word.hasLetter() && !mayBeMultiple);
}

/// Whether an equation is surely a figure, rather than a remark about one.
bool isMainFigure(Run formula) {
  return isEquation(formula) && !asksForResult(formula) && !isGiven(formula) &&
         (hasKind(formula, Kind::sign) || hasKind(formula, Kind::other) || hasKind(formula, Kind::rule)) &&
         (anyOf(withLettersJoined(formula), isLongWord) || hasAmong(formula, "**") || formula.back().text == "*" ||
          formula.front().text == "*");
}

/// "M = 1 O = 0" is a list without its comma, and "= CB r 1" has a remainder.
void tidy(Tokens& tokens) {
  constexpr std::size_t longest = 10'000;
  for (std::size_t at = 3; at < tokens.size() && tokens.size() < longest; ++at) {
    const Run all = tokens;
    if (at + 3 <= all.size() && all[at].hasLetter() && isGiven(all.subspan(at - 3, 3)) && isGiven(all.subspan(at, 3)) &&
        !tokenAt(all, at - 4).joins())
      tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(at), implied(Kind::punctuation, ",", all[at - 1]));
    if (tokens[at].is(Kind::equals) && tokens[at - 2].text == "/") tokens = withRemainderListed(tokens, at + 1);
  }
}

void refuseRoots(Run tokens) {
  if (!hasKind(tokens, Kind::equals)) return;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool isNamed =
        tokens[at].isWordy() && (tokens[at].isAmong("sqrt cbrt") ||
                                 (tokens[at].text == "root" && tokenAt(tokens, at - 1).isAmong("square cube gives")));
    if (isNamed || tokens[at].isAmong("√ ∛ ∜") || (tokens[at].text == "sqrt" && tokenAt(tokens, at + 1).text == "("))
      throw InputError("roots are not supported: write a power, as in AB^2 = CDE", tokens[at].place);
  }
}

void replace(Tokens& tokens, Stretch stretch, const Tokens& with) {
  const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(stretch.first);
  tokens.insert(tokens.erase(first, tokens.begin() + static_cast<std::ptrdiff_t>(stretch.end)), with.begin(),
                with.end());
}

Token figureToken(Run formula) { return {Kind::figure, "", {}, sourceOf(formula), formula[0].place}; }

/// "Let N = 132" and "the number N = 14,9AB" give a name, which is no letter of the puzzle.
class Namer {
 public:
  Namer(Outline& outline, int base) : base_(base) {
    for (Part& part : outline.parts) all_.push_back(&part.tokens);
    sentenceCount_ = all_.size();
    for (WrittenFigure& figure : outline.figures) {
      if (auto* stack = std::get_if<WrittenStack>(&figure.layout)) {
        for (Tokens& row : stack->rows) all_.push_back(&row);
      }
    }
  }

  void replaceNames() {
    int triesLeft = 20;
    for (Tokens* sentence : std::span(all_).first(sentenceCount_)) {
      std::vector<Stretch> stretches = stretchesOf(*sentence);
      for (std::size_t at = 0; at < stretches.size() && triesLeft > 0; ++at) {
        if (!mayName(*sentence, stretches[at])) continue;
        --triesLeft;
        if (define(*sentence, stretches[at])) stretches = stretchesOf(*sentence);
      }
    }
  }

 private:
  static bool isCalledNumber(Run sentence, Stretch stretch) { return tokenAt(sentence, stretch.end).isAmong("is has"); }
  static bool isIntroduced(Run sentence, Stretch stretch) {
    return tokenAt(sentence, stretch.first - 1).isAmong("let number numbers integer integers where") ||
           isCalledNumber(sentence, stretch);
  }

  bool mayName(Run sentence, Stretch stretch) const {
    const Run formula = stretch.in(sentence);
    if (formula.size() < 3 || formula.size() > 40 || !formula[0].isSingle() || !formula[0].has(Symbol::Kind::letter) ||
        !formula[1].is(Kind::equals) || hasKind(formula.subspan(2), Kind::equals) || hasKind(formula, Kind::relation) ||
        formula[2].isGap())
      return false;
    const Run value = formula.subspan(2);
    if (value.size() == 1 && value[0].isNumber())
      return numberIn(value[0]).value_or(base_) >= base_ || (formula[0].hasSmall() && isIntroduced(sentence, stretch));
    const bool isNumber =
        value.size() == 1 && !value[0].isSingle() && (isLongWord(value[0]) || value[0].cells.size() > 2);
    const Token& before = tokenAt(sentence, stretch.first - 1);
    return (isNumber && (before.isWordy() || isCalledNumber(sentence, stretch))) ||
           (before.text == "let" && (!anyOf(value, &Token::hasUnknown) || anyOf(value, isLongWord)));
  }

  bool define(Tokens& sentence, Stretch stretch) {
    const Symbol name = sentence[stretch.first].cells.front();
    const auto isSame = [&](const Symbol& cell) { return cell.text == name.text && cell.isSmall == name.isSmall; };
    const auto isName = [&](Run tokens, std::size_t at) {
      const bool isArticle =
          tokens[at].isAmong("a i") && tokenAt(tokens, at + 1).isWordy() && !tokens[at + 1].isAmong("is if and");
      return tokens[at].isSingle() && isSame(tokens[at].cells.front()) && !isArticle;
    };
    int uses = 0;
    bool hasLongWords = isIntroduced(sentence, stretch);
    bool hasCapitals = false;
    for (const Tokens* tokens : all_) {
      for (std::size_t at = 0; at < tokens->size(); ++at) {
        const Token& word = (*tokens)[at];
        const bool isTerm = !word.isWordy() ||
                            (!hasCapitals && (tokenAt(*tokens, at + 1).joins() || tokenAt(*tokens, at - 1).joins()) &&
                             !isHyphen(*tokens, at + 1) && !isHyphen(*tokens, at - 1));
        const bool isSpaced = word.isSingle() && tokenAt(*tokens, at + 1).isSingle() && word.hasCapital();
        if (isTerm && (!word.isSingle() || isSpaced) && std::ranges::any_of(word.cells, isSame)) return false;
        hasLongWords = hasLongWords || (isTerm && word.hasUnknown() && !word.isSingle());
        hasCapitals = hasCapitals || (word.isInCapitals() && !word.isSingle());
        uses += isName(*tokens, at) ? 1 : 0;
      }
    }
    const Run formula = stretch.in(sentence);
    const bool isDigit = formula.size() == 3 && numberIn(formula[2]).value_or(base_) < base_;
    const bool isSubject = tokenAt(sentence, stretch.end).isAmong("is are be has must") ||
                           tokenAt(sentence, stretch.first - 1).isAmong("number numbers integer integers");
    if ((uses < 2 && !isSubject) || !hasLongWords || (isDigit && !hasCapitals) || uses > 100) return false;

    Tokens value(formula.begin() + 2, formula.end());
    if (value.size() > 1) {
      value.insert(value.begin(), implied(Kind::open, "(", value.front()));
      value.push_back(implied(Kind::close, ")", value.back()));
    }
    replace(sentence, stretch, {isSubject ? sentence[stretch.first] : figureToken(formula)});
    for (Tokens* tokens : all_) {
      for (std::size_t at = tokens->size(); at-- > 0;) {
        if (!isName(*tokens, at)) continue;
        for (Token& token : value)
          token = {token.kind, token.text, token.cells, (*tokens)[at].source, (*tokens)[at].place};
        replace(*tokens, {at, at + 1}, value);
      }
    }
    return true;
  }

  int base_;
  std::vector<Tokens*> all_;  ///< The sentences, and then the rows of the figures.
  std::size_t sentenceCount_ = 0;
};

class FormulaTaker {
 public:
  explicit FormulaTaker(Outline& outline) : outline_(outline), hasMainFigure_(!outline.figures.empty()) {
    for (WrittenFigure& figure : outline.figures) {
      for (const Token* token : tokensOf(figure.layout)) noteLetters({token, 1});
    }
    for (const Part& part : outline.parts) {
      for (const Stretch stretch : stretchesOf(part.tokens)) {
        if (!isMainFigure(stretch.in(part.tokens))) continue;
        hasMainFigure_ = true;
        noteLetters(stretch.in(part.tokens));
      }
    }
  }

  void takeAll() {
    for (Part& part : outline_.parts) takeEquations(part);
    for (const bool inCapitals : {true, false}) {
      if (!outline_.figures.empty()) break;
      for (Part& part : outline_.parts) {
        if (isBareSum(part.tokens, inCapitals)) part.tokens = {take(part, part.tokens, {}, false)};
      }
    }
    std::ranges::stable_sort(outline_.figures, {}, [](const WrittenFigure& figure) { return figure.place.line; });
  }

 private:
  void noteLetters(Run tokens) {
    for (const Token& token : tokens) {
      for (const Symbol& cell : token.cells) letters_.insert(cell.text);
    }
  }

  bool bringsLetters(Run formula) const {
    return anyOf(formula, [&](const Token& token) {
      return std::ranges::any_of(
          token.cells, [&](auto& cell) { return cell.kind != Symbol::Kind::digit && !letters_.contains(cell.text); });
    });
  }

  /// "SEND MORE MONEY".
  static bool isBareSum(Run tokens, bool inCapitals) {
    if (!tokens.empty() && tokens.back().text == ".") tokens = tokens.first(tokens.size() - 1);
    const auto fits = [&](const Token& token) {
      return token.isWord() && (inCapitals ? !token.hasSmall() : !token.hasCapital() && token.hasLetter());
    };
    return tokens.size() > 2 && std::ranges::all_of(tokens, fits) && tokens.front().hasUnknown() &&
           !(hasAmong(tokens, "are be digit digits each find is letter letters must of the what") &&
             !hasAmong(tokens.last(1), "are be is of the what"));
  }

  /// An equation of single letters is a condition, unless it is needed as a figure or is listed with the figures.
  bool isFigure(const Part& part, Stretch stretch, bool isList) const {
    const Run formula = stretch.in(part.tokens);
    if (isMainFigure(formula)) return true;
    if (!isEquation(formula) || isGiven(formula) || part.isOption) return false;
    if (asksForResult(formula)) return !hasMainFigure_ && isList && outline_.parts.size() == 1;
    const bool hasSign = hasKind(formula, Kind::sign);
    if (!hasSign && !isList && (anyOf(formula, &Token::isWordy) || !anyOf(formula, isLongWord))) return false;
    return isList || !hasMainFigure_ || (hasSign && bringsLetters(formula));
  }

  Token take(const Part& part, Run formula, Run closing, bool isList) {
    if (outline_.figures.size() == limits::words) throw InputError(limits::tooManyWords, formula[0].place);
    Tokens tokens(formula.begin(), formula.end() - (formula.back().text == "." ? 1 : 0));
    outline_.figures.push_back(
        {WrittenLine{std::move(tokens), {closing.begin(), closing.end()}}, formula[0].place, part.exercise, isList});
    return figureToken(formula);
  }

  void takeEquations(Part& part) {
    const Run tokens = part.tokens;
    std::vector<Stretch> stretches = stretchesOf(tokens);
    if (stretches.empty()) return;
    // "SEND MORE = MONEY" has words that add up, though nothing joins them.
    const bool endsInResult =
        tokens.size() > 3 && tokens.rbegin()[1].is(Kind::equals) && !tokens[0].isAmong(formulaNeighbours);
    if (!hasMainFigure_ && endsInResult && std::ranges::all_of(tokens.first(tokens.size() - 2), &Token::isInCapitals))
      stretches = {{0, tokens.size()}};
    const bool isList = std::ranges::all_of(stretches,
                                            [&](Stretch each) {
                                              return isEquation(each.in(tokens)) ||
                                                     (each.first > 0 && tokens[each.first].text == "and");
                                            }) &&
                        !(stretches.size() > 1 && hasAmong(tokens, ". : ? ("));
    Tokens left;
    std::size_t next = 0;
    for (const Stretch stretch : stretches) {
      if (!isFigure(part, stretch, isList)) continue;
      const Token& mark = tokenAt(tokens, stretch.end);
      const bool mayBelong =
          mark.text == "!" || (mark.text == "?" && mark.isAttached && isList && stretch.end + 1 == tokens.size());
      left.insert(left.end(), tokens.begin() + static_cast<std::ptrdiff_t>(next), stretch.in(tokens).begin());
      left.push_back(take(part, stretch.in(tokens), tokens.subspan(stretch.end, mayBelong ? 1 : 0), isList));
      next = stretch.end;
    }
    left.insert(left.end(), tokens.begin() + static_cast<std::ptrdiff_t>(next), tokens.end());
    part.tokens = std::move(left);
  }

  Outline& outline_;
  std::set<std::string> letters_;  ///< Of the figures that are sure.
  bool hasMainFigure_;
};

}  // namespace

std::vector<const Token*> tokensOf(const Layout& layout) {
  std::vector<const Token*> all;
  const auto take = [&](Run tokens) {
    for (const Token& token : tokens) all.push_back(&token);
  };
  if (const auto* line = std::get_if<WrittenLine>(&layout)) take(line->tokens);
  if (const auto* stack = std::get_if<WrittenStack>(&layout)) std::ranges::for_each(stack->rows, take);
  if (const auto* grid = std::get_if<WrittenGrid>(&layout)) std::ranges::for_each(grid->equations, take);
  if (const auto* division = std::get_if<WrittenDivision>(&layout)) {
    all = {&division->dividend, &division->divisor, &division->quotient, &division->remainder};
    take(division->rows);
  }
  return all;
}

void takeFormulas(Outline& outline, int base) {
  for (Part& part : outline.parts) {
    if (std::ranges::count(part.tokens, Kind::equals, &Token::kind) > std::ptrdiff_t{limits::words})
      throw InputError(limits::tooManyWords, part.place);
    refuseRoots(part.tokens);
    tidy(part.tokens);
  }
  Namer(outline, base).replaceNames();
  FormulaTaker(outline).takeAll();
}

}  // namespace alphametic::reading
