// Invented people and companies. Addresses are under domains, and numbers in ranges, that are kept for examples.
const list = (text: string) => text.split(/,\s*/);

export const FIRST_NAMES =
  list(`Amara, Lucas, Mei, Jonas, Priya, Mateo, Freya, Omar, Hannah, Kenji, Sofia, Tobias, Nadia,
  Ethan, Ingrid, Rafael, Chloe, Dmitri, Leila, Samuel, Yuna, Felix, Zara, Henrik, Elena, Kwame, Isla, Marco, Anika`);
export const LAST_NAMES = list(`Okafor, Bergmann, Tanaka, Whitfield, Nair, Castillo, Lindgren, Haddad, Brennan, Moreau,
  Kowalski, Ashworth, Rahman, Delgado, Sorensen, Park, Fontaine, Petrov, Mensah, Gallagher, Rossi, Novak, Chen, Abbott,
  Silva, Vance, Iyer, Keller, Duarte, Holloway, Yilmaz`);
export const PROPER_NAMES =
  list(`Aurora, Harbor, Summit, Cedar, Meridian, Atlas, Juniper, Beacon, Granite, Willow, Orion,
  Lakeside, Falcon, Maple, Horizon, Cobalt, Redwood, Nimbus, Sierra, Ember, Coral, Vega, Alder, Delta, Kestrel, Prairie,
  Solstice, Tundra, Quartz, Laurel, Pioneer, Cascade, Linden, Zephyr, Ridgeway, Onyx, Heron`);
export const COMPANY_ENDINGS = list("Labs, Logistics, Partners, Systems, Studio, Foods, Energy, Health");
export const STREETS = list(
  "Maple Street, Harbor Road, Mill Lane, Station Avenue, Orchard Way, Park Row, Canal Street",
);

export const PLACES =
  list(`Portland/Oregon/United States/US, Toronto/Ontario/Canada/CA, Bristol/England/United Kingdom/GB,
  Austin/Texas/United States/US, Munich/Bavaria/Germany/DE, Melbourne/Victoria/Australia/AU, Denver/Colorado/United States/US,
  Utrecht/Utrecht/Netherlands/NL, Cork/Munster/Ireland/IE, Boston/Massachusetts/United States/US, Lyon/Rhône/France/FR`).map(
    (place) => place.split("/"),
  );

export const NOTES =
  list(`Confirmed by phone last week., Due for a review next quarter., Added during the spring update.,
  No open questions at present., Needs a follow-up in two weeks., Checked and approved by the team.,
  Moved over from the previous system., Details were updated on request., Everything went as planned.`);

const TASKS = list(`Update the onboarding guide, Review the quarterly budget, Fix the export of long reports,
  Plan the autumn release, Renew the support contract, Speed up the search page, Prepare the customer survey,
  Archive last year's records, Translate the help pages, Check the backup schedule, Redesign the welcome email,
  Agree on next month's goals, Tidy the shared folders`);
const WORKS = list(`The Quiet Harbor, A Map of Small Hours, Northern Light, Letters from the Coast, The Glass Orchard,
  After the Rain, Paper Lanterns, The Long Way Round, Salt and Cedar, Winter Garden, The Last Ferry, Open Country,
  Second Summer`);
const GOODS =
  list(`Canvas backpack, Ceramic mug, Desk lamp, Wool blanket, Steel bottle, Linen apron, Oak tray, Travel kettle,
  Leather notebook, Rain jacket, Wall clock, Cotton tote, Trail shoes`);
const ANIMALS =
  list(`Biscuit, Luna, Milo, Pepper, Hazel, Otis, Willow, Ziggy, Clover, Bruno, Maple, Nala, Pickle, Juno, Rusty,
  Olive, Teddy, Mochi, Scout, Poppy, Finn, Ginger, Bean, Sable, Archie, Dot, Waffles, Indy, Pip, Cleo, Moss`);

export const KINDS = list("Standard, Premium, Essential, Seasonal, Internal, Featured, Trial, Legacy");

export const PERSON =
  /\b(user|person|people|owner|customer|member|contact|author|employee|staff|patient|doctor|vet|technician|driver|student|teacher|guest|artist|assignee|profile|follower|collaborator|reviewer|manager|actor|creator|sender|recipient|by|me)$/;
export const COMPANY = /\b(company|organi[sz]ation|org|tenant|vendor|supplier|manufacturer|provider|publisher|brand)$/;
export const TECHNICAL = /\b(repo|repository|branch|host|server|device|cluster|package|database|bucket|queue|service)$/;

/** What records are called, by the end of their noun. A short list also says how many there are of them. */
export const TITLES: [noun: RegExp, titles: string[], isAll?: boolean][] = [
  [/\b(species|(pet|animal) (type|kind|category))$/, list("Dog, Cat, Rabbit, Parrot, Hamster, Tortoise"), true],
  [/\bspecial(i?ty|ization)$/, list("Surgery, Dentistry, Radiology, Nutrition, Cardiology, Dermatology"), true],
  [/\bgenre$/, list("Mystery, History, Science, Poetry, Travel, Biography"), true],
  [/\brole$/, list("Administrator, Editor, Reviewer, Analyst, Support, Guest"), true],
  [/\b(team|department|group)$/, list("Operations, Design, Finance, Support, Research, Marketing, Sales"), true],
  [/\b(tag|label|topic|keyword)$/, list("priority, new, featured, follow-up, internal, seasonal, archived"), true],
  [/\b(type|category|kind|tier|plan|class)$/, KINDS, true],
  [/\b(pet|animal|dog|cat)$/, ANIMALS],
  [/\b(task|issue|ticket|todo|goal|milestone|request|pull|story|job)$/, TASKS],
  [/\b(book|album|track|song|movie|film|show|episode|article|post|playlist|chapter|event|exhibition)$/, WORKS],
  [/\b(product|item|good|merchandise)$/, GOODS],
];

/** Values by the end of a field's name. */
export const CHOICES: [name: RegExp, values: string[]][] = [
  [/\b(status|state)$/, list("active, active, pending, active, archived")],
  [/\b(type|kind|category|tier|mode|level)$/, KINDS],
  [/\bcurrency( code)?$/, ["USD"]],
  [/\b(language|locale|lang)( code)?$/, list("en, en, de, fr, es")],
  [/\btime ?zone$/, list("America/Chicago, Europe/London, Europe/Berlin, Australia/Sydney")],
  [/\b(mime|media|content) ?type$/, list("application/pdf, image/png, text/csv")],
  [/\bcolou?r$/, list("#2563eb, #16a34a, #d97706, #9333ea, #dc2626, #0891b2")],
  [/\b(branch|ref)$/, list("main, develop, release")],
];
