#include "alphametic/techniques/observation_words.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

class ObservationTeller {
 public:
  ObservationTeller(const Scene& scene, const ColumnSum& source, Step& step)
      : board_(scene.board),
        scene_(scene),
        source_(source),
        step_(step),
        equation_(source.openWithFreeDigits(board_).value_or(source.open(board_))) {}

  ArgumentClause tell(const Observation& observation, const Text& said) {
    ArgumentClause clause{reasonFor(observation, whatIsLeft({})), factsText(scene_, observation.struck)};
    Premises premises = premisesFor(scene_, source_.variables(), joined({said, clause.grounds}, " "),
                                    [&](const Board& board) { return standsOn(observation, clause.facts, board); });
    // What was known of the subject belongs next to what is concluded about it.
    std::vector<Values> own;
    if (observation.struck.size() == 1 && observation.kind != Observation::Kind::ways && !premises.areTooMany) {
      const auto isOwn = [&](const Values& limit) { return limit.variable == observation.struck.front().variable; };
      std::ranges::copy_if(premises.limits, std::back_inserter(own), isOwn);
      std::erase_if(premises.limits, isOwn);
    }
    const bool searches = observation.kind == Observation::Kind::noFit || observation.kind == Observation::Kind::ways;
    if (searches && premises.areTooMany) clause.grounds = reasonFor(observation, whatIsLeft(premises));
    clause.grounds = (searches ? sinceFew : since)(scene_, premises, clause.grounds);
    if (!own.empty()) clause.grounds = joined({clause.grounds, premisesText(scene_, own)}, ", and ");
    if (observation.kind == Observation::Kind::parity) nameParity(observation, own.empty(), clause.facts);
    return clause;
  }

 private:
  void nameParity(const Observation& observation, bool isAllItTakes, Text& facts) const {
    const Candidates kept = board_[observation.subject] - observation.struck.front().values;
    const bool isOdd = equation_.constant % 2 != 0;
    const auto agrees = [&](int value) { return (value % 2 != 0) == isOdd; };
    const Candidates meant = valuesAfter(facts, observation.subject, assumedValues(scene_, observation.subject));
    if (!scene_.structure.isUnknown(observation.subject) || kept.empty() || meant != kept ||
        !std::ranges::all_of(kept, agrees) || (kept.solved() && !isAllItTakes))
      return;
    facts = asConclusion(
        say(kept.solved() ? "{name} is {parity}, which leaves ${name} = {kept}$" : "{name} is {parity}: {kept}",
            {{"name", nameText(scene_.structure, observation.subject)},
             {"parity", isOdd ? "odd" : "even"},
             {"kept", valuesText(kept)}}),
        {{observation.subject, kept}});
  }

  /// `left` names what a search goes through.
  Text reasonFor(const Observation& observation, const Text& left) {
    const Variable subject = observation.subject;
    const Candidates& struck = observation.struck.front().values;
    switch (observation.kind) {
      case Observation::Kind::workOut: return workOut();
      case Observation::Kind::parity: return parity(subject);
      case Observation::Kind::multiple: return multiple(subject);
      case Observation::Kind::timesOne:
        return say("times 2 or more, or a carry, would give more than {name}",
                   {{"name", nameText(scene_.structure, subject)}});
      case Observation::Kind::tooSmall: return limits(subject, Push::up);
      case Observation::Kind::tooLarge: return limits(subject, Push::down);
      case Observation::Kind::follows:
        return asPremise(say("{name} is {values}", {{"name", nameText(scene_.structure, partnerOf(subject))},
                                                    {"values", valuesText(partnerValues(subject))}}),
                         {{partnerOf(subject), partnerValues(subject)}});
      case Observation::Kind::forced: return forced({subject, struck});
      case Observation::Kind::clash:
        return say("if {case}, {others} would be the same digit",
                   {{"case", caseText(scene_, {subject, struck})}, {"others", othersText(subject)}});
      case Observation::Kind::noFit: return noFit({subject, struck}, left);
      case Observation::Kind::ways: break;
    }
    const auto fillings = listFillings(equation_, 2 * tuning::mostWaysSaid).value_or(std::vector<Filling>{});
    OpenEquation anyDigits = equation_;
    for (Unknown& unknown : anyDigits.unknowns) unknown.values = scene_.structure.start[unknown.variable];
    return say(listFillings(anyDigits, fillings.size()) ? "only {ways} will do" : "{left} allow only {ways}",
               {{"left", left}, {"ways", waysText(scene_, equation_, fillings, step_)}});
  }

