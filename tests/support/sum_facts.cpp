#include "tests/support/sum_facts.hpp"

#include <algorithm>
#include <tuple>

namespace alphametic::test {
namespace {

class Prover {
 public:
  Prover(const std::vector<Weights>& equations, const Names& candidates) {
    std::set<std::string> placed;
    for (const Weights& equation : equations) {
      std::vector<std::pair<std::string, std::int64_t>> terms(equation.begin(), equation.end());
      std::stable_sort(terms.begin(), terms.end(),
                       [](auto& a, auto& b) { return std::abs(a.second) > std::abs(b.second); });
      for (const auto& [name, weight] : terms) {
        if (weight != 0 && placed.insert(name).second) add(name, candidates.at(name), equations);
      }
    }
    for (const auto& [name, values] : candidates) {
      if (isLetterName(name) && placed.insert(name).second) add(name, values, equations);
    }
    reach_.assign(slots_.size() + 1, std::vector<std::pair<std::int64_t, std::int64_t>>(equations.size()));
    for (std::size_t at = slots_.size(); at-- > 0;) {
      for (std::size_t row = 0; row < equations.size(); ++row) {
        const auto [least, most] = std::minmax(
            {slots_[at].weights[row] * slots_[at].values.front(), slots_[at].weights[row] * slots_[at].values.back()});
        reach_[at][row] = {reach_[at + 1][row].first + least, reach_[at + 1][row].second + most};
      }
    }
    totals_.resize(equations.size());
  }

  bool search(std::size_t at, std::uint64_t used) {
    for (std::size_t row = 0; row < totals_.size(); ++row) {
      if (totals_[row] + reach_[at][row].first > 0 || totals_[row] + reach_[at][row].second < 0) return false;
    }
    if (at == slots_.size()) return true;
    if (totals_.size() <= 1 && !tried_.emplace(at, used, totals_.empty() ? 0 : totals_.front()).second) return false;
    const Slot& slot = slots_[at];
    for (const int value : slot.values) {
      const std::uint64_t digit = slot.isLetter ? std::uint64_t{1} << value : 0;
      if ((used & digit) != 0) continue;
      for (std::size_t row = 0; row < totals_.size(); ++row) totals_[row] += slot.weights[row] * value;
      if (search(at + 1, used | digit)) return true;
      for (std::size_t row = 0; row < totals_.size(); ++row) totals_[row] -= slot.weights[row] * value;
    }
    return false;
  }

 private:
  struct Slot {
    bool isLetter;
    std::vector<int> values;
    std::vector<std::int64_t> weights;
  };

  void add(const std::string& name, const std::set<int>& values, const std::vector<Weights>& equations) {
    Slot& slot = slots_.emplace_back(Slot{isLetterName(name), {values.begin(), values.end()}, {}});
    for (const Weights& equation : equations) slot.weights.push_back(equation.contains(name) ? equation.at(name) : 0);
  }

  std::vector<Slot> slots_;
  std::vector<std::vector<std::pair<std::int64_t, std::int64_t>>> reach_;
  std::vector<std::int64_t> totals_;
  std::set<std::tuple<std::size_t, std::uint64_t, std::int64_t>> tried_;
};

}  // namespace

bool canHold(const std::vector<Weights>& equations, const Names& candidates) {
  return std::none_of(candidates.begin(), candidates.end(), [](auto& entry) { return entry.second.empty(); }) &&
         Prover(equations, candidates).search(0, 0);
}

bool isOutOfBounds(const Weights& equation, const Names& candidates) {
  // The least and the most that each set of used digits can come to.
  std::map<std::uint64_t, std::pair<std::int64_t, std::int64_t>> reach{{0, {0, 0}}};
  for (const auto& [name, weight] : equation) {
    decltype(reach) next;
    for (const auto& [used, range] : reach) {
      for (const int value : candidates.at(name)) {
        const std::uint64_t digit = isLetterName(name) ? std::uint64_t{1} << value : 0;
        if ((used & digit) != 0) continue;
        auto& wider = next.try_emplace(used | digit, INT64_MAX, INT64_MIN).first->second;
        wider = {std::min(wider.first, range.first + weight * value),
                 std::max(wider.second, range.second + weight * value)};
      }
    }
    reach = std::move(next);
  }
  return std::all_of(reach.begin(), reach.end(), [](auto& entry) { return entry.second.first > 0; }) ||
         std::all_of(reach.begin(), reach.end(), [](auto& entry) { return entry.second.second < 0; });
}

}  // namespace alphametic::test
