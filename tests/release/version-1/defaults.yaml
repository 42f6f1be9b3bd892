title: No seed
