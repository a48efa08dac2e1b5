#include "alphametic/profile/work.hpp"

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/profile/document.hpp"

namespace alphametic {
namespace {

constexpr document::Format workFormat{"alphametic-work", 1};
constexpr std::array<std::string_view, 3> zeroRuleNames{"none", "lone-zero", "leading-zeros"};

}  // namespace

std::string encode(const SavedWork& work) {
  using document::Json;
  Json json = workFormat.start();
  json["puzzle"] = work.puzzle;
  json["title"] = work.title;
  json["base"] = work.options.base;
  json["zeros"] = zeroRuleNames[static_cast<std::size_t>(work.options.zeros)];
  json["moves_done"] = work.movesDone;
  Json& moves = json["moves"] = Json::array();
  for (const SavedWork::Move& move : work.moves) {
    Json& steps = moves.emplace_back(Json::array());
    for (const SavedWork::Step& step : move) {
      Json& entry = steps.emplace_back(Json{{"technique", step.technique}, {"removed", Json::object()}});
      for (const auto& [name, values] : step.removed) entry["removed"][name] = values;
      if (!step.columns.empty()) entry["columns"] = step.columns;
      if (step.selected) entry["selected"] = *step.selected;
    }
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

void decode(std::string_view bytes, SavedWork& work) {
  using document::Json;
  using document::smallNumber;
  constexpr int largestValue = 100'000;
  workFormat.open(bytes, [&](const Json& json) {
    work.puzzle = json.at("puzzle").get<std::string>();
    work.title = printable(json.at("title").get<std::string>());
    work.options = {smallNumber(json.at("base"), limits::lowestBase, limits::highestBase),
                    document::named<ZeroRule>(json.at("zeros"), zeroRuleNames)};
    for (const Json& steps : json.at("moves").get_ref<const Json::array_t&>()) {
      SavedWork::Move& move = work.moves.emplace_back();
      for (const Json& entry : steps) {
        SavedWork::Step& step = move.emplace_back(SavedWork::Step{entry.at("technique").get<std::string>()});
        for (const auto& [name, values] : entry.at("removed").get_ref<const Json::object_t&>()) {
          std::vector<int>& gone = step.removed.emplace_back(name, std::vector<int>{}).second;
          for (const Json& value : values) gone.push_back(smallNumber(value, -largestValue, largestValue));
        }
        for (const Json& column : entry.value("columns", Json::array())) step.columns.push_back(smallNumber(column));
        if (entry.contains("selected")) step.selected = smallNumber(entry["selected"], -largestValue, largestValue);
      }
      if (move.empty()) throw InputError("a move is empty");
    }
    work.movesDone = static_cast<std::size_t>(document::wholeNumber(json.at("moves_done"), 0, std::ssize(work.moves)));
  });
}

bool looksLikeWork(std::string_view bytes) {
  constexpr std::size_t opening = 200;
  return bytes.substr(0, opening).find("\"format\"") != std::string_view::npos;
}

}  // namespace alphametic
