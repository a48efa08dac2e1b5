#include "framework/path.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <random>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace framework {
namespace {

/// Builds paths greedily, with noise, drops what they can do without, and starts again from a part of the best.
class PathSearch {
 public:
  PathSearch(PathProblem& problem, const std::vector<const Constraint*>& constraints, const Board& start,
             PathLimits limits, std::stop_token stop)
      : problem_(problem),
        constraints_(constraints),
        start_(start),
        limits_(limits),
        stop_(std::move(stop)),
        known_(constraints.size()) {}

  std::vector<Deduction> run() {
    Path best{{}, start_, unreachable};
    for (int round = 0; round < limits_.rounds && !stop_.stop_requested(); ++round) {
      if (round > 0 && problem_.work() > limits_.workForRounds) break;
      std::vector<Link> opening = best.links;
      opening.resize(round % 4 == 0 ? 0 : draws_() % (opening.size() + 1));
      Path path = replay(opening);
      extend(path, round == 0 ? 0 : 3, round % 2 == 0 ? unreachable : 3 + static_cast<double>(draws_() % 4));
      shorten(path);
      if (path.effort < best.effort + 2) gather(path);
      if (path.effort < best.effort) best = std::move(path);
    }
    mute(best);
    std::vector<Deduction> steps;
    for (const Link& link : best.links) steps.emplace_back(link.offer->deduction).removals = link.removals();
    return steps;
  }

 private:
  static constexpr double unreachable = 1e30;

  bool mayPolish() const { return !stop_.stop_requested() && problem_.work() <= limits_.workInAll; }

  struct Link {
    std::size_t constraint;
    const Offer* offer;
    std::vector<Variable> muted{};  ///< What the offer says about these is left unsaid.

    std::vector<Values> removals() const {
      std::vector<Values> said = offer->deduction.removals;
      std::erase_if(said, [&](const Values& gone) { return std::ranges::count(muted, gone.variable) > 0; });
      return said;
    }
  };
  struct Path {
    std::vector<Link> links;
    Board end;
    double effort = 0;  ///< Of the links alone, until the path is priced.

    bool fails() const { return !links.empty() && links.back().offer->deduction.contradiction; }
    double effortOf(const Link& next) const {
      return next.offer->effort +
             (!links.empty() && links.back().constraint == next.constraint ? 0 : next.offer->turning);
    }
  };
  struct KeyHash {
    std::size_t operator()(const std::vector<std::uint64_t>& key) const {
      std::uint64_t hash = 0;
      for (const std::uint64_t word : key) hash = (hash ^ word) * 0x9E3779B97F4A7C15U + (hash >> 31U);
      return hash;
    }
  };

  /// One constraint's offers, by the candidates that it watches.
  struct Known {
    using Offers = std::unordered_map<std::vector<std::uint64_t>, std::vector<Offer>, KeyHash>;
    Offers offers;
    const Offers::value_type* latest = nullptr;
  };

  const std::vector<Offer>& offersOf(std::size_t constraint, const Board& board) {
    key_.clear();
    for (const Variable variable : constraints_[constraint]->watched()) {
      const Candidates& values = board[variable];
      key_.push_back(values.bits());
      if (values.fitsBits()) continue;
      for (const Candidates::Run run : values.runs())
        key_.insert(key_.end(), {static_cast<std::uint64_t>(run.first), static_cast<std::uint64_t>(run.last)});
      key_.push_back(indexOf(variable) << 32U);
    }
    Known& known = known_[constraint];
    if (known.latest != nullptr && known.latest->first == key_) return known.latest->second;
    auto found = known.offers.find(key_);
    if (found == known.offers.end())
      found = known.offers.emplace(key_, problem_.offersOf(*constraints_[constraint], board)).first;
    known.latest = &*found;
    return found->second;
  }

  bool isOver(const Path& path) const { return path.fails() || problem_.isDone(path.end); }

  void add(Path& path, const Link& link) const {
    path.effort += path.effortOf(link);
    path.links.push_back(link);
    link.muted.empty() ? path.end.remove(link.offer->deduction.removals) : path.end.remove(link.removals());
    problem_.settle(path.end);
  }

  /// Makes the same offers again in turn, as far as they still say something.
  Path replay(const std::vector<Link>& links) {
    Path path{{}, start_};
    for (const Link& link : links) {
      if (isOver(path)) break;
      const std::vector<Offer>& offers = offersOf(link.constraint, path.end);
      auto same = std::ranges::find(offers, link.offer->name, &Offer::name);
      if (same == offers.end() && offers.size() == 1) same = offers.begin();
      if (same == offers.end()) continue;
      const Link again{link.constraint, &*same, link.muted};
      if (again.muted.empty() || !again.removals().empty()) add(path, again);
    }
    return path;
  }

