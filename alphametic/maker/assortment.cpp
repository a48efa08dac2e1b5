#include "alphametic/maker/assortment.hpp"

#include <algorithm>
#include <set>

#include "alphametic/base/in_order.hpp"
#include "alphametic/maker/variety.hpp"
#include "alphametic/maker/written_totals.hpp"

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
    if (options.borrowedPerSum == 1) helpScarceWords(options);
    addWrittenTotals();
  }

  const std::vector<Sum>& sums() const { return sums_; }

 private:
  static constexpr double mostRounds = 3;

  /// Words that are in too few sums for an easy one to be likely among them get given digits and more company.
  void helpScarceWords(FindOptions options) {
    constexpr int plenty = 100;
    std::set<std::string_view> scarce;
    for (const std::size_t word : ownWordsInFewerSumsThan(plenty)) scarce.insert(order_.words.words()[word].text);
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

  void addWrittenTotals() {
    constexpr int aFew = 5;
    constexpr std::size_t mostWords = 100;  // Each is tried with the whole list.
    std::vector<std::size_t> lonely = ownWordsInFewerSumsThan(aFew);
    lonely.resize(std::min(lonely.size(), mostWords));
    std::set<std::string> spellings;
    for (const std::size_t word : lonely) {
      if (order_.find.stop.stop_requested()) return;
      for (std::string& sum : sumsWithWrittenTotal(order_.words, word, order_.find)) spellings.insert(std::move(sum));
    }
    // As unwelcome as two borrowed words.
    for (const std::string& spelling : spellings) sums_.push_back({spelling, 2, true});
  }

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

  std::vector<std::size_t> ownWordsInFewerSumsThan(int enough) const {
    std::map<std::string_view, int> sumsWith;
    for (const Sum& sum : sums_) {
      for (const std::string_view word : wordsOf(sum.spelling)) ++sumsWith[word];
    }
    const std::vector<WordList::Entry>& words = order_.words.words();
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < std::min(words.size(), order_.find.firstBorrowed); ++place) {
      if (sumsWith[words[place].text] < enough) places.push_back(place);
    }
    return places;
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