  /// Whether the words of an observation are true, and give its facts, on a board with more candidates.
  bool standsOn(const Observation& observation, const Text& facts, Board board) const {
    using Kind = Observation::Kind;
    const int base = scene_.structure.base();
    const Variable subject = observation.struck.front().variable;
    const Candidates& struck = observation.struck.front().values;
    const Candidates denied = board[subject] - valuesAfter(facts, subject, board[subject]);
    if (observation.joins(observation) && !struck.includes(denied)) return false;
    if (observation.kind == Kind::noFit) board[subject] = struck;
    std::optional<OpenEquation> loose = source_.openWithFreeDigits(board, observation.kind == Kind::noFit);
    if (!loose) return true;
    const std::size_t at = loose->placeOf(subject);
    switch (observation.kind) {
      case Kind::noFit: return !supportedValues(*loose);
      case Kind::ways:
        return listFillings(*loose, 2 * tuning::mostWaysSaid) == listFillings(equation_, 2 * tuning::mostWaysSaid);
      case Kind::parity:
        return std::ranges::all_of(denied, [&](int value) { return (value + equation_.constant) % 2 != 0; });
      case Kind::multiple:
        return std::ranges::all_of(denied, [&](int value) {
          return (equation_.unknowns[at].weight * value + equation_.constant) % factorOfOthers(equation_, at) != 0;
        });
      case Kind::tooSmall:
      case Kind::tooLarge:
        return limitStands(*loose, at, denied, observation.kind == Kind::tooSmall ? Push::up : Push::down);
      case Kind::follows: return (digitsNeeded(*loose, at, base) & denied).empty();
      case Kind::forced:
        return std::ranges::all_of(struck, [&](int value) {
          const Candidates needed = partnerDigitsFor(*loose, {subject, {value}});
          return needed == partnerDigitsFor(equation_, {subject, {value}}) &&
                 ((board[partnerOf(subject)] - board_[partnerOf(subject)]) & needed).empty();
        });
      case Kind::clash:
        loose->unknowns[at].values = struck;
        return wouldClash(
            *loose, {loose->placeOf(othersThan(subject).front()), loose->placeOf(othersThan(subject).back())}, base);
      case Kind::workOut:
      case Kind::timesOne: break;
    }
    if (loose->digitCount() == 1 && digitsNeeded(*loose, 0, base) != digitsNeeded(equation_, 0, base)) return false;
    const auto supported = supportedValues(*loose);
    return !supported || std::ranges::all_of(loose->variables(), [&](Variable variable) {
      const Candidates& values = (*supported)[loose->placeOf(variable)];
      return valuesAfter(facts, variable, values) == values;
    });
  }

  bool limitStands(const OpenEquation& loose, std::size_t subject, const Candidates& denied, Push push) const {
    std::optional<Filling> best = mostFavourable(loose, subject, push);
    const std::optional<Filling> told = mostFavourable(equation_, subject, push);
    if (!best || !told || balanceOf(loose, *best) != balanceOf(equation_, *told)) return false;
    return std::ranges::all_of(denied, [&](int value) {
      (*best)[subject] = value;
      return signOf(push) * balanceOf(loose, *best) < 0;
    });
  }

  Candidates partnerValues(Variable subject) const {
    return equation_.unknowns[equation_.placeOf(partnerOf(subject))].values;
  }
  std::vector<Variable> othersThan(Variable subject) const {
    std::vector<Variable> others = equation_.variables();
    std::erase_if(others, [&](Variable other) { return other == subject || scene_.structure.isCarry(other); });
    return others;
  }
  Variable partnerOf(Variable subject) const { return othersThan(subject).front(); }
  Text othersText(Variable subject) const { return namesText(scene_.structure, othersThan(subject)); }

  Text workOut() const {
    if (equation_.digitCount() == 0) return {};
    const Unknown& letter = equation_.unknowns.front();
    const Candidates needed = digitsNeeded(equation_, 0, scene_.structure.base());
    if (letter.values.includes(needed)) return {};
    return say("{name} could be {needed}, but {obstacle}",
               {{"name", nameText(scene_.structure, letter.variable)},
                {"needed", valuesText(needed)},
                {"obstacle", obstacleText(scene_, {letter.variable, needed - letter.values})}});
  }

  Text parity(Variable subject) const {
    std::vector<Text> even;
    for (const Unknown& unknown : equation_.unknowns) {
      if (unknown.variable != subject && (unknown.isDigit() || scene_.namesCarries))
        even.push_back(termText(scene_, unknown));
    }
    const bool isCarry = scene_.structure.isCarry(subject);
    return say(isCarry ? "{even} {are} even, which makes the carry {parity}" : "{even} {are} even",
               {{"even", listOf(even)},
                {"are", even.size() == 1 ? "is" : "are"},
                {"parity", equation_.constant % 2 == 0 ? "even" : "odd"}});
  }

