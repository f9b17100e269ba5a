/** Lucide icons by the words that call for them. */
const ICONS: [icon: string, words: string][] = [
  ["Search", "search query find"],
  ["Settings", "setting config configuration preference option admin administration"],
  ["KeyRound", "key token secret credential password auth authentication oauth login session"],
  ["ShieldCheck", "role permission security policy scope access protection"],
  ["Webhook", "hook webhook callback"],
  ["Bell", "notification alert subscription reminder"],
  ["Tag", "tag label type category genre kind specialty topic badge"],
  ["Building2", "organization org company tenant tenancy workspace realm department brand"],
  ["Users", "user member owner people person customer contact team group employee staff author artist friend"],
  ["CircleUser", "account profile me"],
  ["MessageSquare", "message comment chat conversation sms reply post review feedback"],
  ["Mail", "mail email invite invitation inbox"],
  ["Phone", "call phone voice sip"],
  ["CalendarDays", "event calendar visit appointment schedule booking reservation"],
  ["Clock", "hour time history activity log audit"],
  ["ShoppingCart", "order cart basket checkout store shop"],
  ["CreditCard", "payment invoice billing transaction balance price charge usage"],
  ["Ticket", "ticket coupon"],
  ["Package", "product item package inventory catalog asset"],
  ["GitBranch", "repo repository branch commit git"],
  ["CircleDot", "issue bug"],
  ["ListChecks", "task todo job queue goal"],
  ["Workflow", "workflow pipeline run flow automation rule"],
  ["Folder", "project folder collection portfolio"],
  ["BookOpen", "book library audiobook chapter"],
  ["FileText", "document article page note template report"],
  ["Paperclip", "file attachment upload import export backup"],
  ["Image", "image photo picture media"],
  ["Music", "track album playlist song player episode recording"],
  ["Server", "server device host machine cluster rack virtualization"],
  ["Database", "database storage table data"],
  ["Network", "network ip dns connection circuit vpn wireless"],
  ["AppWindow", "app application client service"],
  ["Rocket", "deployment release"],
  ["Puzzle", "plugin extension integration provider extra"],
  ["MapPin", "address location site region place market country city"],
  ["ChartColumn", "stat statistic metric analytic dashboard"],
  ["HeartPulse", "health status monitor version"],
  ["Star", "star favorite favourite pin"],
  ["PawPrint", "pet animal"],
];

const FALLBACK = "Layers";

export const ICON_NAMES = [...ICONS.map(([icon]) => icon), FALLBACK];

const ICON_BY_WORD = new Map(ICONS.flatMap(([icon, words]) => words.split(" ").map((word) => [word, icon] as const)));

/** The icon of a navigation label. Its last word is what it is about: "Pet types" are types. */
export function iconFor(label: string): string {
  const words = (label.toLowerCase().match(/[a-z]+/g) ?? []).toReversed();
  const forms = words.flatMap((word) => [
    word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ies$/, "y"),
  ]);
  return forms.map((form) => ICON_BY_WORD.get(form)).find(Boolean) ?? FALLBACK;
}
