#include "alphametic/reading/scan/tex.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/scan/tex_commands.hpp"
#include "alphametic/reading/scan/tex_spacing.hpp"

namespace alphametic::tex {
namespace {

using Source = std::u32string_view;
using Plain = std::u32string;

bool isSmallLetter(char32_t point) { return point >= U'a' && point <= U'z'; }
bool isCapitalLetter(char32_t point) { return point >= U'A' && point <= U'Z'; }
bool isNumeral(char32_t point) { return point >= U'0' && point <= U'9'; }
bool hasAny(Source text, Source points) { return text.find_first_of(points) != Source::npos; }

/// Whether a dollar sign opens maths, and is not money. `after` is all that follows it.
bool opensMaths(char32_t before, Source after) {
  const std::size_t end = after.find(U'$');
  if (end == Source::npos || end == 0 || isNumeral(before) || isCapitalLetter(before)) return false;
  const Source inside = after.substr(0, end);
  if (inside.find(U"\n\n") != Source::npos) return hasAny(inside, U"\\");
  if (!isNumeral(inside.front())) return true;
  if (end + 1 < after.size() && isNumeral(after[end + 1])) return false;
  const bool hasWord = std::ranges::adjacent_find(inside, [](char32_t a, char32_t b) {
                         return isSmallLetter(a) && isSmallLetter(b);
                       }) != inside.end();
  const bool closesAfterGap = hasAny(inside.substr(end - 1), U" \n(");
  return hasAny(inside, U"\\") ? !closesAfterGap || !hasAny(inside, U".,") : !(hasWord && closesAfterGap);
}

Plain unescaped(Source rest) {
  Plain plain;
  while (!rest.empty()) {
    constexpr Source backslash = U"\\textbackslash";
    const bool isBackslash = rest.starts_with(backslash);
    if (rest.starts_with(U"\\&")) rest.remove_prefix(1);
    plain += rest.front();
    rest.remove_prefix(isBackslash ? backslash.size() : 1);
  }
  return plain;
}

class Translator {
 public:
  explicit Translator(Source source) : rest_(source) {}

  Plain translateAll() { return until(U"", {}); }
  /// Whether there was more than a backslash before a space or a sign.
  bool sawTex() const { return sawTex_; }

 private:
  struct Mode {
    bool isMaths = false;
    bool isArray = false;
    int depth = 0;
  };

