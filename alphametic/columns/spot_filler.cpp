#include "alphametic/columns/spot_filler.hpp"

#include <cmath>

#include "alphametic/columns/fits.hpp"
#include "alphametic/puzzle/division.hpp"
#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

constexpr int mostEndingPlaces = 4;

std::uint64_t fingerprintOf(Variable variable, int value) {
  std::uint64_t mixed = (indexOf(variable) * 8191 + static_cast<std::uint64_t>(value) + 1) * 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ (mixed >> 29U)) * 0xBF58476D1CE4E5B9U;
  return mixed ^ (mixed >> 32U);
}

}  // namespace

SpotFiller::SpotFiller(const Structure& structure)
    : structure_(structure), residues_(structure.puzzle), intervals_(structure.puzzle) {
  for (std::size_t column = 0; column < structure.columns.size(); ++column) {
    spots_.push_back({Spot::Kind::column, column});
    columns_.emplace_back(structure, std::vector<ColumnSum::Part>{{column, 1}});
  }
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    const Block& block = structure.blocks[index];
    if (block.leftOver) spots_.push_back({Spot::Kind::leftOver, index});
    if (block.kind != Block::Kind::other) continue;
    for (int places = 1; places <= mostEndingPlaces && Residues::applyTo(block.equality); ++places) {
      const auto isLonger = [&](const Node& node) { return std::ssize(node.word) > places; };
      if (std::ranges::none_of(block.equality.left, isLonger) && std::ranges::none_of(block.equality.right, isLonger))
        break;
      spots_.push_back({Spot::Kind::ending, index, places});
      unknownsOf_[{index, places}] = unknownsIn(structure.puzzle, block.equality, static_cast<std::size_t>(places));
    }
    spots_.push_back({Spot::Kind::whole, index});
    unknownsOf_[{index, 0}] = unknownsIn(structure.puzzle, block.equality);
  }
  for (std::size_t index = 0; index < structure.demands.size(); ++index) {
    const Demand& demand = structure.demands[index];
    if (demand.kind == Demand::Kind::whole || demand.kind == Demand::Kind::ending)
      spots_.push_back({Spot::Kind::demand, index, demand.places});
  }
}

void SpotFiller::start(const Board& board) {
  board_ = &board;
  values_.assign(structure_.names.size(), unknown);
  taken_ = fingerprint_ = 0;
  for (std::size_t index = 0; index < values_.size(); ++index) {
    const Variable variable = framework::variableAt(index);
    // Of two letters that have the same digit, the second stays open, and has no way to be filled.
    if (board[variable].solved() && (!structure_.isDistinct(variable) || freeDigits(variable) != 0))
      put(variable, board[variable].min());
  }
}

void SpotFiller::put(Variable variable, int value) {
  values_[indexOf(variable)] = value;
  fingerprint_ ^= fingerprintOf(variable, value);
  if (structure_.isDistinct(variable)) taken_ |= digitBit(value);
}

void SpotFiller::take(Variable variable) {
  const int value = std::exchange(values_[indexOf(variable)], unknown);
  fingerprint_ ^= fingerprintOf(variable, value);
  if (structure_.isDistinct(variable)) taken_ &= ~digitBit(value);
}

void SpotFiller::set(const Ways& ways, std::size_t way) {
  for (std::size_t at = 0; at < ways.open.size(); ++at) put(ways.open[at], ways.values[way * ways.open.size() + at]);
}

void SpotFiller::unset(const Ways& ways) {
  for (const Variable variable : ways.open) take(variable);
}

std::uint64_t SpotFiller::freeDigits(Variable variable) const {
  return (*board_)[variable].bits() & ~(structure_.isDistinct(variable) ? taken_ : 0);
}

/// Stops when `visit` returns false.
template <class Visit>
bool SpotFiller::forEachValue(Variable variable, Visit visit) {
  const std::uint64_t taken = structure_.isDistinct(variable) ? taken_ : 0;
  for (const int value : (*board_)[variable]) {
    if (taken != 0 && (taken & digitBit(value)) != 0) continue;
    put(variable, value);
    const bool goesOn = ++work_ < workLimit_ && visit(value);
    take(variable);
    if (!goesOn) return false;
  }
  return true;
}

void SpotFiller::open(Variable variable, Ways& ways) const {
  if (isSet(variable)) return;
  ways.open.push_back(variable);
  ways.letters += structure_.isUnknown(variable) ? 1 : 0;
}

bool SpotFiller::record(Ways& ways) {
  for (const Variable variable : ways.open) ways.values.push_back(values_[indexOf(variable)]);
  return ++ways.count <= most_;
}

