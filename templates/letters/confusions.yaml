# Letters that children take for each other, by their look or by their sound.
look: [b d p q, m n w, n u h r, i j l t, f t, a o e c, g q y j, v w y u, s z, k x h,
  β δ θ, ν υ γ, ζ ξ, п н и л, ш щ ц, б в ь, з э е,
  ב כ נ, ד ר ך ו, ה ח ת, ס ם ט, ו ז ן י, ג נ, ע צ,
  ب ت ث ن ي, ج ح خ, د ذ ر ز, س ش, ص ض, ط ظ, ع غ, ف ق,
  ぬ め, ね れ わ, る ろ, さ ち き, は ほ, シ ツ, ソ ン]
sound: [a e i o u, i y, c k q, c s z, g j, f v, b p, d t, g k, m n,
  a á à â ã ä ą, e é è ê ę, i í ì, o ó ò ô õ ö, u ú ù ü ó, n ñ ń, c ç ć, s ç ś, z ź ż, l ł,
  ch c, dd d th, ff f ph, ll l, rh r, ng n, sh s ch, th t f,
  η ι υ, ο ω, а о, е и, б п, д т, г к, ж ш, з с, в ф,
  א ע ה, ט ת, כ ק ח, ס ש, ב ו, س ص, ت ط, د ض, ك ق, ذ ز ظ, ه ح]
