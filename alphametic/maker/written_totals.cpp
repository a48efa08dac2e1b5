#include "alphametic/maker/written_totals.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <set>

#include "alphametic/base/random.hpp"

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

}  // namespace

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
  std::sort(partners.begin(), partners.end());
  partners.resize(std::min(partners.size(), mostSums));

  std::vector<std::string> sums;
  sums.reserve(partners.size());
  // In the list's order, so that two words that choose each other make the same sum.
  for (const auto& [rank, other] : partners)
    sums.push_back(sumWithDrawnDigits(words[std::min(word, other)], words[std::max(word, other)]));
  return sums;
}

}  // namespace alphametic
