# The same term as a booklet for each pupil, to print on both sides. Each group shares its mazes and their drawn keys.
version: 2
title: Spring term
sheet_title: "{first_name}'s week {week}"
paper: a4
seed: booklets
theme: sea
roster: class.csv
class_set: same
order: pupil
duplex: yes
answers_per_page: 6
sheets:
  - table: weeks.csv
