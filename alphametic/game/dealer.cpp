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
  std::ranges::stable_sort(fresh, {}, &LibraryEntry::lines);
  if (!fresh.empty()) return libraryDeal(level, *fresh[random_.below(std::min(choices, fresh.size()))]);

  std::set<std::multiset<std::string>> known;
  for (const std::string& spelling : met_) known.insert(wordSetOf(spelling));
  Deal deal = chosenDeal({}, newSum(wordsGrade(level), loadThemes(folders_), known, random_, stop));
  deal.level = level;
  return deal;
}

Deal Dealer::next(Level level, Day day, const std::stop_token& stop) {
  if (level == Level::daily) return dailyDeal(library(), day);
  if (wordsGrade(level) == 0) return generatedDeal(level, random_);
  Deal deal = nextWords(level, stop);
  met_.insert(spell(deal.puzzle));
  return deal;
}

}  // namespace alphametic
