#include "framework/candidates.hpp"

#include <algorithm>

namespace framework {

Candidates::Candidates(std::initializer_list<int> values) {
  for (const int value : values) insert(value);
}

Candidates Candidates::range(int lowest, int highest) {
  Candidates result;
  for (int value = lowest; value <= highest; ++value) result.insert(value);
  return result;
}

bool Candidates::containsOther(int value) const { return std::binary_search(others_.begin(), others_.end(), value); }

void Candidates::insertOther(int value) {
  const auto place = std::lower_bound(others_.begin(), others_.end(), value);
  if (place == others_.end() || *place != value) others_.insert(place, value);
}

std::vector<int> Candidates::othersWhere(const Candidates& filter, bool contained) const {
  std::vector<int> result;
  std::copy_if(others_.begin(), others_.end(), std::back_inserter(result),
               [&](int value) { return filter.containsOther(value) == contained; });
  return result;
}

}  // namespace framework
