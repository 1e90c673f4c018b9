/* Two tasks solve DivNim at once. Each has its own sieve, so they need no lock. */
#include <FreeRTOS.h>
#include <divnim.h>
#include <task.h>

#include "board.h"

enum {
    SOLVE_BYTES = 1200,  /* the figure for divnim_solve in docs/stack.md, rounded up */
    OWN_BYTES = 64,      /* the frame of `work`. `count_turns` runs well above the deepest point */
    CONTEXT_BYTES = 208, /* what a switch saves on a Cortex-M4, with the FPU's registers */
    STACK_WORDS = (SOLVE_BYTES + OWN_BYTES + CONTEXT_BYTES) / sizeof(StackType_t),
    JOBS = 2,
};

static const struct {
    uint64_t lo, hi;
} windows[JOBS] = {{1, 1000000}, {999999900000, 1000000000000}};

static struct job {
    unsigned char memory[4096];
    StackType_t stack[STACK_WORDS];
    StaticTask_t task;
    divnim_status status;
    divnim_counts counts;
    uint32_t turns, stack_bytes;
} jobs[JOBS];

static TaskHandle_t reporter;

/* Only for show: it never yields, so each new turn means that the task was preempted in the call. */
static int32_t count_turns(void *context, uint64_t done, uint64_t total) {
    static struct job *volatile latest;
    struct job *job = context;
    (void)done, (void)total;
    job->turns += latest != job;
    latest = job;
    return 0;
}

static void work(void *context) {
    struct job *job = context;
    const uint64_t lo = windows[job - jobs].lo, hi = windows[job - jobs].hi;
    divnim_sieve *sieve;

    job->status = divnim_sieve_init(job->memory, sizeof job->memory, NULL, &sieve);
    if (job->status == DIVNIM_OK) job->status = divnim_sieve_set_progress(sieve, count_turns, job);
    if (job->status == DIVNIM_OK) job->status = divnim_solve(sieve, lo, hi, NULL, 0, &job->counts);

    job->stack_bytes = sizeof job->stack - sizeof(StackType_t) * uxTaskGetStackHighWaterMark(NULL);
    xTaskNotifyGive(reporter);
    vTaskDelete(NULL);
}

static void print(const char *label, uint32_t number) {
    serial_write(label);
    serial_write_number(number);
}

static void report(void *unused) {
    (void)unused;
    for (int i = 0; i < JOBS; i++) ulTaskNotifyTake(pdFALSE, portMAX_DELAY);
    for (const struct job *job = jobs; job < jobs + JOBS; job++) {
        if (job->status != DIVNIM_OK) restart(divnim_strerror(job->status));
        print("normal ", (uint32_t)job->counts.normal);
        print(", misere ", (uint32_t)job->counts.misere);
        print(", turns ", job->turns);
        print(", stack ", job->stack_bytes);
        serial_write("\n");
    }
    restart("done\n");
}

void vApplicationStackOverflowHook(TaskHandle_t task, char *name) {
    (void)task, (void)name;
    restart("a stack overflowed\n");
}

int main(void) {
    static StackType_t stack[configMINIMAL_STACK_SIZE];
    static StaticTask_t task;
    reporter = xTaskCreateStatic(report, "report", configMINIMAL_STACK_SIZE, NULL, 2, stack, &task);
    for (struct job *job = jobs; job < jobs + JOBS; job++) {
        xTaskCreateStatic(work, "solve", STACK_WORDS, job, 1, job->stack, &job->task);
    }
    vTaskStartScheduler();
    return 1;
}
