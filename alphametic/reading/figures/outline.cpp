#include "alphametic/reading/figures/outline.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/reading/figures/choices.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

/// No sentence ends in one of these, so the next line goes on with it.
constexpr std::string_view danglingWords =
    "and are be by each for from if no not of or than that the to what where with";
constexpr std::string_view decodingWords =
    "decode decodes decipher decrypt message note says reads spell spells words translate";

std::vector<Block> blocksIn(Lines lines) {
  std::vector<Block> drawn;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::size_t floor = drawn.empty() ? 0 : drawn.back().end;
    std::optional<Block> block = gridAt(lines, at);
    if (!block) block = divisionAt(lines, at, floor);
    if (!block) continue;
    at = block->end - 1;
    drawn.push_back(std::move(*block));
  }
  const bool hasOtherFigure = !drawn.empty() || std::ranges::any_of(lines, [](const Line& line) {
    return line.isRule ||
           (hasKind(line.tokens, Kind::equals) && hasKind(line.tokens, Kind::sign) && !line.tokens.back().isGap());
  });
  std::vector<Block> blocks;
  for (std::size_t next = 0; next <= drawn.size(); ++next) {
    const std::size_t first = next == 0 ? 0 : drawn[next - 1].end;
    for (Block& stack : stacksIn(lines.subspan(first, (next < drawn.size() ? drawn[next].first : lines.size()) - first),
                                 !hasOtherFigure)) {
      Tokens all;
      for (const Line& line : lines.subspan(first + stack.first, stack.end - stack.first))
        all.insert(all.end(), line.tokens.begin(), line.tokens.end());
      if (choicesAt(all, false).length < all.size())  // "A 0" above "B 2" is a choice, and no row.
        blocks.push_back({std::move(stack.layout), first + stack.first, first + stack.end, stack.asideLength});
    }
    if (next < drawn.size()) blocks.push_back(drawn[next]);
  }
  return blocks;
}

class Outliner {
 public:
  Outline take() && { return std::move(outline_); }

  void addBlock(Lines lines, Block block) {
    const Run last = lines[block.end - 1].tokens;
    const Token& first = lines[block.first].tokens.front();
    if (std::holds_alternative<WrittenStack>(block.layout) && labelLength(lines[block.first].tokens) > 1)
      noteLabel(first);
    const std::string_view source = spanning(first.source, last[last.size() - 1 - block.asideLength].source);
    outline_.parts.push_back({Part::Kind::figure, source, first.place});
    outline_.figures.push_back({std::move(block.layout), first.place, exercise_});
    prose_.assign(last.end() - static_cast<std::ptrdiff_t>(block.asideLength), last.end());
  }

  void addLines(Lines lines) {
    std::size_t count = prose_.size();
    for (const Line& line : lines) count += line.tokens.size();
    prose_.reserve(count);
    for (const Line& line : lines) {
      if (line.isRule) {
        endProse();
        outline_.parts.push_back({Part::Kind::layout, sourceOf(line.tokens), line.tokens.front().place});
      } else {
        prose_.insert(prose_.end(), line.tokens.begin(), line.tokens.end());
      }
    }
    endProse();
  }

 private:
  bool startsLine(std::size_t at) const { return at == 0 || prose_[at].place.line > prose_[at - 1].place.line; }

  void noteLabel(const Token& label) {
    ++exercise_;
    outline_.namesExercises = outline_.namesExercises || label.isWordy() || label.text.starts_with('q');
  }

  /// Whether the line that starts here goes on with the sentence from `first`.
  bool goesOn(std::size_t first, std::size_t at) const {
    const Token& last = prose_[at - 1];
    const Token& next = prose_[at];
    if (next.place.line > last.place.line + 1 || last.isAmong(". ? ! :")) return false;
    const bool isListed = next.isAmong("- * + ◦") ||
                          labelLength(Run(prose_).subspan(at, std::min<std::size_t>(6, prose_.size() - at))) > 1;
    const bool dangles =
        (last.hasSmall() && last.isAmong(danglingWords)) || last.is(Kind::relation) || last.text == ",";
    // A line in small letters goes on with a long sentence, but not with a list of short statements.
    constexpr int shortestWrapped = 30;
    const bool startsSmall =
        next.isWordy() && !next.hasCapital() && next.text != "find" && !tokenAt(prose_, at + 1).joins();
    const bool isWrapped = last.across >= shortestWrapped &&
                           anyOf(Run(prose_).subspan(first, at - first), &Token::isWordy) && last.isWord();
    return (dangles && (!isListed || last.text == "of")) || (last.text == "is" && !isListed && !next.isNumber()) ||
           (startsSmall && (isWrapped || next.isAmong("and then what where"))) ||
           (isWrapped && last.isWordy() && last.across >= 2 * shortestWrapped && !next.isWordy() && !isListed);
  }

