# Picture mazes: each page has a hero, a goal and a story.
# Build it with: mazepress build FILE. Print at 100%, not "Fit to page".
version: 2
theme: animals          # or sea, space, dinosaurs, farm, vehicles, fairy-tale, spring, summer, autumn, winter
colour: no              # yes for a colour printer
paper: letter           # or a4
seed: {seed}            # any word or number; another seed gives other mazes and stories
pages: 6
answers_per_page: 6
