// Which digit of the quotient each row of a division belongs to, and what a part that is left out must be.

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/division.hpp"
#include "alphametic/reading/figures/division_rows.hpp"
#include "alphametic/reading/figures/rivals.hpp"

namespace alphametic::reading {
namespace {

using Use = Standing::Use;
using Places = std::vector<std::size_t>;

constexpr std::size_t mostPlacings = 200;
constexpr Cell anyBlank{Cell::Kind::blank, 0};

/// Adds the ways to give `count` rows to digits of the quotient, so that the other digits can be 0.
void addPlacings(LongDivision& figure, std::size_t count, Word& rowless, std::vector<LongDivision>& ways,
                 int& triesLeft) {
  const Word& quotient = figure.quotient;
  Places& places = figure.places;
  const std::size_t done = places.size() + rowless.size();
  if (--triesLeft < 0 || quotient.size() - done < count - places.size() || ways.size() > mostPlacings) return;
  if (done == quotient.size()) return ways.push_back(figure);
  if (places.size() < count) {
    places.push_back(quotient.size() - 1 - done);
    addPlacings(figure, count, rowless, ways, triesLeft);
    places.pop_back();
  }
  rowless.push_back(quotient[done]);
  if (canAllBeZero(rowless) && (!places.empty() || quotient[done].isDigit()))
    addPlacings(figure, count, rowless, ways, triesLeft);
  rowless.pop_back();
}

class DivisionReader {
 public:
  DivisionReader(const WrittenDivision& written, Alphabet& alphabet, Rivals& rivals)
      : written_(written), alphabet_(alphabet), rivals_(rivals) {}

  void add(const Standing& standing) {
    const LongDivision figure = draft();
    if (figure.rows.empty()) {
      const Expression left{
          {Operation::word, figure.dividend}, {Operation::word, figure.divisor}, {Operation::divide, {}}};
      return rivals_.all.push_back({{Equation{{left, {{Operation::word, figure.quotient}}}}}, {}, standing});
    }
    if (written_.rows.empty()) return addIfItFits(figure, standing);
    const Places shown = indentedPlaces();
    const std::vector<LongDivision> ways = placings(figure, shown);
    const auto asShown = std::ranges::find(ways, shown, &LongDivision::places);
    if (asShown != ways.end()) addWithRemainder(*asShown, standing, ways.size());
    for (const LongDivision& way : ways) {
      if (asShown == ways.end()) {
        addWithRemainder(way, standing, ways.size());
      } else if (&way != &*asShown) {
        addWithRemainder(
            way,
            standing.beyond(
                2, Use::ifSolvable,
                "the division has no solution as it is indented, so its rows are moved to where it has one"),
            ways.size());
      }
    }
  }

 private:
  Place placeOfRow(std::size_t row) const { return written_.rows[std::min(row, written_.rows.size() - 1)].place; }

  /// With no places yet, and perhaps without its quotient or its remainder.
  LongDivision draft() {
    if (written_.rows.size() > limits::words) throw InputError(limits::tooManyWords, written_.rows.back().place);
    LongDivision figure{alphabet_.wordOf(written_.dividend),
                        alphabet_.wordOf(written_.divisor),
                        alphabet_.wordOf(written_.quotient),
                        {},
                        {}};
    for (const Token& row : written_.rows) figure.rows.push_back(alphabet_.wordOf(row));
    const Word stated = alphabet_.wordOf(written_.remainder);
    if (stated.empty()) return figure;
    if (figure.rows.empty() || figure.rows.size() % 2 == 1) figure.rows.push_back(stated);
    Word& last = figure.rows.back();
    for (std::size_t at = 0; last.size() == stated.size() && at < last.size(); ++at) {
      if (last[at] == anyBlank) last[at] = stated[at];
    }
    if (std::ranges::equal(last, stated,
                           [](Cell inRow, Cell inResult) { return inRow == inResult || inResult == anyBlank; }))
      return figure;
    const CellSpeller cell = asWritten(alphabet_.puzzle);
    throw InputError(fmt::format("row {} of the division, {}, is not the remainder that is stated, {}",
                                 figure.rows.size(), spell(last, cell), spell(stated, cell)),
                     placeOfRow(figure.rows.size() - 1));
  }

