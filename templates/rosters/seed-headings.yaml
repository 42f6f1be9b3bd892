# The columns that a pupil's seed is made from. Printed mazes depend on these lists, so they are frozen.
whole: [name, names, nameofpupil, nameofstudent, nameofchild, fullname, pupil, pupils, pupilname, pupilsname,
  pupilnames, student, students, studentname, studentsname, studentnames, studentfullname, child, children, childname,
  childsname, learner, learnername, displayname, nombre, nombrecompleto, alumno, alumna, nom, nomcomplet, élève,
  schüler, schülerin, nome, nomecompleto, aluno, alunno, naam, leerling, imięinazwisko, uczeń, الاسم]
first: [first, firstname, firstnames, forename, forenames, givenname, studentfirstname, preferredforename,
  legalforename, prénom, prenom, vorname, voornaam, imię, imie]
particle: [tussenvoegsel]
last: [last, lastname, surname, familyname, studentlastname, preferredsurname, legalsurname, apellido, apellidos,
  nomdefamille, nachname, familienname, sobrenome, apelido, cognome, achternaam, nazwisko]
id: [id, studentid, pupilid, learnerid, studentnumber, pupilnumber, admissionnumber]
