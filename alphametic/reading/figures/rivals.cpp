#include "alphametic/reading/figures/rivals.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/reading/figures/formula.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;
using Use = Standing::Use;

bool anyToken(const Rows& rows, const auto& test) {
  return std::ranges::any_of(rows, [&](const Tokens& row) { return anyOf(row, test); });
}

bool isStar(const Token& token) { return token.isAmong("* **"); }

/// Turns each x between two words into a times sign, and lets words with no sign between them add up to the last.
Tokens withImpliedSigns(Tokens tokens) {
  const bool lacksSigns = !hasKind(tokens, Kind::sign) && hasKind(tokens, Kind::equals);
  for (std::size_t at = 1; at + 1 < tokens.size() && lacksSigns; ++at) {
    if (tokens[at].isX() && tokens[at - 1].isWord() && tokens[at + 1].isWord())
      tokens[at] = implied(Kind::sign, "×", tokens[at]);
  }
  if (tokens.size() > 2 && std::ranges::all_of(tokens, &Token::isSingle))
    throw InputError(
        "this is ambiguous: single letters do not show where words end. Join the letters of each word, and put + and = "
        "between the words",
        tokens.front().place);
  tokens = withLettersJoined(tokens);
  if (hasKind(tokens, Kind::sign) || hasKind(tokens, Kind::other)) return tokens;
  const bool hasEquals = hasKind(tokens, Kind::equals);
  Tokens signedTokens;
  for (const Token& token : tokens) {
    const bool isResult = !hasEquals && &token == &tokens.back();
    if (token.isWord() && tokenAt(signedTokens, signedTokens.size() - 1).isWord())
      signedTokens.push_back(implied(isResult ? Kind::equals : Kind::sign, isResult ? "=" : "+", token));
    signedTokens.push_back(token);
  }
  return signedTokens;
}

/// The signs of words and signs in turn, with "*" for times; otherwise nothing.
std::string signsBetweenWords(Run tokens) {
  std::string signs;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].isWord() != (at % 2 == 0) || tokens.size() % 2 == 0) return {};
    if (at % 2 == 1) signs += tokens[at].text == "×" ? "*" : tokens[at].text;
  }
  return signs;
}

Tokens onlyWords(Tokens tokens) {
  std::erase_if(tokens, [](const Token& token) { return !token.isWord(); });
  return tokens;
}

/// `A * B = [ROW, ROW] = C`.
std::optional<LongMultiplication> listedMultiplication(Run tokens, Alphabet& alphabet) {
  constexpr std::size_t list = 4;
  if (tokens.size() < 11 || signsBetweenWords(tokens.first(3)) != "*" || tokens[list].text != "[" ||
      tokens[list + 2].text != ",")
    return std::nullopt;
  const Tokens words = onlyWords({tokens.begin(), tokens.end()});
  const Run rows = Run(words).subspan(2, words.size() - 3);
  if (signsBetweenWords(tokens.subspan(list + 1, tokens.size() - list - 4)) != std::string(rows.size() - 1, ',') ||
      !tokens.back().isWord() || tokens.rbegin()[1].text != "=" || tokens.rbegin()[2].text != "]")
    throw InputError("a long multiplication lists its rows as in AB * CD = [EF, GH] = IJK", tokens[list].place);
  if (rows.size() != words[1].cells.size())
    throw InputError(fmt::format("the multiplier has {} digits, but there are {} rows of partial products",
                                 words[1].cells.size(), rows.size()),
                     rows.back().place);
  LongMultiplication figure{alphabet.wordOf(words[0]), alphabet.wordOf(words[1]), {}, alphabet.wordOf(words.back())};
  for (const Token& row : rows) figure.rows.push_back(alphabet.wordOf(row));
  return figure;
}

