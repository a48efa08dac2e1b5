#include "alphametic/reading/english/pieces.hpp"

#include <algorithm>
#include <array>

#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/wrapping.hpp"

namespace alphametic {
namespace {

Piece::Kind pieceKindOf(char sign) {
  constexpr std::array<std::pair<std::string_view, Piece::Kind>, 6> kinds{{
      {"+-*/^", Piece::Kind::sign},
      {"=", Piece::Kind::equals},
      {"<>%", Piece::Kind::relation},
      {"([{", Piece::Kind::open},
      {")]}", Piece::Kind::close},
      {".,:;?!\"'`&", Piece::Kind::punctuation},
  }};
  for (const auto& [signs, kind] : kinds) {
    if (sign != 0 && signs.find(sign) != std::string_view::npos) return kind;
  }
  return Piece::Kind::other;
}

class PieceCutter {
 public:
  explicit PieceCutter(std::string_view line)
      : points_(codePointsOf(line)), all_(glyphsOf(line)), glyphs_(unwrapped(all_)) {}

  std::vector<Piece> cut() && {
    while (at_ < glyphs_.size()) {
      if (glyphs_[at_].kind == Glyph::Kind::space) {
        ++at_;
      } else if (isBoldMark()) {
        at_ += 2;
      } else if (isCell(at_)) {
        takeWord();
      } else if (glyphs_[at_].kind == Glyph::Kind::superscript) {
        takeExponent();
      } else {
        takeSign();
      }
    }
    return std::move(pieces_);
  }

 private:
  char signAt(std::size_t at) const { return at < glyphs_.size() ? asciiSign(glyphs_[at]) : '\0'; }
  bool isKind(std::size_t at, Glyph::Kind kind) const { return at < glyphs_.size() && glyphs_[at].kind == kind; }
  bool isInk(std::size_t at) const { return at < glyphs_.size() && isLetterOrDigit(glyphs_[at]); }
  bool isCell(std::size_t at) const { return (isInk(at) && !isAttachedTimes(at)) || signAt(at) == '_' || isBlank(at); }

  /// Whether a sign or "=" comes next, after any spaces.
  bool formulaGoesOn(std::size_t at) const {
    while (isKind(at, Glyph::Kind::space)) ++at;
    const Piece::Kind kind = pieceKindOf(signAt(at));
    return kind == Piece::Kind::sign || kind == Piece::Kind::equals;
  }

  /// A question mark is a blank only where it cannot end a sentence.
  bool isBlank(std::size_t at) const {
    if (signAt(at) != '?') return false;
    const char32_t typed = points_[static_cast<std::size_t>(glyphs_[at].column - 1)];
    const bool endsSumOfNumbers = isKind(at - 1, Glyph::Kind::digit) && !hasCapitalWord_;
    const bool isOperand =
        !pieces_.empty() &&
        (pieces_.back().joins() || (pieces_.back().isAmong("remainder rem") && isKind(at - 1, Glyph::Kind::space))) &&
        (!isInk(at - 1) || endsSumOfNumbers);
    if ((typed != U'?' && typed != U'？') || hasBlanks_ || isOperand) return true;
    const std::size_t farthest = at + 256;  // Keeps a long line of question marks quick.
    while (signAt(at) == '?' && at < farthest) ++at;
    const bool closesOperand = signAt(at) == ')' && !hasEnglish_;
    return isInk(at) || formulaGoesOn(at) || closesOperand || signAt(at) == ';' || signAt(at) == ',' ||
           signAt(at) == ']';
  }

  /// The x of "ABx4".
  bool isAttachedTimes(std::size_t at) const {
    const auto isFactor = [&](std::size_t place) { return isInk(place) && !glyphs_[place].wasLowerCase; };
    return glyphs_[at].text == "X" && glyphs_[at].wasLowerCase && at > 0 && isFactor(at - 1) && isFactor(at + 1);
  }

  bool isBoldMark() {
    if (signAt(at_) != '*' || signAt(at_ + 1) != '*') return false;
    const bool opens = (at_ == 0 || isKind(at_ - 1, Glyph::Kind::space)) && isKind(at_ + 2, Glyph::Kind::letter);
    if (!opens && !(isBold_ && !isInk(at_ + 2))) return false;
    isBold_ = opens;
    return true;
  }

