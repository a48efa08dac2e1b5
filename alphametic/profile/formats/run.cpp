#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"

namespace alphametic {
namespace {

constexpr Format runFormat{"alphametic-run", 1};

constexpr std::array<std::pair<const char*, bool RunState::*>, 4> runFlags{{
    {"replay", &RunState::replay},
    {"assisted", &RunState::assisted},
    {"counted", &RunState::counted},
    {"counted_won", &RunState::countedWon},
}};

RunState runFrom(const Json& json) {
  RunState state{
      {levelNamed(json.at("level")), readSpelling(json.at("puzzle").get<std::string>()), {}, json.at("code")}};
  for (const Json& digit : json.at("hidden")) state.deal.hidden.push_back(smallNumber(digit, 0, 9));
  for (const Json& letter : json.at("letters")) {
    const Json& digit = letter.at("digit");
    state.letters.push_back(
        {digit.is_null() ? std::nullopt : std::optional(smallNumber(digit, 0, 9)), letter.at("locked").get<bool>()});
  }
  for (const Json& marks : json.at("pencil_marks"))
    state.pencilMarks.push_back(static_cast<DigitMask>(smallNumber(marks, 0, 1023)));
  if (!json.at("selected").is_null()) state.selected = smallNumber(json["selected"]);
  state.hintsUsed = smallNumber(json.at("hints_used"));
  state.elapsed = durationIn(json.at("elapsed_ms"));
  for (const auto& [name, member] : runFlags) state.*member = json.at(name).get<bool>();
  return Run(std::move(state)).state();
}

}  // namespace

std::string encode(const SavedRun& run) {
  Json json = runFormat.start();
  Json& entry = json["run"];
  if (!run.state) return bytesOf(json);
  const RunState& state = *run.state;
  entry = {{"level", infoOf(state.deal.level).id},
           {"puzzle", spell(state.deal.puzzle)},
           {"code", state.deal.code},
           {"hidden", state.deal.hidden}};
  for (const auto& [digit, locked] : state.letters)
    entry["letters"].push_back({{"digit", digit ? Json(*digit) : Json()}, {"locked", locked}});
  entry["pencil_marks"] = state.pencilMarks;
  entry["selected"] = state.selected ? Json(*state.selected) : Json();
  entry["hints_used"] = state.hintsUsed;
  entry["elapsed_ms"] = state.elapsed.count();
  for (const auto& [name, member] : runFlags) entry[name] = state.*member;
  return bytesOf(json);
}

void decode(std::string_view bytes, SavedRun& run) {
  runFormat.open(bytes, [&](const Json& json) {
    if (!json.at("run").is_null()) run.state = runFrom(json["run"]);
  });
}

}  // namespace alphametic
