#include "alphametic/reading/division_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/puzzle/division.hpp"
#include "alphametic/reading/division_list.hpp"
#include "alphametic/reading/division_pieces.hpp"
#include "alphametic/search/search.hpp"

// Each way to understand a written division is spelt on one line, put in its place in the text, and read literally.

namespace alphametic {
namespace {

using Places = std::vector<std::size_t>;
constexpr std::size_t mostPlacings = 200;
constexpr std::uint64_t nodesForDivision = 40'000'000;
constexpr int mostDivisions = 6;

std::optional<Figures> readDivisions(std::string_view text, const Setting& setting, int count);

std::vector<WrittenCell> cellsOf(const WrittenDivision& written) {
  std::vector<WrittenNumber> numbers{written.dividend, written.divisor, written.result.quotient,
                                     written.result.remainder};
  numbers.insert(numbers.end(), written.rows.begin(), written.rows.end());
  if (numbers.size() > limits::words) throw InputError(limits::tooManyWords, numbers.back().place);
  std::vector<WrittenCell> cells;
  for (const WrittenNumber& number : numbers) {
    if (number.size() > limits::wordLength)
      throw InputError(fmt::format("this word has {} characters: the limit is 200", number.size()), number.place);
    cells.insert(cells.end(), number.cells.begin(), number.cells.end());
  }
  return cells;
}

/// Which of a division's x may be blanks.
enum class Crosses : std::uint8_t { none, small, all };

/// An x, or a shape that is as often a blank as a letter.
bool isCross(const WrittenCell& cell) {
  return std::string_view("X Х ★ ☆ ● ○ ◯").find(cell.text) != std::string_view::npos;
}

Crosses crossesIn(const std::vector<WrittenCell>& cells) {
  const auto count = static_cast<std::size_t>(std::ranges::count_if(cells, isCross));
  const auto isSmallCross = [](const WrittenCell& cell) { return cell.wasLowerCase && isCross(cell); };
  const auto small = std::ranges::count_if(cells, isSmallCross);
  if (small > 0 && small == std::ranges::count_if(cells, &WrittenCell::wasLowerCase)) return Crosses::small;
  return count * 3 >= cells.size() ? Crosses::all : Crosses::none;
}

/// The ways to give `count` rows to digits of the quotient, so that the other digits can be 0.
void addPlacings(const Word& quotient, std::size_t count, Places& places, Word& rowless, std::vector<Places>& placings,
                 int& triesLeft) {
  const std::size_t done = places.size() + rowless.size();
  if (--triesLeft < 0 || quotient.size() - done < count - places.size()) return;
  if (done == quotient.size()) return placings.push_back(places);
  if (places.size() < count) {
    places.push_back(quotient.size() - 1 - done);
    addPlacings(quotient, count, places, rowless, placings, triesLeft);
    places.pop_back();
  }
  rowless.push_back(quotient[done]);
  if (canAllBeZero(rowless) && (!places.empty() || quotient[done].isDigit()))
    addPlacings(quotient, count, places, rowless, placings, triesLeft);
  rowless.pop_back();
}

/// One understanding of the cells of a written division, and the readings that its layout allows.
class DivisionReading {
 public:
  struct Outcome {
    std::optional<Figures> figures{};
    std::optional<InputError> error{};
    bool hasSolution = false;  ///< Also if it has several readings, or is too hard to tell.
  };

  DivisionReading(std::string_view text, const WrittenDivision& written, const Setting& setting, Crosses blanks,
                  int count)
      : text_(text), written_(written), setting_(setting), blanks_(blanks), count_(count), folding_(setting.folding) {
    const auto isTurkishCell = [](const WrittenCell& cell) { return isTurkish(cell.text); };
    if (folding_ == Folding::usual && std::ranges::any_of(cellsOf(written), isTurkishCell)) folding_ = Folding::turkish;
  }

  Outcome read() && {
    try {
      Outcome outcome = choose(draft());
      if (outcome.figures) outcome.figures->notes.insert(outcome.figures->notes.begin(), notes_.begin(), notes_.end());
      return outcome;
    } catch (const InputError& error) {
      return {std::nullopt, error};
    }
  }

