#include "tests/support/divisions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "alphametic/reading/reader.hpp"

namespace alphametic::test {

std::string WorkedDivision::spelling() const {
  std::vector<std::string> entries;
  std::size_t row = 0;
  for (std::size_t place = quotient.size(); place-- > 0;) {
    const bool hasRows = row < rows.size() && rows[row].place == place;
    entries.push_back(hasRows ? rows[row].cells + ", " + rows[row + 1].cells : "-");
    row += hasRows ? 2 : 0;
  }
  return fmt::format("{} / {} = {} [{}]", dividend, divisor, quotient, fmt::join(entries, ", "));
}

std::string WorkedDivision::stacked(Random& random) const {
  const auto pick = [&](std::initializer_list<std::string_view> choices) {
    return std::data(choices)[random.below(choices.size())];
  };
  const std::string_view gap = pick({"", "", " ", "\t"});
  const std::string_view stroke = gap == "\t" ? "" : pick({"", "-", "─", "_"});
  const std::string_view minus = pick({" ", "-", "−"});
  const auto line = [&](std::size_t place, std::string_view cells, std::string_view sign = " ") {
    std::string text;
    for (std::size_t left = divisor.size() + dividend.size() - place - cells.size(); left-- > 0;)
      text.append(" ").append(gap);
    text.append(sign).append(gap);
    for (const char cell : cells) text.append(1, cell).append(gap);
    return text + "\n";
  };
  const auto rule = [&] {
    std::string text;
    for (int count = 0; count < 12; ++count) text += stroke;
    return stroke.empty() ? text : text + "\n";
  };
  const bool isDutch = random.below(4) == 0;
  std::string text = isDutch ? "" : line(0, quotient) + rule();
  for (const char cell : divisor) text.append(1, cell).append(gap);
  text.append(isDutch ? "/" : pick({")", "|", "│", "⟌", "/"})).append(gap);
  for (const char cell : dividend) text.append(1, cell).append(gap);
  text += isDutch ? " \\ " + quotient + "\n" : "\n";
  for (std::size_t row = 0; row < rows.size(); row += 2)
    text += line(rows[row].place, rows[row].cells, minus) + rule() + line(rows[row + 1].place, rows[row + 1].cells);
  return text;
}

WorkedDivision workedDivision(Random& random, int base, int divisorLength, int quotientLength, int blanks, int digits) {
  std::string key = "ABCDEFGHIJKLMNOPQRSTUVWYZ";
  random.shuffle(key);
  const auto hide = [&](std::int64_t value) {
    std::string word;
    for (; value > 0 || word.empty(); value /= base) {
      const int roll = random.between(0, 99);
      const auto digit = static_cast<std::size_t>(value % base);
      word.insert(word.begin(),
                  roll < blanks ? '?' : (roll < blanks + digits ? static_cast<char>('0' + digit) : key[digit]));
    }
    return word;
  };
  const auto number = [&](int length) {
    std::int64_t value = random.between(1, base - 1);
    while (--length > 0) value = value * base + random.between(0, base - 1);
    return value;
  };
  const std::int64_t divisor = number(divisorLength);
  const std::int64_t quotient = number(quotientLength);
  std::int64_t left =
      divisor * quotient + (random.below(2) == 0 ? 0 : random.between(0, static_cast<int>(divisor) - 1));
  WorkedDivision worked{hide(left), hide(divisor), hide(quotient), {}};
  std::int64_t unit = 1;
  for (int place = 1; place < quotientLength; ++place) unit *= base;
  for (std::size_t place = worked.quotient.size(); place-- > 0; unit /= base) {
    const std::int64_t multiple = quotient / unit % base * divisor;
    if (multiple == 0) continue;
    if (!worked.rows.empty()) worked.rows.push_back({hide(left / unit), place});
    worked.rows.push_back({hide(multiple), place});
    left -= multiple * unit;
  }
  worked.rows.push_back({hide(left), 0});
  return worked;
}

Puzzle randomDivision(Random& random) {
  while (true) {
    const Options options{random.between(3, 6), static_cast<ZeroRule>(random.below(4) % 3)};
    const WorkedDivision worked = workedDivision(random, options.base, random.between(1, 2), random.between(1, 3),
                                                 random.between(0, 2) * 15, random.between(0, 2) * 20);
    std::string text = random.below(5) > 0 ? worked.spelling()
                                           : fmt::format("{} / {} = {} [{}]", worked.dividend, worked.divisor,
                                                         worked.quotient, worked.rows.back().cells);
    char& spoilt = text[random.below(text.size())];
    if (spoilt >= 'A' && spoilt <= 'Z') spoilt = worked.dividend.front();
    if (random.below(6) == 0) text += fmt::format("; {0} + 1 = 1 + {0}", worked.divisor);
    try {
      Puzzle puzzle = readPuzzle(text, options);
      if (puzzle.unknownCount() <= 7 && puzzle.blankCount <= 4) return puzzle;
    } catch (const InputError&) {
      continue;  // The spoilt letter was one that is brought down.
    }
  }
}

bool isTrueDivision(const Puzzle& puzzle, const LongDivision& figure, const Assignment& digits) {
  const int base = puzzle.options.base;
  const auto valueOf = [&](const Word& word) {
    std::int64_t value = 0;
    for (const Cell cell : word) value = value * base + puzzle.digitOf(cell, digits);
    return value;
  };
  const std::int64_t divisor = valueOf(figure.divisor);
  std::int64_t left = valueOf(figure.dividend);
  if (divisor == 0 || valueOf(figure.quotient) != left / divisor || valueOf(figure.rows.back()) != left % divisor)
    return false;
  for (std::size_t stage = 0; stage < figure.places.size(); ++stage) {
    std::int64_t unit = 1;
    for (std::size_t place = 0; place < figure.places[stage]; ++place) unit *= base;
    const std::int64_t times = left / unit / divisor;
    if (times >= base || valueOf(figure.rows[2 * stage]) != times * divisor ||
        (stage > 0 && valueOf(figure.rows[2 * stage - 1]) != left / unit))
      return false;
    left -= times * divisor * unit;
  }
  // Which words the zero rule binds is tested by examples.
  const auto isZero = [&](int unknown) { return digits[unknown] == 0; };
  return (figure.places.empty() || left < divisor) && std::ranges::none_of(leadingUnknowns(puzzle), isZero);
}

}  // namespace alphametic::test
