#include <algorithm>
#include <numeric>
#include <set>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

using Parts = std::vector<ColumnSum::Part>;

/// Columns added or subtracted so that something cancels, tried out once few letters are left in the result.
class Combination final : public EquationRule {
 public:
  explicit Combination(const ColumnSum& sum)
      : EquationRule(sum.parts().size() == 2 ? technique::combine : technique::combineThree, sum) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    if (!isWorthTrying(board)) return std::nullopt;
    return tryOut(board, reasonFor(source().open(board), {}));
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    return !isWorthTrying(board) || narrowTo(board, source().open(board), removals);
  }

 private:
  static constexpr int mostCarries = 3;

  bool isWorthTrying(const Board& board) const {
    int letters = 0;
    int carries = 0;
    std::size_t cancelled = 0;
    for (const ColumnSum::NetTerm& term : source().terms()) {
      if (board[term.variable].solved()) continue;
      if (term.weight == 0) {
        ++cancelled;
      } else {
        ++(term.role == Unknown::Role::carry ? carries : letters);
      }
    }
    return letters <= mostTriedLetters && carries <= mostCarries && cancelled + 1 >= source().parts().size();
  }
};

/// Finds the combinations that a person might: small multiples that cancel a letter, or place values that cancel a
/// carry.
class Combiner {
 public:
  Combiner(const Structure& structure, const Block& block) : structure_(structure) {
    for (std::size_t index = block.firstColumn + block.columnCount; index-- > block.firstColumn;) {
      ColumnSum column(structure, {{index, 1}});
      if (!column.hasProduct() && column.terms().size() <= mostTerms && columns_.size() < mostColumns) {
        columns_.push_back(std::move(column));
      }
    }
  }

  void addTo(Rulebook& rules) {
    const std::vector<ColumnSum> pairs = extend(columns_);
    for (const ColumnSum& pair : pairs) rules.add<Combination>(pair);
    for (const ColumnSum& triple : extend(pairs)) rules.add<Combination>(triple);
  }

 private:
  static constexpr std::size_t mostTerms = 8;
  static constexpr std::size_t mostColumns = 14;

  std::vector<ColumnSum> extend(const std::vector<ColumnSum>& sums) {
    std::vector<ColumnSum> larger;
    for (const ColumnSum& sum : sums) {
      for (const ColumnSum& column : columns_) {
        const auto isIt = [&](const ColumnSum::Part& part) { return part.column == column.parts().front().column; };
        if (std::none_of(sum.parts().begin(), sum.parts().end(), isIt)) addCancelling(sum, column, larger);
      }
    }
    std::stable_sort(larger.begin(), larger.end(),
                     [](auto& a, auto& b) { return heaviest(a.parts()) < heaviest(b.parts()); });
    return larger;
  }

  void addCancelling(const ColumnSum& sum, const ColumnSum& column, std::vector<ColumnSum>& larger) {
    for (const ColumnSum::NetTerm& mine : sum.terms()) {
      for (const ColumnSum::NetTerm& theirs : column.terms()) {
        if (mine.variable != theirs.variable || mine.weight == 0 || theirs.weight == 0) continue;
        Parts parts = sum.parts();
        for (ColumnSum::Part& part : parts) part.times *= theirs.weight;
        parts.push_back({column.parts().front().column, -mine.weight});
        normalise(parts);
        if (isNatural(parts) && seen_.insert(parts).second) larger.emplace_back(structure_, std::move(parts));
      }
    }
  }

  /// Leftmost column first and positive, with no common factor.
  static void normalise(Parts& parts) {
    std::sort(parts.rbegin(), parts.rend());
    std::int64_t divisor = 0;
    for (const ColumnSum::Part& part : parts) divisor = std::gcd(divisor, part.times);
    if (parts.front().times < 0) divisor = -divisor;
    for (ColumnSum::Part& part : parts) part.times /= divisor;
  }

  static std::int64_t heaviest(const Parts& parts) {
    std::int64_t times = 0;
    for (const ColumnSum::Part& part : parts) times = std::max(times, std::abs(part.times));
    return times;
  }

  bool isNatural(const Parts& parts) const {
    const std::int64_t base = structure_.base();
    return std::all_of(parts.begin(), parts.end(), [&](const ColumnSum::Part& part) {
      const std::int64_t times = std::abs(part.times);
      return times <= 2 || times == base || times == base * base;
    });
  }

  const Structure& structure_;
  std::vector<ColumnSum> columns_;
  std::set<Parts> seen_;
};

}  // namespace

void addCombinations(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostBlocks = 16;
  for (std::size_t block = 0; block < std::min(mostBlocks, structure.blocks.size()); ++block) {
    Combiner(structure, structure.blocks[block]).addTo(rules);
  }
}

}  // namespace alphametic
