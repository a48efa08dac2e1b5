#include "alphametic/reading/figures/choices.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "alphametic/reading/glyph.hpp"

namespace alphametic::reading {
namespace {

constexpr std::size_t mostChoices = 10;

bool isMarkup(const Token& token) { return token.isAmong("* ** ◦ , ; | or"); }

bool startsLine(Run tokens, std::size_t at) {
  return at == 0 || at >= tokens.size() || tokens[at].place.line > tokens[at - 1].place.line;
}

/// A number, words in capitals, or a stock phrase. Anything else could be a condition.
std::optional<Choice> choiceIn(Run tokens) {
  constexpr std::string_view stock =
      "none of these the above them all other others another answer cannot cant can not be determined data inadequate "
      "insufficient enough information no solution solutions impossible it is there a such digit number value options";
  while (!tokens.empty() && (isMarkup(tokens.back()) || tokens.back().text == "."))
    tokens = tokens.first(tokens.size() - 1);
  while (!tokens.empty() && isMarkup(tokens.front())) tokens = tokens.subspan(1);
  const auto all = [&](auto test) { return !tokens.empty() && std::ranges::all_of(tokens, test); };
  const bool isNumber = all([](const Token& token) {
                          return (token.hasDigit() && !token.hasUnknown()) || token.isAmong("- / ( ) , or and");
                        }) &&
                        anyOf(tokens, &Token::hasDigit);
  if (isNumber ||
      (all(&Token::isInCapitals) && !anyOf(tokens, &Token::isSingle) && !hasAmong(tokens, "none cannot is"))) {
    Choice choice;
    for (const Token& token : tokens)
      choice.value += token.isAmong("( )") ? "" : (token.hasLetter() ? lettersAndDigitsOf(token.source) : token.text);
    return choice;
  }
  if (!all([&](const Token& token) { return token.isAmong(stock); }) ||
      !hasAmong(tokens, "none all other another cannot cant not no impossible inadequate insufficient"))
    return std::nullopt;
  return Choice{{}, {}, hasAmong(tokens, "none other another")};
}

/// How many tokens at a place are the label of the nth choice. `style` is filled by the first, and binds the others.
std::size_t choiceLabelAt(Run tokens, std::size_t at, std::size_t index, std::string& style) {
  const bool isOpened = tokenAt(tokens, at).isAmong("( [");
  const Token& name = tokenAt(tokens, at + (isOpened ? 1 : 0));
  const Token& closing = tokenAt(tokens, at + (isOpened ? 2 : 1));
  const bool isNumbered = name.text == std::to_string(index + 1);
  if (!isNumbered && name.text != std::string(1, static_cast<char>('a' + index))) return 0;
  const bool isClosed = closing.isAmong(") ] . :") && closing.isAttached;
  const std::string own = std::string(isOpened ? "(" : "") + (isNumbered ? "1" : "a") + (isClosed ? closing.text : "");
  if ((!isClosed && (isOpened || isNumbered || !closing.isNumber())) || (index > 0 && own != style)) return 0;
  style = own;
  return own.size();
}

Choices labelledChoices(Run tokens) {
  constexpr std::size_t longest = 12;
  Choices choices;
  std::string style;
  std::size_t at = tokens[0].isAmong("- * ◦") ? 1 : 0;
  for (std::size_t label = 0;
       choices.all.size() < mostChoices && (label = choiceLabelAt(tokens, at, choices.all.size(), style)) > 0;) {
    const std::size_t first = at + label;
    std::size_t end = first + 1;
    const auto isNext = [&] { return choiceLabelAt(tokens, end, choices.all.size() + 1, style) > 0; };
    while (end < first + longest && !startsLine(tokens, end) && !isNext() && tokens[end - 1].text != ".") ++end;
    std::optional<Choice> choice = end <= tokens.size() ? choiceIn(tokens.subspan(first, end - first)) : std::nullopt;
    if (!choice) return {};
    choice->label = tokens[at + (style[0] == '(' ? 1 : 0)].source;
    choices.all.push_back(std::move(*choice));
    choices.length = end;
    at = end + (tokenAt(tokens, end).isAmong("- * ◦") && startsLine(tokens, end) ? 1 : 0);
  }
  return choices.all.size() >= (style.size() == 1 ? 4 : 2) ? choices : Choices{};
}

/// One to a line, or numbers side by side.
Choices bareChoices(Run tokens) {
  Choices choices;
  for (std::size_t at = 0, end = 0; at < tokens.size() && choices.all.size() < mostChoices; at = end) {
    for (end = at + 1; !startsLine(tokens, end) && end < at + 3 * mostChoices;) ++end;
    Run line = tokens.subspan(at, end - at);
    if (line.size() > 1 && line[0].isAmong("- +") && !line[1].isAttached) line = line.subspan(1);
    const bool isRow = std::ranges::count_if(line, &Token::isNumber) > 1 && !hasAmong(line, "/ -");
    std::optional<Choice> choice = choiceIn(line);
    if (isRow && std::ranges::all_of(line, [](const Token& token) {
          return token.isNumber() || isMarkup(token) || token.isAmong(". ?");
        })) {
      for (const Token& token : line) {
        if (token.isNumber()) choices.all.push_back({{}, token.text});
      }
    } else if (choice && startsLine(tokens, end) && (!anyOf(line, &Token::isInCapitals) || choice->value.empty())) {
      choices.all.push_back(std::move(*choice));
    } else {
      break;
    }
    choices.length = end;
  }
  for (std::size_t at = 0; at < choices.all.size(); ++at) choices.all[at].label = {static_cast<char>('A' + at)};
  return choices.all.size() > 2 || (choices.all.size() == 2 && startsLine(tokens, choices.length - 2)) ? choices
                                                                                                       : Choices{};
}

}  // namespace

Choices choicesAt(Run tokens, bool followsQuestion) {
  std::size_t heading = tokenAt(tokens, 0).isAmong("answer") && tokenAt(tokens, 1).isAmong("choices options") ? 1 : 0;
  heading = tokenAt(tokens, heading).isAmong("choices options")
                ? heading + (tokenAt(tokens, heading + 1).text == ":" ? 2 : 1)
                : 0;
  if (heading >= tokens.size()) return {};
  Choices choices = labelledChoices(tokens.subspan(heading));
  if (choices.all.empty() && (followsQuestion || heading > 0)) choices = bareChoices(tokens.subspan(heading));
  choices.length += choices.all.empty() ? 0 : heading;
  return choices;
}

}  // namespace alphametic::reading
