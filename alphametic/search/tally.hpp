#pragma once

#include <cstdint>
#include <utility>

#include "alphametic/search/search.hpp"

namespace alphametic {

/// Collects what a search finds, and tells it when to end.
class Tally {
 public:
  explicit Tally(const SearchOptions& options) : options_(options) {}

  bool ended() const { return !result_.complete; }

  void add(const Assignment& solution) {
    if (options_.accept && !options_.accept(solution)) return;
    if (result_.solutions.size() < options_.keep) result_.solutions.push_back(solution);
    addUnlisted(1);
  }
  void addUnlisted(std::uint64_t count) {
    result_.count += count;
    if (result_.count < options_.stopAfter) return;
    result_.count = options_.stopAfter;
    result_.complete = false;
  }
  /// Returns whether the search may go on.
  bool spend(std::uint64_t nodes) {
    nodes_ += nodes;
    if (nodes_ > options_.mostNodes || options_.stop.stop_requested()) result_.complete = false;
    return result_.complete;
  }

  SearchResult take() { return std::move(result_); }

 private:
  const SearchOptions& options_;
  SearchResult result_;
  std::uint64_t nodes_ = 0;
};

}  // namespace alphametic
