#pragma once

#include "ui/controllers/assistant/document.hpp"

namespace alphametic::ui {

class Assistant;

/// The user's suppositions: making them, giving them up, and learning from their dead ends.
class Guessing {
 public:
  explicit Guessing(Assistant& assistant) : assistant_(assistant) {}

  /// One supposition about several variables, on the present board. Does nothing if it would strike nothing.
  void suppose(std::vector<Values> kept);

 private:
  Assistant& assistant_;
};

}  // namespace alphametic::ui
