# The target `package`, which packs all that is installed into divnim-VERSION-TARGET.tar.gz or .zip.

set(CPACK_PACKAGE_FILE_NAME "divnim-${PROJECT_VERSION}-${divnim_target}")
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
include(CPack)
