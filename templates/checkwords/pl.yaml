# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  dąb dom jeż kos kot las lew lis lód mak miś noc paw sad sen ser sok sól ule auto buty cyrk dach igła koło
  kret łąka lala lato liść lody miód most mysz okno piec pies róża ryba smok sowa staw stół tort wilk woda żaba zima
  zupa arbuz bajka balon banan chleb domek dynia fotel kakao konik kotek kubek kwiat lalka lampa lizak łódka łyżka
  masło miska mleko morze motyl narty obraz ogród owoce panda piłka pióro plaża pokój radio robot rower rybka rzeka
  sanki sarna serek śnieg sosna sroka tęcza torba trawa wiatr wózek żabka zamek zebra zegar ananas babcia bocian
  brzoza budzik chmura chomik ciasto cukier czapka delfin deszcz drzewo jabłko jesień jeżyna kaczka klocek klocki
  koniki koszyk kredka kredki królik listek malina mrówka orzech papuga piasek piesek placek plecak płotek pociąg
  śliwka słońce statek szkoła wiosna zeszyt żyrafa autobus balonik bębenek borówka chmurka choinka ciastka ciastko
  cytryna drabina drzewko dziadek dzwonek gałązka gruszka gwiazda kalosze kanapka kanapki kapusta kokarda książka
  księżyc kuchnia kwiatek latarka łopatka makaron malinka marchew motylek ogródek orzechy parasol piernik prezent
  rakieta rodzina rogalik rowerek sałatka samolot traktor tulipan wakacje wiatrak zegarek baloniki cukierek cukierki
  cytrynka deszczyk dinozaur gwiazdka jabłonka jaskółka kalafior kamyczek kapelusz krokodyl królewna kropelka
  laleczka latawiec lusterko łyżeczka ogrodnik orzeszek parasole pieczywo piłeczka piosenka piosenki poduszka
  poduszki podwórko poziomka poziomki prezenty pszczoła rogaliki samochód saneczki serwetka skakanka sukienka
  sweterek świeczka świetlik talerzyk tulipany urodziny wiaderka wiaderko zajączek ziemniak biedronka biedronki
  czekolada czereśnia czereśnie dinozaury gąsienica herbatnik hulajnoga jabłuszko kaczuszka kaczuszki kalendarz
  koniczyna koszyczek kukurydza lemoniada marchewka parasolka parasolki porzeczka porzeczki pszczółka samochody
  serduszko skarpetka skarpetki słoneczko śniadanie śnieżynka śnieżynki stokrotka stokrotki świetliki układanka
  układanki wiewiórka wiewiórki winogrona wycieczka wycieczki wycinanka wycinanki zwierzęta chusteczka chusteczki
  ciasteczka ciasteczko czekoladka czekoladki drożdżówka drożdżówki dzwoneczek gruszeczka grzechotka grzechotki
  helikopter jednorożce jednorożec kanapeczki książeczka książeczki kurczaczek kurczaczki kwiatuszek kwiatuszki
  lokomotywa lokomotywy mandarynka mandarynki niedźwiedź pierniczek pierniczki plastelina rękawiczka rękawiczki
  rzodkiewka słonecznik wiatraczek wiatraczki zwierzątka zwierzątko brzoskwinia cukiereczek gwiazdeczka helikoptery
  krasnoludek księżniczka piaskownica poduszeczka przedszkole samochodzik słoneczniki zjeżdżalnia
older: >
  bór buk cel gol jon mur oda rok ton tor wir żar atom brąz cedr chór echo fala film flet glob golf góry judo kino
  klif kort lawa mapa mecz molo neon nuta oaza obój opal port prąd rafa rejs rytm step tama wzór akord antyk arena
  atlas balet basen biegi burza delta fauna fiord flora forma grota harfa hokej hotel jacht kajak kolej laser magma
  medal metal metro miedź motor obieg ocean opera pałac radar scena skała sonda sport szlak tenis trasa tunel wieża
  wydma wyspa żagle zorza antena balkon biegun chemia dolina gejzer granit kamera kanion klimat kometa komety kompas
  kopuła kosmos krater laguna lawina liczba magnes marmur meteor muzeum muzyka natura ołówek orbita pejzaż plener
  podróż ratusz regaty równik rzeźba silnik sygnał szczyt sztuka taniec tundra wulkan zatoka algebra bateria budowla
  cyrkiel diament dżungla ekspres element energia forteca fregata galeria gwiazdy hamulec jezioro kaskada klarnet
  kolejka koncert krawędź magnesy maraton melodia minerał mozaika osiedle planeta planety półkula program projekt
  promień pryzmat rysunek sawanna stadion światło tornado trójkąt turbina turniej turysta wahadło wiadukt wulkany
  wyprawa żeglarz akordeon akwedukt algorytm astronom atletyka barometr biologia biosfera botanika bursztyn dyrygent
  ekologia elektron festiwal fontanna fotograf geologia historia inżynier jaskinia kilometr komputer korytarz
  kryształ labirynt latarnia latarnie lodowiec lornetka lotnisko meteoryt mgławica mikrofon minerały muzykant
  obiektyw odkrywca panorama perkusja peryskop piramida pływanie południk półwysep przyroda przystań pustynia
  rezerwat równanie saksofon satelita satelity skrzypce spektakl średnica strumień symetria symfonia szmaragd
  technika wędrówka wiatraki wieżowce wodospad wybrzeże wysokość żaglowce żaglówka zjawisko architekt atmosfera
  badminton ciśnienie dekoracja ekosystem elektryka fortepian galaktyka generator geografia geometria kilometry
  kolarstwo kontrabas kontynent krajobraz lodowisko magnetyzm mechanika mikrofony mikroskop nawigacja odległość
  olimpiada orkiestra orkiestry podróżnik prostokąt przekątna reflektor równowaga siatkówka stalagmit szybowiec
  termometr turystyka widnokrąg wieżowiec wodospady wynalazca wynalazek wynalazki zaćmienie żaglowiec archipelag
  architekci astronauta astronomia autostrada biblioteka cząsteczka ekosystemy ekspedycja ekspedycje fotografia
  gimnastyka grawitacja instrument kalkulator kompozytor kontynenty koszykówka krajobrazy literatura matematyka
  metropolia miasteczko mikroskopy obserwacja obserwacje obserwator orientacja paralotnia planetoida prostokąty
  przestrzeń reflektory spadochron termometry żeglarstwo ciekawostka eksperyment elektrownia informatyka kartografia
  konstelacja łyżwiarstwo narciarstwo planetarium technologia temperatura temperatury uniwersytet wszechświat
  architektura gwiazdozbiór
