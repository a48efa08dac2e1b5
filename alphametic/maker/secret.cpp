#include "alphametic/maker/secret.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {

namespace {

/// Two letters of a puzzle, and the sum of their digits.
struct LetterPair {
  Secret::Clue clue;
  int sum = 0;
};

std::vector<LetterPair> pairsIn(const Puzzle& puzzle, std::size_t number) {
  const SearchResult found = search(puzzle, {.keep = 1, .stopAfter = 2, .mostNodes = 10'000'000});
  if (!found.isUnique()) return {};
  const Assignment& digits = found.solutions.front();
  std::vector<int> open;
  for (int letter = 0; letter < puzzle.letterCount(); ++letter) {
    if (std::ranges::count(puzzle.givens, letter, &Given::letter) == 0) open.push_back(letter);
  }
  // Low digits go with high ones, since a very small or large sum would tell both.
  std::ranges::stable_sort(open, {}, [&](int letter) { return digits[letter]; });
  std::vector<LetterPair> pairs;
  for (std::size_t at = 0; at < open.size() / 2; ++at) {
    const auto [first, second] = std::minmax(open[at], open.rbegin()[static_cast<std::ptrdiff_t>(at)]);
    pairs.push_back({{number, first, second}, digits[first] + digits[second]});
  }
  return pairs;
}

std::vector<std::string> alphabetFor(const std::vector<Glyph>& message) {
  std::set<std::string> letters;
  for (const Glyph& glyph : message) {
    if (glyph.kind != Glyph::Kind::letter) continue;
    letters.insert(glyph.text);
    for (char latin = 'A'; glyph.text.size() == 1 && latin <= 'Z'; ++latin) letters.insert({latin});
  }
  return {letters.begin(), letters.end()};
}

}  // namespace

Secret encodeSecret(std::string_view message, std::span<const Puzzle> puzzles) {
  const std::vector<Glyph> glyphs = glyphsOf(trimmed(printable(message)));
  if (glyphs.size() > longestSecret)
    throw InputError(fmt::format("a secret message has at most {} characters", longestSecret));
  std::vector<std::vector<LetterPair>> sources;
  for (std::size_t at = 0; at < puzzles.size() && sources.size() < glyphs.size(); ++at) {
    if (auto pairs = pairsIn(puzzles[at], at); !pairs.empty()) sources.push_back(std::move(pairs));
  }
  Secret secret{{}, alphabetFor(glyphs)};
  std::size_t clues = 0;
  for (const Glyph& glyph : glyphs) {
    Secret::Character& place = secret.places.emplace_back(Secret::Character{glyph.text});
    if (glyph.kind != Glyph::Kind::letter) continue;
    if (sources.empty()) throw InputError("a secret message needs a puzzle with one solution and two letters to find");
    const std::vector<LetterPair>& pairs = sources[clues % sources.size()];
    auto [clue, sum] = pairs[clues++ / sources.size() % pairs.size()];
    clue.offset = static_cast<int>(std::ranges::find(secret.alphabet, glyph.text) - secret.alphabet.begin()) + 1 - sum;
    place.clue = clue;
  }
  return secret;
}

}  // namespace alphametic
