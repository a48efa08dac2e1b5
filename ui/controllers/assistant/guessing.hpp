#pragma once

#include "ui/controllers/assistant/document.hpp"

namespace alphametic::ui {

class Assistant;

/// The user's suppositions: making them, giving them up, and learning from their dead ends.
class Guessing {
 public:
  explicit Guessing(Assistant& assistant) : assistant_(assistant) {}

  /// A choice on the present board. One that is forced in plain sight is played as its proof, and any other supposed.
  void choose(Variable variable, int value);
  /// The same for several variables at once. Does nothing if it would strike nothing.
  void suppose(std::vector<Values> kept);

  /// The places in the history of the suppositions that are open, outermost first. A solved board has none.
  std::vector<std::size_t> open() const;
  /// Goes back to before the innermost supposition.
  void abandon();
  bool canRefute() const;
  /// At a dead end: goes back to the supposition that it refutes, and puts the case in its place.
  void refute();
  bool canContinueFromHere() const;
  /// Makes the earlier board that is on show the present one.
  void continueFromHere();

  /// The latest step for a screen reader, with what it supposes.
  Text latestSpoken() const;

 private:
  void play(const Deduction& choice);

  Assistant& assistant_;
};

}  // namespace alphametic::ui
