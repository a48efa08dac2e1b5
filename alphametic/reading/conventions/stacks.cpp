// Stacked sums and long multiplications that have lost their lines or a sign, or whose rows are set out otherwise.

#include <algorithm>
#include <bit>

#include "alphametic/reading/conventions/respellings.hpp"

namespace alphametic::conventions {
namespace {

using Rows = std::vector<std::string>;

constexpr std::string_view rowMarks = "AaXxS9?*_";

/// The draft with other lines in place of one.
Draft withLines(Draft draft, std::size_t at, const Rows& rows) {
  const Draft lines(rows.begin(), rows.end());
  draft.insert(draft.erase(draft.begin() + static_cast<std::ptrdiff_t>(at)), lines.begin(), lines.end());
  return draft;
}

/// The rows of what stands between two rules of a flattened stack. Where every digit stands apart, only a sign or a
/// wider gap ends a row.
Rows rowsOf(const Line& part, bool isSpaced) {
  Rows rows;
  bool isOpen = false;
  const std::vector<Run> words = part.words();
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Run word = words[at];
    const char first = part.at(word.start);
    const bool mayBeTimes = first == '*' ? !isSpaced || part.has("AaS") : first == 'x' || (first == 'X' && !isSpaced);
    const bool isTimes = mayBeTimes && word.size == 1 && at > 0 && !isOpen && !part.has("+-T/");
    const bool isSign = isTimes || isAmong(first, "+-T/");
    const bool isLone = isSign && word.size == 1;
    const bool goesOn = isSpaced && !isSign && at > 0 && word.start == words[at - 1].end() + 1;
    if (rows.empty() || !(isOpen || goesOn || (isLone && at + 1 == words.size()))) rows.emplace_back();
    rows.back() += (isTimes ? "×" : part.text(word)) + ' ';
    isOpen = isLone;
  }
  return rows;
}

/// The ways to cut the digits of all partial products into rows, each as long as the multiplicand or one longer.
std::vector<Rows> waysToCut(const Line& digits, const Rows& factors) {
  constexpr std::size_t mostRows = 5;
  const std::size_t width = Line(factors.front()).count(rowMarks);
  const std::size_t rowCount = Line(factors.back()).count(rowMarks);
  const std::vector<Run> cells = digits.runsOf(rowMarks);
  std::vector<Rows> ways;
  for (unsigned longer = 0; rowCount <= mostRows && longer < 1U << rowCount; ++longer) {
    if (width == 0 || width * rowCount + static_cast<std::size_t>(std::popcount(longer)) != cells.size()) continue;
    Rows& rows = ways.emplace_back(rowCount);
    auto cell = cells.begin();
    for (std::size_t row = 0; row < rowCount; ++row) {
      for (std::size_t left = width + (longer >> row & 1U); left > 0; --left) rows[row] += digits.text(*cell++);
    }
  }
  return ways;
}

std::vector<Line> partsBetweenRules(const Line& line) {
  std::vector<Line> parts;
  std::size_t start = 0;
  for (const std::string_view stroke : {"-", "=", "_"}) {
    for (const Run rule : line.runsOf(stroke)) {
      if (rule.size < (stroke == "-" ? 2 : 3)) continue;
      parts.emplace_back(line.text({start, rule.start - start}));
      start = rule.end();
    }
    if (!parts.empty()) break;
  }
  parts.emplace_back(line.text({start, nowhere}));
  std::erase_if(parts, [](const Line& part) { return part.isEmpty(); });
  if (std::ranges::any_of(parts, [](const Line& part) { return part.has("=") || !part.has(rowMarks); })) return {};
  return parts;
}

/// The places of the lines of a long multiplication.
struct Working {
  std::size_t multiplicand = 0;
  std::size_t multiplier = 0;
  std::vector<std::size_t> rows;
};

std::optional<Working> workingOf(const Draft& draft) {
  const std::vector<std::size_t> lines = figureLines(draft);
  const auto isRule = [&](std::size_t at) { return draft[at].isRule(); };
  const auto first = std::find_if(lines.begin(), lines.end(), isRule);
  if (first == lines.begin() || first == lines.end()) return std::nullopt;
  const auto second = std::find_if(first + 1, lines.end(), isRule);
  if (second - first < 3 || lines.end() - second < 2) return std::nullopt;
  const auto isRow = [&](std::size_t at) { return draft[at].hasOnly("AaXxS9? +") && draft[at].has(cellMarks); };
  if (!std::all_of(first + 1, second, isRow)) return std::nullopt;
  return Working{first[first - lines.begin() > 1 ? -2 : -1], first[-1], {first + 1, second}};
}

}  // namespace

