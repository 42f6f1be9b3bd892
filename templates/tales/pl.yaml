# Model-written, and not checked by a native speaker. en.yaml explains this file.

hero_titles:
  - "{hero} {place}"
  - "{hero} ma swój wielki dzień"
  - "{hero} zwiedza świat"
  - "Dokąd zmierza {hero}?"
  - "{hero} szuka drogi"
  - "{hero} rusza w drogę"
  - "{hero} i {goal}"
  - "{hero} się nie poddaje"
  - "Oto {hero}!"
  - "Dogoń {hero_object}!"
  - "{hero} na tropie"
  - "Którędy ruszy {hero}?"
  - "{hero} i wielka zagadka"
  - "{hero} ma plan"
  - "{hero} coraz bliżej celu"
  - "{hero} w podróży"
  - "Przygoda czeka na {hero_object}"
goal_titles:
  - "Gdzie jest {goal}?"
  - "Znajdź {goal_object}!"
  - "{goal} już czeka!"
  - "Nasz cel to {goal}"
  - "{goal} na końcu drogi"
  - "Kto znajdzie {goal_object}?"
  - "Następny przystanek: {goal}"
  - "{goal} tuż-tuż!"
place_titles:
  - "Przygoda {place}"
  - "Labirynt {place}"
  - "Dzień {place}"
  - "Kręte drogi {place}"
  - "Zagadka {place}"
  - "Poszukiwania {place}"
  - "Niespodzianka {place}"
  - "Łamigłówka {place}"
  - "Wyścig {place}"
  - "Wielkie odkrycie {place}"
plain_titles:
  - "Znajdź drogę"
  - "Którędy teraz?"
  - "Zakręt za zakrętem"
  - "Okrężną drogą"
  - "Do biegu, gotowi, start!"
  - "Już blisko!"
  - "Kręta ścieżka"
  - "Na tropie"
  - "W lewo czy w prawo?"
  - "Krok po kroku"
  - "Po nitce do kłębka"
  - "Ale łamigłówka!"

sentences:
  - "{hero} chce znaleźć {goal_object}. Narysuj drogę."
  - "Poprowadź {hero_object} przez labirynt i znajdź {goal_object}."
  - "Doprowadź {hero_object} do mety. Tam czeka {goal}."
  - "Czy {hero} znajdzie {goal_object}? Wskaż drogę!"
  - "Gdzie jest {goal}? Zaprowadź tam {hero_object}."
  - "{hero} rusza w drogę. Pomóż odnaleźć {goal_object}."
  - "Na końcu drogi czeka {goal}. Doprowadź tam {hero_object}."
plain_sentences:
  - "{hero} nie zna drogi. Narysuj trasę przez labirynt."
  - "Przejdź przez labirynt i znajdź {goal_object}."
  - "Znajdź drogę przez labirynt."
warnings:
  - "Uważaj na {hazard_object}!"
  - "Omijaj {hazard_object} z daleka!"
  - "Nie wpadnij na {hazard_object}!"
questions:
  - "Czy widzisz {spot_object}?"
  - "Gdzie ukrywa się {spot}?"
  - "Znajdź też {spot_object}."

places:
  beach: na plaży
  building-site: na budowie
  burrow: pod ziemią
  castle: w zamku
  cave: w jaskini
  desert: na pustyni
  farm: na wsi
  forest: w lesie
  garden: w ogrodzie
  grotto: w głębinach
  island: na wyspie
  jungle: w dżungli
  mine: w kopalni
  moon: na Księżycu
  ocean: na morzu
  racetrack: na torze
  railway: na torach
  reef: na rafie
  river: na rzece
  ruins: wśród ruin
  sky: w chmurach
  slopes: na śniegu
  snow: na lodzie
  space: w kosmosie
  starbase: w gwiezdnej bazie
  sweets: w krainie słodyczy
  town: w mieście
  volcano: wśród wulkanów

