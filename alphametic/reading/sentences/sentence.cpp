#include "alphametic/reading/sentences/sentence.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/reading/sentences/clauses.hpp"
#include "alphametic/reading/sentences/phrasebook.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;
using Ends = std::vector<std::size_t>;

/// Recognises the phrasebook's $names.
class Recogniser {
 public:
  Recogniser(Run sentence, const Terms& terms) : sentence_(sentence), terms_(terms) {}

  Ends operator()(std::string_view name, std::size_t at) const {
    if (name == "$end") {
      const auto isClosing = [](const Token& token) { return token.isAmong(". ? ! : ) ...") || token.text == "-"; };
      return std::ranges::all_of(sentence_.subspan(at), isClosing) ? Ends{sentence_.size()} : Ends{};
    }
    if (at == sentence_.size()) return {};
    if (name == "$beforeMake") return sentence_[at].text == "make" ? Ends{at} : Ends{};
    if (name == "$beforeVerb") return sentence_[at].isAmong("crack find solve work") ? Ends{at} : Ends{};
    if (name == "$code") return codeEnds(at);
    if (name == "$order") return orderEnds(at);
    Ends ends;
    if (name == "$digits") {
      for (const auto& [end, digits] : digitSetsAt(sentence_, at)) ends.push_back(end);
    } else if (const std::size_t end =
                   name == "$e" ? terms_.expressionEnd(sentence_, at) : at + (isOneToken(name, at) ? 1 : 0);
               end > at) {
      ends.push_back(end);
    }
    return ends;
  }

 private:
  bool isOneToken(std::string_view name, std::size_t at) const {
    const Token& token = sentence_[at];
    if (name == "$n" || name == "$count")
      return numberIn(token).has_value() && !(token.isInCapitals() && terms_.couldBeWord(sentence_, at));
    if (name == "$letter") return token.isSingle() && token.hasLetter() && terms_.isSurelyWord(sentence_, at);
    if (name == "$ours") return terms_.couldBeWord(sentence_, at);
    if (name == "$gap") return token.isGap();
    return token.is(Kind::figure);
  }

  Ends codeEnds(std::size_t first) const {
    const bool isShouted = !anyOf(sentence_, &Token::hasSmall);
    const auto isGroup = [&](std::size_t at) {
      const Token& token = tokenAt(sentence_, at);
      return token.hasDigit() ? !token.hasSmall() || terms_.puzzle().options.base > 10
                              : token.isInCapitals() && !isShouted;
    };
    std::size_t end = first;
    while (isGroup(end)) end += tokenAt(sentence_, end + 1).isAmong(", / - : ; . ! ? —") && isGroup(end + 2) ? 2 : 1;
    if (!anyOf(sentence_.subspan(first, end - first), &Token::hasDigit)) return {};
    return {end + (tokenAt(sentence_, end).isQuoted && sentence_[end].isAmong("! ?") ? 1 : 0)};
  }

  Ends orderEnds(std::size_t first) const {
    const Token& token = sentence_[first];
    if (token.hasDigit() && !token.hasCapital() && !token.isSingle() &&
        tokenAt(sentence_, first - 1).isAmong("keyword order"))
      return {first + 1};
    const bool isRange = numberIn(token) && tokenAt(sentence_, first + 1).isAmong("to through - ...") &&
                         numberIn(tokenAt(sentence_, first + 2));
    return isRange ? Ends{first + 3} : Ends{};
  }

  Run sentence_;
  const Terms& terms_;
};

std::optional<Meaning> harmlessMeaning(Run /*sentence*/, Marks /*marks*/, const Terms& /*terms*/) { return Meaning{}; }

/// Covers a sentence with clauses, and with links between them.
class Coverer {
 public:
  struct Cover {
    int merit = 0;
    std::vector<Meaning> clauses{};  ///< Last first.
    std::vector<Grammar::Mark> marks{};
  };

  Coverer(Run sentence, const Terms& terms)
      : sentence_(sentence), terms_(terms), matcher_(phrasebook(), sentence, Recogniser(sentence, terms)) {}

