#include "alphametic/techniques/points.hpp"

#include <set>
#include <tuple>

namespace alphametic {
namespace {

/// Finds the points about one equation. The efforts were set by reading what the search then chooses.
class PointFinder {
 public:
  PointFinder(const Structure& structure, const ColumnSum& source, const Board& board, OpenEquation equation)
      : equation_(std::move(equation)),
        base_(structure.base()),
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

  std::vector<Point> all(const Board& board) && {
    const auto supported = supportedValues(equation_);
    std::vector<Values> unsupported;
    for (std::size_t at = 0; at < equation_.unknowns.size(); ++at) {
      const Variable variable = equation_.unknowns[at].variable;
      const Candidates gone = board[variable] - (supported ? (*supported)[at] : Candidates{});
      if (!gone.empty()) unsupported.push_back({variable, gone});
    }
    if (unsupported.empty()) return {};
    const int needed = digits_.size() == 1 ? digitsNeeded(equation_, digits_.front(), base_).size() : 0;
    if (supported && digits_.size() <= 1 && needed <= static_cast<int>(mostSaid))
      return {{Point::Kind::workOut, {}, std::move(unsupported), 0.3 + 0.2 * needed}};
    if (supported) addWays(unsupported);
    if (supported && equation_.product) addTimesOne(*equation_.product);
    for (const Values& gone : unsupported) {
      const std::size_t at = equation_.placeOf(gone.variable);
      Candidates left = gone.values & equation_.unknowns[at].values;
      if (left.empty()) continue;
      if (!isTangled_) left = left - addParity(at) - addBound(at, Push::up) - addBound(at, Push::down);
      addSingleValues(at, left);
    }
    return std::move(points_);
  }

 private:
  Candidates add(Point::Kind kind, std::size_t at, const Candidates& struck, double effort) {
    const Variable subject = equation_.unknowns[at].variable;
    if (!struck.empty()) points_.push_back({kind, subject, {{subject, struck}}, effort});
    return struck;
  }

  /// How many choices a reader tries to fill in the letters other than one: the last of them is worked out.
  double triesWithout(std::size_t except) const {
    double tries = 1;
    int widest = 1;
    for (const std::size_t at : digits_) {
      const int size = at == except ? 1 : equation_.unknowns[at].values.size();
      tries *= size;
      widest = std::max(widest, size);
    }
    return tries / widest;
  }

  void addWays(const std::vector<Values>& unsupported) {
    const auto fillings = listFillings(equation_, 2 * mostSaid);
    const std::size_t count =
        fillings ? (adds_ ? withoutReorderings(equation_, *fillings) : *fillings).size() : SIZE_MAX;
    if (count > mostSaid) return;
    // A reader sees at once that the digits beyond those in the ways are too large or too small.
    double tries = 1;
    int widest = 1;
    for (const std::size_t at : digits_) {
      const Candidates used = valuesIn(*fillings, at);
      const int near = (equation_.unknowns[at].values & Candidates::range(used.min() - 1, used.max() + 1)).size();
      tries *= near;
      widest = std::max(widest, near);
    }
    const double search = 0.07 * tries / widest + 0.015 * triesWithout(SIZE_MAX);
    points_.push_back({Point::Kind::ways, {}, unsupported, 0.3 + 0.3 * static_cast<double>(count) + search});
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
    points_.push_back({Point::Kind::timesOne, kept.variable, std::move(struck), 0.5});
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
    return add(Point::Kind::parity, at, struck, 0.6);
  }

  Candidates addBound(std::size_t at, Push push) {
    auto best = mostFavourable(equation_, at, push);
    if (!best) return {};
    Candidates struck;
    for (const int value : equation_.unknowns[at].values) {
      (*best)[at] = value;
      if (signOf(push) * balanceOf(equation_, *best) < 0) struck.insert(value);
    }
    return add(push == Push::up ? Point::Kind::tooSmall : Point::Kind::tooLarge, at, struck,
               0.4 + 0.2 * static_cast<double>(digits_.size()));
  }

