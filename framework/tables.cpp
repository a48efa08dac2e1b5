#include "framework/tables.hpp"

#include <algorithm>
#include <any>
#include <deque>
#include <unordered_map>
#include <utility>

#include "framework/table_row.hpp"

namespace framework {
namespace {

/// Adds to `allowed` the values of the surviving rows, and returns whether there are any.
bool collectSurvivors(const Deduction& table, const Board& board, Board& allowed) {
  bool any = false;
  for (const Case& way : table.cases) {
    if (!way.steps.empty() && way.steps.front().contradiction) continue;
    Board row = board;
    for (const Values& assumed : way.assumed()) row.keepOnly(assumed);
    any = way.steps.empty() || collectSurvivors(way.steps.front(), row, allowed) || any;
    for (std::size_t at = 0; way.steps.empty() && at < board.size(); ++at)
      allowed.restore({variableAt(at), row[variableAt(at)]});
  }
  for (const std::vector<Variable>& group : std::any_cast<const EveryWay&>(table.reason).swappable) {
    for (const Variable one : group) {
      for (const Variable other : group) allowed.restore({one, allowed[other]});
    }
  }
  return any;
}

/// Strikes the values that no surviving row allows.
Deduction concluded(const Board& board, Deduction table) {
  Board allowed = board;
  for (std::size_t at = 0; at < board.size(); ++at) allowed[variableAt(at)] = {};
  table.contradiction = !collectSurvivors(table, board, allowed);
  for (std::size_t at = 0; at < board.size() && !table.contradiction; ++at) {
    const Variable variable = variableAt(at);
    if (board[variable] != allowed[variable]) table.removals.push_back({variable, board[variable] - allowed[variable]});
  }
  return table;
}

/// A row for each way, in rising order, with the steps that `follow` gives it.
template <class Follow>
Deduction rowsOf(const Constraint& source, const Ways& ways, Follow follow) {
  const std::size_t width = ways.variables.size();
  const auto valuesOf = [&](std::size_t way) { return std::span(ways.values).subspan(way * width, width); };
  std::vector<std::size_t> order(ways.count);
  for (std::size_t way = 0; way < ways.count; ++way) order[way] = way;
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::ranges::lexicographical_compare(valuesOf(a), valuesOf(b));
  });
  Deduction table{&source, {}, true, EveryWay{width == 0 ? Variable{} : ways.variables.front(), ways.swappable}, {}};
  for (const std::size_t way : order) {
    Case& row = table.cases.emplace_back(Case{{ways.variables.front(), {valuesOf(way).front()}}, follow(way)});
    for (std::size_t at = 1; at < width; ++at) row.further.push_back({ways.variables[at], {valuesOf(way)[at]}});
    table.contradiction = table.contradiction && !row.steps.empty() && row.steps.front().contradiction;
  }
  return table;
}

}  // namespace

Deduction tableOfWays(const Board& board, const Constraint& source, const Ways& ways) {
  return concluded(board, rowsOf(source, ways, [](std::size_t) { return std::vector<Deduction>{}; }));
}

std::size_t rowCount(const Deduction& table) {
  std::size_t count = table.cases.empty() ? 1 : 0;
  for (const Case& row : table.cases) count += row.steps.empty() ? 1 : rowCount(row.steps.front());
  return count;
}

/// At each cell it follows the few places with the fewest ways to the end, and keeps the easiest.
class TablePlanner::Search {
 public:
  Search(const Rulebook& rules, const WhatIf& whatIf, const Board& widest, Options options, std::stop_token stop)
      : whatIf_(whatIf), options_(std::move(options)), stop_(std::move(stop)), row_(rules, widest, options_) {}

  Size estimate(const Board& board, double limit) {
    constexpr double mostCounted = 900;
    const Size counted = measure(board, 1, SIZE_MAX, std::min(limit, mostCounted));
    if (counted.effort <= mostCounted || limit <= mostCounted) return counted;
    Size sampled = measure(board, 1, 2, limit);
    sampled.effort = std::max(sampled.effort, counted.effort);
    return sampled;
  }

