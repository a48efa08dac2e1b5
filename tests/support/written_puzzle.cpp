#include "tests/support/written_puzzle.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace alphametic::test {
namespace {

std::vector<std::string> piecesOf(const std::string& text, const std::string& separator) {
  std::vector<std::string> pieces;
  for (std::size_t from = 0; from <= text.size(); from += pieces.back().size() + separator.size())
    pieces.push_back(text.substr(from, text.find(separator, from) - from));
  return pieces;
}

struct Multiple {
  const Formula* word;
  std::int64_t times;
};

/// Nothing unless the formula only adds up words times written numbers.
std::optional<std::vector<Multiple>> multiplesIn(const Formula& formula, int base) {
  if (formula.isWord()) return std::vector<Multiple>{{&formula, 1}};
  auto last = multiplesIn(formula.parts.back(), base);
  auto first = formula.parts.size() == 1 ? std::vector<Multiple>{} : multiplesIn(formula.parts.front(), base);
  if (!first || !last || formula.sign == '/' || formula.sign == '^') return std::nullopt;
  if (formula.sign != '*') {
    for (const Multiple& term : *last) first->push_back({term.word, formula.sign == '-' ? -term.times : term.times});
    return first;
  }
  const auto isNumber = [](const std::vector<Multiple>& terms) {
    return terms.size() == 1 &&
           std::ranges::all_of(terms[0].word->cells, [](auto& cell) { return writtenDigit(cell).has_value(); });
  };
  if (!isNumber(*last)) first->swap(*last);
  if (!isNumber(*last)) return std::nullopt;
  std::int64_t number = 0;
  const auto& cells = last->front().word->cells;
  for (std::size_t place = cells.size(); place-- > 0;) number = number * base + writtenDigit(cells[place]).value_or(0);
  for (Multiple& term : *first) term.times *= number * last->front().times;
  return first;
}

/// Adds a word to the columns, `times` times and times the cell `by`.
void addWord(WrittenEquation& equation, const Formula& word, std::int64_t times, int shift = 0,
             const std::string& by = "1") {
  for (int place = 0; place < shift; ++place) equation.columns.try_emplace(place + 1);
  for (const std::string& cell : word.cells) {
    const auto digit = writtenDigit(cell);
    const auto factor = writtenDigit(by);
    const std::int64_t weight = times * digit.value_or(1) * factor.value_or(1);
    const std::string name = digit ? (factor ? "1" : by) : (factor ? cell : productName(cell, by));
    Weights& column = equation.columns[++shift];
    if (weight != 0) column[name] += weight;
  }
}

bool addAsProduct(WrittenEquation& equation, const Formula& work, const Formula& result, ZeroRule zeros) {
  if ((work.sign != '*' && work.sign != '/') || work.words().size() != 2 || !work.parts[0].isWord() ||
      !work.parts[1].isWord() || !result.isWord())
    return false;
  const Formula* number = &work.parts.front();
  const Formula* by = &work.parts.back();
  const Formula* product = &result;
  if (work.sign == '/') {
    const bool isFree = zeros == ZeroRule::leading || (zeros == ZeroRule::loneZero && by->cells.size() == 1);
    if (writtenDigit(by->cells.back()).value_or(isFree ? 0 : 1) == 0) return false;
    std::swap(number, product);
  }
  if (by->cells.size() != 1) std::swap(number, by);
  if (by->cells.size() != 1) return false;
  addWord(equation, *number, 1, 0, by->cells.front());
  addWord(equation, *product, -1);
  return true;
}

WrittenEquation inColumns(const Formula& left, const Formula& right, Options options) {
  WrittenEquation equation{{left, right, options.base}};
  const bool resultFirst = left.isWord() && !right.isWord();
  const Formula& work = resultFirst ? right : left;
  const Formula& result = resultFirst ? left : right;
  if (addAsProduct(equation, work, result, options.zeros)) return equation;
  const auto above = multiplesIn(work, options.base);
  const auto below = multiplesIn(result, options.base);
  if (!above || !below) return equation;
  const auto shifted = [&](std::int64_t times) {
    int shift = 0;
    for (; times != 0 && times % options.base == 0; times /= options.base) ++shift;
    return std::pair(times, shift);
  };
  // A difference is read upwards, so that its borrows count as carries.
  const bool isDifference = below->size() == 1 && shifted(below->front().times).first == 1 && above->size() > 1 &&
                            shifted(above->front().times).first == 1 &&
                            std::all_of(above->begin() + 1, above->end(), [](auto& term) { return term.times < 0; });
  for (const auto& [terms, sign] : {std::pair(&*above, isDifference ? -1 : 1), {&*below, isDifference ? 1 : -1}}) {
    for (const Multiple& term : *terms)
      addWord(equation, *term.word, sign * shifted(term.times).first, shifted(term.times).second);
  }
  return equation;
}

/// `words` are the product of the factors, the rows, and the total.
void addLongMultiplication(const std::vector<Formula>& words, Options options,
                           std::vector<WrittenEquation>& equations) {
  const Formula& factors = words.front();
  WrittenEquation total{{factors, words.back(), options.base}};
  addWord(total, words.back(), -1);
  total.figure = total.balance;
  total.firstOfFigure = equations.size();
  Formula sum{0, {}, {"0"}};
  for (int row = 0; row + 2 < std::ssize(words); ++row) {
    const Formula digit{0, {}, {factors.parts.back().cells.at(row)}};
    equations.push_back(inColumns({'*', {factors.parts.front(), digit}}, words[row + 1], options));
    addWord(total, words[row + 1], 1, row);
    Formula shift{0, {}, std::vector<std::string>(static_cast<std::size_t>(row), "0")};
    shift.cells.emplace_back("1");
    sum = {'+', {sum, {'*', {shift, words[row + 1]}}}};
  }
  total.rows = {sum, words.back(), options.base};
  equations.push_back(std::move(total));
}

/// The carries are named α to ω, α₂ to ω₂, and so on, through the equations in turn.
void addCarries(const std::map<std::string, int>& carries, int base, std::vector<WrittenEquation>& equations) {
  std::deque<std::pair<std::string, int>> named(carries.begin(), carries.end());
  std::ranges::stable_sort(named, {}, [](auto& carry) { return std::pair(carry.first.size(), carry.first.substr(2)); });
  for (WrittenEquation& equation : equations) {
    for (int column = 2; column <= std::ssize(equation.columns); ++column, named.pop_front()) {
      if (named.empty() || named.front().second != column) throw std::logic_error("the carries do not fit the columns");
      equation.columns.at(column)[named.front().first] = 1;
      equation.columns.at(column - 1)[named.front().first] = -base;
    }
  }
  if (!named.empty()) throw std::logic_error("a carry enters no column");
}

/// Without its last places. It is 0 if that leaves nothing.
Formula headOf(const Formula& word, std::size_t places) {
  if (places >= word.cells.size()) return {0, {}, {"0"}};
  return {0, {}, {word.cells.begin() + static_cast<std::ptrdiff_t>(places), word.cells.end()}};
}

Formula placeOf(const Formula& word, std::size_t place) { return {0, {}, {headOf(word, place).cells.front()}}; }

}  // namespace

