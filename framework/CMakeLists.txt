file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(alphametic-framework STATIC ${sources})
add_library(Alphametic::framework ALIAS alphametic-framework)
set_target_properties(alphametic-framework PROPERTIES EXPORT_NAME framework POSITION_INDEPENDENT_CODE ON)
target_compile_features(alphametic-framework PUBLIC cxx_std_20)
target_link_libraries(alphametic-framework PUBLIC Threads::Threads)

# The public headers. The others in this folder may change in any release.
target_sources(alphametic-framework PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
  all_different.hpp board.hpp candidates.hpp command_set.hpp constraint.hpp deducer.hpp deduction.hpp engine.hpp
  proof.hpp rulebook.hpp signal.hpp what_if.hpp)

if(ALPHAMETIC_CLI)
  find_package(fmt REQUIRED)
  foreach(example sudoku kakuro)
    add_executable(${example} examples/${example}.cpp)
    target_link_libraries(${example} PRIVATE Alphametic::framework fmt::fmt)
    target_compile_options(${example} PRIVATE ${unhurried})
  endforeach()
endif()
