#include "alphametic/text/sentence.hpp"

#include <algorithm>
#include <stdexcept>

#include "alphametic/base/text.hpp"

namespace alphametic {
namespace {

char flippedCase(char letter) { return static_cast<char>(letter ^ ('a' - 'A')); }

Text argumentNamed(std::string name, std::initializer_list<Argument> arguments) {
  const bool capitalises = name.front() <= 'Z';
  if (capitalises) name.front() = flippedCase(name.front());
  const auto* const found = std::ranges::find(arguments, name, &Argument::name);
  if (found == arguments.end()) throw std::logic_error("a sentence lacks its argument " + name);
  Text value = found->value;
  if (!capitalises || value.empty()) return value;
  Span& first = value.spans.front();
  if (first.mark != Span::Mark::maths && !first.variable && first.text.front() >= 'a' && first.text.front() <= 'z')
    first.text.front() = flippedCase(first.text.front());
  return value;
}

}  // namespace

Text::Text(std::string words, Span::Mark mark) {
  if (!words.empty()) spans.push_back({std::move(words), mark});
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
  bool inMaths = false;
  bool concludes = false;
  const auto add = [&](Text part) {
    for (Span& span : part.spans) {
      if (inMaths) span.mark = Span::Mark::maths;
      if (concludes) span.role = Span::Role::conclusion;
      text.spans.push_back(std::move(span));
    }
  };
  for (std::size_t at = 0; (at = pattern.find_first_of("{$*")) != std::string_view::npos;) {
    add(pattern.substr(0, at));
    const std::size_t end = pattern[at] == '{' ? pattern.find('}', at) : at;
    if (end > at) add(argumentNamed(std::string(pattern.substr(at + 1, end - at - 1)), arguments));
    inMaths = inMaths != (pattern[at] == '$');
    concludes = concludes != (pattern[at] == '*');
    pattern.remove_prefix(end + 1);
  }
  add(pattern);
  return text;
}

Text joined(const std::vector<Text>& parts, std::string_view separator) {
  Text text;
  for (const Text& part : parts) (text.empty() ? text : text += separator) += part;
  return text;
}

}  // namespace alphametic
