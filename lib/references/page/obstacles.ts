import { areaOf, closest, descendantsOf, isElement, textOf } from "./nodes";
import { titleOf } from "./identity";
import { isHeading } from "./roles";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

const CONSENT_NAME = /cookie|consent|gdpr|onetrust|didomi|usercentrics|truste|osano|iubenda|klaro|\bcmp\b|sp message/;
const CONSENT_TEXT = /cookie|consent|privacy|tracking|datenschutz|témoins|куки|クッキー|쿠키|隐私/i;
const ANSWER =
  /accept|agree|allow|reject|decline|got it|\bok(?:ay)?\b|understand|akzept|zustimm|acept|accett|aceit|同意|接受/i;
const PLAIN_ANSWER = /^(?:i )?(?:accept|agree|allow|reject|decline|got it|alle akzeptieren|tout accepter|aceptar)/i;
const LOADER_NAME = /\b(?:pre ?load\w*|loader|loading|spinner|splash)\b/;
const NOT_FOUND = /^(?:error )?404\b|\bpage (?:was )?not found\b|\bpage (?:could not|cannot|can't) be found\b/i;
const SIGN_IN_HEADING = /^(?:please )?(?:sign|log) ?(?:in|on)\b/i;
const CHALLENGE =
  /just a moment|checking your browser|verify (?:that )?you are (?:a )?human|attention required|are you a robot/i;
const SCREEN = VIEWPORT.width * VIEWPORT.height;

const floats = ({ style }: PageNode) => style.position === "fixed" || style.position === "sticky";

function isBanner(node: PageNode, pageTextLength: number): boolean {
  const isDialog = node.tag === "dialog" || node.attributes.role?.endsWith("dialog");
  const isNamed = CONSENT_NAME.test(node.words);
  if (!isDialog && !isNamed && !floats(node)) return false;
  const parts = descendantsOf(node).filter(({ visible }) => visible);
  const text = textOf(node);
  // An app may be one fixed box with a link to its cookie policy, and a bakery sells cookies.
  if (parts.some(({ tag }) => tag === "main" || tag === "nav") || text.length >= pageTextLength) return false;
  if (isDialog && (floats(node) || closest(node, floats))) return true;
  if (isNamed && [node, ...parts].some(floats)) return true;
  const answers = parts.filter(({ tag, style }) => tag === "button" || style.cursor === "pointer");
  const asks = answers.some((answer) => ANSWER.test(textOf(answer)));
  const isOffTheTop = node.box.y > 100 && answers.length > 0 && /cookie/i.test(text) && floats(node);
  return text.length < 2500 && CONSENT_TEXT.test(text) && (asks || isOffTheTop);
}

/** Cookie notices that neither float nor are named as such: the smallest block that asks, around an answer. */
function findNotices(page: RenderedPage): PageNode[] {
  const isLabel = (run: PageNode) => closest(run, ({ tag }) => tag === "a" || tag === "button") !== undefined;
  const mentions = new Set(page.texts.filter((run) => /cookie/i.test(run.text) && !isLabel(run)));
  const answers = page.texts.filter((run) => PLAIN_ANSWER.test(run.text.trim()) && isLabel(run));
  const isLarge = ({ box, tag }: PageNode) => box.height > 400 || /^(?:body|main)$/.test(tag);
  return answers.flatMap((answer) => {
    const block = closest(answer, (node) => isLarge(node) || descendantsOf(node).some((run) => mentions.has(run)));
    return block && !isLarge(block) ? [block] : [];
  });
}

/** A loading screen stays up for good when the script that would lift it has not loaded. */
function isLoadingScreen(node: PageNode, pageTextLength: number): boolean {
  const covers = floats(node) && areaOf(node) > 0.9 * SCREEN && LOADER_NAME.test(node.words);
  return covers && textOf(node).length < Math.min(60, pageTextLength);
}

/** Cookie banners, pop-ups and loading screens, with the veils behind them. They wear a vendor's colours and hide the page. */
export function findOverlays(page: RenderedPage): PageNode[] {
  const body = page.nodes.find(({ tag }) => tag === "body");
  const pageTextLength = body ? textOf(body).length : 0;
  const banners = new Set<PageNode>();
  const notices = new Set(findNotices(page));
  for (const node of page.nodes) {
    if (!isElement(node) || node.concealed || !node.style.display || node === body || node.tag === "html") continue;
    if (closest(node, (outer) => banners.has(outer))) continue;
    if (notices.has(node) || isBanner(node, pageTextLength) || isLoadingScreen(node, pageTextLength)) banners.add(node);
  }
  if (banners.size === 0) return [];
  const bannerTextLength = [...banners].reduce((sum, banner) => sum + textOf(banner).length + 1, 0);
  const veils = page.visible.filter((node) => {
    const isSeeThrough = node.style["background-color"]?.match(/^rgba|\//) || Number(node.style.opacity) < 1;
    const covers = isElement(node) && floats(node) && areaOf(node) > 0.9 * SCREEN;
    return covers && node.fill && isSeeThrough && textOf(node).length <= bannerTextLength;
  });
  return [...banners, ...veils];
}

const lengthOfText = (page: RenderedPage) => page.texts.reduce((sum, { text }) => sum + text.trim().length, 0);

function headlineOf(page: RenderedPage): string {
  const headline = page.visible.find(isHeading);
  return headline ? textOf(headline) : "";
}

/** A password field with little else. A landing page with a sign-in box beside its content is no wall. */
export function isSignInPage(page: RenderedPage, wasRedirected: boolean): boolean {
  const length = lengthOfText(page);
  const hasPassword = page.visible.some(({ attributes }) => attributes.type === "password");
  if (hasPassword) return length < (wasRedirected ? 2000 : 500);
  const asksForName = page.visible.some(({ tag }) => tag === "input" || tag === "button");
  if (asksForName && length < 400 && SIGN_IN_HEADING.test(headlineOf(page))) return true;
  return wasRedirected && length < 1000 && asksForName && isSignInPath(page.url);
}

/** Apps that route in the browser answer 200 to any address, and then draw their own 404. */
export function isNotFoundPage(page: RenderedPage): boolean {
  return lengthOfText(page) < 400 && NOT_FOUND.test(headlineOf(page));
}

/** The address of a frame that fills an otherwise empty page, as with a forwarded domain. */
export function framedUrl(page: RenderedPage): URL | undefined {
  const frame = page.visible.find((node) => /^i?frame$/.test(node.tag) && areaOf(node) > 0.7 * SCREEN);
  const url = frame?.attributes.src && lengthOfText(page) < 100 ? URL.parse(frame.attributes.src, page.baseUrl) : null;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export function isSignInPath(url: string): boolean {
  const { hostname, pathname, hash } = new URL(url);
  return /\b(?:log[-_]?(?:in|on)|sign[-_]?(?:in|up)|register|sso|o?auth\w*)\b/i.test(hostname + pathname + hash);
}

export function isBotCheck(page: RenderedPage): boolean {
  return lengthOfText(page) < 600 && CHALLENGE.test([titleOf(page), ...page.texts.map(({ text }) => text)].join(" "));
}

export function isBlank(page: RenderedPage): boolean {
  const words = page.texts.map(({ text }) => text.trim()).join(" ");
  const hasPicture = page.visible.some((node) => /^(?:img|svg|canvas)$/.test(node.tag) && areaOf(node) > 10_000);
  return !hasPicture && /^(?:loading\b.{0,20})?$/i.test(words);
}