  bool isThousandsComma(std::size_t at) const {
    const auto isDigit = [&](std::size_t place) { return isKind(place, Glyph::Kind::digit); };
    return signAt(at) == ',' && isDigit(at - 1) && isDigit(at + 1) && isDigit(at + 2) && isDigit(at + 3) &&
           !isInk(at + 4);
  }

  Piece started(Piece::Kind kind) const {
    Piece piece{kind};
    piece.first = glyphs_[at_].column - 1;
    piece.isAttached = at_ > 0 && !isKind(at_ - 1, Glyph::Kind::space) &&
                       !(isBold_ && signAt(at_ - 1) == '*' && signAt(at_ - 2) == '*');
    return piece;
  }

  void finish(Piece piece) {
    const std::size_t next = static_cast<std::size_t>(glyphs_.data() - all_.data()) + at_;
    piece.end =
        std::max(piece.first + 1, next < all_.size() ? all_[next].column - 1 : static_cast<int>(points_.size()));
    pieces_.push_back(std::move(piece));
  }

  void takeWord() {
    Piece word = started(Piece::Kind::word);
    while (isCell(at_)) {
      const Glyph& glyph = glyphs_[at_];
      word.cells.push_back(isInk(at_) ? unfolded(glyph) : "?");
      const bool isLatin = glyph.kind == Glyph::Kind::letter && glyph.text.size() == 1;
      word.english += isLatin ? std::string(1, static_cast<char>(glyph.text.front() - 'A' + 'a')) : word.cells.back();
      word.hasLowerCase = word.hasLowerCase || glyph.wasLowerCase;
      word.hasCapital = word.hasCapital || (glyph.kind == Glyph::Kind::letter && !glyph.wasLowerCase);
      hasBlanks_ = hasBlanks_ || !isInk(at_);
      ++at_;
      const bool isApostrophe = isLatin && signAt(at_) == '\'' && isKind(at_ + 1, Glyph::Kind::letter);
      if (isApostrophe || isThousandsComma(at_)) ++at_;
    }
    hasCapitalWord_ = hasCapitalWord_ || (word.hasCapital && !word.hasLowerCase);
    if (word.hasLowerCase && !word.hasBlank() && !word.isSingle()) {
      hasBlanks_ = false;
      hasEnglish_ = true;
    }
    finish(std::move(word));
  }

  void takeExponent() {
    Piece power = started(Piece::Kind::sign);
    power.english = "^";
    finish(power);
    Piece number = started(Piece::Kind::word);
    for (; isKind(at_, Glyph::Kind::superscript); ++at_) number.english += number.cells.emplace_back(glyphs_[at_].text);
    finish(std::move(number));
  }

  /// How many glyphs from here spell `signs`, or 0.
  std::size_t lengthOf(std::string_view signs) const {
    std::size_t length = 0;
    for (; !signs.empty(); ++length) {
      if (at_ + length == glyphs_.size() || !signs.starts_with(glyphs_[at_ + length].text)) return 0;
      signs.remove_prefix(glyphs_[at_ + length].text.size());
    }
    return length;
  }

  void takeSign() {
    struct Form {
      std::string_view typed;
      std::string_view plain;
      Piece::Kind kind = Piece::Kind::relation;
    };
    static constexpr std::array<Form, 17> forms{{{"<=", "<="},
                                                 {"≤", "<="},
                                                 {"⩽", "<="},
                                                 {"≦", "<="},
                                                 {">=", ">="},
                                                 {"≥", ">="},
                                                 {"⩾", ">="},
                                                 {"≧", ">="},
                                                 {"!=", "!="},
                                                 {"≠", "!="},
                                                 {"<>", "!="},
                                                 {"=/=", "!="},
                                                 {"≡", "≡"},
                                                 {"==", "=", Piece::Kind::equals},
                                                 {"**", "^", Piece::Kind::sign},
                                                 {"X", "*", Piece::Kind::sign},
                                                 {"...", "...", Piece::Kind::other}}};
    Piece piece = started(pieceKindOf(signAt(at_)));
    piece.english = glyphs_[at_].text;
    const auto* form = std::ranges::find_if(forms, [&](const Form& each) { return lengthOf(each.typed) > 0; });
    if (form != forms.end()) {
      piece.kind = form->kind;
      piece.english = form->plain;
    }
    const bool isFactorial = signAt(at_) == '!' && form == forms.end() && (hasFactorial_ || formulaGoesOn(at_ + 1));
    const bool isDecimalPoint = piece.english == "." && isInk(at_ + 1) && !glyphs_[at_ + 1].wasLowerCase &&
                                !(isInk(at_ + 2) && glyphs_[at_ + 2].wasLowerCase);
    if (isFactorial || isDecimalPoint) piece.kind = Piece::Kind::other;
    hasFactorial_ = hasFactorial_ || isFactorial;
    at_ += form == forms.end() ? 1 : lengthOf(form->typed);
    finish(std::move(piece));
  }

