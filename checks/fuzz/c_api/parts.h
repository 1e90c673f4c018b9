/* The parts of the fuzzer that have files of their own. Each input runs one part. */
#ifndef PARTS_H
#define PARTS_H

/* jobs.c */
void jobs(void);

/* counts.c */
void sparse_count(void);
void boards(void);

/* routes.c */
void routes(void);

/* moves.c */
void winning_moves(void);
void winning_heap_moves(void);

#endif
