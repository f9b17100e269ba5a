import type { KpiTarget } from "../schemas";
import type { Amount } from "./amounts";
import { SHARED_UNITS } from "./currencies";
import { anywhere, atEnd, atStart, either, everywhere, exactly, fold } from "./patterns";
import { PEOPLE } from "./people";
import { withStance } from "./stance";
import type { Choice, Notes } from "./statement";
import { unique, type BriefText, type Span } from "./text";

const COST_PER = either`costs?[ -]per[ -]|kosten pro |(?:coste?o?|custo) por |coût par |(?<=\d[$€]? )(?:per|a|an) |(?<=\d[$€]?)/`;

// Where one name begins another, the longer comes first: "click-through rate" is not "clicks".
const NAMES = Object.entries({
  ctr: either`ctrs?|click[ -]?(?:through|thru)(?: rates?)?(?!s)|click rates?|klickrate|taux de clics?|tasa de clics|クリック率`,
  cpc: either`e?cpcs?|${COST_PER}(?:link )?(?:click|klick|clic|clique)|klickpreis|cheap clicks`,
  cpm: either`e?cpms?|tkp|${COST_PER}(?:thousand|mille|1,?000)(?: impressions)?`,
  cpi: either`e?cpis?|${COST_PER}(?:app )?(?:install(?:ation)?|download|instalación)`,
  cpl: either`cpls?|${COST_PER}lead`,
  cpv: either`cpv|${COST_PER}view`,
  cpa: either`t?cpas?|cac|(?:customer )?acquisition costs?|${COST_PER}(?:acquisition|action|conversion|purchase|sale|order|sign-? ?up|customer|booking|adquisición)`,
  roas: either`t?roas|return on (?:our )?(?:ad(?:vertising)? )?spend`,
  roi: either`roi|return on investment`,
  video_views: either`(?:video|vid|completed) (?:views?|plays|completions?)|view[ -]?through(?: rate)?|view rate|vtr|thruplays?|watch time|(?<!page |ocean |sea |city |mountain )views|video-?aufrufe|aufrufe|vues(?: de)?(?: vidéos?)?|(?:visualizaciones|reproducciones|visualizações)(?: de[l]? v[ií]deo)?|visualizzazioni|просмотры|再生回?数|조회수`,
  installs: either`(?:app[ -])?(?:installs|downloads)|app[ -](?:install|download)|install (?:volume|campaign|ads)|(?<=to )(?:download|install)(?= (?:it|the|our|my))|installationen|descargas|instalaciones|téléchargements|instalações|installazioni|instalacje|installaties|установки|インストール|ダウンロード|下载|설치`,
  store_visits: either`foot ?(?:traffic|fall)|(?:in-)?store visits|walk-ins`,
  conversions: either`conver[st]ions?(?: rate)?|cvr|(?<=new |more )subscribers|sales|purchases|sign[ -]?ups|(?<=to )sign up|registrations|orders|bookings|(?<=more |want |booked )appointments|reservations|subscriptions|checkouts|pre-?orders|(?:free )?trials|trial starts|donations|enrol{1,2}ments|sell (?:more(?: [a-z]{3,12})?|tickets|out)|verkäufe|käufe|bestellungen|anmeldungen|buchungen|konversionen|ventas|compras|conversiones|registros|reservas|pedidos|inscripciones|ventes|achats|inscriptions|commandes|réservations|vendite|acquisti|iscrizioni|prenotazioni|conversioni|vendas|cadastros|conversões|verkopen|aankopen|aanmeldingen|conversies|sprzedaż|försäljning|satış(?:lar)?|penjualan|продажи|購入|売上|コンバージョン|销量|转化|구매|مبيعات|المبيعات|बिक्री`,
  leads: either`leads|lead[ -]?gen(?:eration|erierung)?|lead (?:forms?|volume|ads)|[ms]qls|[ei]nquiries|(?:demo|quote) requests|demos(?: booked)?|phone calls|form fills|(?<=to )(?:message|call|contact|dm) (?:me|us)|anfragen|clientes potenciales|prospects(?= qualifiés)|demandes de devis|contatti|leady|заявки|лиды|問い合わせ|リード`,
  clicks: either`(?:link )?clicks|click[ -]?throughs|(?:web ?)?(?:site )?traffic|(?:web)?site visit(?:s|ors)|page views|klicks|clics?|cliques|kliks|tráfico|trafic|traffico|tráfego|kliknięcia|клики|クリック|点击|클릭`,
  impressions: either`impres{1,2}ions|imps|impressionen|impresiones|impressões|impressioni|vertoningen|wyświetlenia|показы|インプレッション|表示回数|曝光|노출`,
  reach: either`reach|(?:brand )?awareness|(?:brand|more) (?:visibility|exposure|recognition)|get(?:ting)? (?:the|our|my) (?:name|word|brand) out|spread(?:ing)? the word|reichweite|(?:marken)?bekanntheit|alcance|notoriedad|portée|notoriété|couverture|copertura|bereik|zasięg|räckvidd|erişim|охват|リーチ|認知|도달`,
  engagement: either`engage?ments?(?: rate)?|interactions|likes|(?<=(?:and|\+|,|more) )(?:comments|shares|saves)|interaktionen|interacci[óo]n(?:es)?|engajamento|interazioni|вовлеченность|エンゲージメント`,
  followers: either`followers|(?<=and |more |, )follows|follower growth|seguidores|abonnés|подписчики|フォロワー`,
  frequency: either`(?<=(?:and|\+|&) )frequency`,
});
const NAME_TESTS = NAMES.map(([kpi, names]) => ({ kpi, names: exactly(names) }));
const MENTION = everywhere(`(?:${NAMES.map(([kpi, names]) => `(?<${kpi}>${names})`).join("|")})`);

