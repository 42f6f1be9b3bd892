seed: reference
theme: animals
answers: none