void addLine(const Tokens& written, const Standing& standing, Alphabet& alphabet, Rivals& rivals) {
  Tokens tokens = withImpliedSigns(written);
  if (tokens.size() > 6 && signsBetweenWords(Run(tokens).first(5)) == "/=" && tokens[5].text == "[")
    return rivals.all.push_back({{listedDivision(tokens, alphabet)}, {}, standing});
  if (const auto product = listedMultiplication(tokens, alphabet))
    return rivals.all.push_back({{*product}, {}, standing});

  // Codebusters write a division as A/B=C-D=E-F=G, and the American Cryptogram Association puts ";" before each "-".
  const bool isListed = std::erase_if(tokens, [](const Token& token) { return token.isAmong("; ,"); }) > 0;
  const std::string signs = signsBetweenWords(tokens);
  const Tokens words = onlyWords(tokens);
  std::string stages = "/=";
  while (stages.size() < signs.size()) stages += stages.size() % 2 == 0 ? '-' : '=';
  const bool mayDivide = signs == stages && words.size() > 4;
  const bool isLikely = mayDivide && (isListed || words.size() > 5);
  if (mayDivide) {
    rivals.attempt([&] {
      addDivision({words[0], words[1], words[2], {}, {words.begin() + 3, words.end()}},
                  standing.beyond(1, isLikely ? Use::always : Use::ifSolvable,
                                  isListed ? "" : "as equations this has no solution, so it is read as a division"),
                  alphabet, rivals);
    });
  }
  if (isListed && mayDivide) return;
  rivals.all.push_back({{alphabet.equationOf(isListed ? written : tokens)},
                        {},
                        standing.beyond(0, isLikely ? Use::ifSolvable : Use::always)});
  if (words.size() > 4 && signs == "*=" + std::string(words.size() - 4, '+') + "=")
    addMultiplication(
        words,
        standing.beyond(1, Use::ifSolvable, "the sum in the middle is read as the rows of a long multiplication"),
        alphabet, rivals);
}

/// The rows between two rules of a stack on one line. Where every digit stands apart, only a sign or a wider gap ends
/// one.
Rows rowsOfPart(Run part, bool isSpaced) {
  Rows rows;
  for (std::size_t at = 0; at < part.size(); ++at) {
    const Token& token = part[at];
    const bool isSign = token.is(Kind::sign) || (token.isX() && token.hasSmall());
    const bool followsSign = at > 0 && rows.back().size() == 1 && !rows.back().front().isWord();
    const bool goesOn =
        followsSign || (isSign ? at + 1 == part.size() : at > 0 && isSpaced && token.across == part[at - 1].across + 2);
    if (rows.empty() || !goesOn) rows.emplace_back();
    rows.back().push_back(isSign && token.isX() ? implied(Kind::sign, "×", token) : token);
  }
  return rows;
}

/// The ways to give a stack on one line its rows again.
std::vector<Rows> unflattened(Run tokens) {
  const bool isSpaced = std::ranges::all_of(tokens, [](const Token& token) { return token.cells.size() <= 1; });
  std::vector<Rows> parts;
  for (auto start = tokens.begin(); start < tokens.end();) {
    const auto rule = std::find_if(start, tokens.end(), [](const Token& token) { return token.is(Kind::rule); });
    parts.push_back(rowsOfPart({start, rule}, isSpaced));
    start = rule == tokens.end() ? rule : rule + 1;
  }
  std::vector<Rows> middles{parts.size() == 3 ? parts[1] : Rows{}};
  // Spaced partial products run together. Each is as long as the multiplicand, or one longer.
  if (constexpr std::size_t mostRows = 5;
      isSpaced && middles[0].size() == 1 && parts[0].size() == 2 && parts[0][1].size() <= mostRows) {
    const Tokens digits = std::exchange(middles, {})[0][0];
    const std::size_t count = onlyWords(parts[0][1]).size();
    for (unsigned longer = 0; longer < 1U << count; ++longer) {
      if (parts[0][0].size() * count + static_cast<std::size_t>(std::popcount(longer)) != digits.size()) continue;
      Rows& rows = middles.emplace_back();
      for (auto cell = digits.begin(); rows.size() < count; cell += std::ssize(rows.back()))
        rows.emplace_back(cell, cell + std::ssize(parts[0][0]) + (longer >> rows.size() & 1U));
    }
    if (middles.empty()) middles.push_back({digits});
  }
  std::vector<Rows> ways(middles.size());
  for (std::size_t way = 0; way < ways.size(); ++way) {
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (at > 0) ways[way].emplace_back();
      std::ranges::copy(parts.size() == 3 && at == 1 ? middles[way] : parts[at], std::back_inserter(ways[way]));
    }
  }
  return ways;
}

