#include "framework/candidates.hpp"

#include <algorithm>

namespace framework {
namespace {

std::uint64_t bitsIn(Candidates::Run run) {
  if (run.last < 0 || run.first > 63 || run.first > run.last) return 0;
  return (UINT64_MAX << std::max(run.first, 0)) & (UINT64_MAX >> (63 - std::min(run.last, 63)));
}

}  // namespace

Candidates::Candidates(std::initializer_list<int> values) {
  for (const int value : values) insert(value);
}

Candidates Candidates::range(int lowest, int highest) {
  Candidates result = fromBits(bitsIn({lowest, highest}));
  if (lowest <= highest && lowest < 0) result.others_.push_back({lowest, std::min(highest, -1)});
  if (lowest <= highest && highest > 63) result.others_.push_back({std::max(lowest, 64), highest});
  return result;
}

bool Candidates::hasAnyIn(Run run) const {
  const auto next = std::ranges::lower_bound(others_, run.first, {}, &Run::last);
  return (bits_ & bitsIn(run)) != 0 || (next != others_.end() && next->first <= run.last);
}

std::vector<Candidates::Run> Candidates::runs() const {
  Candidates all;
  all.others_ = others_;
  for (const int value : fromBits(bits_)) all.insertOthers({value, value});
  return all.others_;
}

void Candidates::insertOthers(Run run) {
  const auto first = std::ranges::find_if(others_, [&](Run other) { return other.last + 1L >= run.first; });
  auto end = first;
  for (; end != others_.end() && end->first <= run.last + 1L; ++end)
    run = {std::min(run.first, end->first), std::max(run.last, end->last)};
  others_.insert(others_.erase(first, end), run);
}

std::vector<Candidates::Run> Candidates::othersWhere(const Candidates& filter, bool contained) const {
  std::vector<Run> result;
  for (const Run run : others_) {
    std::int64_t next = run.first;
    for (const Run other : filter.others_) {
      const Run both{std::max(run.first, other.first), std::min(run.last, other.last)};
      if (both.first > both.last) continue;
      if (contained) result.push_back(both);
      if (!contained && both.first > next) result.push_back({static_cast<int>(next), both.first - 1});
      next = both.last + 1L;
    }
    if (!contained && next <= run.last) result.push_back({static_cast<int>(next), run.last});
  }
  return result;
}

}  // namespace framework
