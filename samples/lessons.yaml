# Lessons from four to fourteen: phonics, boards on topics, and a teacher's own questions.
version: 2
title: Lessons
language: en-GB
seed: lessons
answers_per_page: 2
sheets:
  - {age: 4, quiz: {topic: count-pictures}}
  - {age: 5, quiz: {topic: first-sounds}}
  - {age: 5, stones: {sound: sh}}
  - {age: 6, quiz: {topic: tell-the-time, level: 2}}
  - {age: 7, quiz: {topic: count-money, level: 2}}
  - {age: 8, quiz: {times: [6, 7, 8]}, board: boxes, theme: space}
  - {age: 10, quiz: {topic: add-fractions, level: 2}}
  - {age: 11, stones: {topic: order-of-operations}}
  - {age: 12, title: Shapes, quiz: {topic: [area, perimeter, angles], level: 2}}
  - {age: 13, quiz: {topic: two-step-equations}, mazes_per_page: 2}
  - title: Powers and roots
    board: boxes
    steps: 5
    check_word: cubes
    quiz:
      questions:
        - [2^3, 8, 6, 9]
        - [3^2 + 4^2, 25, 14, 49]
        - [sqrt(81), 9, 40.5, 18]
        - [(-5)^2 - 5, 20, -30, -15]
        - [10^3, "1,000", 30, "10,000"]
        - [2^-1, 1/2, -2, 1]
        - [x^2 when x = 6, 36, 12, 62]
        - [sqrt(16) + sqrt(9), 7, 5, 12.5]
        - [2^4, 16, 8, 24]
        - [4^3, 64, 12, 81]
        - [sqrt(100) - 13, -3, 3, 37]
