#include "alphametic/techniques/observations.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/techniques/tuning.hpp"

namespace alphametic {
namespace {

double effortNaming(std::ptrdiff_t digits) {
  return tuning::plainObservation + tuning::perDigitNamed * static_cast<double>(digits);
}

/// To fill in the letters other than one.
double triesWithout(const OpenEquation& equation, std::size_t except) {
  std::vector<int> choices;
  bool haveAlikePair = false;
  for (std::size_t at = 0; at < equation.unknowns.size(); ++at) {
    if (at == except || !equation.unknowns[at].isDigit()) continue;
    choices.push_back(equation.unknowns[at].values.size());
    for (std::size_t other = 0; other < at; ++other)
      haveAlikePair = haveAlikePair || (other != except && equation.areAlike(at, other));
  }
  return triesToFill(choices, haveAlikePair);
}

/// Finds the observations about one equation.
class ObservationFinder {
 public:
  ObservationFinder(const Structure& structure, const ColumnSum& source, const Board& board, OpenEquation equation)
      : equation_(std::move(equation)),
        base_(structure.base()),
        isCollected_(source.parts().size() > 1),
        adds_(!structure.isSubtraction(source.parts().front().column)) {
    const Column& column = structure.columns[source.parts().front().column];
    const auto result = column.right.empty() ? std::nullopt : column.right.front().variable;
    const auto isResult = [&](const Term& term) { return term.variable == result || term.multiplier == result; };
    isTangled_ = source.parts().size() == 1 && structure.blocks[column.block].kind == Block::Kind::product && result &&
                 !board[*result].solved() && std::ranges::any_of(column.left, isResult);
    for (std::size_t at = 0; at < equation_.unknowns.size(); ++at) {
      if (equation_.unknowns[at].isDigit()) digits_.push_back(at);
    }
  }

  std::vector<Observation> all(const Board& board) && {
    const auto supported = supportedValues(equation_);
    std::vector<Values> unsupported;
    for (std::size_t at = 0; at < equation_.unknowns.size(); ++at) {
      const Variable variable = equation_.unknowns[at].variable;
      const Candidates gone = board[variable] - (supported ? (*supported)[at] : Candidates{});
      if (!gone.empty()) unsupported.push_back({variable, gone});
    }
    if (unsupported.empty()) return {};
    const int needed = digits_.size() == 1 ? digitsNeeded(equation_, digits_.front(), base_).size() : 0;
    if (supported && digits_.size() <= 1 && needed <= static_cast<int>(tuning::mostWaysSaid))
      return {{Observation::Kind::workOut, {}, std::move(unsupported), effortNaming(needed - 1)}};
    if (supported) addWays(unsupported);
    if (supported && equation_.product) addTimesOne(*equation_.product);
    for (const Values& gone : unsupported) {
      const std::size_t at = equation_.placeOf(gone.variable);
      Candidates left = gone.values & equation_.unknowns[at].values;
      if (left.empty()) continue;
      if (!isTangled_) left = left - addParity(at) - addBound(at, Push::up) - addBound(at, Push::down);
      if (isCollected_) left = left - addMultiple(at);
      addSingleValues(at, left);
    }
    return std::move(observations_);
  }

 private:
  Candidates add(Observation::Kind kind, std::size_t at, const Candidates& struck, double effort, double tries = 0) {
    const Variable subject = equation_.unknowns[at].variable;
    if (!struck.empty()) observations_.push_back({kind, subject, {{subject, struck}}, effort, tries});
    return struck;
  }

  void addWays(const std::vector<Values>& unsupported) {
    const auto fillings = listFillings(equation_, 2 * tuning::mostWaysSaid);
    const std::size_t count =
        fillings ? (adds_ ? withoutReorderings(equation_, *fillings) : *fillings).size() : SIZE_MAX;
    if (count > tuning::mostWaysSaid) return;
    const double tries = triesToFind(equation_, *fillings);
    const auto ways = static_cast<double>(count);
    observations_.push_back({Observation::Kind::ways,
                             {},
                             unsupported,
                             tuning::perWay * (1 + ways) + tuning::perHiddenTry * tries,
                             tries - ways});
  }

