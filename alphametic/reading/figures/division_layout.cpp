// Divisions that are written out as on paper.

#include <fmt/format.h>

#include "alphametic/reading/figures/written.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

Token withCells(Token word, std::size_t first, std::size_t end) {
  word.cells = {word.cells.begin() + static_cast<std::ptrdiff_t>(first),
                word.cells.begin() + static_cast<std::ptrdiff_t>(end)};
  word.text = "#";
  return word;
}

/// Where the r of "12r3" or of "R3" is in a word, or its length.
std::size_t remainderMarkIn(const Token& word, bool followsQuotient) {
  const auto isSmall = [](const Symbol& cell) { return cell.isSmall && !cell.isX(); };
  const auto mark = followsQuotient ? word.cells.begin() : std::ranges::find_if(word.cells, isSmall);
  const bool isMark =
      word.cells.end() - mark > 1 && mark->text == "R" && std::none_of(mark + 1, word.cells.end(), isSmall);
  return isMark && (followsQuotient || mark != word.cells.begin()) ? static_cast<std::size_t>(mark - word.cells.begin())
                                                                   : word.cells.size();
}

/// With stars and dots as blanks, and spaced cells joined. A small r is no cell among capitals.
Tokens numbersOn(Run tokens) {
  Tokens marked = withBlanks(tokens, [&](std::size_t at) {
    return tokens[at].isAmong("* ** . ... ?") && tokenAt(tokens, at - 1).text != "rem";
  });
  for (Token& token : marked) {
    if (token.text == "r" && token.hasSmall() && std::ranges::count_if(marked, &Token::hasSmall) == 1)
      token = implied(Kind::other, "r", token);
  }
  return withLettersJoined(marked);
}

/// "w" for each word, and each other sign for itself.
std::string shapeOf(Run tokens) {
  std::string shape;
  for (const Token& token : tokens) shape += token.isWord() ? 'w' : (token.text == "⟌" ? ']' : token.text.front());
  return shape;
}

bool isCapitalised(const Token& word) { return word.isWordy() && word.hasCapital(); }

class DivisionFinder {
 public:
  DivisionFinder(Lines lines, std::size_t head, std::size_t floor)
      : lines_(lines), floor_(floor), first_(head), end_(head + 1) {}

  std::optional<Block> find() && {
    if (!readHead()) return std::nullopt;
    readAbove();
    const bool hadQuotient = !division_.quotient.cells.empty();
    readBelow();
    Tokens& rows = division_.rows;
    if (!hadQuotient && rows.size() == 1 && (bracket_ == ')' || bracket_ == ']'))
      division_.quotient = std::exchange(rows, {}).front();
    const bool hasQuotient = !division_.quotient.cells.empty();
    // A bar may be a table's border, a stroke a sign, and "7) " the number of an exercise.
    const bool isBracket =
        bracket_ == ']' || (bracket_ == ')' && (!mayBeLabel_ || hadQuotient || !division_.remainder.cells.empty()));
    const bool isWorked = (hasQuotient && rows.size() >= 2) || (!mayBeLabel_ && bracket_ != ':' && rows.size() >= 3);
    if (!(isWorked || (isBracket && (hasQuotient || !rows.empty())) || (hasBar_ && hadQuotient && !isEquation_)))
      return std::nullopt;
    if (stray_ != nullptr)
      throw InputError(fmt::format("row {} of the division is not one number", rows.size() + 1), stray_->place);
    settleDots();
    division_.isStacked = true;
    return Block{std::move(division_), first_, end_};
  }

 private:
  /// A quotient, perhaps with a remainder.
  bool takeResult(Run tokens, Token& quotient) {
    const Tokens listed = withRemainderListed(tokens, 0);
    const std::string shape = shapeOf(listed);
    if ((shape != "w" && shape != "w[w]") || isCapitalised(listed[0])) return false;
    quotient = listed[0];
    if (listed.size() > 1) division_.remainder = listed[2];
    return true;
  }

