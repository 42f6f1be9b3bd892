version: 2
seed: references
paper: a5
title: A plain maze
difficulty: 3
