# Plain maze: a worksheet in black lines, and its answer.
# Build it with: mazepress build FILE. Print at 100%, not "Fit to page".

version: 2
title: Find the way
language: {language}         # with a region, as in en-US, en-GB or de-AT
paper: {paper}           # letter or a4
seed: {seed}            # any word or number; another seed gives another maze
grid: 20x24             # columns x rows, or easy, medium or hard
algorithm: designer     # or backtracker, prim, kruskal, wilson, binary-tree, eller
