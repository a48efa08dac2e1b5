find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Always compiled, so that it is checked with everything else; only a fuzzing build links it.
add_library(fuzz-target OBJECT EXCLUDE_FROM_ALL fuzz/fuzz_input.cpp)
target_link_libraries(fuzz-target PUBLIC Alphametic::alphametic)
if(ALPHAMETIC_FUZZ)
  add_executable(fuzz-input)
  target_link_libraries(fuzz-input PRIVATE fuzz-target)
  target_link_options(fuzz-input PRIVATE -fsanitize=fuzzer)
endif()
