# Twelve weeks of spelling, number work and puzzles for a made-up class in three groups, as a pile for each week.
version: 2
title: Spring term
paper: a4
seed: spring
theme: animals
roster: class.csv
order: week
marking: yes
sheets:
  - table: weeks.csv
