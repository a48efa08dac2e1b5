#include "alphametic/study/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "alphametic/input_error.hpp"
#include "alphametic/notation/spelling.hpp"
#include "alphametic/notation/unicode.hpp"
#include "alphametic/wording/phrases.hpp"
#include "framework/engine.hpp"
#include "framework/proof.hpp"

namespace alphametic {
namespace {

std::string endingOf(const Model& model, const Reasoning& reasoning) {
  const bool prodded =
      std::any_of(reasoning.steps.begin(), reasoning.steps.end(), [](auto& step) { return step.source == nullptr; });
  switch (reasoning.status) {
    case Status::solved:
      return "Solved: " + typeset(spell(model.puzzle(), model.structure().digitsOn(reasoning.board))) + ".";
    case Status::contradiction:
      return prodded ? "So there is no solution with these moves." : "So the puzzle has no solution.";
    case Status::ambiguous:
      return "There is more than one solution, and this is all that they share. The choices: " +
             choicesText(model.structure(), reasoning.board) + ".";
    case Status::stuck: break;
  }
  if (reasoning.stopped) return "Stopped before the end.";
  if (reasoning.tooLong) return "From here, a proof would run to thousands of steps of trial and error.";
  return "Stuck: the techniques that are on find nothing more.";
}

void narrateAll(const Model& model, std::span<const Deduction> steps, Explanation& explanation) {
  explanation.board = model.rules().start();
  for (const Deduction& step : steps) {
    explanation.steps.push_back(narrate(model.structure(), explanation.board, step));
    explanation.board.remove(step.removals);
  }
}

}  // namespace

std::string_view nameOf(Status status) {
  constexpr std::array<std::string_view, 4> names{"solved", "stuck", "contradiction", "ambiguous"};
  return names[static_cast<std::size_t>(status)];
}

Prod parseProd(const Structure& structure, Prod::Kind kind, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  const std::string_view number = equals == std::string_view::npos ? "" : trimmed(text.substr(equals + 1));
  Prod prod{kind, {}, 0};
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), prod.value);
  if (error != std::errc{} || end != number.data() + number.size()) {
    throw InputError(fmt::format("“{}” should be a letter, = and a number, as in S=9", printable(text)));
  }
  auto variable = structure.findVariable(name);
  if (const auto letters = lettersOf(name); !variable && letters.size() == 1)
    variable = structure.findVariable(letters.front());
  if (!variable) throw InputError(fmt::format("this puzzle has no letter or carry “{}”", printable(name)));
  prod.variable = *variable;
  if (structure.isUnknown(*variable) && (prod.value < 0 || prod.value >= structure.base())) {
    throw InputError(fmt::format("{} is no digit in base {}", prod.value, structure.base()));
  }
  return prod;
}

Status statusWhenIdle(const Model& model, const Board& board, const framework::Inquiry& inquiry) {
  if (board.emptyVariable()) return Status::contradiction;
  if (model.isSolved(board)) return Status::solved;
  if (!inquiry.techniques.contains(technique::whatIf) || inquiry.gaveUp) return Status::stuck;
  framework::Inquiry survey{model.rules(), allTechniques, inquiry.stop};
  return model.whatIf().isExhausted(board, survey) ? Status::ambiguous : Status::stuck;
}

Reasoning reason(const Model& model, const ExplainOptions& options) { return reasonOn(model, {}, options); }

Reasoning reasonOn(const Model& model, std::span<const Deduction> steps, const ExplainOptions& options) {
  framework::Engine engine(model.rules());
  for (const Deduction& step : steps) engine.follow(step);
  framework::Inquiry inquiry{model.rules(), options.techniques & TechniqueSet::upTo(technique::leadingZero),
                             options.stop};
  Reasoning reasoning;
  reasoning.deadEnd = engine.run(inquiry);
  if (!reasoning.deadEnd) {
    for (const Prod& prod : options.prods) {
      if (!engine.board().emptyVariable()) engine.play(prod.on(engine.board()));
    }
    inquiry.techniques = options.techniques;
    reasoning.deadEnd = engine.run(inquiry);
  }
  reasoning.board = engine.board();
  reasoning.steps.assign(engine.steps().begin(), engine.steps().end());
  reasoning.status = reasoning.deadEnd ? Status::contradiction : statusWhenIdle(model, reasoning.board, inquiry);
  reasoning.tooLong = reasoning.status == Status::stuck && inquiry.gaveUp;
  reasoning.stopped = reasoning.status == Status::stuck && options.stop.stop_requested();
  return reasoning;
}

std::size_t Explanation::caseCount() const {
  std::size_t count = 0;
  for (const Step& step : steps) count += step.caseCount();
  return count;
}

Explanation explain(const Model& model, const Reasoning& reasoning) {
  Explanation explanation{reasoning.status, {}, {}, {}, endingOf(model, reasoning), reasoning.tooLong,
                          reasoning.stopped};
  narrateAll(model, reasoning.steps, explanation);
  if (reasoning.deadEnd) {
    explanation.deadEnd = narrate(model.structure(), reasoning.board, *reasoning.deadEnd);
  } else if (const auto empty = reasoning.board.emptyVariable()) {
    explanation.deadEnd = narrateEmpty(model.structure(), *empty);
  }
  return explanation;
}

Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop) {
  framework::Inquiry inquiry{model.rules(), allTechniques, stop};
  std::vector<Deduction> kept;
  for (framework::KeptStep& step : framework::whyNot(inquiry, reasoning.steps, {variable, {value}}))
    kept.push_back(std::move(step.deduction));
  Explanation explanation{reasoning.status, {}, {}, {}, {}, reasoning.tooLong, reasoning.stopped};
  narrateAll(model, kept, explanation);
  const std::string& name = model.structure().nameOf(variable);
  const std::string number = numberText(value);
  if (!model.rules().start()[variable].contains(value)) {
    explanation.ending = fmt::format("{} could never be {}: its column cannot carry that.", name, number);
  } else if (!kept.empty()) {
    explanation.ending = fmt::format("That is why {} is not {}.", name, number);
  } else if (reasoning.status == Status::solved) {
    explanation.ending = fmt::format("Nothing rules it out: {} = {} is part of the solution.", name, number);
  } else {
    explanation.ending = fmt::format("No step has ruled out {} = {}.", name, number);
  }
  return explanation;
}

std::string choicesText(const Structure& structure, const Board& board) {
  constexpr std::size_t mostNamed = 12;
  std::vector<std::string> choices;
  for (const Variable unknown : structure.unknowns) {
    if (board[unknown].solved()) continue;
    choices.push_back(
        choices.size() == mostNamed ? "and more" : structure.nameOf(unknown) + " can be " + valuesText(board[unknown]));
    if (choices.size() > mostNamed) break;
  }
  return fmt::format("{}", fmt::join(choices, "; "));
}

}  // namespace alphametic
