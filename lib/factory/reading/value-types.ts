import type { NamedTypes } from "../model/resolve";
import type { Field, Scalar, ValueType, Variant } from "../model/values";
import { widgetForField } from "../model/widgets";
import { camel, capitalise, humanise, squash, uniqueNames } from "../model/words";
import { Flattener, variantsOf, withoutVariants, type Flat } from "./flatten";
import { arrayOf, flagOf, isObject, numberOf, objectOf, proseOf, textOf, textsOf, type JsonObject } from "./json";
import type { References } from "./references";
import { scalarOf, scalarType, typeNameOf } from "./scalars";
import { unionType } from "./unions";

const hasProperties = (schema: JsonObject): boolean => Object.keys(objectOf(schema.properties)).length > 0;

/** `#/components/schemas/Pet`, `pet.yaml#` and `io.k8s.api.core.v1.Pet` are all named by their last part. */
const nameIn = (ref: string): string => ref.replace(/(\.(json|ya?ml))?#$/, "").replace(/^.*[/.]/, "");

/** Turns JSON Schemas into value types. Named objects wait in a queue, so no chain of references deepens the stack. */
export class TypeReader {
  private readonly flattener: Flattener;
  private readonly byOrigin = new Map<string, ValueType>();
  private readonly open = new Set<string>();
  private readonly queue: [name: string, flat: Flat][] = [];
  private readonly uniqueName = uniqueNames("");
  private subtypes?: Map<unknown, string[]>;

  constructor(
    private readonly references: References,
    private readonly schemas: { pointer: string; byName: JsonObject },
  ) {
    this.flattener = new Flattener(references);
  }

  /** `name` is given to an object that the document leaves unnamed. */
  read(schema: unknown, name?: string): ValueType {
    const flat = this.flattener.flatten(schema);
    return name && !flat.origin && hasProperties(flat.schema) ? this.enqueue(name, flat) : this.typeOf(flat);
  }

  field(name: string, schema: unknown, required: boolean, own?: JsonObject): Field {
    const flat = this.flattener.flatten(schema);
    const source = flat.schema;
    const type = this.typeOf(flat);
    const typeName = typeNameOf(source);
    // A schema's own description is about the type, wherever it is used, and a list of choices repeats the options.
    const description = proseOf(own?.description ?? (type.kind === "ref" ? objectOf(schema) : source).description);
    const label = humanise(name);
    const isHelpful = description && !description.startsWith("* ") && squash(description.slice(0, 60)) !== squash(name);
    const shape = type.kind === "ref" && variantsOf(source).length > 1 ? "union" : undefined;
    return {
      name,
      label,
      type,
      widget: shape ?? widgetForField(name, type),
      required: required || undefined,
      nullable: flagOf(source.nullable ?? source["x-nullable"]) ?? (arrayOf(source.type).includes("null") || undefined),
      readOnly: flagOf(source.readOnly),
      writeOnly: flagOf(source.writeOnly),
      deprecated: flagOf(own?.deprecated ?? source.deprecated),
      description: isHelpful ? description : undefined,
      default: allowed(type, scalarOf(source.default, typeName)),
      example: allowed(type, scalarOf(own?.example ?? source.example ?? arrayOf(source.examples)[0], typeName)),
    };
  }

  /** Reads the queued types, and any that they add to the queue. */
  finish(): NamedTypes {
    const types: NamedTypes = {};
    for (const [name, flat] of this.queue) types[name] = this.convert(flat);
    for (const [name, type] of Object.entries(types)) {
      const target = type.kind === "ref" ? types[type.name] : type;
      types[name] = !target || target.kind === "ref" ? { kind: "unknown" } : target;
    }
    return types;
  }

  private enqueue(wanted: string, flat: Flat): ValueType {
    const name = this.uniqueName(capitalise(camel(wanted, "type")));
    this.queue.push([name, flat]);
    return { kind: "ref", name };
  }

  private typeOf(flat: Flat): ValueType {
    const { origin, schema } = flat;
    if (!origin) return this.convert(flat);
    let type = this.byOrigin.get(origin);
    if (type) return type;
    if (hasProperties(schema) || this.hasObjectVariants(schema) || this.open.has(origin) || this.open.size > 20) {
      type = this.enqueue(nameIn(origin), { origin, schema: this.flattener.flatten({ $ref: origin }).schema });
    } else {
      this.open.add(origin);
      type = this.convert(flat);
      this.open.delete(origin);
    }
    if (!this.byOrigin.has(origin)) this.byOrigin.set(origin, type);
    return type;
  }

  private hasObjectVariants(schema: JsonObject): boolean {
    return variantsOf(schema).some((variant) => {
      const shape = this.flattener.flatten(variant).schema;
      return shape.properties ?? shape.oneOf ?? shape.items;
    });
  }

  private convert({ schema, origin }: Flat): ValueType {
    const union = (schema.oneOf ?? schema.discriminator) ? this.union(schema, origin) : undefined;
    if (union) return union;
    const typeName = typeNameOf(schema);
    if (hasProperties(schema) && (typeName ?? "object") === "object") {
      const required = new Set(textsOf(schema.required));
      const fields = Object.entries(objectOf(schema.properties)).map(([name, property]) =>
        this.field(name, property, required.has(name) || objectOf(property).required === true),
      );
      return { kind: "object", fields };
    }
    if (typeName === "array" || (!typeName && schema.items)) {
      return {
        kind: "array",
        items: this.read(schema.items),
        minItems: numberOf(schema.minItems) || undefined,
        maxItems: numberOf(schema.maxItems),
        uniqueItems: flagOf(schema.uniqueItems),
      };
    }
    const values = isObject(schema.additionalProperties)
      ? schema.additionalProperties
      : Object.values(objectOf(schema.patternProperties))[0];
    return typeName === "object" || (!typeName && values)
      ? { kind: "map", values: this.read(values) }
      : scalarType(schema, typeName);
  }

  /** The schemas that extend a parent which has a discriminator but lists no variants. */
  private subtypesOf(origin: string | undefined): string[] {
    if (!this.subtypes) {
      this.subtypes = new Map();
      for (const [name, schema] of Object.entries(this.schemas.byName)) {
        for (const part of arrayOf(objectOf(schema).allOf)) {
          const parent = objectOf(part).$ref;
          if (parent)
            this.subtypes.set(parent, [...(this.subtypes.get(parent) ?? []), `${this.schemas.pointer}/${name}`]);
        }
      }
    }
    return this.subtypes.get(origin) ?? [];
  }

  /** A union may leave its discriminator to the parent that all its members extend. */
  private inheritedDiscriminator(members: unknown[]): unknown {
    const [first, ...others] = members.map((member) =>
      arrayOf(this.references.follow(member)?.allOf)
        .map((parent) => this.references.follow(parent)?.discriminator)
        .find(Boolean),
    );
    return others.every((other) => other === first) ? first : undefined;
  }

  private union(schema: JsonObject, origin: string | undefined): ValueType | undefined {
    const members = schema.oneOf ? variantsOf(schema) : this.subtypesOf(origin).map(($ref) => ({ $ref }));
    const stated = schema.discriminator ?? this.inheritedDiscriminator(members);
    const declared = textOf(stated) ?? textOf(objectOf(stated).propertyName);
    const mapping = Object.entries(objectOf(objectOf(stated).mapping));
    const flats = members.map((member) => this.flattener.flatten(member));
    // Variants that only say which fields are required leave one plain object.
    if (flats.length < 2 || (hasProperties(schema) && !flats.some((flat) => hasProperties(flat.schema))))
      return undefined;

    const { title: _title, ...shared } = withoutVariants(schema);
    const tagOf = (flat: Flat, key: string): Scalar | undefined => {
      const property = this.flattener.flatten(objectOf(flat.schema.properties)[key]).schema;
      const values = property.const === undefined ? arrayOf(property.enum) : [property.const];
      return values.length === 1 ? scalarOf(values[0], undefined) : undefined;
    };
    const discriminator =
      declared ??
      Object.keys(objectOf(flats[0]?.schema.properties)).find((key) => {
        const tags = new Set(flats.map((flat) => tagOf(flat, key)));
        return tags.size === flats.length && !tags.has(undefined);
      });
    const variants = flats.map((flat, index): Variant => {
      const ref = textOf(objectOf(members[index]).$ref);
      const name = ref && nameIn(ref);
      const mapped = mapping.find(([, target]) => nameIn(String(target)) === name)?.[0];
      const tag = discriminator === undefined ? undefined : (tagOf(flat, discriminator) ?? mapped ?? name);
      const lacksShared = Object.keys(objectOf(shared.properties)).some(
        (key) => !(key in objectOf(flat.schema.properties)),
      );
      const inherits = lacksShared || (!flat.origin && shared.type !== undefined && !flat.schema.type);
      const type = inherits ? this.read({ allOf: [shared, withoutVariants(flat.schema)] }) : this.typeOf(flat);
      return { label: humanise(String(tag ?? textOf(flat.schema.title) ?? name ?? "")), tag, type };
    });
    return unionType(variants, discriminator);
  }
}

function allowed(type: ValueType, value: Scalar | undefined): Scalar | undefined {
  if (type.kind === "enum") return type.options.some((option) => option.value === value) ? value : undefined;
  return typeof value === type.kind && String(value).length <= 200 ? value : undefined;
}
