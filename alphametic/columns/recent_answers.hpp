#pragma once

#include <cstdint>
#include <vector>

#include "alphametic/columns/open_equation.hpp"

namespace alphametic {

/// Remembers answers about equations. Shortening a proof, and then wording it, asks the same things again and again.
template <class Answer>
class RecentAnswers {
 public:
  /// `detail` is whatever else the answer depends on. `workOut` must not ask this object.
  template <class WorkOut>
  Answer to(const OpenEquation& equation, std::uint64_t detail, WorkOut workOut) {
    if (equation.unknowns.size() < fewestUnknowns || equation.unknowns.size() > mostUnknowns || equation.product)
      return workOut();
    question_.assign({detail, static_cast<std::uint64_t>(equation.constant)});
    for (const Unknown& unknown : equation.unknowns) {
      const auto listed = static_cast<std::uint64_t>(unknown.values.fitsBits() ? 0 : unknown.values.size());
      question_.push_back(listed << 8U | static_cast<std::uint64_t>(unknown.role));
      question_.push_back(static_cast<std::uint64_t>(unknown.weight));
      question_.push_back(unknown.values.bits());
      if (listed > 0) question_.insert(question_.end(), unknown.values.begin(), unknown.values.end());
    }
    std::uint64_t hash = 0;
    for (const std::uint64_t word : question_) hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15U;
    entries_.resize(std::size_t{1} << slotBits);
    Entry& entry = entries_[hash >> (64 - slotBits)];
    if (entry.question != question_) {
      entry.answer = workOut();
      entry.question.swap(question_);
    }
    return entry.answer;
  }

 private:
  static constexpr std::size_t fewestUnknowns = 5;  // With fewer, working it out is as quick.
  static constexpr std::size_t mostUnknowns = 40;
  static constexpr unsigned slotBits = 12;

  struct Entry {
    std::vector<std::uint64_t> question;
    Answer answer{};
  };
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> question_;
};

}  // namespace alphametic
