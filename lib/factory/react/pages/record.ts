import type { Code } from "../../code/print";
import { arrow, call } from "../../code/syntax";
import type { RecordSource, Resource, ValueType } from "../../model/schema";
import { access, dataOf, rowsAt } from "../access";
import { givenCode } from "../requests";
import type { PageFile } from "./page-file";

function selection(file: PageFile, source: RecordSource, { keys }: Resource): { code: Code; type: ValueType } {
  const data = dataOf(file.app.operation(source.call.operation));
  if (!source.findInList) return access(file, data, source.recordPath);
  const rows = rowsAt(file, data, source.recordPath);
  const tests = keys.map(
    ({ param, path }) =>
      `${file.use("textOf")}(${access(file, { code: "item", type: rows.row }, path).code}) === ${file.params(param)}`,
  );
  return { code: `${rows.code}?.find((item) => ${tests.join(" && ") || "item"})`, type: rows.row };
}

/** The statement that loads a page's record into `record`, and the record's type. */
export function loadRecord(
  file: PageFile,
  source: RecordSource,
  resource: Resource,
): { statement: Code; type: ValueType } {
  const { code, type } = selection(file, source, resource);
  const needsBody = file.app.operation(source.call.operation).body?.required;
  const given = givenCode(file, source.call, file.params, needsBody);
  const rest = code === "data" ? (given ? [given] : []) : [given ?? "{}", arrow("data", code)];
  return {
    statement: ["const record = ", call(file.use("useRecord"), file.endpoint(source.call.operation), ...rest), ";"],
    type,
  };
}
