# For a 16:9 screen, with each key on the page after its maze.
paper: 320x180mm
margin: 7mm
answers: next_page
font_size: 14pt
wall: 1mm
entrance: sides
name_line: no
stamp: no
page_numbers: no
