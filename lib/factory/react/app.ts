import type { Column, UiModel } from "../model/schema";
import { camel, kebab } from "../model/words";
import { indexModel, lookUp } from "../targets/model-index";
import { claim } from "../targets/words";
import { RESERVED_NAMES } from "./runtime";

export interface SharedFields {
  typeName: string;
  /** A discriminator, which the variant picker fills in. */
  skipped?: string;
  component: string;
  /** Its path under src/, with no extension. */
  module: string;
}

export type Options = NonNullable<Column["options"]>;

export interface SharedOptions {
  options: Options;
  name: string;
  module: string;
}

/** The model, indexed, with the names that its parts have in code. One name means one thing in every file. */
export function indexApp(model: UiModel) {
  const names = new Set(RESERVED_NAMES);
  const functionNames = model.operations.map(({ id }): [string, string] => [id, claim(id, names)]);
  const listed = model.resources.filter((resource) => resource.listing);
  const listNames = listed.map(({ id }): [string, string] => {
    const name = camel(id, "item");
    return [id, claim(names.has(`${name}List`) ? `${name}Collection` : `${name}List`, names)];
  });
  const moduleNames = new Set(["types"]);
  const modules = model.resources.map(({ id }): [string, string] => [id, `api/${claim(id, moduleNames)}`]);
  const sharedFields = new Map<string, SharedFields>();
  const formFiles = new Set<string>();
  const sharedOptions = new Map<string, SharedOptions>();
  const keysOfOptions = new Map<Options, string>();
  const optionFiles = new Set<string>();

  return {
    ...indexModel(model),
    names,
    /** The named types that have been given a component so far. */
    sharedFields,
    functionName: lookUp("operation", functionNames),
    listName: lookUp("list", listNames),
    apiModule: lookUp("resource", modules),
    sharedOptions,
    /** A long list of choices has a module of its own, named after the first field that has it. */
    shareOptions(wanted: string, options: Options): SharedOptions {
      const key = keysOfOptions.get(options) ?? JSON.stringify(options);
      keysOfOptions.set(options, key);
      const shared = sharedOptions.get(key) ?? {
        options,
        name: claim(`${camel(wanted, "choice")}Options`, names),
        module: `options/${claim(kebab(wanted, "choice"), optionFiles)}`,
      };
      sharedOptions.set(key, shared);
      return shared;
    },
    shareFields(typeName: string, suffix: string, skipped?: string): SharedFields {
      const key = JSON.stringify([typeName, skipped]);
      const shared = sharedFields.get(key) ?? {
        typeName,
        skipped,
        component: claim(typeName + suffix, names),
        module: `forms/${claim(kebab(skipped === undefined ? typeName : typeName + suffix, "type"), formFiles)}`,
      };
      sharedFields.set(key, shared);
      return shared;
    },
  };
}

export type App = ReturnType<typeof indexApp>;
