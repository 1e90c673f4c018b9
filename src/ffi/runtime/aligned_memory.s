@ Arm's memcpy, memmove and memset for Thumb-2, with no unaligned access. Those of Rust's runtime and
@ of newlib make some, which fault in firmware that sets CCR.UNALIGN_TRP.
@
@ A name that ends in 4 or 8 is called only with addresses that are multiples of it.

.syntax unified

.macro routine names:vararg
    .irp name, \names
        .type \name, %function
        .thumb_func
        \name:
    .endr
.endm

@ While r2 counts enough bytes, runs the instructions, which handle `bytes` of them, `times` times.
.macro while_left bytes, times, first, second
    subs r2, #\bytes * \times
    blo 9f
8:  .rept \times
        \first
        \second
    .endr
    subs r2, #\bytes * \times
    bhs 8b
9:  adds r2, #\bytes * \times
.endm

@ Runs the instructions, which handle one byte, until r0 is aligned. Returns if no byte is left.
.macro until_aligned first, second
8:  lsls r3, r0, #30
    beq 9f
    subs r2, #1
    it lo
    bxlo lr
    \first
    \second
    b 8b
9:
.endm

@ r0 = to, r1 = from, r2 = length. It works upwards, so it also serves to move bytes down.
.pushsection .text.__aeabi_memcpy, "ax", %progbits
.balign 4
routine __aeabi_memcpy
    eor r3, r0, r1
    lsls r3, #30
    bne 1f @ the two are never aligned together
    until_aligned "ldrb r3, [r1], #1", "strb r3, [r0], #1"
routine __aeabi_memcpy4, __aeabi_memcpy8
    while_left 8, 2, "ldrd r3, r12, [r1], #8", "strd r3, r12, [r0], #8"
1:  while_left 1, 4, "ldrb r3, [r1], #1", "strb r3, [r0], #1"
    while_left 1, 1, "ldrb r3, [r1], #1", "strb r3, [r0], #1"
    bx lr
.size __aeabi_memcpy, . - __aeabi_memcpy
.popsection

@ r0 = to, r1 = from, r2 = length
.pushsection .text.__aeabi_memmove, "ax", %progbits
.balign 4
routine __aeabi_memmove, __aeabi_memmove4, __aeabi_memmove8
    subs r3, r0, r1
    cmp r3, r2
    blo 1f @ `to` is inside the source
    b __aeabi_memcpy
1:  add r0, r2
    add r1, r2
    orr r3, r0, r1
    lsls r3, #30
    bne 2f
    while_left 4, 1, "ldr r3, [r1, #-4]!", "str r3, [r0, #-4]!"
2:  while_left 1, 1, "ldrb r3, [r1, #-1]!", "strb r3, [r0, #-1]!"
    bx lr
.size __aeabi_memmove, . - __aeabi_memmove
.popsection

@ r0 = to, r1 = length, r2 = the byte, which for memclr is 0
.pushsection .text.__aeabi_memset, "ax", %progbits
.balign 4
routine __aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8
    movs r2, #0
routine __aeabi_memset, __aeabi_memset4, __aeabi_memset8
    uxtb r3, r2
    mov r2, r1
    orr r1, r3, r3, lsl #8
    orr r1, r1, r1, lsl #16
    until_aligned "strb r1, [r0], #1"
    while_left 8, 4, "strd r1, r1, [r0], #8"
    while_left 4, 1, "str r1, [r0], #4"
    while_left 1, 1, "strb r1, [r0], #1"
    bx lr
.size __aeabi_memclr, . - __aeabi_memclr
.popsection