/// Marks that people write for a missing digit, each of which also means something else.
class BlankMarks {
 public:
  explicit BlankMarks(const Rows& rows) : rows_(rows) {
    const auto rule = std::ranges::find_if(rows, &Tokens::empty);
    aboveRule_ = rule == rows.begin() || rule == rows.end() ? nullptr : &rule[-1];
    hasLetters_ = anyToken(rows, [](const Token& token) { return token.hasLetter() && !token.isX(); });
  }

  /// The rows as they are, and with each kind of mark as blanks.
  std::vector<std::pair<Rows, Standing>> ways() const {
    const bool hasUnknowns = hasLetters_ || anyToken(rows_, &Token::hasBlank);
    const bool isSpaced =
        aboveRule_ != nullptr && !anyToken(rows_, [](const Token& token) { return token.cells.size() > 1; });
    std::vector<std::pair<Rows, Standing>> ways{{rows_, {}}};
    const auto add = [&](std::string_view marks, std::string_view name, Use use) {
      Rows rows = filled(marks);
      const bool hasArithmetic = rows.size() > 1 || hasKind(rows[0], Kind::sign) || hasKind(rows[0], Kind::rule) ||
                                 anyOf(rows[0], &Token::isX);
      if (blanksIn(rows) == blanksIn(rows_) || !hasArithmetic) return;
      const char* note = use == Use::suggested ? "“{}” is a blank" : "“{}” is read as a blank";
      // With nothing else to find, the marks must be the blanks.
      ways.emplace_back(
          std::move(rows),
          Standing{hasUnknowns || use == Use::suggested ? 2 : -2, use, {fmt::format(fmt::runtime(note), name)}});
    };
    const bool starsMayMultiply = rows_.size() == 1 && hasLetters_ && !hasStarWithoutOperand(rows_[0]);
    if (!starsMayMultiply || anyToken(rows_, &Token::hasDigit))
      add("* **", "*", starsMayMultiply ? Use::suggested : Use::always);
    if (rows_.size() > 1) add(". ...", ".", hasUnknowns ? Use::suggested : Use::always);
    if (isSpaced) add("-", "-", hasUnknowns ? Use::suggested : Use::always);
    if (!anyToken(rows_, &Token::isWordy))
      add(anyToken(rows_, &Token::hasSmall) || hasOtherLetters() ? "x" : "X", "x", Use::suggested);
    return ways;
  }

 private:
  static std::ptrdiff_t blanksIn(const Rows& rows) {
    std::ptrdiff_t count = 0;
    for (const Tokens& row : rows) {
      for (const Token& token : row) count += std::ranges::count(token.cells, Symbol::Kind::blank, &Symbol::kind);
    }
    return count;
  }

  bool hasOtherLetters() const {
    return anyToken(rows_, [](const Token& token) {
      return std::ranges::any_of(token.cells,
                                 [](auto& cell) { return cell.kind == Symbol::Kind::letter && !cell.isX(); });
    });
  }

