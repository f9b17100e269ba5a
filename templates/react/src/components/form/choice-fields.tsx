import { isScalar, type Option, type Scalar, scalarOf, toNumber } from "../../lib/values";
import { Chip } from "../ui/chip";
import { Select } from "../ui/select";
import { Field, Note, useField } from "./field";
import { checkCount, checkNumber, checkText, type CountRules, type TextRules } from "./rules";
import { type FieldProps, usePlace } from "./scope";

const MOST_CHECKBOXES = 12;

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

interface ChoiceProps extends FieldProps {
  options: Option[];
}

/** A loaded value that the document does not list is still a choice, or saving would lose it. */
function withLoaded(options: Option[], initial: unknown): Option[] {
  const loaded = [initial].flat().map(scalarOf).filter(isScalar);
  const unlisted = loaded.filter((value) => value !== "" && !options.some((option) => option.value === value));
  return [...options, ...unlisted.map((value) => ({ value, label: String(value) }))];
}

export function SelectField(props: ChoiceProps & { defaultValue?: Scalar; prefix?: string }) {
  const { prefix, required } = props;
  const listed = prefix ? props.options.map((option) => ({ ...option, value: prefix + option.value })) : props.options;
  const onlyChoice = required && listed.length === 1 ? listed[0]?.value : undefined;
  const field = useField(props, {
    toDraft: (initial) => (initial === undefined ? (props.defaultValue ?? onlyChoice) : scalarOf(initial)),
    parse: (value) => value,
  });
  const options = withLoaded(listed, field.initial);
  // Two values may read alike, such as 1 and "1"; then their places tell them apart.
  const texts = options.map((option) => String(option.value));
  const keys = texts.map((text, index) => (text && texts.indexOf(text) === index ? text : `#${index}`));
  return (
    <Field {...field.frame}>
      <Select
        {...field.input}
        value={keys[options.findIndex((option) => option.value === field.draft)] ?? ""}
        onChange={(event) => field.set(options[keys.indexOf(event.target.value)]?.value)}
      >
        <option value="">{required && !props.nullable ? "Choose…" : "Not set"}</option>
        {options.map((option, index) => (
          <option key={keys[index]} value={keys[index]}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function Checkbox(props: FieldProps & { defaultValue?: boolean }) {
  const field = useField(props, {
    toDraft: (initial) => Boolean(initial ?? props.defaultValue),
    parse: (checked) => checked,
  });
  return (
    <div className="flex min-w-0 gap-2">
      <input
        {...field.input}
        aria-required={undefined}
        type="checkbox"
        checked={field.draft}
        onChange={(event) => field.set(event.target.checked)}
        className="mt-0.5 size-[16px] shrink-0 accent-primary"
      />
      <div className="grid min-w-0 content-start gap-0.5">
        <label htmlFor={field.input.id} className="font-medium wrap-anywhere">
          {field.frame.label}
        </label>
        <Note {...field.frame} />
      </div>
    </div>
  );
}

/** A checkbox cannot say "not set", so it serves only where the value is known or must be given. */
export function BooleanField(props: FieldProps & { defaultValue?: boolean; prefix?: string; choice?: boolean }) {
  const { initial, required } = usePlace(props);
  const isKnown = required || typeof (initial ?? props.defaultValue) === "boolean";
  return isKnown && !props.choice && !props.prefix ? (
    <Checkbox {...props} />
  ) : (
    <SelectField {...props} options={YES_OR_NO} />
  );
}

export function MultiSelectField(props: ChoiceProps & CountRules) {
  const field = useField(props, {
    toDraft: (initial) => [initial].flat().map(scalarOf).filter(isScalar),
    parse: (items) => (items.length > 0 ? items : undefined),
    check: (items) => checkCount(items.length, props),
    empty: [],
    mayBeEmpty: !props.minItems && !props.in,
  });
  const { draft, set } = field;
  const options = withLoaded(props.options, field.initial);
  const toggle = (value: Scalar) =>
    set(draft.includes(value) ? draft.filter((item) => item !== value) : [...draft, value]);
  if (options.length <= MOST_CHECKBOXES) {
    return (
      <Field {...field.frame} wide>
        <fieldset
          name={props.name}
          aria-labelledby={`${field.input.id}-label`}
          className="flex min-w-0 flex-wrap gap-x-5 gap-y-2"
        >
          {options.map(({ value, label }, index) => (
            <label key={index} className="flex min-w-0 items-center gap-2 wrap-anywhere">
              <input
                type="checkbox"
                checked={draft.includes(value)}
                onChange={() => toggle(value)}
                className="size-[16px] shrink-0 accent-primary"
              />
              {label}
            </label>
          ))}
        </fieldset>
      </Field>
    );
  }
  return (
    <Field {...field.frame}>
      <Select {...field.input} value="" onChange={(event) => toggle(options[Number(event.target.value)]?.value ?? "")}>
        <option value="">Add…</option>
        {options.map(({ value, label }, index) => (
          <option key={index} value={index} disabled={draft.includes(value)}>
            {label}
          </option>
        ))}
      </Select>
      <div className="flex flex-wrap gap-1 empty:hidden">
        {options.map(
          ({ value, label }, index) =>
            draft.includes(value) && <Chip key={index} label={label} onRemove={() => toggle(value)} />,
        )}
      </div>
    </Field>
  );
}

/** A list of short texts or numbers. The last item of its draft is the one being typed. */
export function TagsField({ numeric, ...props }: FieldProps & CountRules & TextRules & { numeric?: boolean }) {
  const given = (texts: string[]) => texts.filter((text) => text !== "");
  const field = useField(props, {
    toDraft: (initial) => [...[initial].flat().map(scalarOf).filter(isScalar).map(String), ""],
    parse: (texts) =>
      given(texts).length > 0 ? given(texts).map((text) => (numeric ? toNumber(text) : text)) : undefined,
    check: (texts) =>
      checkCount(given(texts).length, props) ??
      given(texts)
        .map((text) => (numeric ? checkNumber(text, {}) : checkText(text, props)))
        .find(Boolean),
    empty: [],
    mayBeEmpty: !props.minItems && !props.in,
  });
  const [tags, typed = ""] = [field.draft.slice(0, -1), field.draft.at(-1)];
  return (
    <Field {...field.frame}>
      <div className="control flex flex-wrap items-center gap-1 px-1.5 py-1 -outline-offset-1 focus-within:outline-2 has-aria-invalid:border-danger">
        {tags.map((tag, index) => (
          <Chip key={index} label={tag} onRemove={() => field.set(field.draft.toSpliced(index, 1))} />
        ))}
        <input
          {...field.input}
          autoComplete="off"
          placeholder="Type, then press Enter"
          value={typed}
          onChange={(event) => field.set([...tags, event.target.value])}
          onKeyDown={(event) => {
            if (event.key === "Backspace" && !typed) field.set([...tags.slice(0, -1), ""]);
            if (event.key !== "Enter" || !typed || event.nativeEvent.isComposing) return;
            event.preventDefault();
            field.set([...tags, typed, ""]);
          }}
          className="min-w-[6rem] flex-1 px-1.5 outline-none placeholder:text-muted-foreground"
        />
      </div>
    </Field>
  );
}