  std::u32string points_;
  std::vector<Glyph> all_;
  std::span<const Glyph> glyphs_;
  std::size_t at_ = 0;
  std::vector<Piece> pieces_;
  bool hasBlanks_ = false;
  bool hasCapitalWord_ = false;
  bool hasEnglish_ = false;
  bool hasFactorial_ = false;
  bool isBold_ = false;
};

/// Whether a lone x between two operands is a times sign.
bool isSpacedTimes(Pieces pieces, std::size_t at) {
  const Piece& before = pieces[at - 1];
  const Piece& after = pieces[at + 1];
  if (!pieces[at].isAmong("x Х") || !(before.is(Piece::Kind::word) || before.is(Piece::Kind::close)) ||
      !(after.is(Piece::Kind::word) || after.is(Piece::Kind::open))) {
    return false;
  }
  if (!before.hasLowerCase && !after.hasLowerCase)
    return pieces[at].hasLowerCase || ((!before.isSingle() || !after.isSingle()) && !after.isAmong("is and"));
  return pieces[at].hasLowerCase && at + 2 < pieces.size() && pieces[at + 2].is(Piece::Kind::equals);
}

void becomeSign(Piece& word, Piece::Kind kind, std::string sign) {
  word = {kind, std::move(sign), {}, word.first, word.end, false, false, word.isAttached};
}

/// "x" and "mod" are words that work as signs.
void findWordSigns(std::vector<Piece>& pieces) {
  for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
    if (isSpacedTimes(pieces, at)) becomeSign(pieces[at], Piece::Kind::sign, "*");
    if (!pieces[at].isAmong("mod modulo") || !pieces[at + 1].is(Piece::Kind::word) || pieces[at - 1].joins()) continue;
    becomeSign(pieces[at], Piece::Kind::relation, "%");
    if (pieces[at - 1].english == "(" && at + 2 < pieces.size() && pieces[at + 2].english == ")") {
      pieces[at + 1].end = pieces[at + 2].end;
      pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at + 2));
      pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at - 1));
    }
  }
}

}  // namespace

bool Piece::hasBlank() const { return std::find(cells.begin(), cells.end(), "?") != cells.end(); }

bool Piece::hasDigit() const { return is(Kind::word) && english.find_first_of("0123456789") != std::string::npos; }

bool Piece::mayBeMultiple() const {
  return hasLetter() && cells.size() > 1 && english.find_first_not_of("0123456789") + 1 == cells.size();
}

bool Piece::isAmong(std::string_view words) const {
  if (english.empty()) return false;
  for (std::size_t at = words.find(english); at != std::string_view::npos; at = words.find(english, at + 1)) {
    const std::size_t after = at + english.size();
    if ((at == 0 || words[at - 1] == ' ') && (after == words.size() || words[after] == ' ')) return true;
  }
  return false;
}

std::vector<Piece> piecesOf(std::string_view line) {
  std::vector<Piece> pieces = PieceCutter(line).cut();
  findWordSigns(pieces);
  return pieces;
}

bool hasPiece(Pieces pieces, Piece::Kind kind) {
  return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) { return piece.is(kind); });
}

bool hasWordAmong(Pieces pieces, std::string_view words) {
  return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) { return piece.isAmong(words); });
}

bool speaksOfDecoding(Pieces pieces) {
  return hasWordAmong(pieces, "decode decipher decrypt message phrase spell word words");
}

bool isHyphen(Pieces pieces, std::size_t at) {
  if (at == 0 || at + 1 >= pieces.size() || pieces[at].english != "-") return false;
  const auto isEnglish = [](const Piece& piece) {
    return (piece.hasLowerCase && !piece.isSingle()) || piece.isAmong("digit non");
  };
  return pieces[at].isAttached && pieces[at + 1].isAttached && (isEnglish(pieces[at - 1]) || isEnglish(pieces[at + 1]));
}

}  // namespace alphametic
