#include "framework/table_row.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace framework {
namespace {

std::uint64_t bitOf(int value) { return std::uint64_t{1} << value; }

std::uint64_t fingerprintOf(Variable variable, int value) {
  std::uint64_t mixed = (indexOf(variable) * 8191 + static_cast<std::uint64_t>(value) + 1) * 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ (mixed >> 29U)) * 0xBF58476D1CE4E5B9U;
  return mixed ^ (mixed >> 32U);
}

}  // namespace

TableRow::TableRow(const Rulebook& rules, const Board& widest, const TablePlanner::Options& options)
    : options_(options), widest_(widest), isDistinct_(widest.size()), filters_(widest.size()) {
  for (const Variable variable : options.distinct) isDistinct_[indexOf(variable)] = 1;
  std::vector<char> isUnknown(widest.size());
  for (const Variable variable : options.unknowns) isUnknown[indexOf(variable)] = 1;
  start(widest);
  for (ConstraintIndex index = 0; index < rules.constraintCount(); ++index) {
    const Constraint& constraint = rules.constraint(index);
    const auto* triable = dynamic_cast<const Triable*>(&constraint);
    if (triable == nullptr) continue;
    Place& place = places_.emplace_back(Place{&constraint, triable});
    for (const Variable variable : constraint.watched()) {
      if (!triable->fills(variable)) continue;
      place.filled.push_back(variable);
      if (isUnknown[indexOf(variable)] != 0) place.unknowns.push_back(variable);
    }
    place.hasSwappable = std::ranges::any_of(options.swappable, [&](const std::vector<Variable>& group) {
      return std::ranges::count(place.filled, group.front()) > 0;
    });
    place.cellEffort = triable->effortOfCell();
    prepareSifting(place);
  }
}

void TableRow::prepareSifting(Place& place) {
  // Beyond these, sifting takes longer than listing afresh.
  constexpr std::size_t mostWays = 8192;
  constexpr std::size_t mostWords = 1024;
  const auto tries = place.triable->triesAmong(choices_);
  if (!tries || *tries > mostWays || words_ > mostWords || !findOpen(place.filled, place.all) ||
      !place.triable->listWays(board_, taken_, mostWays, place.all))
    return;
  place.isSifted = true;
  place.firstWord = words_;
  place.words = place.all.count / 64 + 1;
  words_ += place.words;
  const std::vector<Variable>& own = place.all.variables;
  for (std::size_t position = 0; position < own.size(); ++position) addFilter(place, own[position], position);
  for (const Variable other : options_.distinct) {
    if (!isSet(other) && std::ranges::find(own, other) == own.end()) addFilter(place, other, own.size());
  }
}

void TableRow::addFilter(const Place& place, Variable variable, std::size_t position) {
  const std::vector<Variable>& own = place.all.variables;
  const Candidates& values = widest_[variable];
  const Filter filter{place.firstWord, place.words, sets_.size(), values.min(), position < own.size()};
  filters_[indexOf(variable)].push_back(filter);
  sets_.resize(sets_.size() + static_cast<std::size_t>(values.max() - values.min() + 1) * place.words,
               filter.isOwn ? 0 : UINT64_MAX);
  for (std::size_t way = 0; way < place.all.count; ++way) {
    for (std::size_t at = 0; at < own.size(); ++at) {
      const int value = place.all.values[way * own.size() + at];
      if (filter.isOwn ? at == position : isDistinct_[indexOf(own[at])] != 0 && values.contains(value))
        sets_[filter.firstSet + static_cast<std::size_t>(value - filter.lowest) * place.words + way / 64] ^=
            std::uint64_t{1} << (way % 64);
    }
  }
}

