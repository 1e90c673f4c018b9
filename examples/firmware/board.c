/* Arm's MPS2 board with the AN386 image: start-up, the first UART and the watchdog. */
#include "board.h"

#include <string.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define AIRCR REGISTER(0xE000ED0C)
#define CPACR REGISTER(0xE000ED88)
#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_DIVIDER REGISTER(0x40004010)
#define WATCHDOG_LOAD REGISTER(0x40008000)
#define WATCHDOG_CONTROL REGISTER(0x40008008)
#define WATCHDOG_CLEAR REGISTER(0x4000800C)

enum { BAUD = 115200 };

/* From board.ld. */
extern char data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

int main(void);

void serial_write(const char *text) {
    for (; *text != '\0'; text++) {
        while (UART_STATE & 1) continue; /* the transmitter is full */
        UART_DATA = (uint8_t)*text;
    }
}

void serial_write_number(uint32_t number) {
    char text[11] = {0};
    char *start = &text[10];
    do {
        *--start = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    serial_write(start);
}

void watchdog_start(uint32_t milliseconds) {
    WATCHDOG_LOAD = milliseconds * (CLOCK_HZ / 1000);
    WATCHDOG_CONTROL = 1; /* raise an NMI when it runs out */
}

void watchdog_feed(void) { WATCHDOG_CLEAR = 1; }

_Noreturn void restart(const char *last_words) {
    serial_write(last_words);
    AIRCR = 0x05FA0004;
    for (;;) continue;
}

static void on_watchdog(void) { restart("the watchdog ran out\n"); }

static void on_fault(void) { restart("fault\n"); }

/* An operating system defines these. */
void SVC_Handler(void) __attribute__((weak, alias("on_fault")));
void PendSV_Handler(void) __attribute__((weak, alias("on_fault")));
void SysTick_Handler(void) __attribute__((weak, alias("on_fault")));

void on_reset(void) {
    /* Code for a hard-float target may use the FPU's registers anywhere, so this comes first. */
    CPACR |= 0xFu << 20;
    __asm__ volatile("dsb; isb" ::: "memory");

    memcpy(data_start, data_image, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    UART_DIVIDER = CLOCK_HZ / BAUD;
    UART_CONTROL = 1; /* transmit */
    restart(main() == 0 ? "done\n" : "failed\n");
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[15])(void);
} vectors = {
    stack_top,
    {on_reset, on_watchdog, on_fault, [10] = SVC_Handler, [13] = PendSV_Handler, SysTick_Handler},
};