void WrittenPuzzle::bind(const Formula& word, Options options) {
  const bool isBound =
      options.zeros == ZeroRule::none || (options.zeros == ZeroRule::loneZero && word.cells.size() > 1);
  if (isBound && !writtenDigit(word.cells.back())) neverZero.insert(word.cells.back());
}

void WrittenPuzzle::add(const Formula& left, const Formula& right, Options options) {
  equations.push_back(inColumns(left, right, options));
}

void WrittenPuzzle::takeStages(const std::array<Formula, 3>& operands, const std::vector<std::size_t>& places,
                               const std::vector<Formula>& rows, Options options) {
  const auto& [dividend, divisor, quotient] = operands;
  bool mayStartWithZero = false;
  for (std::size_t stage = 0; stage < places.size(); ++stage) {
    const bool isLast = stage + 1 == places.size();
    const std::size_t down = places[stage] - (isLast ? 0 : places[stage + 1]);
    const Formula from = stage == 0 ? headOf(dividend, places[0]) : rows[2 * stage - 1];
    const Formula digit = placeOf(quotient, places[stage]);
    const Formula& multiple = rows[2 * stage];
    const Formula& left = rows[2 * stage + 1];
    add({'*', {divisor, digit}}, multiple, options);
    add({'-', {from, multiple}}, headOf(left, down), options);
    if (isLast || left.cells.size() > 1)
      equations.back().leftOver = {headOf(left, isLast ? 0 : 1), divisor, options.base};
    for (std::size_t back = down; back-- > 0;) {
      const Formula above = placeOf(dividend, places[stage] - down + back);
      if (above.cells != placeOf(left, back).cells) add(above, placeOf(left, back), options);
    }
    // A row may start with 0 where the paper shows that it must.
    const bool takesNothing =
        multiple.cells.size() < divisor.cells.size() ||
        std::ranges::all_of(multiple.cells, [&](auto& cell) { return cell == digit.cells.front() || cell == "0"; });
    if (!takesNothing) bind(multiple, options);
    mayStartWithZero =
        !left.cells.back().starts_with('?') &&
        (from.cells == multiple.cells || left.cells.size() <= down || (takesNothing && mayStartWithZero));
    if (!mayStartWithZero && (!isLast || left.cells.size() > 1)) bind(left, options);
  }
}

