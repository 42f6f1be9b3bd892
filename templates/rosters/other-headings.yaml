# Headings that never decide which row of a class list is its header. Case, accents, spaces and signs do not count.
group: [Group, Groups, Group name, Grupo, Groupe, Gruppe, Gruppo, Groep, Grupa, المجموعة]

# Those of a teacher's questions. A heading that starts with one of `wrong` counts too, such as Wrong 2.
question: [Question, Questions, Q, Pregunta, Frage, Aufgabe, Pergunta, Domanda, Vraag, Pytanie, السؤال]
answer: [Answer, Answers, A, Right, Right answer, Correct, Correct answer, Respuesta, Réponse, Antwort, Lösung, Resposta,
  Risposta, Antwoord, Odpowiedź, الإجابة]
wrong: [Wrong, Incorrect, Distractor, Decoy, Faux, Falsch, Errada, Sbagliata, Fout, Błędna, خطأ]
