#include "alphametic/game/finding.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace alphametic {
namespace {

using Columns = std::vector<std::size_t>;

/// Those with the fewest open places come first, and among them the rightmost.
std::vector<Columns> easiestFirst(const PlayPosition& position, std::vector<Columns> looks) {
  std::ranges::stable_sort(looks, {}, [&](const Columns& look) { return position.openIn(look).size(); });
  return looks;
}

std::vector<Columns> singleColumns(const PlayPosition& position) {
  std::vector<Columns> looks(position.columnCount());
  for (std::size_t column = 0; column < looks.size(); ++column) looks[column] = {column};
  return easiestFirst(position, std::move(looks));
}

std::vector<Columns> pairsOfColumns(const PlayPosition& position) {
  std::vector<Columns> looks;
  for (std::size_t apart = 1; apart < position.columnCount(); ++apart) {
    for (std::size_t right = 0; right + apart < position.columnCount(); ++right)
      looks.push_back({right, right + apart});
  }
  return easiestFirst(position, std::move(looks));
}

std::optional<Finding> firstForced(const PlayPosition& position, const std::vector<Columns>& looks,
                                   std::optional<int> wanted) {
  for (const Columns& look : looks) {
    const auto trial = tryColumns(position, look);
    if (!trial) continue;
    // Of two columns, the left one is the likelier to have a letter that is plain to see.
    for (const int unknown : position.openIn({look.rbegin(), look.rend()})) {
      if (wanted.value_or(unknown) == unknown && trial->digits[unknown].solved())
        return Finding{unknown, trial->digits[unknown].min(), look};
    }
  }
  return std::nullopt;
}

/// Adds to the position every carry that follows, a column at a time.
std::vector<CarryFinding> findCarries(PlayPosition& position) {
  std::vector<CarryFinding> found;
  for (std::size_t before = SIZE_MAX; std::exchange(before, found.size()) != found.size();) {
    for (const Columns& look : singleColumns(position)) {
      const std::size_t column = look.front();
      if (position.carries[column] && position.carries[column + 1]) continue;
      const auto trial = tryColumns(position, look);
      for (const std::size_t into : {column, column + 1}) {
        if (!trial || position.carries[into] || !trial->carries[into].solved()) continue;
        found.push_back({column, into, trial->carries[into].min()});
        position.carries[into] = found.back().value;
      }
    }
  }
  return found;
}

/// Whether the finding's carries, and then its digit, follow one from another.
bool holdsUp(PlayPosition position, const Finding& finding) {
  for (const CarryFinding& carry : finding.carries) {
    const auto trial = tryColumns(position, {carry.column});
    if (!trial || !trial->carries[carry.into].solved()) return false;
    position.carries[carry.into] = carry.value;
  }
  return firstForced(position, {finding.columns}, finding.unknown).has_value();
}

Finding withNeededCarries(const PlayPosition& position, Finding finding) {
  for (auto at = std::ssize(finding.carries); at-- > 0;) {
    Finding shorter = finding;
    shorter.carries.erase(shorter.carries.begin() + at);
    if (holdsUp(position, shorter)) finding = std::move(shorter);
  }
  return finding;
}

std::optional<Columns> firstThatFails(const PlayPosition& position, const std::vector<Columns>& looks) {
  const auto found = std::ranges::find_if(looks, [&](const Columns& look) { return !canFill(position, look); });
  return found == looks.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<Finding> easiestFinding(const PlayPosition& position, std::optional<int> wanted) {
  const std::vector<Columns> singles = singleColumns(position);
  if (auto plain = firstForced(position, singles, wanted)) return plain;
  for (int unknown = 0; unknown < std::ssize(position.digits); ++unknown) {
    if (wanted.value_or(unknown) == unknown && !position.digits[unknown] && position.freeDigits(unknown).solved())
      return Finding{unknown, position.freeDigits(unknown).min()};
  }
  PlayPosition informed = position;
  const std::vector<CarryFinding> carries = findCarries(informed);
  auto found = firstForced(informed, singles, wanted);
  if (!found) found = firstForced(informed, pairsOfColumns(position), wanted);
  if (!found) return std::nullopt;
  found->carries = carries;
  return withNeededCarries(position, std::move(*found));
}

Failure plainestFailure(const PlayPosition& position, const std::stop_token& stop) {
  constexpr std::size_t mostForced = 3;
  Failure failure;
  for (PlayPosition next = position; failure.forced.size() <= mostForced;) {
    const std::vector<Columns> singles = singleColumns(next);
    if (const auto column = firstThatFails(next, singles)) return {failure.forced, *column};
    const auto forced = firstForced(next, singles, std::nullopt);
    if (!forced) break;
    failure.forced.push_back({forced->unknown, forced->digit});
    next.digits[forced->unknown] = forced->digit;
    next = PlayPosition(*next.structure, next.digits);
  }
  if (const auto pair = firstThatFails(position, pairsOfColumns(position))) return {{}, *pair};
  // Leave out of the whole sum each column that the failure does not need.
  Columns columns(position.columnCount());
  std::iota(columns.begin(), columns.end(), 0);
  for (auto at = std::ssize(columns); at-- > 0 && !stop.stop_requested();) {
    Columns fewer = columns;
    fewer.erase(fewer.begin() + at);
    if (!canFill(position, fewer)) columns = std::move(fewer);
  }
  return {{}, columns};
}

}  // namespace alphametic
