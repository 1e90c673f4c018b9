# The same firmware from a bundle, with neither CMake nor Rust:
#
#   make run DIVNIM=path/to/divnim-VERSION-thumbv7em-none-eabihf

CC = arm-none-eabi-gcc
# The core and the float ABI must suit the bundle, or divnim.h stops the build.
CFLAGS = -mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard -std=c11 -Os -Wall -Wextra
LDFLAGS = -nostartfiles --specs=nano.specs -Tboard.ld -Wl,--gc-sections

firmware.elf: main.c board.c board.h board.ld
	$(CC) $(CFLAGS) -I$(DIVNIM)/include main.c board.c $(DIVNIM)/lib/libdivnim.a $(LDFLAGS) -o $@

.PHONY: run
run: firmware.elf
	qemu-system-arm -M mps2-an386 -icount shift=5 -no-reboot -display none -serial stdio -kernel $<
