#include "alphametic/profile/formats.hpp"

#include <nlohmann/json.hpp>
#include <span>

#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

using Json = nlohmann::ordered_json;

/// Throws InputError unless it is a whole number within the bounds.
std::int64_t wholeNumber(const Json& json, std::int64_t lowest, std::int64_t highest) {
  if (!json.is_number_integer() || json.get<std::int64_t>() < lowest || json.get<std::int64_t>() > highest)
    throw InputError("a number is out of range");
  return json.get<std::int64_t>();
}

int smallNumber(const Json& json, int lowest = 0, int highest = 1'000'000'000) {
  return static_cast<int>(wholeNumber(json, lowest, highest));
}

auto durationIn(const Json& json) { return std::chrono::milliseconds(wholeNumber(json, 0, std::int64_t{1} << 52)); }

/// The place of a string among `names`, as an enumerator. Throws InputError.
template <class Enum>
Enum named(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  if (found == names.end()) throw InputError("it names a choice that does not exist");
  return static_cast<Enum>(found - names.begin());
}

Level levelNamed(const std::string& id) {
  if (const auto level = findLevel(id)) return *level;
  throw InputError("it names a level that does not exist");
}

/// The fields "format" and "version", which every file begins with.
struct Format {
  std::string_view name;
  int version = 1;

  Json start() const { return {{"format", name}, {"version", version}}; }

  /// Passes the document to `read`. Throws NewerFormat, or InputError if anything is missing or of the wrong type.
  void open(std::string_view bytes, const std::function<void(const Json&)>& read) const {
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
      constexpr int deepest = 400;  // Copying a value recurses. Each nested supposition takes three.
      if (depth > deepest) throw InputError("it is nested too deep");
      return true;
    };
    const Json json = Json::parse(bytes, limitDepth, false);
    if (json.is_discarded()) throw InputError("it is cut short or garbled");
    try {
      if (json.at("format").get<std::string>() != name) throw InputError("it holds something else");
      if (wholeNumber(json.at("version"), 1, INT64_MAX) > version) throw NewerFormat();
      read(json);
    } catch (const Json::exception&) {
      throw InputError("a field is missing or of the wrong kind");
    }
  }
};

constexpr Format settingsFormat{"alphametic-settings", 2};
constexpr Format statisticsFormat{"alphametic-statistics", 1};
constexpr Format runFormat{"alphametic-run", 1};
constexpr Format makerFormat{"alphametic-maker", 1};
constexpr Format workFormat{"alphametic-work", 2};

std::string bytesOf(const Json& json, int indent = 1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};
constexpr std::array<std::string_view, 4> speedNames{"slow", "normal", "fast", "instant"};
constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};
constexpr std::array<std::string_view, 3> autoNames{"off", "tidy", "everything"};

/// Version 1 had a switch, and the hardest technique that Auto could use.
AutoLevel autoLevelOfVersion1(const Json& json) {
  if (!json.value("auto", false)) return AutoLevel::off;
  const Technique ceiling = findTechnique(json.value("auto_ceiling", "")).value_or(technique::column);
  return ceiling <= technique::workOut ? AutoLevel::tidy : AutoLevel::everything;
}

constexpr std::array<std::pair<const char*, bool Settings::*>, 10> switches{{
    {"show_clock", &Settings::showClock},
    {"reduce_motion", &Settings::reduceMotion},
    {"mark_false_columns", &Settings::markFalseColumns},
    {"pencil_marks", &Settings::pencilMarks},
    {"tour_offered", &Settings::tourOffered},
    {"assistant_was_open", &Settings::assistantWasOpen},
    {"worksheet_for_beginners", &Settings::worksheetForBeginners},
    {"worksheet_grid", &Settings::worksheetGrid},
    {"worksheet_answers", &Settings::worksheetAnswers},
    {"worksheet_solutions", &Settings::worksheetSolutions},
}};

constexpr std::array<std::pair<const char*, int LevelStatistics::*>, 6> counters{{
    {"played", &LevelStatistics::played},
    {"won", &LevelStatistics::won},
    {"hints", &LevelStatistics::hints},
    {"streak", &LevelStatistics::streak},
    {"best_streak", &LevelStatistics::bestStreak},
    {"timed_wins", &LevelStatistics::timedWins},
}};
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