  /// A × D, with any carry, is D, and neither is 0.
  void addTimesOne(OpenEquation::Product product) {
    if (equation_.unknowns[product.first].weight != 0) std::swap(product.first, product.second);
    const Unknown& times = equation_.unknowns[product.first];
    const Unknown& kept = equation_.unknowns[product.second];
    if (times.weight != 0 || kept.weight != -1 || equation_.constant != 0 || digits_.size() != 2 ||
        times.values.contains(0) || kept.values.contains(0))
      return;
    std::vector<Values> struck{{times.variable, times.values - Candidates{1}}};
    for (const Unknown& carry : equation_.unknowns) {
      if (!carry.isDigit() && carry.weight < 0) return;
      if (!carry.isDigit()) struck.push_back({carry.variable, carry.values - Candidates{0}});
    }
    observations_.push_back({Observation::Kind::timesOne, kept.variable, std::move(struck), effortNaming(0)});
  }

  Candidates addParity(std::size_t at) {
    const auto isOdd = [](const Unknown& unknown) { return unknown.weight % 2 != 0; };
    const Unknown& subject = equation_.unknowns[at];
    if (equation_.product || !isOdd(subject) || std::ranges::count_if(equation_.unknowns, isOdd) > 1 ||
        std::ssize(digits_) == (subject.isDigit() ? 1 : 0))
      return {};
    Candidates struck;
    for (const int value : subject.values) {
      if ((value + equation_.constant) % 2 != 0) struck.insert(value);
    }
    return add(Observation::Kind::parity, at, struck, effortNaming(0));
  }

  Candidates addMultiple(std::size_t at) {
    const std::int64_t factor = factorOfOthers(equation_, at);
    Candidates struck;
    for (const int value : factor > 2 ? equation_.unknowns[at].values : Candidates{}) {
      if ((equation_.unknowns[at].weight * value + equation_.constant) % factor != 0) struck.insert(value);
    }
    return add(Observation::Kind::multiple, at, struck, effortNaming(1));
  }

  Candidates addBound(std::size_t at, Push push) {
    auto best = mostFavourable(equation_, at, push);
    if (!best) return {};
    Candidates struck;
    for (const int value : equation_.unknowns[at].values) {
      (*best)[at] = value;
      if (signOf(push) * balanceOf(equation_, *best) < 0) struck.insert(value);
    }
    return add(push == Push::up ? Observation::Kind::tooSmall : Observation::Kind::tooLarge, at, struck,
               effortNaming(std::ssize(digits_)));
  }

  void addSingleValues(std::size_t at, const Candidates& values) {
    std::vector<std::size_t> others = digits_;
    std::erase(others, at);
    const Unknown& subject = equation_.unknowns[at];
    const bool hasPartner = others.size() == 1 && subject.isDigit();
    if (hasPartner && !values.empty() && !equation_.product) {
      const Candidates given = digitsNeeded(equation_, at, base_);
      add(Observation::Kind::follows, at, subject.values - given,
          effortNaming(std::max(equation_.unknowns[others.front()].values.size(), given.size())));
    }
    for (const int value : values) {
      OpenEquation fixed = others.size() <= 2 ? equation_ : OpenEquation{};
      if (others.size() <= 2) fixed.unknowns[at].values = {value};
      if (hasPartner) {
        add(Observation::Kind::forced, at, {value}, effortNaming(digitsNeeded(fixed, others.front(), base_).size()));
      } else if (others.size() == 2 && wouldClash(fixed, others, base_)) {
        add(Observation::Kind::clash, at, {value}, effortNaming(1));
      } else {
        const double tries = triesWithout(equation_, at);
        add(Observation::Kind::noFit, at, {value}, tuning::bareRefusal + 2 * tuning::perWay * std::min(40.0, tries),
            tries);
      }
    }
  }

