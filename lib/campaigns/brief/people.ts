import { either } from "./patterns";

export const WOMEN = either`women|womens|woman|females?|ladies|girls|m[ou]ms|mothers|brides(?:-to-be)?|frauen|mütter|mujeres|madres|mamás|chicas|femmes|mamans|donne|mamme|mulheres|mães|vrouwen|kobiety?|kvinnor|kadınlar|wanita|женщины?|女性|여성|نساء|للنساء|महिलाएं`;
export const MEN = either`men|males?|guys|lads|boys|dads|fathers|blokes|männer|väter|hombres|chicos|hommes|uomini|homens|mannen|mężczyźni|erkekler|pria|мужчины?|男性|남성|رجال`;

/** Words that name a group of people wherever they stand. */
export const PEOPLE = either`
  ${WOMEN}|${MEN}
  adults|teens|teenagers|tweens|kids|children|youth|seniors|retirees|pensioners|elderly|boomers|millenn?ials|gen[ -]?(?:z|x|y|alpha)(?:ers)?|zoomers
  parents|grandparents|families|couples|singles|newlyweds|households|students|undergrads|grads|graduates|alumni|schoolers|expats|immigrants|veterans|tourists|locals|residents|natives
  (?:home|land|pet|dog|cat|car|shop|business)?owners|renters|tenants|landlords|commuters|travell?ers|(?:home)?buyers|shoppers|abandoners|collectors|investors|traders|donors|voters|volunteers|patients|caregivers|carers
  fans|lovers|enthusiasts|buffs|nerds|geeks|addicts|junkies|foodies|hobbyists|[a-z-]{0,8}goers|[a-z]{3,8}heads|beginners|seekers|drinkers|eaters|vegans|vegetarians|speakers|learners
  gamers|players|runners|cyclists|hikers|climbers|campers|golfers|surfers|skiers|skaters|swimmers|riders|drivers|athletes|anglers|hunters|knitters|crafters|gardeners|cooks|bakers|readers|listeners|diyers|yogis|lifters|dancers
  professionals|pros|workers|freelancers|entrepreneurs|founders|executives|execs|c[efimto]os|cisos|chros|vps|directors|managers|leaders|heads of [a-z]{2,12}|decision[ -]makers|(?:sys)?admins|recruiters|marketers|consultants|agents|reps|officers|operators
  developers|devs|engineers|programmers|designers|architects|analysts|creators|creatives|illustrators|photographers|writers|authors|teachers|educators|researchers|nurses|doctors|lawyers|attorneys|accountants|realtors|brokers|chefs|farmers|contractors|tradies|tradespeople|builders|plumbers|coaches|trainers|nomads
  [a-z]{2,12}(?:ologists|icians|apists)|artists|dentists|scientists|pharmacists|journalists|stylists|smbs|smes|startups|small businesses|retailers|merchants|sellers|manufacturers|people|folks?|consumers
  eltern|familien|studenten|studierende|senioren|rentner|jugendliche|erwachsene|paare|[a-z]{0,10}(?:besitzer|liebhaber|leiter|halter|fahrer)|geschäftsführer|selbstständige|pendler|leute|menschen
  personas|jóvenes|adultos|padres|familias|estudiantes|universitarios|parejas|profesionales|emprendedores|autónomos|dueños|propietarios|amantes|aficionados|jubilados|turistas
  personnes|jeunes|adultes|familles|étudiants|retraités|cadres|dirigeants|drh|propriétaires|amateurs|passionnés|indépendants|professionnels
  giovani|genitori|famiglie|studenti|persone|professionisti|appassionati|jovens|pessoas|estudantes|ouders|gezinnen|jongeren|ondernemers|学生|主婦|студенты|родители`;
