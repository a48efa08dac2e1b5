#include "alphametic/columns/tries.hpp"

#include <deque>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "alphametic/columns/spot_filler.hpp"

namespace alphametic {
namespace {

/// Adds to `allowed` the values of the surviving rows, and returns whether there are any.
bool collectSurvivors(const Tries& tries, const Board& board, std::vector<Candidates>& allowed) {
  bool any = false;
  Board row = board;
  for (const Tries::Row& way : tries.rows) {
    for (std::size_t at = 0; at < way.values.size(); ++at) row[tries.variables[at]] = {way.values[at]};
    if (!way.then.empty()) {
      any = collectSurvivors(way.then.front(), row, allowed) || any;
      continue;
    }
    any = true;
    for (std::size_t at = 0; at < allowed.size(); ++at) allowed[at] = allowed[at] | row[framework::variableAt(at)];
  }
  return any;
}

}  // namespace

std::size_t Tries::lineCount() const {
  std::size_t count = rows.empty() ? 1 : 0;
  for (const Row& row : rows) count += row.then.empty() ? 1 : row.then.front().lineCount();
  return count;
}

std::optional<std::vector<Values>> Tries::removalsFrom(const Board& board) const {
  std::vector<Candidates> allowed(board.size());
  if (!collectSurvivors(*this, board, allowed)) return std::nullopt;
  std::vector<Values> removals;
  for (std::size_t at = 0; at < allowed.size(); ++at) {
    const Variable variable = framework::variableAt(at);
    if (board[variable] != allowed[at]) removals.push_back({variable, board[variable] - allowed[at]});
  }
  return removals;
}

/// At each cell it follows the few spots with the fewest ways to the end, and keeps the easiest.
class TriesPlanner::Search {
 public:
  Search(const Structure& structure, std::stop_token stop)
      : structure_(structure), stop_(std::move(stop)), filler_(structure) {}

  Size estimate(const Board& board, double limit) {
    constexpr double mostCounted = 900;
    const Size counted = measure(board, 1, SIZE_MAX, std::min(limit, mostCounted));
    if (counted.effort <= mostCounted || limit <= mostCounted) return counted;
    Size sampled = measure(board, 1, 2, limit);
    sampled.effort = std::max(sampled.effort, counted.effort);
    return sampled;
  }

  std::optional<Tries> plan(const Board& board) {
    const double lines = estimate(board, endless).lines;
    // With several blocks, there are too many orders of columns to compare them all.
    constexpr std::uint64_t mostWork = 6'000'000;
    std::size_t breadth = lines <= 250 ? mostBreadth : (lines <= 1000 ? 3 : (lines <= 3000 ? 2 : 1));
    for (;; breadth = std::min<std::size_t>(breadth - 1, 3)) {
      workLimit_ = breadth > 1 && structure_.blocks.size() > 1 ? work() + mostWork : UINT64_MAX;
      measure(board, breadth, SIZE_MAX, endless);
      if (work() < std::exchange(workLimit_, UINT64_MAX)) break;
    }
    std::vector<Tries> tries = build(0);
    return tries.empty() || stop_.stop_requested() ? std::nullopt : std::optional(std::move(tries.front()));
  }

  std::optional<Tries> list(const Board& board, std::size_t column, std::size_t most) {
    filler_.start(board);
    Ways ways;
    if (!filler_.list({Spot::Kind::column, column}, most, ways)) return std::nullopt;
    return rowsOf(ways, [] { return std::vector<Tries>{}; });
  }

  std::uint64_t work() const { return filler_.work(); }

 private:
  static constexpr double endless = 1e30;
  static constexpr std::size_t mostWays = 120;

  struct Choice {
    Size size;
    Spot spot;
  };

  Size measure(const Board& board, std::size_t breadth, std::size_t samples, double limit) {
    breadth_ = breadth;
    samples_ = samples;
    chosen_.clear();
    filler_.start(board);
    return sizeOfRest(0, limit);
  }