  OpenEquation equation_;
  int base_;
  bool isCollected_;
  bool adds_;               ///< If so, ways that differ only in order are told as one.
  bool isTangled_ = false;  ///< As in "A × 9 ends in A", where only algebra would show a parity or a limit.
  std::vector<std::size_t> digits_;
  std::vector<Observation> observations_;
};

/// Cuts an observation down to what is wanted, and returns how much of that it gives: 1 for all of one variable's.
double shareOf(Observation& observation, const std::vector<Values>& wanted) {
  double share = 0;
  for (Values& struck : observation.struck) {
    const auto goal = std::ranges::find(wanted, struck.variable, &Values::variable);
    struck.values = goal == wanted.end() ? Candidates{} : struck.values & goal->values;
    if (!struck.values.empty()) share += static_cast<double>(struck.values.size()) / goal->values.size();
  }
  std::erase_if(observation.struck, [](const Values& struck) { return struck.values.empty(); });
  return share;
}

}  // namespace

std::vector<Observation> observationsAbout(const ColumnSum& source, const Board& board) {
  auto equation = source.openWithFreeDigits(board);
  if (!equation || equation->hasEmptyUnknown()) return {};
  return ObservationFinder(source.structure(), source, board, std::move(*equation)).all(board);
}

std::vector<Observation> argumentFor(const ColumnSum& source, Board board, std::vector<Values> removals) {
  std::vector<Observation> argument;
  while (!removals.empty() && !board.emptyVariable()) {
    std::vector<Observation> observations = observationsAbout(source, board);
    // What no observation strikes fails through a digit that a solved or cancelling letter needs.
    Observation best{Observation::Kind::noFit,
                     removals.front().variable,
                     {removals.front()},
                     2 * tuning::bareRefusal,
                     tuning::mostHiddenTries + 1};
    double bestWorth = 0;
    for (Observation& observation : observations) {
      const double worth = shareOf(observation, removals) / observation.effort;
      if (worth > bestWorth) std::tie(best, bestWorth) = std::pair(observation, worth);
    }
    std::erase_if(observations, [&](const Observation& observation) {
      return observation.struck.empty() || !observation.joins(best);
    });
    if (observations.empty()) observations = {best};
    for (Observation& observation : observations) {
      board.remove(observation.struck);
      argument.push_back(std::move(observation));
    }
    for (Values& wanted : removals) wanted.values = wanted.values & board[wanted.variable];
    std::erase_if(removals, [](const Values& wanted) { return wanted.values.empty(); });
  }
  return argument;
}

std::vector<Observation> deadEndArgument(const ColumnSum& source, const Board& board) {
  const std::vector<Variable> variables = source.open(board).variables();
  std::vector<Observation> best;
  double leastEffort = 0;
  for (const Variable variable : variables) {
    std::vector<Observation> argument = argumentFor(source, board, {{variable, board[variable]}});
    double effort = source.structure().isCarry(variable) ? tuning::plainObservation : 0;
    for (const Observation& observation : argument) effort += observation.effort;
    if (best.empty() || effort < leastEffort) std::tie(best, leastEffort) = std::pair(std::move(argument), effort);
    if (variables.size() > 2 * tuning::mostWaysSaid) break;
  }
  return best;
}

std::size_t clauseCount(const std::vector<Observation>& argument) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < argument.size(); ++at)
    count += at == 0 || !argument[at].joins(argument[at - 1]) ? 1 : 0;
  return count;
}

std::int64_t factorOfOthers(const OpenEquation& equation, std::size_t except) {
  std::int64_t factor = 0;
  for (std::size_t at = 0; at < equation.unknowns.size(); ++at)
    factor = at == except ? factor : std::gcd(factor, equation.unknowns[at].weight);
  return factor;
}

std::int64_t balanceOf(const OpenEquation& equation, const Filling& values) {
  std::int64_t balance = equation.constant;
  for (std::size_t at = 0; at < values.size(); ++at) balance += equation.unknowns[at].weight * values[at];
  return balance + (equation.product ? values[equation.product->first] * values[equation.product->second] : 0);
}

