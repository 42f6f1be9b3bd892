seed: reference
template: book
title: Keys
theme: space
mazes: 12
answers_per_page: 12
