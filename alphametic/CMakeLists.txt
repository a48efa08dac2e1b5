find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(AlphameticDependencies REQUIRED IMPORTED_TARGET GLOBAL libutf8proc uchardet gmpxx)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(alphametic-core STATIC ${sources})
add_library(Alphametic::alphametic ALIAS alphametic-core)
set_target_properties(alphametic-core PROPERTIES EXPORT_NAME alphametic POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(alphametic-core PRIVATE ALPHAMETIC_VERSION="${PROJECT_VERSION}")
target_link_libraries(alphametic-core
  PUBLIC Alphametic::framework
  PRIVATE fmt::fmt PkgConfig::AlphameticDependencies $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The public headers. The others in this folder may change in any release.
target_sources(alphametic-core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
  alphametic.hpp input_error.hpp options.hpp)
