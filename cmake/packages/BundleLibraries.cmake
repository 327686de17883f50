# Copies the installed game's libraries beside it, each with its licence.
# The C and C++ runtimes and whatever talks to the display, the sound server or the drivers must be the system's own.
set(game $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib/kheper)
set(licences $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/doc/kheper/licences)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${game}/kheper RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|pthread|gcc_s|stdc\\+\\+)\\.so" "^lib(X11|xcb|wayland|drm|gbm|asound|pulse)")
file(MAKE_DIRECTORY ${game}/libraries)
foreach(library ${libraries})
    get_filename_component(name ${library} NAME)
    file(COPY_FILE ${library} ${game}/libraries/${name})
    execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package ${owner})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