  /// The places at which the rows that are taken away end, if the rows are lined up under the dividend.
  Places indentedPlaces() const {
    const Tokens& rows = written_.rows;
    const std::vector<Symbol>& dividend = written_.dividend.cells;
    const auto isAtMargin = [&](const Token& row) {
      return row.cells.front().across == rows.front().cells.front().across;
    };
    if (!written_.isStacked || std::ranges::all_of(rows, isAtMargin)) return {};
    Places places;
    for (std::size_t row = 0; row < rows.size(); row += 2) {
      const int end = rows[row].cells.back().across;
      const auto above = std::ranges::find(dividend, end, &Symbol::across);
      if (above == dividend.end() || (row > 0 && rows[row - 1].cells.back().across != end)) return {};
      places.push_back(static_cast<std::size_t>(dividend.end() - above) - 1);
      if (row > 0 && places.back() >= places[places.size() - 2]) return {};
    }
    return places;
  }

  /// Every way to place the rows, each with a quotient of blanks if it has none. Never empty.
  std::vector<LongDivision> placings(LongDivision figure, const Places& shown) const {
    const std::size_t count = (figure.rows.size() + 1) / 2;
    std::vector<Word> quotients{figure.quotient};
    if (figure.quotient.empty()) {
      // The first row is taken from as many digits as it has, or from one more.
      const std::size_t spare = figure.dividend.size() - std::min(figure.dividend.size(), figure.rows.front().size());
      quotients = {Word(spare + 1, anyBlank), Word(spare, anyBlank)};
    }
    if (const std::size_t digits = quotients.front().size(); count > digits)
      throw InputError(fmt::format("row {} of the division is one too many: the quotient has only {} digit{}",
                                   2 * digits + 1, digits, digits == 1 ? "" : "s"),
                       placeOfRow(2 * digits));
    std::vector<LongDivision> ways;
    int triesLeft = 20'000;
    for (const Word& quotient : quotients) {
      LongDivision way{figure.dividend, figure.divisor, quotient, figure.rows, {}};
      Word rowless;
      addPlacings(way, count, rowless, ways, triesLeft);
    }
    if (triesLeft < 0 || ways.size() > mostPlacings) {
      if (figure.quotient.empty() && !shown.empty()) figure.quotient.assign(shown.front() + 1, anyBlank);
      figure.places = shown;
      if (!shown.empty() && shown.front() < figure.quotient.size()) return {figure};
      throw InputError("this division is ambiguous: line its rows up under the dividend, and write the quotient",
                       placeOfRow(0));
    }
    if (!ways.empty()) return ways;
    // The misfit of any placing then says what is missing.
    figure.quotient = quotients.front();
    while (figure.places.size() < count) figure.places.push_back(figure.quotient.size() - 1 - figure.places.size());
    return {figure};
  }

  void addIfItFits(const LongDivision& figure, const Standing& standing) {
    rivals_.attempt([&] {
      if (const auto misfit = misfitOf(figure, asWritten(alphabet_.puzzle)))
        throw InputError(misfit->cause, misfit->row ? placeOfRow(*misfit->row) : written_.quotient.place);
      rivals_.all.push_back({{figure}, {}, standing});
    });
  }

  /// A remainder that is left out is 0. Where the last rows show that it is not, it becomes blanks.
  void addWithRemainder(LongDivision way, const Standing& standing, std::size_t wayCount) {
    const std::vector<Word> rows = way.rows;
    if (rows.size() % 2 == 1) way.rows.emplace_back(1);
    addIfItFits(way, standing);
    const bool looksExact = std::ranges::count(rows.back(), anyBlank) > 0 &&
                            (rows.size() == 1 || rows.back().size() == rows.rbegin()[1].size());
    if (rows.size() % 2 == 0 || looksExact || wayCount * way.divisor.size() > mostPlacings) return;
    for (std::size_t length = 1; length <= way.divisor.size(); ++length) {
      way.rows.back().assign(length, anyBlank);
      addIfItFits(
          way, standing.beyond(1, Use::ifSolvable, "the remainder is left out and is not 0, so it is read as blanks"));
    }
  }

