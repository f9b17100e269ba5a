import type { Scalar, UiModel } from "../model/schema";
import { indexModel } from "../targets/model-index";
import { namespace } from "./names";

export type Options = { value: Scalar; label: string }[];

/** A function of forms.py, which gives the fields, the variants or the item of a named type. */
export interface SharedType {
  name: string;
  typeName: string;
  /** A discriminator, which the variant picker fills in. */
  skipped?: string;
}

/** The model, indexed, with the names that its parts have in Python. */
export function indexProject(model: UiModel) {
  const [typeNames, optionNames] = [namespace("shape"), namespace("choice")];
  const sharedTypes = new Map<string, SharedType>();
  const sharedOptions = new Map<string, Options>();
  const namesOfOptions = new Map<Options, string>();
  return {
    ...indexModel(model),
    sharedTypes,
    sharedOptions,
    moduleName: namespace("resource"),
    endpointName: namespace("operation"),
    handlerName: namespace("page"),
    paramName: namespace("key"),
    shareType(typeName: string, skipped?: string): string {
      const name = typeNames(`${typeName} ${skipped}`, skipped === undefined ? typeName : `${typeName} variant`);
      if (!sharedTypes.has(name)) sharedTypes.set(name, { name, typeName, skipped });
      return name;
    },
    /** A constant of options.py, named after the first field that has these choices. */
    shareOptions(wanted: string, options: Options): string {
      const name = namesOfOptions.get(options) ?? optionNames(JSON.stringify(options), wanted).toUpperCase();
      namesOfOptions.set(options, name);
      sharedOptions.set(name, options);
      return name;
    },
  };
}

export type Project = ReturnType<typeof indexProject>;
