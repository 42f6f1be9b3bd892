version: 2
seed: shared
class_set: same
order: pupil
duplex: yes
roster: [{name: Pupil One, group: Red}, {name: Pupil Two, group: Red}, {name: Pupil Three, group: Blue}]
sheets:
  - {week: 1, group: Red, difficulty: 2}
  - {week: 1, group: Blue, difficulty: 4}
  - {week: 2, class_set: own, mazes: 2}
