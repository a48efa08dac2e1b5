#include "alphametic/maker/assortment.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "alphametic/maker/variety.hpp"
#include "alphametic/search/in_order.hpp"

namespace alphametic {
namespace {

/// The sums that an assortment is chosen from.
class Supply {
 public:
  struct Sum {
    std::string spelling;
    int borrowed = 0;
    bool takesGivens = false;
  };

  Supply(const Order& order, std::function<void(double progress)> report) : order_(order), report_(std::move(report)) {
    FindOptions options = order.find;
    options.severalSolutions = order.addGivens;
    collect(options, [](std::string_view) { return true; });
    if (options.borrowedPerSum != 1) return;

    const std::set<std::string_view> scarce = scarceWords();
    if (scarce.empty()) return;
    const auto hasScarceWord = [&](std::string_view spelling) {
      const std::vector<std::string_view> words = wordsOf(spelling);
      return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return scarce.contains(word); });
    };
    std::erase_if(sums_, [&](const Sum& sum) { return hasScarceWord(sum.spelling); });
    options.severalSolutions = true;
    collect(options, hasScarceWord);
    options.borrowedPerSum = 2;
    options.mostAddends = options.fewestAddends;  // Longer sums with two borrowed words would take minutes to try.
    collect(options, hasScarceWord);
  }

  const std::vector<Sum>& sums() const { return sums_; }

 private:
  static constexpr double mostRounds = 3;

  void collect(FindOptions options, const std::function<bool(std::string_view)>& isWanted) {
    constexpr std::size_t mostPerRound = 100'000;
    std::stop_source enough;
    const std::stop_callback passOn(order_.find.stop, [&] { enough.request_stop(); });
    options.stop = enough.get_token();
    const std::size_t most = sums_.size() + mostPerRound;
    Finder finder(order_.words, options);
    const auto work = [&](const FindTask& task) {
      std::vector<Sum> found;
      finder.run(task, [&](const WordSum& sum) {
        if (std::string spelling = finder.spelling(sum); isWanted(spelling))
          found.push_back({std::move(spelling), options.borrowedPerSum, options.severalSolutions});
        return found.size() < mostPerRound;
      });
      return std::pair{std::move(found), task.progress};
    };
    const auto keep = [&](std::pair<std::vector<Sum>, double> found) {
      if (sums_.size() >= most) return;
      std::move(found.first.begin(), found.first.end(), std::back_inserter(sums_));
      if (sums_.size() >= most) enough.request_stop();
      report_((roundsDone_ + found.second) / mostRounds);
    };
    runInOrder(
        options.threads, [&] { return finder.nextTask(); }, work, keep);
    ++roundsDone_;
  }

  /// The order's own words that are in too few sums for an easy one to be likely among them.
  std::set<std::string_view> scarceWords() const {
    constexpr int plenty = 100;
    std::map<std::string_view, int> sumsWith;
    for (const Sum& sum : sums_) {
      for (const std::string_view word : wordsOf(sum.spelling)) ++sumsWith[word];
    }
    std::set<std::string_view> scarce;
    for (const WordList::Entry& word : std::span(order_.words.words()).first(order_.find.firstBorrowed)) {
      if (sumsWith[word.text] < plenty) scarce.insert(word.text);
    }
    return scarce;
  }

  const Order& order_;
  std::function<void(double)> report_;
  std::vector<Sum> sums_;
  int roundsDone_ = 0;
};

}  // namespace

std::uint64_t makeAssortment(const Order& order, const std::function<void(Made)>& deliver) {
  constexpr int mostTriesPerGrade = 4000;
  constexpr double perBorrowedWord = 1.5;
  const Supply supply(order, [&](double progress) { deliver({{}, 0, progress / 2}); });
  VariedOrder variety;
  for (const Supply::Sum& sum : supply.sums()) variety.add(sum.spelling, perBorrowedWord * sum.borrowed);

  Order one = order;
  one.rated = true;
  std::uint64_t total = 0;
  for (one.hardest = order.easiest; one.hardest <= order.hardest; ++one.hardest) {
    // Each grade takes half of what is left, since easy puzzles are the scarce and wanted ones.
    const std::uint64_t goal = one.hardest == order.hardest ? order.limit : total + (order.limit - total + 1) / 2;
    variety.retry();
    for (int tries = 0; tries < mostTriesPerGrade && total < goal && !order.find.stop.stop_requested(); ++tries) {
      const auto next = variety.next();
      if (!next) break;
      one.addGivens = supply.sums()[*next].takesGivens;
      auto puzzle = finishSum(one, supply.sums()[*next].spelling, order.find.stop);
      if (!puzzle) continue;
      variety.use(*next);
      deliver({{std::move(*puzzle)}, 1, 0.5 + 0.5 * static_cast<double>(++total) / static_cast<double>(order.limit)});
    }
  }
  return total;
}

}  // namespace alphametic
