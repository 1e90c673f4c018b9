# divnim as a Zephyr module. docs/embedding.md says how to use it.
if(CONFIG_DIVNIM)
  # Zephyr keeps the flags that name the core in a list of its own, where divnim would not see them.
  list(JOIN TOOLCHAIN_C_FLAGS " " divnim_core)
  string(APPEND CMAKE_C_FLAGS " ${divnim_core}")
  set(CMAKE_INSTALL_LIBDIR lib) # or GNUInstallDirs warns that it cannot tell
  add_subdirectory(.. divnim)
  zephyr_link_libraries(divnim::divnim)
endif()
