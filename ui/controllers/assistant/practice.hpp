#pragma once

#include "alphametic/study/advice.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

class Assistant;

/// Asks for the reason behind each strike and choice. Its replies depend on the board alone, never on the solution.
class Practice {
 public:
  explicit Practice(Assistant& assistant) : assistant_(assistant) {}

  bool isOn() const { return isOn_; }
  void setOn(bool isOn);
  /// The reason for the move that is waiting for one.
  void giveGrounds(const Grounds& grounds);

  Card invitationCard();
  Card groundsCard(Prod move);

 private:
  Card notShownCard(Prod move);
  Action showMe(Prod move);
  void suppose(Prod choice);

  Assistant& assistant_;
  bool isOn_ = false;
};

}  // namespace alphametic::ui
