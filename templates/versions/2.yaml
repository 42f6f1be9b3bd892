# The defaults that differ from version 1.
unique_within: pupil
number_within: pupil
edge: smooth
algorithm: designer
mix_keys: yes
age_sets_level: yes
trail_choices: yes
cue: word
binding: auto
contents: chapters
