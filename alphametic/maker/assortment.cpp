#include "alphametic/maker/assortment.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <queue>
#include <set>

#include "alphametic/base/in_order.hpp"
#include "alphametic/base/random.hpp"
#include "alphametic/base/text.hpp"

namespace alphametic {
namespace {

std::set<int> lettersOfBoth(const WordList::Entry& first, const WordList::Entry& second) {
  std::set<int> letters(first.letters.begin(), first.letters.end());
  letters.insert(second.letters.begin(), second.letters.end());
  return letters;
}

std::string sumWithDrawnDigits(const WordList::Entry& first, const WordList::Entry& second) {
  const std::set<int> letters = lettersOfBoth(first, second);
  std::array<int, decimalDigits> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  const auto digitOf = [&](int letter) { return digits[std::distance(letters.begin(), letters.find(letter))]; };
  Random random(stableHash(first.text + second.text));
  do {
    random.shuffle(digits);
  } while (digitOf(first.letters.front()) == 0 || digitOf(second.letters.front()) == 0);

  mpz_class total;
  for (const WordList::Entry* word : {&first, &second}) {
    mpz_class value;
    for (const int letter : word->letters) value = value * decimalDigits + digitOf(letter);
    total += value;
  }
  return fmt::format("{} + {} = {}", first.text, second.text, total.get_str());
}

/// A few true sums of one word and another, with the total in digits: "IMPORTANT + PARROT = 123…". Long words leave too
/// few letters for a third word, and can be used no other way. A sum may have several solutions.
std::vector<std::string> sumsWithWrittenTotal(const WordList& list, std::size_t word, const FindOptions& options) {
  constexpr std::size_t mostSums = 8;
  if (options.result || options.fewestAddends > 2) return {};
  const std::vector<WordList::Entry>& words = list.words();
  // The list's own words come first, then long ones: a short partner leaves most of the word's digits in plain view.
  std::vector<std::pair<std::pair<bool, std::ptrdiff_t>, std::size_t>> partners;
  for (std::size_t other = 0; other < words.size(); ++other) {
    if ((other != word || options.repeats) && lettersOfBoth(words[word], words[other]).size() <= decimalDigits)
      partners.push_back({{other >= options.firstBorrowed, -std::ssize(words[other].letters)}, other});
  }
  std::ranges::sort(partners);
  partners.resize(std::min(partners.size(), mostSums));

  std::vector<std::string> sums;
  sums.reserve(partners.size());
  // In the list's order, so that two words that choose each other make the same sum.
  for (const auto& [rank, other] : partners)
    sums.push_back(sumWithDrawnDigits(words[std::min(word, other)], words[std::max(word, other)]));
  return sums;
}

/// Hands out puzzles so that each brings in the words that have been used least, short puzzles first.
class VariedOrder {
 public:
  /// Puzzles are numbered from 0 as they are added. A `handicap` of 1 weighs as much as a word that was used once.
  void add(std::string_view spelling, double handicap) {
    constexpr double perCharacter = 0.05;
    Item& item =
        items_.emplace_back(Item{{}, handicap + perCharacter * static_cast<double>(countCodePoints(spelling))});
    for (const std::string_view word : wordsOf(spelling)) item.uses.push_back(&uses_[std::string(word)]);
    waiting_.emplace(item.cost(), items_.size() - 1);
  }

  /// Each puzzle comes once.
  std::optional<std::size_t> next() {
    // Costs only rise, so a puzzle's is brought up to date only when it reaches the front.
    while (!waiting_.empty()) {
      const auto [cost, puzzle] = waiting_.top();
      waiting_.pop();
      const double now = items_[puzzle].cost();
      if (now <= cost) return puzzle;
      waiting_.emplace(now, puzzle);
    }
    return std::nullopt;
  }

  /// Counts the words of a puzzle as used.
  void use(std::size_t puzzle) {
    items_[puzzle].isUsed = true;
    for (int* uses : items_[puzzle].uses) ++*uses;
  }

  /// Hands out the puzzles that came but were not used once more.
  void retry() {
    waiting_ = {};
    for (std::size_t puzzle = 0; puzzle < items_.size(); ++puzzle) {
      if (!items_[puzzle].isUsed) waiting_.emplace(items_[puzzle].cost(), puzzle);
    }
  }

 private:
  struct Item {
    std::vector<int*> uses;  ///< Of each of its words, in `uses_`.
    double handicap = 0;
    bool isUsed = false;

    double cost() const {
      double total = handicap;
      for (const int* count : uses) total += *count;
      return total;
    }
  };
  using Ranked = std::pair<double, std::size_t>;

  std::vector<Item> items_;
  std::map<std::string, int> uses_;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> waiting_;
};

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
      return std::ranges::any_of(words, [&](std::string_view word) { return scarce.contains(word); });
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
      std::ranges::move(found.first, std::back_inserter(sums_));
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

std::vector<std::string_view> wordsOf(std::string_view spelling) {
  std::vector<std::string_view> words = split(spelling.substr(0, spelling.find(';')), " +-*/=[],");
  std::erase(words, std::string_view{});
  return words;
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
  std::ranges::stable_sort(chosen, {}, &LibraryEntry::grade);
  return chosen;
}

}  // namespace alphametic
