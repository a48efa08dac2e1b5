#include "alphametic/study/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "alphametic/notation/spelling.hpp"
#include "alphametic/wording/phrases.hpp"

namespace alphametic {
namespace {

using Json = nlohmann::ordered_json;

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

Json valuesJson(const Candidates& values) { return std::vector<int>(values.begin(), values.end()); }

/// Appends without looking for the key first: with thousands of carries, that look-up would take seconds.
void append(Json& object, const std::string& key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

Json boardJson(const Structure& structure, const Board& board) {
  Json object = Json::object();
  for (std::size_t index = 0; index < structure.names.size(); ++index) {
    append(object, structure.names[index], valuesJson(board[framework::variableAt(index)]));
  }
  return object;
}

Json stepJson(const Structure& structure, const Step& step) {
  Json object{{"technique", step.id()}, {"text", step.text}, {"columns", Json::array()}};
  for (const std::size_t column : step.columns) object["columns"].push_back(structure.columns[column].number);
  if (step.block && structure.blocks.size() > 1) object["equation"] = *step.block + 1;
  if (step.contradiction) return object;
  Json& removed = object["removed"] = Json::object();
  for (const Values& gone : step.removed) append(removed, structure.nameOf(gone.variable), valuesJson(gone.values));
  if (!step.relation.empty()) object["relation"] = step.relation;
  for (const CaseStory& story : step.cases) {
    Json steps = Json::array();
    for (auto inner = story.steps.begin(); inner + 1 != story.steps.end(); ++inner)
      steps.push_back(stepJson(structure, *inner));
    object["cases"].push_back(
        {{"assume", {{structure.nameOf(story.assumption.variable), valuesJson(story.assumption.values)}}},
         {"steps", std::move(steps)},
         {"dead_end", stepJson(structure, story.steps.back())}});
  }
  return object;
}

}  // namespace

std::vector<OutlineLine> outlineOf(const Explanation& explanation) {
  std::vector<OutlineLine> lines;
  addLines(explanation.steps, 0, "", lines);
  if (explanation.deadEnd) lines.push_back({0, std::to_string(explanation.steps.size() + 1), &*explanation.deadEnd});
  return lines;
}

std::string carriesText(const Structure& structure) {
  constexpr std::size_t mostNamed = 12;
  if (structure.carries.empty()) return {};
  if (structure.carries.size() > mostNamed) return "The carries are α, β, γ, … from the right.";
  std::vector<std::string> places;
  for (const Variable carry : structure.carries) {
    places.push_back(structure.nameOf(carry) + " into " + columnName(structure, structure.columnEnteredBy(carry)));
  }
  std::string carries = fmt::format("Carries: {}.", fmt::join(places, ", "));
  const Block& block = structure.blocks.front();
  const CellSpeller cell = asWritten(structure.puzzle);
  if (structure.blocks.size() == 1 && block.kind == Block::Kind::difference && block.above.size() == 2 &&
      spell(structure.puzzle).find('*') == std::string::npos) {
    return fmt::format("Read upwards, this is {} + {} = {}, and each borrow is a carry. {}",
                       spell(block.below[0].word, cell), spell(block.above[1].word, cell),
                       spell(block.above[0].word, cell), carries);
  }
  if (structure.blocks.size() == 1 && block.kind == Block::Kind::product &&
      spell(structure.puzzle).find('/') != std::string::npos) {
    return fmt::format("This is the same as {} = {}. {}", typeset(spell(block.equality.left, cell)),
                       spell(block.equality.right, cell), carries);
  }
  return carries;
}

std::string toPlainText(const Model& model, const Explanation& explanation) {
  std::string text = spellWithTitle(model.puzzle()) + "\n";
  if (const std::string carries = carriesText(model.structure()); !carries.empty()) text += carries + "\n";
  text += "\n";
  for (const OutlineLine& line : outlineOf(explanation)) {
    text += fmt::format("{:{}}{}. {}: {}\n", "", line.depth * 4, line.number, line.step->title(), line.step->text);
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
  std::string text = "# " + escaped(typeset(spell(puzzle))) + "\n\n";
  for (const std::string& paragraph :
       {puzzle.title, capitalised(optionsText(puzzle.options)), carriesText(model.structure())}) {
    if (!paragraph.empty()) text += "*" + escaped(paragraph) + "*\n\n";
  }
  for (const OutlineLine& line : outlineOf(explanation)) {
    text += fmt::format("{:{}}{}. **{}:** {}\n", "", line.depth * 5, line.number.substr(line.number.rfind('.') + 1),
                        line.step->title(), escaped(line.step->text));
  }
  return text + "\n" + escaped(explanation.ending) + "\n";
}

std::string toJson(const Model& model, const Explanation& explanation) {
  const Structure& structure = model.structure();
  Json object{{"puzzle", spell(model.puzzle())}, {"base", structure.base()}, {"status", nameOf(explanation.status)}};
  if (!model.puzzle().title.empty()) object["title"] = model.puzzle().title;
  Json& carries = object["carries"] = Json::object();
  for (const Variable carry : structure.carries)
    append(carries, structure.nameOf(carry), structure.columns[structure.columnEnteredBy(carry)].number);
  object["start"] = boardJson(structure, model.rules().start());
  Json& steps = object["steps"] = Json::array();
  for (const Step& step : explanation.steps) steps.push_back(stepJson(structure, step));
  object["candidates"] = boardJson(structure, explanation.board);
  if (explanation.deadEnd) object["dead_end"] = stepJson(structure, *explanation.deadEnd);
  object["ending"] = explanation.ending;
  if (explanation.tooLong) object["too_long"] = true;
  if (explanation.stopped) object["complete"] = false;
  return object.dump();
}

std::string solutionText(const Puzzle& puzzle, const Assignment& digits) {
  std::string text;
  for (int letter = 0; letter < puzzle.letterCount(); ++letter) {
    text += fmt::format("{}{} = {}", letter == 0 ? "" : ", ", puzzle.letters[letter], digits[letter]);
  }
  return text;
}

std::string optionsText(const Options& options) {
  std::vector<std::string> parts;
  if (options.base != 10) parts.push_back(fmt::format("base {}", options.base));
  if (options.zeros == ZeroRule::loneZero) parts.emplace_back("a one-letter word may be 0");
  if (options.zeros == ZeroRule::leading) parts.emplace_back("words may start with 0");
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace alphametic
