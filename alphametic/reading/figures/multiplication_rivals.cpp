// Which digit of the multiplier each row of a long multiplication belongs to.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/puzzle/division.hpp"
#include "alphametic/reading/figures/rivals.hpp"

namespace alphametic::reading {
namespace {

using Use = Standing::Use;
/// For each written row, the place of its digit; units are 0.
using Shifts = std::vector<std::size_t>;

/// The ways to leave rows out, so that their digits can all be 0.
std::vector<Shifts> possibleShifts(const Word& multiplier, std::size_t rowCount) {
  constexpr std::size_t mostWays = 32;
  std::vector<Shifts> ways;
  std::vector<char> hasRow(multiplier.size() - 1, 0);  // The leading digit always has one.
  std::fill_n(hasRow.begin(), rowCount - 1, 1);
  int triesLeft = 5000;
  do {
    Shifts shifts;
    Word rowless;
    for (std::size_t place = 0; place < hasRow.size(); ++place)
      hasRow[place] != 0 ? shifts.push_back(place) : rowless.push_back(cellAt(multiplier, place));
    shifts.push_back(hasRow.size());
    if (canAllBeZero(rowless)) ways.push_back(std::move(shifts));
  } while (ways.size() < mostWays && --triesLeft > 0 && std::prev_permutation(hasRow.begin(), hasRow.end()));
  return ways;
}

/// What the rows' right edges show, if the factors and the product are lined up as on paper.
Shifts indentedShifts(Run words) {
  const auto edgeOf = [](const Token& word) { return word.cells.back().across; };
  const Token& product = words.back();
  const int pitch = product.isSingle() ? 1 : edgeOf(product) - product.cells.rbegin()[1].across;
  if (edgeOf(words[0]) != edgeOf(product) || edgeOf(words[1]) != edgeOf(product) || pitch < 1) return {};
  Shifts shifts;
  for (const Token& row : words.subspan(2, words.size() - 3)) {
    const int gap = edgeOf(product) - edgeOf(row);
    if (gap < 0 || gap % pitch != 0) return {};
    shifts.push_back(static_cast<std::size_t>(gap / pitch));
  }
  return shifts;
}

/// A row that is left out becomes 0. Nothing unless each shifted row ends in the padding, if there is any.
std::optional<LongMultiplication> placed(LongMultiplication figure, const Shifts& shifts, const Word& padding) {
  std::vector<Word> rows(figure.multiplier.size(), Word(1));
  for (std::size_t at = 0; at < shifts.size(); ++at) {
    Word& row = rows[shifts[at]] = figure.rows[at];
    for (std::size_t left = padding.empty() ? 0 : shifts[at]; left > 0; --left, row.pop_back()) {
      if (row.size() < 2 || row.back() != padding.front()) return std::nullopt;
    }
  }
  figure.rows = std::move(rows);
  return figure;
}

}  // namespace

void addMultiplication(Tokens words, const Standing& standing, Alphabet& alphabet, Rivals& rivals) {
  LongMultiplication figure{alphabet.wordOf(words[0]), alphabet.wordOf(words[1]), {}, alphabet.wordOf(words.back())};
  for (Token& row : std::span(words).subspan(2, words.size() - 3)) {
    // A small x after a row of capitals only holds the place that the row is shifted by.
    while (row.cells.size() > 1 && !row.cells[0].isSmall && row.cells.back().isSmall && row.cells.back().isX())
      row.cells.pop_back();
    figure.rows.push_back(alphabet.wordOf(row));
  }
  std::vector<Shifts> ways = figure.rows.size() <= figure.multiplier.size()
                                 ? possibleShifts(figure.multiplier, figure.rows.size())
                                 : std::vector<Shifts>{};
  if (ways.empty())
    throw InputError(fmt::format("the multiplier has {} digits, but there are {} rows of partial products",
                                 figure.multiplier.size(), figure.rows.size()),
                     words.rbegin()[1].place);

  const auto add = [&](const Shifts& shifts, const Word& padding, const Standing& rank) {
    const bool isLetter = !padding.empty() && !padding.front().isDigit();
    if (auto way = placed(figure, shifts, padding))
      rivals.all.push_back(
          {{std::move(*way)}, isLetter ? std::vector<Given>{{padding.front().index, 0}} : std::vector<Given>{}, rank});
  };
  const Shifts shown = indentedShifts(words);
  if (std::ranges::count(ways, shown) > 0) return add(shown, {}, standing);
  const Cell last = figure.rows.back().back();
  for (const Shifts& shifts : ways) {
    add(shifts, {}, standing);
    if (last == Cell{}) add(shifts, {last}, standing);
    if (last.kind == Cell::Kind::letter)
      add(shifts, {last},
          standing.beyond(1, Use::ifSolvable, "the letter that ends a shifted row is read as a 0 that pads it"));
  }
  if (std::ranges::count(ways, Shifts(shown.rbegin(), shown.rend())) > 0)
    add(shown, {},
        standing.beyond(-1, Use::ifSolvable,
                        "the first partial product is read as that of the multiplier’s first digit"));
}

}  // namespace alphametic::reading
