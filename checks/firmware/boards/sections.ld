/* The stack takes all the RAM that is left. */
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.boot)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } > FLASH
    .eh_frame : { *(.eh_frame) } > FLASH
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* .sbss .sbss.* COMMON)
        . = ALIGN(4);
        stack_limit = .;
    } > RAM
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
ASSERT(SIZEOF(.data) == 0, "the library must have no initialised variables")