  bool readHead() {
    const Tokens tokens = numbersOn(lines_[first_].tokens);
    const std::string shape = shapeOf(tokens);
    if (shape.size() < 3 || shape[0] != 'w' || shape[2] != 'w' || !tokens[1].isAmong(") ] ⟌ | / :")) return false;
    bracket_ = shape[1];
    division_ = {tokens[2], tokens[0]};
    if (shape.size() > 3 && !(bracket_ == '|' && lines_[first_].tokens.back().text == "-")) {
      const std::size_t length = tokens.size() - (shape[3] == '(' && shape.back() == ')' ? 5 : 4);
      if (!tokens[3].isAmong("( \\ =") || !takeResult(Run(tokens).subspan(4, length), division_.quotient)) return false;
      isEquation_ = shape[3] == '=' && (bracket_ == '/' || bracket_ == ':');
    }
    const bool dividendIsFirst =
        shape.size() == 3 && bracket_ != ')' && bracket_ != ']' && tokens[0].cells.size() > tokens[2].cells.size();
    if (dividendIsFirst && bracket_ == '|') gallows_ = tokens[1].across;
    if (isEquation_ || dividendIsFirst) std::swap(division_.dividend, division_.divisor);
    mayBeLabel_ = shape == "w)w" && tokens[1].isAttached && !tokens[2].isAttached;
    return !isCapitalised(tokens[0]) && !isCapitalised(tokens[2]);
  }

  void readAbove() {
    if (first_ > floor_ && lines_[first_ - 1].isRule && !isEquation_) {
      hasBar_ = true;
      --first_;
    }
    if (first_ == floor_ || gallows_ >= 0 || !division_.quotient.cells.empty() || lines_[first_].followsGap) return;
    const Run above = lines_[first_ - 1].tokens;
    if (labelLength(above) > 0 && !above.front().isInCapitals()) return;
    if (!takeResult(numbersOn(above), division_.quotient)) return;
    // Underscores may draw the bar beside the quotient.
    if (division_.dividend.text.find('_') == std::string::npos && division_.quotient.hasLetter())
      std::erase_if(division_.quotient.cells, [](const Symbol& cell) { return cell.text == "_"; });
    --first_;
  }

  /// False if the line is no part of the division.
  bool takeLine(const Line& line) {
    Tokens tokens = line.tokens;
    // In France and Russia the quotient stands below the divisor, to the right of the rows.
    const auto beside =
        std::ranges::find_if(tokens, [&](const Token& token) { return gallows_ >= 0 && token.across >= gallows_; });
    Tokens right = numbersOn({beside, tokens.end()});
    tokens.erase(beside, tokens.end());
    std::erase_if(right,
                  [](const Token& token) { return token.isAmong("| - --- +") || token.text.starts_with("___"); });
    if (!right.empty() && (!division_.quotient.cells.empty() || !takeResult(right, division_.quotient))) return false;

    const std::string shape = shapeOf(numbersOn(tokens));
    const bool isPair = isEquation_ && (shape == "-w=w" || shape == "-w=w;") &&
                        !(tokens[1].isSingle() && tokens[1].hasLetter() && tokens[3].isNumber());
    if (!isPair && shape.find("w=") != std::string::npos) return false;  // A given, or another figure.
    std::erase_if(tokens, [](const Token& token) { return token.isAmong("- --- | ( ) ;"); });
    tokens = numbersOn(tokens);
    std::erase_if(tokens, [](const Token& token) { return token.is(Kind::equals); });
    if (Token row; isPair || tokens.empty()) {
      division_.rows.insert(division_.rows.end(), tokens.begin(), tokens.end());
    } else if (takeResult(tokens, row)) {
      division_.rows.push_back(std::move(row));
    } else {
      if (std::ranges::all_of(tokens, &Token::isInCapitals) && !hasAmong(tokens, "find is what"))
        stray_ = &line.tokens.front();
      return false;
    }
    return true;
  }

  void readBelow() {
    for (; end_ < lines_.size() && !lines_[end_].followsGap; ++end_) {
      if (!lines_[end_].isRule && !takeLine(lines_[end_])) return;
    }
  }

