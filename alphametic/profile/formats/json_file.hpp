#pragma once

// What the JSON formats share.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "alphametic/base/files.hpp"
#include "alphametic/game/level.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {

using Json = nlohmann::ordered_json;

/// Throws InputError unless it is a whole number within the bounds.
inline std::int64_t wholeNumber(const Json& json, std::int64_t lowest, std::int64_t highest) {
  if (!json.is_number_integer() || json.get<std::int64_t>() < lowest || json.get<std::int64_t>() > highest)
    throw InputError("a number is out of range");
  return json.get<std::int64_t>();
}

inline int smallNumber(const Json& json, int lowest = 0, int highest = 1'000'000'000) {
  return static_cast<int>(wholeNumber(json, lowest, highest));
}

inline auto durationIn(const Json& json) {
  return std::chrono::milliseconds(wholeNumber(json, 0, std::int64_t{1} << 52));
}

/// The place of a string among `names`, as an enumerator. Throws InputError.
template <class Enum>
Enum named(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  if (found == names.end()) throw InputError("it names a choice that does not exist");
  return static_cast<Enum>(found - names.begin());
}

inline Level levelNamed(const std::string& id) {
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

inline std::string bytesOf(const Json& json, int indent = 1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace alphametic