void TableRow::start(const Board& board) {
  board_ = start_ = board;
  depth_ = taken_ = fingerprint_ = 0;
  standing_.assign(words_, UINT64_MAX);
  for (const Place& place : places_) {
    if (place.isSifted) standing_[place.firstWord + place.words - 1] = (std::uint64_t{1} << (place.all.count % 64)) - 1;
  }
  choices_.resize(board.size());
  for (std::size_t index = 0; index < board.size(); ++index) {
    const Candidates& values = board[variableAt(index)];
    choices_[index] = values.solved() ? 0 : values.size();
    if (values.solved()) {
      taken_ |= isDistinct_[index] != 0 ? values.bits() : 0;
      sift(variableAt(index), values.min());
      continue;
    }
    for (const int value : filters_[index].empty() ? Candidates{} : widest_[variableAt(index)] - values) {
      for (const Filter& filter : filters_[index]) {
        for (std::size_t word = 0; filter.isOwn && word < filter.words; ++word)
          standing_[filter.firstWord + word] &= ~bitsAllowing(filter, value)[word];
      }
    }
  }
  countChoices();
  work_ += board.size();
}

void TableRow::sift(Variable variable, int value) {
  for (const Filter& filter : filters_[indexOf(variable)]) {
    const std::uint64_t* allowed = bitsAllowing(filter, value);
    std::uint64_t* bits = standing() + filter.firstWord;
    for (std::size_t word = 0; word < filter.words; ++word) bits[word] &= allowed[word];
  }
}

void TableRow::countChoices() {
  for (const Variable variable : options_.distinct) {
    // One that has none left counts as having one, since 0 would say that it is solved.
    choices_[indexOf(variable)] = isSet(variable) ? 0 : std::max(1, bitCount(board_[variable].bits() & ~taken_));
  }
}

void TableRow::set(const Ways& ways, std::size_t way) {
  standing_.resize(std::max(standing_.size(), (depth_ + 2) * words_));
  std::copy_n(standing(), words_, standing() + words_);
  ++depth_;
  for (std::size_t at = 0; at < ways.variables.size(); ++at) {
    const Variable variable = ways.variables[at];
    const int value = ways.values[way * ways.variables.size() + at];
    board_[variable] = value >= 0 && value < 64 ? Candidates::fromBits(bitOf(value)) : Candidates{value};
    choices_[indexOf(variable)] = 0;
    fingerprint_ ^= fingerprintOf(variable, value);
    if (isDistinct_[indexOf(variable)] != 0) taken_ |= bitOf(value);
    sift(variable, value);
  }
  countChoices();
}

/// The choices of distinct variables stay as they are: nothing is looked at before the next set().
void TableRow::unset(const Ways& ways) {
  --depth_;
  for (const Variable variable : ways.variables) {
    const int value = board_[variable].min();
    fingerprint_ ^= fingerprintOf(variable, value);
    board_[variable] = start_[variable];
    if (isDistinct_[indexOf(variable)] != 0) {
      taken_ &= ~bitOf(value);
    } else {
      choices_[indexOf(variable)] = start_[variable].size();
    }
  }
}

bool TableRow::findOpen(std::span<const Variable> variables, Ways& ways) const {
  ways.variables.clear();
  bool hasChoices = true;
  for (const Variable variable : variables) {
    if (isSet(variable)) continue;
    ways.variables.push_back(variable);
    hasChoices = hasChoices && (isDistinct_[indexOf(variable)] == 0 || (board_[variable].bits() & ~taken_) != 0);
  }
  return hasChoices;
}

