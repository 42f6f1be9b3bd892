# Classic: sober pages for adults, with a serif title, a fine frame and no pictures.
# The translations are model-written, and not checked by a native speaker.
colours: {wall: "#1c2833", route: "#922b21", title: "#1c2833"}
cover: "#16343f"
frame: line
heading_font: DejaVu Serif
cell: 7mm
cast:
  heroes: [knight, explorer, mage, princess, prince, pirate-captain, horse, fox, deer, owl]
  goals: [crown, old-key, open-book, treasure-chest, stone-tower, lantern, castle, ring]
scenes: [garden, castle, cave, forest, desert, island]
stories:
  - title:
      en: The courtyard
      ar: الفناء
      de: Der Innenhof
      es: El patio
      fr: La cour
      it: Il cortile
      nl: De binnenplaats
      pl: Dziedziniec
      pt: O pátio
  - shape: circle
    title:
      en: The rotunda
      ar: القاعة المستديرة
      de: Die Rotunde
      es: La rotonda
      fr: La rotonde
      it: La rotonda
      nl: De koepelzaal
      pl: Rotunda
      pt: O salão circular
    plain_title:
      en: The long walk
      ar: الممشى الطويل
      de: Der lange Spaziergang
      es: El largo paseo
      fr: La longue promenade
      it: La lunga passeggiata
      nl: De lange wandeling
      pl: Długi spacer
      pt: O longo passeio
  - shape: hex
    title:
      en: The honeycomb
      ar: قرص العسل
      de: Die Wabe
      es: El panal
      fr: Le rayon de miel
      it: Il favo
      nl: De honingraat
      pl: Plaster miodu
      pt: O favo de mel
    plain_title:
      en: The orchard
      ar: البستان
      de: Der Obstgarten
      es: El huerto
      fr: Le verger
      it: Il frutteto
      nl: De boomgaard
      pl: Sad
      pt: O pomar
  - outline: amphora
    title:
      en: The amphora
      ar: الجرة
      de: Die Amphore
      es: El ánfora
      fr: L’amphore
      it: L’anfora
      nl: De amfora
      pl: Amfora
      pt: A ânfora
    plain_title:
      en: The cellars
      ar: الأقبية
      de: Die Kellergewölbe
      es: Las bodegas
      fr: Les caves
      it: Le cantine
      nl: De kelders
      pl: Piwnice
      pt: As adegas
  - shape: organic
    title:
      en: The old town
      ar: المدينة القديمة
      de: Die Altstadt
      es: El casco antiguo
      fr: La vieille ville
      it: Il borgo antico
      nl: De oude stad
      pl: Stare miasto
      pt: A cidade velha
    plain_title:
      en: The back streets
      ar: الأزقة
      de: Die Gassen
      es: Las callejuelas
      fr: Les ruelles
      it: I vicoli
      nl: De steegjes
      pl: Zaułki
      pt: As vielas
  - outline: diamond
    shape: triangle
    title:
      en: The cut stone
      ar: الجوهرة المصقولة
      de: Der geschliffene Stein
      es: La gema tallada
      fr: La pierre taillée
      it: La gemma sfaccettata
      nl: De geslepen steen
      pl: Szlifowany kamień
      pt: A pedra lapidada
    plain_title:
      en: The quarry
      ar: المحجر
      de: Der Steinbruch
      es: La cantera
      fr: La carrière
      it: La cava
      nl: De steengroeve
      pl: Kamieniołom
      pt: A pedreira
  - title:
      en: The library
      ar: المكتبة
      de: Die Bibliothek
      es: La biblioteca
      fr: La bibliothèque
      it: La biblioteca
      nl: De bibliotheek
      pl: Biblioteka
      pt: A biblioteca
  - outline: shield
    title:
      en: The shield
      ar: الترس
      de: Der Schild
      es: El escudo
      fr: Le bouclier
      it: Lo scudo
      nl: Het schild
      pl: Tarcza
      pt: O escudo
    plain_title:
      en: The secret passage
      ar: الممر السري
      de: Der Geheimgang
      es: El pasadizo secreto
      fr: Le passage secret
      it: Il passaggio segreto
      nl: De geheime gang
      pl: Tajne przejście
      pt: A passagem secreta
  - outline: egg
    shape: organic
    title:
      en: The pebble
      ar: الحصاة
      de: Der Kieselstein
      es: El guijarro
      fr: Le galet
      it: Il ciottolo
      nl: De kiezelsteen
      pl: Otoczak
      pt: O seixo
    plain_title:
      en: The market
      ar: السوق
      de: Der Markt
      es: El mercado
      fr: Le marché
      it: Il mercato
      nl: De markt
      pl: Targ
      pt: O mercado
  - shape: triangle
    title:
      en: The mosaic
      ar: الفسيفساء
      de: Das Mosaik
      es: El mosaico
      fr: La mosaïque
      it: Il mosaico
      nl: Het mozaïek
      pl: Mozaika
      pt: O mosaico
    plain_title:
      en: The museum
      ar: المتحف
      de: Das Museum
      es: El museo
      fr: Le musée
      it: Il museo
      nl: Het museum
      pl: Muzeum
      pt: O museu
  - outline: bell
    title:
      en: The bell tower
      ar: برج الأجراس
      de: Der Glockenturm
      es: El campanario
      fr: Le clocher
      it: Il campanile
      nl: De klokkentoren
      pl: Dzwonnica
      pt: O campanário
    plain_title:
      en: The arcades
      ar: الأروقة
      de: Die Arkaden
      es: Los soportales
      fr: Les arcades
      it: I portici
      nl: De arcaden
      pl: Arkady
      pt: As arcadas
  - outline: hexagon
    shape: hex
    title:
      en: The citadel
      ar: القلعة
      de: Die Zitadelle
      es: La ciudadela
      fr: La citadelle
      it: La cittadella
      nl: De citadel
      pl: Cytadela
      pt: A cidadela
    plain_title:
      en: The palace gardens
      ar: حدائق القصر
      de: Der Schlossgarten
      es: Los jardines del palacio
      fr: Les jardins du palais
      it: I giardini del palazzo
      nl: De paleistuin
      pl: Ogrody pałacowe
      pt: Os jardins do palácio
