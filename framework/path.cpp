#include "framework/path.hpp"

#include <cmath>
#include <random>
#include <tuple>
#include <unordered_map>

namespace framework {
namespace {

/// Builds paths greedily, with noise, drops what they can do without, and starts again from a part of the best.
class PathSearch {
 public:
  PathSearch(Teacher& teacher, const std::vector<const Constraint*>& constraints, const Board& start,
             std::stop_token stop)
      : teacher_(teacher),
        constraints_(constraints),
        start_(start),
        stop_(std::move(stop)),
        known_(constraints.size()) {}

  std::vector<Remark> run() {
    constexpr int rounds = 40;
    Path best{{}, start_, unreachable};
    for (int round = 0; round < rounds && !stop_.stop_requested() && (round == 0 || !teacher_.isTired()); ++round) {
      std::vector<Link> opening = best.links;
      opening.resize(round % 4 == 0 ? 0 : draws_() % (opening.size() + 1));
      Path path = replay(opening);
      extend(path, round == 0 ? 0 : 3, round % 2 == 0 ? unreachable : 3 + static_cast<double>(draws_() % 4));
      shorten(path);
      if (path.effort < best.effort + 2) gather(path);
      if (path.effort < best.effort) best = std::move(path);
    }
    mute(best);
    std::vector<Remark> remarks;
    for (const Link& link : best.links) remarks.emplace_back(*link.remark).deduction.removals = link.removals();
    return remarks;
  }

 private:
  static constexpr double unreachable = 1e30;

  bool mayPolish() const { return !stop_.stop_requested() && !teacher_.isSpent(); }

  struct Link {
    std::size_t constraint;
    const Remark* remark;
    std::vector<Variable> muted{};  ///< What the remark says about these is left unsaid.

    std::vector<Values> removals() const {
      std::vector<Values> said = remark->deduction.removals;
      std::erase_if(said, [&](const Values& gone) { return std::ranges::count(muted, gone.variable) > 0; });
      return said;
    }
  };
  struct Path {
    std::vector<Link> links;
    Board end;
    double effort = 0;  ///< Of the links alone, until the path is priced.

    bool fails() const { return !links.empty() && links.back().remark->deduction.contradiction; }
    double effortOf(const Link& next) const {
      return next.remark->effort +
             (!links.empty() && links.back().constraint == next.constraint ? 0 : next.remark->turning);
    }
  };
  struct KeyHash {
    std::size_t operator()(const std::vector<std::uint64_t>& key) const {
      std::uint64_t hash = 0;
      for (const std::uint64_t word : key) hash = (hash ^ word) * 0x9E3779B97F4A7C15U + (hash >> 31U);
      return hash;
    }
  };

  const std::vector<Remark>& remarksOf(std::size_t constraint, const Board& board) {
    key_.clear();
    for (const Variable variable : constraints_[constraint]->watched()) {
      const Candidates& values = board[variable];
      key_.push_back(values.bits());
      if (values.fitsBits()) continue;
      key_.insert(key_.end(), values.begin(), values.end());
      key_.push_back(indexOf(variable) << 32U);
    }
    const auto found = known_[constraint].find(key_);
    if (found != known_[constraint].end()) return found->second;
    return known_[constraint][key_] = teacher_.remarksOf(*constraints_[constraint], board);
  }

  bool isOver(const Path& path) const { return path.fails() || teacher_.isDone(path.end); }

  void add(Path& path, const Link& link) const {
    path.effort += path.effortOf(link);
    path.links.push_back(link);
    link.muted.empty() ? path.end.remove(link.remark->deduction.removals) : path.end.remove(link.removals());
    teacher_.settle(path.end);
  }

  /// Makes the same remarks again in turn, as far as they still say something.
  Path replay(const std::vector<Link>& links) {
    Path path{{}, start_};
    for (const Link& link : links) {
      if (isOver(path)) break;
      const std::vector<Remark>& remarks = remarksOf(link.constraint, path.end);
      auto same = std::ranges::find(remarks, link.remark->name, &Remark::name);
      if (same == remarks.end() && remarks.size() == 1) same = remarks.begin();
      if (same == remarks.end()) continue;
      const Link again{link.constraint, &*same, link.muted};
      if (again.muted.empty() || !again.removals().empty()) add(path, again);
    }
    return path;
  }

  void price(Path& path, double limit) {
    if (!isOver(path) && path.effort < limit) path.effort += teacher_.effortLeft(path.end, limit - path.effort);
  }

  double gainOf(const Remark& remark, const Board& board) {
    if (remark.deduction.contradiction) return 100;
    trial_ = board;
    trial_.remove(remark.deduction.removals);
    teacher_.settle(trial_);
    double ratio = 1;
    for (std::size_t index = 0; index < board.size(); ++index) {
      const int left = trial_[variableAt(index)].size();
      const int before = board[variableAt(index)].size();
      if (left != before) ratio *= (left == 1 ? 2.0 : 1.0) * before / left;
    }
    return std::sqrt(std::sqrt(ratio)) - 1;  // Unlike a logarithm, a root is the same on every machine.
  }

  /// Adds the remark with the most gain for its effort until none is left, but none that is harder than `ceiling`.
  void extend(Path& path, double noise, double ceiling) {
    while (!isOver(path) && !stop_.stop_requested()) {
      std::optional<Link> best;
      double bestWorth = 0;
      for (std::size_t constraint = 0; constraint < constraints_.size() && !stop_.stop_requested(); ++constraint) {
        for (const Remark& remark : remarksOf(constraint, path.end)) {
          const Link link{constraint, &remark};
          const double effort = path.effortOf(link);
          if (effort > ceiling) continue;
          const double luck = static_cast<double>(draws_() % 1024) / 1024;
          const double worth = gainOf(remark, path.end) / (effort * effort) * (1 + noise * luck * luck);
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

  /// Drops each remark, or run of remarks about one thing, that the rest is easier without.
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

  /// Moves remarks next to others about the same thing, where that saves turning to it twice.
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
      for (const Variable aside : path.links[at].remark->asides) {
        if (path.links[at].removals().size() == 1) break;
        std::vector<Link> links = path.links;
        links[at].muted.push_back(aside);
        Path other = replay(links);
        price(other, path.effort + saving);
        if (other.effort < path.effort + saving && other.links.size() == links.size()) path = std::move(other);
      }
    }
  }

  Teacher& teacher_;
  const std::vector<const Constraint*>& constraints_;
  const Board& start_;
  std::stop_token stop_;
  std::vector<std::unordered_map<std::vector<std::uint64_t>, std::vector<Remark>, KeyHash>> known_;
  std::vector<std::uint64_t> key_;
  Board trial_;
  std::mt19937_64 draws_;
};

}  // namespace

std::vector<Remark> easiestPath(Teacher& teacher, const std::vector<const Constraint*>& constraints, const Board& start,
                                const std::stop_token& stop) {
  return PathSearch(teacher, constraints, start, stop).run();
}

}  // namespace framework
