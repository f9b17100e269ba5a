import path from "node:path";
import { claimFindings } from "@/lib/campaigns/copy/check";
import { checkCopy, writeCopyByRules } from "@/lib/campaigns/core";
import { read, review } from "../support/briefs";
import { OWN_BRIEFS, loadBriefs, type LabelledBrief } from "../support/labelled-briefs";
import type { Figure } from "../support/measure";
// Model-labelled: the words that name each sample's product. A sample that names none is absent.
import sampleProducts from "./fixtures/sample-products.json";

function written({ id, brief, product }: LabelledBrief) {
  const reading = read(brief);
  const { parameters } = reading;
  const copy = writeCopyByRules({ parameters, brief, variations: 3 });
  return {
    id,
    brief,
    product,
    parameters,
    copy,
    asksWhatIsSold: review(reading).questions.some(({ field }) => field === "product"),
  };
}
type Written = ReturnType<typeof written>;

function share(name: string, cases: Written[], passes: (result: Written) => boolean, target?: number): Figure {
  const failed = cases.filter((result) => !passes(result)).map(({ id }) => id);
  const value = `${cases.length - failed.length} of ${cases.length}${failed.length > 0 ? ` (not ${failed.join(", ")})` : ""}`;
  return {
    name,
    value,
    ...(target && { target: `${target}%`, met: 100 * (1 - failed.length / cases.length) >= target }),
  };
}

const namesProduct = ({ copy, product }: Written) =>
  copy.headlines.some((headline) => headline.toLowerCase().includes(product?.toLowerCase() ?? ""));

export default async function evaluateCopy(folder: string): Promise<Figure[]> {
  const products: Record<string, string> = sampleProducts;
  const samples = loadBriefs(path.join(folder, "briefs.jsonl")).map((brief) =>
    written({ ...brief, product: products[brief.id] }),
  );
  const own = OWN_BRIEFS.flatMap(loadBriefs).map(written);
  const all = [...samples, ...own];
  return [
    share(
      "Samples whose product a headline names",
      samples.filter(({ product }) => product),
      namesProduct,
      100,
    ),
    share(
      "Samples with no product, where it is asked for",
      samples.filter(({ product }) => !product),
      ({ asksWhatIsSold }) => asksWhatIsSold,
      100,
    ),
    share(
      "Model-labelled briefs whose product a headline names",
      own.filter(({ product }) => product),
      namesProduct,
    ),
    share(
      "Three unlike variations, within the limits, with a fitting button",
      all,
      ({ copy, parameters }) => copy.variations === 3 && checkCopy(copy, parameters).length === 0,
      100,
    ),
    share(
      "No figure or boast that the brief lacks",
      all,
      ({ copy, brief }) => claimFindings(copy, brief).length === 0,
      100,
    ),
    share("In the brief's detected language", all, ({ copy, parameters }) => copy.language === parameters.language),
  ];
}
