// Each entry is a place's name, then its other names after "=". The first name is the one shown.

/** Names for whole countries that `Intl.DisplayNames` does not give. */
export const COUNTRY_ALIASES: Record<string, string> = {
  US: "USA,U.S.A,U.S,America,the States,United States of America,stateside,EEUU,EE. UU,EUA,США,米国,アメリカ",
  GB: "UK,U.K,Britain,Great Britain,Großbritannien,Grande-Bretagne",
  AE: "UAE,Emirates,الإمارات",
  SA: "Saudi,KSA,السعودية",
  NZ: "NZ,Aotearoa",
  AU: "Oz",
  KR: "Korea,한국",
  NL: "Holland",
  CZ: "Czech Republic",
  TR: "Turkey",
  HK: "Hong Kong",
  MO: "Macau,Macao",
  MM: "Myanmar,Burma",
  CI: "Ivory Coast",
  CD: "DRC,DR Congo",
  PS: "Palestine",
  BA: "Bosnia",
  TT: "Trinidad",
  PL: "Polsce",
  RU: "России",
  KZ: "Казахстане",
  UA: "Украине",
  DE: "Германии,deutschlandweit,bundesweit",
};

/** Adjectives that name a market before a word for people: "Canadian dads". */
export const NATIONALITIES: Record<string, string> = {
  US: "american",
  CA: "canadian",
  GB: "british|scottish|welsh|brit",
  IE: "irish",
  AU: "australian|aussie",
  NZ: "kiwi",
  DE: "german",
  FR: "french",
  ES: "spanish",
  IT: "italian",
  NL: "dutch",
  SE: "swedish",
  NO: "norwegian",
  DK: "danish",
  FI: "finnish",
  PL: "polish",
  CH: "swiss",
  AT: "austrian",
  BE: "belgian",
  PT: "portuguese",
  BR: "brazilian",
  MX: "mexican",
  IN: "indian",
  JP: "japanese",
  KR: "korean",
  NG: "nigerian",
  KE: "kenyan",
  ZA: "south african",
  PH: "filipino",
  ID: "indonesian",
  SG: "singaporean",
};

export const COUNTRY_GROUPS: Record<string, string> = {
  "North America": "US CA",
  DACH: "DE AT CH",
  Benelux: "BE NL LU",
  Nordics: "SE NO DK FI IS",
  Scandinavia: "SE NO DK",
  Baltics: "EE LV LT",
  Iberia: "ES PT",
  ANZ: "AU NZ",
  UKI: "GB IE",
  GCC: "SA AE QA KW BH OM",
  EU: "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE",
};

/** Areas too loose to turn into a list of countries. */
export const BROAD_AREAS =
  "Europe,Europa,Asia,Southeast Asia,Africa,Latin America,South America,LatAm,Middle East,MENA,EMEA,APAC,worldwide,globally";

