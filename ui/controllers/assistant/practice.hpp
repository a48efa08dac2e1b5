#pragma once

#include "alphametic/study/justify.hpp"
#include "ui/controllers/assistant/hints.hpp"
#include "ui/controllers/assistant/moves.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// Asks for the reason behind each strike and choice. Its replies depend on the board alone, never on the solution.
class Practice {
 public:
  Practice(Workspace& work, Moves& moves, Hints& hints) : work_(work), moves_(moves), hints_(hints) {}

  bool isOn() const { return work_.isPractising; }
  void setOn(bool isOn);
  /// The reason for the move that is waiting for one: a technique, or the columns at the place that the user points at.
  void giveGrounds(Means grounds);

  Card invitationCard();
  Card groundsCard(UserMove move);

 private:
  Card notShownCard(UserMove move);
  Action showMe(UserMove move);
  void suppose(UserMove choice);

  Workspace& work_;
  Moves& moves_;
  Hints& hints_;
};

}  // namespace alphametic::ui
