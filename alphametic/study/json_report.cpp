#include <nlohmann/json.hpp>

#include <any>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/techniques/tries.hpp"

namespace alphametic {
namespace {

using Json = nlohmann::ordered_json;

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

Json tableJson(const Table& table) {
  const auto rowJson = [](const std::vector<Text>& cells) {
    Json row = Json::array();
    for (const Text& cell : cells) row.push_back(cell.plain());
    return row;
  };
  Json object{{"headings", rowJson(table.headings)}, {"rows", Json::array()}};
  for (const Table::Row& row : table.rows) object["rows"].push_back(rowJson(row.cells));
  return object;
}

Json cellsJson(const Structure& structure, const Number& number) {
  Json cells = Json::array();
  for (const Cell cell : number.cells)
    cells.push_back(cell.isDigit() ? spellDigit(cell.index) : structure.nameOf(structure.variableOf(cell)));
  return cells;
}

/// What some removals say of whole numbers, beyond their digits.
Json numbersJson(const Structure& structure, const std::vector<Values>& removals) {
  Json facts = Json::array();
  for (const Values& gone : removals) {
    const Number* number = structure.numberOf(gone.variable);
    if (number == nullptr) continue;
    Json& fact = facts.emplace_back(Json{{"number", cellsJson(structure, *number)}, {"removed", Json::array()}});
    for (const auto [first, last] : gone.values.runs()) fact["removed"].push_back({first, last});
  }
  return facts;
}

Json removalsJson(const Structure& structure, const std::vector<Values>& removals) {
  Json object = Json::object();
  for (const Values& gone : removals) {
    if (structure.isShown(gone.variable)) append(object, structure.nameOf(gone.variable), valuesJson(gone.values));
  }
  return object;
}

void addVerdict(const Structure& structure, const Step& step, Json& object) {
  for (std::size_t at = 0; at < step.witness.size(); ++at) object["witness"][structure.names[at]] = step.witness[at];
  if (!step.verdict) return;
  constexpr std::array kinds{"equals", "at-most", "at-least", "counts"};
  object["shows"] = kinds[static_cast<std::size_t>(step.verdict->kind)];
  if (step.verdict->kind != Step::Verdict::Kind::counts) object["value"] = step.verdict->value;
  if (!step.passedOver.empty())
    object["passed_over"] = {{"removed", removalsJson(structure, step.passedOver)},
                             {"numbers", numbersJson(structure, step.passedOver)}};
}

Json triesJson(const Structure& structure, const Deduction& table) {
  Json object = Json::object();
  const TriedRule::Place place = ruleOf(table) != nullptr ? ruleOf(table)->place() : TriedRule::Place{};
  const auto& ways = std::any_cast<const framework::EveryWay&>(table.reason);
  if (ruleOf(table) == nullptr) object["letter"] = structure.nameOf(ways.variable);
  if (!place.kind.empty()) object[std::string(place.kind)] = true;
  if (place.numbers.size() == 1) object["number"] = cellsJson(structure, structure.numbers[place.numbers.front()]);
  for (const std::vector<Variable>& group : ways.swappable) {
    Json& names = object["swappable"].emplace_back(Json::array());
    for (const Variable variable : group) names.push_back(structure.nameOf(variable));
  }
  if (place.column) object["column"] = structure.columns[*place.column].number;
  for (const auto& [column, times] : place.combined)
    object["combined"].push_back({{"column", structure.columns[column].number}, {"times", times}});
  if (place.condition) object["condition"] = *place.condition + 1;
  if (place.lastDigits > 0) object["last_digits"] = place.lastDigits;
  if (place.block && structure.blocks.size() > 1) object["equation"] = *place.block + 1;
  Json& rows = object["rows"] = Json::array();
  for (const framework::Case& row : table.cases) {
    Json& entry = rows.emplace_back(Json{{"set", Json::object()}});
    for (const Values& assumed : row.assumed())
      append(entry["set"], structure.nameOf(assumed.variable), assumed.values.min());
    if (!row.steps.empty()) entry["then"] = triesJson(structure, row.steps.front());
  }
  return object;
}

Json stepJson(const Structure& structure, const Step& step) {
  Json object{{"technique", step.id()}, {"text", step.text.plain()}, {"columns", Json::array()}};
  for (const std::size_t column : step.columns) object["columns"].push_back(structure.columns[column].number);
  if (step.block && structure.blocks.size() > 1) object["equation"] = *step.block + 1;
  if (step.condition) object["condition"] = *step.condition + 1;
  if (step.tries) object["tries"] = triesJson(structure, *step.tries);
  if (step.citesTable && !step.tries) object["table"] = tableJson(step.table());
  if (step.isOfFigure) object["figure"] = true;
  if (step.numbers.size() == 1 && !step.tries)
    object["number"] = cellsJson(structure, structure.numbers[step.numbers.front()]);
  addVerdict(structure, step, object);
  if (step.contradiction) return object;
  object["removed"] = removalsJson(structure, step.removed);
  if (Json facts = numbersJson(structure, step.implied); !facts.empty()) object["numbers"] = std::move(facts);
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

void addAnswer(const Puzzle& puzzle, const Explanation& explanation, Json& object) {
  if (puzzle.question) object["question"] = spell(puzzle, *puzzle.question);
  if (!explanation.wordedAnswer) return;
  const Answers& answers = explanation.wordedAnswer->answers;
  if (answers.isSettled()) object["answer"] = answers.values.front();
  if (answers.values.size() > 1) object["answers"] = answers.values;
  if (answers.hasMore) object["more_answers"] = true;
  if (!explanation.answerText().empty()) object["answer_text"] = explanation.answerText().plain();
}

}  // namespace

std::string toJson(const Model& model, const Explanation& explanation) {
  const Structure& structure = model.structure();
  Json object{{"puzzle", spell(model.puzzle())}, {"base", structure.base()}, {"status", nameOf(explanation.status)}};
  if (!model.puzzle().title.empty()) object["title"] = model.puzzle().title;
  Json& carries = object["carries"] = Json::object();
  for (const Variable carry : structure.carries)
    append(carries, structure.nameOf(carry), structure.columns[structure.columnEnteredBy(carry)].number);
  object["start"] = boardJson(structure, explanation.start);
  Json& steps = object["steps"] = Json::array();
  for (const Step& step : explanation.steps) steps.push_back(stepJson(structure, step));
  object["candidates"] = boardJson(structure, explanation.board);
  if (explanation.deadEnd) object["dead_end"] = stepJson(structure, *explanation.deadEnd);
  object["ending"] = Text(explanation.ending).then(explanation.answer).plain();
  addAnswer(model.puzzle(), explanation, object);
  if (explanation.isWorked) object["lines"] = explanation.lineCount();
  if (explanation.tooLong) object["too_long"] = true;
  if (explanation.stopped) object["complete"] = false;
  return object.dump();
}

}  // namespace alphametic
