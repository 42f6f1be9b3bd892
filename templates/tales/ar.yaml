# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "هيا يا {nickname}!"
  - "{nickname} {place}"
  - "يوم رائع مع {nickname}"
  - "مغامرة {nickname}"
  - "{nickname} و{goal}"
  - "من هنا يا {nickname}!"
  - "مرحبًا يا {nickname}!"
  - "إلى الأمام يا {nickname}!"
  - "{nickname} في رحلة استكشاف"
  - "إلى أين يا {nickname}؟"
  - "انطلق مع {nickname}!"
  - "رحلة {nickname} الكبرى"
  - "بالتوفيق يا {nickname}!"
  - "نحن معك يا {nickname}!"
  - "{nickname} في المتاهة"
  - "أي طريق يا {nickname}؟"
  - "حكاية {nickname}"
  - "جولة مع {nickname}"
  - "{nickname} واللغز الكبير"
  - "هيا بنا يا {nickname}!"
  - "رحلة سعيدة يا {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "يوم رائع مع {hero_object}"
  - "{hero} في رحلة استكشاف"
  - "هيا نساعد {hero_object}!"
  - "{hero} واللغز الكبير"
  - "انطلق مع {hero_object}!"
  - "{hero} و{goal}"
  - "جولة مع {hero_object}"
  - "{hero} والطريق المتعرج"
  - "اتبع {hero_object}!"
  - "حكاية {hero_object}"
  - "رحلة {hero_object}"
  - "مغامرة {hero_object}"
  - "تحية إلى {hero_object}!"
  - "{hero} في المتاهة"
goal_titles:
  - "كيف نصل إلى {goal_object}؟"
  - "خطوة خطوة نحو {goal_object}"
  - "هيا إلى {goal_object}!"
  - "الطريق إلى {goal_object}"
  - "رحلة إلى {goal_object}"
  - "من يصل إلى {goal_object}؟"
  - "المحطة التالية: {goal}"
  - "انطلق نحو {goal_object}!"
place_titles:
  - "مغامرة {place}"
  - "متاهة {place}"
  - "يوم {place}"
  - "طرق متعرجة {place}"
  - "لغز {place}"
  - "جولة {place}"
  - "مرح {place}"
  - "اكتشاف {place}"
  - "لف ودوران {place}"
  - "رحلة ممتعة {place}"
plain_titles:
  - "اعثر على الطريق"
  - "إلى أين الآن؟"
  - "لف ودوران"
  - "الطريق الطويل"
  - "استعد، انطلق!"
  - "هيا بنا!"
  - "درب متعرج"
  - "اتبع الأثر"
  - "يمينًا أم يسارًا؟"
  - "خطوة خطوة"
  - "فكّر ثم تقدّم"
  - "يا له من لغز!"

name_sentences:
  - "انطلق مع {hero_object} {nickname} إلى {goal_object}!"
  - "{hero} {nickname} بحاجة إليك للوصول إلى {goal_object}!"
  - "{hero} {nickname} في الطريق إلى {goal_object}. هيا نساعد!"
  - "اذهب مع {hero_object} {nickname} إلى {goal_object}."
  - "{hero} {nickname} في رحلة إلى {goal_object}. أين الطريق؟"
  - "هل تستطيع الوصول مع {hero_object} {nickname} إلى {goal_object}؟"
  - "ابحث مع {hero_object} {nickname} عن طريق إلى {goal_object}."
  - "هيا مع {hero_object} {nickname} إلى {goal_object}!"
sentences:
  - "ساعد {hero_object} على إيجاد {goal_object}."
  - "أوصل {hero_object} إلى {goal_object}."
  - "أرشد {hero_object} إلى {goal_object}."
  - "هل تستطيع أن توصل {hero_object} إلى {goal_object}؟"
  - "{hero} بحاجة إليك للوصول إلى {goal_object}!"
  - "ساعد {hero_object} على الوصول إلى {goal_object}."
  - "رافق {hero_object} في الطريق إلى {goal_object}."
plain_sentences:
  - "هل تساعد {hero_object} على عبور المتاهة؟"
  - "هل تجد الطريق إلى {goal_object}؟"
  - "هل تجد الطريق عبر المتاهة؟"
warnings:
  - "احذر {hazard_object}!"
  - "ابتعد عن {hazard_object}!"
  - "لا تقترب من {hazard_object}!"
  - "انتبه! لا تلمس {hazard_object}!"
questions:
  - "هل ترى {spot_object}؟"
  - "هل تلمح {spot_object} في الصورة؟"
  - "هل تستطيع أن تشير إلى {spot_object}؟"
  - "انظر جيدًا! هل ترى {spot_object}؟"

