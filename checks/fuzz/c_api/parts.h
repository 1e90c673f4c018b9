/* The parts of the fuzzer that have files of their own. Each input runs one part. */
#ifndef PARTS_H
#define PARTS_H

/* counts.c */
void sparse_count(void);
void boards(void);

/* moves.c */
void winning_moves(void);
void winning_heap_moves(void);

/* Each in the file of its name. */
void compact(void);
void impartial(void);
void jobs(void);
void routes(void);
void search(void);

#endif