  static bool hasStarWithoutOperand(Run row) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const Token& before = tokenAt(row, at - 1);
      const Token& after = tokenAt(row, at + 1);
      if (isStar(row[at]) &&
          (!(before.isWord() || before.is(Kind::close) || before.text == "!") ||
           !(after.isWord() || after.is(Kind::open) || (after.text == "-" && tokenAt(row, at + 2).isAttached))))
        return true;
    }
    return false;
  }

  /// Whether a star or a dash keeps its meaning of times or minus.
  bool isSign(const Tokens& row, std::size_t at) const {
    const Token& mark = row[at];
    const Token& before = tokenAt(row, at - 1);
    const Token& after = tokenAt(row, at + 1);
    if (before.is(Kind::close) || after.is(Kind::open)) return mark.text != ".";
    if (!mark.isAmong("* -") || mark.isAttached || after.isAttached) return false;
    const bool isOnlySign = &row == aboveRule_ && row.size() > 1 && !anyToken(rows_, [&](const Token& token) {
      return (token.isAmong("+ - × /") && token.text != mark.text) || token.isX();
    });
    if (mark.text == "-") return isOnlySign && at == 0;
    const bool isLongBefore = before.cells.size() > 1 || before.text == "**" ||
                              (before.isAttached && (isStar(before) || isStar(row[at - 2])));
    const Token& beyond = tokenAt(row, at + 2);
    const bool isLongAfter =
        after.cells.size() > 1 || after.text == "**" || (beyond.isAttached && (isStar(after) || isStar(beyond)));
    if (at > 0 && at + 1 < row.size()) {
      const bool hasOperands = (before.isWord() || isStar(before)) && (after.isWord() || isStar(after));
      return hasOperands && (isLongBefore || isLongAfter || (rows_.size() == 1 && hasLetters_));
    }
    if (at > 0 && isStar(row[0])) return false;
    const bool standsApart = at == 0 ? after.across > mark.across + 2 : mark.across > before.across + 2;
    const bool othersAreJoined = std::ranges::all_of(rows_, [&](const Tokens& other) {
      return &other == &row || other.size() < 2 ||
             std::all_of(other.begin() + 1, other.end(), std::mem_fn(&Token::isAttached));
    });
    return isOnlySign && (standsApart || othersAreJoined || (at == 0 && hasLetters_));
  }

  Rows filled(std::string_view marks) const {
    Rows rows;
    for (const Tokens& row : rows_) {
      rows.push_back(withBlanks(row, [&](std::size_t at) { return row[at].isAmong(marks) && !isSign(row, at); }));
      for (Token& token : rows.back()) {
        if (marks.starts_with('.')) token.blankPoints();
        if (token.text == "*" && !token.isWord()) token.text = "×";
        for (Symbol& cell : token.cells) {
          const bool isCross = cell.isX() && marks == (cell.isSmall ? "x" : "X");
          if (isCross) cell.kind = Symbol::Kind::blank;
        }
      }
    }
    return rows;
  }

  const Rows& rows_;
  const Tokens* aboveRule_;
  bool hasLetters_;
};

/// A closing "?" ends a question or is a blank, and "!" exclaims or is a factorial.
std::vector<std::pair<Tokens, Standing>> endingsOf(const WrittenLine& line) {
  std::vector<std::pair<Tokens, Standing>> endings{{line.tokens, {}}};
  if (line.closing.empty()) return endings;
  const bool exclaims = line.closing.front().text == "!";
  if (exclaims && withLettersJoined(line.tokens).back().cells.size() > 2) return endings;
  Tokens tokens = line.tokens;
  tokens.push_back(implied(Kind::sign, line.closing.front().text, line.closing.front()));
  endings.emplace_back(withBlanks(tokens, [&](std::size_t at) { return tokens[at].text == "?"; }),
                       Standing{0, Use::ifSolvable});
  return endings;
}

}  // namespace

std::string Alphabet::letterOf(const Symbol& cell) const { return folded(cell.text, folding); }