names: {alien: زيزو, ankylosaurus: صخر, ant: نونة, astronaut: سامي, baby-alien: ميمو, baby-chick: صوصو,
  baby-dinosaur: دودو, baby-unicorn: نجم, badger: غندور, basketball-player: باسل, bear: دبّوس, beaver: قيس, beetle: خوخة,
  bird: زقزوق, black-cat: ليلى, bug: يارا, builder: بدر, bulldozer: قوية, bus: حنان, butterfly: زهرة, camel: جميل,
  cat: بسبوسة, cement-mixer: دوّارة, chicken: كوكا, cow: حلوة, crab: سرور, crane-truck: عالية, cricket: نطّاط,
  cyclist: ريم, deer: ريّان, diver: غسان, dog: بندق, dolphin: دليل, dragon: لهب, dragonfly: يزن, duck: بطبوطة,
  dump-truck: رملة, elephant: فلفل, elf: قاسم, ewe: غيث, excavator: حفّورة, explorer: سلمى, fairy: جنى, farmer: صالح,
  fire-engine: نجدة, fish: سمسمة, flamingo: وردي, footballer: فرح, forklift: رفيف, fox: ثامر, frog: ضياء,
  furry-monster: منفوش, genie: مرجان, ghost: شادي, gingerbread-man: سكّر, giraffe: زينة, goat: عبلة, gorilla: غالية,
  hedgehog: شوكت, helicopter: مروة, honeybee: عسولة, horse: برق, ice-skater: ثريا, knight: فراس, lady-beetle: نقطة,
  lion: ليث, lizard: سوسن, locomotive: توتو, lovebird: حبّوب, mage: حكيم, mammoth: مأمون, mermaid: لؤلؤة, miner: منصور,
  mole: خالد, monkey: ميمون, moon-buggy: قمر, mouse: فرفور, mummy: ميمي, octopus: خليل, old-woman: أمينة, otter: ماهر,
  owl: بسمة, panda: بوبو, parasaurolophus: بارو, parrot: بهلول, pegasus: سحاب, penguin: بسام, pig: كوكو, pirate: رعد,
  pirate-captain: ربيع, pirate-cat: مشمش, pirate-cook: زعتر, pirate-girl: درّة, pirate-monkey: مانجو, plesiosaur: بحر,
  polar-bear: ثلج, prince: أنس, princess: دانة, pterodactyl: طلال, rabbit: أرنوب, racing-car: سريعة, reindeer: رامي,
  road-roller: مها, robot: بيبو, rower: رنا, runner: عدنان, sauropod: برهوم, seagull: نادر, seahorse: حسون, seal: فلة,
  skateboarder: زياد, skeleton: عصام, skier: سيف, small-airplane: نسمة, snail: حمودة, snowman-without-snow: ثلّوج,
  space-cat: نجمة, space-dog: شهاب, spinosaurus: سبينو, squirrel: سمسم, stegosaurus: ستيغو, submarine: غادة, swan: بيضاء,
  t-rex: تيرو, teddy-bear: بسبوس, tennis-player: تالا, tiger: نمّور, toucan: طارق, tractor: جابر, triceratops: تيتو,
  tropical-fish: لولو, tugboat: زاهر, turtle: سلوى, unicorn: سراج, vampire: مازن, velociraptor: سهم, whale: حاتم,
  wheelchair-racer: وليد, witch: سحر, worm: دودي, zebra: زاكي}

places:
  beach: على الشاطئ
  building-site: في موقع البناء
  burrow: تحت الأرض
  castle: في القلعة
  cave: في الكهف
  desert: في الصحراء
  farm: في المزرعة
  forest: في الغابة
  garden: في الحديقة
  grotto: في الأعماق
  island: في الجزيرة
  jungle: في الأدغال
  mine: في المنجم
  moon: على سطح القمر
  ocean: في البحر
  racetrack: في المضمار
  railway: على سكة الحديد
  reef: بين الشعاب المرجانية
  river: في النهر
  ruins: بين الأطلال
  ship: في السفينة
  sky: بين الغيوم
  slopes: وسط الثلوج
  snow: على الجليد
  space: في الفضاء
  starbase: في القاعدة الفضائية
  sweets: في أرض الحلوى
  town: في المدينة
  volcano: بين البراكين