  std::optional<Deduction> plan(const Board& board) {
    const double rows = estimate(board, endless).rows;
    // With many constraints, there are too many orders to compare them all.
    constexpr std::uint64_t mostWork = 1'500'000;
    std::size_t breadth = rows <= 250 ? mostBreadth : (rows <= 1000 ? 3 : (rows <= 3000 ? 2 : 1));
    for (; breadth > 1; breadth = std::min<std::size_t>(breadth - 1, 3)) {
      workLimit_ = work() + mostWork;
      measure(board, breadth, SIZE_MAX, endless);
      if (work() < std::exchange(workLimit_, UINT64_MAX)) break;
    }
    if (breadth == 1) measure(board, 1, SIZE_MAX, 0);
    row_.start(board);
    std::vector<Deduction> table = build(0);
    return table.empty() || stop_.stop_requested() ? std::nullopt : std::optional(std::move(table.front()));
  }

  std::optional<Deduction> refute(Board board, const Values& doubted) {
    Ways ways{{doubted.variable}};
    for (const int value : board[doubted.variable]) ways.add({&value, 1});
    bool isWhole = true;
    Deduction table = rowsOf(whatIf_, ways, [&](std::size_t way) {
      std::vector<Deduction> steps;
      if (!doubted.values.contains(ways.values[way])) return steps;
      board[doubted.variable] = {ways.values[way]};
      auto rest = plan(board);
      isWhole = isWhole && rest;
      if (rest) steps.push_back(std::move(*rest));
      return steps;
    });
    return isWhole ? std::optional(std::move(table)) : std::nullopt;
  }

  std::uint64_t work() const { return row_.work(); }

 private:
  using Cell = TableRow::Cell;
  static constexpr double endless = 1e30;
  static constexpr std::size_t mostWays = 120;
  static constexpr std::size_t mostBreadth = 10;

  struct Choice {
    Size size;
    std::size_t place = 0;
  };

  Size measure(const Board& board, std::size_t breadth, std::size_t samples, double limit) {
    breadth_ = breadth;
    samples_ = samples;
    if (!chosen_.empty()) chosen_.clear();
    row_.start(board);
    return sizeOfRest(0, limit);
  }

  /// What it takes to see that the ways are all there are, beyond reading them.
  double searchEffort(const Cell& cell) const {
    return cell.effort +
           options_.perHiddenTry * std::max(0.0, cell.ways.tries - 1 - static_cast<double>(cell.ways.count));
  }

  /// Lower is better: few ways, that fill in much.
  double promiseOf(const Cell& cell) const {
    return (static_cast<double>(cell.ways.count) + searchEffort(cell) / 2) / (1 + 0.3 * cell.unknowns);
  }

  /// The most promising cells first. None if the row is complete and true.
  std::span<Cell> cellsAt(std::size_t depth) {
    if (cells_.size() <= depth) cells_.emplace_back(mostBreadth + 1);
    if (options_.isSettled && options_.isSettled(row_.board())) return {};
    std::vector<Cell>& cells = cells_[depth];
    std::size_t count = 0;
    std::size_t most = mostWays;
    const auto consider = [&](std::size_t place, std::size_t limit) {
      if (!row_.look(place, limit, cells[count])) return;
      for (std::size_t at = count; at > 0 && promiseOf(cells[at]) < promiseOf(cells[at - 1]); --at)
        std::swap(cells[at], cells[at - 1]);
      count = std::min(count + 1, breadth_);
      if (count == breadth_) most = std::min(mostWays, static_cast<std::size_t>(2.2 * promiseOf(cells[count - 1])));
    };
    for (std::size_t place = 0; place < row_.constraintCount(); ++place) consider(place, most);
    const std::size_t tooManyToList = breadth_ == 1 ? 14 : 5;
    if (count > 0 && cells.front().ways.count < tooManyToList) return {cells.data(), count};
    for (const Variable variable : options_.unknowns) {
      if (row_.isSet(variable)) continue;
      consider(row_.placeOf(variable), count == 0 ? SIZE_MAX : most);
      if (breadth_ == 1 && count > 0) break;
    }
    return {cells.data(), count};
  }