 private:
  Word wordOf(const WrittenNumber& number) {
    Word word;
    for (const WrittenCell& cell : number.cells) {
      const char sign = cell.text.front();
      const bool isBlankCross =
          isCross(cell) && (blanks_ == Crosses::all || (blanks_ == Crosses::small && cell.wasLowerCase));
      if (isBlankCross || std::string_view("?*_.").find(sign) != std::string_view::npos) {
        word.push_back({Cell::Kind::blank, 0});
        const std::string note = fmt::format("“{}” is read as a blank", cell.wasLowerCase ? "x" : cell.text);
        if (sign != '?' && std::ranges::find(notes_, note) == notes_.end()) notes_.push_back(note);
      } else if (sign >= '0' && sign <= '9') {
        word.push_back({Cell::Kind::digit, sign - '0'});
      } else {
        const std::string letter = folded(cell.text, folding_);
        word.push_back(
            {Cell::Kind::letter, static_cast<int>(std::ranges::find(names_.letters, letter) - names_.letters.begin())});
        if (word.back().index == names_.letterCount()) names_.letters.push_back(letter);
      }
    }
    return word;
  }

  /// With no places yet, and perhaps without its quotient or its remainder.
  LongDivision draft() {
    LongDivision figure{wordOf(written_.dividend), wordOf(written_.divisor), wordOf(written_.result.quotient), {}, {}};
    for (const WrittenNumber& row : written_.rows) figure.rows.push_back(wordOf(row));
    const Word stated = wordOf(written_.result.remainder);
    if (stated.empty()) return figure;
    if (figure.rows.empty() || figure.rows.size() % 2 == 1) figure.rows.push_back(stated);
    Word& last = figure.rows.back();
    for (std::size_t at = 0; last.size() == stated.size() && at < last.size(); ++at) {
      if (last[at].kind == Cell::Kind::blank) last[at] = stated[at];
    }
    const auto agree = [](Cell inRow, Cell inResult) {
      return inRow == inResult || inResult.kind == Cell::Kind::blank;
    };
    if (std::ranges::equal(last, stated, agree)) return figure;
    throw InputError(fmt::format("row {} of the division, {}, is not the remainder that is stated, {}",
                                 figure.rows.size(), spell(last, asWritten(names_)), spell(stated, asWritten(names_))),
                     placeOfRow(figure.rows.size() - 1));
  }

  Place placeOfRow(std::size_t row) const { return written_.rows[std::min(row, written_.rows.size() - 1)].place; }

  /// The places at which the rows that are taken away end, if the rows are lined up under the dividend.
  std::optional<Places> indentedPlaces() const {
    const std::vector<WrittenNumber>& rows = written_.rows;
    const std::vector<WrittenCell>& dividend = written_.dividend.cells;
    const auto isAtMargin = [&](const WrittenNumber& row) {
      return row.cells.front().across == rows.front().cells.front().across;
    };
    if (!written_.isStacked || std::ranges::all_of(rows, isAtMargin)) return std::nullopt;
    Places places;
    for (std::size_t row = 0; row < rows.size(); row += 2) {
      const int end = rows[row].cells.back().across;
      const auto above = std::ranges::find(dividend, end, &WrittenCell::across);
      if (above == dividend.end() || (row > 0 && rows[row - 1].cells.back().across != end)) return std::nullopt;
      places.push_back(static_cast<std::size_t>(dividend.end() - above) - 1);
      if (row > 0 && places.back() >= places[places.size() - 2]) return std::nullopt;
    }
    return places;
  }

  /// Every way to place the rows, each with a quotient of blanks if it has none.
  std::vector<LongDivision> placed(LongDivision figure) const {
    const std::size_t count = (figure.rows.size() + 1) / 2;
    std::vector<Word> quotients{figure.quotient};
    if (figure.quotient.empty()) {
      // The first row is taken from as many digits as it has, or from one more.
      const std::size_t spare = figure.dividend.size() - std::min(figure.dividend.size(), figure.rows.front().size());
      quotients = {Word(spare + 1, {Cell::Kind::blank, 0}), Word(spare, {Cell::Kind::blank, 0})};
    }
    if (const std::size_t digits = quotients.front().size(); count > digits) {
      throw InputError(fmt::format("row {} of the division is one too many: the quotient has only {} digit{}",
                                   2 * digits + 1, digits, digits == 1 ? "" : "s"),
                       placeOfRow(2 * digits));
    }
    std::vector<LongDivision> ways;
    int triesLeft = 20'000;
    for (const Word& quotient : quotients) {
      std::vector<Places> placings;
      Places places;
      Word rowless;
      addPlacings(quotient, count, places, rowless, placings, triesLeft);
      for (Places& placing : placings)
        ways.push_back({figure.dividend, figure.divisor, quotient, figure.rows, std::move(placing)});
    }
    if (const auto shown = indentedPlaces(); shown && (triesLeft < 0 || ways.size() > mostPlacings)) {
      if (figure.quotient.empty()) figure.quotient.assign(shown->front() + 1, {Cell::Kind::blank, 0});
      figure.places = *shown;
      if (shown->front() < figure.quotient.size()) return {figure};
    }
    if (triesLeft < 0 || ways.size() > mostPlacings) failAsAmbiguous({});
    if (!ways.empty()) return ways;
    // The misfit of any placing then says what is missing.
    figure.quotient = quotients.front();
    while (figure.places.size() < count) figure.places.push_back(figure.quotient.size() - 1 - figure.places.size());
    return {figure};
  }

