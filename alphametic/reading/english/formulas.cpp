#include "alphametic/reading/english/formulas.hpp"

#include <algorithm>

namespace alphametic {
namespace {

/// The words that may touch a formula of their own case without being taken for a part of it.
constexpr std::string_view formulaNeighbours =
    "addition alphametic and are assume base but calculate compute consider cryptarithm decode determine division do "
    "does equation evaluate find for give given has have here hint holds how if in is let multiplication of problem "
    "puzzle satisfy so solve subtraction such sum suppose that then true try use using what when where which with work";
constexpr std::string_view numberLabels =
    "base chapter example exercise level no number page part problem puzzle question radix";

bool isLabelNumber(Pieces pieces, std::size_t at) {
  const std::size_t label = at > 1 && isHyphen(pieces, at - 1) ? at - 2 : at - 1;
  return at > 0 && pieces[at].isNumber() && pieces[label].isAmong(numberLabels);
}

bool differInCase(const Piece& left, const Piece& right) {
  if (left.hasLowerCase == right.hasLowerCase) return false;
  const Piece& lower = left.hasLowerCase ? left : right;
  const Piece& other = left.hasLowerCase ? right : left;
  return other.hasCapital || !lower.isSingle();
}

/// Whether a formula ends between two operands that have no sign between them.
bool endsBetween(Pieces pieces, std::size_t at) {
  if (pieces[at].isAttached) return false;
  std::size_t left = at - 1;
  std::size_t right = at;
  while (left > 0 && pieces[left].is(Piece::Kind::close)) --left;
  while (right + 1 < pieces.size() && pieces[right].is(Piece::Kind::open)) ++right;
  if (differInCase(pieces[left], pieces[right]) || isLabelNumber(pieces, left)) return true;
  const bool isLeftBound = left + 1 < at || (left > 0 && pieces[left - 1].joins() && !isHyphen(pieces, left - 1));
  const bool isRightBound =
      right > at || (right + 1 < pieces.size() && pieces[right + 1].joins() && !isHyphen(pieces, right + 1));

  if (pieces[left].isSingle() && pieces[right].isSingle()) return false;
  if (!isLeftBound && !isRightBound) return true;
  return (!isLeftBound && pieces[left].isAmong(formulaNeighbours)) ||
         (!isRightBound && pieces[right].isAmong(formulaNeighbours));
}

bool isAside(Pieces inside) {
  if (hasPiece(inside, Piece::Kind::equals) || hasPiece(inside, Piece::Kind::relation)) return true;
  const auto isEnglish = [](const Piece& piece) { return piece.hasLowerCase && !piece.isSingle(); };
  const auto areWords = [&](const Piece& left, const Piece& right) {
    return left.is(Piece::Kind::word) && right.is(Piece::Kind::word) &&
           (isEnglish(left) || isEnglish(right) || left.english == "base");
  };
  if (inside.size() == 1) return isEnglish(inside.front());
  return std::adjacent_find(inside.begin(), inside.end(), areWords) != inside.end() ||
         (inside.size() == 3 && inside[0].english == "base");
}

void markBrackets(std::vector<Piece>& pieces) {
  constexpr std::size_t longestAside = 200;
  std::vector<std::size_t> opened;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].is(Piece::Kind::open)) opened.push_back(at);
    if (!pieces[at].is(Piece::Kind::close) || opened.empty()) continue;
    const std::size_t open = opened.back();
    opened.pop_back();
    const bool isOperand = open > 0 && pieces[open - 1].joins();
    if (!isOperand && at - open < longestAside && isAside(Pieces(pieces).subspan(open + 1, at - open - 1)))
      pieces[open].kind = pieces[at].kind = Piece::Kind::punctuation;
  }
}

void markDashes(std::vector<Piece>& pieces) {
  for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
    if (pieces[at].english != "-" || isHyphen(pieces, at)) continue;
    const auto isEnglish = [&](std::size_t word, std::size_t beyond) {
      return pieces[word].hasLowerCase && !pieces[word].isSingle() &&
             (beyond >= pieces.size() || !pieces[beyond].joins());
    };
    const auto isInCapitals = [&](std::size_t word) { return pieces[word].hasCapital && !pieces[word].hasLowerCase; };
    const bool endsWords = isEnglish(at - 1, at - 2) && (isInCapitals(at + 1) || isEnglish(at + 1, at + 2));
    if (endsWords || isLabelNumber(pieces, at - 1) || (isEnglish(at + 1, at + 2) && isInCapitals(at - 1)))
      pieces[at].kind = Piece::Kind::punctuation;
  }
}

/// "… / 7 = CB, with a remainder of 1".
void markRemainders(std::vector<Piece>& pieces) {
  for (std::size_t at = 4; at + 3 < pieces.size() + 1; ++at) {
    if (!pieces[at - 1].is(Piece::Kind::equals) || pieces[at - 3].english != "/") continue;
    std::size_t last = at + 1;
    while (last < pieces.size() && pieces[last].isAmong(", ( with and a")) ++last;
    if (last + 1 >= pieces.size() || !pieces[last].isAmong("remainder rem r")) continue;
    if (last + 2 < pieces.size() && pieces[last + 1].isAmong("of . : =")) ++last;
    if (!pieces[last + 1].is(Piece::Kind::word)) continue;
    if (pieces[at + 1].english == "(" && last + 2 < pieces.size() && pieces[last + 2].english == ")")
      pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(last + 2));
    pieces[at + 1] = {Piece::Kind::sign, "remainder", {}, pieces[at + 1].first, pieces[last].end};
    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at + 2),
                 pieces.begin() + static_cast<std::ptrdiff_t>(last + 1));
  }
}

