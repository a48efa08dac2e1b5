#include "alphametic/reading/english/statement.hpp"

#include <algorithm>
#include <array>

#include "alphametic/reading/english/bearing.hpp"
#include "alphametic/reading/english/clauses.hpp"
#include "alphametic/reading/english/phrasebook.hpp"

namespace alphametic {
namespace {

using Ends = std::vector<std::size_t>;

/// Takes "in base 8", "base-twelve" or "in octal" out of a sentence, wherever it stands, and leaves a comma.
std::vector<int> takeBases(std::vector<Piece>& sentence) {
  constexpr std::array<std::pair<std::string_view, int>, 6> named{{{"binary", 2},
                                                                   {"ternary", 3},
                                                                   {"octal", 8},
                                                                   {"decimal denary", 10},
                                                                   {"duodecimal", 12},
                                                                   {"hexadecimal hex", 16}}};
  const auto isAt = [&](std::size_t at, std::string_view words) {
    return at < sentence.size() && sentence[at].isAmong(words);
  };
  std::vector<int> bases;
  for (std::size_t first = 0; first < sentence.size(); ++first) {
    const std::size_t word = first + (isAt(first, "in") ? 1 : 0);
    const std::size_t number = word + (isAt(word + 1, "- is = :") ? 2 : 1);
    std::optional<int> base =
        isAt(word, "base radix") && number < sentence.size() ? numberIn(sentence[number]) : std::nullopt;
    std::size_t end = number + 1;
    for (const auto& [name, value] : named) {
      const bool isAlone = word + 1 == sentence.size() || sentence[word + 1].is(Piece::Kind::punctuation) ||
                           sentence[word + 1].is(Piece::Kind::figure);
      const bool isMeant = isAt(word + 1,
                                "addition alphametic arithmetic cryptarithm digit digits multiplication notation "
                                "numbers puzzle subtraction sum system");
      if (isAt(word, name) && (isAlone || isMeant)) std::tie(base, end) = std::pair{value, word + 1};
    }
    if (!base) continue;
    bases.push_back(*base);
    sentence[first] = {Piece::Kind::punctuation, ","};
    sentence.erase(sentence.begin() + static_cast<std::ptrdiff_t>(first + 1),
                   sentence.begin() + static_cast<std::ptrdiff_t>(end));
    if (isAt(first + 1, "digit digits")) sentence.erase(sentence.begin() + static_cast<std::ptrdiff_t>(first--));
  }
  return bases;
}

/// "What is MONEY in base 8?" and "Give your answer in base 10" do not say which base the puzzle is in.
bool asksInBase(Pieces sentence) {
  if (hasWordAmong(sentence, "answer convert converted express expressed")) return true;
  if (hasPiece(sentence, Piece::Kind::figure) ||
      !hasWordAmong(sentence, "calculate compute determine find give what whats write"))
    return false;
  for (std::size_t at = 2; at + 1 < sentence.size(); ++at) {
    const Piece& asked = sentence[at - 1];
    const bool isNumber = asked.isAmong("product result sum total") ||
                          (asked.hasCapital && !asked.hasLowerCase && (!asked.isSingle() || sentence[at - 2].joins()));
    if (isNumber && sentence[at].english == "in" &&
        sentence[at + 1].isAmong("base binary decimal hex hexadecimal octal ternary"))
      return true;
  }
  return false;
}

/// Whether the answer is given in that base anyway: a word's is in the puzzle's base, and any other in decimal.
bool answersInItsBase(const Meaning& meaning) {
  return meaning.usage.base == 10 || (meaning.question && meaning.question->subject.size() == 1);
}

/// Recognises the phrasebook's $names.
class Spotter {
 public:
  Spotter(Pieces sentence, const Terms& terms) : sentence_(sentence), terms_(terms) {}

  Ends operator()(std::string_view name, std::size_t at) const {
    if (name == "$end") {
      const Pieces rest = sentence_.subspan(at);
      const bool isEnd = std::all_of(rest.begin(), rest.end(), [](const Piece& piece) {
        return piece.is(Piece::Kind::punctuation) || piece.english == "...";
      });
      return isEnd ? Ends{sentence_.size()} : Ends{};
    }
    if (at == sentence_.size()) return {};
    if (name == "$e") return terms_.expressionEnds(sentence_, at);
    if (name == "$code") return codeEnds(at);
    if (name == "$order") return orderEnds(at);
    Ends ends;
    if (name == "$digits") {
      for (const auto& [end, digits] : digitSetsAt(sentence_, at)) ends.push_back(end);
    } else if (isOnePiece(name, at)) {
      ends.push_back(at + 1);
    }
    return ends;
  }

