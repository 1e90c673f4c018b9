/* A modest Cortex-M4. The emulated board has more of both. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 64K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 20K
}
ENTRY(on_reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } > FLASH
    .data : { data_start = .; *(.data .data.*) data_end = .; } > RAM AT > FLASH
    .bss (NOLOAD) : { bss_start = .; *(.bss .bss.* COMMON) bss_end = .; } > RAM
}

data_image = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(stack_top - bss_end >= 3K, "keep 2 KiB of stack for divnim, and some for the firmware")
