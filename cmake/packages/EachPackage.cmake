# Read by CPack once for each kind of package. A .deb depends on the libraries that an archive carries.
set(build_folder ${CPACK_KHEPER_BUILD_FOLDER})
set(CPACK_INSTALL_CMAKE_PROJECTS "${build_folder};kheper;game;/")
if(CPACK_GENERATOR STREQUAL TGZ)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder};kheper;libraries;/")
endif()