  const WrittenDivision& written_;
  Alphabet& alphabet_;
  Rivals& rivals_;
};

/// With its points as blanks.
std::vector<Symbol*> cellsOf(WrittenDivision& division) {
  std::vector<Symbol*> cells;
  const auto take = [&](Token& word) {
    word.blankPoints();
    for (Symbol& cell : word.cells) cells.push_back(&cell);
  };
  for (Token* word : {&division.dividend, &division.divisor, &division.quotient, &division.remainder}) take(*word);
  std::ranges::for_each(division.rows, take);
  return cells;
}

}  // namespace

void addDivision(const WrittenDivision& written, const Standing& standing, Alphabet& alphabet, Rivals& rivals) {
  WrittenDivision division = written;
  const std::vector<Symbol*> cells = cellsOf(division);
  Standing noted = standing;
  for (Symbol* cell : cells) {
    if (noted.notes.empty() && cell->text.find_first_of("*._") == 0)
      noted.notes.push_back(fmt::format("“{}” is read as a blank", cell->text));
  }
  // An x, a star or a ring is as often a blank as a letter. A skeleton has little else.
  const auto isCross = [](const Symbol* cell) {
    return std::string_view("X Х ★ ☆ ● ○ ◯").find(cell->text) != std::string_view::npos;
  };
  const auto crosses = static_cast<std::size_t>(std::ranges::count_if(cells, isCross));
  const auto small = std::ranges::count_if(cells, &Symbol::isSmall);
  const bool areSmall =
      small > 0 && small == std::ranges::count_if(cells, [&](auto* cell) { return cell->isSmall && isCross(cell); });
  const bool isSkeleton = crosses * 2 > cells.size();
  rivals.attempt([&] {
    DivisionReader(division, alphabet, rivals).add(noted.beyond(0, isSkeleton ? Use::ifSolvable : Use::always));
  });
  if (!areSmall && crosses * 3 < cells.size()) return;
  const Symbol cross = **std::ranges::find_if(cells, isCross);
  for (Symbol* cell : cells) {
    if (isCross(cell) && (!areSmall || cell->isSmall)) *cell = {Symbol::Kind::blank, "?", cell->across};
  }
  DivisionReader(division, alphabet, rivals)
      .add(noted.beyond(4, isSkeleton ? Use::always : Use::ifSolvable,
                        fmt::format("“{}” is read as a blank", areSmall ? "x" : cross.text)));
}

LongDivision listedDivision(Run tokens, Alphabet& alphabet) {
  constexpr std::size_t first = 6;
  LongDivision figure{alphabet.wordOf(tokens[0]), alphabet.wordOf(tokens[2]), alphabet.wordOf(tokens[4]), {}, {}};
  const auto fail = [&](const Token& token) {
    throw InputError(
        fmt::format("the list of a division's rows goes wrong at row {}: for each digit of the quotient, give "
                    "the row that is taken away and the row that is left, or “-” if the digit is 0",
                    figure.rows.size() + 1),
        token.place);
  };
  const bool isShort = tokens.size() == first + 2 && tokens[first].isWord();
  std::vector<Place> rowPlaces;
  std::size_t digitsLeft = figure.quotient.size();
  for (std::size_t at = first; at < tokens.size(); at += 2) {
    const Token& entry = tokens[at];
    const bool opensDigit = figure.rows.size() % 2 == 0;
    if (!(entry.isWord() || (opensDigit && entry.text == "-")) || (opensDigit && digitsLeft-- == 0) ||
        tokenAt(tokens, at + 1).text != (at + 2 == tokens.size() ? "]" : ","))
      fail(entry);
    if (!entry.isWord()) continue;
    if (opensDigit && !isShort) figure.places.push_back(digitsLeft);
    rowPlaces.push_back(entry.place);
    figure.rows.push_back(alphabet.wordOf(entry));
  }
  if (!isShort && (digitsLeft > 0 || figure.rows.empty() || figure.rows.size() % 2 == 1)) fail(tokens.back());
  if (const auto misfit = misfitOf(figure, asWritten(alphabet.puzzle)))
    throw InputError(misfit->cause, misfit->row ? rowPlaces[*misfit->row] : tokens[4].place);
  return figure;
}

}  // namespace alphametic::reading
