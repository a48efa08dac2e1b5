#include "alphametic/maker/secret.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {

std::vector<SecretPlace> encodeSecret(std::string_view message, std::span<const Puzzle> puzzles) {
  const std::vector<Glyph> glyphs = glyphsOf(trimmed(printable(message)));
  if (glyphs.size() > longestSecret)
    throw InputError(fmt::format("a secret message has at most {} characters", longestSecret));
  if (glyphs.empty()) return {};
  std::vector<Assignment> solutions;
  for (const Puzzle& puzzle : puzzles) {
    const SearchResult found = search(puzzle, {.keep = 1, .stopAfter = 2, .mostNodes = 10'000'000});
    solutions.push_back(found.isUnique() && puzzle.distinctCount() > 0 ? found.solutions.front() : Assignment{});
  }

  std::vector<SecretPlace> places;
  std::vector<int> uses(puzzles.size());
  for (const Glyph& glyph : glyphs) {
    SecretPlace& place = places.emplace_back(
        SecretPlace{glyph.kind == Glyph::Kind::space ? " " : glyph.text, glyph.kind == Glyph::Kind::letter});
    std::pair<bool, int> least;
    for (std::size_t at = 0; at < puzzles.size() && place.isLetter; ++at) {
      const auto letter = solutions[at].empty() ? std::nullopt : findTyped(puzzles[at].letters, unfolded(glyph));
      if (!letter) continue;
      const std::pair cost{std::ranges::count(puzzles[at].givens, static_cast<int>(*letter), &Given::letter) > 0,
                           uses[at]};
      if (place.clue && cost >= least) continue;
      place.clue = {at, solutions[at][*letter]};
      least = cost;
    }
    if (place.clue) ++uses[place.clue->puzzle];
  }
  return places;
}

}  // namespace alphametic
