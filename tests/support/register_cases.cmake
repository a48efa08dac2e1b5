# Read by CTest when it starts: makes one test of each Catch2 case that a program lists for a test spec.
# Catch2's catch_discover_tests would start the display during the build, and version 2 goes on if it finds no case.
function(register_cases program list_options spec launcher)
  execute_process(COMMAND "${program}" ${list_options} "${spec}" OUTPUT_VARIABLE names)
  string(REPLACE ";" "\\;" names "${names}")
  string(REGEX REPLACE "\n+$" "" names "${names}")
  string(REPLACE "\n" ";" names "${names}")
  if(NOT names)
    get_filename_component(file "${program}" NAME)
    add_test("${file} ${spec} is not built, or has no cases" false)
  endif()
  foreach(name IN LISTS names)
    string(REGEX REPLACE "([][,\\\\])" "\\\\\\1" escaped "${name}")
    add_test("${name}" ${launcher} "${program}" "${escaped}")
    # Catch2 2 succeeds when a name matches nothing.
    set_tests_properties("${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched"
                         SKIP_REGULAR_EXPRESSION "skipped: " ${ARGN})
  endforeach()
endfunction()
