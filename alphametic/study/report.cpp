#include "alphametic/study/report.hpp"

#include <fmt/format.h>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic {
namespace {

void addLines(const std::vector<Step>& steps, int depth, const std::string& prefix, std::vector<OutlineLine>& lines) {
  int count = 0;
  for (const Step& step : steps) {
    const std::string number = prefix + std::to_string(++count);
    lines.push_back({depth, number, &step});
    for (const CaseStory& story : step.cases) addLines(story.steps, depth + 1, number + ".", lines);
  }
}

}  // namespace

std::vector<OutlineLine> outlineOf(const Explanation& explanation) {
  std::vector<OutlineLine> lines;
  addLines(explanation.steps, 0, "", lines);
  if (explanation.deadEnd) lines.push_back({0, std::to_string(explanation.steps.size() + 1), &*explanation.deadEnd});
  return lines;
}

std::string toPlainText(const Model& model, const Explanation& explanation) {
  const Structure& structure = model.structure();
  std::string text = spellWithTitle(model.puzzle()) + "\n";
  if (const Text carries = carriesText(structure); !carries.empty()) text += carries.plain() + "\n";
  text += "\n";
  for (const OutlineLine& line : outlineOf(explanation)) {
    text += fmt::format("{:{}}{}. {}\n", "", line.depth * 4, line.number, line.step->text);
    if (line.step->citesTable) text += plainTable(line.step->table(), line.depth * 4 + 4);
  }
  text += fmt::format("{}{}\n", explanation.steps.empty() ? "" : "\n", explanation.ending);
  if (explanation.status != Status::stuck || model.isSolved(explanation.board)) return text;
  for (std::size_t index = 0; index < structure.names.size(); ++index)
    text +=
        fmt::format("  {}: {}\n", structure.names[index], valuesText(explanation.board[framework::variableAt(index)]));
  return text;
}

std::string toMarkdown(const Model& model, const Explanation& explanation) {
  const Puzzle& puzzle = model.puzzle();
  std::string text = "# " + Text(typeset(spell(puzzle))).markdown() + "\n\n";
  for (const Text& paragraph :
       {Text(puzzle.title), Text(capitalised(optionsText(puzzle.options))), carriesText(model.structure())}) {
    if (!paragraph.empty()) text += "*" + paragraph.markdown() + "*\n\n";
  }
  for (const OutlineLine& line : outlineOf(explanation)) {
    text += fmt::format("{:{}}{}. {}\n", "", line.depth * 5, line.number.substr(line.number.rfind('.') + 1),
                        line.step->text.markdown());
    if (line.step->citesTable) text += markdownTable(line.step->table(), line.depth * 5 + 5);
  }
  return text + "\n" + explanation.ending.markdown() + "\n";
}

}  // namespace alphametic
