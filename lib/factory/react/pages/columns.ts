import type { Code } from "../../code/print";
import { array, arrow, object, quote } from "../../code/syntax";
import type { Column } from "../../model/schema";
import { access, type Typed } from "../access";
import { expression, type Expression, parenthesized } from "../jsx";
import type { PageFile } from "./page-file";
import { relationProps } from "./relations";

function valueFunction(file: PageFile, record: Typed, { path, relation }: Column): Code {
  const value = access(file, record, path).code;
  const lookup = relation?.valuePath.length ? relationProps(file, relation) : undefined;
  if (!lookup) return arrow(record.code, value);
  return [`(${record.code}) => `, parenthesized(file.element("Lookup", { ...lookup, value: expression(value) }))];
}

function linkOf(file: PageFile, record: Typed, { link }: Column): Code | undefined {
  if (!link) return undefined;
  const keys = Object.entries(link.params).map(([param, path]) => ({ param, path }));
  const address = file.link(file.app.resource(link.resource).pages.detail, file.paramsWith(keys, record));
  return address && arrow(record.code, address);
}

/** Undefined when there are no columns, which leaves the component to find them in the data. */
export function columnsProp(
  file: PageFile,
  record: Typed,
  columns: Column[],
  sorts: (column: Column) => boolean = () => false,
): Expression | undefined {
  const items = columns.map((column) =>
    object({
      label: quote(column.label),
      value: valueFunction(file, record, column),
      format: column.display === "text" ? undefined : quote(column.display),
      options: column.options && file.options(column.name, column.options),
      link: linkOf(file, record, column),
      sort: sorts(column) ? quote(column.name) : undefined,
    }),
  );
  return items.length > 0 ? expression(array(items)) : undefined;
}
