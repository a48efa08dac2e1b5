#include "alphametic/study/report.hpp"

#include <fmt/format.h>

#include "alphametic/base/text.hpp"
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

/// Text that Markdown shows as it is.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : text) {
    if (std::string_view("\\`*_[]<>#|~&!$^").find(character) != std::string_view::npos) safe += '\\';
    safe += character;
  }
  return safe;
}

}  // namespace

std::vector<OutlineLine> outlineOf(const Explanation& explanation) {
  std::vector<OutlineLine> lines;
  addLines(explanation.steps, 0, "", lines);
  if (explanation.deadEnd) lines.push_back({0, std::to_string(explanation.steps.size() + 1), &*explanation.deadEnd});
  return lines;
}

std::string toPlainText(const Model& model, const Explanation& explanation) {
  std::string text = spellWithTitle(model.puzzle()) + "\n";
  if (const std::string carries = carriesText(model.structure()); !carries.empty()) text += carries + "\n";
  text += "\n";
  for (const OutlineLine& line : outlineOf(explanation)) {
    text +=
        fmt::format("{:{}}{}. {}: {}\n", "", line.depth * 4, line.number, line.step->title(), line.step->text.plain());
  }
  text += (explanation.steps.empty() ? "" : "\n") + explanation.ending + "\n";
  if (explanation.status != Status::stuck || model.isSolved(explanation.board)) return text;
  const Structure& structure = model.structure();
  for (std::size_t index = 0; index < structure.names.size(); ++index) {
    text +=
        fmt::format("  {}: {}\n", structure.names[index], valuesText(explanation.board[framework::variableAt(index)]));
  }
  return text;
}

std::string toMarkdown(const Model& model, const Explanation& explanation) {
  const Puzzle& puzzle = model.puzzle();
  std::string text = "# " + escaped(inReadingOrder(typeset(spell(puzzle)))) + "\n\n";
  for (const std::string& paragraph :
       {puzzle.title, capitalised(optionsText(puzzle.options)), inReadingOrder(carriesText(model.structure()))}) {
    if (!paragraph.empty()) text += "*" + escaped(paragraph) + "*\n\n";
  }
  for (const OutlineLine& line : outlineOf(explanation)) {
    text += fmt::format("{:{}}{}. **{}:** {}\n", "", line.depth * 5, line.number.substr(line.number.rfind('.') + 1),
                        line.step->title(), escaped(inReadingOrder(line.step->text.plain())));
  }
  return text + "\n" + escaped(inReadingOrder(explanation.ending)) + "\n";
}

}  // namespace alphametic