Word Alphabet::wordOf(const Token& word) {
  if (word.cells.size() > limits::wordLength)
    throw InputError(fmt::format("this word has {} characters: the limit is 200", word.cells.size()), word.place);
  Word cells;
  for (const Symbol& cell : word.cells) {
    if (cell.kind == Symbol::Kind::point)
      throw InputError("the working of a long multiplication cannot have decimals", word.place);
    if (cell.kind == Symbol::Kind::digit) {
      cells.push_back({Cell::Kind::digit, cell.text.front() - '0'});
      if (cells.back().index >= puzzle.options.base)
        throw InputError(fmt::format("{} is no digit in base {}", cell.text, puzzle.options.base), word.place);
    } else if (cell.kind == Symbol::Kind::blank && !(boxesAreShapes && cell.text.size() > 2)) {
      cells.push_back({Cell::Kind::blank, 0});
    } else {
      const std::string letter = letterOf(cell);
      cells.push_back(
          {Cell::Kind::letter, static_cast<int>(std::ranges::find(puzzle.letters, letter) - puzzle.letters.begin())});
      if (cells.back().index == limits::letters) throw InputError(limits::tooManyLetters);
      if (cells.back().index == puzzle.letterCount()) puzzle.letters.push_back(letter);
    }
  }
  return cells;
}

Equation Alphabet::equationOf(Run tokens) {
  return equationIn(
      tokens,
      [this](const Token& word) {
        return Expression{{Operation::word, wordOf(word)}};
      },
      puzzle.options.base);
}

Standing Standing::beyond(int steps, Use limit, const std::string& note) const {
  Standing further{rank + steps, std::max(use, limit), notes};
  if (!note.empty()) further.notes.push_back(note);
  return further;
}

void Rivals::attempt(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    if (!fault) fault = error;
  }
}

Rivals rivalsOf(const Layout& layout, Alphabet& alphabet, const std::string& unsignedOperation) {
  Rivals rivals;
  const auto addWays = [&](const Rows& written, const Standing& ending) {
    for (const auto& way : BlankMarks(written).ways()) {
      const Rows& rows = way.first;
      const Standing standing = way.second.beyond(0, ending.use);
      const bool isLine = std::holds_alternative<WrittenLine>(layout);
      if (isLine && !hasKind(rows[0], Kind::rule)) {
        rivals.attempt([&] { addLine(rows[0], standing, alphabet, rivals); });
        continue;
      }
      for (const Rows& stack : isLine ? unflattened(rows[0]) : std::vector<Rows>{rows})
        rivals.attempt([&] { addStack(stack, standing, alphabet, unsignedOperation, rivals); });
    }
  };
  if (const auto* line = std::get_if<WrittenLine>(&layout)) {
    for (const auto& [tokens, standing] : endingsOf(*line)) addWays({tokens}, standing);
  } else if (const auto* stack = std::get_if<WrittenStack>(&layout)) {
    addWays(stack->rows, {});
  } else if (const auto* division = std::get_if<WrittenDivision>(&layout)) {
    rivals.attempt([&] { addDivision(*division, {}, alphabet, rivals); });
  } else {
    Rival& grid = rivals.all.emplace_back(
        Rival{{}, {}, {0, Use::always, {"each row and each column of the grid is read as an equation"}}});
    for (const Tokens& equation : std::get<WrittenGrid>(layout).equations)
      grid.figures.emplace_back(alphabet.equationOf(equation));
  }
  return rivals;
}

bool isUnsigned(const Layout& layout) {
  const auto isSign = [](const Token& token) { return token.isAmong("+ - × / x"); };
  if (const auto* stack = std::get_if<WrittenStack>(&layout)) return !anyToken(stack->rows, isSign);
  const auto* line = std::get_if<WrittenLine>(&layout);
  return line != nullptr && !hasKind(line->tokens, Kind::sign) && !hasKind(line->tokens, Kind::equals);
}

}  // namespace alphametic::reading
