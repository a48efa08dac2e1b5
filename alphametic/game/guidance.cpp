#include "alphametic/game/guidance.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/study/idea.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

std::size_t lengthOf(const Step& step) { return 1 + step.told().table.rows.size(); }

/// The lines from the player's digits to one more.
struct Way {
  Variable letter{};
  std::vector<Step> steps{};
  bool arrives = false;        ///< It gets there with no other letter solved on the way.
  bool endsInSeveral = false;  ///< Its last line solves another letter too.
  std::size_t lineCount = 0;
  Board beforeLast{};

  auto cost() const { return std::tuple(!arrives, lineCount + (endsInSeveral ? 1 : 0), endsInSeveral); }
};

/// What can be reasoned out from a player's digits.
class Prospect {
 public:
  Prospect(const Model& model, const PlacedDigits& position, std::stop_token stop)
      : model_(model), structure_(model.structure()), board_(model.rules().start()), stop_(std::move(stop)) {
    ExplainOptions options{means_.techniques, {}, stop_};
    for (std::size_t index = 0; index < position.size(); ++index) {
      const Variable letter = structure_.letters[index];
      if (const auto digit = position[index]) {
        board_[letter] = {*digit};
        options.moves.push_back({UserMove::Kind::select, letter, *digit});
      } else {
        open_.push_back(letter);
      }
    }
    placed_ = board_;
    board_ = tidied(model, board_);
    reach_ = reason(model, options).board;
  }

  const Board& board() const { return board_; }
  const std::vector<Variable>& open() const { return open_; }
  /// The digits that reasoning without tries leaves a letter.
  const Candidates& leftFor(Variable letter) const { return reach_[letter]; }

  Way wayTo(Variable letter) const {
    // One that is left over only once another is has no reason of its own yet.
    if (board_[letter].solved()) return {letter, {}, assumedValues({structure_, placed_}, letter).solved()};
    if (!reach_[letter].solved()) return {letter};
    const Goal goal{{{letter, board_[letter] - reach_[letter]}}};
    Explanation worked = toldInLines(model_, board_, justify(model_, board_, goal, means_, stop_).steps);
    const auto solvesAnother = [&](const Board& board) {
      return std::ranges::any_of(open_, [&](Variable other) { return other != letter && board[other].solved(); });
    };
    Way way{letter};
    Board board = worked.start;
    for (Step& step : worked.steps) {
      if (solvesAnother(board)) break;
      // A letter that is only left over rests on the one that the line solves.
      way.beforeLast = board;
      Board own = board;
      own.remove(step.removed);
      step.applyTo(board);
      way.arrives = own[letter].solved();
      way.endsInSeveral = solvesAnother(board);
      way.lineCount += lengthOf(step);
      way.steps.push_back(std::move(step));
      if (way.arrives) break;
    }
    return way;
  }

  std::optional<Way> easiestWay() const {
    std::optional<Way> best;
    for (const Variable letter : open_) {
      if (stop_.stop_requested() || !reach_[letter].solved()) continue;
      if (Way way = wayTo(letter); !best || way.cost() < best->cost()) best = std::move(way);
      if (best->arrives && best->lineCount <= 1 && !best->endsInSeveral) break;
    }
    return best;
  }

  std::vector<Values> knownCarries() const {
    std::vector<Values> known;
    for (const Variable carry : structure_.carries) {
      if (board_[carry].solved()) known.push_back({carry, board_[carry]});
    }
    return known;
  }

 private:
  const Model& model_;
  const Structure& structure_;
  Means means_{.techniques = techniquesIn({Role::stated, Role::tidying, Role::idea})};
  Board board_;
  Board placed_;
  Board reach_;
  std::vector<Variable> open_;
  std::stop_token stop_;
};

/// Stands in for a line whose working would show another letter's digit.
Text discreetly(const Structure& structure, const Way& way, const Text& fact) {
  const Step& last = way.steps.back();
  // These rest on the letters outside the step's columns too.
  constexpr TechniqueSet sharing{technique::lastPlace, technique::subset, technique::usedDigit,
                                 technique::crowding,  technique::nines,  technique::elevens};
  if (!last.numbers.empty() || (last.columns.empty() && last.block))
    return say("{Where} Only *{fact}* fits.", {{"where", whereToLook(structure, last)}, {"fact", fact}});
  if (last.columns.empty())
    return say("Give every letter a different one of the digits that it has left: *{fact}* in every way that works.",
               {{"fact", fact}});
  if (sharing.contains(last.idea().value_or(technique::subset))) {
    return say("Fill {columns}, and leave every other letter a digit of its own: *{fact}* in every way that works.",
               {{"columns", columnsName(structure, last.columns)}, {"fact", fact}});
  }
  if (last.columns.size() == 1) {
    const std::size_t column = last.columns.front();
    return say("{Place}: {claim}. Try the digits that are left: it works only with *{fact}*.",
               {{"place", placeName(structure, column)},
                {"claim", columnText({structure, way.beforeLast, column}, column)},
                {"fact", fact}});
  }

  return say("Fill {columns} with the digits that are left: *{fact}* in every way that works.",
             {{"columns", columnsName(structure, last.columns)}, {"fact", fact}});
}

