# For dyslexic readers: soft dark ink on cream, larger text, no small print, and one plain font whose b, d, p and q differ.
colours: {page: "#fbf3d9", wall: "#2b2b33", title: "#2b2b33", route: "#1d4f91"}
font: Andika
heading_font: Andika
font_size: 14pt
wall: 0.8mm
stamp: no
