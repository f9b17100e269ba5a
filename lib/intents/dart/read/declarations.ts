import type { Node } from "web-tree-sitter";
import { literalValue } from "../source/text";
import { childOf, childrenOf, erase, inferredType, initialAfter, preambleOf, typeBefore } from "./nodes";

/** A field, an abstract getter or a parameter, as the code declares it. */
export interface Variable {
  name: string;
  type: string;
  comment?: string;
  /** The default value's source. */
  initial?: string;
}

export interface DeclaredMethod {
  name: string;
  returns: string;
  parameters: Variable[];
  comment?: string;
  isAbstract: boolean;
  overrides: boolean;
}

export interface DeclaredClass {
  name: string;
  /** What it extends, without type arguments. */
  parent?: string;
  interfaces: string[];
  fields: Variable[];
  /** Getters with a body, which are properties only if the intent says so. */
  computed: Variable[];
  methods: DeclaredMethod[];
}

function parametersOf(signature: Node): Variable[] {
  const list = childOf(signature, "formal_parameter_list");
  const parameters = [list, childOf(list, "optional_formal_parameters")].flatMap((each) =>
    childrenOf(each, "formal_parameter"),
  );
  return parameters.flatMap((parameter) => {
    const holder = childOf(parameter, /^(constructor_param|super_formal_parameter)$/);
    const name = childrenOf(holder ?? parameter, "identifier").at(-1);
    if (!name) return [];
    const { comment, annotations } = preambleOf(parameter);
    const annotated = [...annotations, ...childrenOf(parameter, "annotation").map((each) => each.text)];
    const initial = initialAfter(parameter) ?? annotated.join("\n").match(/^@Default\((.*)\)$/m)?.[1];
    const signatureOfIts = childOf(parameter, "formal_parameter_list");
    const type = holder ? "" : typeBefore(parameter, name) || "dynamic";
    return [
      { name: name.text, type: signatureOfIts ? `${type} Function${signatureOfIts.text}` : type, comment, initial },
    ];
  });
}

function fieldsOf(declaration: Node): Variable[] {
  const list = childOf(declaration, /^(initialized_)?identifier_list$/);
  if (!list) return [];
  return list.namedChildren.flatMap((variable) => {
    const name = variable.type === "identifier" ? variable : childOf(variable, "identifier");
    if (!name) return [];
    const initial = initialAfter(name);
    const type = typeBefore(declaration, list) || inferredType(initial);
    return [{ name: name.text, type, initial, comment: preambleOf(declaration).comment }];
  });
}

/** An interface gives a property's default as a getter that returns a literal or an enum's value. */
function constantReturnedBy(getter: Node, type: string): string | undefined {
  const [, value = ""] = /^=>\s*([^]*);$/.exec(getter.nextSibling?.text ?? "") ?? [];
  const isConstant = literalValue(value) !== undefined || /^(\w+)\.\w+$/.exec(value)?.[1] === type.replace("?", "");
  return isConstant ? value : undefined;
}

function readClass(node: Node): DeclaredClass {
  const name = childOf(node, "identifier")?.text ?? "";
  const typesIn = (type: string) => childrenOf(childOf(node, type), "type_identifier").map((each) => each.text);
  const found: DeclaredClass = {
    name,
    parent: typesIn("superclass")[0],
    interfaces: typesIn("interfaces"),
    fields: [],
    computed: [],
    methods: [],
  };
  const initials = new Map<string, string | undefined>();
  for (const member of childOf(node, "class_body")?.namedChildren ?? []) {
    if (!/^(declaration|method_signature)$/.test(member.type)) continue;
    const signature = childOf(member, /_signature$/);
    if (childOf(member, "static") && signature?.type !== "function_signature") continue;
    const [own, second] = childrenOf(signature, "identifier");
    const { comment, annotations } = preambleOf(member);
    const isAbstract = member.type === "declaration";
    if (!signature || !own) found.fields.push(...fieldsOf(member));
    else if (signature.type === "getter_signature") {
      const type = typeBefore(signature, own).replace(/ ?\bget$/, "") || "dynamic";
      const initial = childOf(node, "abstract") && !isAbstract ? constantReturnedBy(member, type) : undefined;
      found[isAbstract || initial ? "fields" : "computed"].push({ name: own.text, type, comment, initial });
    } else if (signature.type.includes("constructor") && own.text === name) {
      if (second) continue;
      // Freezed declares a class's fields as the parameters of a redirecting factory.
      if (signature.type.startsWith("redirecting")) found.fields.push(...parametersOf(signature));
      else for (const parameter of parametersOf(signature)) initials.set(parameter.name, parameter.initial);
    } else if (/^(function|constructor)_signature$/.test(signature.type)) {
      const returns = erase(typeBefore(signature, own) || "dynamic", signature, node);
      const parameters = parametersOf(signature).map((each) => ({ ...each, type: erase(each.type, signature, node) }));
      const overrides = annotations.includes("@override");
      found.methods.push({ name: own.text, returns, parameters, comment, isAbstract, overrides });
    }
  }
  const distinct = new Map(found.fields.map((field) => [field.name, field]));
  found.fields = [...distinct.values()].map((field) => ({
    ...field,
    type: erase(field.type, node),
    initial: initials.get(field.name) ?? field.initial,
  }));
  return found;
}

/** Each constant's name, and its text: the string that it is made with, or else its name. */
function readEnum(node: Node): Map<string, string> {
  const body = childOf(node, "enum_body");
  const holdsText = childrenOf(body, "declaration").some((each) => /^final String value$/.test(each.text));
  return new Map(
    childrenOf(body, "enum_constant").map((constant) => {
      const name = childOf(constant, "identifier")?.text ?? "";
      const given = constant.descendantsOfType("argument");
      const text = holdsText && given.length === 1 ? literalValue(given[0]?.text ?? "") : undefined;
      return [name, typeof text === "string" ? text : name];
    }),
  );
}

export function readDeclarations(root: Node) {
  const nameOf = (node: Node) => childOf(node, "identifier")?.text ?? "";
  return {
    classes: root.children.filter((node) => /^(class_definition|mixin_declaration)$/.test(node.type)).map(readClass),
    enums: new Map(childrenOf(root, "enum_declaration").map((node) => [nameOf(node), readEnum(node)])),
  };
}

export type Declarations = ReturnType<typeof readDeclarations>;
