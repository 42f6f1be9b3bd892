# These are spelling lists by pattern, in three stages: 1 is for ages 4 to 6, 2 for ages 6 to 7, and 3 for ages 7 to 11.
# Each has eight words, commonest first, which are spelt the same in Britain and America.
# Under "instead" are spellings that a child might write in place of the pattern's first occurrence in a word. A split
# pattern loses its e as well, so that cake with ai gives caik. Under "real" are the real words that result, which must
# never be marked as misspellings. Model-labelled.
ck: {stage: 1, words: [back, black, duck, sock, kick, rock, neck, clock],
  instead: [k, c, cc], real: [sok, roc]}
ll: {stage: 1, words: [will, well, tell, bell, hill, doll, fill, shell],
  instead: [l, le, lle], real: [wile, tel, tele, bel, belle, dol, dole, fil, file]}
ss: {stage: 1, words: [miss, less, dress, kiss, mess, cross, press, hiss],
  instead: [s, se, ce], real: [mis, mise, mice, les, pres, his]}
ff: {stage: 1, words: [off, stuff, puff, cliff, sniff, stiff, cuff, fluff],
  instead: [f, ph, fe], real: [of]}
sh: {stage: 1, words: [she, fish, shop, ship, wish, shut, shell, brush],
  instead: [ch, s, ssh], real: [chop, sop, chip, sip, wich, sell]}
ch: {stage: 1, words: [much, such, lunch, chip, chin, rich, chop, chick],
  instead: [tch, c, cch], real: [mutch, cop]}
th: {stage: 1, words: [with, think, thing, thank, bath, thin, thick, moth],
  instead: [f, t, tth], real: [wit, fink, ting, fank, tank, bat, fin, tin, tick, mot]}
ng: {stage: 1, words: [long, thing, king, sing, song, ring, wing, swing],
  instead: [n, ngg, nng], real: [thin, kin, sin, son, win]}
nk: {stage: 1, words: [think, thank, drink, pink, bank, sink, trunk, wink],
  instead: [nc, nck, ngk], real: [banc]}
ai: {stage: 1, words: [rain, wait, train, tail, paint, sail, chain, snail],
  instead: [ay, a, ei], real: [ran, rein, wat, pant, sal]}
ee: {stage: 1, words: [see, tree, green, keep, sleep, feet, sheep, queen],
  instead: [ea, e, ie], real: [sea, feat]}
igh: {stage: 1, words: [night, right, light, high, might, bright, sight, flight],
  instead: [ie, y, i], real: [nit, lit, hie, hi, brit, sit, flit]}
oa: {stage: 1, words: [road, boat, coat, goat, soap, toast, float, toad],
  instead: [ow, o, oe], real: [rod, bot, cot, got, sop, tod, toed]}
oo: {stage: 1, words: [food, soon, room, moon, zoo, pool, spoon, boot],
  instead: [ew, ue, u], real: [fud, sewn, sun, rum, mun, pul, spun, but]}
ar: {stage: 1, words: [car, far, hard, dark, star, farm, garden, shark],
  instead: [a, ah, arr], real: [carr, fa, fah, had, dak]}
or: {stage: 1, words: [for, morning, short, horse, storm, north, sport, corn],
  instead: [aw, au, oar, ore], real: [fore, hawse, hoarse]}
ur: {stage: 1, words: [turn, hurt, burn, fur, purple, nurse, curl, surf],
  instead: [er, ir, ear], real: [tern, heart, fer, fir, fear, serf]}
ow: {stage: 1, words: [now, how, down, town, brown, cow, owl, clown],
  instead: [ou, ough, aow], real: [hough, cough]}
oi: {stage: 1, words: [point, join, noise, oil, coin, soil, boil, spoil],
  instead: [oy, oye, oiy], real: []}
ay: {stage: 2, words: [day, say, way, play, may, away, stay, tray],
  instead: [ai, a, ey], real: [da, wey, mai, ma, trey]}
ea: {stage: 2, words: [eat, each, sea, read, team, clean, dream, leaf],
  instead: [ee, e, ie], real: [see, reed, red, teem, lief]}
a-e: {stage: 2, words: [make, came, name, take, same, cake, late, snake],
  instead: [ai, ay, a], real: [cam, lat]}