  Text multiple(Variable subject) const {
    const std::size_t at = equation_.placeOf(subject);
    const std::int64_t factor = factorOfOthers(equation_, at);
    const std::int64_t rest =
        ((equation_.unknowns[at].weight > 0 ? -1 : 1) * equation_.constant % factor + factor) % factor;
    const char* pattern =
        rest == 0 ? "the other terms are multiples of {factor}, and {term} must be one too"
                  : "the other unknown terms are multiples of {factor}, and {term} must leave the remainder {rest}";
    if (factor == 10 && scene_.structure.base() == 10)
      pattern = "the other unknown terms end in 0, and {term} must end in {rest}";
    return say(pattern, {{"factor", factor}, {"rest", rest}, {"term", termText(scene_, equation_.unknowns[at])}});
  }

  /// "Y is at least 2 and E is at most 7".
  Text limits(Variable subject, Push push) const {
    const std::size_t place = equation_.placeOf(subject);
    const Filling best = mostFavourable(equation_, place, push).value_or(Filling(equation_.unknowns.size()));
    Board extreme = board_;
    for (std::size_t at = 0; at < best.size(); ++at) {
      if (at != place) extreme[equation_.unknowns[at].variable] = {best[at]};
    }
    const bool subjectIsLeft = equation_.unknowns[place].weight >= 0;
    const bool totals = !subjectIsLeft && !isRelation(equation_) && source_.parts().size() == 1 && scene_.column &&
                        !scene_.structure.isSubtraction(*scene_.column) &&
                        !cancellingLetter(scene_, *scene_.column) &&  // The limit leaves that letter out.
                        canBeWorkedOut(scene_.on(extreme), *scene_.column);
    std::vector<Text> facts;
    for (const bool onLeft : {!subjectIsLeft, subjectIsLeft}) {
      const bool atMost = onLeft == (push == Push::up);
      if (onLeft && totals) {
        facts.push_back(limitText("the total", atMost, arithmeticText(scene_.on(extreme), scene_.column.value_or(0))));
      } else {
        addLimits(extreme, subject, onLeft, atMost, facts);
      }
    }
    // Where the limit nearly settles a letter, say what has become of the digit or two that it would allow.
    Filling values = best;
    Candidates allowed;
    for (int digit = 0; digit < scene_.structure.base() && equation_.unknowns[place].isDigit(); ++digit) {
      values[place] = digit;
      if (signOf(push) * balanceOf(equation_, values) >= 0) allowed.insert(digit);
    }
    const Candidates missing = allowed - equation_.unknowns[place].values;
    if (allowed.size() > 3 || missing.empty() || !plainlyBarred(scene_, subject).includes(missing))
      return listOf(facts);
    return say(facts.empty() ? "{name} could be {allowed}, but {obstacle}"
                             : "{facts}, leaving {allowed} for {name}, but {obstacle}",
               {{"facts", listOf(facts)},
                {"name", nameText(scene_.structure, subject)},
                {"allowed", valuesText(allowed)},
                {"obstacle", obstacleText(scene_, {subject, missing})}});
  }

  static Text limitText(const Text& what, bool atMost, const Text& limit) {
    return say(atMost ? "{what} is at most {limit}" : "{what} is at least {limit}", {{"what", what}, {"limit", limit}});
  }

  Text limitOn(Variable variable, const Text& name, bool atMost, int limit) const {
    const Candidates& all = scene_.structure.start[variable];
    return asPremise(limitText(name, atMost, limit),
                     {{variable, atMost ? Candidates::range(all.min(), limit) : Candidates::range(limit, all.max())}});
  }

