#include "alphametic/maker/finder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/weighted_search.hpp"

namespace alphametic {
namespace {

constexpr std::size_t longestWeighed = 15;  // Longer words overflow a weighted sum, and take the general search.

bool fitsTenDigits(std::uint64_t letterSet) { return std::popcount(letterSet) <= decimalDigits; }

}  // namespace

Finder::Finder(const WordList& list, FindOptions options)
    : list_(list),
      options_(std::move(options)),
      resultsByLength_(limits::wordLength + 2),
      next_{options_.fewestAddends, {}} {
  for (const WordList::Entry& word : list.words()) {
    if (options_.result.value_or(shapes_.size()) == shapes_.size())
      resultsByLength_[word.letters.size()].push_back(shapes_.size());
    Shape& shape = shapes_.emplace_back(Shape{0, word.letters.size(), {}});
    for (const int letter : word.letters) {
      shape.letterSet |= std::uint64_t{1} << (letter % 64);
      if (shape.length > longestWeighed) continue;
      for (auto& known : shape.placeValues) known.second *= decimalDigits;
      auto& values = shape.placeValues;
      const auto known = std::ranges::find_if(values, [&](auto& entry) { return entry.first == letter; });
      ++(known == values.end() ? values.emplace_back(letter, 0) : *known).second;
    }
  }
}

std::optional<FindTask> Finder::nextTask() {
  const std::size_t count = shapes_.size();
  while (count > 0 && next_.addends <= options_.mostAddends && !options_.stop.stop_requested()) {
    // Longer sums are cut finer, so that results keep coming and threads stay evenly busy.
    if (next_.prefix.empty()) next_.prefix.assign(next_.addends == 2 ? 1 : 2, 0);
    FindTask task = next_;
    if (++next_.prefix.back() == count) {
      if (next_.prefix.size() == 2 && next_.prefix.front() + 1 < count) {
        next_.prefix.back() = ++next_.prefix.front();
      } else {
        next_ = {next_.addends + 1, {}};
      }
    }
    task.progress = progress();
    if (tasksSeen_++ % options_.shardCount == options_.shard - 1) return task;
  }
  return std::nullopt;
}

double Finder::progress() const {
  if (next_.addends > options_.mostAddends || shapes_.empty()) return 1;
  // Sums whose first addend comes late in the list have fewer words left to choose from.
  const auto count = static_cast<double>(shapes_.size());
  double passed = next_.prefix.empty() ? 0 : static_cast<double>(next_.prefix.front());
  if (next_.prefix.size() == 2) passed += (static_cast<double>(next_.prefix.back()) - passed) / (count - passed);
  const double within = 1 - std::pow(1 - passed / count, next_.addends);
  return (next_.addends - options_.fewestAddends + within) / (options_.mostAddends - options_.fewestAddends + 1);
}

std::string Finder::spelling(const WordSum& sum) const {
  std::string text = list_.words()[sum.front()].text;
  for (std::size_t at = 1; at < sum.size(); ++at)
    text += (at + 1 == sum.size() ? " = " : " + ") + list_.words()[sum[at]].text;
  return text;
}

class Finder::Walker {
 public:
  Walker(const Finder& finder, const FindTask& task, const std::function<bool(const WordSum&)>& found)
      : finder_(finder),
        options_(finder.options_),
        task_(task),
        found_(found),
        counting_{.stopAfter = options_.severalSolutions ? 1U : 2U, .stop = options_.stop},
        slotOf_(finder.list_.letterCount(), -1) {}

  /// What the addends so far come to.
  struct Partial {
    std::uint64_t letterSet = 0;
    std::size_t longest = 0;
    std::size_t value = 0;
    int borrowed = 0;
  };

  void extend(const Partial& partial) {
    if (std::ssize(sum_) == task_.addends) return tryResults(partial);
    std::size_t first = sum_.empty() ? 0 : sum_.back() + (options_.repeats ? 0 : 1);
    std::size_t end = finder_.shapes_.size();
    if (sum_.size() < task_.prefix.size()) {
      first = std::max(first, task_.prefix[sum_.size()]);
      end = task_.prefix[sum_.size()] + 1;
    }
    const Shape* result = options_.result ? &finder_.shapes_[*options_.result] : nullptr;
    for (std::size_t word = first; word < end && isGoing(); ++word) {
      const Shape& shape = finder_.shapes_[word];
      const Partial grown{partial.letterSet | shape.letterSet, std::max(partial.longest, shape.length),
                          partial.value + word, partial.borrowed + (word >= options_.firstBorrowed ? 1 : 0)};
      if (grown.borrowed > options_.borrowedPerSum || (options_.doublyTrue && grown.value >= finder_.shapes_.size()))
        return;
      if (!fitsTenDigits(grown.letterSet | (result != nullptr ? result->letterSet : 0))) continue;
      if (result != nullptr && shape.length > result->length) continue;
      sum_.push_back(word);
      extend(grown);
      sum_.pop_back();
    }
  }

