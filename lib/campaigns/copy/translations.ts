import { angle, capitalised, firstSentence, type Phrasebook } from "./phrasebook";

/**
 * A language's lines. "%" stands for the product's name, which needs no article, gender or case. The kind of product
 * would need them, so it appears only at the head of a line.
 */
interface Lines {
  meet: string[];
  welcome: string;
  offer: string;
  named: [headline: string, body: string][];
  unnamed: [headline: string, body: string][];
  closers: Phrasebook["closers"];
}

const LINES: Record<string, Lines> = {
  de: {
    meet: ["Das ist %", "Entdecke %"],
    welcome: "Schau dich in Ruhe bei uns um.",
    offer: "Ein guter Grund, % kennenzulernen.",
    named: [
      ["Lust auf etwas Neues?", "Dann wirf einen Blick auf %."],
      ["Schon entdeckt?", "Nimm dir eine Minute für %."],
      ["Mach dir selbst ein Bild", "Lerne % kennen."],
      ["Neugierig geworden?", "Hier geht es zu %."],
    ],
    unnamed: [
      ["Hast du kurz Zeit?", "Wir möchten dir etwas zeigen."],
      ["Schön, dich zu sehen", "Hier erfährst du, was wir machen."],
      ["Warum nicht heute?", "Der erste Schritt ist nur ein Klick."],
      ["Komm doch vorbei", "Unser Angebot wartet auf dich."],
      ["Einfach mal stöbern", "Vielleicht ist das Richtige dabei."],
    ],
    closers: {
      learn: ["Jetzt mehr erfahren.", "Alle Infos gibt es online.", "Besuche unsere Website."],
      shop: ["Jetzt bestellen.", "Zum Shop.", "Gleich online kaufen."],
      install: ["Jetzt installieren.", "Hol dir die App.", "Gleich herunterladen."],
      signUp: ["Jetzt anmelden.", "Gleich registrieren.", "Sei dabei."],
      contact: ["Schreib uns.", "Jetzt anfragen.", "Nimm Kontakt auf."],
      book: ["Jetzt buchen.", "Gleich reservieren."],
    },
  },
  es: {
    meet: ["Descubre %", "Esto es %"],
    welcome: "Pasa y mira con calma.",
    offer: "Un buen motivo para conocer %.",
    named: [
      ["¿Buscas algo nuevo?", "Echa un vistazo a %."],
      ["¿Tienes un minuto?", "Dedícaselo a %."],
      ["Juzga por tu cuenta", "Acércate a % y decide."],
      ["Sigue tu curiosidad", "Empieza por %."],
    ],
    unnamed: [
      ["Ven a conocernos", "Queremos enseñarte lo que hacemos."],
      ["¿Por qué no hoy?", "El primer paso es solo un clic."],
      ["Qué gusto verte", "Déjanos presentarnos como es debido."],
      ["Date una vuelta", "Quizá encuentres justo eso que buscabas."],
      ["Antes de seguir", "Tenemos algo para mostrarte."],
    ],
    closers: {
      learn: ["Infórmate aquí.", "Mira todos los detalles.", "Visita nuestra web."],
      shop: ["Compra ahora.", "Haz tu pedido.", "Visita la tienda."],
      install: ["Instala la app.", "Descárgala hoy.", "Empieza ya."],
      signUp: ["Regístrate hoy.", "Apúntate aquí.", "Inscríbete ya."],
      contact: ["Escríbenos.", "Cuéntanos qué necesitas.", "Pide información."],
      book: ["Reserva ahora.", "Elige tu fecha."],
    },
  },
  fr: {
    meet: ["Découvrez %", "Voici %"],
    welcome: "Prenez le temps de faire le tour.",
    offer: "Une bonne raison de découvrir %.",
    named: [
      ["Envie de nouveauté\u00a0?", "Faites connaissance avec %."],
      ["Vous avez une minute\u00a0?", "Passez-la avec %."],
      ["Jugez par vous-même", "Penchez-vous sur %."],
      ["Suivez votre curiosité", "Commencez par %."],
    ],
    unnamed: [
      ["Venez nous rencontrer", "Nous aimerions vous montrer notre travail."],
      ["Pourquoi pas aujourd’hui\u00a0?", "Le premier pas tient en un clic."],
      ["Entrez donc", "Regardez tout à votre rythme."],
      ["Avant de continuer", "On a quelque chose pour vous."],
      ["Faisons connaissance", "Les présentations commencent ici."],
    ],
    closers: {
      learn: ["Tous les détails sont en ligne.", "Visitez notre site.", "Renseignez-vous ici."],
      shop: ["Commandez en ligne.", "Visitez la boutique.", "Faites votre choix."],
      install: ["Installez l’appli.", "Téléchargez-la dès maintenant.", "Lancez-vous."],
      signUp: ["Inscrivez-vous.", "Rejoignez-nous.", "Lancez-vous dès maintenant."],
      contact: ["Contactez-nous.", "Parlons de vos besoins.", "Écrivez à notre équipe."],
      book: ["Réservez maintenant.", "Choisissez votre date."],
    },
  },
  it: {
    meet: ["Scopri %", "Ecco %"],
    welcome: "Entra e guarda con calma.",
    offer: "Un buon motivo per conoscere %.",
    named: [
      ["Voglia di novità?", "Fai conoscenza con %."],
      ["Hai un minuto?", "Passalo con %."],
      ["Giudica tu", "Guarda % da vicino."],
      ["Segui la curiosità", "Comincia da %."],
    ],
    unnamed: [
      ["Vieni a conoscerci", "Vogliamo mostrarti cosa facciamo."],
      ["Perché non oggi?", "Il primo passo è solo un clic."],
      ["Che piacere vederti", "Lascia che ci presentiamo."],
      ["Fai un giro", "Potresti trovare quello che cercavi."],
      ["Prima di proseguire", "Abbiamo qualcosa per te."],
    ],
    closers: {
      learn: ["Scopri di più.", "Leggi tutti i dettagli.", "Visita il sito."],
      shop: ["Acquista ora.", "Ordina online.", "Visita il negozio."],
      install: ["Installa l’app.", "Scaricala oggi."],
      signUp: ["Iscriviti oggi.", "Registrati qui."],
      contact: ["Contattaci.", "Scrivici oggi."],
      book: ["Prenota ora.", "Scegli la data."],
    },
  },
  pt: {
    meet: ["Conheça %", "Descubra %"],
    welcome: "Entre e fique à vontade.",
    offer: "Um bom motivo para conhecer %.",
    named: [
      ["Procurando algo novo?", "Experimente %."],
      ["Tem um minuto?", "Aproveite para conhecer %."],
      ["Tire suas conclusões", "Veja % de perto."],
      ["Siga a curiosidade", "Comece com %."],
    ],
    unnamed: [
      ["Venha nos conhecer", "Queremos mostrar o que fazemos."],
      ["Por que não hoje?", "O primeiro passo é só um clique."],
      ["Que bom ver você", "Vamos nos apresentar."],
      ["Dê uma olhada", "Talvez encontre aquilo que procurava."],
      ["Antes de continuar", "Temos algo para mostrar."],
    ],
    closers: {
      learn: ["Saiba mais.", "Confira os detalhes.", "Visite nosso site."],
      shop: ["Compre agora.", "Faça seu pedido.", "Visite a loja."],
      install: ["Instale o app.", "Baixe hoje."],
      signUp: ["Inscreva-se hoje.", "Faça seu cadastro.", "Comece agora."],
      contact: ["Fale com a gente.", "Mande uma mensagem."],
      book: ["Reserve agora.", "Escolha a data."],
    },
  },
  nl: {
    meet: ["Dit is %", "Ontdek %"],
    welcome: "Kijk rustig bij ons rond.",
    offer: "Een goede reden om % te leren kennen.",
    named: [
      ["Zin in iets nieuws?", "Maak kennis met %."],
      ["Heb je een minuutje?", "Besteed het aan %."],
      ["Oordeel zelf", "Bekijk % van dichtbij."],
      ["Nieuwsgierig?", "Begin bij %."],
    ],
    unnamed: [
      ["Kom eens langs", "We laten graag zien wat we doen."],
      ["Waarom niet vandaag?", "De eerste stap is één klik."],
      ["Leuk je te zien", "Wij stellen ons even voor."],
      ["Neem een kijkje", "Misschien vind je precies wat je zocht."],
      ["Voor je verder scrolt", "Hier hebben we iets voor jou."],
    ],
    closers: {
      learn: ["Lees meer.", "Bekijk alle details.", "Bezoek onze site."],
      shop: ["Bestel nu.", "Shop online.", "Bezoek de winkel."],
      install: ["Installeer de app.", "Download vandaag."],
      signUp: ["Meld je aan.", "Schrijf je nu in."],
      contact: ["Neem contact op.", "Stuur ons een bericht.", "Stel je vraag."],
      book: ["Boek nu.", "Kies een datum."],
    },
  },
  ja: {
    meet: ["%のご紹介", "はじめまして、%です"],
    welcome: "どうぞごゆっくりご覧ください。",
    offer: "この機会に%をお試しください。",
    named: [
      ["新しい出会いを", "%をのぞいてみませんか。"],
      ["少しだけお時間を", "今日は%についてご案内します。"],
      ["気になったら", "まずは%から。"],
    ],
    unnamed: [
      ["ようこそ", "私たちの取り組みを紹介します。"],
      ["今日から始めよう", "最初の一歩はワンクリック。"],
      ["ちょっと寄り道", "探しものが見つかるかもしれません。"],
      ["ひと休みのおともに", "お見せしたいものがあります。"],
      ["次の楽しみへ", "好奇心のままに進もう。"],
    ],
    closers: {
      learn: ["詳しくはこちら。", "サイトで確認。"],
      shop: ["ご購入はこちら。", "今すぐ注文。"],
      install: ["今すぐインストール。", "アプリを入手。"],
      signUp: ["ご登録はこちら。"],
      contact: ["お問い合わせはこちら。"],
    },
  },
};

function toPhrasebook(lines: Lines): Phrasebook {
  const fill = (line: string, name: string) => line.replace("%", () => name);
  return {
    naming: ({ name, kind, title, description }) => {
      const bodies = [description && firstSentence(description), lines.welcome];
      if (!name) return kind ? [angle(capitalised(kind), bodies)] : [];
      return lines.meet.map((line, index) =>
        angle([index === 0 && title && capitalised(title), fill(line, name), name], bodies),
      );
    },
    others: ({ name, offer }) => [
      angle(offer && capitalised(offer), name ? fill(lines.offer, name) : lines.welcome),
      ...(name ? lines.named.map(([headline, body]) => angle(headline, fill(body, name))) : []),
      ...lines.unnamed.map(([headline, body]) => angle(headline, body)),
    ],
    closers: lines.closers,
  };
}

export const TRANSLATIONS = new Map(Object.entries(LINES).map(([language, lines]) => [language, toPhrasebook(lines)]));
