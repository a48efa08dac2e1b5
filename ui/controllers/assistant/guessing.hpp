#pragma once

#include <vector>

#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// The user's suppositions: making them, giving them up, and learning from their dead ends.
class Guessing {
 public:
  explicit Guessing(Workspace& work) : work_(work) {}

  /// A choice on the present board. One that a single idea proves is played as its proof, and any other supposed.
  void choose(Variable variable, int value);
  /// The same for several variables at once. Does nothing if it would strike nothing.
  void suppose(std::vector<Values> kept);

  std::vector<std::size_t> open() const {
    return work_.hasPuzzle() ? work_.document().suppositions() : std::vector<std::size_t>{};
  }
  bool isSupposing() const { return !open().empty(); }
  /// Goes back to before the innermost supposition.
  void abandon();
  bool canRefute() const;
  /// At a dead end: goes back to the supposition that it refutes, and puts the case in its place.
  void refute();
  bool canContinueFromHere() const;
  /// Makes the earlier board that is on show the present one.
  void continueFromHere();

 private:
  void play(const Deduction& choice);

  Workspace& work_;
};

}  // namespace alphametic::ui