  void addSingleValues(std::size_t at, const Candidates& values) {
    std::vector<std::size_t> others = digits_;
    std::erase(others, at);
    const Unknown& subject = equation_.unknowns[at];
    const bool hasPartner = others.size() == 1 && subject.isDigit();
    if (hasPartner && !values.empty() && !equation_.product) {
      const Candidates given = digitsNeeded(equation_, at, base_);
      add(Point::Kind::follows, at, subject.values - given,
          0.5 + 0.12 * (equation_.unknowns[others.front()].values.size() + given.size()));
    }
    for (const int value : values) {
      OpenEquation fixed = others.size() <= 2 ? equation_ : OpenEquation{};
      if (others.size() <= 2) fixed.unknowns[at].values = {value};
      if (hasPartner) {
        add(Point::Kind::forced, at, {value}, 0.4 + 0.2 * digitsNeeded(fixed, others.front(), base_).size());
      } else if (others.size() == 2 && wouldClash(fixed, others)) {
        add(Point::Kind::clash, at, {value}, 0.7);
      } else {
        add(Point::Kind::noFit, at, {value}, 2.5 + 0.3 * std::min(40.0, triesWithout(at)));
      }
    }
  }

  bool wouldClash(OpenEquation equation, const std::vector<std::size_t>& pair) const {
    for (Unknown& unknown : equation.unknowns) unknown.role = unknown.isDigit() ? Unknown::Role::blank : unknown.role;
    for (const std::size_t at : pair) equation.unknowns[at].values = Candidates::range(0, base_ - 1);
    if (!supportedValues(equation)) return false;
    for (const std::size_t at : pair) equation.unknowns[at].role = equation_.unknowns[at].role;
    return !supportedValues(equation);
  }

  OpenEquation equation_;
  int base_;
  bool adds_;               ///< If so, ways that differ only in order are told as one.
  bool isTangled_ = false;  ///< As in "A × 9 ends in A", where only algebra would show a parity or a limit.
  std::vector<std::size_t> digits_;
  std::vector<Point> points_;
};

/// Cuts a point down to what is wanted, and returns how much of that it gives: 1 for all of one variable's.
double shareOf(Point& point, const std::vector<Values>& wanted) {
  double share = 0;
  for (Values& struck : point.struck) {
    const auto goal = std::ranges::find(wanted, struck.variable, &Values::variable);
    struck.values = goal == wanted.end() ? Candidates{} : struck.values & goal->values;
    if (!struck.values.empty()) share += static_cast<double>(struck.values.size()) / goal->values.size();
  }
  std::erase_if(point.struck, [](const Values& struck) { return struck.values.empty(); });
  return share;
}

}  // namespace

std::vector<Point> pointsAbout(const Structure& structure, const ColumnSum& source, const Board& board) {
  auto equation = source.openWithFreeDigits(board);
  const auto isEmpty = [](const Unknown& unknown) { return unknown.values.empty(); };
  if (!equation || std::ranges::any_of(equation->unknowns, isEmpty)) return {};
  return PointFinder(structure, source, board, std::move(*equation)).all(board);
}

std::vector<Point> argumentFor(const Structure& structure, const ColumnSum& source, Board board,
                               std::vector<Values> removals) {
  std::vector<Point> argument;
  while (!removals.empty() && !board.emptyVariable()) {
    std::vector<Point> points = pointsAbout(structure, source, board);
    // What no point strikes fails through a digit that a solved or cancelling letter needs.
    Point best{Point::Kind::noFit, removals.front().variable, {removals.front()}, 10};
    double bestWorth = 0;
    for (Point& point : points) {
      const double worth = shareOf(point, removals) / point.effort;
      if (worth > bestWorth) std::tie(best, bestWorth) = std::pair(point, worth);
    }
    std::erase_if(points, [&](const Point& point) { return point.struck.empty() || !point.joins(best); });
    if (points.empty()) points = {best};
    for (Point& point : points) {
      board.remove(point.struck);
      argument.push_back(std::move(point));
    }
    for (Values& wanted : removals) wanted.values = wanted.values & board[wanted.variable];
    std::erase_if(removals, [](const Values& wanted) { return wanted.values.empty(); });
  }
  return argument;
}

std::size_t clauseCount(const std::vector<Point>& argument) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < argument.size(); ++at)
    count += at == 0 || !argument[at].joins(argument[at - 1]) ? 1 : 0;
  return count;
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

std::vector<Filling> withoutReorderings(const OpenEquation& equation, const std::vector<Filling>& fillings) {
  std::vector<Filling> different;
  std::set<std::multiset<std::tuple<bool, std::int64_t, int>>> seen;
  for (const Filling& filling : fillings) {
    std::multiset<std::tuple<bool, std::int64_t, int>> terms;
    for (std::size_t at = 0; at < filling.size(); ++at)
      terms.emplace(equation.unknowns[at].isDigit(), equation.product ? at : equation.unknowns[at].weight, filling[at]);
    if (seen.insert(std::move(terms)).second) different.push_back(filling);
  }
  return different;
}

}  // namespace alphametic