  /// What it takes to see that the ways are all there are, beyond reading them.
  static double searchEffort(const Ways& ways) {
    return 0.1 * std::max(0.0, ways.tries - 1 - static_cast<double>(ways.count)) +
           (ways.count == 0 ? 0.2 * ways.letters : 0);
  }

  static double promiseOf(const Ways& ways) {
    return (static_cast<double>(ways.count) + searchEffort(ways) / 2) / (1 + 0.3 * ways.letters);
  }

  /// The most promising spots first. None if the row is complete and true.
  std::span<const Ways> optionsAt(std::size_t depth) {
    if (options_.size() <= depth) options_.emplace_back(mostBreadth + 1);
    std::vector<Ways>& options = options_[depth];
    std::size_t count = 0;
    const auto consider = [&](const Spot& spot) {
      const std::size_t most = count < breadth_
                                   ? mostWays
                                   : std::min(mostWays, static_cast<std::size_t>(2.2 * promiseOf(options[count - 1])));
      Ways& ways = options[count];
      if (!filler_.list(spot, spot.kind == Spot::Kind::letter && count == 0 ? SIZE_MAX : most, ways) ||
          (ways.open.empty() && ways.count > 0))
        return;
      for (std::size_t at = count; at > 0 && promiseOf(options[at]) < promiseOf(options[at - 1]); --at)
        std::swap(options[at], options[at - 1]);
      count = std::min(count + 1, breadth_);
    };
    for (const Spot& spot : filler_.spots()) consider(spot);
    const std::size_t tooManyToList = breadth_ == 1 ? 14 : 5;
    if (count > 0 && options.front().count < tooManyToList) return {options.data(), count};
    for (const Variable variable : byWeight()) {
      if (filler_.isSet(variable)) continue;
      consider({Spot::Kind::letter, indexOf(variable)});
      if (breadth_ == 1 && count > 0) break;
    }
    return {options.data(), count};
  }

  /// The unknowns from the leftmost columns first: one digit there rules out most.
  const std::vector<Variable>& byWeight() {
    if (!byWeight_.empty()) return byWeight_;
    std::vector<const Expression*> sides;
    for (const Block& block : structure_.blocks)
      sides.insert(sides.end(), {&block.equality.left, &block.equality.right});
    for (const Condition& condition : structure_.puzzle.conditions)
      std::ranges::copy(sidesOf(condition), std::back_inserter(sides));
    for (const int unknown : heaviestFirst(structure_.puzzle, sides)) byWeight_.push_back(structure_.unknowns[unknown]);
    // Such as a letter that only the question names.
    const std::set<Variable> placed(byWeight_.begin(), byWeight_.end());
    std::ranges::copy_if(structure_.unknowns, std::back_inserter(byWeight_),
                         [&](Variable v) { return !placed.contains(v); });
    return byWeight_;
  }

  Size sizeOfRest(std::size_t depth, double limit) {
    constexpr std::size_t deepest = 200;
    if (stop_.stop_requested() || depth > deepest || work() >= workLimit_) return {endless, endless};
    if (breadth_ > 1) {
      if (const auto known = chosen_.find(filler_.fingerprint()); known != chosen_.end()) return known->second.size;
    }
    std::optional<Choice> best;
    const std::span<const Ways> options = optionsAt(depth);
    for (const Ways& ways : options) {
      const Size size = sizeWith(ways, depth, best ? std::min(limit, best->size.effort) : limit);
      if (!best || size.effort < best->size.effort) best = {size, ways.spot};
    }
    if (!best) return {1, 1};
    if (breadth_ > 1 && best->size.effort <= limit) chosen_[filler_.fingerprint()] = *best;
    return best->size;
  }

