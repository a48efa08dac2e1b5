#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace framework {

/// Unlike std::popcount, it is no call into a library where the compiler may not assume the instruction.
constexpr int bitCount(std::uint64_t bits) {
  bits -= (bits >> 1U) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
  return static_cast<int>((((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
}

/// A set of integers, iterated in rising order. Values from 0 to 63 cost one bit and no allocation, and the
/// others are kept as runs, so a wide range is cheap too.
class Candidates {
 public:
  /// Both ends are included.
  struct Run {
    int first = 0;
    int last = 0;
    bool operator==(const Run&) const = default;
  };

  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = int;
    using difference_type = std::ptrdiff_t;
    using pointer = const int*;
    using reference = int;

    Iterator() = default;
    Iterator(std::uint64_t bits, const Run* other, const Run* end) : bits_(bits), other_(other), end_(end) {}
    int operator*() const { return atOther() ? other_->first + passed_ : std::countr_zero(bits_); }
    Iterator& operator++() {
      if (!atOther()) {
        bits_ &= bits_ - 1;
      } else if (other_->first + passed_++ == other_->last) {
        ++other_;
        passed_ = 0;
      }
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(const Iterator&) const = default;

   private:
    bool atOther() const { return other_ != end_ && (bits_ == 0 || other_->first < 0); }
    std::uint64_t bits_ = 0;
    const Run* other_ = nullptr;
    const Run* end_ = nullptr;
    int passed_ = 0;  // Of the run.
  };

  Candidates() = default;
  Candidates(std::initializer_list<int> values);
  /// Both ends are included.
  static Candidates range(int lowest, int highest);
  static Candidates fromBits(std::uint64_t bits) {
    Candidates result;
    result.bits_ = bits;
    return result;
  }

  /// The members from 0 to 63. They are all the members when fitsBits().
  std::uint64_t bits() const { return bits_; }
  bool fitsBits() const { return others_.empty(); }

  bool empty() const { return bits_ == 0 && others_.empty(); }
  int size() const {
    int count = bitCount(bits_);
    for (const Run run : others_) count += run.last - run.first + 1;
    return count;
  }
  /// Exactly one member is left.
  bool solved() const { return fitsBits() ? bits_ != 0 && (bits_ & (bits_ - 1)) == 0 : size() == 1; }
  bool contains(int value) const { return isBit(value) ? ((bits_ >> value) & 1U) != 0 : hasAnyIn({value, value}); }
  bool hasAnyIn(Run run) const;
  /// All the members, in as few runs as can be.
  std::vector<Run> runs() const;
  bool includes(const Candidates& subset) const { return (subset - *this).empty(); }
  /// min() and max() require a set that is not empty.
  int min() const { return *begin(); }
  int max() const {
    return !others_.empty() && (bits_ == 0 || others_.back().last > 0) ? others_.back().last
                                                                       : 63 - std::countl_zero(bits_);
  }

  void insert(int value) {
    if (isBit(value)) {
      bits_ |= std::uint64_t{1} << value;
    } else {
      insertOthers({value, value});
    }
  }

  Iterator begin() const { return {bits_, others_.data(), others_.data() + others_.size()}; }
  Iterator end() const { return {0, others_.data() + others_.size(), others_.data() + others_.size()}; }

  friend Candidates operator&(const Candidates& a, const Candidates& b) {
    Candidates result = fromBits(a.bits_ & b.bits_);
    if (!a.fitsBits()) result.others_ = a.othersWhere(b, true);
    return result;
  }
  friend Candidates operator-(const Candidates& a, const Candidates& b) {
    Candidates result = fromBits(a.bits_ & ~b.bits_);
    if (!a.fitsBits()) result.others_ = a.othersWhere(b, false);
    return result;
  }
  friend Candidates operator|(Candidates a, const Candidates& b) {
    a.bits_ |= b.bits_;
    for (const Run run : b.others_) a.insertOthers(run);
    return a;
  }
  bool operator==(const Candidates&) const = default;

 private:
  static bool isBit(int value) { return value >= 0 && value < 64; }
  void insertOthers(Run run);
  std::vector<Run> othersWhere(const Candidates& filter, bool contained) const;

  std::uint64_t bits_ = 0;
  std::vector<Run> others_;  // Sorted, with gaps between them.
};

}  // namespace framework