scenes:
  beach: [Dzień nad morzem, Piasek i kamyki, Boso po piasku, "Chodźmy na plażę!"]
  building-site: [Cegła po cegle, Praca wre, Wielki plac budowy, "Uwaga na mury!"]
  burrow: [Kręta norka, Kopiemy głęboko, Wszędzie tunele, Tajemny tunel]
  castle: [Za murami zamku, Tajemne przejście, Komnaty i dziedzińce, Stare zamczysko]
  cave: [Kryształowa jaskinia, "Hop, hop, echo!", Głęboko w skale, Lśniąca pieczara]
  desert: [Przez pustynię, Piaskowy labirynt, Żar z nieba, Skalny wąwóz]
  farm: [Labirynt ze słomy, Dookoła podwórka, Czas na żniwa, Między belami słomy]
  forest: ["Chodźmy do lasu!", Leśna dróżka, Między drzewami, Tajemnicza polana]
  garden: [Zielony labirynt, Dookoła ogrodu, Za żywopłotem, Ogrodowa alejka]
  grotto: [Ukryta grota, Pod dnem morza, "Dajemy nura!", "Bul, bul, bul!"]
  island: [Wyprawa na wyspę, "Ląd na horyzoncie!", Tajemnicza wyspa, Ścieżki na piasku]
  jungle: [W sercu dżungli, Przez gęstwinę, Szlak przez dżunglę, "Co tak szeleści?"]
  mine: [Stara kopalnia, Szyby i chodniki, Podziemne skarby, Sekretny szyb]
  moon: [Spacer po Księżycu, "Uwaga na kratery!", Jeden mały krok, Księżycowy pył]
  ocean: [Przez ocean, Po falach, Wielkie błękitne morze, Daleki rejs]
  racetrack: ["Na miejsca!", Ostry zakręt, Ostatnie okrążenie, Pełnym pędem]
  railway: ["Proszę wsiadać!", Stuku-puku po szynach, Na właściwym torze, Stacja końcowa]
  reef: [Koralowy labirynt, Pod wodą, "Plusk, plusk!", Dookoła rafy]
  river: [Kręta rzeka, Z prądem, Wzdłuż strumyka, Fale i zakola]
  ruins: [Zaginiona świątynia, Zarośnięte ruiny, Sekrety starych kamieni, Zapomniane miasto]
  sky: [Z głową w chmurach, Wysoki lot, Podniebny labirynt, "Hen, pod niebem"]
  slopes: [Przez zaspy, Śnieżna góra, "Z górki na pazurki!", Ślady na śniegu]
  snow: [Lodowy labirynt, "Ale ślisko!", "Brrr, jak zimno!", Ściany z lodu]
  space: ["Lecimy w kosmos!", Wśród gwiazd, Przez galaktykę, Daleko od domu]
  starbase: [Gwiezdna baza, Odległa planeta, Tajna misja, "Załoga, na stanowiska!"]
  sweets: [Kraina słodyczy, Cukier i lukier, Lepka zagadka, Coś słodkiego]
  town: [Przez miasto, Godziny szczytu, Ruchliwe ulice, Tuż za rogiem]
  volcano: ["Uwaga, lawa!", "Uff, jak gorąco!", Dolina ognia, "Co tak dudni?"]

themes:
  animals: [W świecie zwierząt, Dzika wędrówka, "Czyje to ślady?", Zwierzęce figle]
  autumn: [Jesienny spacer, Złota jesień, "Szur, szur!", "Ubierz się ciepło!"]
  bugs: [Szlakiem robaczków, Maleńki wędrowiec, "Mały, ale dzielny", Pracowite maleństwo]
  building-sites: [Zadanie do wykonania, "Hej, w górę!", "Z drogi!", "Do pracy!"]
  christmas: ["Wesołych świąt!", "Ho, ho, ho!", Wigilijny wieczór, Świąteczne życzenie, "Dzyń, dzyń, dzyń!"]
  dinosaurs: ["Tup, tup, wrrr!", Miliony lat temu, Prehistoryczna zagadka,
    Pędzą dinozaury, Potężny ryk, Zaginiony świat]
  easter: ["Wesołego Alleluja!", Wielkanocna niespodzianka, "Kic, kic, kic!", Wielkanocny poranek]
  fairy-tale: ["Dawno, dawno temu", Długo i szczęśliwie, Trzy życzenia, Za siedmioma górami]
  farm: [Pobudka o świcie, Wiejska przygoda, Praca w gospodarstwie, Ślady w błocie]
  halloween: ["Cukierek albo psikus!", "Buuu!", Godzina duchów, Hokus-pokus, Spacer z dreszczykiem]
  jungle: [Na safari, Zew natury, Dzika przygoda, Wielka ekspedycja]
  pirates: ["Jo-ho-ho!", "Ahoj, przygodo!", "Do stu tysięcy beczek!", Wyprawa po skarb, "Tak jest, kapitanie!"]
  sea: [Morska przygoda, Przypływ i odpływ, Tajemnice morza, Na fali]
  space: ["Trzy, dwa, jeden!", Nie z tej ziemi, Kosmiczna przygoda, "Halo, tu Ziemia!"]
  sport: ["Po złoty medal!", Wielkie zawody, Czas na trening, Mistrzowska forma]
  spring: [Przyszła wiosna, Wiosenny poranek, Wszystko rośnie, Świeżo i zielono]
  summer: ["Wakacje!", Zabawa w słońcu, Wymarzony dzień, Najdłuższy dzień]
  unicorns: [Szczypta magii, Pomyśl życzenie, Błyski i iskierki, Zaczarowana droga, Słodkich snów]
  valentines-day: [Walentynka dla ciebie, Prosto z serca, Najlepsi przyjaciele, Słodka niespodzianka]
  vehicles: ["W drogę!", "Odpalamy silniki!", Długa podróż, "Daleko jeszcze?"]
  winter: [Zimowy spacer, Zimowe harce, "Hu, hu, ha, zima zła!", Mroźny dzień]
