name: divnim
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
