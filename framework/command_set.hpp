#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "framework/rulebook.hpp"

namespace framework {

/// "Examine this constraint". Examinations are queued, not conclusions, because conclusions go stale.
struct Command {
  Technique technique{};
  ConstraintIndex constraint = 0;
};

/// Holds each command once: easiest technique first, and first in, first out within a technique.
class CommandSet {
 public:
  explicit CommandSet(ConstraintIndex constraintCount) : next_(constraintCount, absent) {}

  void add(Command command) {
    if (next_[command.constraint] != absent) return;
    const auto priority = static_cast<std::size_t>(command.technique);
    if (priority >= queues_.size()) queues_.resize(priority + 1);
    Queue& queue = queues_[priority];
    (queue.first == none ? queue.first : next_[queue.last]) = command.constraint;
    queue.last = command.constraint;
    next_[command.constraint] = none;
  }

  /// The first command of an allowed technique. Those of other techniques keep waiting.
  std::optional<Command> first(TechniqueSet allowed) const {
    for (std::size_t priority = 0; priority < queues_.size(); ++priority) {
      const auto technique = static_cast<Technique>(priority);
      if (queues_[priority].first != none && allowed.contains(technique)) {
        return Command{technique, queues_[priority].first};
      }
    }
    return std::nullopt;
  }

  /// Drops the oldest command of a technique, which must have one.
  void dropFirst(Technique technique) {
    Queue& queue = queues_[static_cast<std::size_t>(technique)];
    queue.first = std::exchange(next_[queue.first], absent);
  }

  /// Every command, in the order in which they would run.
  std::vector<Command> list() const {
    std::vector<Command> commands;
    for (std::size_t priority = 0; priority < queues_.size(); ++priority) {
      for (ConstraintIndex at = queues_[priority].first; at != none; at = next_[at]) {
        commands.push_back({static_cast<Technique>(priority), at});
      }
    }
    return commands;
  }

 private:
  static constexpr ConstraintIndex absent = UINT32_MAX;
  static constexpr ConstraintIndex none = UINT32_MAX - 1;
  struct Queue {
    ConstraintIndex first = none;
    ConstraintIndex last = none;
  };
  std::vector<Queue> queues_;
  std::vector<ConstraintIndex> next_;  // The queues are linked lists through this.
};

}  // namespace framework
