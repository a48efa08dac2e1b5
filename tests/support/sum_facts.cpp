#include "tests/support/sum_facts.hpp"

#include <algorithm>
#include <tuple>

namespace alphametic::test {
namespace {

class Prover {
 public:
  Prover(const Weights& equation, const Names& candidates) {
    for (const auto& [name, values] : candidates) {
      const std::int64_t weight = equation.contains(name) ? equation.at(name) : 0;
      if (weight != 0 || candidates.mustDiffer(name)) slots_.push_back({candidates.mustDiffer(name), &values, weight});
    }
    std::ranges::stable_sort(
        slots_, {}, [](const Slot& slot) { return std::pair(slot.values->size() > 1, -std::abs(slot.weight)); });
    reach_.resize(slots_.size() + 1);
    for (std::size_t at = slots_.size(); at-- > 0;) {
      const Slot& slot = slots_[at];
      const auto [least, most] =
          std::minmax({slot.weight * *slot.values->begin(), slot.weight * *slot.values->rbegin()});
      reach_[at] = {reach_[at + 1].first + least, reach_[at + 1].second + most};
    }
  }

  bool search(std::size_t at, std::uint64_t used, std::int64_t total) {
    if (total + reach_[at].first > 0 || total + reach_[at].second < 0) return false;
    if (at == slots_.size()) return true;
    if (!tried_.emplace(at, used, total).second) return false;
    const Slot& slot = slots_[at];
    return std::ranges::any_of(*slot.values, [&](int value) {
      const std::uint64_t digit = slot.isLetter ? std::uint64_t{1} << value : 0;
      return (used & digit) == 0 && search(at + 1, used | digit, total + slot.weight * value);
    });
  }

 private:
  struct Slot {
    bool isLetter;
    const std::set<int>* values;
    std::int64_t weight;
  };

  std::vector<Slot> slots_;
  std::vector<std::pair<std::int64_t, std::int64_t>> reach_;
  std::set<std::tuple<std::size_t, std::uint64_t, std::int64_t>> tried_;
};

std::vector<std::string> factorsOf(const std::string& term) {
  if (term == "1") return {};
  const std::size_t sign = term.find('*');
  if (sign == std::string::npos) return {term};
  return {term.substr(0, sign), term.substr(sign + 1)};
}

}  // namespace

std::vector<std::string> variablesIn(const Weights& equation) {
  std::set<std::string> names;
  for (const auto& term : equation) std::ranges::copy(factorsOf(term.first), std::inserter(names, names.end()));
  return {names.begin(), names.end()};
}

bool canHold(const Weights& equation, const Names& candidates) {
  if (std::ranges::any_of(candidates, [](auto& entry) { return entry.second.empty(); })) return false;
  for (const auto& [term, weight] : equation) {
    const std::vector<std::string> factors = factorsOf(term);
    if (factors.size() < 2) continue;
    for (const int value : candidates.at(factors[0])) {
      Weights linear = equation;
      linear.erase(term);
      linear[factors[1]] += weight * value;
      Names narrowed = candidates;
      narrowed[factors[0]] = {value};
      if (canHold(linear, narrowed)) return true;
    }
    return false;
  }
  return Prover(equation, candidates).search(0, 0, equation.contains("1") ? equation.at("1") : 0);
}

std::pair<std::int64_t, std::int64_t> reachOf(const Weights& equation, const Names& candidates) {
  std::pair<std::int64_t, std::int64_t> reach;
  for (const auto& [term, weight] : equation) {
    std::int64_t low = weight;
    std::int64_t high = weight;
    for (const std::string& factor : factorsOf(term)) {
      low *= *candidates.at(factor).begin();
      high *= *candidates.at(factor).rbegin();
    }
    reach = {reach.first + std::min(low, high), reach.second + std::max(low, high)};
  }
  return reach;
}

Ways waysFor(const std::vector<std::string>& names, const Names& candidates,
             const std::function<bool(const Names&, bool)>& fits, std::size_t most) {
  Ways ways;
  Names narrowed = candidates;
  const auto isTaken = [&](const std::string& name, int value) {
    return candidates.mustDiffer(name) && std::ranges::any_of(narrowed, [&](auto& other) {
             return other.second.size() == 1 && *other.second.begin() == value && candidates.mustDiffer(other.first) &&
                    other.first != name;
           });
  };
  const std::function<void(std::size_t)> fill = [&](std::size_t at) {
    if (ways.size() == most || !fits(narrowed, at == names.size())) return;
    if (at == names.size()) {
      Way way;
      for (const std::string& name : names) way[name] = *narrowed.at(name).begin();
      ways.insert(std::move(way));
      return;
    }
    for (const int value : candidates.at(names[at])) {
      narrowed[names[at]] = {value};
      if (!isTaken(names[at], value)) fill(at + 1);
    }
    narrowed[names[at]] = candidates.at(names[at]);
  };
  fill(0);
  return ways;
}

bool isOutOfBounds(const Weights& equation, const Names& candidates) {
  // The least and the most that each set of used digits can come to.
  const std::int64_t constant = equation.contains("1") ? equation.at("1") : 0;
  std::map<std::uint64_t, std::pair<std::int64_t, std::int64_t>> reach{{0, {constant, constant}}};
  for (const auto& [name, weight] : equation) {
    if (name == "1") continue;
    decltype(reach) next;
    for (const auto& [used, range] : reach) {
      for (const int value : candidates.at(name)) {
        const std::uint64_t digit = candidates.mustDiffer(name) ? std::uint64_t{1} << value : 0;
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
