# CPack runs this on the staged files, to add what Debian's policy asks of a package and a plain install does not need.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

set(changelog ${share}/doc/${CPACK_PACKAGE_NAME}/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(signature "${CPACK_PACKAGE_CONTACT}")
if(NOT signature MATCHES ">$")
  string(APPEND signature " <>")  # The format needs the brackets even where there is no address.
endif()
file(WRITE ${changelog} "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}.

 -- ${signature}  ${date}
")

file(GLOB pages ${share}/man/man1/*.1)
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/${CPACK_PACKAGE_NAME}
               COPYONLY NO_SOURCE_PERMISSIONS)
