#include "alphametic/text/sentence.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "alphametic/base/text.hpp"

namespace alphametic {
namespace {

char flippedCase(char letter) { return static_cast<char>(letter ^ ('a' - 'A')); }

const Text& argumentNamed(std::string_view name, std::initializer_list<Argument> arguments) {
  const char first = name.front() <= 'Z' ? flippedCase(name.front()) : name.front();
  for (const Argument& argument : arguments) {
    if (argument.name.front() == first && argument.name.substr(1) == name.substr(1)) return argument.value;
  }
  throw std::logic_error("a sentence lacks its argument " + std::string(name));
}

void capitalise(Span& first) {
  first.startsSentence = true;
  // A blank's name is words, but that of a carry such as c₁ is not.
  const bool isWords = first.variable ? first.text.find(' ') != std::string::npos : first.mark != Span::Mark::maths;
  if (isWords && first.text.front() >= 'a' && first.text.front() <= 'z')
    first.text.front() = flippedCase(first.text.front());
}

}  // namespace

Text::Text(std::string words, Span::Mark mark) {
  if (words.empty()) return;
  Span& span = spans.emplace_back(Span{std::move(words), mark});
  // Written maths has about four characters to a name or a number.
  if (mark != Span::Mark::words)
    span.quantities = mark == Span::Mark::maths ? 1 + static_cast<int>(countCodePoints(span.text)) / 4 : 1;
}

Text::Text(const char* words) : Text(std::string(words)) {}
Text::Text(std::string_view words) : Text(std::string(words)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::figures(bool isNegative, std::uint64_t size) {
  Text number((isNegative ? "−" : "") + std::to_string(size));
  number.spans.front().quantities = 1;
  return number;
}

int Text::quantities() const {
  int count = 0;
  for (const Span& span : spans) count += span.quantities;
  return count;
}

std::vector<const Claim*> Text::claims() const {
  std::vector<const Claim*> all;
  for (const Span& span : spans) {
    if (span.claim) all.push_back(span.claim.get());
  }
  return all;
}

Text claiming(Text phrase, Claim claim) {
  const auto free =
      std::find_if(phrase.spans.rbegin(), phrase.spans.rend() - 1, [](const Span& span) { return !span.claim; });
  free->claim = std::make_shared<const Claim>(std::move(claim));
  return phrase;
}

std::string Text::plain() const {
  std::string text;
  for (const Span& span : spans) text += span.text;
  return text;
}

std::string Text::markdown() const {
  std::string text;
  Span::Role role = Span::Role::premise;
  for (const Span& span : spans) {
    if (std::exchange(role, span.role) != span.role) text += "**";
    for (const char character : span.text) {
      if (std::string_view("\\`*_[]<>#|~&!$^").find(character) != std::string_view::npos) text += '\\';
      text += character == ' ' && span.mark == Span::Mark::maths ? "\u00A0" : std::string{character};
    }
  }
  return inReadingOrder(role == Span::Role::premise ? text : text + "**");
}

bool Text::names(framework::Variable variable) const {
  return std::ranges::any_of(spans, [&](const Span& span) { return span.variable == variable; });
}

bool ToldLine::names(framework::Variable variable) const {
  const auto anyNames = [&](const std::vector<Text>& texts) {
    return std::ranges::any_of(texts, [&](const Text& one) { return one.names(variable); });
  };
  return text.names(variable) || anyNames(table.headings) ||
         std::ranges::any_of(table.rows, anyNames, &Table::Row::cells);
}

Text& Text::operator+=(const Text& more) {
  spans.insert(spans.end(), more.spans.begin(), more.spans.end());
  return *this;
}

Text& Text::then(const Text& sentence) { return (empty() || sentence.empty() ? *this : *this += " ") += sentence; }

Text& Text::goOn(const Text& clause) {
  spans.back().text.back() = ';';
  return then(clause) += ".";
}

Text say(std::string_view pattern, std::initializer_list<Argument> arguments) {
  Text text;
  std::size_t spanCount = 1;
  for (const Argument& argument : arguments) spanCount += argument.value.spans.size() + 1;
  text.spans.reserve(spanCount);
  bool inMaths = false;
  bool concludes = false;
  while (!pattern.empty()) {
    const std::size_t start = text.spans.size();
    const char sign = pattern.front();
    std::size_t length = 1;
    if (sign == '{') {
      length = pattern.find('}') + 1;
      text += argumentNamed(pattern.substr(1, length - 2), arguments);
      if (pattern[1] <= 'Z' && text.spans.size() > start) capitalise(text.spans[start]);
    } else if (sign != '$' && sign != '*') {
      while (length < pattern.size() && pattern[length] != '{' && pattern[length] != '$' && pattern[length] != '*')
        ++length;
      text.spans.push_back({std::string(pattern.substr(0, length))});
    }
    for (std::size_t at = start; at < text.spans.size(); ++at) {
      if (inMaths) text.spans[at].mark = Span::Mark::maths;
      if (concludes) text.spans[at].role = Span::Role::conclusion;
    }
    inMaths = inMaths != (sign == '$');
    concludes = concludes != (sign == '*');
    pattern.remove_prefix(length);
  }
  return text;
}

Text joined(const std::vector<Text>& parts, std::string_view separator) {
  Text text;
  std::size_t spanCount = 0;
  for (const Text& part : parts) spanCount += part.spans.size() + 1;
  text.spans.reserve(spanCount);
  for (const Text& part : parts) (text.empty() || part.empty() ? text : text += separator) += part;
  return text;
}

}  // namespace alphametic
