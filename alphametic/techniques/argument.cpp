#include "alphametic/techniques/argument.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>

#include "alphametic/base/text.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// Tells the points about one equation in turn, each on the board that those before it leave.
class PointTeller {
 public:
  PointTeller(const Premise& premise, const ColumnSum& source, Step& step)
      : before_(premise.scene.board), board_(before_), scene_(premise.scene.on(board_)), source_(source), step_(step) {}

  /// Why a point holds, as a clause. It is empty if the premise says it all.
  Text groundsOf(const Point& point) {
    equation_ = source_.openWithFreeDigits(board_).value_or(source_.open(board_));
    Text grounds = reasonFor(point);
    const auto carry = carryOutBehind(point);
    if (!carry) return grounds;
    return say(grounds.empty() ? "{carry}" : "{carry}, and {grounds}",
               {{"carry", factText(scene_, {*carry, board_[*carry]})}, {"grounds", grounds}});
  }

  Text conclude(const Point& point) {
    Text facts = factsText(scene_, point.struck);
    const Candidates kept = board_[point.subject] - point.struck.front().values;
    const bool isOdd = equation_.constant % 2 != 0;
    const auto agrees = [&](int value) { return (value % 2 != 0) == isOdd; };
    if (point.kind == Point::Kind::parity && scene_.structure.isUnknown(point.subject) && !kept.empty() &&
        std::ranges::all_of(kept, agrees)) {
      facts = say(kept.solved() ? "{name} is {parity}, which leaves ${name} = {kept}$" : "{name} is {parity}: {kept}",
                  {{"name", nameText(scene_.structure, point.subject)},
                   {"parity", isOdd ? "odd" : "even"},
                   {"kept", valuesText(kept)}});
    }
    board_.remove(point.struck);
    return facts;
  }

  const Board& board() const { return board_; }

 private:
  Text reasonFor(const Point& point) {
    const Candidates& struck = point.struck.front().values;
    switch (point.kind) {
      case Point::Kind::workOut: return workOut();
      case Point::Kind::parity: return parity(point.subject);
      case Point::Kind::timesOne:
        return say("times 2 or more, or a carry, would give more than {name}",
                   {{"name", nameText(scene_.structure, point.subject)}});
      case Point::Kind::tooSmall: return limits(point.subject, Push::up);
      case Point::Kind::tooLarge: return limits(point.subject, Push::down);
      case Point::Kind::follows: return factText(scene_, {partnerOf(point.subject), board_[partnerOf(point.subject)]});
      case Point::Kind::forced: return forced({point.subject, struck});
      case Point::Kind::clash:
        return say("if {case}, {others} would be the same digit",
                   {{"case", factText(scene_, {point.subject, struck})}, {"others", othersText(point.subject)}});
      case Point::Kind::noFit: return noFit({point.subject, struck});
      case Point::Kind::ways: break;
    }
    const auto fillings = listFillings(equation_, 2 * mostSaid).value_or(std::vector<Filling>{});
    OpenEquation anyDigits = equation_;
    for (Unknown& unknown : anyDigits.unknowns) {
      if (unknown.isDigit()) unknown.values = Candidates::range(0, scene_.structure.base() - 1);
    }
    return say(listFillings(anyDigits, fillings.size()) ? "only {ways} will do" : "the digits left allow only {ways}",
               {{"ways", waysText(scene_, equation_, fillings, step_)}});
  }

  /// The column's carry out, if the point holds only by what is known of it. "Ends in" does not say that.
  std::optional<Variable> carryOutBehind(const Point& point) const {
    if (source_.parts().size() != 1 || !scene_.column) return std::nullopt;
    const auto carry = scene_.structure.columns[*scene_.column].carryOut;
    if (!carry || board_[*carry].solved()) return std::nullopt;
    if (point.joins(point) && point.subject == *carry) return std::nullopt;
    OpenEquation otherwise = equation_;
    if (otherwise.placeOf(*carry) == otherwise.unknowns.size()) return std::nullopt;
    Unknown& carried = otherwise.unknowns[otherwise.placeOf(*carry)];
    carried.values = unsaidValuesOf(scene_.structure, carried) - before_[*carry];
    return !carried.values.empty() && isUpsetBy(point, std::move(otherwise)) ? carry : std::nullopt;
  }

