#include "alphametic/columns/fits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

/// The numbers that a word could be, as a pupil would list them: `rest + step × n^power` for a run of n.
struct Series {
  const Word* word = nullptr;
  std::int64_t first = 0;
  std::int64_t last = 0;
  int power = 1;
  std::int64_t step = 1;
  std::int64_t rest = 0;

  std::int64_t at(std::int64_t n) const { return rest + step * n * (power > 1 ? n : 1) * (power > 2 ? n : 1); }
  double length() const { return static_cast<double>(last - first + 1); }
};

class FitFinder {
 public:
  FitFinder(const Structure& structure, const Requirement& requirement, const std::vector<DigitMask>& masks,
            const std::vector<Variable>& open)
      : structure_(structure), claim_(requirement.claim), masks_(masks), open_(open), digits_(masks.size()) {
    for (const int letter : requirement.letters) {
      const Variable variable = variableOfUnknown(letter);
      digits_[letter] = std::ranges::count(open, variable) > 0 ? -1 : std::countr_zero(masks[letter]);
      if (digits_[letter] >= 0 && structure.isDistinct(variable)) taken_ |= masks[letter];
    }
  }

  std::optional<Fits> find(std::size_t most) && {
    constexpr double mostTries = 130;
    double choices = 1;
    int widest = 1;
    for (const Variable letter : open_) {
      const int count = std::popcount(masks_[indexOf(letter)] & ~taken_);
      choices *= count;
      widest = std::max(widest, count);
    }
    if (choices == 0 || (isComparison(claim_) && sizesRuleOut(claim_, rangeOf(claim_.subject), rangeOf(claim_.other))))
      return Fits{};

    // The last letter of an equality is worked out, not tried.
    const bool isEquality = claim_.kind == Condition::Kind::equals && !claim_.isDenied;
    const double tries = choices / (isEquality ? widest : 1);
    const std::optional<Series> series = seriesOf();
    const bool bySeries = series && series->length() < tries;
    fits_.tries = bySeries ? series->length() : tries;
    if (fits_.tries > mostTries) return std::nullopt;
    if (bySeries) {
      for (std::int64_t n = series->first; n <= series->last; ++n) tryNumber(*series->word, series->at(n));
    } else {
      tryLetters(0, taken_, most);
    }
    std::ranges::sort(fits_.fillings);
    return fits_.fillings.size() > most ? std::nullopt : std::optional(std::move(fits_));
  }

 private:
  Interval rangeOf(const Expression& side) const {
    return IntervalEvaluator(structure_.puzzle).bound(side, [&](int letter) { return masks_[letter]; });
  }

  bool isKnown(const Expression& side) const {
    return std::ranges::all_of(side, [&](const Node& node) {
      return std::ranges::all_of(
          node.word, [&](Cell cell) { return cell.isDigit() || digits_[structure_.puzzle.unknownOf(cell)] >= 0; });
    });
  }

  std::optional<Series> seriesOf() const {
    constexpr long double largest = 1e15L;
    const bool isTurned = claim_.kind == Condition::Kind::equals && isKnown(claim_.subject);
    const Expression& word = isTurned ? claim_.other : claim_.subject;
    const Expression& other = isTurned ? claim_.subject : claim_.other;
    if (claim_.isDenied || word.size() != 1 || !isKnown(other)) return std::nullopt;
    const auto [low, high] = rangeOf(word);
    const auto known = smallValueOf(structure_.puzzle, other, digits_);
    if (high > largest || !known) return std::nullopt;

    // A run may be one too long at either end; a number that is out of range does not fit the word.
    const auto run = [&](long double first, long double last) {
      return Series{&word.front().word, static_cast<std::int64_t>(first), static_cast<std::int64_t>(last)};
    };
    std::optional<Series> series;
    if (claim_.kind == Condition::Kind::equals && *known >= 0 && *known <= largest) series = run(*known, *known);
    if (claim_.kind == Condition::Kind::remainder && *known > 0) {
      series = run(low / *known, high / *known);
      series->step = *known;
      series->rest = claim_.rest;
    }
    if (claim_.kind == Condition::Kind::square || claim_.kind == Condition::Kind::cube) {
      const bool isSquare = claim_.kind == Condition::Kind::square;
      series =
          isSquare ? run(std::sqrt(low), std::sqrt(high + 0.5L)) : run(std::cbrt(low + 0.5L), std::cbrt(high + 0.5L));
      series->power = isSquare ? 2 : 3;
    }
    return series;
  }

  void keepIfTrue() {
    if (!holds(structure_.puzzle, claim_, digits_)) return;
    Filling& filling = fits_.fillings.emplace_back();
    for (const Variable letter : open_) filling.push_back(digits_[indexOf(letter)]);
  }

  void tryNumber(const Word& word, std::int64_t value) {
    for (const Variable letter : open_) digits_[indexOf(letter)] = -1;
    DigitMask used = taken_;
    for (auto cell = word.rbegin(); cell != word.rend(); ++cell, value /= structure_.base()) {
      const auto digit = static_cast<int>(value % structure_.base());
      if (const int unknown = structure_.puzzle.unknownOf(*cell); !cell->isDigit() && digits_[unknown] < 0) {
        if ((masks_[unknown] & ~used & digitBit(digit)) == 0) return;
        digits_[unknown] = digit;
        used |= structure_.isDistinct(structure_.variableOf(*cell)) ? digitBit(digit) : 0;
      }
      if (structure_.puzzle.digitOf(*cell, digits_) != digit) return;
    }
    if (value == 0) keepIfTrue();
  }

  void tryLetters(std::size_t depth, DigitMask used, std::size_t most) {
    if (depth == open_.size()) return keepIfTrue();
    const std::size_t letter = indexOf(open_[depth]);
    for (DigitMask left = masks_[letter] & ~used; left != 0 && fits_.fillings.size() <= most; left &= left - 1) {
      digits_[letter] = std::countr_zero(left);
      tryLetters(depth + 1, used | (structure_.isDistinct(open_[depth]) ? digitBit(digits_[letter]) : 0), most);
    }
  }

  const Structure& structure_;
  const Condition& claim_;
  const std::vector<DigitMask>& masks_;
  const std::vector<Variable>& open_;
  Assignment digits_;
  DigitMask taken_ = 0;
  Fits fits_;
};

}  // namespace

std::optional<Fits> fitsOf(const Structure& structure, const Requirement& requirement,
                           const std::vector<DigitMask>& digits, const std::vector<Variable>& open, std::size_t most) {
  return FitFinder(structure, requirement, digits, open).find(most);
}

std::vector<DigitMask> letterDigitsOn(const Structure& structure, const Board& board) {
  std::vector<DigitMask> digits;
  digits.reserve(structure.unknowns.size());
  for (const Variable letter : structure.unknowns) digits.push_back(board[letter].bits());
  for (const Variable carry : structure.notes.empty() ? std::span<const Variable>() : structure.carries)
    digits.push_back(structure.canBeNoted(carry) ? board[carry].bits() : 0);
  return digits;
}

}  // namespace alphametic
