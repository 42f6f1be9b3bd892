seed: 1
sheets:
  - font: Andica
  - font: nowhere.ttf
  - font: ./missing-font.yaml
#> 3:11: error: the font 'Andica' is not installed
#> hint: did you mean 'Andika'?
#> 4:11: error: cannot read the font file 'nowhere.ttf': No such file or directory
#> hint: a path starts from the folder of the file that names it
#> 5:11: error: './missing-font.yaml' is not a font that a PDF can hold
#> hint: use a TrueType (.ttf) or static OpenType (.otf) file with outlines
