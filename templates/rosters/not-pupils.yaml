# What shows that a row of a class list is no pupil. Case, accents, spaces and signs do not count.

roles: [teacher, co-teacher, substitute, aide, assistant, teaching assistant, TA, staff, faculty, professor, lecturer,
  instructor, designer, observer, proctor, counselor, principal, administrator, districtAdministrator,
  siteAdministrator, systemAdministrator, guardian, parent, relative, student_other, profesor, profesora, Lehrer,
  Lehrerin, Lehrkraft]
statuses: [tobedeleted, deleted, inactive, withdrawn, Anulada, Trasladada, Trasladado, Baja, Baja de oficio]

# In place of a name. Figures may follow.
names: [Points Possible, Points, Date, Class average, "Student, Test", Test Student, Total, Males, Females, Created On,
  Puntos, Fecha, Promedio de la clase]
name_parts: [PreviewUser]  # Blackboard adds it to the teacher's surname
# In a row that has no name.
cells: [Manual Posting, Manual Posting (scores hidden from instructors), Muted]
# Google Classroom's spreadsheet has no headings for the names, which follow this row.
last_before_names: [Class average, Promedio de la clase]