/** Regions, and cities that the city list lacks or spells another way. */
export const LOCAL_PLACES: Record<string, string> = {
  US: `Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,
    Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York=NYC=Nueva York=New York City,North Carolina,
    North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming,
    New England,Midwest,Pacific Northwest=PNW,Bay Area,Silicon Valley,SoCal,NorCal,Twin Cities,Long Island,Orange County,Brooklyn,Manhattan,Queens,Bronx,Philadelphia=Philly,Las Vegas=Vegas,St. Louis=St Louis=Saint Louis,Scottsdale,Santa Monica,Palo Alto,Plano,Fort Worth,Dallas=DFW`,
  CA: "Ontario,Quebec,British Columbia,Alberta,Manitoba,Saskatchewan,Nova Scotia,New Brunswick,Newfoundland,Prince Edward Island,Yukon,Mississauga,Brampton",
  GB: "England=Inglaterra=Angleterre,Scotland=Schottland=Escocia=Écosse,Wales,Northern Ireland,London=Londres=Londra,Yorkshire,Cornwall,Devon,Kent,Essex,Surrey,Sussex,Dorset,Somerset,Lancashire,Cumbria,Midlands,Cotswolds,Newcastle,Milton Keynes,Derby,Hull",
  AU: "New South Wales=NSW,Queensland=QLD,Tasmania,Western Australia,South Australia,Gold Coast",
  DE: "Bayern,Bavaria,Baden-Württemberg,Nordrhein-Westfalen=NRW,Hessen,Sachsen,Saxony,Niedersachsen,Thüringen,Brandenburg,Rheinland-Pfalz,Schleswig-Holstein,Saarland,Ruhrgebiet,München,Köln,Nürnberg,Hannover,Düsseldorf=Duesseldorf,Berlino",
  AT: "Wien,Tirol,Tyrol,Steiermark,Kärnten",
  CH: "Genf,Genève,Zürich,Luzern,Lucerne,Ticino",
  FR: "Bretagne,Brittany,Normandie,Normandy,Provence,Île-de-France,Alsace,Occitanie,Côte d'Azur,Nouvelle-Aquitaine,Corse,Parigi",
  ES: "Cataluña=Catalunya,Catalonia,Andalucía,Andalusia,Galicia,País Vasco,Canarias,Canary Islands,Mallorca,Ibiza,Tenerife,Sevilla,Valencia,Córdoba",
  IT: "Roma,Milano,Napoli,Torino,Firenze,Venezia,Genova,Lombardia,Lombardy,Toscana,Tuscany,Sicilia,Sicily,Lazio,Veneto,Piemonte,Puglia,Sardegna,Sardinia",
  PT: "Lisboa,Lissabon,Lisbonne,Algarve",
  BE: "Bruxelles,Brussel,Antwerp,Antwerpen,Ghent,Flanders,Vlaanderen,Wallonie",
  NL: "Den Haag,Randstad",
  DK: "Copenhagen,Kopenhagen,Aarhus",
  SE: "Gothenburg",
  PL: "Warszawa=Warszawie,Krakow=Krakowie",
  CZ: "Praha,Prag",
  GR: "Crete",
  UA: "Kyiv,Київ=Києві",
  RU: "Москва=Москве,Санкт-Петербург",
  IN: "Bangalore,Bengaluru,Bombay,Kolkata,Gurgaon,Gurugram,Noida,Delhi NCR,Goa,Kerala,Maharashtra,Karnataka,Tamil Nadu,Gujarat,Rajasthan,Uttar Pradesh,Telangana,West Bengal,मुंबई,दिल्ली",
  MX: "Ciudad de México=CDMX,Jalisco,Nuevo León,Yucatán",
  BR: "Rio de Janeiro=Rio,Minas Gerais,Bahia",
  ZA: "Johannesburg=Joburg,Gauteng,Western Cape",
  ID: "Bali",
  PH: "Metro Manila",
  VN: "Saigon,Ho Chi Minh",
  IL: "Tel Aviv",
  MY: "Penang",
  AE: "دبي",
  SA: "Jeddah,الرياض",
  EG: "القاهرة",
  JP: "東京,大阪,京都,名古屋,福岡,札幌,横浜,関東,関西",
  KR: "서울,부산",
  CN: "北京,上海,深圳,广州",
  TW: "台北",
};

export const US_STATE_CODES =
  "AL AK AZ AR CA CO CT DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY DC".split(
    " ",
  );

/** Capitals that name a city or state on their own. */
export const ABBREVIATIONS: Record<string, [name: string, country: string]> = {
  LA: ["Los Angeles", "US"],
  SF: ["San Francisco", "US"],
  DC: ["Washington", "US"],
  NY: ["New York", "US"],
  NJ: ["New Jersey", "US"],
  TX: ["Texas", "US"],
  FL: ["Florida", "US"],
  BC: ["British Columbia", "CA"],
  KL: ["Kuala Lumpur", "MY"],
};

/** Place names that are also things or people. They count only where the sentence points to a place. */
export const ALSO_WORDS = new Set(
  `turkey china chile jordan chad georgia jersey guinea mali togo niger oman virginia montana dakota kent devon hull derby queens
  rio oz corse saudi america holland madison charlotte victoria austin lincoln jackson florence sofia salvador regina eugene tyler
  george nancy nelson hamilton adelaide alexandria santiago lima natal columbia aurora leon bello esperanza kobe essen mercedes`.split(
    /\s+/,
  ),
);
