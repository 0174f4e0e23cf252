# Hidden names still clash in a static link, so this script gives those of ARCHIVE a prefix. Joining the objects
# into one would hide them too, but every program would then carry the whole library.
execute_process(COMMAND ${NM} -g --defined-only ${ARCHIVE} OUTPUT_VARIABLE listing RESULT_VARIABLE unlisted)
string(REGEX MATCHALL " [A-Z] [A-Za-z][A-Za-z0-9_]*\n" names "${listing}")
list(FILTER names EXCLUDE REGEX " tilesolve_")
list(TRANSFORM names REPLACE " . (.*)\n" "\\1 tilesolve_private_\\1\n")
file(WRITE ${ARCHIVE}.names ${names})
execute_process(COMMAND ${OBJCOPY} --redefine-syms=${ARCHIVE}.names ${ARCHIVE} RESULT_VARIABLE unchanged)
file(REMOVE ${ARCHIVE}.names)
if(unlisted OR unchanged)
  message(FATAL_ERROR "The private names of ${ARCHIVE} could not be changed.")
endif()
