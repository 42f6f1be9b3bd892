# A template: the defaults that every pack of one school shares.
template: worksheet
author: Example Primary School
paper: a4
margin: 15mm
answers_per_page: 4