i-e: {stage: 2, words: [like, time, five, ride, bike, smile, kite, slide],
  instead: [igh, ie, y, i], real: [rid, kit, slid]}
o-e: {stage: 2, words: [home, those, hope, nose, stone, bone, rope, joke],
  instead: [oa, ow, o], real: [hop, nos, bon]}
oy: {stage: 2, words: [boy, toy, enjoy, joy, royal, loyal, annoy, oyster],
  instead: [oi, oye, oiy], real: []}
ir: {stage: 2, words: [first, girl, bird, third, shirt, birthday, dirt, skirt],
  instead: [er, ur, ear], real: [beard]}
aw: {stage: 2, words: [saw, draw, paw, straw, claw, crawl, yawn, lawn],
  instead: [or, au, augh], real: []}
ew: {stage: 2, words: [new, grew, flew, drew, blew, threw, chew, crew],
  instead: [oo, ue, u], real: [nu, grue, flue, flu, blue, thru, choo, cru]}
wh: {stage: 2, words: [when, what, which, where, why, white, wheel, whale],
  instead: [w, hw, ww], real: [wen, wat, wich, were, wale]}
ph: {stage: 2, words: [phone, photo, elephant, dolphin, alphabet, graph, trophy, nephew],
  instead: [f, ff, gh], real: [foto]}
tch: {stage: 2, words: [watch, catch, match, kitchen, fetch, patch, stretch, scratch],
  instead: [ch, cch, tsh], real: [mach]}
dge: {stage: 2, words: [edge, bridge, judge, badge, hedge, fridge, dodge, fudge],
  instead: [j, ge, dj], real: [doge]}
kn: {stage: 2, words: [know, knew, knee, knock, knife, knot, knight, knit],
  instead: [n, gn, nn], real: [now, new, nee, nock, not, night, nit]}
wr: {stage: 2, words: [write, wrong, wrote, wrap, wrist, wreck, wriggle, wren],
  instead: [r, rh, rr], real: [rite, rote, rap, reck]}
le: {stage: 2, words: [table, apple, middle, bottle, uncle, purple, candle, puzzle],
  instead: [el, al, ul, il], real: [appel, appal]}
tion: {stage: 3, words: [action, station, nation, section, direction, position, fiction, invention],
  instead: [shun, sion, cian, shon], real: []}
sion: {stage: 3, words: [television, decision, vision, division, occasion, explosion, confusion, invasion],
  instead: [shun, tion, zhun, sian], real: []}
cian: {stage: 3, words: [musician, magician, electrician, politician, optician, mathematician, technician, beautician],
  instead: [tion, sion, shun], real: []}
ture: {stage: 3, words: [picture, future, nature, adventure, creature, mixture, capture, furniture],
  instead: [cher, chur, tcher], real: []}
sure: {stage: 3, words: [measure, pleasure, treasure, leisure, exposure, closure, enclosure, composure],
  instead: [zher, sher, zure], real: []}
ous: {stage: 3, words: [famous, nervous, dangerous, enormous, jealous, generous, poisonous, fabulous],
  instead: [us, ess, ious], real: []}
cious: {stage: 3, words: [delicious, precious, suspicious, conscious, spacious, gracious, ferocious, vicious],
  instead: [tious, shus, shous], real: []}
ough: {stage: 3, words: [thought, brought, bought, fought, ought, sought, thoughtful, thoughtless],
  instead: [or, aw, augh], real: [fort, ort, aught, sort]}
mb: {stage: 3, words: [climb, thumb, lamb, comb, crumb, limb, numb, plumber],
  instead: [m, mm, mn], real: [lam, com, comm, lim, limn]}
able: {stage: 3, words: [comfortable, valuable, reasonable, suitable, reliable, enjoyable, adorable, washable],
  instead: [ible, abel, uble], real: []}
ible: {stage: 3, words: [possible, terrible, horrible, visible, sensible, responsible, incredible, flexible],
  instead: [able, ibel, uble], real: []}
eigh: {stage: 3, words: [eight, weight, eighteen, eighty, weigh, sleigh, freight, neigh],
  instead: [ay, ai, a, ey], real: [ait, at, wait, wat, way, wey, slay, sley, frat, nay]}
