#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <chrono>
#include <functional>

#include "alphametic/input_error.hpp"

// What the JSON formats share: the fields "format" and "version", and checked reading.

namespace alphametic::document {

using Json = nlohmann::ordered_json;

struct Format {
  std::string_view name;
  int version = 1;

  Json start() const { return {{"format", name}, {"version", version}}; }

  /// Passes the document to `read`. Throws NewerFormat, or InputError if anything is missing or of the wrong type.
  void open(std::string_view bytes, const std::function<void(const Json&)>& read) const;
};

inline std::string finish(const Json& json) { return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n"; }

/// Throws InputError unless it is a whole number within the bounds.
std::int64_t wholeNumber(const Json& json, std::int64_t lowest, std::int64_t highest);
inline int smallNumber(const Json& json, int lowest = 0, int highest = 1'000'000'000) {
  return static_cast<int>(wholeNumber(json, lowest, highest));
}
inline std::chrono::milliseconds duration(const Json& json) {
  return std::chrono::milliseconds(wholeNumber(json, 0, std::int64_t{1} << 52));
}

/// The place of a string among `names`, as an enumerator. Throws InputError.
template <class Enum, std::size_t Count>
Enum named(const Json& json, const std::array<std::string_view, Count>& names) {
  const auto found = std::find(names.begin(), names.end(), json.get<std::string>());
  if (found == names.end()) throw InputError("it names a choice that does not exist");
  return static_cast<Enum>(found - names.begin());
}

}  // namespace alphametic::document
