#include "alphametic/techniques/argument.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/techniques/observation_words.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// The dead end of an equation with at most one open letter.
Text plainDeadEnd(const Premise& premise, const ColumnSum& source, const OpenEquation& equation) {
  const Scene& scene = premise.scene;
  const int base = scene.structure.base();
  const Candidates needed = equation.digitCount() == 1 ? digitsNeeded(equation, 0, base) : Candidates{};
  const auto withPremises = [&](const Text& said, const Text& clause) {
    const auto holds = [&](const Board& board) {
      const OpenEquation loose = source.openWithFreeDigits(board).value_or(equation);
      return !supportedValues(loose) && (loose.digitCount() == 0 || digitsNeeded(loose, 0, base) == needed);
    };
    return since(scene, premisesFor(scene, equation.variables(), joined({said, clause}, " "), holds), clause);
  };
  if (equation.digitCount() == 0 && source.parts().size() == 1 && scene.column) {
    return say("{Place}: {denial}.",
               {{"place", placeName(scene.structure, *scene.column)},
                {"denial",
                 withPremises({}, say("*{denial}*", {{"denial", columnText(scene, *scene.column, Mood::denied)}}))}});
  }
  Text failure = say("*that cannot be*");
  if (equation.digitCount() == 1) {
    const Variable letter = equation.unknowns.front().variable;
    failure =
        say(needed.empty() ? "*no digit for {name} makes that true*" : "{name} would be {needed}, but *{obstacle}*",
            {{"name", nameText(scene.structure, letter)},
             {"needed", valuesText(needed)},
             {"obstacle", obstacleText(scene, {letter, needed})}});
  }
  return say(needed.empty() ? "{premise}, but {failure}." : "{premise}. {Failure}.",
             {{"premise", premise.text}, {"failure", withPremises(premise.text, failure)}});
}