  /// Whether an equation allows something that the words of a point deny.
  bool isUpsetBy(const Point& point, OpenEquation equation) const {
    const int base = scene_.structure.base();
    const Candidates& struck = point.struck.front().values;
    const std::size_t subject = equation.placeOf(point.subject);
    if (point.joins(point) && subject < equation.unknowns.size()) equation.unknowns[subject].values = struck;
    switch (point.kind) {
      case Point::Kind::parity:
      case Point::Kind::timesOne:
      case Point::Kind::tooSmall:
      case Point::Kind::tooLarge: return false;  // These do not use the carry out, or name its limit themselves.
      case Point::Kind::follows: return !(digitsNeeded(equation, subject, base) & struck).empty();
      case Point::Kind::forced:
        return !digitsNeeded(equation, equation.placeOf(partnerOf(point.subject)), base).empty();
      case Point::Kind::workOut:
        if (equation.digitCount() == 1) return !digitsNeeded(equation, 0, base).empty();
        break;
      case Point::Kind::clash:
        for (const Variable other : othersThan(point.subject))
          equation.unknowns[equation.placeOf(other)].values = Candidates::range(0, base - 1);
        break;
      case Point::Kind::noFit:
      case Point::Kind::ways: break;
    }
    const auto hasNoValue = [](const Unknown& unknown) { return unknown.values.empty(); };
    return std::ranges::none_of(equation.unknowns, hasNoValue) && supportedValues(equation).has_value();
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
        facts.push_back(limitText(scene_.namesCarries ? nameText(scene_.structure, unknown.variable) : "the carry out",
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
        facts.push_back(limitText(nameText(scene_.structure, letter.variable), atMost, limit));
      terms.push_back(termText(scene_, letter));
      if (limit != 0) values.emplace_back(std::abs(letter.weight) * limit);
      total += std::abs(letter.weight) * limit;
    }
    if (!compete && letters.size() <= 2) return;
    facts.push_back(limitText(say("${sum}$", {{"sum", joined(terms, " + ")}}), atMost,
                              values.size() <= 3 ? say("${sum}$", {{"sum", joined(values, " + ")}}) : total));
  }

  Candidates partnerDigitsFor(const Values& tried) const {
    OpenEquation fixed = equation_;
    fixed.unknowns[fixed.placeOf(tried.variable)].values = tried.values;
    return digitsNeeded(fixed, fixed.placeOf(partnerOf(tried.variable)), scene_.structure.base());
  }

  /// Values that give the partner no digit at all are told apart from those that give it one that it cannot have.
  Text forced(const Values& tried) const {
    Values hopeless{tried.variable, {}};
    for (const int value : tried.values) {
      if (partnerDigitsFor({tried.variable, {value}}).empty()) hopeless.values.insert(value);
    }
    if (hopeless.values.empty() || hopeless.values == tried.values) return forcedAlike(tried);
    return say("{hopeless}, and {barred}", {{"hopeless", forcedAlike(hopeless)},
                                            {"barred", forcedAlike({tried.variable, tried.values - hopeless.values})}});
  }

  Text forcedAlike(const Values& tried) const {
    const Variable partner = partnerOf(tried.variable);
    const Candidates needed = partnerDigitsFor(tried);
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

  Text noFit(const Values& tried) {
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
                                : (isColumn ? claimText(inside, scene_.column.value_or(0), Mood::wished)
                                            : collectedText(inside, rest));
    return say(isPlain ? "if {case}, the digits left cannot make {claim}" : "if {case}, the digits left do not fit",
               {{"case", factText(scene_, tried)}, {"claim", claim}});
  }

  const Board& before_;  ///< What the premise was said of.
  Board board_;
  Scene scene_;
  const ColumnSum& source_;
  Step& step_;
  OpenEquation equation_;
};

/// The dead end of an equation with at most one open letter.
Text plainDeadEnd(const Premise& premise, const OpenEquation& equation, bool isOneColumn) {
  const Scene& scene = premise.scene;
  if (equation.digitCount() == 1) {
    const Variable letter = equation.unknowns.front().variable;
    const Candidates needed = digitsNeeded(equation, 0, scene.structure.base());
    return say(needed.empty() ? "{premise}, but *no digit for {name} makes that true*."
                              : "{premise}. Then {name} would be {needed}, but *{obstacle}*.",
               {{"premise", premise.text},
                {"name", nameText(scene.structure, letter)},
                {"needed", valuesText(needed)},
                {"obstacle", obstacleText(scene, {letter, needed})}});
  }
  if (!isOneColumn || !scene.column) return say("{premise}, *which cannot be*.", {{"premise", premise.text}});
  return say("{Place}: *{denial}*.", {{"place", placeName(scene.structure, *scene.column)},
                                      {"denial", claimText(scene, *scene.column, Mood::denied)}});
}

/// The shortest argument that leaves some unknown with nothing.
std::vector<Point> deadEndArgument(const Scene& scene, const ColumnSum& source, const OpenEquation& equation) {
  std::vector<Point> best;
  double leastEffort = 0;
  for (const Variable variable : equation.variables()) {
    std::vector<Point> argument =
        argumentFor(scene.structure, source, scene.board, {{variable, scene.board[variable]}});
    double effort = scene.structure.isCarry(variable) ? 0.5 : 0;
    for (const Point& point : argument) effort += point.effort;
    if (best.empty() || effort < leastEffort) std::tie(best, leastEffort) = std::pair(std::move(argument), effort);
    if (equation.unknowns.size() > 2 * mostSaid) break;
  }
  return best;
}

/// At most three sentences: the premise, and the points.
Text argumentText(const Premise& premise, const ColumnSum& source, const std::vector<Point>& points,
                  bool statesRelation, Step& step) {
  PointTeller teller(premise, source, step);
  bool wasRelation = !statesRelation || isRelation(source.open(premise.scene.board));
  std::vector<Text> sentences{premise.text};
  for (auto point = points.begin(); point != points.end();) {
    const bool isFirst = point == points.begin();
    Point clause = *point;
    for (++point; point != points.end() && point->joins(clause); ++point)
      clause.struck.front().values = clause.struck.front().values | point->struck.front().values;
    const Text grounds = teller.groundsOf(clause);
    Text facts = teller.conclude(clause);
    const OpenEquation rest = source.open(teller.board());
    if (isRelation(rest) && !std::exchange(wasRelation, true) && !step.contradiction && source.parts().size() == 1 &&
        clause.kind != Point::Kind::ways && std::abs(rest.unknowns[0].weight * rest.unknowns[1].weight) <= 2) {
      facts = say("{facts} and {relation}", {{"facts", facts}, {"relation", collectedText(premise.scene, rest)}});
      step.relation = collectedText(premise.scene, rest).plain();
      step.subjects = rest.variables();
    }
    const Text told = say(grounds.empty() ? (isFirst ? "so *{facts}*" : "then *{facts}*") : "{grounds}, so *{facts}*",
                          {{"grounds", grounds}, {"facts", facts}});
    if (grounds.empty() && isFirst && !premise.hasConsequence) {
      sentences.back() = joined({sentences.back(), told}, ", ");
    } else if (sentences.size() == 3) {
      sentences.back() = joined({sentences.back(), told}, "; ");
    } else {
      sentences.push_back(told);
    }
  }
  Text text;
  for (const Text& sentence : sentences) text.then(say("{Sentence}.", {{"sentence", sentence}}));
  return text;
}

}  // namespace

Premise columnPremise(const Scene& scene, std::size_t column) {
  const Structure& structure = scene.structure;
  const Scene here{structure, scene.board, column, structure.blockOf(column).kind == Block::Kind::mixed};
  const Text place = placeName(structure, column);
  return {here, say("{Place}: {claim}", {{"place", place}, {"claim", claimText(here, column)}}),
          say("Look at {column}", {{"column", columnName(structure, column)}}),
          cancellingLetter(here, column).has_value()};
}

void tellArgument(const Premise& premise, const ColumnSum& source, std::vector<Point> points, Step& step) {
  const Scene& scene = premise.scene;
  const bool isOneColumn = source.parts().size() == 1;
  const auto equation = source.openWithFreeDigits(scene.board);
  const Text place = columnsName(scene.structure, step.columns);
  if (!equation) {
    step.text = say("In {place}, *two letters would be the same digit*.", {{"place", place}});
    return;
  }
  step.subjects = equation->variables();
  const Text brief = say(
      step.contradiction ? "*The digits left do not fit in {place}*." : "Nothing else fits in {place}, so *{facts}*.",
      {{"place", place}, {"facts", factsText(scene, step.removed)}});
  if (step.contradiction && equation->digitCount() <= 1 && !supportedValues(*equation)) {
    step.text = firstThatFits({plainDeadEnd(premise, *equation, isOneColumn), brief});
    return;
  }
  if (step.contradiction) points = deadEndArgument(scene, source, *equation);
  const bool isPlanned = step.contradiction || !points.empty();
  if (points.empty()) points = argumentFor(scene.structure, source, scene.board, step.removed);
  const OpenEquation withIdle = source.openWithFreeDigits(scene.board, isOneColumn).value_or(*equation);
  const auto isSearch = [](const Point& point) { return point.kind == Point::Kind::noFit; };
  if (!isPlanned && (clauseCount(points) > 3 || std::ranges::any_of(points, isSearch))) {
    const OpenEquation& listed = withIdle.hasIdle() && listFillings(withIdle, 3 * mostSaid) ? withIdle : *equation;
    const auto fillings = listFillings(listed, 3 * mostSaid);
    const auto isShown = [&](const Values& gone) {
      const std::size_t at = listed.placeOf(gone.variable);
      return at < listed.unknowns.size() && (valuesIn(*fillings, at) & gone.values).empty();
    };
    if (fillings && std::ranges::all_of(step.removed, isShown)) {
      step.text = firstThatFits({say("{premise}. The digits left allow only {ways}, so *{facts}*.",
                                     {{"premise", premise.text},
                                      {"ways", waysText(scene, listed, *fillings, step)},
                                      {"facts", factsText(scene, step.removed)}}),
                                 brief});
      return;
    }
  }
  Premise told = premise;
  if (isOneColumn && scene.column && !step.contradiction && canBeWorkedOut(scene, *scene.column)) {
    const Text sum = arithmeticText(scene, *scene.column);
    told.text =
        say(sum.plain().find('=') == std::string::npos ? "{Place}: the column comes to {sum}" : "{Place}: {sum}",
            {{"place", placeName(scene.structure, *scene.column)}, {"sum", sum}});
  }
  if (isOneColumn && scene.column && !step.contradiction && equation->digitCount() == 1) {
    // "N = 9, so N = 9" would give no reason.
    const Variable letter = equation->unknowns.front().variable;
    const Candidates needed = digitsNeeded(*equation, 0, scene.structure.base());
    if (needed.solved() && claimText(scene, *scene.column).plain() == factText(scene, {letter, needed}).plain()) {
      told.text =
          say("{Place}: {name} alone has to make {digit}", {{"place", placeName(scene.structure, *scene.column)},
                                                            {"name", nameText(scene.structure, letter)},
                                                            {"digit", needed.min()}});
    }
  }
  // "A is above itself, so N = 0" needs nothing in between.
  const auto cancels = isOneColumn && scene.column ? cancellingLetter(scene, *scene.column) : std::nullopt;
  if (cancels && !step.contradiction && !scene.structure.isSubtraction(*scene.column) && equation->digitCount() == 1 &&
      equation->constant == 0 && equation->unknowns.front().weight == 1 &&
      digitsNeeded(*equation, 0, scene.structure.base()) == Candidates{0}) {
    told.text = say("{Place}: {letter} is above itself", {{"place", placeName(scene.structure, *scene.column)},
                                                          {"letter", nameText(scene.structure, *cancels)}});
    told.hasConsequence = false;
  }
  // In the trace, a relation is a step of its own.
  step.text = argumentText(told, source, points, isPlanned, step);
  if (countCodePoints(step.text.plain()) < longestStepText) return;
  step.text = firstThatFits({argumentText({scene, premise.brief, {}, true}, source, points, isPlanned, step), brief});
}

Text waysText(const Scene& scene, const OpenEquation& equation, const std::vector<Filling>& fillings, Step& step) {
  const std::vector<Variable> variables = equation.variables();
  // A sum with a 0 in it would not show which letter that is.
  const auto addsZero = [&](const Filling& filling) {
    for (std::size_t at = 0; at < filling.size(); ++at) {
      if (filling[at] == 0 && equation.unknowns[at].isDigit() && equation.unknowns[at].weight > 0) return true;
    }
    return false;
  };
  const bool asSums =
      step.columns.size() == 1 && scene.column && !scene.namesCarries && !cancellingLetter(scene, *scene.column) &&
      (scene.structure.blockOf(*scene.column).kind == Block::Kind::product || std::ranges::none_of(fillings, addsZero));
  const std::vector<Filling> swappable =
      scene.structure.isSubtraction(step.columns.front()) ? std::vector<Filling>{} : trueInAnyOrder(equation, fillings);
  const std::vector<Filling> unordered = withoutReorderings(equation, swappable);
  if (fillings.size() - swappable.size() + unordered.size() > mostSaid) {
    step.cite(fillingsTable(scene, variables, fillings));
    return "the ways in the table";
  }
  const auto listed = [&](const std::vector<Filling>& some) {
    std::vector<Text> ways;
    Board filled = scene.board;
    for (const Filling& filling : some) {
      for (std::size_t at = 0; at < variables.size(); ++at) filled[variables[at]] = {filling[at]};
      ways.push_back(asSums ? arithmeticText(scene.on(filled), scene.column.value_or(0))
                            : fillingText(scene, variables, filling));
    }
    return asSums || equation.digitCount() == 1 ? listOf(ways, "or") : joined(ways, "; or ");
  };
  if (unordered.size() == swappable.size()) return listed(fillings);
  Text inAnyOrder = say(asSums ? "{ways}, in some order" : "{ways}; or those with the added digits swapped",
                        {{"ways", listed(unordered)}});
  if (swappable.size() == fillings.size()) return inAnyOrder;
  std::vector<Filling> ordered;
  std::ranges::copy_if(fillings, std::back_inserter(ordered),
                       [&](const Filling& filling) { return std::ranges::count(swappable, filling) == 0; });
  return say(asSums ? "{unordered}, or {ordered}" : "{unordered}; or {ordered}",
             {{"unordered", inAnyOrder}, {"ordered", listed(ordered)}});
}

}  // namespace alphametic