 private:
  bool isOnePiece(std::string_view name, std::size_t at) const {
    const Piece& piece = sentence_[at];
    if (name == "$n" || name == "$count") return numberIn(piece).has_value();
    if (name == "$letter") return piece.isSingle() && terms_.isSurelyWord(sentence_, at);
    if (name == "$ours") return terms_.couldBeWord(sentence_, at);
    if (name == "$word")
      return piece.hasLowerCase && !piece.hasDigit() && !piece.isAmong("and but if no not or unless where") &&
             !terms_.isSurelyWord(sentence_, at);
    if (name == "$gap") return piece.hasBlank() && !piece.hasLetter() && !piece.hasDigit();
    if (name == "$dash") return piece.english == "-" && (piece.is(Piece::Kind::punctuation) || at == 0);
    return piece.is(Piece::Kind::figure);
  }

  Ends codeEnds(std::size_t first) const {
    const bool isShouted =
        std::none_of(sentence_.begin(), sentence_.end(), [](const Piece& piece) { return piece.hasLowerCase; });
    const auto isGroup = [&](std::size_t at) {
      if (at >= sentence_.size()) return false;
      const Piece& piece = sentence_[at];
      return piece.hasDigit() ? !piece.hasLowerCase || terms_.puzzle().options.base > 10
                              : piece.hasCapital && !piece.hasLowerCase && !isShouted;
    };
    std::size_t end = first;
    while (isGroup(end))
      end += end + 1 < sentence_.size() && sentence_[end + 1].isAmong(", / -") && isGroup(end + 2) &&
                     (sentence_[end + 1].english != "-" || !sentence_[end].isSingle())
                 ? 2
                 : 1;
    const Pieces code = sentence_.subspan(first, end - first);
    return std::any_of(code.begin(), code.end(), [](const Piece& piece) { return piece.hasDigit(); }) ? Ends{end}
                                                                                                      : Ends{};
  }

  Ends orderEnds(std::size_t first) const {
    if (sentence_[first].hasDigit() && !sentence_[first].hasCapital && sentence_[first].cells.size() > 1 && first > 0 &&
        sentence_[first - 1].isAmong("keyword order"))
      return {first + 1};
    const bool isRange = first + 2 < sentence_.size() && numberIn(sentence_[first]) &&
                         sentence_[first + 1].isAmong("to through - ...") && numberIn(sentence_[first + 2]);
    return isRange ? Ends{first + 3} : Ends{};
  }

  Pieces sentence_;
  const Terms& terms_;
};

/// Covers a sentence with clauses and links, leaving as few words over as it can.
class Coverer {
 public:
  struct Cover {
    int cost = 0;
    std::vector<Meaning> clauses{};  ///< Last first, like the leftovers.
    Leftovers leftovers{};
  };

  Coverer(Pieces sentence, Terms& terms)
      : sentence_(sentence),
        terms_(terms),
        matcher_(phrasebook(), sentence, Spotter(sentence, terms)),
        best_(sentence.size() + 1) {}

  /// The best way from a place where a clause may start.
  const Cover& from(std::size_t first) {
    std::optional<Cover>& best = best_[first];
    if (best) return *best;
    if (first == sentence_.size()) return best.emplace();
    Cover chosen = withLeftovers(first);
    for (const Grammar::Match& link : matcher_.matches("link", first)) {
      if (from(link.end).cost <= chosen.cost) chosen = from(link.end);
    }
    using Reader = std::optional<Meaning> (*)(Pieces, Marks, Terms&);
    constexpr std::array<std::pair<std::string_view, Reader>, 6> kinds{
        {{"aside", [](Pieces, Marks, Terms&) { return std::optional(Meaning{}); }},
         {"condition", conditionMeaning},
         {"question", questionMeaning},
         {"keyword", keywordMeaning},
         {"usage", usageMeaning},
         {"decoding", decodingMeaning}}};
    for (const auto& [rule, read] : kinds) {
      for (const Grammar::Match& match : matcher_.matches(rule, first)) {
        if (match.end == first || !mayEndAt(match.end) || (rule == "usage" && countsWithOurWord(first, match.end)))
          continue;
        std::optional<Meaning> meaning = read(sentence_, match.marks, terms_);
        if (!meaning) continue;
        // Short clauses keep each "not" with its own words; a long question keeps all that it asks.
        const int cost = from(match.end).cost - 1 - (meaning->question ? 2 * static_cast<int>(match.end - first) : 0);
        if (cost >= chosen.cost) continue;
        chosen = from(match.end);
        chosen.cost = cost;
        chosen.clauses.push_back(std::move(*meaning));
      }
    }
    return best.emplace(std::move(chosen));
  }