  /// Whether the sentence ends before this token.
  bool endsBefore(std::size_t at) const {
    const Token& mark = prose_[at - 1];
    const Token& next = prose_[at];
    const Token& before = tokenAt(prose_, at - 2);
    const bool isInCode = before.hasDigit() && next.hasDigit() && (mark.isQuoted || isDecoding_) && mark.text != "?";
    // A division on one line may have "; -" before each row.
    if (mark.text == ";") return !isInCode && !(next.text == "-" && dividesOnLine_ == mark.place.line);
    if (!mark.is(Kind::punctuation) || !mark.isAmong(". ? ! )") || (next.is(Kind::punctuation) && next.isAttached))
      return false;
    if (mark.text == ")") return before.isAmong(". ? !");
    return !isInCode && !(mark.text == "." && before.hasSmall() && before.isAmong("mr mrs ms dr st no vs rem"));
  }

  std::size_t takeChoices(std::size_t at) {
    const Part* before = outline_.parts.empty() ? nullptr : &outline_.parts.back();
    const bool followsQuestion =
        before != nullptr && hasAsked_ && !isDecoding_ && (startsLine(at) || prose_[at - 1].text == "?");
    const std::size_t length = choicesAt(Run(prose_).subspan(at), followsQuestion).length;
    if (length > 0)
      outline_.parts.push_back({Part::Kind::choices, sourceOf(Run(prose_).subspan(at, length)), prose_[at].place});
    return length;
  }

  std::size_t takeSentence(std::size_t start) {
    std::size_t lineEnd = start + 1;
    while (lineEnd < prose_.size() && lineEnd < start + 200 && !startsLine(lineEnd)) ++lineEnd;
    const Run line = Run(prose_).subspan(start, lineEnd - start);
    const Token& second = tokenAt(line, 1);
    const bool isShape = line[0].isSingle() && line[0].has(Symbol::Kind::shape) && second.isWord() &&
                         anyOf(line, [](const Token& token) { return token.cells.size() > 1; }) &&
                         !anyOf(line.subspan(1), [](const Token& token) { return token.has(Symbol::Kind::shape); }) &&
                         !second.isAmong("is and");
    const bool isStar = line[0].text == "*" && (second.hasLetter() && !second.isX());
    const bool isBullet = startsLine(start) && line.size() > 1 && !second.isAttached &&
                          (line[0].isAmong("- + ◦ ×") || isStar || isShape) && !second.joins();
    const std::size_t label = labelLength(line.subspan(isBullet ? 1 : 0));
    const std::size_t first = start + (isBullet ? 1 : 0) + label;
    if (label > 0) noteLabel(line[isBullet ? 1 : 0]);

    std::size_t end = first;
    for (; end < prose_.size(); ++end) {
      if (end > start && startsLine(end) && (end == first || !goesOn(first, end))) break;
      if (end > first &&
          (endsBefore(end) || (!prose_[end].isAttached && choicesAt(Run(prose_).subspan(end), false).all.size() > 2)))
        break;
      isDecoding_ = isDecoding_ || prose_[end].isAmong(decodingWords);
      if (prose_[end].text == "/" && tokenAt(prose_, end + 2).is(Kind::equals)) dividesOnLine_ = prose_[end].place.line;
    }
    const Run words = Run(prose_).subspan(first, end - first);
    const Part* before = outline_.parts.empty() ? nullptr : &outline_.parts.back();
    const bool isOption = label > 0 && hasAmong(line.first(first - start), "a b c d e") && before != nullptr &&
                          (before->isOption || asksLast_);
    outline_.parts.push_back({Part::Kind::sentence,
                              sourceOf(Run(prose_).subspan(start, end - start)),
                              line[0].place,
                              {words.begin(), words.end()},
                              exercise_,
                              isOption});
    const Token& last = tokenAt(words, words.size() - 1);
    asksLast_ = last.text == "?" || last.isGap() ||
                (last.text != ":" && hasAmong(words, "calculate compute determine find what which"));
    hasAsked_ = hasAsked_ || asksLast_ || last.isAmong("is = : equals");
    return end - start;
  }

  void endProse() {
    for (std::size_t at = 0; at < prose_.size();) {
      const std::size_t length = takeChoices(at);
      at += length > 0 ? length : takeSentence(at);
    }
    prose_.clear();
  }

  Outline outline_;
  Tokens prose_;  ///< Since the last figure or rule.
  int exercise_ = 0;
  int dividesOnLine_ = 0;
  bool isDecoding_ = false;
  bool hasAsked_ = false;
  bool asksLast_ = false;
};

}  // namespace

Outline outlineOf(Lines lines) {
  Outliner outliner;
  std::size_t next = 0;
  for (Block& block : blocksIn(lines)) {
    outliner.addLines(lines.subspan(next, block.first - next));
    next = block.end;
    outliner.addBlock(lines, std::move(block));
  }
  outliner.addLines(lines.subspan(next));
  return std::move(outliner).take();
}

Outline sentencesOf(Lines lines) {
  Outliner outliner;
  outliner.addLines(lines);
  return std::move(outliner).take();
}

}  // namespace alphametic::reading
