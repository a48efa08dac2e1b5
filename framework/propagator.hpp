#pragma once

#include <vector>

#include "framework/command_set.hpp"

namespace framework {

/// Drives a board to its fixpoint without reasons or history. Private to the framework.
class Propagator {
 public:
  Propagator(const Inquiry& inquiry, TechniqueSet techniques);

  /// Examines everything. False on a contradiction, or when stopped.
  bool settle(Board& board);
  /// The same for a board that is a narrowing of `settled`, which was at its fixpoint.
  bool settle(Board& board, const Board& settled);

 private:
  bool drain(Board& board);
  void queueWatchers(Variable variable) {
    for (const Command command : watchers_[indexOf(variable)]) pending_.add(command);
  }

  Inquiry inquiry_;
  std::vector<Command> commands_;
  std::vector<std::vector<Command>> watchers_;
  CommandSet pending_;
  std::vector<Values> removals_;
};

}  // namespace framework
