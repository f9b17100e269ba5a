import { either, exactly } from "./patterns";

/** Nouns for what gets advertised, by trade. They mark a product in a brief, and set the tone of its copy. */
export const TRADES = {
  game: either`games?|rpg|puzzles?|spiel|juego|jeu|gioco|jogo`,
  app: either`apps?|application|tracker|add-on|extension|plugin|aplicación|appli|aplicativo`,
  software: either`software|platform|saas|tools?(?= for)|crm|api|dashboard|cybersecurity|payroll|analytics|hosting|vpn|logiciel|plataforma`,
  show: either`podcast|album|audiobook|radio show`,
  reading: either`books?|novel|newsletter|magazine|e-?book|cookbook`,
  event: either`conference|webinar|festival|concert|workshop|summit|meetup|expo|exhibition|weekend|gala|fair|retreat|(?:comedy|quiz|movie) night|marathon|tournament`,
  learning: either`courses?|class(?:es)?|lessons|coaching|tutoring|bootcamp|camp|academy|school|training|programme|program|masterclass|[a-z]{0,8}schule|kurse?|curso|cours|corso|formation|academia|escuela|école`,
  eatery: either`(?:sandwich|pizza|burger|taco|donut|doughnut|bagel|chip|kebab|cream) shop|restaurant|cafe|bakery|truck|pizzeria|diner|bistro|deli|takeaway|taquería|bäckerei|restaurante|panadería|cafetería|boulangerie|pasticceria|ristorante|pizzaria|padaria`,
  coffee: either`coffee|espresso|roastery|roasters|tea|matcha|kaffee|tee|thé`,
  drink: either`drinks?|boba|smoothies?|soda|juices?|kombucha|gin|beers?|wines?|whiske?y|vodka|rum|seltzer|cider|brewery|winery|lemonade`,
  pets: either`(?:dog|cat|pet) (?:food|treats|grooming|beds?|toys)|kibble|grooming`,
  food: either`(?:meal|food|grocery) delivery|gummies|cheese|chocolates?|snacks?|sauces?|bars|jerky|cookies|cakes?|honey|milk|granola|ghee|pizzas?|tacos|burgers|food|meals?|spices|bread|pasta|candy|cream`,
  kitchen: either`cookware|knives|blender|pans|teacups|mugs|grill|kettle`,
  wear: either`clothing|apparel|[a-z]{2,8}wear|fashion|collection|dress(?:es)?|jackets?|coats|jeans|(?:t-)?shirts|hoodies|socks|shoes|sneakers?|boots|sandals|hats|bags?|backpacks?|wallets?|watch(?:es)?|jewell?e?ry|rings|earrings|(?:sun)?glasses|leggings|boutique|bijoux|schmuck|rucksäcke|ropa|zapatos|vêtements`,
  beauty: either`skincare|sunscreen|serum|cosmetics|makeup|lipstick|oil|shampoo|soaps?|perfume|fragrance|moisturi[sz]er|balm|seifen?`,
  home: either`furniture|mattress(?:es)?|sofas?|desks?|chairs?|lamps?|tables?|quilts?|blankets?|rugs?|candles?|bedding|decor|plants|ceramics|pottery|prints|saunas?|vacuum|[a-z]{0,8}möbel|muebles|meubles`,
  fitness: either`gym|yoga|pilates|fitness|(?:yoga|pilates|dance|fitness|barre|spin) studio|crossfit|gimnasio`,
  care: either`salon|spa|studio|barber(?:shop)?|clinic|dental|dentist|dentistry|massage|physio(?:therapy)?|therapy|chiropractor|optician|vet|praxis|clínica|peluquería`,
  trade: either`plumbing|plumber|roofing|roofer|locksmith|electrician|hvac|landscaping|cleaning|repairs?|removals|movers|control|installation|remodell?ing|contractor|guards`,
  advice: either`accounting|bookkeeping|legal|law|firm|insurance|consulting|consultancy|agency|mortgages?|loans?|bank|credit union|accountants|solicitors|services?|photography|photographer|catering|beratung`,
  travel: either`hotel|resort|hostel|tours?|cruises?|trips|rentals?|cabins|safaris?|flights|aquarium|museum|zoo`,
  property: either`apartments|condos|residences|homes|villas|estate|properties`,
  vehicle: either`cars?|autos|motors|(?:e-)?bikes?|bicycles?|scooters?|kayaks?|vans|tyres|tires`,
  cause: either`charity|nonprofit|non-profit|fundraiser|shelter|foundation`,
  shop: either`shop|store|marketplace|florist|tienda|loja|negozio|laden|winkel`,
  goods: either`kits?|sets?|toys?|stationery|planners?|cameras?|phones?|keyboards?|headphones|earbuds|laptops?|drones?|webcams?|detergent|chargers?|bottles?|sacks|box(?:es)?|gear|equipment|supplies|supplements?|vitamins|aids|strollers?|panels|tents?|mats?|subscription|membership|cards?|flowers|gifts|accessories`,
};
export type Trade = keyof typeof TRADES;

export const KIND_OF_PRODUCT = `(?:${Object.values(TRADES).join("|")})`;
export const IS_KIND = exactly(KIND_OF_PRODUCT);