  /// The best way from a place where a clause may start.
  const std::optional<Cover>& from(std::size_t first) {
    if (const auto known = best_.find(first); known != best_.end()) return known->second;
    std::optional<Cover> best = first == sentence_.size() ? std::optional(Cover{}) : std::nullopt;
    const auto consider = [&](const Grammar::Match& match, std::optional<Meaning> meaning, int merit) {
      const std::optional<Cover>& rest = from(match.end);
      if (!rest || (best && rest->merit + merit <= best->merit)) return;
      best = rest;
      best->merit += merit;
      best->marks.insert(best->marks.end(), match.marks.begin(), match.marks.end());
      if (meaning) best->clauses.push_back(std::move(*meaning));
    };
    for (const Grammar::Match& link : matcher_.matches("link", first)) consider(link, std::nullopt, 0);

    using Reader = std::optional<Meaning> (*)(Run, Marks, const Terms&);
    constexpr std::array<std::pair<std::string_view, Reader>, 7> kinds{{{"request", harmlessMeaning},
                                                                        {"remark", harmlessMeaning},
                                                                        {"condition", statementMeaning},
                                                                        {"question", statementMeaning},
                                                                        {"keyword", keywordMeaning},
                                                                        {"usage", usageMeaning},
                                                                        {"decoding", decodingMeaning}}};
    for (const auto& [rule, read] : kinds) {
      for (const Grammar::Match& match : matcher_.matches(rule, first)) {
        if (match.end == first || !mayEndAt(match.end) || !from(match.end) ||
            (rule == "usage" && !mayBeUsage(first, match.end)))
          continue;
        // Short clauses keep each "not" with its own words; a long question keeps all that it asks.
        if (std::optional<Meaning> meaning = read(sentence_, match.marks, terms_)) {
          int merit = meaning->question ? 2 * static_cast<int>(match.end - first) + 2 : (rule == "request" ? 2 : 1);
          if (rule == "usage" && !meaning->statesSomething()) merit = -1;
          consider(match, std::move(meaning), merit);
        }
      }
    }
    return best_[first] = std::move(best);
  }

 private:
  bool mayEndAt(std::size_t at) { return at == sentence_.size() || !matcher_.matches("link", at).empty(); }

  /// In "FOUR has no odd digit", FOUR counts no digits; and "The value is" asks.
  bool mayBeUsage(std::size_t first, std::size_t end) const {
    for (std::size_t at = first; at < end && anyOf(sentence_, &Token::hasSmall); ++at) {
      if (!sentence_[at].hasSmall() && numberIn(sentence_[at]) && terms_.isSurelyWord(sentence_, at)) return false;
    }
    return !sentence_[end - 1].isAmong("is be") && !sentence_[first].isAmong("of to");
  }

  Run sentence_;
  const Terms& terms_;
  Grammar::Matcher matcher_;
  std::map<std::size_t, std::optional<Cover>> best_;
};

/// "n is a positive integer" says that a letter which is in no word is more than a digit.
bool callsLetterInteger(Run sentence, const Terms& terms) {
  for (std::size_t at = 1; at + 1 < sentence.size(); ++at) {
    std::size_t noun = at + 1;
    while (tokenAt(sentence, noun).isAmong("a an positive whole natural different distinct")) ++noun;
    const bool isCalled =
        sentence[at].isAmong("is are be") && sentence[at - 1].isSingle() &&
        (tokenAt(sentence, noun).isAmong("integer integers") || sentence[noun - 1].isAmong("whole natural"));
    const Expression letter = isCalled ? terms.expressionOf(sentence, at - 1, at).value_or(Expression{}) : Expression{};
    const auto holdsIt = [&](const Word& word) {
      return word.size() > 1 && std::ranges::count(word, letter[0].word[0]) > 0;
    };
    if (!letter.empty() && std::ranges::none_of(terms.words(), holdsIt) &&
        !tokenAt(sentence, noun + 1).isAmong("from between less"))
      return true;
  }
  return false;
}

/// Whether the links between the clauses could turn them into something other than a list of facts.
bool isTangled(Run sentence, const Coverer::Cover& cover, const Terms& terms) {
  const auto restricting =
      std::ranges::count_if(cover.clauses, [](const Meaning& clause) { return !clause.conditions.empty(); });
  const bool asks =
      std::ranges::any_of(cover.clauses, [](const Meaning& clause) { return clause.question.has_value(); });
  const bool requests = hasMark(cover.marks, "@request") || hasMark(cover.marks, "@decode");
  if (sentence.back().text == "?" && !asks && !requests && !hasKind(sentence, Kind::figure)) return true;
  // "A is 1 and B is 2 or C is 3."
  if (restricting > 1 && hasMark(cover.marks, "@afresh") && !hasAmong(sentence, "( either")) return true;
  // "T is not above 7 or 4."
  if (hasMark(cover.marks, "@either") && !hasMark(cover.marks, "@deny") && !hasMark(cover.marks, "@afresh") &&
      hasAmong(sentence, "no not"))
    return true;
  // "B is odd if A is even."
  const auto supposes = std::ranges::find(cover.marks, "@if", &Grammar::Mark::name);
  const bool states = std::ranges::count_if(cover.clauses, &Meaning::statesSomething) > 1 && restricting > 0;
  if (supposes != cover.marks.end() && states && !asks && !requests && !hasKind(sentence, Kind::figure)) return true;
  // "All letters but T are even" says nothing of T, though it ends as "T is even" does.
  for (std::size_t at = 1; at < sentence.size(); ++at) {
    const Token& before = sentence[at - 1];
    if (sentence[at].is(Kind::punctuation) && sentence[at].text == "!" && before.isSingle() && before.hasLetter() &&
        tokenAt(sentence, at - 2).joins())
      return true;  // "A < B!" may have a factorial.
    const bool excepts =
        before.isAmong("except excluding") || (before.text == "than" && tokenAt(sentence, at - 2).text == "other") ||
        (before.text == "but" && tokenAt(sentence, at - 2).isAmong("all digit digits letter letters none"));
    std::size_t next = at;
    while (excepts && next + 1 < sentence.size() && sentence[next].isAmong("digit for letter the")) ++next;
    if (excepts && terms.isSurelyWord(sentence, next)) return true;
  }
  return false;
}

