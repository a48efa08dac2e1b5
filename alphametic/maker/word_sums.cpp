#include "alphametic/maker/word_sums.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <optional>
#include <set>
#include <stop_token>
#include <utility>

#include "alphametic/base/random.hpp"

namespace alphametic {
namespace {

/// The user's words, and after them a theme's.
struct Stock {
  WordList list;
  std::size_t ownCount = 0;
  std::vector<PossibleSum> sums{};
  std::vector<double> cheapest = std::vector<double>(ownCount, writtenTotalCost);  ///< For each of the user's words.

  std::size_t lengthOf(std::size_t word) const { return list.words()[word].letters.size(); }
  double cost() const { return std::accumulate(cheapest.begin(), cheapest.end(), 0.0); }
  bool lacksSums() const { return std::ranges::count(cheapest, writtenTotalCost) > 0; }
};

/// Nothing if a filler is longer than it has to be: a long word needs one about as long, to make up the sum.
std::optional<double> costOf(const Stock& stock, const WordSum& sum) {
  constexpr std::size_t shortWord = 4;
  constexpr double perFiller = 1.5;
  std::size_t longestOwn = shortWord + 1;
  for (const std::size_t word : sum)
    longestOwn = word < stock.ownCount ? std::max(longestOwn, stock.lengthOf(word)) : longestOwn;
  double cost = static_cast<double>(sum.size()) - 3;
  for (const std::size_t word : sum) {
    if (word < stock.ownCount) continue;
    if (stock.lengthOf(word) > longestOwn) return std::nullopt;
    cost += perFiller + static_cast<double>(std::max(stock.lengthOf(word), shortWord) - shortWord);
  }
  return cost;
}

/// With `onlyLacking`, it keeps the sums of those words that have none yet.
void collect(Stock& stock, int addends, int fillers, bool onlyLacking, const std::stop_token& stop) {
  constexpr std::size_t mostPerWord = 150;
  const std::vector<double> before = stock.cheapest;
  std::vector<std::size_t> kept(stock.ownCount);
  Finder finder(stock.list, {.fewestAddends = addends,
                             .mostAddends = addends,
                             .severalSolutions = true,
                             .firstBorrowed = stock.ownCount,
                             .borrowedPerSum = fillers,
                             .stop = stop});
  const auto wants = [&](std::size_t word) {
    return word < stock.ownCount && kept[word] < mostPerWord && (!onlyLacking || before[word] == writtenTotalCost);
  };
  const auto keep = [&](const WordSum& sum) {
    const auto cost = std::ranges::any_of(sum, wants) ? costOf(stock, sum) : std::nullopt;
    if (!cost) return true;
    stock.sums.push_back({finder.spelling(sum), *cost});
    for (const std::size_t word : sum) {
      if (word >= stock.ownCount) continue;
      ++kept[word];
      stock.cheapest[word] = std::min(stock.cheapest[word], *cost);
    }
    return true;
  };
  for (auto task = finder.nextTask(); task && !stop.stop_requested(); task = finder.nextTask()) finder.run(*task, keep);
}

/// The user's words that have no sum yet, with all the fillers. Longer sums of the whole stock would take minutes.
void collectLonger(Stock& stock, const std::stop_token& stop) {
  constexpr std::size_t mostWords = 12;
  std::vector<std::size_t> lacking;
  Stock few;
  for (std::size_t word = 0; word < stock.list.words().size(); ++word) {
    const bool isLacking =
        word < stock.ownCount && stock.cheapest[word] == writtenTotalCost && lacking.size() < mostWords;
    if (isLacking) lacking.push_back(word);
    if (isLacking || word >= stock.ownCount) few.list.placeOf(stock.list.words()[word].text);
  }
  few.ownCount = lacking.size();
  few.cheapest.assign(lacking.size(), writtenTotalCost);
  collect(few, 3, 3, false, stop);
  std::ranges::move(few.sums, std::back_inserter(stock.sums));
  for (std::size_t at = 0; at < lacking.size(); ++at) stock.cheapest[lacking[at]] = few.cheapest[at];
}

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

/// "IMPORTANT + PARROT = 123…". A word with many letters leaves too few for two more words.
void addWrittenTotals(Stock& stock) {
  const std::vector<WordList::Entry>& words = stock.list.words();
  for (std::size_t word = 0; word < stock.ownCount; ++word) {
    for (std::size_t other = 0; other < words.size(); ++other) {
      if (other == word || lettersOfBoth(words[word], words[other]).size() > decimalDigits) continue;
      // A word that has a sum of words may yet need this, if that sum takes too many given digits.
      const auto cost = costOf(stock, {word, other, word});
      if (cost && (other > word || other >= stock.ownCount))
        stock.sums.push_back({sumWithDrawnDigits(words[word], words[other]), writtenTotalCost + *cost});
    }
  }
}

}  // namespace

WordSums findWordSums(const WordList& list, const std::vector<Theme>& fillers, const std::stop_token& stop) {
  constexpr std::size_t mostWords = 60;
  constexpr std::size_t fewWords = 25;
  WordSums found;
  WordList own;
  for (std::size_t word = 0; word < std::min(mostWords, list.words().size()); ++word)
    own.placeOf(found.words.emplace_back(list.words()[word].text));
  Stock alone{own, found.words.size()};
  collect(alone, 2, 0, false, stop);
  if (alone.ownCount <= fewWords) collect(alone, 3, 0, true, stop);

  Stock best = alone;
  for (const Theme& theme : alone.lacksSums() ? fillers : std::vector<Theme>{}) {
    Stock stock = alone;
    stock.list.add(theme.words);
    collect(stock, 2, 1, false, stop);
    collect(stock, 2, 2, false, stop);
    if (stock.lacksSums()) collectLonger(stock, stop);
    if (!found.theme.empty() && stock.cost() >= best.cost()) continue;
    best = std::move(stock);
    found.theme = theme.name;
  }
  addWrittenTotals(best);
  found.sums = std::move(best.sums);
  return found;
}

std::vector<Theme> fillersFor(const WordList& list, Fillers choice, const Folders& folders) {
  return choice == Fillers::always || (choice == Fillers::ifEnglish && isEnglish(list)) ? loadFillers(folders)
                                                                                        : std::vector<Theme>{};
}

}  // namespace alphametic
