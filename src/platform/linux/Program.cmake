pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
target_link_libraries(platform PRIVATE PkgConfig::x11)
