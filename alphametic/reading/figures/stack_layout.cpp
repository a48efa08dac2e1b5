// Which lines are the rows of a stack, and which are the headings and sentences around it.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/reading/figures/written.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

bool isOperator(const Token& token) { return token.is(Kind::sign) || token.is(Kind::equals); }

/// A line as it would be as a row.
struct Row {
  Run tokens{};  ///< Without its label and its remark. Empty for a rule.
  bool isRule = false;
  bool isLabelled = false;
  std::size_t asideLength = 0;

  bool opensWithSign() const {
    return isOperator(tokenAt(tokens, 0)) || (tokens.size() > 1 && tokens[0].isX() && tokens[0].hasSmall());
  }
  bool endsWithSign() const { return !tokens.empty() && isOperator(tokens.back()) && tokens.back().text != "!"; }
  bool hasEquals() const { return hasKind(tokens, Kind::equals); }
  bool multiplies() const {
    const auto isTimes = [](const Token& token) {
      return token.isAmong("× * x") || (token.text.starts_with('x') && token.cells[0].isSmall);
    };
    return anyOf(tokens, isTimes);
  }
  std::size_t width() const {
    std::size_t cells = 0;
    for (const Token& token : tokens) cells += token.isAmong("* **") ? token.text.size() : token.cells.size();
    return cells;
  }
  int rightEdge() const {
    const auto word = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.isWord(); });
    return word == tokens.rend() ? -1 : word->cells.back().across;
  }
};

/// Nothing for a line of prose, or for a whole equation.
std::optional<Row> rowOf(const Line& line) {
  if (line.isRule) return Row{{}, true};
  const std::size_t label = labelLength(line.tokens);
  const bool isLabel =
      label > 0 && (label < line.tokens.size() || line.tokens.front().isWordy() || line.tokens.back().text == ")");
  Row row{Run(line.tokens).subspan(isLabel ? label : 0), false, isLabel};
  const auto aside = std::ranges::find_if(
      row.tokens, [](const Token& token) { return token.is(Kind::punctuation) && token.text == "("; });
  row.asideLength = static_cast<std::size_t>(row.tokens.end() - aside);
  row.tokens = {row.tokens.begin(), aside};
  if (row.tokens.empty()) return std::nullopt;
  for (std::size_t at = 0; at < row.tokens.size(); ++at) {
    const Token& token = row.tokens[at];
    const Token& next = tokenAt(row.tokens, at + 1);
    const bool isApart =
        token.isWord() && next.isWord() && !(token.isSingle() && next.isSingle()) && !token.isX() && !next.isX();
    const bool isArithmetic = token.isWord() || isOperator(token) || token.is(Kind::open) || token.is(Kind::close) ||
                              token.isAmong(". ...") ||
                              (token.is(Kind::other) && token.isAttached && next.isAttached && next.isInCapitals()) ||
                              (token.isAmong(", ;") && at + 1 == row.tokens.size());
    if (isApart || !isArithmetic || (isHyphen(row.tokens, at) && row.tokens.front().hasCapital())) return std::nullopt;
  }
  return row;
}

class StackFinder {
 public:
  StackFinder(Lines lines, bool takesBareRows) : lines_(lines), takesBareRows_(takesBareRows) {
    for (const Line& line : lines) {
      const std::optional<Row> row = rowOf(line);
      isRow_.push_back(row.has_value());
      rows_.push_back(row.value_or(Row{}));
    }
  }

  std::vector<Block> all() && {
    std::vector<Block> blocks;
    for (std::size_t first = 0; first < rows_.size();) {
      std::size_t result = first;
      while (isAboveResult(result, first)) ++result;
      std::optional<Block> block = result > first ? stackOf(first, result) : std::nullopt;
      first = block ? block->end : std::max(result, first + 1);
      if (block) blocks.push_back(std::move(*block));
    }
    return blocks;
  }