  void price(Path& path, double limit) {
    if (!isOver(path) && path.effort < limit) path.effort += problem_.effortLeft(path.end, limit - path.effort);
  }

  double gainOf(const Offer& offer, const Board& board) {
    if (offer.deduction.contradiction) return 100;
    trial_ = board;
    trial_.remove(offer.deduction.removals);
    problem_.settle(trial_);
    double ratio = 1;
    for (std::size_t index = 0; index < board.size(); ++index) {
      const int left = trial_[variableAt(index)].size();
      const int before = board[variableAt(index)].size();
      if (left != before) ratio *= (left == 1 ? 2.0 : 1.0) * before / left;
    }
    return std::sqrt(std::sqrt(ratio)) - 1;  // Unlike a logarithm, a root is the same on every machine.
  }

  /// Adds the offer with the most gain for its effort until none is left, but none that is harder than `ceiling`.
  void extend(Path& path, double noise, double ceiling) {
    while (!isOver(path) && !stop_.stop_requested()) {
      std::optional<Link> best;
      double bestWorth = 0;
      for (std::size_t constraint = 0; constraint < constraints_.size() && !stop_.stop_requested(); ++constraint) {
        for (const Offer& offer : offersOf(constraint, path.end)) {
          const Link link{constraint, &offer};
          const double effort = path.effortOf(link);
          if (effort > ceiling) continue;
          const double luck = static_cast<double>(draws_() % 1024) / 1024;
          const double worth = gainOf(offer, path.end) / (effort * effort) * (1 + noise * luck * luck);
          if (!best || worth > bestWorth) std::tie(best, bestWorth) = std::pair(link, worth);
        }
      }
      if (!best) break;
      add(path, *best);
    }
    price(path, unreachable);
  }

  bool improve(Path& path, const std::vector<Link>& links) {
    constexpr double rounding = 1e-6;
    Path other = replay(links);
    price(other, path.effort);
    if (other.effort > path.effort - rounding) return false;
    path = std::move(other);
    return true;
  }

  /// Drops each offer, or run of offers about one thing, that the rest is easier without.
  void shorten(Path& path) {
    for (bool changed = true; std::exchange(changed, false);) {
      for (std::size_t at = path.links.size(); at-- > 0 && mayPolish();) {
        if (at >= path.links.size()) continue;
        std::vector<Link> links = path.links;
        const std::size_t constraint = links[at].constraint;
        const bool startsRun = at == 0 || links[at - 1].constraint != constraint;
        bool improved = false;
        do {
          links.erase(links.begin() + static_cast<std::ptrdiff_t>(at));
          improved = improve(path, links);
        } while (!improved && startsRun && at < links.size() && links[at].constraint == constraint);
        changed = changed || improved;
      }
    }
  }

  /// Moves offers next to others about the same thing, where that saves turning to it twice.
  void gather(Path& path) {
    for (std::size_t late = 2; late < path.links.size() && mayPolish(); ++late) {
      std::size_t early = late;
      while (early-- > 0 && path.links[early].constraint != path.links[late].constraint) {
      }
      if (early == SIZE_MAX || early + 1 == late) continue;
      std::vector<Link> sooner = path.links;
      std::vector<Link> later = path.links;
      const auto at = [](std::vector<Link>& links, std::size_t place) {
        return links.begin() + static_cast<std::ptrdiff_t>(place);
      };
      std::rotate(at(sooner, early + 1), at(sooner, late), at(sooner, late + 1));
      std::rotate(at(later, early), at(later, early + 1), at(later, late));
      if (improve(path, sooner) || improve(path, later)) late = 1;
    }
    shorten(path);
  }

  /// Leaves out each conclusion that the rest is no harder without.
  void mute(Path& path) {
    constexpr double saving = 0.01;
    for (std::size_t at = path.links.size(); at-- > 0 && mayPolish();) {
      for (const Variable aside : path.links[at].offer->asides) {
        if (path.links[at].removals().size() == 1) break;
        std::vector<Link> links = path.links;
        links[at].muted.push_back(aside);
        Path other = replay(links);
        price(other, path.effort + saving);
        if (other.effort < path.effort + saving && other.links.size() == links.size()) path = std::move(other);
      }
    }
  }

  PathProblem& problem_;
  const std::vector<const Constraint*>& constraints_;
  const Board& start_;
  PathLimits limits_;
  std::stop_token stop_;
  std::vector<Known> known_;
  std::vector<std::uint64_t> key_;
  Board trial_;
  std::mt19937_64 draws_;
};

}  // namespace

std::vector<Deduction> easiestPath(PathProblem& problem, const std::vector<const Constraint*>& constraints,
                                   const Board& start, PathLimits limits, const std::stop_token& stop) {
  return PathSearch(problem, constraints, start, limits, stop).run();
}

}  // namespace framework