  bool take(Source start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }
  void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(U' '), rest_.size())); }
  char32_t nextVisible() const {
    const std::size_t at = rest_.find_first_not_of(U' ');
    return at == Source::npos ? U' ' : rest_[at];
  }

  /// Translates up to the closing mark, which is dropped, or else to the end.
  Plain until(Source closing, Mode mode) {
    Plain plain;
    if (++mode.depth > limits::bracketDepth) return Plain(std::exchange(rest_, {}));
    while (!rest_.empty() && (closing.empty() || !take(closing))) step(plain, mode);
    return plain;
  }

  void step(Plain& plain, Mode mode) {
    const char32_t next = rest_.front();
    if (next == U'$' || rest_.starts_with(U"\\(") || rest_.starts_with(U"\\[")) {
      if (appendMaths(plain, mode)) return;
    }
    rest_.remove_prefix(1);
    if (next == U'\\') {
      appendCommand(plain, mode);
    } else if (!mode.isMaths) {
      plain += next == U'~' && (mode.depth > 1 || sawTex_) ? softGap : next;
    } else if (next == U'{') {
      plain += grouped(until(U"}", mode));
    } else if (next == U'_' && take(U"{")) {
      plain += U"_{" + until(U"}", mode) + U"}";
    } else if (next == U'^' && (nextVisible() == U'{' || nextVisible() == U'\\')) {
      appendExponent(plain, mode);
    } else if (mode.isArray && (next == U'&' || next == U'\n')) {
      plain += next == U'&' ? cellEnd : U' ';
    } else {
      plain += next == U'~' ? softGap : next;
    }
  }

  bool appendMaths(Plain& plain, Mode mode) {
    mode.isMaths = true;
    const bool isDollars = rest_.starts_with(U"$$") && rest_.find(U"$$", 2) != Source::npos && rest_[2] != U'$';
    if (isDollars || rest_.starts_with(U"\\[")) {
      rest_.remove_prefix(2);
      Plain display = until(isDollars ? U"$$" : U"\\]", mode);
      if (display.find(rowEnd) != Plain::npos) display = tabulated(asArray(std::move(display)), U"");
      // Only a whole equation that the sentence does not run on from has a line of its own.
      const bool runsOn = isSmallLetter(nextVisible()) || hasAny(U",.?)", Plain{nextVisible()});
      const bool isWhole = hasAny(display, U"=") && !withoutGaps(display).ends_with(U'=');
      plain += isWhole && !runsOn ? lineBreak + display + lineBreak : spaced(display);
    } else if (take(U"\\(")) {
      plain += until(U"\\)", mode);
    } else if (opensMaths(plain.empty() ? U' ' : plain.back(), rest_.substr(1))) {
      rest_.remove_prefix(1);
      plain += spaced(until(U"$", mode));
    } else {
      return false;
    }
    return sawTex_ = true;
  }

  static Plain asArray(Plain body) {
    std::ranges::replace(body, U'&', cellEnd);
    std::ranges::replace(body, U'\n', U' ');
    return body;
  }

  /// Braces vanish, unless they hold together what signs would part.
  static Plain grouped(const Plain& inside) {
    const Source core = withoutGaps(inside);
    const bool isCompound = core.size() > 2 && hasAny(core.substr(1, core.size() - 2), U"+-*/×÷") &&
                            !hasAny(core.substr(0, 1), U"+×*") &&
                            !hasAny(core, Plain{U'=', lineBreak, rowEnd, cellEnd});
    return isCompound ? U'(' + inside + U')' : inside;
  }

  /// What is in braces, or else one character or command.
  Plain argument(Mode mode) {
    skipSpaces();
    if (take(U"{")) return until(U"}", mode);
    Plain plain;
    if (!rest_.empty() && ++mode.depth <= limits::bracketDepth) step(plain, mode);
    return plain;
  }

  /// An argument as it is written, if one in these brackets comes next.
  Source rawArgument(char32_t opening, char32_t closing) {
    constexpr std::size_t longest = 200;
    int depth = 0;
    for (std::size_t at = 0; at < std::min(rest_.size(), longest) && rest_.front() == opening; ++at) {
      depth += (rest_[at] == opening ? 1 : 0) - (rest_[at] == closing ? 1 : 0);
      if (depth == 0) return std::exchange(rest_, rest_.substr(at + 1)).substr(1, at - 1);
    }
    return {};
  }

  void appendExponent(Plain& plain, Mode mode) {
    const Plain exponent = spaced(withoutGaps(argument(mode)));
    const bool standsAlone = std::ranges::all_of(exponent, isDigitLike) && !isDigitLike(nextVisible());
    plain += exponent == U"○" ? U"°" : (standsAlone ? U'^' + exponent : U"^(" + exponent + U')');
  }

  void appendFraction(Plain& plain, Mode mode) {
    const Plain above = argument(mode);
    if (above.find(lineBreak) != Plain::npos) {  // An array above the bar makes it the rule of a stack.
      plain += above + ruleMark + argument(mode) + lineBreak;
      return;
    }
    const Plain fraction = U'(' + above + U")/(" + argument(mode) + U')';
    const Source before = withoutGaps(plain);
    const bool bindsTighter =
        (!before.empty() && hasAny(before.substr(before.size() - 1), U"/÷:^")) || nextVisible() == U'^';
    plain += bindsTighter ? U'(' + fraction + U')' : fraction;
  }

  /// A word under a bar is a whole number, so what touches it is a factor and no further digit.
  void appendOverlined(Plain& plain, Mode mode) {
    const Plain word = spaced(withoutGaps(argument(mode)));
    const bool isNumber = word.size() > 1 && std::ranges::all_of(word, isDigitLike);
    const Source before = Source(plain).substr(0, plain.find_last_not_of(thinGap) + 1);
    const auto whole = std::find_if_not(before.rbegin(), before.rend(),
                                        [](char32_t point) { return isDigitLike(point) || point == digitEdge; });
    if (whole != before.rend() && *whole == U'.') {  // The digits of a decimal that recur.
      plain += U'(' + word + U')';
    } else if (isNumber && !before.empty() && isDigitLike(before.back()) && !isSmallLetter(before.back())) {
      plain += isNumeral(before.back()) ? U'×' + word : U'(' + word + U')';
    } else {
      plain += word;
    }
  }

  void appendEnvironment(Plain& plain, Mode mode) {
    const Plain name(rawArgument(U'{', U'}'));
    const bool isProse =
        name == U"center" || name == U"document" || name == U"itemize" || name == U"enumerate" || name == U"verbatim";
    Plain alignments;

    if (name == U"array" || name == U"tabular" || name.starts_with(U"alignat") || name == U"alignedat") {
      rawArgument(U'[', U']');
      skipSpaces();
      alignments = rawArgument(U'{', U'}');
      std::erase_if(alignments, [](char32_t point) { return point != U'l' && point != U'c' && point != U'r'; });
    }
    const Plain body = until(U"\\end{" + name + U"}", {!isProse, !isProse, mode.depth});
    plain += isProse ? lineBreak + body + lineBreak : tabulated(body, alignments);
  }

  static Plain asDigit(const Plain& inside, bool isUnderlined) {
    const Source core = withoutGaps(inside);
    if (core.find_first_not_of(fixedGap) == Source::npos) return {thinGap, U'□', thinGap};
    if (core.size() == 1) return {digitEdge, core.front(), digitEdge};
    return isUnderlined ? inside + underlineMark : inside;
  }

  void appendCommand(Plain& plain, Mode mode) {
    const auto letters =
        std::ranges::find_if_not(rest_, [](char32_t point) { return isSmallLetter(point) || isCapitalLetter(point); }) -
        rest_.begin();
    Source name = rest_.substr(0, std::max<std::size_t>(static_cast<std::size_t>(letters), 1));
    // People write \timesAB, although LaTeX does not take it.
    if (!commandNamed(toUtf8(name)) && name.starts_with(U"times")) name = name.substr(0, 5);
    const std::optional<Command> command = commandNamed(toUtf8(name));
    if (!command) {
      plain += U'\\';
      if (letters == 0) return;
      plain += name;
      rest_.remove_prefix(name.size());
      while (take(U"{")) plain += U'{' + until(U"}", mode) + U'}';
      return;
    }
    rest_.remove_prefix(name.size());
    sawTex_ = sawTex_ || letters > 0 || hasAny(name, U"%$");
    if (name == U"\\" || command->hiddenArguments > 0) {
      take(U"*");
      rawArgument(U'[', U']');
    }
    for (int count = 0; count < command->hiddenArguments; ++count) rawArgument(U'{', U'}');
    perform(*command, plain, mode);
  }

  void perform(const Command& command, Plain& plain, Mode mode) {
    using Action = Command::Action;
    const Mode maths{true, mode.isArray, mode.depth};
    switch (command.action) {
      case Action::symbol: plain += command.text; break;
      case Action::digit: plain += mode.isMaths ? thinGap + Plain(command.text) + thinGap : Plain(command.text); break;
      case Action::maths: plain += Plain(command.text) + argument(maths); break;
      case Action::prose: plain += argument({false, false, mode.depth}); break;
      case Action::box: plain += asDigit(argument(maths), false); break;
      case Action::underline: plain += asDigit(argument(mode), true); break;
      case Action::overline: appendOverlined(plain, maths); break;
      case Action::phantom: plain.append(spaced(argument(maths)).size(), fixedGap); break;
      case Action::fraction: appendFraction(plain, maths); break;
      case Action::root: {
        const Source degree = rawArgument(U'[', U']');
        plain += (degree == U"3" ? U"∛(" : (degree == U"4" ? U"∜(" : U"√(")) + argument(maths) + U')';
        break;
      }
      case Action::modulus: plain += softGap + (U"(mod " + argument(maths) + U')'); break;
      case Action::delimiter:
        // A brace before a system of equations is never closed.
        if (!take(U".") && rest_.starts_with(U"\\{\\begin")) take(U"\\{");
        break;
      case Action::begin: appendEnvironment(plain, mode); break;
    }
  }

  Source rest_;
  bool sawTex_ = false;
};

}  // namespace
}  // namespace alphametic::tex

namespace alphametic {

std::string withoutTex(std::string_view text) {
  std::u32string source = codePointsOf(text);
  // Some exports escape the signs of an array as if they were text.
  if (text.find("\\textbackslash") != std::string_view::npos) source = tex::unescaped(source);
  tex::Translator translator(source);
  const std::u32string plain = translator.translateAll();
  return translator.sawTex() ? toUtf8(tex::finished(plain)) : std::string(text);
}

}  // namespace alphametic
