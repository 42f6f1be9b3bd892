seed: volume
grid: 6x6
mazes: 4
avoid: [files/volume-2.yaml, files/volume-1.yaml]
