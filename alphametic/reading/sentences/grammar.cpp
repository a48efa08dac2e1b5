#include "alphametic/reading/sentences/grammar.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace alphametic::reading {
namespace {

std::string_view takePatternToken(std::string_view& pattern) {
  constexpr std::string_view marks = " ()[]{}|";
  pattern.remove_prefix(std::min(pattern.find_first_not_of(' '), pattern.size()));
  const std::size_t length = pattern.starts_with('\'') ? 2 : std::max<std::size_t>(1, pattern.find_first_of(marks));
  const std::string_view token = pattern.substr(0, length);
  pattern.remove_prefix(token.size());
  return token;
}

bool isFiller(Run sentence, std::size_t at) {
  const Token& token = sentence[at];
  // A capital A is an article only before a word that could not follow the letter.
  const Token& next = tokenAt(sentence, at + 1);
  if (token.text == "a" && token.hasCapital())
    return (at == 0 || !anyOf(sentence, &Token::hasSmall)) &&
           (next.cells.size() > 1 || isHyphen(sentence, at + 2) || tokenAt(sentence, at + 2).text == "digit") &&
           !next.isAmong("and are be can cannot has is must or represents stands");
  // "Both" adds nothing, unless it is what a "not" denies.
  const std::size_t before = at - (at > 1 && sentence[at - 1].text == "be" ? 2 : 1);
  if (token.text == "both") return at == 0 || !sentence[before].isAmong("arent cannot cant isnt mustnt never not");
  return token.isAmong("a an the also itself just") || isHyphen(sentence, at);
}

void addIfNew(std::vector<Grammar::Match>& matches, Grammar::Match match) {
  if (std::ranges::find(matches, match.end, &Grammar::Match::end) == matches.end()) matches.push_back(std::move(match));
}

}  // namespace

Grammar::Grammar(std::span<const Rule> rules) {
  for (Rule rule : rules) rules_[rule.name] = readChoice(rule.pattern);
}

std::size_t Grammar::add(Part part) {
  parts_.push_back(std::move(part));
  return parts_.size() - 1;
}

/// Reads up to the closing bracket or the end.
std::size_t Grammar::readChoice(std::string_view& pattern) {
  Part choice{Part::Kind::choice};
  Part sequence{Part::Kind::sequence};
  while (true) {
    const std::string_view token = takePatternToken(pattern);
    const bool ends = token.empty() || token == ")" || token == "]" || token == "}";
    if (!ends && token != "|") {
      sequence.parts.push_back(readPart(token, pattern));
      continue;
    }
    choice.parts.push_back(sequence.parts.size() == 1 ? sequence.parts.front() : add(sequence));
    sequence.parts.clear();
    if (ends) return add(std::move(choice));
  }
}

std::size_t Grammar::readPart(std::string_view token, std::string_view& pattern) {
  if (token == "(") return readChoice(pattern);
  if (token == "[") return add({Part::Kind::optional, {}, {readChoice(pattern)}});
  if (token == "{") return add({Part::Kind::repeated, {}, {readChoice(pattern)}});
  if (token.front() == '$') return add({Part::Kind::recognised, token});
  if (token.front() == '@') return add({Part::Kind::mark, token});
  if (token.size() > 2 && token.front() == '<') return add({Part::Kind::rule, token.substr(1, token.size() - 2)});
  words_.insert(token);
  return add({Part::Kind::word, token.substr(token.front() == '\'' ? 1 : 0)});
}

const std::vector<Grammar::Match>& Grammar::Matcher::matches(std::string_view rule, std::size_t first) {
  const std::pair key{grammar_.rules_.at(rule), first};
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  std::vector<Match> found = matchesOf(key.first, first);
  return known_[key] = std::move(found);
}

std::vector<Grammar::Match> Grammar::Matcher::extended(const std::vector<Match>& starts, std::size_t node) {
  std::vector<Match> longer;
  for (const Match& start : starts) {
    for (Match& rest : matchesOf(node, start.end)) {
      rest.marks.insert(rest.marks.begin(), start.marks.begin(), start.marks.end());
      addIfNew(longer, std::move(rest));
    }
  }
  return longer;
}

std::vector<Grammar::Match> Grammar::Matcher::takeOne(std::size_t node, std::size_t first) {
  const Part& part = grammar_.parts_[node];
  std::vector<Match> found;
  for (std::size_t at = first;; ++at) {
    if (part.kind == Part::Kind::recognised) {
      for (const std::size_t end : recogniser_(part.text, at)) addIfNew(found, {end, {{part.text, at, end}}});
    } else if (at < sentence_.size() && sentence_[at].text == part.text) {
      found.push_back({at + 1, {}});
    }
    if (at == sentence_.size() || !isFiller(sentence_, at)) return found;
  }
}

std::vector<Grammar::Match> Grammar::Matcher::matchesOf(std::size_t node, std::size_t first) {
  const Part& part = grammar_.parts_[node];
  std::vector<Match> found;
  switch (part.kind) {
    case Part::Kind::word:
    case Part::Kind::recognised: return takeOne(node, first);
    case Part::Kind::rule: return matches(part.text, first);
    case Part::Kind::mark: return {{first, {{part.text, first, first}}}};
    case Part::Kind::sequence:
      found.push_back({first, {}});
      for (const std::size_t next : part.parts) found = extended(found, next);
      return found;
    case Part::Kind::optional: found.push_back({first, {}}); [[fallthrough]];
    case Part::Kind::choice:
      for (const std::size_t option : part.parts) {
        for (Match& match : matchesOf(option, first)) addIfNew(found, std::move(match));
      }
      return found;
    case Part::Kind::repeated: break;
  }
  found.push_back({first, {}});
  for (std::size_t done = 0; done < found.size(); ++done) {
    for (Match& match : extended({found[done]}, part.parts.front())) addIfNew(found, std::move(match));
  }
  return found;
}

}  // namespace alphametic::reading