const ANOTHER_SENSE = atStart(either`
  ${PEOPLE}|teams?|manager|director|rep|staff|department|software|tools?|platform|crm|training|course|coaching|tax|page|pitch|ops|rings?|photos?|party|firms?|month|week|(?:over|above) [$€£]
  wants|says|said|(?:are|is|were|was|have been) (?:down|slow|flat|up)|(?:at|in) (?:companies|manufacturers|startups)`);
const JOB_OR_FACT = atEnd(
  either`(?:vps?|heads?|directors?) of|(?:we|i) (?:have|had|got|get|did)(?: about| over| around)? [\d,.]+[km]?|has [\d,.]+[km]?|our [\d,.]+[km]?|team|tech|procurement|engineering|design|dog|shipping on|off(?: all)?|loft|van|digital|\d in`,
);
const REACH_AS_VERB = atStart(
  either`(?:out|me|us|them|the|a|an|our|as|new|more(?! people)|young|local|busy|small|[a-z-]{2,14} ${PEOPLE}|(?!people)${PEOPLE}|people (?:in|who|aged|over|\d)|\d\d ?(?:-|to|\+))`,
);
const BEFORE_A_VERB = atEnd(either`to|we|can|should|will|must|wanna|and help|cannot|can't`);
const MANY_PEOPLE = atStart(
  either`more people|as many|[\d,.]{1,12} ?(?:k|m|million|thousand)? (?:people|users|accounts)`,
);
const GOAL_TALK = anywhere(either`goals?|kpis?|objective|want|need|more|grow|gain|metrics?|optimi[sz]e|mehr|más|plus`);

function isGoal(brief: BriefText, kpi: string, span: Span): boolean {
  const [before, after] = [brief.before(span), brief.after(span)];
  const word = brief.folded.slice(span.start, span.end);
  if (word === "reach") return MANY_PEOPLE.test(after) || !(BEFORE_A_VERB.test(before) || REACH_AS_VERB.test(after));
  if (kpi === "followers" && /\d/.test(before) && !GOAL_TALK.test(before)) return false;
  if (word === "subscriptions" && !GOAL_TALK.test(before) && before.trim() !== "") return false;
  return !ANOTHER_SENSE.test(after) && !JOB_OR_FACT.test(before);
}

