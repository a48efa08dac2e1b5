#include "alphametic/maker/variety.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"

namespace alphametic {

std::vector<std::string_view> wordsOf(std::string_view spelling) {
  std::vector<std::string_view> words = split(spelling.substr(0, spelling.find(';')), " +-*/=[],");
  std::erase(words, std::string_view{});
  return words;
}

void VariedOrder::add(std::string_view spelling, double handicap) {
  constexpr double perCharacter = 0.05;
  Item& item = items_.emplace_back(Item{{}, handicap + perCharacter * static_cast<double>(countCodePoints(spelling))});
  for (const std::string_view word : wordsOf(spelling)) {
    item.words.push_back(wordNumbers_.try_emplace(std::string(word), wordNumbers_.size()).first->second);
  }
  uses_.resize(wordNumbers_.size());
  waiting_.emplace(costOf(item), items_.size() - 1);
}

double VariedOrder::costOf(const Item& item) const {
  double cost = item.handicap;
  for (const std::size_t word : item.words) cost += uses_[word];
  return cost;
}

std::optional<std::size_t> VariedOrder::next() {
  // Costs only rise, so a puzzle's is brought up to date only when it reaches the front.
  while (!waiting_.empty()) {
    const auto [cost, puzzle] = waiting_.top();
    waiting_.pop();
    const double now = costOf(items_[puzzle]);
    if (now <= cost) return puzzle;
    waiting_.emplace(now, puzzle);
  }
  return std::nullopt;
}

void VariedOrder::use(std::size_t puzzle) {
  items_[puzzle].isUsed = true;
  for (const std::size_t word : items_[puzzle].words) ++uses_[word];
}

void VariedOrder::retry() {
  waiting_ = {};
  for (std::size_t puzzle = 0; puzzle < items_.size(); ++puzzle) {
    if (!items_[puzzle].isUsed) waiting_.emplace(costOf(items_[puzzle]), puzzle);
  }
}

std::vector<LibraryEntry> easyAndVaried(const std::vector<LibraryEntry>& entries, std::size_t count) {
  constexpr double perGrade = 3;
  VariedOrder order;
  for (const LibraryEntry& entry : entries) order.add(entry.spelling, perGrade * entry.grade);
  std::vector<LibraryEntry> chosen;
  for (auto next = order.next(); next && chosen.size() < count; next = order.next()) {
    order.use(*next);
    chosen.push_back(entries[*next]);
  }
  std::stable_sort(chosen.begin(), chosen.end(), [](auto& a, auto& b) { return a.grade < b.grade; });
  return chosen;
}

}  // namespace alphametic
