import { fold } from "./patterns";

const SCRIPTS: [string, RegExp][] = [
  ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}]/gu],
  ["ko", /\p{sc=Hangul}/gu],
  ["zh", /\p{sc=Han}/gu],
  ["ru", /\p{sc=Cyrillic}/gu],
  ["el", /\p{sc=Greek}/gu],
  ["ar", /\p{sc=Arabic}/gu],
  ["he", /\p{sc=Hebrew}/gu],
  ["hi", /\p{sc=Devanagari}/gu],
  ["th", /\p{sc=Thai}/gu],
];

// Briefs are too short and too full of names for a statistical detector, so their commonest words decide.
const COMMON_WORDS = Object.entries({
  en: "the and for our we with on to of is are want need my i a in ads per day month week goal women men ages aged only not more it campaign sales this have",
  de: "und für wir eine ein der die das mit auf von bis ist kein keine nicht jahre jahren ziel zielgruppe monat pro tag mehr im zwischen frauen männer kampagne werbung unser unsere ich bitte ab in sind wollen brauchen",
  es: "y para el la los las de en con una un mi del al por años quiero queremos necesito presupuesto objetivo mujeres hombres mes día campaña ventas más tengo anuncios nuestra nuestro que",
  fr: "et pour le la les des de du en une un sur avec par ans je nous on objectif cible femmes hommes mois jour campagne au à mes mon notre pas ventes est semaine",
  it: "e per il la le di del della un una su con al anni vorrei vogliamo obiettivo donne uomini mese giorno campagna mia mio nostro dai ai vendite in",
  pt: "e para o os de do da na em com um uma por anos quero queremos orçamento objetivo mulheres homens mês dia campanha vendas meu minha nosso não mais",
  nl: "en voor de het een van op met wij we willen jaar doel doelgroep vrouwen mannen maand dag campagne onze niet geen tot in per adverteren meer",
  pl: "i dla na w z lat cel budżet kobiety kampania miesięcznie dziennie nie chcemy reklama sprzedaż",
  sv: "och för på vi en ett år vill kvinnor månad månaden kampanj mål med inte till",
  tr: "ve için bir bütçe yaş hedef kadınlar aylık günlük reklam kampanya istiyoruz",
  id: "dan untuk di iklan usia wanita anggaran bulan hari kami dengan penjualan juta",
}).map(([language, words]) => ({ language, words: new Set(fold(words).split(" ")) }));

const SAMPLE_LENGTH = 2000;

/** The text's language, or undefined where too little of it tells. */
export function detectLanguage(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const words = fold(sample).match(/[a-zß]+/g) ?? [];
  const scores = COMMON_WORDS.map(({ language, words: common }) => {
    const found = words.filter((word) => common.has(word));
    return { language, score: found.length, distinct: new Set(found).size };
  });
  const best = scores.reduce((first, next) => (next.score > first.score ? next : first));
  const script = SCRIPTS.find(([, letters]) => (sample.match(letters)?.length ?? 0) > Math.max(1, best.score * 5));
  if (script) return script[0] === "ru" && /[іїє]/i.test(sample) ? "uk" : script[0];
  return best.distinct >= 2 ? best.language : undefined;
}
