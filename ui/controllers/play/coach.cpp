#include "ui/controllers/play/coach.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace alphametic::ui {

void Coach::show(std::optional<Guidance> guidance, std::vector<Guidance> nudges) {
  shown_ = std::move(guidance);
  nudges_ = std::move(nudges);
  changed.notify();
}

void Coach::nudge(const Run& run) {
  if (!nudges_.empty()) {
    std::rotate(nudges_.begin(), nudges_.begin() + 1, nudges_.end());
    return show(nudges_.front(), nudges_);
  }
  task_.start([this, model = run.model(), position = run.hintFor({}).position](const std::stop_token& stop) {
    return [this, nudges = nudgesFor(*model, position, stop)] { show(nudges.front(), nudges); };
  });
}

void Coach::hint(const Run& run, std::optional<int> letter, std::function<void(const Hint&)> take) {
  task_.start([this, run, letter, take = std::move(take)](const std::stop_token& stop) {
    Hint hint = run.hintFor(letter);
    if (!letter && hint.outcome == Hint::Outcome::given)
      hint = run.hintFor(easiestLetter(*run.model(), hint.position, stop));
    const auto reason = hint.forced
                            ? std::optional(hintReason(*run.model(), hint.position, {hint.letter, hint.digit}, stop))
                            : std::nullopt;
    return [this, take, hint, reason] {
      take(hint);
      if (hint.outcome == Hint::Outcome::given) show(reason);
    };
  });
}

void Coach::reread(const Run& run) {
  const auto& last = run.state().lastHint;
  if (!last) return;
  const Given given{last->letter, run.state().letters[last->letter].digit.value_or(0)};
  task_.start([this, given, model = run.model(), position = last->position](const std::stop_token& stop) {
    return [this, reason = hintReason(*model, position, given, stop)] { show(reason); };
  });
}

void Coach::close() {
  task_.cancel();
  show(std::nullopt);
}

void Coach::noteMove() {
  task_.cancel();
  if (!nudges_.empty()) show(std::nullopt);
}

}  // namespace alphametic::ui