  Size sizeOfRest(std::size_t depth, double limit) {
    constexpr std::size_t deepest = 200;
    if (stop_.stop_requested() || depth > deepest || work() >= workLimit_) return {endless, endless};
    if (breadth_ > 1) {
      if (const auto known = chosen_.find(row_.fingerprint()); known != chosen_.end()) return known->second.size;
    }
    std::optional<Choice> best;
    for (Cell& cell : cellsAt(depth)) {
      const Size size = sizeWith(cell, depth, best ? std::min(limit, best->size.effort) : limit);
      if (!best || size.effort < best->size.effort) best = {size, cell.place};
    }
    if (!best) return {1, 1};
    if (breadth_ > 1 && best->size.effort <= limit) chosen_[row_.fingerprint()] = *best;
    return best->size;
  }

  Size sizeWith(Cell& cell, std::size_t depth, double limit) {
    const Ways& ways = cell.ways;
    if (ways.count == 0) return {1 + searchEffort(cell), 1};
    const auto count = static_cast<double>(ways.count);
    const double writing = cell.unknowns == 0 && ways.count == 1 ? 0 : options_.perCell;
    // Each way costs at least a row; the rest of its effort is added as it is followed.
    // A table that opens with only one way hides a step that is better told.
    Size size{searchEffort(cell) + count * (writing + 1) + (depth == 0 && ways.count == 1 ? 2 : 0), 0};
    if (size.effort > limit) return size;
    row_.spellOut(cell);
    // Deep down, one sample a cell keeps the estimate of a huge table quick.
    const std::size_t taken = std::min(ways.count, samples_ != SIZE_MAX && sampledAbove_ >= 7 ? 1 : samples_);
    const double share = count / static_cast<double>(taken);
    sampledAbove_ += taken > 1 ? 1 : 0;
    for (std::size_t at = 0; at < taken && size.effort <= limit; ++at) {
      row_.set(ways, (2 * at + 1) * ways.count / (2 * taken));
      const Size rest = sizeOfRest(depth + 1, (limit - size.effort) / share + 1);
      row_.unset(ways);
      size = {size.effort + share * (rest.effort - 1), size.rows + share * rest.rows};
    }
    sampledAbove_ -= taken > 1 ? 1 : 0;
    return size;
  }

  /// One table, or none for a row that is complete.
  std::vector<Deduction> build(std::size_t depth) {
    const std::span<Cell> cells = cellsAt(depth);
    std::vector<Deduction> one;
    if (cells.empty() || stop_.stop_requested()) return one;
    const auto known = chosen_.find(row_.fingerprint());
    const auto choice =
        known == chosen_.end() ? cells.end() : std::ranges::find(cells, known->second.place, &Cell::place);
    Cell& cell = choice == cells.end() ? cells.front() : *choice;
    row_.spellOut(cell);
    const Constraint* source = row_.constraintAt(cell.place);
    one.push_back(rowsOf(source != nullptr ? *source : whatIf_, cell.ways, [&](std::size_t way) {
      row_.set(cell.ways, way);
      std::vector<Deduction> rest = build(depth + 1);
      row_.unset(cell.ways);
      return rest;
    }));
    return one;
  }

  const Constraint& whatIf_;
  Options options_;
  std::stop_token stop_;
  TableRow row_;
  std::deque<std::vector<Cell>> cells_;  ///< For each depth, so that nothing is allocated at a cell.
  std::unordered_map<std::uint64_t, Choice> chosen_;
  std::size_t breadth_ = 1;
  std::size_t samples_ = SIZE_MAX;
  std::uint64_t workLimit_ = UINT64_MAX;
  int sampledAbove_ = 0;
};

TablePlanner::TablePlanner(const Rulebook& rules, const WhatIf& whatIf, const Board& widest, Options options,
                           std::stop_token stop)
    : search_(std::make_unique<Search>(rules, whatIf, widest, std::move(options), std::move(stop))) {}
TablePlanner::~TablePlanner() = default;

TablePlanner::Size TablePlanner::estimate(const Board& board, double limit) { return search_->estimate(board, limit); }
std::uint64_t TablePlanner::work() const { return search_->work(); }

std::optional<Deduction> TablePlanner::plan(const Board& board) {
  auto table = search_->plan(board);
  return table ? std::optional(concluded(board, std::move(*table))) : std::nullopt;
}

std::optional<Deduction> TablePlanner::refute(const Board& board, const Values& doubted) {
  auto table = search_->refute(board, doubted);
  return table ? std::optional(concluded(board, std::move(*table))) : std::nullopt;
}

}  // namespace framework
