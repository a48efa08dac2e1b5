#include "alphametic/study/agenda.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

void locateLook(const Structure& structure, const Step& step, AgendaItem& item) {
  item.columns = step.columns;
  if (!step.columns.empty()) {
    item.place = columnsName(structure, step.columns);
  } else if (step.block) {
    const Block& block = structure.blocks[*step.block];
    item.place = block.name.empty() ? "the whole calculation" : block.name;
    for (std::size_t at = 0; at < block.columnCount; ++at) item.columns.push_back(block.firstColumn + at);
  } else {
    // Which letters it strikes could tell a digit, so only a single one is named.
    const bool isNamed = step.subjects.size() == 1 && structure.isShown(step.subjects.front());
    if (isNamed) item.place = nameText(structure, step.subjects.front());
  }
}

}  // namespace

Text AgendaItem::text() const {
  constexpr std::array one{"A look *finds something*.", "A look finds nothing.",
                           "Kept for when no easier look finds anything.", "Switched off."};
  constexpr std::array several{"{looks} more looks *find something*.", "{looks} looks find nothing.", one[2], one[3]};
  Text text = place.empty() ? say((looks == 1 ? one : several)[static_cast<std::size_t>(outcome)], {{"looks", looks}})
                            : say("A look at {place} *finds something*.", {{"place", place}});
  if (woken == 0 || outcome > Outcome::findsNothing) return text;
  return text.then(say(woken == looks ? "Woken by the last move." : "The last move woke {n} of them.", {{"n", woken}}));
}

std::vector<AgendaItem> agendaOf(const Model& model, const framework::Deducer& deducer,
                                 std::span<const Deduction> lastMove, Inquiry& inquiry, bool triesWhatIf) {
  using Outcome = AgendaItem::Outcome;
  constexpr std::size_t mostNamed = 4;
  const Board& board = deducer.board();
  if (board.emptyVariable()) return {};

  std::map<Technique, std::set<framework::ConstraintIndex>> looks;
  for (const framework::Command command : deducer.pending().list()) looks[command.technique].insert(command.constraint);
  std::set<Variable> changed;
  for (const Deduction& step : lastMove) {
    for (const Values& gone : step.removals) changed.insert(gone.variable);
  }
  std::set<framework::ConstraintIndex> woken;
  for (const Variable variable : changed) {
    for (const framework::ConstraintIndex index : model.rules().watchers(variable)) {
      if (woken.insert(index).second) looks[model.rules().constraint(index).technique()].insert(index);
    }
  }

  std::vector<AgendaItem> agenda;
  for (const auto& [kind, indices] : looks) {
    AgendaItem further{kind, Outcome::finds};
    AgendaItem idle{kind, Outcome::findsNothing};
    if (kind == technique::whatIf && !triesWhatIf) idle.outcome = Outcome::heldBack;
    if (!inquiry.techniques.contains(kind)) idle.outcome = Outcome::switchedOff;
    std::size_t named = 0;
    for (const framework::ConstraintIndex index : indices) {
      if (inquiry.stop.stop_requested()) return {};
      const framework::Constraint& look = model.rules().constraint(index);
      const auto found = idle.outcome == Outcome::findsNothing ? look.examine(board, inquiry) : std::nullopt;
      const bool isNamed = found && named++ < mostNamed;
      AgendaItem& item = isNamed ? agenda.emplace_back(AgendaItem{kind}) : (found ? further : idle);
      ++item.looks;
      item.woken += woken.count(index);
      for (const std::size_t column : look.parts()) {
        if (std::ranges::count(item.columns, column) == 0) item.columns.push_back(column);
      }
      if (isNamed) locateLook(model.structure(), narrate(model.structure(), board, *found), item);
    }
    if (further.looks > 0) agenda.push_back(std::move(further));
    if (idle.looks > 0) agenda.push_back(std::move(idle));
  }
  std::stable_partition(agenda.begin(), agenda.end(),
                        [](const AgendaItem& item) { return item.outcome == Outcome::finds; });
  return agenda;
}

}  // namespace alphametic
