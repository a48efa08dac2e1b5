find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(AlphameticDependencies REQUIRED IMPORTED_TARGET GLOBAL libutf8proc uchardet gmpxx)

add_library(alphametic-core STATIC alphametic.cpp)
add_library(Alphametic::alphametic ALIAS alphametic-core)
set_target_properties(alphametic-core PROPERTIES EXPORT_NAME alphametic POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(alphametic-core PRIVATE ALPHAMETIC_VERSION="${PROJECT_VERSION}")
target_link_libraries(alphametic-core
  PUBLIC Alphametic::framework
  PRIVATE fmt::fmt PkgConfig::AlphameticDependencies)

# Some folders as one unit of the library.
function(add_part name optimisation)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_library(alphametic-${name} OBJECT ${sources})
  set_target_properties(alphametic-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(alphametic-${name} PRIVATE ${optimisation})
  target_link_libraries(alphametic-${name}
    PRIVATE Alphametic::framework fmt::fmt PkgConfig::AlphameticDependencies nlohmann_json::nlohmann_json)
  target_sources(alphametic-core PRIVATE $<TARGET_OBJECTS:alphametic-${name}>)
endfunction()

add_part(techniques "" techniques)
add_part(studying "" columns text study)
add_part(reading $<$<CONFIG:Release>:-O1> reading)
add_part(searching "" base puzzle search maker)
add_part(keeping ${unhurried} library game course profile)

# The public headers. The others in this folder may change in any release.
target_sources(alphametic-core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
  alphametic.hpp input_error.hpp options.hpp)