 private:
  bool isGoing() const { return wanted_ && !options_.stop.stop_requested(); }

  /// Up to ten addends make a result that is at most one digit longer than the longest.
  void tryResults(const Partial& partial) {
    for (const std::size_t length : {partial.longest, partial.longest + 1}) {
      for (const std::size_t word : finder_.resultsByLength_[length]) {
        if (!fitsTenDigits(partial.letterSet | finder_.shapes_[word].letterSet)) continue;
        if (options_.doublyTrue && word != partial.value) continue;
        if (partial.borrowed + (word >= options_.firstBorrowed ? 1 : 0) != options_.borrowedPerSum) continue;
        if (!options_.repeats && std::ranges::find(sum_, word) != sum_.end()) continue;
        if (!isGoing()) return;
        sum_.push_back(word);
        if (length > longestWeighed ? qualifiesSlowly() : qualifies()) wanted_ = found_(sum_);
        sum_.pop_back();
      }
    }
  }

  bool isWanted(const SearchResult& result) const {
    return options_.severalSolutions ? result.count > 0 : result.isUnique();
  }

  bool qualifiesSlowly() const {
    try {
      return isWanted(search(readPuzzle(finder_.spelling(sum_)), counting_));
    } catch (const InputError&) {
      return false;  // More than ten letters after all.
    }
  }

  bool qualifies() {
    constexpr DigitMask anyDigit = digitBit(decimalDigits) - 1;
    weighted_.distinctCount = 0;
    for (std::size_t at = 0; at < sum_.size() && weighted_.distinctCount <= decimalDigits; ++at) {
      const auto& placeValues = finder_.shapes_[sum_[at]].placeValues;
      for (const auto& [letter, placeValue] : placeValues) {
        int& slot = slotOf_[letter];
        if (slot < 0) {
          slot = weighted_.distinctCount++;
          letterIn_[slot] = letter;
          weighted_.weights[slot] = 0;
          allowed_[slot] = anyDigit;
        }
        weighted_.weights[slot] += at + 1 == sum_.size() ? -placeValue : placeValue;
      }
      allowed_[slotOf_[placeValues.front().first]] = anyDigit - 1;
    }
    for (int slot = 0; slot < weighted_.distinctCount; ++slot) slotOf_[letterIn_[slot]] = -1;
    weighted_.unknownCount = weighted_.distinctCount;
    if (weighted_.distinctCount > decimalDigits || (!options_.severalSolutions && hasTwins())) return false;
    return isWanted(WeightedSearch(weighted_).run(allowed_, counting_));
  }

  /// Two letters of the same weight can swap digits, so solutions come in pairs.
  bool hasTwins() const {
    // Comparing a fixed number of keys leaves no branch to mispredict. Unused places get odd keys, which match none.
    std::array<std::int64_t, decimalDigits> keys;
    for (int slot = 0; slot < decimalDigits; ++slot) {
      const auto mayBeZero = static_cast<std::int64_t>(allowed_[slot] & 1U);
      keys[slot] = slot < weighted_.distinctCount ? 4 * weighted_.weights[slot] + 2 * mayBeZero : 2 * slot + 1;
    }
    int twins = 0;
#pragma GCC unroll 10
    for (int first = 0; first < decimalDigits; ++first) {
#pragma GCC unroll 10
      for (int second = 0; second < first; ++second) twins += static_cast<int>(keys[first] == keys[second]);
    }
    return twins > 0;
  }

  const Finder& finder_;
  const FindOptions& options_;
  const FindTask& task_;
  const std::function<bool(const WordSum&)>& found_;
  bool wanted_ = true;
  WordSum sum_;
  SearchOptions counting_;
  WeightedSum weighted_;
  std::vector<int> slotOf_;
  std::array<int, WeightedSum::mostUnknowns> letterIn_{};
  std::array<DigitMask, WeightedSum::mostUnknowns> allowed_{};
};

void Finder::run(const FindTask& task, const std::function<bool(const WordSum&)>& found) const {
  Walker(*this, task, found).extend({});
}

}  // namespace alphametic