std::string encode(const Settings& settings) {
  Json json = settingsFormat.start();
  json["theme"] = themeNames[static_cast<std::size_t>(settings.theme)];
  json["speed"] = speedNames[static_cast<std::size_t>(settings.speed)];
  json["paper"] = paperNames[static_cast<std::size_t>(settings.paper)];
  json["level"] = infoOf(settings.level).id;
  const WindowSettings& window = settings.window;
  json["window"] = {
      {"width", window.width}, {"height", window.height}, {"maximised", window.isMaximised}, {"zoom", window.zoom}};
  json["auto"] = autoNames[static_cast<std::size_t>(settings.autoLevel)];
  for (const auto& [name, member] : switches) json[name] = settings.*member;
  // Those that are off, so that a technique added later starts out on.
  Json& off = json["techniques_off"] = Json::array();
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!settings.techniques.contains(info.technique)) off.push_back(info.id);
  }
  return bytesOf(json);
}

void decode(std::string_view bytes, Settings& settings) {
  settingsFormat.open(bytes, [&](const Json& json) {
    if (json.contains("theme")) settings.theme = named<ThemeChoice>(json["theme"], themeNames);
    if (json.contains("speed")) settings.speed = named<RunSpeed>(json["speed"], speedNames);
    if (json.contains("paper")) settings.paper = named<PaperSize>(json["paper"], paperNames);
    settings.level = findLevel(json.value("level", "")).value_or(settings.level);
    if (json.contains("window")) {
      const Json& window = json["window"];
      settings.window = {window.at("width"), window.at("height"), window.at("maximised"),
                         std::clamp(window.at("zoom").get<int>(), WindowSettings::leastZoom, WindowSettings::mostZoom)};
    }
    if (json.at("version") == 1) {
      settings.autoLevel = autoLevelOfVersion1(json);
    } else if (json.contains("auto")) {
      settings.autoLevel = named<AutoLevel>(json["auto"], autoNames);
    }
    for (const auto& [name, member] : switches) settings.*member = json.value(name, settings.*member);
    for (const std::string& id : json.value("techniques_off", std::vector<std::string>{})) {
      if (const auto technique = findTechnique(id)) settings.techniques.set(*technique, false);
    }
  });
}

std::string encode(const Statistics& statistics) {
  Json json = statisticsFormat.start();
  for (const LevelInfo& info : levels) {
    const LevelStatistics& level = statistics[info.level];
    Json& entry = json["levels"][std::string(info.id)];
    for (const auto& [name, member] : counters) entry[name] = level.*member;
    entry["total_ms"] = level.totalTime.count();
    entry["best_ms"] = level.bestTime ? Json(level.bestTime->count()) : Json();
    entry["recent_ms"] = Json::array();
    for (const auto time : level.recentTimes) entry["recent_ms"].push_back(time.count());
  }
  json["solved"] = statistics.solved;
  json["dealt"] = statistics.dealt;
  return bytesOf(json);
}

void decode(std::string_view bytes, Statistics& statistics) {
  statisticsFormat.open(bytes, [&](const Json& json) {
    for (const auto& [id, entry] : json.at("levels").get_ref<const Json::object_t&>()) {
      LevelStatistics& level = statistics[levelNamed(id)];
      for (const auto& [name, member] : counters) level.*member = smallNumber(entry.at(name));
      level.totalTime = durationIn(entry.at("total_ms"));
      if (!entry.at("best_ms").is_null()) level.bestTime = durationIn(entry["best_ms"]);
      for (const Json& time : entry.at("recent_ms")) level.recentTimes.push_back(durationIn(time));
    }
    json.at("solved").get_to(statistics.solved);
    json.at("dealt").get_to(statistics.dealt);
  });
}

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

std::string encode(const MakerForm& form) {
  Json json = makerFormat.start();
  json["words"] = form.words;
  json["result"] = form.result;
  json["addends"] = {form.fewestAddends, form.mostAddends};
  json["grades"] = {form.easiest, form.hardest};
  json["repeats"] = form.repeats;
  return bytesOf(json);
}

void decode(std::string_view bytes, MakerForm& form) {
  makerFormat.open(bytes, [&](const Json& json) {
    json.at("words").get_to(form.words);
    json.at("result").get_to(form.result);
    form.fewestAddends = smallNumber(json.at("addends").at(0), fewestAddends, mostAddends);
    form.mostAddends = smallNumber(json.at("addends").at(1), fewestAddends, mostAddends);
    form.easiest = smallNumber(json.at("grades").at(0), easiestGrade, hardestGrade);
    form.hardest = smallNumber(json.at("grades").at(1), easiestGrade, hardestGrade);
    json.at("repeats").get_to(form.repeats);
  });
}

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
