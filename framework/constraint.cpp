#include "framework/constraint.hpp"

#include <any>

namespace framework {

bool Constraint::narrow(const Board& board, Inquiry& inquiry, std::vector<Values>& removals) const {
  auto found = examine(board, inquiry);
  if (!found) return true;
  removals = std::move(found->removals);
  return !found->contradiction;
}

std::vector<Offer> Constraint::offers(const Board& board, Inquiry& inquiry) const {
  std::vector<Offer> all;
  if (auto found = examine(board, inquiry)) all.push_back({std::move(*found)});
  return all;
}

std::optional<Deduction> Constraint::conclude(const Board& board, std::vector<Values> removals, std::any reason) const {
  for (Values& gone : removals) {
    gone.values = gone.values & board[gone.variable];
    if (gone.values == board[gone.variable]) return contradiction(std::move(reason));
  }
  std::erase_if(removals, [](const Values& gone) { return gone.values.empty(); });
  if (removals.empty()) return std::nullopt;
  return Deduction{this, std::move(removals), false, std::move(reason), {}};
}

Deduction Constraint::contradiction(std::any reason) const { return {this, {}, true, std::move(reason), {}}; }

}  // namespace framework
