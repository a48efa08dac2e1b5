#include "alphametic/game/dealer.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/maker/maker.hpp"
#include "alphametic/puzzle/spelling.hpp"

namespace alphametic {
namespace {

/// The same for A + B = C as for B + A = C.
std::multiset<std::string> wordSetOf(std::string_view spelling) {
  const std::vector<std::string_view> words = wordsOf(spelling);
  return {words.begin(), words.end()};
}

/// Sums that read as phrases come first, but for a beginner small ones matter even more. Then it goes by letters, and
/// by lines.
std::pair<int, std::pair<std::size_t, int>> turnAt(Level level, const LibraryEntry& entry) {
  constexpr std::size_t fewLetters = 6;
  const std::string letters = fmt::format("{}", fmt::join(wordsOf(entry.spelling), ""));
  const std::size_t count = std::set(letters.begin(), letters.end()).size();
  const int standing = (level == Level::words1 && count > fewLetters ? 2 : 0) + (entry.collection == "Phrases" ? 0 : 1);
  return {standing, {count, entry.lines}};
}

/// Enough words, drawn from some themes, for a few hundred sums.
WordList drawWords(std::vector<Theme> themes, std::size_t themeCount, Random& random) {
  constexpr std::size_t mostWords = 70;
  random.shuffle(themes);
  WordList all;
  for (std::size_t at = 0; at < std::min(themeCount, themes.size()); ++at) all.add(themes[at].words);
  std::vector<WordList::Entry> words = all.words();
  random.shuffle(words);
  WordList drawn;
  for (std::size_t at = 0; at < std::min(mostWords, words.size()); ++at) drawn.add(words[at].text);
  return drawn;
}

Puzzle newSum(int grade, const std::vector<Theme>& themes, const std::set<std::multiset<std::string>>& known,
              Random& random, const std::stop_token& stop) {
  constexpr std::size_t mostDraws = 200;
  constexpr std::size_t drawsPerTheme = 4;
  for (std::size_t draw = 0; draw < mostDraws && !stop.stop_requested(); ++draw) {
    // A sum reads best on one theme, so more are mixed in only as that fails.
    const Order order{drawWords(themes, 1 + draw / drawsPerTheme, random), {.stop = stop}, grade, grade};
    Finder finder(order.words, order.find);
    std::optional<MadePuzzle> made;
    for (auto task = finder.nextTask(); task && !made; task = finder.nextTask()) {
      finder.run(*task, [&](const WordSum& sum) {
        const std::string spelling = finder.spelling(sum);
        if (!known.contains(wordSetOf(spelling))) made = finishSum(order, spelling, stop);
        return !made;
      });
    }
    if (made) return std::move(made->puzzle);
  }
  throw InputError("no new puzzle could be made, as the bundled words are missing; install the program again");
}

}  // namespace

const Library& Dealer::library() { return library_ ? *library_ : library_.emplace(Library::loadBundled(folders_)); }

Deal Dealer::nextWords(Level level, const std::stop_token& stop) {
  constexpr std::size_t choices = 10;  // So that not everyone's first puzzle is the same.
  std::vector<const LibraryEntry*> fresh;
  for (const LibraryEntry& entry : library().entries) {
    if (entry.isShortSum && entry.grade == wordsGrade(level) && !met_.contains(entry.spelling)) fresh.push_back(&entry);
  }
  const auto turnOf = [&](const LibraryEntry* entry) { return turnAt(level, *entry); };
  std::ranges::stable_sort(fresh, {}, turnOf);
  // The choice is among those of the same standing as the first.
  if (!fresh.empty())
    std::erase_if(fresh, [&, first = turnOf(fresh.front()).first](const LibraryEntry* entry) {
      return turnOf(entry).first != first;
    });
  if (!fresh.empty()) return libraryDeal(level, *fresh[random_.below(std::min(choices, fresh.size()))]);

  std::set<std::multiset<std::string>> known;
  for (const std::string& spelling : met_) known.insert(wordSetOf(spelling));
  Deal deal = chosenDeal({}, newSum(wordsGrade(level), loadThemes(folders_), known, random_, stop));
  deal.level = level;
  return deal;
}

Deal Dealer::next(Level level, Day day, const std::stop_token& stop) {
  if (level == Level::daily) return dailyDeal(library(), day);
  if (hasMissingDigits(level)) {
    constexpr int mostDraws = 50;  // The narrowest kinds have only a few hundred puzzles.
    Deal deal = generatedDeal(level, random_, missing);
    for (int draw = 1; draw < mostDraws && !met_.insert(spell(deal.puzzle)).second; ++draw)
      deal = generatedDeal(level, random_, missing);
    return deal;
  }
  if (wordsGrade(level) == 0) return generatedDeal(level, random_);
  Deal deal = nextWords(level, stop);
  met_.insert(spell(deal.puzzle));
  return deal;
}

}  // namespace alphametic