/// At most three sentences: the premise, and the observations.
Text argumentText(const Premise& premise, const ColumnSum& source, const std::vector<Observation>& observations,
                  bool statesRelation, Step& step) {
  Board board = premise.scene.board;
  Text said = premise.text;
  bool wasRelation = !statesRelation || isRelation(source.open(premise.scene.board));
  std::vector<Text> sentences{premise.text};
  for (auto observation = observations.begin(); observation != observations.end();) {
    const bool isFirst = observation == observations.begin();
    Observation clause = *observation;
    for (++observation; observation != observations.end() && observation->joins(clause); ++observation)
      clause.struck.front().values = clause.struck.front().values | observation->struck.front().values;
    auto [grounds, facts] = clauseFor(clause, premise.scene.on(board), source, said, step);
    said = joined({said, grounds, facts}, " ");
    board.remove(clause.struck);
    const OpenEquation rest = source.open(board);
    if (isRelation(rest) && !std::exchange(wasRelation, true) && !step.contradiction && source.parts().size() == 1 &&
        clause.kind != Observation::Kind::ways && std::abs(rest.unknowns[0].weight * rest.unknowns[1].weight) <= 2) {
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

Text listedWays(const Scene& scene, const OpenEquation& equation, const std::vector<Filling>& fillings, Step& step) {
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
  if (fillings.size() - swappable.size() + unordered.size() > tuning::mostWaysSaid) {
    step.cite(fillingsTable(scene, variables, fillings));
    return "the ways in the table";
  }
  const auto listed = [&](const std::vector<Filling>& some) {
    std::vector<Text> ways;
    for (const Filling& filling : some) {
      const Board filled = filledWith(scene.board, variables, filling);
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

/// Lists the ways in place of an argument. Empty if they are too many.
Text allWaysText(const Premise& premise, const ColumnSum& source, Step& step) {
  constexpr std::size_t mostRows = 3 * tuning::mostWaysSaid;
  const Scene& scene = premise.scene;
  const OpenEquation withIdle =
      source.openWithFreeDigits(scene.board, source.parts().size() == 1).value_or(OpenEquation{});
  const bool keepsIdle = withIdle.hasIdle() && listFillings(withIdle, mostRows);
  const OpenEquation listed = keepsIdle ? withIdle : withIdle.withoutIdle();
  const auto fillings = listFillings(listed, mostRows);
  const auto isShown = [&](const Values& gone) {
    const std::size_t at = listed.placeOf(gone.variable);
    return at < listed.unknowns.size() && (valuesIn(*fillings, at) & gone.values).empty();
  };
  if (!fillings || !std::ranges::all_of(step.removed, isShown)) return {};
  const Premises premises = premisesFor(scene, listed.variables(), premise.text, [&](const Board& board) {
    return listFillings(source.openWithFreeDigits(board, keepsIdle).value_or(listed), fillings->size()).has_value();
  });
  const Text ways = say("{left} allow only {ways}",
                        {{"left", whatIsLeft(premises)}, {"ways", waysText(scene, listed, *fillings, step)}});
  return say("{premise}. {Ways}, so *{facts}*.", {{"premise", premise.text},
                                                  {"ways", sinceFew(scene, premises, ways)},
                                                  {"facts", factsText(scene, step.removed)}});
}

/// A column that is plain arithmetic, or that has one letter alone, is said as such.
Premise withPlainerWords(Premise premise, const ColumnSum& source, const OpenEquation& equation, bool isDeadEnd) {
  const Scene& scene = premise.scene;
  if (source.parts().size() != 1 || !scene.column || isDeadEnd) return premise;
  const std::size_t column = *scene.column;
  const Argument place{"place", placeName(scene.structure, column)};
  if (canBeWorkedOut(scene, column)) {
    const Text sum = arithmeticText(scene, column);
    premise.text =
        say(sum.quantities() == 1 ? "{Place}: the column comes to {sum}" : "{Place}: {sum}", {place, {"sum", sum}});
  }
  if (equation.digitCount() != 1 || equation.unknowns.front().weight != 1) return premise;
  const Candidates needed = digitsNeeded(equation, 0, scene.structure.base());
  const auto cancels = cancellingLetter(scene, column);
  if (!cancels && needed.solved() && equation.unknowns.size() == 1 && columnText(scene, column).quantities() == 2) {
    // "N = 9, so N = 9" would give no reason.
    premise.text =
        say("{Place}: {name} alone has to make {digit}",
            {place, {"name", nameText(scene.structure, equation.unknowns.front().variable)}, {"digit", needed.min()}});
  }
  if (cancels && !scene.structure.isSubtraction(column) && equation.constant == 0 && needed == Candidates{0}) {
    // "A is above itself, so N = 0" needs nothing in between.
    premise.text = say("{Place}: {letter} is above itself", {place, {"letter", nameText(scene.structure, *cancels)}});
    premise.hasConsequence = false;
  }
  return premise;
}

}  // namespace

Premise columnPremise(const Scene& scene, std::size_t column) {
  const Structure& structure = scene.structure;
  const Scene here{structure, scene.board, column, structure.blockOf(column).kind == Block::Kind::mixed};
  const Text place = placeName(structure, column);
  return {here, say("{Place}: {claim}", {{"place", place}, {"claim", columnText(here, column)}}),
          say("Look at {column}", {{"column", columnName(structure, column)}}),
          cancellingLetter(here, column).has_value()};
}

void tellArgument(const Premise& premise, const ColumnSum& source, std::vector<Observation> observations, Step& step) {
  const Scene& scene = premise.scene;
  const auto equation = source.openWithFreeDigits(scene.board);
  const Text place = columnsName(scene.structure, step.columns);
  if (!equation) {
    step.text = say("In {place}, *two letters would be the same digit*.", {{"place", place}});
    return;
  }
  step.subjects = equation->variables();
  const auto fits = [&](Text text) {
    step.text = std::move(text);
    // Each thing that an argument states is one more to hold.
    return !step.text.empty() && step.text.quantities() + std::ssize(step.text.claims()) <= tuning::mostQuantities;
  };
  if (step.contradiction && equation->digitCount() <= 1 && !supportedValues(*equation)) {
    if (fits(plainDeadEnd(premise, source, *equation))) return;
  } else {
    if (step.contradiction) observations = deadEndArgument(source, scene.board);
    // In the trace, a relation is a step of its own.
    const bool isPlanned = step.contradiction || !observations.empty();
    if (!isPlanned) observations = argumentFor(source, scene.board, step.removed);
    const bool isLong = clauseCount(observations) > 3 ||
                        std::ranges::count(observations, Observation::Kind::noFit, &Observation::kind) > 0;
    if (!isPlanned && isLong && fits(allWaysText(premise, source, step))) return;
    step.table = nullptr;
    step.citesTable = false;
    if (fits(argumentText(withPlainerWords(premise, source, *equation, step.contradiction), source, observations,
                          isPlanned, step)) ||
        fits(argumentText({scene, premise.brief, {}, true}, source, observations, isPlanned, step)))
      return;
  }
  step.text = say(step.contradiction ? "*{Left} do not fit in {place}*."
                                     : "With {left}, nothing else fits in {place}, so *{facts}*.",
                  {{"left", candidatesText()}, {"place", place}, {"facts", factsText(scene, step.removed)}});
}

Text waysText(const Scene& scene, const OpenEquation& equation, const std::vector<Filling>& fillings, Step& step) {
  return fillings.empty() ? Text()
                          : asAllWays(listedWays(scene, equation, fillings, step), equation.variables(), fillings);
}

}  // namespace alphametic