 private:
  bool isNumberRow(std::size_t at) const {
    return at < rows_.size() && isRow_[at] && !rows_[at].isRule && !rows_[at].isLabelled;
  }
  bool isRuleRow(std::size_t at) const { return at < rows_.size() && rows_[at].isRule; }
  bool isPlainRow(std::size_t at) const { return isNumberRow(at) && !rows_[at].hasEquals() && !lines_[at].followsGap; }

  /// Whether a line goes on with the rows from `first`, and holds neither a rule nor "=".
  bool isAboveResult(std::size_t at, std::size_t first) const {
    if (at == rows_.size() || !isRow_[at] || rows_[at].isRule || rows_[at].hasEquals()) return false;
    if (at == first) return true;
    const bool isTied = rows_[at].opensWithSign() || rows_[at - 1].endsWithSign();
    return !rows_[at].isLabelled && rows_[at - 1].asideLength == 0 && (isTied || !lines_[at].followsGap);
  }

  /// The rows from `first` are followed by a rule, a line with "=", or nothing, at `result`.
  std::optional<Block> stackOf(std::size_t first, std::size_t result) const {
    std::size_t end = result;
    if (isRuleRow(result)) {
      end = isNumberRow(result + 1) ? endBelow(first, result) : result;
    } else if (isNumberRow(result) && rows_[result].hasEquals() &&
               (rows_[result].opensWithSign() || rows_[result - 1].endsWithSign() ||
                rows_[result].tokens.back().is(Kind::equals))) {
      end = result + (rows_[result].endsWithSign() && isNumberRow(result + 1) ? 2 : 1);
    }
    while (first + 1 < end && first < result && isHeading(first, result, end)) ++first;
    const Lines taken = lines_.subspan(first, end - first);
    const auto anyLine = [&](auto test) {
      return std::ranges::any_of(taken, [&](const Line& line) { return anyOf(line.tokens, test); });
    };
    const bool isOneNumber =
        result == first + 1 && !hasKind(rows_[first].tokens.subspan(1), Kind::sign) && !rows_[first].multiplies();
    if (first == result || (isOneNumber && (isRuleRow(result) || end == result) && !rows_[first].opensWithSign()))
      return std::nullopt;
    if (end == result && !isRuleRow(result)) {
      const bool isList = rows_[end - 1].opensWithSign() && rows_[end - 1].tokens[0].text != "*";
      const Row& second = rows_[first + (end > first + 1 ? 1 : 0)];
      const bool hasSigns =
          anyLine([](auto& token) { return isOperator(token) && !token.isAmong("* **"); }) ||
          (second.multiplies() && (anyOf(second.tokens, &Token::hasUnknown) || !hasAmong(second.tokens, "* **")));
      if (end - first < 3 || isList ||
          !anyLine([](auto& token) { return token.hasUnknown() || token.isAmong("* **"); }) ||
          !(hasSigns || takesBareRows_))
        return std::nullopt;
    }
    WrittenStack stack;
    for (std::size_t at = first; at < end; ++at)
      stack.rows.emplace_back(rows_[at].tokens.begin(), rows_[at].tokens.end());
    if (end == result && isRuleRow(result)) {
      if (!anyLine(isOperator)) return std::nullopt;
      throw InputError("the result is missing: write it below the rule", lines_[result].tokens.front().place);
    }
    return Block{std::move(stack), first, end, rows_[end - 1].asideLength};
  }

  /// A running stack and a long multiplication go on below their first rule.
  std::size_t endBelow(std::size_t first, std::size_t rule) const {
    const Row& last = rows_[rule - 1];
    const bool isProduct =
        last.multiplies() || (rule > first + 1 && rows_[rule - 2].endsWithSign() && rows_[rule - 2].multiplies());
    const bool isSignless =
        !last.opensWithSign() && !last.endsWithSign() && rule > first + 1 && !rows_[rule - 2].endsWithSign();
    std::size_t end = rule + 2;
    for (bool isFirst = true; rows_[end - 1].asideLength == 0; isFirst = false) {
      std::size_t next = end;
      while (isPlainRow(next)) ++next;
      const bool isRuled = isRuleRow(next) && isNumberRow(next + 1) && !lines_[next + 1].followsGap;
      const bool runsOn = next > end && (rows_[end].opensWithSign() || rows_[end - 1].endsWithSign());
      const bool isWorking = isFirst && next - rule <= last.width() + 2 && (isProduct || isSignless);
      if (isRuled && (runsOn || isWorking)) {
        end = next + 2;
      } else {
        return isWorking && isProduct && next > end + 1 && last.width() > 1 ? next : end;
      }
    }
    return end;
  }