/// The first lines of a way, as far as they leave room for one more.
std::vector<ToldLine> openingOf(const Way& way, std::size_t stepCount) {
  std::vector<ToldLine> lines;
  std::size_t length = 0;
  for (std::size_t at = 0; at < stepCount && (length += lengthOf(way.steps[at])) < mostHintLines; ++at)
    lines.push_back(way.steps[at].told());
  return lines;
}

Guidance nudgeAt(const Structure& structure, const Step& step) {
  return {joined({"Nudge", step.linkedTitle()}, " · "),
          {{whereToLook(structure, step)}, {methodOf(step)}},
          step.columns,
          step.idea()};
}

}  // namespace

bool Guidance::names(Variable carry) const {
  return std::ranges::any_of(lines, [&](const ToldLine& line) { return line.names(carry); });
}

std::optional<int> easiestLetter(const Model& model, const PlacedDigits& position, const std::stop_token& stop) {
  const Prospect prospect(model, position, stop);
  if (const auto way = prospect.easiestWay()) return static_cast<int>(indexOf(way->letter));
  if (prospect.open().empty()) return std::nullopt;
  return static_cast<int>(
      indexOf(std::ranges::min(prospect.open(), {}, [&](Variable letter) { return prospect.leftFor(letter).size(); })));
}

Guidance hintReason(const Model& model, const PlacedDigits& position, Given hint, const std::stop_token& stop) {
  const Structure& structure = model.structure();
  const Prospect prospect(model, position, stop);
  const Variable letter = structure.letters[hint.letter];
  const Argument name{"name", nameText(structure, letter)};
  const Argument fact{"fact", say("${name} = {digit}$", {name, {"digit", hint.digit}})};
  Guidance reason{.title = say("Why {fact}", {fact}), .carries = prospect.knownCarries()};
  const Way way = prospect.wayTo(letter);

  if (way.arrives && way.steps.empty()) {
    reason.lines = {{say(structure.isLeading(letter)
                             ? "{name} starts a number, so it is not 0, and the other digits are taken. So *{fact}*."
                             : "Every other digit is taken, so *{fact}*.",
                         {name, fact})}};
    reason.idea = technique::digitTaken;
  } else if (way.arrives) {
    reason.lines = openingOf(way, way.steps.size() - 1);
    const bool isCutShort = reason.lines.size() + 1 < way.steps.size();
    const Step& shown = isCutShort ? way.steps.front() : way.steps.back();
    reason.columns = shown.columns;
    reason.idea = shown.idea();
    if (isCutShort) {
      reason.lines.push_back({say("Go on like this, a column at a time. After {more}, *{fact}* is all that is left.",
                                  {{"more", counted(way.steps.size() - reason.lines.size(), "more step")}, fact})});
    } else {
      const bool isWhole = !way.endsInSeveral && way.lineCount <= mostHintLines;
      reason.lines.push_back(isWhole ? shown.told() : ToldLine{discreetly(structure, way, fact.value)});
    }
  } else if (const auto easier = prospect.easiestWay(); easier && easier->letter != letter) {
    reason.lines = {
        {say("{name} comes later. Its reason needs other letters first, and this hint leaves those to you.", {name})},
        {say("The one to work out next is {easier}.", {{"easier", nameText(structure, easier->letter)}})}};
    if (!easier->steps.empty()) {
      reason.lines.back().text.then(whereToLook(structure, easier->steps.back()));
      reason.columns = easier->steps.back().columns;
    }
  } else {
    reason.lines = {
        {say("No short argument settles {name} here. Suppose each of its digits in turn, and follow it from column to "
             "column: "
             "all but *{fact}* come to a dead end.",
             {name, fact})}};
    reason.idea = technique::whatIf;
  }
  if (reason.idea) reason.title = joined({reason.title, linked(infoOf(*reason.idea).name, reason.idea)}, " · ");
  return reason;
}

std::vector<Guidance> nudgesFor(const Model& model, const PlacedDigits& position, const std::stop_token& stop) {
  const Structure& structure = model.structure();
  const Prospect prospect(model, position, stop);
  const auto way = prospect.easiestWay();
  std::vector<Guidance> nudges;
  if (way && way->arrives && way->steps.empty()) {
    return {{joined({"Nudge", linked(infoOf(technique::digitTaken).name, technique::digitTaken)}, " · "),
             {{say("Which digits are still free for {name}?", {{"name", nameText(structure, way->letter)}})}},
             {},
             technique::digitTaken}};
  }
  if (way && !way->steps.empty()) {
    for (const Step& step : way->steps) nudges.push_back(nudgeAt(structure, step));
    return nudges;
  }
  const auto isOpen = [&](const Term& term) { return std::ranges::count(prospect.open(), term.variable) > 0; };
  const auto first = std::ranges::find_if(structure.columns, [&](const Column& column) {
    return std::ranges::any_of(column.left, isOpen) || std::ranges::any_of(column.right, isOpen);
  });
  const std::size_t column = static_cast<std::size_t>(first - structure.columns.begin()) % structure.columns.size();
  return {{joined({"Nudge", linked(infoOf(technique::whatIf).name, technique::whatIf)}, " · "),
           {{say("No letter can simply be worked out here. Choose digits that make {column} work, and see whether the "
                 "next column can still be filled.",
                 {{"column", columnName(structure, column)}})}},
           {column},
           technique::whatIf}};
}

}  // namespace alphametic
