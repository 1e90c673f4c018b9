INCLUDE mps2-an386.ld