  /// Whether a word shows, by its look or its length, that it is none of the rows below it.
  bool isHeading(std::size_t top, std::size_t result, std::size_t end) const {
    const Row& row = rows_[top];
    const Lines below = lines_.subspan(top + 1, end - top - 1);
    const auto anyBelow = [&](auto test) {
      return std::ranges::any_of(below.first(std::min<std::size_t>(below.size(), 12)),
                                 [&](const Line& line) { return anyOf(line.tokens, test); });
    };
    const auto isShape = [](const Token& token) { return token.has(Symbol::Kind::shape); };
    if (anyOf(row.tokens, &Token::isWordy) && !anyBelow([](const Token& token) { return token.isWordy(); }))
      return true;
    const bool isNeeded =
        rows_[top + 1].opensWithSign() || row.endsWithSign() || top + (end == result ? 3 : 2) >= result;
    if (isNeeded || row.opensWithSign()) return false;
    const Token& word = row.tokens.front();
    if (lines_[top].isBold && !lines_[top + 1].isBold) return true;
    if (row.tokens.back().text == "." &&
        !anyBelow([](auto& token) { return token.text.find('.') != std::string::npos; }))
      return true;
    if (anyOf(row.tokens, isShape) && !anyBelow(isShape) && !anyOf(row.tokens, &Token::hasDigit)) return true;
    if (row.tokens.size() > 1) return false;

    const Row& total = rows_[end - 1];
    const Row& last = rows_[end == result ? end - 2 : result - 1];
    const bool isLinedUp = rows_[top + 1].rightEdge() == total.rightEdge() && last.rightEdge() == total.rightEdge();
    const bool isIndented = std::ranges::any_of(below, [](const Line& line) { return line.tokens.front().across > 0; });
    const bool isOutOfLine = isLinedUp && row.rightEdge() != total.rightEdge();
    const bool recurs = anyBelow([&](const Token& token) { return token.text.find('q') != std::string::npos; });
    const bool isName =
        word.isAmong(
            "add calculate compute example exercise homework multiply problem puzzle question solve subtract task") ||
        (labelLength(row.tokens) == 1 && (!recurs || isOutOfLine));
    const bool differsInCase = word.hasCapital() && word.hasSmall() &&
                               !anyBelow([](auto& token) { return token.hasCapital() && token.hasSmall(); });
    const bool isUnspaced = !word.isSingle() && rows_[top + 1].tokens.size() > 2 &&
                            std::ranges::all_of(rows_[top + 1].tokens, &Token::isSingle);
    const bool onlyAdds = !anyBelow([](const Token& token) {
      return token.isAmong("- / * ×") || token.has(Symbol::Kind::point);
    }) && hasAmong(last.tokens, "+");
    const bool isThirdFactor =
        last.opensWithSign() && last.multiplies() && last.tokens[0].text != "*" && result == top + 3;
    return (isName && (isOutOfLine || !isIndented || !isLinedUp)) || differsInCase || isUnspaced || isThirdFactor ||
           (onlyAdds && row.width() > total.width());
  }

  Lines lines_;
  bool takesBareRows_;
  std::vector<Row> rows_;
  std::vector<bool> isRow_;
};

}  // namespace

std::vector<Block> stacksIn(Lines lines, bool takesBareRows) { return StackFinder(lines, takesBareRows).all(); }

}  // namespace alphametic::reading
