#include "alphametic/techniques/equation_origin.hpp"

#include <fmt/format.h>

#include <array>

#include "alphametic/techniques/techniques.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

std::vector<Variable> cancelled(const Scene& scene, const EquationReason& reason) {
  std::vector<Variable> variables;
  for (const Unknown& unknown : reason.source->open(scene.board, true).unknowns) {
    if (unknown.weight == 0 && !reason.equation.product) variables.push_back(unknown.variable);
  }
  return variables;
}

/// ", where 1 is already M's", if the argument leans on a digit that the board has not yet struck.
std::string takenDigits(const Scene& scene, const EquationReason& reason) {
  Candidates withheld;
  for (const Unknown& unknown : reason.equation.unknowns) {
    if (unknown.isOnBoard()) withheld = withheld | (scene.board[unknown.variable] - unknown.values);
  }
  if (withheld.empty()) return {};
  return fmt::format(", where {} {} already taken", valuesText(withheld, "and"), withheld.solved() ? "is" : "are");
}

Origin columnOrigin(const Scene& scene, const EquationText& text, const EquationReason& reason, const Step& step) {
  const std::size_t column = step.columns.front();
  const std::string name = columnName(scene.structure, column);
  const bool upwards = scene.structure.blocks[*step.block].kind == Block::Kind::difference;
  std::string says =
      (upwards ? "Read upwards as an addition, " + name : capitalised(name)) + " says " + text.column(column);
  const std::vector<Variable> idle = cancelled(scene, reason);
  const std::string collected = text.collected(reason.equation, step.technique == technique::size);
  if (!idle.empty() && !reason.source->hasProduct()) {
    says += fmt::format("; {} {} on both sides and {}, which leaves {}", namesText(scene.structure, idle),
                        idle.size() == 1 ? "is" : "are", idle.size() == 1 ? "cancels" : "cancel", collected);
  } else if (text.needsCollecting(column) && !reason.equation.product) {
    says += ", which comes to " + collected;
  }
  return {says + takenDigits(scene, reason) + ".", "Add up " + name + ", collecting like terms."};
}

std::string operationText(const std::vector<ColumnSum::Part>& parts) {
  if (std::all_of(parts.begin(), parts.end(), [](auto& part) { return part.times == 1; })) return "Adding them";
  if (parts.size() == 2 && parts[0].times == 1 && parts[1].times == -1) return "Taking the second from the first";
  constexpr std::array<std::string_view, 3> ordinals{"the first", "the second", "the third"};
  std::string text = "Working out ";
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::int64_t times = std::abs(parts[at].times);
    if (at > 0) text += parts[at].times > 0 ? " plus " : " minus ";
    text +=
        fmt::format("{}{}", times == 1 ? "" : (times == 2 ? "twice " : fmt::format("{} times ", times)), ordinals[at]);
  }
  return text;
}

Origin combinationOrigin(const Scene& scene, const EquationText& text, const EquationReason& reason) {
  std::vector<std::size_t> columns;
  std::vector<std::string> equations;
  for (const ColumnSum::Part& part : reason.source->parts()) {
    columns.push_back(part.column);
    equations.push_back(text.column(part.column));
  }
  const std::string names = capitalised(columnsName(scene.structure, columns));
  const std::string operation = operationText(reason.source->parts());
  const std::string result = text.collected(reason.equation);
  const std::string says = equations.size() == 2
                               ? fmt::format("{} say {} and {}", names, equations[0], equations[1])
                               : fmt::format("{} say {}; {}; and {}", names, equations[0], equations[1], equations[2]);
  return {fmt::format("{}. {} cancels {}, leaving {}.", says, operation,
                      namesText(scene.structure, cancelled(scene, reason)), result),
          fmt::format("Take {}. {} leaves {}.", columnsName(scene.structure, columns), operation, result)};
}

Origin ninesOrigin(const Scene& scene, const EquationText& text, const EquationReason& reason, const Step& step) {
  const std::string adding = "Adding up all the columns" + blockSuffix(scene.structure.blocks[*step.block]);
  const std::string result = text.collected(reason.equation);
  if (reason.totalTaken == 0)
    return {fmt::format("{} gives {}.", adding, result), fmt::format("{} gives {}.", adding, result)};

  OpenEquation before = reason.source->open(scene.board);
  std::erase_if(before.unknowns, [](const Unknown& unknown) { return !unknown.isDigit(); });
  std::copy_if(reason.equation.unknowns.begin(), reason.equation.unknowns.end(), std::back_inserter(before.unknowns),
               [](const Unknown& unknown) { return !unknown.isDigit(); });
  const framework::Claim& open = reason.others;
  int total = 0;
  for (const int digit : open.values) total += digit;
  const bool hasSpare = open.values.size() > std::ssize(open.variables);
  const std::string owners =
      hasSpare ? fmt::format("The open letters and the one unused digit, {},", spareDigitName) : "The open letters";
  const std::int64_t times = std::abs(reason.totalTaken);
  const std::string second = fmt::format(
      "{} are {} in some order and total {}; using that{} leaves {}.", owners, valuesText(open.values, "and"), total,
      times == 1 ? "" : (times == 2 ? " twice" : fmt::format(" {} times", times)), result);
  return {fmt::format("{} gives {}. {}", adding, text.collected(before), second), "Add up all the columns. " + second};
}

}  // namespace

Origin originOf(const Scene& scene, const EquationText& text, const EquationReason& reason, const Step& step) {
  if (step.technique == technique::nines) return ninesOrigin(scene, text, reason, step);
  if (step.technique == technique::bounds) {
    const Column& first = scene.structure.columns[step.columns.front()];
    const std::string names =
        step.columns.size() == 2
            ? columnsName(scene.structure, {step.columns.back(), step.columns.front()})
            : fmt::format("columns {} to {}{}", first.number, first.number + std::ssize(step.columns) - 1,
                          blockSuffix(scene.structure.blocks[*step.block]));
    return {fmt::format("Read as one sum, with each digit at its place value, {} say {}.", names,
                        text.collected(reason.equation, true)),
            fmt::format("Read {} as one sum.", names)};
  }
  return step.columns.size() == 1 ? columnOrigin(scene, text, reason, step) : combinationOrigin(scene, text, reason);
}

}  // namespace alphametic