Respellings unflattened(const Draft& draft) {
  for (const std::size_t at : figureLines(draft)) {
    const std::vector<Line> parts = partsBetweenRules(draft[at]);
    if (parts.size() < 2 || parts.size() > 3) continue;
    const bool isSpaced = std::ranges::all_of(parts, [](const Line& part) {
      return std::ranges::all_of(part.runsOf(rowMarks), [](Run run) { return run.size == 1; });
    });
    const Rows top = rowsOf(parts.front(), isSpaced);
    const Line opening(top.front());
    const bool isLabelled = opening.has(")]") || (opening.has(".") && opening.words().size() == 1);
    if (isLabelled || (top.size() == 1 && !opening.has(operatorMarks))) continue;
    std::vector<Rows> middles{parts.size() == 3 ? rowsOf(parts[1], isSpaced) : Rows{}};
    if (isSpaced && top.size() == 2 && middles.front().size() == 1) middles = waysToCut(parts[1], top);
    Respellings ways;
    for (const Rows& middle : middles) {
      Rows rows = top;
      for (const Rows& group : {middle, isSpaced ? Rows{parts.back().text()} : rowsOf(parts.back(), false)}) {
        if (!group.empty()) rows.emplace_back("---");
        rows.insert(rows.end(), group.begin(), group.end());
      }
      ways.push_back({withLines(draft, at, rows), middles.size() == 1 ? Fit::certain : Fit::likely});
    }
    return ways;
  }
  return {};
}

Respellings shapesAsFirstRow(const Draft& draft) {
  const std::vector<std::size_t> lines = figureLines(draft);
  if (lines.size() < 3) return {};
  const Line& top = draft[lines.front()];
  const auto hasShapeBelow = [&](std::size_t at) { return draft[at].has("S"); };
  if (!top.has("S") || !top.hasOnly("AXS9? ") || draft[lines[1]].has("=+-*T/") ||
      std::any_of(lines.begin() + 1, lines.end(), hasShapeBelow)) {
    return {};
  }
  return {{withLines(draft, lines.front(), {"+" + top.text()}), Fit::likely}};
}

Respellings sumAsPartialProducts(const Draft& draft) {
  for (const std::size_t at : figureLines(draft)) {
    const Line& line = draft[at];
    const std::size_t end = std::min(line.outline().find_first_of(";,."), line.outline().size());
    Line chain(line.text({0, end}));
    if (const std::size_t x = chain.outline().find(" x "); x != nowhere) chain.replace({x + 1, 1}, "×");
    Rows words;
    std::string signs;
    for (const Run word : chain.runsOf(cellMarks)) {
      words.push_back(chain.text(word));
      signs += chain.after(word.end() - 1) == 'T' ? '*' : chain.after(word.end() - 1);
    }
    if (chain.count("*T+=") + 1 != words.size()) continue;
    if (words.size() < 5 || signs != "*=" + std::string(words.size() - 4, '+') + "= " || !chain.hasOnly("AaXxS9? *T+="))
      continue;
    if (words.size() - 3 > Line(words[1]).outline().size()) continue;
    Rows rows{words[0], " × " + words[1], "---"};
    rows.insert(rows.end(), words.begin() + 2, words.end() - 1);
    rows.insert(rows.end(), {"---", words.back(), line.text({end + 1, nowhere})});
    return {{withLines(draft, at, rows), Fit::likely}};
  }
  return {};
}

Respellings withTimesSign(const Draft& draft) {
  const auto working = workingOf(draft);
  if (!working || working->multiplicand == working->multiplier) return {};
  const Line& multiplier = draft[working->multiplier];
  const bool opensWithX =
      isAmong(multiplier.at(multiplier.first()), "xX") && multiplier.count(cellMarks) > working->rows.size();
  if (opensWithX || !multiplier.hasOnly("AaXxS9? ") || !draft[working->multiplicand].hasOnly("AaXxS9? ")) return {};
  Draft edited = draft;
  for (std::size_t at = 0; at < edited.size(); ++at) edited[at].replace({0, 0}, at == working->multiplier ? "×" : " ");
  return {{std::move(edited), multiplier.count(cellMarks) == working->rows.size() ? Fit::certain : Fit::likely}};
}

Respellings withoutPaddingLetter(const Draft& draft) {
  const auto working = workingOf(draft);
  if (!working) return {};
  Draft edited = draft;
  std::string letter;
  for (std::size_t shift = 1; shift < working->rows.size(); ++shift) {
    Line& row = edited[working->rows[shift]];
    for (std::size_t count = 0; count < shift; ++count) {
      const Run last{row.outline().find_last_of(cellMarks), 1};
      if (row.count(cellMarks) < 2 || !isAmong(row.at(last.start), "AaXS")) return {};
      if (!letter.empty() && letter != row.text(last)) return {};
      letter = row.text(last);
      row.replace(last, " ");
    }
  }
  edited.emplace_back(letter + " = 0");
  return {{std::move(edited), Fit::likely}};
}

Respellings withUnitsRowFirst(const Draft& draft) {
  const auto working = workingOf(draft);
  if (!working) return {};
  const std::vector<std::size_t>& rows = working->rows;
  const auto staysLeft = [&](std::size_t upper, std::size_t lower) {
    return draft[lower].last() <= draft[upper].last();
  };
  const bool isIndented =
      std::ranges::any_of(rows, [&](std::size_t at) { return draft[at].first() != draft[rows[0]].first(); });
  if (!isIndented || std::ranges::adjacent_find(rows, staysLeft) != rows.end()) return {};
  Draft edited = draft;
  for (std::size_t at = 0; at < rows.size(); ++at) edited[rows[at]] = draft[rows[rows.size() - 1 - at]];
  return {{std::move(edited), Fit::likely}};
}

}  // namespace alphametic::conventions
