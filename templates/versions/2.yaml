# The defaults that differ from version 1.
unique_within: pupil
number_within: pupil
edge: smooth
mix_keys: yes
