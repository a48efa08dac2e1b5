#include "framework/what_if.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "framework/deducer.hpp"
#include "framework/lookahead.hpp"
#include "framework/proof.hpp"

namespace framework {
namespace {

/// Writes out, step by step, the refutations that the look-ahead plans.
class CaseWriter {
 public:
  CaseWriter(const WhatIf& source, Inquiry& inquiry, const WhatIf::Options& options)
      : source_(source),
        direct_(withoutWhatIf(source, inquiry)),
        lookahead_(direct_, options),
        casesLeft_(options.mostSplits) {}

  Lookahead& lookahead() { return lookahead_; }
  bool ranOut() const { return casesLeft_ < 0; }

  std::optional<Deduction> refute(const Board& board, const Values& assumption) {
    auto step = refute(Deducer(direct_.rules, board), assumption);
    if (step) trim(direct_, board, step->cases.front());
    return step;
  }

 private:
  static Inquiry withoutWhatIf(const WhatIf& source, Inquiry inquiry) {
    inquiry.techniques.set(source.technique(), false);
    return inquiry;
  }

  std::optional<Deduction> refute(Deducer deducer, const Values& assumption) {
    if (--casesLeft_ < 0) return std::nullopt;
    Case refuted{assumption, {}};
    deducer.assume(assumption);
    while (refuted.steps.empty() || !refuted.steps.back().contradiction) {
      auto step = deducer.next(direct_);
      if (!step && !direct_.stop.stop_requested()) {
        if (const auto inner = lookahead_.choose(deducer.board(), nullptr)) step = refute(deducer, *inner);
      }
      if (!step) return std::nullopt;
      deducer.remove(step->removals);
      refuted.steps.push_back(std::move(*step));
    }
    Deduction step{&source_, {assumption}, false, {}, {}};
    step.cases.push_back(std::move(refuted));
    return step;
  }

  const WhatIf& source_;
  Inquiry direct_;
  Lookahead lookahead_;
  int casesLeft_;
};

bool isWithin(const Rulebook& rules, const Board& inner, const Board& outer) {
  return std::all_of(rules.unknowns().begin(), rules.unknowns().end(),
                     [&](Variable variable) { return outer[variable].includes(inner[variable]); });
}

/// The values of those solutions that fit a board.
Board valuesOf(const Rulebook& rules, const Board& board, const std::vector<std::vector<int>>& solutions) {
  const std::vector<Variable>& unknowns = rules.unknowns();
  Board used = board;
  for (const Variable variable : unknowns) used[variable] = {};
  const auto stands = [&](Variable variable, int value) { return board[variable].contains(value); };
  for (const std::vector<int>& solution : solutions) {
    if (!std::equal(unknowns.begin(), unknowns.end(), solution.begin(), stands)) continue;
    for (std::size_t at = 0; at < unknowns.size(); ++at) used[unknowns[at]].insert(solution[at]);
  }
  return used;
}

}  // namespace

std::optional<WhatIf::Survey> WhatIf::survey(const Board& board, Inquiry& inquiry) const {
  {
    const std::scoped_lock lock(surveyMutex_);
    const auto isAsItWas = [&](Variable note) { return board[note] == lastSurvey_->board[note]; };
    if (lastSurvey_ && std::ranges::all_of(options_.switches, isAsItWas) &&
        isWithin(inquiry.rules, board, lastSurvey_->board) && isWithin(inquiry.rules, lastSurvey_->used, board)) {
      return lastSurvey_;
    }
  }
  Inquiry quick{inquiry.rules, options_.quick, inquiry.stop};
  quick.techniques.set(technique(), false);
  auto solutions = options_.solutions ? options_.solutions(inquiry.stop) : std::nullopt;
  if (solutions && options_.keepsSwitchedOn)
    std::erase_if(*solutions,
                  [&](const std::vector<int>& solution) { return !options_.keepsSwitchedOn(board, solution); });
  auto used = solutions ? valuesOf(inquiry.rules, board, *solutions)
                        : Lookahead(quick, options_).usedValues(board, options_.mostSplits);
  if (!used) {
    inquiry.gaveUp = !inquiry.stop.stop_requested();
    return std::nullopt;
  }
  const std::scoped_lock lock(surveyMutex_);
  lastSurvey_ = Survey{board, std::move(*used)};
  return lastSurvey_;
}

std::optional<Deduction> WhatIf::examine(const Board& board, Inquiry& inquiry) const {
  if (std::all_of(watched().begin(), watched().end(), [&](Variable v) { return board[v].solved(); })) {
    return std::nullopt;
  }
  const auto known = survey(board, inquiry);
  if (!known) return std::nullopt;
  CaseWriter writer(*this, inquiry, options_);
  const auto assumption = writer.lookahead().choose(board, known->used.emptyVariable() ? nullptr : &known->used);
  if (!assumption) return std::nullopt;
  auto step = writer.refute(board, *assumption);
  inquiry.gaveUp = writer.ranOut();
  return step;
}

bool WhatIf::isExhausted(const Board& board, Inquiry& inquiry) const {
  const auto known = survey(board, inquiry);
  return known && isWithin(inquiry.rules, board, known->used);
}

std::optional<Deduction> WhatIf::refute(const Board& board, const Values& assumption, Inquiry& inquiry) const {
  const Candidates& standing = board[assumption.variable];
  if (assumption.values.empty() || assumption.values == standing || !standing.includes(assumption.values)) {
    return std::nullopt;
  }
  return CaseWriter(*this, inquiry, options_).refute(board, assumption);
}

}  // namespace framework