bool TableRow::look(std::size_t place, std::size_t most, Cell& cell) {
  Ways& ways = cell.ways;
  cell.place = place;
  ways.values.clear();
  ways.count = 0;
  ways.tries = 1;
  ways.swappable.clear();
  cell.effort = place < places_.size() ? places_[place].cellEffort : 0;
  ++work_;
  if (place >= places_.size()) {
    const Variable variable = variableAt(place - places_.size());
    ways.variables.assign(1, variable);
    cell.unknowns = 1;
    for (const int value : board_[variable]) {
      if (isDistinct_[indexOf(variable)] == 0 || (taken_ & bitOf(value)) == 0) ways.add({&value, 1});
    }
    return ways.count <= most;
  }
  const Place& looked = places_[place];
  const auto isOpen = [&](Variable variable) { return choices_[indexOf(variable)] > 0; };
  for (std::size_t word = 0; word < looked.words; ++word) {
    if (const std::uint64_t bits = standing()[looked.firstWord + word]; bits != 0) ways.count += bitCount(bits);
  }
  constexpr std::size_t mostOrders = 6;
  const std::size_t mostListed = looked.hasSwappable ? most * mostOrders : most;
  if (ways.count > mostListed || (ways.count == 1 && std::ranges::none_of(looked.filled, isOpen))) return false;
  const auto tries = looked.triable->triesAmong(choices_);
  if (!looked.isSifted) {
    if (tries.value_or(0) > static_cast<double>(mostListed) + options_.mostHiddenTries ||
        !findOpen(looked.filled, ways))
      return false;
    const bool isListed = looked.triable->listWays(board_, taken_, mostListed, ways);
    work_ += 10 + (tries ? 0 : static_cast<std::uint64_t>(std::min(ways.tries, 100.0)));
    if (!isListed || (ways.variables.empty() && ways.count > 0)) return false;
  }
  ways.tries = tries.value_or(ways.tries);
  cell.unknowns = static_cast<int>(std::ranges::count_if(looked.unknowns, isOpen));
  if (looked.hasSwappable && ways.count > 0) keepOneOrder(cell);
  // Going through one unknown's candidates is no search, however large the base.
  return ways.count <= most &&
         (cell.unknowns <= 1 || ways.tries - static_cast<double>(ways.count) <= options_.mostHiddenTries);
}

void TableRow::keepOneOrder(Cell& cell) const {
  spellOut(cell);
  Ways& ways = cell.ways;
  const auto placeOf = [&](Variable variable) {
    return static_cast<std::size_t>(std::ranges::find(ways.variables, variable) - ways.variables.begin());
  };
  Ways ordered{ways.variables};
  for (std::vector<Variable> group : options_.swappable) {
    std::erase_if(group, [&](Variable variable) { return placeOf(variable) == ways.variables.size(); });
    const auto isAsFirst = [&](Variable variable) { return board_[variable] == board_[group.front()]; };
    if (group.size() > 1 && std::ranges::all_of(group, isAsFirst)) ordered.swappable.push_back(std::move(group));
  }
  for (std::size_t way = 0; way < ways.count; ++way) {
    const auto values = std::span(ways.values).subspan(way * ways.variables.size(), ways.variables.size());
    const auto rises = [&](const std::vector<Variable>& group) {
      return std::ranges::is_sorted(group, {}, [&](Variable variable) { return values[placeOf(variable)]; });
    };
    if (std::ranges::all_of(ordered.swappable, rises)) ordered.add(values);
  }
  // Two alike are tried in one order anyway. More save further tries.
  ordered.tries = ways.tries * std::min(1.0, 2 * static_cast<double>(ordered.count) / static_cast<double>(ways.count));
  ways = std::move(ordered);
}

void TableRow::spellOut(Cell& cell) const {
  if (cell.place >= places_.size() || !places_[cell.place].isSifted || !cell.ways.values.empty()) return;
  const Place& place = places_[cell.place];
  const std::vector<Variable>& own = place.all.variables;
  findOpen(own, cell.ways);
  for (std::size_t word = 0; word < place.words; ++word) {
    for (std::uint64_t bits = standing()[place.firstWord + word]; bits != 0; bits &= bits - 1) {
      const std::size_t way = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
      for (std::size_t at = 0; at < own.size(); ++at) {
        if (!isSet(own[at])) cell.ways.values.push_back(place.all.values[way * own.size() + at]);
      }
    }
  }
}

}  // namespace framework