std::optional<int> namedBaseAt(Run sentence, std::size_t at) {
  constexpr std::array<std::pair<std::string_view, int>, 6> named{{{"binary", 2},
                                                                   {"ternary", 3},
                                                                   {"octal", 8},
                                                                   {"decimal denary", 10},
                                                                   {"duodecimal", 12},
                                                                   {"hexadecimal hex", 16}}};
  const auto* name = std::ranges::find_if(named, [&](const auto& each) { return sentence[at].isAmong(each.first); });
  const Token& next = tokenAt(sentence, at + 1);
  const bool isMeant = next.isAmong(
                           "addition alphametic arithmetic cryptarithm digit digits multiplication notation puzzle "
                           "subtraction sum system") ||
                       (!next.isWordy() && !next.joins() && (at == 0 || sentence[at - 1].isAmong("in (")));
  return name != named.end() && isMeant ? std::optional(name->second) : std::nullopt;
}

}  // namespace

void takeBases(Part& sentence) {
  const Run tokens = sentence.tokens;
  Tokens kept;
  bool asks = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::size_t number = at + (tokenAt(tokens, at + 1).isAmong("- is = :") ? 2 : 1);
    const bool isNumbered = tokens[at].isAmong("base radix") && !tokenAt(tokens, at - 1).is(Kind::sign) &&
                            !tokenAt(tokens, number + 1).is(Kind::equals);
    const std::optional<int> base = isNumbered ? numberIn(tokenAt(tokens, number)) : namedBaseAt(tokens, at);
    asks = (asks || tokens[at].isAmong("answer calculate compute convert determine find give what whats write")) &&
           !tokens[at].is(Kind::equals);
    if (!base) {
      kept.push_back(tokens[at]);
      continue;
    }
    if (isNumbered) at = number;
    const bool followsIn = !kept.empty() && kept.back().text == "in";
    if (followsIn) kept.pop_back();
    // "What is MONEY in base 8?" does not say which base the puzzle is in.
    const Token& asked = tokenAt(kept, kept.size() - (!kept.empty() && kept.back().text == "(" ? 2 : 1));
    const bool isOfAnswer =
        asks && followsIn &&
        (asked.isAmong("answer product result sum total") || (asked.hasUnknown() && !asked.isWordy()));
    (isOfAnswer ? sentence.answerBases : sentence.bases).push_back(*base);
    if (followsIn && tokenAt(tokens, at + 1).isAmong("arithmetic notation system")) ++at;
    if (!tokenAt(tokens, at + 1).isWordy() && !kept.empty() && at + 1 < tokens.size())
      kept.push_back(implied(Kind::punctuation, ",", tokens[at]));
  }
  sentence.tokens = std::move(kept);
}

std::optional<Meaning> understand(Run sentence, const Terms& terms, int& budget) {
  constexpr std::size_t longest = 200;
  if (sentence.empty()) return Meaning{};
  if (sentence.size() > longest) return std::nullopt;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const Token& token = sentence[at];
    if (token.isWordy() && !phrasebook().knows(token.text) && !token.isAmong("through thru") && !numberIn(token) &&
        !terms.couldBeWord(sentence, at))
      return std::nullopt;
  }
  if (std::ranges::all_of(sentence,
                          [](const Token& token) { return token.is(Kind::figure) || token.isAmong(", ; . &"); }))
    return Meaning{};
  if ((budget -= static_cast<int>(sentence.size())) < 0) return std::nullopt;

  const std::optional<Coverer::Cover> cover = Coverer(sentence, terms).from(0);
  if (!cover || isTangled(sentence, *cover, terms) || callsLetterInteger(sentence, terms)) return std::nullopt;
  Meaning meaning;
  if (!std::all_of(cover->clauses.rbegin(), cover->clauses.rend(),
                   [&](const Meaning& clause) { return meaning.absorb(clause); }))
    return std::nullopt;
  for (const auto& [mark, sign] : {std::pair{"@subtraction", "-"}, {"@multiplication", "×"}, {"@division", "/"}}) {
    if (hasMark(cover->marks, mark)) meaning.sign = sign;
  }
  return meaning;
}

}  // namespace alphametic::reading