  [[noreturn]] void failAsAmbiguous(const std::vector<std::string>& spellings) const {
    throw InputError(
        fmt::format("this division is ambiguous: its rows can be read in several ways. Line them up under the "
                    "dividend, and write the quotient and the remainder{}{}",
                    spellings.empty() ? "" : ", or write ", fmt::join(spellings, " or ")),
        placeOfRow(0));
  }

  Figures figuresWith(const std::string& spelling, bool isOnlyWay) const {
    const std::string_view source = written_.source;
    const auto start = static_cast<std::size_t>(source.data() - text_.data());
    const std::string_view rest = text_.substr(start + source.size());
    // The lines keep their numbers, for the sake of errors further down.
    const std::size_t lineEnd = std::min(rest.find('\n'), rest.size());
    const std::string text = fmt::format("{}{}{}{}{}", text_.substr(0, start), spelling, rest.substr(0, lineEnd),
                                         std::string(static_cast<std::size_t>(std::ranges::count(source, '\n')), '\n'),
                                         rest.substr(lineEnd));
    auto more = isOnlyWay && count_ + 1 < mostDivisions ? readDivisions(text, setting_, count_ + 1) : std::nullopt;
    return more ? std::move(*more) : Figures{readLiterally(text, setting_)};
  }

  Outcome outcomeOf(const std::string& spelling, std::size_t rivals = 1) const {
    Figures figures = figuresWith(spelling, rivals == 1);
    const bool hasSolution = mayHaveSolution(figures.puzzle, nodesForDivision / rivals);
    return {std::move(figures), std::nullopt, hasSolution};
  }

  /// The one way that has a solution; failing that, the first that fits, or the first misfit.
  Outcome bestOf(const std::vector<LongDivision>& ways) const {
    Outcome best;
    std::vector<std::string> solvable;
    for (const LongDivision& way : ways) {
      if (const auto misfit = misfitOf(way, asWritten(names_))) {
        if (!best.error && !best.figures)
          best.error =
              InputError(misfit->cause, misfit->row ? placeOfRow(*misfit->row) : written_.result.quotient.place);
        continue;
      }
      const std::string spelling = spell(way, asWritten(names_));
      Outcome outcome = outcomeOf(spelling, ways.size());
      if (outcome.hasSolution) solvable.push_back(spelling);
      if (outcome.hasSolution || !best.figures) best = std::move(outcome);
      if (solvable.size() == 3) break;
    }
    try {
      if (solvable.size() > 1) failAsAmbiguous(solvable);
    } catch (const InputError& error) {
      return {std::nullopt, error, true};
    }
    return best;
  }

  /// A remainder that is left out is 0. Where the last rows show that it is not, it becomes blanks.
  Outcome bestWithRemainder(std::vector<LongDivision> ways) const {
    const std::vector<Word> rows = ways.front().rows;
    if (rows.size() % 2 == 0) return bestOf(ways);
    for (LongDivision& way : ways) way.rows.push_back({Cell{}});
    Outcome exact = bestOf(ways);
    const bool looksExact = std::ranges::count(rows.back(), Cell::Kind::blank, &Cell::kind) > 0 &&
                            (rows.size() == 1 || rows.back().size() == rows[rows.size() - 2].size());
    if (exact.hasSolution || looksExact || ways.size() * ways.front().divisor.size() > mostPlacings) return exact;
    std::vector<LongDivision> inexact;
    for (LongDivision& way : ways) {
      for (std::size_t length = 1; length <= way.divisor.size(); ++length) {
        way.rows.back().assign(length, {Cell::Kind::blank, 0});
        inexact.push_back(way);
      }
    }
    Outcome outcome = bestOf(inexact);
    if (outcome.figures)
      outcome.figures->notes.emplace_back("the remainder is left out and is not 0, so it is read as blanks");
    return outcome.hasSolution ? outcome : exact;
  }

