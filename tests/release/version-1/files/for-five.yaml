age: 5
