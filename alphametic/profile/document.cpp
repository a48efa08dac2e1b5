#include "alphametic/profile/document.hpp"

#include "alphametic/profile/stored.hpp"

namespace alphametic::document {

void Format::open(std::string_view bytes, const std::function<void(const Json&)>& read) const {
  const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int deepest = 32;  // Copying a value recurses.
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

std::int64_t wholeNumber(const Json& json, std::int64_t lowest, std::int64_t highest) {
  if (!json.is_number_integer() || json.get<std::int64_t>() < lowest || json.get<std::int64_t>() > highest) {
    throw InputError("a number is out of range");
  }
  return json.get<std::int64_t>();
}

}  // namespace alphametic::document
