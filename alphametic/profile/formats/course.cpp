#include <string>
#include <string_view>

#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"

namespace alphametic {
namespace {

constexpr Format courseFormat{"alphametic-course", 1};

}  // namespace

std::string encode(const CourseProgress& progress) {
  Json json = courseFormat.start();
  json["done"] = progress.done;
  return bytesOf(json);
}

void decode(std::string_view bytes, CourseProgress& progress) {
  courseFormat.open(bytes, [&](const Json& json) { json.at("done").get_to(progress.done); });
}

}  // namespace alphametic