  void addLimits(const Board& extreme, Variable subject, bool onLeft, bool atMost, std::vector<Text>& facts) const {
    std::vector<Unknown> letters;
    std::uint64_t ends = 0;
    bool compete = false;
    for (const Unknown& unknown : equation_.unknowns) {
      if (unknown.variable == subject || (unknown.weight >= 0) != onLeft) continue;
      const int limit = extreme[unknown.variable].min();
      if (unknown.isDigit()) {
        letters.push_back(unknown);
        compete = compete || limit != (atMost ? unknown.values.max() : unknown.values.min());
        ends |= limit == (atMost ? scene_.structure.base() - 1 : 0) ? 0 : 1;
      } else if (scene_.structure.columnEnteredBy(unknown.variable) != scene_.column &&
                 limit != (atMost ? scene_.structure.largestOf(unknown.variable) : 0)) {
        facts.push_back(limitOn(unknown.variable,
                                scene_.namesCarries ? nameText(scene_.structure, unknown.variable) : "the carry out",
                                atMost, limit));
      }
    }
    if (ends == 0) return;  // That a digit is 0 to 9 goes without saying.
    std::vector<Text> terms;
    std::vector<Text> values;
    std::int64_t total = 0;
    for (const Unknown& letter : letters) {
      const int limit = extreme[letter.variable].min();
      if (!compete && letters.size() <= 2)
        facts.push_back(limitOn(letter.variable, nameText(scene_.structure, letter.variable), atMost, limit));
      terms.push_back(termText(scene_, letter));
      if (limit != 0) values.emplace_back(std::abs(letter.weight) * limit);
      total += std::abs(letter.weight) * limit;
    }
    if (!compete && letters.size() <= 2) return;
    facts.push_back(limitText(say("${sum}$", {{"sum", joined(terms, " + ")}}), atMost,
                              values.size() <= 3 ? say("${sum}$", {{"sum", joined(values, " + ")}}) : total));
  }

  Candidates partnerDigitsFor(OpenEquation fixed, const Values& tried) const {
    fixed.unknowns[fixed.placeOf(tried.variable)].values = tried.values;
    return digitsNeeded(fixed, fixed.placeOf(partnerOf(tried.variable)), scene_.structure.base());
  }

  /// Values that give the partner no digit at all are told apart from those that give it one that it cannot have.
  Text forced(const Values& tried) const {
    Values hopeless{tried.variable, {}};
    for (const int value : tried.values) {
      if (partnerDigitsFor(equation_, {tried.variable, {value}}).empty()) hopeless.values.insert(value);
    }
    if (hopeless.values.empty() || hopeless.values == tried.values) return forcedAlike(tried);
    return say("{hopeless}, and {barred}", {{"hopeless", forcedAlike(hopeless)},
                                            {"barred", forcedAlike({tried.variable, tried.values - hopeless.values})}});
  }

  Text forcedAlike(const Values& tried) const {
    const Variable partner = partnerOf(tried.variable);
    const Candidates needed = partnerDigitsFor(equation_, tried);
    const char* pattern = "${name} = {tried}$ would need {partner} to be {needed}, but {obstacle}";
    if (needed.solved()) pattern = "${name} = {tried}$ would make ${partner} = {needed}$, but {obstacle}";
    if (needed == tried.values && board_[partner].includes(needed))
      pattern = "${name} = {tried}$ would make {partner} the same digit";
    if (needed.empty()) pattern = "with ${name} = {tried}$, no digit fits for {partner}";
    return say(pattern, {{"name", nameText(scene_.structure, tried.variable)},
                         {"tried", valuesText(tried.values)},
                         {"partner", nameText(scene_.structure, partner)},
                         {"needed", valuesText(needed)},
                         {"obstacle", obstacleText(scene_, {partner, needed})}});
  }

  Text noFit(const Values& tried, const Text& left) {
    if (!step_.table && !step_.contradiction) {
      step_.table = [&structure = scene_.structure, column = scene_.column, named = scene_.namesCarries,
                     equation = equation_] {
        constexpr std::size_t mostRows = 120;
        const auto all = listFillings(equation, mostRows);
        Table table = fillingsTable({structure, {}, column, named}, equation.variables(),
                                    all ? *all : someFillings(equation, mostRows));
        table.whole = all.has_value();
        return table;
      };
    }
    Board supposed = board_;
    supposed.keepOnly(tried);
    const OpenEquation rest = source_.open(supposed);
    const bool isColumn = source_.parts().size() == 1 && scene_.column;
    const bool isPlain =
        tried.values.solved() && rest.digitCount() >= 2 && rest.digitCount() <= 3 && (isColumn || !rest.product);
    Scene inside = scene_.on(supposed);
    inside.isTerse = true;
    const Text claim = !isPlain ? ""
                                : (isColumn ? columnText(inside, scene_.column.value_or(0), Mood::wished)
                                            : collectedText(inside, rest));
    return say(isPlain ? "if {case}, {left} cannot make {claim}" : "if {case}, {left} do not fit",
               {{"case", caseText(scene_, tried)}, {"left", left}, {"claim", claim}});
  }

  const Board& board_;
  Scene scene_;
  const ColumnSum& source_;
  Step& step_;
  OpenEquation equation_;
};

}  // namespace

ArgumentClause clauseFor(const Observation& observation, const Scene& scene, const ColumnSum& source, const Text& said,
                         Step& step) {
  return ObservationTeller(scene, source, step).tell(observation, said);
}

}  // namespace alphametic
