# A user's plain Makefile, given the folder of a bundle as DIVNIM.
app: main.c
	$(CC) -I$(DIVNIM)/include $< $(DIVNIM)/lib/libdivnim.a -lm -Wl,--gc-sections -o $@