bool SpotFiller::list(const Spot& spot, std::size_t most, Ways& ways) {
  constexpr std::uint64_t longestLook = 3000;
  ways.spot = spot;
  ways.open.clear();
  ways.values.clear();
  ways.count = 0;
  ways.letters = 0;
  ways.tries = 1;
  if (spot.kind == Spot::Kind::leftOver) {
    const std::optional<LeftOver>& leftOver = structure_.blocks[spot.index].leftOver;
    return leftOver && isTooMuch(*leftOver);
  }
  most_ = most;
  workLimit_ = ++work_ + longestLook;
  if (spot.kind == Spot::Kind::demand) return listDemand(structure_.demands[spot.index], ways);
  if (spot.kind == Spot::Kind::letter) {
    open(framework::variableAt(spot.index), ways);
  } else if (spot.kind == Spot::Kind::column) {
    for (const ColumnSum::NetTerm& term : columns_[spot.index].terms()) open(term.variable, ways);
  } else {
    for (const int index : unknownsOf_.at({spot.index, spot.places})) open(structure_.unknowns[index], ways);
  }
  int widest = 1;
  for (int at = 0; at < ways.letters; ++at) {
    const int size = std::max(1, std::popcount(freeDigits(ways.open[at])));
    ways.tries *= size;
    widest = std::max(widest, size);
  }
  ways.tries /= spot.kind == Spot::Kind::whole ? 1 : widest;  // The last letter of a column is worked out.
  if (spot.kind == Spot::Kind::letter) return forEachValue(ways.open.front(), [&](int) { return record(ways); });
  return spot.kind == Spot::Kind::column ? listColumn(columns_[spot.index], ways) : listFormula(ways);
}

/// Only where the digits that are filled in show it.
bool SpotFiller::isTooMuch(const LeftOver& leftOver) const {
  for (std::size_t place = std::max(leftOver.cells.size(), leftOver.divisor.size()); place-- > 0;) {
    const Cell left = cellAt(leftOver.cells, place);
    const Cell divisor = cellAt(leftOver.divisor, place);
    if (left == divisor) continue;
    const int digit = structure_.puzzle.digitOf(left, values_);
    const int limit = structure_.puzzle.digitOf(divisor, values_);
    if (digit == unknown || limit == unknown) return false;
    if (digit != limit) return digit > limit;
  }
  return true;
}

bool SpotFiller::listColumn(const ColumnSum& column, Ways& ways) {
  constexpr int mostLetters = 6;
  constexpr double mostTries = 150;  // More would leave a search to the reader.
  if (ways.letters > mostLetters || ways.tries > mostTries) return false;
  const auto& product = column.product();
  if (!product || isSet(product->first) || isSet(product->second)) return listLinear(column, ways);
  return forEachValue(product->second, [&](int) { return listLinear(column, ways); });
}

bool SpotFiller::listLinear(const ColumnSum& column, Ways& ways) {
  std::int64_t rest = -column.constant();
  std::optional<std::pair<Variable, int>> multiple;
  if (const auto& product = column.product()) {
    const auto [known, other] = isSet(product->first) ? *product : std::pair(product->second, product->first);
    multiple = {other, values_[indexOf(known)]};
  }
  levels_.clear();
  for (const ColumnSum::NetTerm& term : column.terms()) {
    const std::int64_t weight = term.weight + (multiple && multiple->first == term.variable ? multiple->second : 0);
    if (isSet(term.variable)) {
      rest -= weight * values_[indexOf(term.variable)];
    } else {
      levels_.push_back({term.variable, weight});
    }
  }
  // With the carries first, the last letter is worked out directly.
  std::rotate(levels_.begin(),
              std::ranges::find_if(levels_, [&](const Level& level) { return !structure_.isUnknown(level.variable); }),
              levels_.end());
  levels_.push_back({});
  for (std::size_t at = levels_.size() - 1; at-- > 0;) {
    const Candidates& values = (*board_)[levels_[at].variable];
    const auto [least, most] = std::minmax({levels_[at].weight * values.min(), levels_[at].weight * values.max()});
    levels_[at].least = levels_[at + 1].least + least;
    levels_[at].most = levels_[at + 1].most + most;
  }
  return walk(0, rest, ways);
}

bool SpotFiller::walk(std::size_t depth, std::int64_t rest, Ways& ways) {
  const Level& level = levels_[depth];
  if (rest < level.least || rest > level.most) return true;
  if (depth + 1 == levels_.size()) return record(ways);
  if (level.weight != 0 && structure_.isCarry(level.variable)) return walkCarry(depth, rest, ways);
  if (depth + 2 < levels_.size() || level.weight == 0)
    return forEachValue(level.variable, [&](int value) { return walk(depth + 1, rest - level.weight * value, ways); });
  const auto value = static_cast<int>(rest / level.weight);
  if (value * level.weight != rest || (freeDigits(level.variable) & digitBit(value)) == 0) return true;
  put(level.variable, value);
  const bool fits = record(ways);
  take(level.variable);
  return fits;
}