Candidates digitsNeeded(OpenEquation equation, std::size_t unknown, int base) {
  for (Unknown& any : equation.unknowns) any.role = any.isDigit() ? Unknown::Role::blank : any.role;
  equation.unknowns[unknown].values = Candidates::range(0, base - 1);
  const auto supported = supportedValues(equation);
  return supported ? (*supported)[unknown] : Candidates{};
}

std::optional<Filling> mostFavourable(const OpenEquation& equation, std::size_t except, Push push) {
  Filling values(equation.unknowns.size());
  for (const bool onLeft : {true, false}) {
    OpenEquation side;
    for (std::size_t at = 0; at < values.size(); ++at) {
      Unknown unknown = equation.unknowns[at];
      if (equation.product && (at == equation.product->first || at == equation.product->second)) {
        if (unknown.weight != 0) return std::nullopt;  // It is on both sides, so neither end need be its best.
        unknown = {unknown.variable, Unknown::Role::blank, 1, unknown.values};
      }
      if (at != except && (unknown.weight > 0) == onLeft) side.unknowns.push_back(std::move(unknown));
    }
    const auto extreme = extremeOf(side, push);
    if (!extreme) return std::nullopt;
    for (std::size_t at = 0; at < side.unknowns.size(); ++at)
      values[equation.placeOf(side.unknowns[at].variable)] = extreme->digits[at];
  }
  return values;
}

double triesToFind(OpenEquation equation, const std::vector<Filling>& fillings) {
  // Among small weights, a reader sees at once that the digits beyond those in the ways are too large or too small.
  const bool isPlain = equation.digitCount() <= 2 || std::ranges::all_of(equation.unknowns, [](const Unknown& unknown) {
                         return !unknown.isDigit() || std::abs(unknown.weight) < 10;
                       });
  for (std::size_t at = 0; at < equation.unknowns.size() && !fillings.empty() && isPlain; ++at) {
    const Candidates used = valuesIn(fillings, at);
    equation.unknowns[at].values = equation.unknowns[at].values & Candidates::range(used.min() - 1, used.max() + 1);
  }
  return triesWithout(equation, SIZE_MAX);
}

bool wouldClash(OpenEquation equation, const std::vector<std::size_t>& pair, int base) {
  const OpenEquation apart = equation;
  for (Unknown& unknown : equation.unknowns) unknown.role = unknown.isDigit() ? Unknown::Role::blank : unknown.role;
  for (const std::size_t at : pair) equation.unknowns[at].values = Candidates::range(0, base - 1);
  if (!supportedValues(equation)) return false;
  for (const std::size_t at : pair) equation.unknowns[at].role = apart.unknowns[at].role;
  return !supportedValues(equation);
}

std::vector<Filling> trueInAnyOrder(const OpenEquation& equation, std::vector<Filling> fillings) {
  // Every order is a few swaps away, so a gap spreads to all orders of its digits.
  for (std::size_t dropped = 1; dropped > 0;) {
    const std::set<Filling> kept(fillings.begin(), fillings.end());
    dropped = std::erase_if(fillings, [&](const Filling& filling) {
      for (std::size_t one = 0; one < filling.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          Filling swapped = filling;
          std::swap(swapped[one], swapped[other]);
          if (equation.areAlike(one, other) && !kept.contains(swapped)) return true;
        }
      }
      return false;
    });
  }
  return fillings;
}

std::vector<Filling> withoutReorderings(const OpenEquation& equation, const std::vector<Filling>& fillings) {
  std::vector<Filling> different;
  std::vector<Filling> seen;
  for (const Filling& filling : fillings) {
    Filling sorted = filling;
    for (std::size_t one = 0; one < sorted.size(); ++one) {
      for (std::size_t other = one + 1; other < sorted.size(); ++other) {
        if (equation.areAlike(one, other) && sorted[other] < sorted[one]) std::swap(sorted[one], sorted[other]);
      }
    }
    if (std::ranges::count(seen, sorted) > 0) continue;
    seen.push_back(std::move(sorted));
    different.push_back(filling);
  }
  return different;
}

}  // namespace alphametic
