#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"

namespace alphametic {
namespace {

constexpr Format workFormat{"alphametic-work", 2};

constexpr std::array<std::string_view, 3> zeroRuleNames{"none", "lone-zero", "leading-zeros"};
constexpr std::array<std::string_view, 3> verdictNames{"understood", "no-bearing", "not-understood"};

Json jsonOf(const Account& account) {
  Json passages = Json::array();
  for (const Account::Entry& entry : account.entries) {
    passages.push_back({{"text", entry.text},
                        {"verdict", verdictNames[static_cast<std::size_t>(entry.verdict)]},
                        {"meanings", entry.meanings},
                        {"by_user", entry.isByUser}});
  }
  return {{"text", account.text},
          {"passages", std::move(passages)},
          {"notes", account.notes},
          {"added", account.added},
          {"removed", account.removed}};
}

Account accountFrom(const Json& json) {
  Account account{json.at("text").get<std::string>()};
  for (const Json& passage : json.at("passages").get_ref<const Json::array_t&>()) {
    account.entries.push_back(
        {passage.at("text").get<std::string>(), named<Passage::Verdict>(passage.at("verdict"), verdictNames),
         passage.at("meanings").get<std::vector<std::string>>(), passage.at("by_user").get<bool>()});
  }
  json.at("notes").get_to(account.notes);
  json.at("added").get_to(account.added);
  json.at("removed").get_to(account.removed);
  return account;
}

using ValuesByName = decltype(SavedWork::Step::removed);
constexpr int largestStoredValue = 100'000;

Json valuesByNameJson(const ValuesByName& all) {
  Json json = Json::object();
  for (const auto& [name, values] : all) json[name] = values;
  return json;
}

ValuesByName valuesByNameFrom(const Json& json) {
  ValuesByName all;
  for (const auto& [name, values] : json.get_ref<const Json::object_t&>()) {
    std::vector<int>& some = all.emplace_back(name, std::vector<int>{}).second;
    for (const Json& value : values) some.push_back(smallNumber(value, -largestStoredValue, largestStoredValue));
  }
  return all;
}

Json movesJson(const std::vector<SavedWork::Move>& moves) {
  Json json = Json::array();
  for (const SavedWork::Move& move : moves) {
    Json& steps = json.emplace_back(Json::array());
    for (const SavedWork::Step& step : move) {
      Json& entry =
          steps.emplace_back(Json{{"technique", step.technique}, {"removed", valuesByNameJson(step.removed)}});
      if (!step.columns.empty()) entry["columns"] = step.columns;
      if (!step.kept.empty()) entry["kept"] = step.kept;
      if (!step.noted.empty()) entry["noted"] = step.noted;
      if (step.selected) entry["selected"] = *step.selected;
      if (!step.supposed.empty()) entry["supposed"] = valuesByNameJson(step.supposed);
      if (!step.abandoned.empty()) entry["abandoned"] = movesJson(step.abandoned);
    }
  }
  return json;
}

std::vector<SavedWork::Move> movesFrom(const Json& json) {
  std::vector<SavedWork::Move> moves;
  for (const Json& steps : json.get_ref<const Json::array_t&>()) {
    SavedWork::Move& move = moves.emplace_back();
    for (const Json& entry : steps) {
      SavedWork::Step& step = move.emplace_back(SavedWork::Step{entry.at("technique").get<std::string>()});
      step.removed = valuesByNameFrom(entry.at("removed"));
      for (const Json& column : entry.value("columns", Json::array())) step.columns.push_back(smallNumber(column));
      if (entry.contains("selected"))
        step.selected = smallNumber(entry["selected"], -largestStoredValue, largestStoredValue);
      step.kept = entry.value("kept", "");
      step.noted = entry.value("noted", "");
      if (entry.contains("supposed")) step.supposed = valuesByNameFrom(entry["supposed"]);
      if (entry.contains("abandoned")) step.abandoned = movesFrom(entry["abandoned"]);
    }
    if (move.empty()) throw InputError("a move is empty");
  }
  return moves;
}

Json jsonOf(const std::vector<SavedWork::Draft>& drafts) {
  Json all = Json::array();
  for (const SavedWork::Draft& draft : drafts)
    all.push_back({{"left_at", draft.leftAt}, {"moves_done", draft.movesDone}, {"moves", movesJson(draft.moves)}});
  return all;
}

std::vector<SavedWork::Draft> draftsFrom(const Json& all) {
  std::vector<SavedWork::Draft> drafts;
  for (const Json& json : all.get_ref<const Json::array_t&>()) {
    SavedWork::Draft& draft = drafts.emplace_back(SavedWork::Draft{movesFrom(json.at("moves"))});
    draft.movesDone = static_cast<std::size_t>(wholeNumber(json.at("moves_done"), 0, std::ssize(draft.moves)));
    draft.leftAt = static_cast<std::size_t>(smallNumber(json.at("left_at")));
  }
  return drafts;
}

}  // namespace

std::string encode(const SavedWork& work) {
  Json json = workFormat.start();
  json["puzzle"] = work.puzzle;
  json["title"] = work.title;
  json["base"] = work.options.base;
  json["zeros"] = zeroRuleNames[static_cast<std::size_t>(work.options.zeros)];
  json["account"] = jsonOf(work.account);
  json["hints_used"] = work.hintsUsed;
  json["moves_done"] = work.movesDone;
  json["moves"] = movesJson(work.moves);
  if (!work.drafts.earlier.empty()) json["earlier_drafts"] = jsonOf(work.drafts.earlier);
  if (!work.drafts.later.empty()) json["later_drafts"] = jsonOf(work.drafts.later);
  return bytesOf(json, -1);
}

void decode(std::string_view bytes, SavedWork& work) {
  workFormat.open(bytes, [&](const Json& json) {
    work.puzzle = json.at("puzzle").get<std::string>();
    work.title = printable(json.at("title").get<std::string>());
    work.hintsUsed = smallNumber(json.value("hints_used", Json(0)));
    work.options = {smallNumber(json.at("base"), limits::lowestBase, limits::highestBase),
                    named<ZeroRule>(json.at("zeros"), zeroRuleNames)};
    // Version 1 kept no text. What it kept of a problem's words is in the title, and stays there.
    work.account = json.at("version") == 1 ? Account{} : accountFrom(json.at("account"));
    work.moves = movesFrom(json.at("moves"));
    work.movesDone = static_cast<std::size_t>(wholeNumber(json.at("moves_done"), 0, std::ssize(work.moves)));
    work.drafts = {draftsFrom(json.value("earlier_drafts", Json::array())),
                   draftsFrom(json.value("later_drafts", Json::array()))};
  });
}

bool looksLikeWork(std::string_view bytes) {
  constexpr std::size_t opening = 200;
  return bytes.substr(0, opening).find("\"format\"") != std::string_view::npos;
}

}  // namespace alphametic