  Size sizeWith(const Ways& ways, std::size_t depth, double limit) {
    if (ways.count == 0) return {1 + searchEffort(ways), 1};
    const auto count = static_cast<double>(ways.count);
    const double cell = ways.letters == 0 && ways.count == 1 ? 0.05 : 0.15 + 0.1 * ways.letters;
    // Each way costs at least a line; the rest of its effort is added as it is followed.
    // A table that opens with only one way hides a step that is better told.
    Size size{searchEffort(ways) + count * (cell + 1) + (depth == 0 && ways.count == 1 ? 2 : 0), 0};
    // Deep down, one sample a cell keeps the estimate of a huge table quick.
    const std::size_t taken = std::min(ways.count, samples_ != SIZE_MAX && sampledAbove_ >= 7 ? 1 : samples_);
    const double share = count / static_cast<double>(taken);
    sampledAbove_ += taken > 1 ? 1 : 0;
    for (std::size_t at = 0; at < taken && size.effort <= limit; ++at) {
      filler_.set(ways, (2 * at + 1) * ways.count / (2 * taken));
      const Size rest = sizeOfRest(depth + 1, (limit - size.effort) / share + 1);
      filler_.unset(ways);
      size = {size.effort + share * (rest.effort - 1), size.lines + share * rest.lines};
    }
    sampledAbove_ -= taken > 1 ? 1 : 0;
    return size;
  }

  template <class Follow>
  Tries rowsOf(const Ways& ways, Follow follow) {
    Tries tries{ways.spot, ways.open, {}};
    const auto width = std::ssize(ways.open);
    for (std::size_t way = 0; way < ways.count; ++way) {
      const auto first = ways.values.begin() + static_cast<std::ptrdiff_t>(way) * width;
      filler_.set(ways, way);
      tries.rows.push_back({{first, first + width}, follow()});
      filler_.unset(ways);
    }
    std::ranges::sort(tries.rows, {}, &Tries::Row::values);
    return tries;
  }

  std::vector<Tries> build(std::size_t depth) {
    const std::span<const Ways> options = optionsAt(depth);
    if (options.empty() || stop_.stop_requested()) return {};
    const auto known = chosen_.find(filler_.fingerprint());
    const auto choice =
        known == chosen_.end() ? options.begin() : std::ranges::find(options, known->second.spot, &Ways::spot);
    std::vector<Tries> one;
    one.push_back(rowsOf(choice == options.end() ? options.front() : *choice, [&] { return build(depth + 1); }));
    return one;
  }

  static constexpr std::size_t mostBreadth = 10;
  const Structure& structure_;
  std::stop_token stop_;
  SpotFiller filler_;
  std::vector<Variable> byWeight_;
  std::deque<std::vector<Ways>> options_;  ///< For each depth, so that nothing is allocated at a cell.
  std::unordered_map<std::uint64_t, Choice> chosen_;
  std::size_t breadth_ = 1;
  std::size_t samples_ = SIZE_MAX;
  std::uint64_t workLimit_ = UINT64_MAX;
  int sampledAbove_ = 0;
};

TriesPlanner::TriesPlanner(const Structure& structure, std::stop_token stop)
    : search_(std::make_unique<Search>(structure, std::move(stop))) {}
TriesPlanner::~TriesPlanner() = default;

TriesPlanner::Size TriesPlanner::estimate(const Board& board, double limit) { return search_->estimate(board, limit); }
std::optional<Tries> TriesPlanner::plan(const Board& board) { return search_->plan(board); }
std::uint64_t TriesPlanner::work() const { return search_->work(); }

std::optional<Tries> TriesPlanner::list(const Board& board, std::size_t column, std::size_t most) {
  return search_->list(board, column, most);
}

std::optional<Tries> TriesPlanner::refute(const Board& board, const Values& doubted) {
  Tries tries{{Spot::Kind::letter, indexOf(doubted.variable)}, {doubted.variable}, {}};
  Board supposed = board;
  for (const int value : board[doubted.variable]) {
    Tries::Row& row = tries.rows.emplace_back(Tries::Row{{value}, {}});
    if (!doubted.values.contains(value)) continue;
    supposed[doubted.variable] = {value};
    auto rest = plan(supposed);
    if (!rest) return std::nullopt;
    row.then.push_back(std::move(*rest));
  }
  return tries;
}

}  // namespace alphametic
