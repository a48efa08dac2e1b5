#include "ui/controllers/play/coach.hpp"

#include <utility>

namespace alphametic::ui {

void Coach::show(std::vector<Guidance> lines, bool isNudging) {
  lines_ = std::move(lines);
  at_ = 0;
  isNudging_ = isNudging;
  changed.notify();
}

void Coach::nudge(const Run& run) {
  if (isNudging_) {
    at_ = (at_ + 1) % lines_.size();
    return changed.notify();
  }
  task_.start([this, run](const std::stop_token& stop) {
    return [this, nudges = nudgesFor(run, stop)] { show(nudges, true); };
  });
}

void Coach::hint(const Run& run, std::optional<int> place,
                 std::function<void(const Hint&, std::optional<Technique>)> take) {
  task_.start([this, run, place, take = std::move(take)](const std::stop_token&) {
    const Structure& structure = run.model()->structure();
    Hint hint = run.hintFor(place);
    if (!place && hint.outcome == Hint::Outcome::given) hint = run.hintFor(easiestPlace(structure, hint.position));
    std::vector<Guidance> reason;
    if (hint.forced) reason = {hintReason(structure, hint.position, {hint.letter, hint.digit})};
    return [this, take, hint, reason] {
      lines_.clear();
      isNudging_ = false;
      take(hint, reason.empty() ? std::nullopt : std::optional(reason.front().idea));
      show(reason, false);
    };
  });
}

void Coach::reread(const Run& run) {
  const auto& last = run.state().lastHint;
  if (!last) return;
  const Given given{last->letter, run.state().letters[last->letter].digit.value_or(0)};
  task_.start([this, given, model = run.model(), position = last->position](const std::stop_token&) {
    return [this, reason = hintReason(model->structure(), position, given)] { show({reason}, false); };
  });
}

void Coach::close() {
  task_.cancel();
  lines_.clear();
  isNudging_ = false;
}

std::optional<int> Coach::pointedAt() const {
  if (lines_.empty() || (lines_[at_].isMistake && at_ + 1 < lines_.size())) return std::nullopt;
  return lines_[at_].place;
}

}  // namespace alphametic::ui
