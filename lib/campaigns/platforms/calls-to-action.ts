import type { PlatformId } from "../schemas";
import { PLATFORMS } from "./table";

/** Buttons that ask for the same thing, most usual first. Platforms word each differently. */
const ACTIONS = {
  install: ["Install Now", "Download Now", "Download", "Install", "Use App", "Open App", "Open"],
  play: ["Play Game", "Play Now", "Play"],
  shop: ["Shop Now", "Buy Now", "Order Now", "Shop", "Order", "Get Now", "Add to Cart", "Get Offer", "Preorder Now"],
  signUp: ["Sign Up", "Register", "Get Started", "Start Now", "Join", "Subscribe", "Try", "Connect"],
  contact: ["Contact Us", "Get Quote", "Send Message", "Call Now", "Request Demo", "View Quote", "Connect"],
  apply: ["Apply Now", "Apply"],
  book: ["Book Now", "Book"],
  tickets: ["Get Tickets Now", "Buy Tickets", "Book Now", "Book", "Attend", "Get Showtimes", "Showtimes"],
  donate: ["Donate Now"],
  watch: ["Watch Now", "Watch More", "Watch", "Watch Episode", "View Now"],
  listen: ["Listen Now", "Listen"],
  visit: ["Visit Store", "Get Directions"],
  learn: [
    "Learn More",
    "View More",
    "See More",
    "Visit Site",
    "Read More",
    "More",
    "Read",
    "View",
    "Show",
    "Interested",
    "Experience Now",
  ],
};
export type Action = keyof typeof ACTIONS;

const ACTION_NAMES = Object.keys(ACTIONS) as Action[];
const letters = (label: string) => label.toLowerCase().replace(/[^\p{L}]/gu, "");

/** The platform's own spelling of a button given as a label or an API value, if it has that button. */
export function findButton(platform: PlatformId, button: string): string | undefined {
  const wanted = letters(button);
  const entries = Object.entries(PLATFORMS[platform].callsToAction);
  return entries.find((spellings) => spellings.some((spelling) => letters(spelling) === wanted))?.[0];
}

export function actionsOf(label: string): Action[] {
  return ACTION_NAMES.filter((action) => ACTIONS[action].some((known) => letters(known) === letters(label)));
}

/** The platform's first button for the first of `actions` that it has one for. */
export function buttonFor(platform: PlatformId, actions: Action[]): string {
  const labels = [...actions, "learn" as const].flatMap((action) => ACTIONS[action]);
  return labels.find((label) => label in PLATFORMS[platform].callsToAction) ?? "Learn More";
}

export interface CallToAction {
  label: string;
  /** What the platform's API and import files call it. */
  value: string;
}

/** The platform's own button for a call to action that may be worded for another platform. */
export function callToActionOn(platform: PlatformId, button: string): CallToAction {
  const label = findButton(platform, button) ?? buttonFor(platform, actionsOf(button));
  return { label, value: PLATFORMS[platform].callsToAction[label] ?? label };
}

const TRANSLATIONS: Record<string, Record<Action, string>> = {
  de: {
    install: "Jetzt installieren",
    play: "Jetzt spielen",
    shop: "Jetzt kaufen",
    signUp: "Jetzt anmelden",
    contact: "Kontakt aufnehmen",
    apply: "Jetzt bewerben",
    book: "Jetzt buchen",
    tickets: "Tickets kaufen",
    donate: "Jetzt spenden",
    watch: "Jetzt ansehen",
    listen: "Jetzt anhören",
    visit: "Route planen",
    learn: "Mehr erfahren",
  },
  es: {
    install: "Instalar ahora",
    play: "Jugar ahora",
    shop: "Comprar ahora",
    signUp: "Regístrate",
    contact: "Contáctanos",
    apply: "Enviar solicitud",
    book: "Reservar",
    tickets: "Comprar entradas",
    donate: "Donar",
    watch: "Ver ahora",
    listen: "Escuchar",
    visit: "Cómo llegar",
    learn: "Más información",
  },
  fr: {
    install: "Installer",
    play: "Jouer",
    shop: "Acheter",
    signUp: "S’inscrire",
    contact: "Nous contacter",
    apply: "Postuler",
    book: "Réserver",
    tickets: "Acheter des billets",
    donate: "Faire un don",
    watch: "Regarder",
    listen: "Écouter",
    visit: "Itinéraire",
    learn: "En savoir plus",
  },
  it: {
    install: "Installa ora",
    play: "Gioca ora",
    shop: "Acquista ora",
    signUp: "Iscriviti",
    contact: "Contattaci",
    apply: "Candidati",
    book: "Prenota ora",
    tickets: "Acquista i biglietti",
    donate: "Dona ora",
    watch: "Guarda ora",
    listen: "Ascolta ora",
    visit: "Indicazioni",
    learn: "Scopri di più",
  },
  pt: {
    install: "Instalar agora",
    play: "Jogar agora",
    shop: "Comprar agora",
    signUp: "Inscreva-se",
    contact: "Fale com a gente",
    apply: "Candidate-se",
    book: "Reservar",
    tickets: "Comprar ingressos",
    donate: "Doar",
    watch: "Assistir",
    listen: "Ouvir agora",
    visit: "Como chegar",
    learn: "Saiba mais",
  },
  nl: {
    install: "Nu installeren",
    play: "Nu spelen",
    shop: "Nu kopen",
    signUp: "Aanmelden",
    contact: "Neem contact op",
    apply: "Nu solliciteren",
    book: "Nu boeken",
    tickets: "Tickets kopen",
    donate: "Nu doneren",
    watch: "Nu kijken",
    listen: "Nu luisteren",
    visit: "Route plannen",
    learn: "Meer informatie",
  },
  ja: {
    install: "インストール",
    play: "今すぐプレイ",
    shop: "今すぐ購入",
    signUp: "登録する",
    contact: "お問い合わせ",
    apply: "申し込む",
    book: "予約する",
    tickets: "チケットを購入",
    donate: "寄付する",
    watch: "今すぐ見る",
    listen: "今すぐ聴く",
    visit: "アクセス",
    learn: "詳しくはこちら",
  },
};

/** The words to draw on an image's button. Platforms translate their own buttons, but not ours. */
export function buttonText(label: string, language: string | null): string {
  const [action] = actionsOf(label);
  return (action && TRANSLATIONS[language ?? ""]?.[action]) ?? label;
}
