# The defaults of version 1 that differ from today's. compiler/pipeline/1_read/migration.cpp does the rest.
number_within: pack
edge: cells
algorithm: backtracker
cue: none
binding: left
contents: all
