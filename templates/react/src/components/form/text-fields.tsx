import { JSONParse, JSONStringify } from "json-with-bigint";
import { scalarOf, toNumber } from "../../lib/values";
import { Field, useField } from "./field";
import { checkNumber, checkText, fitsPattern, type NumberRules, type TextRules } from "./rules";
import type { FieldProps } from "./scope";

interface InputProps extends FieldProps {
  defaultValue?: string | number;
  example?: string | number;
  /** Sent before what is typed, as in `id=eq.7`. */
  prefix?: string;
}

function textFor(initial: unknown, { defaultValue, prefix = "" }: InputProps): string {
  const text = String((initial === undefined ? defaultValue : scalarOf(initial)) ?? "");
  return text.startsWith(prefix) ? text.slice(prefix.length) : text;
}

const placeholderOf = ({ example }: InputProps) => (example === undefined ? undefined : `e.g. ${example}`);

interface TextFieldProps extends InputProps, TextRules {
  type?: "password" | "email" | "url" | "tel" | "color";
  multiline?: boolean;
  autoComplete?: string;
}

export function TextField({ type, multiline, autoComplete, ...props }: TextFieldProps) {
  const field = useField(props, {
    toDraft: (initial) => textFor(initial, props),
    parse: (text) => (text ? (props.prefix ?? "") + text : undefined),
    check: (text) => checkText(text, props),
    empty: props.in || props.prefix ? undefined : "",
  });
  const { draft, initial, set } = field;
  const shared = { ...field.input, value: draft, placeholder: placeholderOf(props) };
  // A one-line input would drop the line breaks of a value that has them.
  if (multiline || (typeof initial === "string" && initial.includes("\n"))) {
    return (
      <Field {...field.frame} wide>
        <textarea
          {...shared}
          onChange={(event) => set(event.target.value)}
          className="control field-sizing-content max-h-[24rem] min-h-[5.5rem] py-2"
        />
      </Field>
    );
  }
  const hash = props.pattern && !fitsPattern("#000000", props.pattern) ? "" : "#";
  return (
    <Field {...field.frame}>
      <div className="flex gap-2">
        <input
          {...shared}
          type={type === "color" ? "text" : type}
          autoComplete={autoComplete ?? (type === "password" ? "new-password" : "off")}
          onChange={(event) => set(event.target.value)}
          className="control"
        />
        {type === "color" && (
          <input
            type="color"
            aria-label="Pick a colour"
            value={`#${/^#?([\da-f]{6})$/i.exec(draft)?.[1] ?? "000000"}`}
            onChange={(event) => set(hash + event.target.value.slice(1))}
            className="control w-control shrink-0 cursor-pointer p-1"
          />
        )}
      </div>
    </Field>
  );
}

export function NumberField(props: InputProps & NumberRules) {
  const field = useField(props, {
    toDraft: (initial) => textFor(initial, props),
    parse: (text) => (text === "" ? undefined : props.prefix ? props.prefix + text : toNumber(text)),
    check: (text) => checkNumber(text, props),
  });
  return (
    <Field {...field.frame}>
      <input
        {...field.input}
        type="number"
        min={props.min}
        max={props.max}
        step={props.step ?? (props.integer ? 1 : "any")}
        placeholder={placeholderOf(props)}
        value={field.draft}
        onChange={(event) => field.set(event.target.value)}
        className="control"
      />
    </Field>
  );
}

/** A moment as the clock on the user's wall shows it. */
function toLocalTime(text: string): string {
  const date = new Date(text);
  if (Number.isNaN(date.getTime()) || date.getUTCFullYear() <= 1) return "";
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function DateField({
  type = "date",
  ...props
}: InputProps & { type?: "date" | "datetime" | "time"; pattern?: string }) {
  const field = useField(props, {
    toDraft(initial) {
      const text = textFor(initial, props);
      return type === "datetime" ? toLocalTime(text) : text.slice(0, type === "date" ? 10 : 5);
    },
    parse(text) {
      if (!text) return undefined;
      const moment = type === "datetime" ? new Date(text).toISOString().replace(".000Z", "Z") : text;
      const needsSeconds = type === "time" && !(props.pattern && fitsPattern(text, props.pattern));
      return (props.prefix ?? "") + (needsSeconds ? `${text}:00` : moment);
    },
  });
  return (
    <Field {...field.frame}>
      <input
        {...field.input}
        type={type === "datetime" ? "datetime-local" : type}
        max={{ date: "9999-12-31", datetime: "9999-12-31T23:59", time: undefined }[type]}
        value={field.draft}
        onChange={(event) => field.set(event.target.value)}
        className="control"
      />
    </Field>
  );
}

/** For a value of which the API's document says nothing. What does not look like JSON is sent as text. */
export function JsonField(props: FieldProps) {
  function parse(text: string): unknown {
    try {
      return JSONParse(text);
    } catch {
      return text || undefined;
    }
  }
  const field = useField(
    { hint: "JSON, or plain text.", ...props },
    {
      toDraft: (initial) => (initial == null ? "" : JSONStringify(initial, null, 2)),
      parse,
      check: (text) =>
        /^\s*[[{]/.test(text) &&
        parse(text) === text &&
        "This is not valid JSON. Look for a missing quote, comma or bracket.",
    },
  );
  return (
    <Field {...field.frame} wide>
      <textarea
        {...field.input}
        spellCheck={false}
        value={field.draft}
        onChange={(event) => field.set(event.target.value)}
        className="control field-sizing-content max-h-[24rem] min-h-[4rem] py-2 font-mono"
      />
    </Field>
  );
}