 private:
  bool mayEndAt(std::size_t at) { return at == sentence_.size() || !matcher_.matches("link", at).empty(); }

  /// In "FOUR has no odd digit", FOUR counts no digits.
  bool countsWithOurWord(std::size_t first, std::size_t end) const {
    if (std::ranges::none_of(sentence_, &Piece::hasLowerCase)) return false;
    for (std::size_t at = first; at < end; ++at) {
      if (!sentence_[at].hasLowerCase && numberIn(sentence_[at]) && terms_.isSurelyWord(sentence_, at)) return true;
    }
    return false;
  }

  Cover withLeftovers(std::size_t first) {
    constexpr int costOfAWord = 1000;
    std::size_t end = first + 1;
    while (!mayEndAt(end)) ++end;
    Cover cover = from(end);
    for (; end > first; cover.cost += costOfAWord) cover.leftovers.push_back(--end);
    return cover;
  }

  Pieces sentence_;
  Terms& terms_;
  Grammar::Matcher matcher_;
  std::vector<std::optional<Cover>> best_;
};

/// "If A is even, then B is odd" states neither.
bool isConditional(Pieces sentence, const std::vector<Meaning>& clauses) {
  const auto supposes = std::find_if(sentence.begin(), sentence.end(),
                                     [](const Piece& piece) { return piece.isAmong("if when whenever"); });
  const auto restricts = [](const Meaning& clause) { return !clause.conditions.empty() || !clause.givens.empty(); };
  if (supposes == sentence.end() || std::ranges::count_if(clauses, restricts) < 2 ||
      hasPiece(sentence, Piece::Kind::figure) ||
      std::ranges::any_of(clauses, [](const Meaning& clause) { return clause.question.has_value(); })) {
    return false;
  }
  const Pieces after(supposes, sentence.end());
  return !hasWordAmong(after, "divided") &&
         (supposes != sentence.begin() || hasWordAmong(after, "then") || !hasWordAmong(after, "and"));
}

/// "All letters but T are even" says nothing of T, though it ends as "T is even" does.
bool makesException(Pieces sentence, const Terms& terms) {
  for (std::size_t at = 1; at < sentence.size(); ++at) {
    const Piece& before = sentence[at - 1];
    const bool excepts =
        before.isAmong("besides except excluding") ||
        (at > 1 && before.english == "than" && sentence[at - 2].english == "other") ||
        (at > 1 && before.english == "but" && sentence[at - 2].isAmong("all digit digits letter letters none"));
    std::size_t next = at;
    while (excepts && next + 1 < sentence.size() && sentence[next].isAmong("digit for letter the")) ++next;
    if (excepts && terms.isSurelyWord(sentence, next)) return true;
  }
  return false;
}

}  // namespace

Understanding understand(Pieces written, Terms& terms) {
  std::vector<Piece> sentence(written.begin(), written.end());
  Understanding result;
  for (const int base : takeBases(sentence))
    result.isUnderstood = result.meaning.absorb({.usage = {base}}) && result.isUnderstood;
  // Such a base must agree with the puzzle's, which is settled before its letters are known.
  const bool isConversion = result.meaning.usage.base && asksInBase(written);
  if (isConversion && !terms.areKnown()) return {{}, false};
  constexpr std::size_t longestParsed = 300;
  Coverer::Cover cover;
  if (sentence.size() <= longestParsed) {
    cover = Coverer(sentence, terms).from(0);
  } else {
    for (std::size_t at = sentence.size(); at-- > 0;) cover.leftovers.push_back(at);
  }
  std::ranges::reverse(cover.clauses);
  std::ranges::reverse(cover.leftovers);
  for (const Meaning& clause : cover.clauses)
    result.isUnderstood = result.meaning.absorb(clause) && result.isUnderstood;
  if (isConditional(sentence, cover.clauses) || makesException(sentence, terms) ||
      (isConversion && !answersInItsBase(result.meaning)))
    result.isUnderstood = false;
  if (cover.leftovers.empty()) return result;
  Meaning unusual = result.meaning;
  if (unusual.usage.mayRepeat == false) unusual.usage.mayRepeat.reset();
  if (unusual.usage.zeroMayLead == false) unusual.usage.zeroMayLead.reset();
  const bool offersChoice = std::ranges::count(sentence, Piece::Kind::figure, &Piece::kind) > 1;
  if (mayBear(sentence, cover.leftovers, !cover.clauses.empty(), terms) ||
      (result.meaning.question && mayChangeQuestion(sentence, cover.leftovers)) ||
      ((unusual.statesSomething() || offersChoice) && mayQualify(sentence, cover.leftovers)))
    result.isUnderstood = false;
  return result;
}

}  // namespace alphametic
