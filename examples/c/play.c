/* Plays DivNim against a person. It needs no buffer. */
#include <divnim.h>
#include <stdio.h> /* before <inttypes.h>, or newlib may lack PRIu64 */
#include <inttypes.h>

static uint64_t board[] = {12, 27, 100, 210, 7};
static const size_t board_len = sizeof board / sizeof board[0];

static void show(void) {
    for (size_t i = 0; i < board_len; i++) printf("  [%zu] %" PRIu64, i, board[i]);
    printf("\n");
}

/* Asks until the move is legal, and makes it. Returns 0 if the input ends first. */
static int person_moves(void) {
    char line[256];
    for (;;) {
        uint64_t index, to;
        divnim_status status;
        printf("Your move, as an index and a proper divisor: ");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) return 0;
        if (sscanf(line, "%" SCNu64 " %" SCNu64, &index, &to) != 2) {
            printf("Type two numbers, such as: 0 4\n");
        } else if ((status = divnim_check_move(board, board_len, index, to)) != DIVNIM_OK) {
            printf("No: %s.\n", divnim_strerror(status));
        } else {
            board[index] = to;
            return 1;
        }
    }
}

int main(void) {
    printf("Replace a number by a proper divisor. Whoever cannot move loses.\n");
    for (int persons_turn = 1;; persons_turn = !persons_turn) {
        divnim_move move;
        if (divnim_best_move(board, board_len, DIVNIM_NORMAL, &move) != DIVNIM_OK) return 1;
        if (move.kind == DIVNIM_MOVE_NONE_LEFT) {
            printf("No move is left: %s.\n", persons_turn ? "I win" : "you win");
            return 0;
        }
        if (persons_turn) {
            show();
            if (!person_moves()) return 0;
        } else {
            printf("I replace %" PRIu64 " by %" PRIu64 ".\n", move.from, move.to);
            board[move.index] = move.to;
        }
    }
}