  /// Dots are blanks, unless they look like a closing full stop or like decimal points.
  void settleDots() {
    const auto dotsIn = [](const Token& word) { return std::ranges::count(word.cells, ".", &Symbol::text); };
    Tokens& rows = division_.rows;
    const auto dottedRows = std::ranges::count_if(rows, dotsIn);
    const Tokens heads{division_.dividend, division_.divisor, division_.quotient};
    if (!anyOf(heads, dotsIn) && dottedRows == 1 && dotsIn(rows.back()) == 1 && !rows.back().isSingle() &&
        rows.back().cells.back().text == ".")
      rows.back().cells.pop_back();
    if (dottedRows == 0 && anyOf(heads, [](const Token& word) { return word.has(Symbol::Kind::point); }))
      throw InputError("a division with decimals cannot be read. If “.” is a blank, write ? instead",
                       division_.dividend.place);
  }

  Lines lines_;
  std::size_t floor_;
  std::size_t first_;
  std::size_t end_;
  WrittenDivision division_;
  char bracket_ = 0;
  int gallows_ = -1;              ///< Where the bar stands, if the divisor is to the right of it.
  const Token* stray_ = nullptr;  ///< Starts a line among the rows that is none.
  bool isEquation_ = false;
  bool mayBeLabel_ = false;
  bool hasBar_ = false;
};

}  // namespace

std::optional<Block> divisionAt(Lines lines, std::size_t head, std::size_t floor) {
  constexpr std::size_t longestHead = 500;
  const Run tokens = lines[head].tokens;
  if (lines[head].isRule || tokens.size() > longestHead || !hasAmong(tokens, ") ] ⟌ | / :")) return std::nullopt;
  return DivisionFinder(lines, head, floor).find();
}

Tokens withRemainderListed(Run tokens, std::size_t quotient) {
  const Token& word = tokenAt(tokens, quotient);
  const auto at = [&](std::size_t place) -> const Token& { return tokenAt(tokens, place); };
  Tokens listed(tokens.begin(), tokens.end());
  const auto list = [&](Token whole, const Token& rest, std::size_t end) {
    listed.erase(listed.begin() + static_cast<std::ptrdiff_t>(quotient),
                 listed.begin() + static_cast<std::ptrdiff_t>(end));
    listed.insert(listed.begin() + static_cast<std::ptrdiff_t>(quotient),
                  {std::move(whole), implied(Kind::open, "[", rest), rest, implied(Kind::close, "]", tokens[end - 1])});
    listed[quotient + 1].isAttached = true;
    return listed;
  };
  if (!word.isWord()) return listed;
  if (const std::size_t mark = remainderMarkIn(word, false); mark < word.cells.size())
    return list(withCells(word, 0, mark), withCells(word, mark + 1, word.cells.size()), quotient + 1);

  std::size_t name = quotient + 1;
  while (name < quotient + 5 && at(name).isAmong(", ( with and leaving a")) ++name;
  const auto endAfter = [&](std::size_t rest) {
    return rest + (at(quotient + 1).text == "(" && at(rest + 1).text == ")" ? 2 : 1);
  };
  std::size_t rest = name + 1;
  while (rest < name + 3 && at(rest).isAmong(at(name).text == "r" ? ". :" : "of is . : = ...")) ++rest;
  const bool isNamed = at(name).isAmong("remainder rem rest ...") ||
                       (at(name).text == "r" && (!word.isSingle() || !at(name).hasCapital()));
  if (isNamed && at(rest).isWord() && !(at(rest).isWordy() && word.isInCapitals()))
    return list(word, at(rest), endAfter(rest));
  if (name == quotient + 1 && at(name).isWord() && remainderMarkIn(at(name), true) == 0 && !at(name + 1).joins() &&
      (!at(name).hasLetter() || at(name).hasSmall() || at(name).hasDigit() || at(name).hasBlank()))
    return list(word, withCells(at(name), 1, at(name).cells.size()), name + 1);
  return listed;
}

}  // namespace alphametic::reading