void WrittenPuzzle::takeDivision(const std::string& figure, Options options, int& blanks) {
  const auto read = [&](const std::string& text) {
    Formula word = Formula::read(text, blanks);
    std::ranges::copy_if(word.cells, std::inserter(unknowns, unknowns.end()),
                         [](auto& cell) { return !writtenDigit(cell); });
    return word;
  };
  const std::size_t bracket = figure.find(" [");
  const std::vector<std::string> head = piecesOf(figure.substr(0, bracket), " ");
  const Formula dividend = read(head.at(0));
  const Formula divisor = read(head.at(2));
  const Formula quotient = read(head.at(4));
  for (const Formula* word : {&dividend, &divisor, &quotient}) bind(*word, options);
  // A blank that is brought down to a blank is the same blank.
  const auto readLeftOver = [&](const std::string& text, std::size_t place, std::size_t down) {
    Formula row;
    for (std::size_t back = text.size(); back-- > 0;) {
      const std::string above = back < down ? placeOf(dividend, place - down + back).cells.front() : "";
      const std::string cell = text.substr(text.size() - 1 - back, 1);
      row.cells.insert(row.cells.begin(), cell == "?" && above.starts_with('?') ? above : read(cell).cells.front());
    }
    return row;
  };
  std::vector<std::size_t> places;
  std::vector<Formula> rows;
  std::size_t place = quotient.cells.size();
  const std::vector<std::string> written = piecesOf(figure.substr(bracket + 2, figure.size() - bracket - 3), ", ");
  for (auto row = written.begin(); row != written.end() && written.size() > 1; ++row) {
    if (--place; *row != "-") {
      places.push_back(place);
      rows.push_back(read(*row++));
      const auto next = std::find_if(row + 1, written.end(), [](auto& later) { return later != "-"; });
      rows.push_back(readLeftOver(*row, place, static_cast<std::size_t>(next - row) - (next == written.end() ? 1 : 0)));
    } else if (quotient.cells[place] != "0") {
      add(placeOf(quotient, place), {0, {}, {"0"}}, options);
    }
  }
  if (written.size() == 1) {
    rows.push_back(read(written.front()));
    add({'+', {{'*', {quotient, divisor}}, rows.back()}}, dividend, options);
    equations.back().leftOver = {rows.back(), divisor, options.base};
    if (rows.back().cells.size() > 1) bind(rows.back(), options);
  }
  takeStages({dividend, divisor, quotient}, places, rows, options);
  equations.back().figure = {{'+', {{'*', {divisor, quotient}}, rows.back()}}, dividend, options.base};
}

bool WrittenPuzzle::takeSentence(const std::string& clause, int base) {
  if (auto condition = WrittenCondition::read(clause, base)) {
    std::ranges::copy(condition->letters(), std::inserter(unknowns, unknowns.end()));
    conditions.push_back(std::move(*condition));
    return true;
  }
  if (const std::string opening = "only digits "; clause.starts_with(opening)) {
    for (const std::string& run : piecesOf(clause.substr(opening.size()), ", ")) {
      for (int digit = std::stoi(run); digit <= std::stoi(piecesOf(run, " to ").back()); ++digit)
        onlyDigits.insert(digit);
    }
  }
  differing.letters = differing.letters && clause != "letters may repeat";
  differing.blanks = differing.blanks || clause == "all unknowns differ";
  return clause.find('=') == std::string::npos && clause.front() >= 'a' && clause.front() <= 'z';
}

WrittenPuzzle::WrittenPuzzle(const std::string& spelling, Options options, const std::map<std::string, int>& carries) {
  int blanks = 0;
  if (spelling.find("words may start with 0") != std::string::npos) options.zeros = ZeroRule::leading;
  for (std::string figure : piecesOf(spelling, "; ")) {
    if (takeSentence(figure, options.base)) continue;
    if (!unknowns.empty() && isLetterName(figure.substr(0, figure.find(" = "))) &&
        figure.find_first_not_of("0123456789", 4) == std::string::npos) {
      givens.emplace_back(figure.substr(0, 1), std::stoi(figure.substr(4)));
      continue;
    }
    if (figure.ends_with(']')) {
      const std::size_t first = equations.size();
      takeDivision(figure, options, blanks);
      equations.back().firstOfFigure = first;
      continue;
    }
    const bool isLong = std::erase(figure, '[') + std::erase(figure, ']') > 0;
    std::ranges::replace(figure, ',', '=');
    std::vector<Formula> sides;
    for (const std::string& side : piecesOf(figure, "=")) {
      for (const Formula* word : sides.emplace_back(Formula::read(side, blanks)).words()) {
        std::ranges::copy_if(word->cells, std::inserter(unknowns, unknowns.end()),
                             [](auto& cell) { return !writtenDigit(cell); });
        bind(*word, options);
      }
    }
    if (isLong) addLongMultiplication(sides, options, equations);
    // In a chain, every side is compared with the first that is one word.
    auto partner = std::ranges::find_if(sides, &Formula::isWord);
    if (partner == sides.end()) partner = sides.begin();
    for (auto side = sides.begin(); !isLong && side != sides.end(); ++side) {
      if (side != partner) equations.push_back(inColumns(*std::min(side, partner), *std::max(side, partner), options));
    }
  }
  addCarries(carries, options.base, equations);
}

}  // namespace alphametic::test