/// Of a wide sum's many carries, few leave a rest that the later levels can reach.
bool SpotFiller::walkCarry(std::size_t depth, std::int64_t rest, Ways& ways) {
  const Level& level = levels_[depth];
  const Level& next = levels_[depth + 1];
  const Candidates& values = (*board_)[level.variable];
  const auto [low, high] = std::minmax({(rest - next.least) / level.weight, (rest - next.most) / level.weight});
  const auto last = static_cast<int>(std::min<std::int64_t>(high, values.max()));
  bool goesOn = true;
  for (auto value = static_cast<int>(std::max<std::int64_t>(low, values.min())); goesOn && value <= last; ++value) {
    if (!values.contains(value)) continue;
    put(level.variable, value);
    goesOn = ++work_ < workLimit_ && walk(depth + 1, rest - level.weight * value, ways);
    take(level.variable);
  }
  return goesOn;
}

bool SpotFiller::listDemand(const Demand& demand, Ways& ways) {
  std::vector<DigitMask> digits(structure_.unknowns.size());
  for (const int index : demand.letters) {
    const Variable letter = structure_.unknowns[index];
    digits[index] = isSet(letter) ? digitBit(values_[index]) : freeDigits(letter);
    open(letter, ways);
  }
  const std::optional<Fits> fits = fitsOf(structure_, demand, digits, ways.open, most_);
  work_ += 10 + static_cast<std::uint64_t>(fits ? fits->tries : 20);
  if (!fits) return false;
  ways.tries = fits->tries;
  ways.count = fits->fillings.size();
  for (const Filling& filling : fits->fillings) ways.values.insert(ways.values.end(), filling.begin(), filling.end());
  return true;
}

bool SpotFiller::listFormula(Ways& ways) {
  const auto digitsOf = [&](int index) {
    const Variable variable = structure_.unknowns[index];
    return isSet(variable) ? digitBit(values_[index]) : (*board_)[variable].bits();
  };
  const Equality& equality = structure_.blocks[ways.spot.index].equality;
  work_ += 10;
  const bool resultFirst = equality.left.size() == 1;
  const Expression& result = resultFirst ? equality.left : equality.right;
  const Interval work = intervals_.bound(resultFirst ? equality.right : equality.left, digitsOf);
  const bool isWorkedOut =
      result.size() == 1 && work.low == work.high && work.low == std::floor(work.low) && std::abs(work.low) < 1e18L;
  if (ways.spot.kind == Spot::Kind::ending) return !isWorkedOut && ways.letters <= 3 && tryDigits(0, ways);
  const bool meets = work.meets(intervals_.bound(result, digitsOf));
  if (!meets || isWorkedOut) ways.tries = 1;
  if (meets && isWorkedOut) return spell(result.front().word, 0, static_cast<std::int64_t>(work.low), ways);
  return !meets || (ways.letters <= 1 && tryDigits(0, ways));
}

/// Gives a word the digits of a value, from a place leftwards.
bool SpotFiller::spell(const Word& word, std::size_t place, std::int64_t value, Ways& ways) {
  if (place == word.size()) {
    // A letter that hardly matters, as in 0 × A, can still be open.
    return value != 0 || (std::ranges::all_of(ways.open, [&](Variable variable) { return isSet(variable); }) &&
                          tryDigits(ways.open.size(), ways));
  }
  const Cell cell = word[word.size() - 1 - place];
  const auto digit = static_cast<int>(value % structure_.base());
  const auto goOn = [&] { return spell(word, place + 1, value / structure_.base(), ways); };
  if (cell.isDigit() || isSet(structure_.variableOf(cell)))
    return structure_.puzzle.digitOf(cell, values_) != digit || goOn();
  return forEachValue(structure_.variableOf(cell), [&](int tried) { return tried != digit || goOn(); });
}

bool SpotFiller::tryDigits(std::size_t depth, Ways& ways) {
  if (depth < ways.open.size()) return forEachValue(ways.open[depth], [&](int) { return tryDigits(depth + 1, ways); });
  const Equality& equality = structure_.blocks[ways.spot.index].equality;
  const bool isWhole = ways.spot.kind == Spot::Kind::whole;
  work_ += isWhole ? 50 : 2;
  const bool holds = isWhole ? holdsExactly(structure_.puzzle, equality, values_)
                             : residues_.endings(equality, values_, ways.spot.places).agree();
  return !holds || record(ways);
}

}  // namespace alphametic