scenes:
  beach: [يوم عند البحر, رمل وحصى, أقدام على الرمال, "هيا إلى الشاطئ!"]
  building-site: [طوبة فوق طوبة, عمل ونشاط, ورشة البناء, "انتبه للجدران!"]
  burrow: [الجحر المتعرج, نحفر ونحفر, أنفاق في كل مكان, النفق السري]
  castle: [خلف أسوار القلعة, الممر السري, قاعات وساحات, المتاهة الحجرية]
  cave: ["هيا إلى الكهف!", صدى الصوت, في قلب الصخر, الكهف المتعرج]
  desert: [عبر الصحراء, المتاهة الرملية, حر وغبار, الوادي الصخري]
  farm: [متاهة القش, حول المزرعة, وقت الحصاد, بين أكوام القش]
  forest: ["هيا إلى الغابة!", درب الغابة, بين الأشجار, سر الغابة]
  garden: [المتاهة الخضراء, حول الحديقة, خلف الشجيرات, ممر الحديقة]
  grotto: [المغارة الخفية, "إلى الأعماق!", غوص عميق, فقاعات في الأعماق]
  island: [مغامرة الجزيرة, "ها هي اليابسة!", الجزيرة السرية, دروب في الرمال]
  jungle: [في قلب الأدغال, بين الأوراق, درب الأدغال, حفيف الأشجار]
  mine: [المنجم القديم, ممرات وأنفاق, "هيا إلى المنجم!", السرداب السري]
  moon: [نزهة على القمر, "انتبه للحفر!", خطوة صغيرة, غبار القمر]
  ocean: [عبر المحيط, فوق الأمواج, البحر الأزرق الواسع, رحلة بحرية طويلة]
  racetrack: ["إلى خط البداية!", عند المنعطف, دورة في المضمار, بأقصى سرعة]
  railway: ["هيا نركب القطار!", "توت، توت!", على السكة الصحيحة, رحلة بالقطار]
  reef: [متاهة المرجان, تحت الماء, "هيا نسبح!", حول الشعاب]
  river: [النهر المتعرج, مع التيار, على طول النهر, خرير الماء]
  ruins: [حول الأطلال القديمة, الأطلال الخضراء, أسرار الحجارة, المدينة المنسية]
  ship: [في قلب السفينة, السفينة الخشبية الكبيرة, "هيا نبحر!", من طابق إلى طابق]
  sky: [فوق السحاب, نطير عاليًا, متاهة الغيوم, في أعالي السماء]
  slopes: [عبر الثلوج, الجبل الأبيض, "هيا نتزلج!", آثار على الثلج]
  snow: [متاهة الجليد, تزحلق ومرح, "ما أشد البرد!", جدران من جليد]
  space: ["إلى الفضاء!", بين النجوم, عبر المجرة, بعيدًا عن البيت]
  starbase: [القاعدة الفضائية, كوكب بعيد, المهمة السرية, "أهلًا بك في القاعدة!"]
  sweets: [أرض الحلوى, سكر وألوان, لغز لذيذ, "ما أحلى الحلوى!"]
  town: [عبر المدينة, جولة في المدينة, الشوارع المزدحمة, من شارع إلى شارع]
  volcano: ["احذر الحمم!", "ما أشد الحر!", وادي النار, هدير البركان]

themes:
  animals: [في عالم الحيوان, نزهة في البرية, "من القادم؟", مرح الحيوانات]
  autumn: [نزهة الخريف, يوم ذهبي, خشخشة الأوراق, "البس معطفك!"]
  bugs: [درب الحشرات, الرحالة الصغير, صغير لكنه قوي, عالم صغير جدًا]
  building-sites: [لدينا مهمة, "هيا نبني!", "أفسحوا الطريق!", حان وقت العمل]
  christmas: ["عيد ميلاد مجيد!", فرحة العيد, سحر الميلاد, أمنية العيد, رنين الأجراس]
  dinosaurs: [خطوات تهز الأرض, منذ ملايين السنين, لغز من الزمن البعيد, في أرض الديناصورات, زمن الديناصورات,
    العالم المفقود]
  easter: ["فصح سعيد!", مفاجأة الفصح, "جاء الفصح!", صباح العيد]
  fairy-tale: [كان يا ما كان, نهاية سعيدة, في دنيا الحكايات, في بلاد بعيدة]
  farm: ["أهلًا بك في الريف!", يوم في الريف, أعمال المزرعة, في الهواء الطلق]
  halloween: ["خدعة أم حلوى؟", "من هناك؟", "هالوين سعيد!", تعويذة سحرية, نزهة مخيفة]
  jungle: [رحلة سفاري, نداء البرية, مغامرة في البراري, الرحلة الكبرى]
  pirates: ["ارفعوا الأشرعة!", "مرحبًا يا بحارة!", "هيا يا قراصنة!", مغامرة القراصنة, "إلى الأمام يا رفاق!"]
  sea: [مغامرة بحرية, "ما أجمل البحر!", أسرار البحر, موجة بعد موجة]
  space: ["ثلاثة، اثنان، واحد!", عالم آخر, مغامرة فضائية, نداء من الأرض]
  sport: ["نحو الذهب!", "هيا إلى الرياضة!", وقت التدريب, "يا لك من بطل!"]
  spring: [جاء الربيع, صباح ربيعي, كل شيء ينمو, الدنيا خضراء]
  summer: [عطلة الصيف, مرح تحت الشمس, يوم جميل, "جاء الصيف!"]
  unicorns: [لمسة سحر, تمنَّ أمنية, بريق ولمعان, الطريق المسحور, يوم ساحر]
  valentines-day: [أنت في قلبي, مع حبي, أعز الأصدقاء, مفاجأة حلوة]
  vehicles: [على الطريق, "هيا ننطلق!", سفر طويل, "هل وصلنا؟"]
  winter: [نزهة الشتاء, مرح في البرد, جاء الشتاء, يوم بارد]
