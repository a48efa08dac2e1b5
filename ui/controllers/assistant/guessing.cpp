#include "ui/controllers/assistant/guessing.hpp"

#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

void Guessing::suppose(std::vector<Values> kept) {
  if (!assistant_.hasPuzzle()) return;
  const Board& board = assistant_.engine().board();
  std::erase_if(kept, [&](const Values& some) { return some.values.includes(board[some.variable]); });
  if (kept.empty() || board.emptyVariable()) return;
  assistant_.interrupt();
  const Deduction move = framework::supposition(board, std::move(kept));
  assistant_.playOwn({{move, narrate(assistant_.structure(), board, move)}});
}

}  // namespace alphametic::ui
