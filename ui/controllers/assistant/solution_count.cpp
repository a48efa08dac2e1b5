#include "ui/controllers/assistant/solution_count.hpp"

#include <fmt/format.h>

#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/study/rating.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {

SolutionCount::SolutionCount(const Post& post)
    : task_(post, [this](const std::string& cause) {
        failure_ = cause;
        changed.notify();
      }) {}

void SolutionCount::start(const SharedModel& model) {
  failure_.clear();
  result_.reset();
  rulesThatHelp_.clear();
  answers_.reset();
  grade_.reset();
  enough_ = {};
  task_.start([this, model, enough = enough_](const std::stop_token& stop) mutable -> Task::Completion {
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    SearchOptions options;
    options.keep = 500;
    options.stop = enough.get_token();
    SearchResult result = search(model->puzzle(), options);
    const auto rules = result.complete && result.count == 0 ? lenienciesThatHelp(model->puzzle(), options.stop)
                                                            : std::vector<Leniency>{};
    return [this, model, rules, result = std::move(result)] {
      result_ = result;
      rulesThatHelp_ = rules;
      model->puzzle().question ? answer(model) : grade(model);
      changed.notify();
    };
  });
}

void SolutionCount::answer(const SharedModel& model) {
  task_.start([this, model, enough = enough_](const std::stop_token& stop) mutable -> Task::Completion {
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    return [this, model, found = answersTo(model->puzzle(), {.stop = enough.get_token()})] {
      answers_ = found;
      grade(model);
      changed.notify();
    };
  });
}

void SolutionCount::grade(const SharedModel& model) {
  if (!result_ || !result_->complete || result_->count == 0) return;
  task_.start([this, model](const std::stop_token& stop) -> Task::Completion {
    return [this, found = rate(*model, stop).grade] {
      grade_ = found;
      changed.notify();
    };
  });
}

Message SolutionCount::summary() const {
  if (!result_ && !failure_.empty()) return {"Not counted: " + failure_, Tone::bad};
  if (!result_) return {isBusy() ? "Counting…" : ""};
  if (!result_->complete) return {"At least " + counted(result_->count, "solution") + " (partial)", Tone::warning};
  if (result_->count == 0) return {"No solution", Tone::bad};
  const std::string count = result_->count == 1 ? "One solution" : counted(result_->count, "solution");
  return {grade_ ? fmt::format("{} · {}", count, gradeName(*grade_)) : count,
          result_->count == 1 ? Tone::plain : Tone::warning};
}

}  // namespace alphametic::ui
