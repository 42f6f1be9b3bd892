grid: 5x5
sheets: [{seed: twice}, {seed: twice}]