  Outcome choose(const LongDivision& figure) const {
    const CellSpeller cell = asWritten(names_);
    if (figure.rows.empty())
      return outcomeOf(fmt::format("{} / {} = {}", spell(figure.dividend, cell), spell(figure.divisor, cell),
                                   spell(figure.quotient, cell)));
    if (written_.rows.empty()) return bestOf({figure});
    const std::vector<LongDivision> ways = placed(figure);
    const auto shown = std::ranges::find(ways, indentedPlaces().value_or(Places{}), &LongDivision::places);
    if (shown == ways.end() || ways.size() == 1) return bestWithRemainder(ways);
    Outcome asShown = bestWithRemainder({*shown});
    if (asShown.hasSolution) return asShown;
    Outcome other = bestWithRemainder(ways);
    if (!other.hasSolution || !other.figures) return asShown;
    other.figures->notes.emplace_back(
        "the division has no solution as it is indented, so its rows are moved to where it has one");
    return other;
  }

  std::string_view text_;
  const WrittenDivision& written_;
  const Setting& setting_;
  Crosses blanks_;
  int count_;  ///< Of the text's divisions before this one.
  Folding folding_;
  Puzzle names_;  ///< Only its letters are used.
  std::vector<std::string> notes_;
};

/// Nothing if the text cannot be read literally at all.
std::optional<bool> hasLiteralSolution(std::string_view text, const Setting& setting) {
  try {
    return mayHaveSolution(readLiterally(text, setting), nodesForDivision);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<WrittenDivision> findDivision(std::string_view text) {
  // Most texts are sums, and a batch has many.
  if (isAscii(text) && text.find_first_of("/:)]|") == std::string_view::npos) return std::nullopt;
  auto stacked = findStackedDivision(text);
  return stacked ? stacked : findDivisionOnOneLine(text);
}

std::optional<Figures> readDivisions(std::string_view text, const Setting& setting, int count) {
  using Claim = WrittenDivision::Claim;
  const auto written = findDivision(text);
  if (!written) return std::nullopt;
  const auto literal = written->claim == Claim::certain ? std::nullopt : hasLiteralSolution(text, setting);
  if (literal.value_or(false)) return std::nullopt;

  const std::vector<WrittenCell> cells = cellsOf(*written);
  auto outcome = DivisionReading(text, *written, setting, Crosses::none, count).read();
  if (const Crosses blanks = crossesIn(cells); blanks != Crosses::none && !outcome.hasSolution) {
    auto other = DivisionReading(text, *written, setting, blanks, count).read();
    const bool isSkeleton = static_cast<std::size_t>(std::ranges::count_if(cells, isCross)) * 2 > cells.size();
    if (other.hasSolution || isSkeleton) outcome = std::move(other);
  }
  if (written->claim == Claim::tentative && !outcome.hasSolution) return std::nullopt;
  if (outcome.error) throw InputError(*outcome.error);
  if (literal.has_value() && outcome.figures)
    outcome.figures->notes.insert(outcome.figures->notes.begin(),
                                  "as equations this has no solution, so it is read as a division");
  return std::move(outcome.figures);
}

}  // namespace

std::optional<Figures> readDivision(std::string_view text, const Setting& setting) {
  return readDivisions(text, setting, 0);
}

bool isDivisionLine(std::string_view line) {
  const auto written = findDivisionOnOneLine(line);
  if (line.ends_with('.')) line.remove_suffix(1);
  return written && written->source == trimmed(line);
}

bool showsDivision(std::string_view text, const Setting& setting) try {
  const auto written = findDivision(text);
  if (!written || written->claim == WrittenDivision::Claim::tentative) return false;
  return written->claim == WrittenDivision::Claim::certain || !hasLiteralSolution(text, setting).value_or(false);
} catch (const InputError&) {
  return true;  // Only a certain division is at fault.
}

}  // namespace alphametic