/// "ABC : 7 = CB" divides, unlike "Hint: A = 1" and "Puzzle 2 : A = B".
void markColons(std::vector<Piece>& pieces) {
  for (std::size_t at = 1; at + 2 < pieces.size(); ++at) {
    const bool followsOperand =
        pieces[at - 1].is(Piece::Kind::word) && !pieces[at - 1].hasLowerCase && !isLabelNumber(pieces, at - 1);
    if (pieces[at].english != ":" || pieces[at].isAttached != pieces[at + 1].isAttached || !followsOperand ||
        !pieces[at + 2].is(Piece::Kind::equals))
      continue;
    pieces[at].kind = Piece::Kind::sign;
    pieces[at].english = "/";
  }
}

/// "M = 1 O = 0" is a list without its comma.
void markGivens(std::vector<Piece>& pieces) {
  std::vector<Piece> marked;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Pieces all = pieces;
    if (at >= 3 && at + 3 <= all.size() && givenLetterIn(all.subspan(at - 3, 3)) == &all[at - 3] &&
        (at == 3 || !all[at - 4].joins()) && givenLetterIn(all.subspan(at, 3)) == &all[at]) {
      marked.push_back({Piece::Kind::punctuation, ";", {}, all[at - 1].end, all[at - 1].end});
    }
    marked.push_back(pieces[at]);
  }
  pieces = std::move(marked);
}

/// A stray sign that touches nothing is a mark in the text, such as an arrow.
bool standsLoose(Pieces pieces, std::size_t at) {
  if (!pieces[at].is(Piece::Kind::other) || pieces[at].isAmong("√ ∛ \\")) return false;
  return !pieces[at].isAttached && (at + 1 == pieces.size() || !pieces[at + 1].isAttached);
}

}  // namespace

void markAsides(std::vector<Piece>& pieces) {
  markBrackets(pieces);
  markDashes(pieces);
  markColons(pieces);
  markRemainders(pieces);
  markGivens(pieces);
}

std::vector<Stretch> stretchesOf(Pieces pieces) {
  std::vector<Stretch> stretches;
  bool isInList = false;
  bool divides = false;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    // A list of rows has commas, and a division on one line has "; -" before each row.
    const bool carriesOn =
        (isInList && piece.english == ",") || (divides && piece.english == ";" && at + 2 < pieces.size() &&
                                               pieces[at + 1].english == "-" && !pieces[at + 1 + 1].isAttached);
    if ((piece.is(Piece::Kind::punctuation) && !carriesOn) || standsLoose(pieces, at)) continue;
    const bool follows = !stretches.empty() && stretches.back().end == at;
    const bool touchesOperand =
        follows && (pieces[at - 1].is(Piece::Kind::word) || pieces[at - 1].is(Piece::Kind::close)) &&
        (piece.is(Piece::Kind::word) || piece.is(Piece::Kind::open) || piece.is(Piece::Kind::other));
    if (!follows || (touchesOperand && endsBetween(pieces, at))) {
      stretches.push_back({at, at});
      isInList = divides = false;
    }
    ++stretches.back().end;
    isInList = piece.english == "[" || (isInList && piece.english != "]");
    divides = divides || piece.english == "/";
  }
  return stretches;
}

const Piece* givenLetterIn(Pieces formula) {
  if (formula.size() != 3 || !formula[1].is(Piece::Kind::equals)) return nullptr;
  const Piece& letter = formula[0].hasLetter() ? formula[0] : formula[2];
  const Piece& number = formula[0].hasLetter() ? formula[2] : formula[0];
  return letter.isSingle() && letter.hasLetter() && number.isNumber() ? &letter : nullptr;
}

bool asksForResult(Pieces formula) {
  if (!formula.empty() && formula.back().hasBlank() && !formula.back().hasLetter() && !formula.back().hasDigit())
    formula = formula.first(formula.size() - 1);
  if (formula.size() < 2 || !formula.back().is(Piece::Kind::equals)) return false;
  const Pieces asked = formula.first(formula.size() - 1);
  return std::none_of(asked.begin(), asked.end(),
                      [](const Piece& piece) { return piece.hasBlank() || piece.is(Piece::Kind::equals); });
}

bool isEquation(Pieces formula) {
  const auto areDashes = [](const Piece& left, const Piece& right) {
    return left.english == "-" && right.english == "-";
  };
  const bool hasRule =
      std::adjacent_find(formula.begin(), formula.end(), areDashes) != formula.end() && hasWordAmong(formula, "+ *");
  return (hasRule || hasPiece(formula, Piece::Kind::equals)) && !hasPiece(formula, Piece::Kind::relation);
}

}  // namespace alphametic
