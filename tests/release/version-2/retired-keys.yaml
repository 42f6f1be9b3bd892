version: 2
seed: retired
unique_within: pack
mix_keys: no
age_sets_level: no
answers_per_page: 4
sheets:
  - {age: 7}
  - {age: 7, age_sets_level: yes, orientation: landscape}
  - {trail: {words: [friend]}, trail_choices: no}
  - {trail: {words: [friend]}, trail_choices: yes, margin: 20}
