version: 2
seed: references
paper: a5
title: Under the sea
author: A. Sample
theme: sea
mazes: 2
answers: none
cover: {blurb: Two mazes among the fish., spine: 8mm}