const TARGET_AFTER =
  /^ ?(?:(?:of|at|is|to|be|target|goal|under|below|above|over|around|about|near|max|min|least|most|no|not|more|higher|lower|less|than|should|must|stay|von|unter|uber|de|menos|inferieur|a|[<>=≤≥:~(]{1,2}) ?){0,5}$/;
const TARGET_BEFORE = /^[%x]? ?(?:(?:new|more|qualified|target|max|monthly|unique) )?$/;
const COSTS = new Set(["cpc", "cpm", "cpi", "cpl", "cpv", "cpa"]);

function targetOf(brief: BriefText, kpi: string, amount: Amount): KpiTarget | undefined {
  const sign = /^ ?(%|x|:1|cents?\b|c\b|p\b)/.exec(brief.after(amount))?.[1];
  if (COSTS.has(kpi)) {
    const currency = SHARED_UNITS[amount.unit ?? ""] ? undefined : amount.unit;
    return sign === "%"
      ? undefined
      : { kpi, value: /^[cp]/.test(sign ?? "") ? amount.value / 100 : amount.value, ...(currency && { currency }) };
  }
  if (amount.unit) return undefined;
  if (kpi === "roas") return { kpi, value: sign === "%" ? amount.value / 100 : amount.value };
  return (kpi === "ctr") === (sign === "%") ? { kpi, value: amount.value } : undefined;
}

export function readKpis(brief: BriefText, amounts: Amount[], notes: Notes): Choice<string> & { targets: KpiTarget[] } {
  const found = brief.find(MENTION).flatMap(({ start, end, groups }) => {
    const kpi = NAMES.find(([name]) => groups[name] !== undefined)?.[0];
    return kpi && isGoal(brief, kpi, { start, end }) ? [{ start, end, kpi }] : [];
  });
  const mentions = withStance(brief, found);
  const wanted = mentions.filter(({ stance }) => stance === "wanted");
  const targets = new Map<string, KpiTarget>();
  let next = 0;
  for (const mention of wanted) {
    while ((amounts[next]?.start ?? Infinity) < mention.end) next++;
    const [before, after] = [amounts[next - 1], amounts[next]];
    const leads = before && before.end <= mention.start && TARGET_BEFORE.test(brief.between(before, mention));
    const trails =
      after &&
      TARGET_AFTER.test(brief.between(mention, after)) &&
      (COSTS.has(mention.kpi) ||
        /^(?:ctr|roas)$/.test(mention.kpi) ||
        /[:=]|of|target/.test(brief.between(mention, after)));
    const amount = leads ? before : trails ? after : undefined;
    const target = amount && targetOf(brief, mention.kpi, amount);
    const span =
      amount && target
        ? {
            start: Math.min(amount.start, mention.start),
            end: Math.max(amount.end + (/[%x]/.test(brief.folded.charAt(amount.end)) ? 1 : 0), mention.end),
          }
        : mention;
    if (target) targets.set(mention.kpi, target);
    brief.claim(span);
    notes.evidence.push({ field: "kpis", text: brief.quote(span) });
  }
  for (const mention of mentions) brief.claim(mention);
  const ids = unique(wanted.map(({ kpi }) => kpi));
  const rejected = unique(
    mentions.filter(({ stance, kpi }) => stance === "rejected" && !ids.includes(kpi)).map(({ kpi }) => kpi),
  );
  return { wanted: ids, rejected, targets: [...targets.values()] };
}

/** The id of a KPI given by any of its names. An unknown name becomes an id of its own. */
export function kpiId(name: string): string {
  const words = fold(name).replaceAll("_", " ").trim();
  return (
    NAME_TESTS.find(({ names }) => names.test(words))?.kpi ??
    words
      .replace(/[^a-z\d]+/g, "_")
      .replace(/^[^a-z]+|_$/g, "")
      .slice(0, 40)
  );
}
